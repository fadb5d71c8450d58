"""Asks of a clause whether its message survives what Tip Tap must leave out."""

from collections.abc import Sequence
from fractions import Fraction

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Detail, Place, Thing
from tiptap.english.pitfalls import is_warning_and_order, limit_of
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.denial import check_anyone, check_denial
from tiptap.english.transfer.descriptions import check_description
from tiptap.english.transfer.idioms import check_idioms
from tiptap.english.transfer.places import check_lost_places, check_place
from tiptap.english.transfer.rules import by_rule
from tiptap.english.transfer.times import (
    check_not_a_plan,
    check_not_a_routine,
    check_order_is_for_now,
    check_sleeps_now,
    check_still_so,
)
from tiptap.english.words import cues
from tiptap.english.words.kinds import Person
from tiptap.english.words.wordbook import is_adverb
from tiptap.language.sentence import Sentence

# These are always the tapper's own.
_OWN_PEOPLE: tuple[Person, ...] = ("boss", "colleague", "subordinate")
_FOE_AS_CIVILIAN = '{} would be tapped as a civilian; for a foe, write "the enemy"'


def check_clause(clause: Clause) -> None:
    """Raise the refusal of the first rule that the clause breaks."""
    details, verb = clause.all_details, clause.verb
    if clause.negative:
        check_denial(clause, details)
    # "You are going too fast" asks for less of the action, which `you go` would not.
    if excess := next((each for each in details if each.role == "excess"), None):
        raise by_rule("nothing-left", refusals.nothing_left(excess.span))
    # "The east door" holds a direction, which is never left out.
    if point := next((each for each in details if each.lemma in cues.COMPASS), None):
        raise by_rule("nothing-left", refusals.nothing_left(point.span))
    check_order_is_for_now(clause, details)
    if limit := limit_of(clause):
        message = "Tip Tap cannot say {}, and the order would be obeyed without it"
        raise by_rule("limited-order", Refusal("nothing-left", limit.span, message))
    _check_no_order_in_disguise(clause, details)
    check_anyone(clause)
    _check_which_ones(clause, details)
    # "One of us has to stay behind" asks for a volunteer, and tells of nobody's place.
    if not verb and clause.subject and clause.subject.kind == "i" and clause.subject.count:
        if needed := next((each for each in details if each.role == "modal"), None):
            raise by_rule("nothing-left", refusals.nothing_left(needed.span))
    _check_own_people(clause)
    # In "too tired to work", "to work" must not be read as the subject being at the workplace.
    if clause.subject_place and clause.subject_place.relation == "to":
        raise by_rule("place-unfit", refusals.no_word(clause.subject_place.head.span))
    if clause.place:
        _check_adverb_alone(clause.place, details)
    if verb:
        if verb.frame is None:
            raise refusals.no_word(verb.span)
        # "We have meat for a week" tells of plenty, but `i take food` would be heard as hunger.
        lasts = next((each for each in details if each.role == "duration"), None)
        if lasts and verb.frame.lemma in cues.OWNING and not clause.negative:
            raise by_rule("nothing-left", refusals.nothing_left(lasts.span))
        check_idioms(clause, verb, verb.frame, details)
        if clause.place:
            check_place(clause, verb.frame, clause.place)
        check_lost_places(clause, verb, verb.frame, details)
    elif clause.subject:
        check_description(clause, clause.subject, details)
    elif clause.place and (lost := next((each for each in details if each.limits), None)):
        raise by_rule("nothing-left", refusals.nothing_left(lost.span))
    check_not_a_plan(clause, details)
    check_not_a_routine(clause, details)
    check_sleeps_now(clause, details)
    check_still_so(clause, details)


def false_plenty(said: Sentence, clause: Clause) -> Detail | None:
    """The "only" of "only thirty coins", if the taps have made that count `many`."""
    counted = any(isinstance(thing.count, Fraction) for thing in clause.things)
    return clause.belittled if counted and "many" in said.ids else None


def _check_no_order_in_disguise(clause: Clause, details: Sequence[Detail]) -> None:
    """Refuse "I wouldn't drink that" and "archers go left", whose taps would be heard as news."""
    subject, verb = clause.subject, clause.verb
    if not subject or clause.mood != "statement" or clause.tense != "present":
        return
    helping = [each for each in details if each.role in ("modal", "phase")]
    wishes = clause.wish or (clause.frame and clause.frame.state)
    speaker = subject.kind == "i" and clause.denied and not wishes
    # "Mustn't go left" has no "I", and so may be meant for the listener.
    advising = cues.OBLIGING if clause.has("unsaid speaker") else cues.ADVISING
    advises = speaker and any(each.lemma in advising for each in helping)
    verbs = [verb.lemma] if verb and verb.form == "base" else [each.lemma for each in helping]
    if (
        advises
        or is_warning_and_order(clause)
        or _is_told_to_move(clause, subject, helping)
        or any(map(subject.may_be_told_to, filter(None, verbs)))
    ):
        message = "{} may be meant as an order, but its taps would be heard as news"
        raise by_rule("order-in-disguise", Refusal("two-readings", clause.span, message))


def _is_told_to_move(clause: Clause, subject: Thing, helping: Sequence[Detail]) -> bool:
    """Whether it is like "we must flee", "miners get out" or "boss take cover"."""
    verb, frame = clause.verb, clause.frame
    if not (verb and frame and frame.action == "go") or frame.objects or clause.denied:
        return False
    flees = frame.signal == "flee" and frame.lemma not in cues.LEAVING and not clause.place
    if subject.kind == "we":
        return flees and any(each.lemma in cues.COMPELLING for each in helping)
    bare = not (subject.determiner or subject.count or subject.place or clause.subject_place)
    if subject.kind not in _OWN_PEOPLE or subject.coined or not bare or verb.form != "base":
        return False
    # "Boss go left" is made of Tip Tap's own words, and so is meant word for word.
    return flees if subject.plural else not (subject.exact and frame.exact)


def _check_which_ones(clause: Clause, details: Sequence[Detail]) -> None:
    """Refuse "most guards are asleep" and "take the other key", whose taps would not tell which."""
    subject = clause.subject
    if subject and subject.is_foe and (clause.verb or clause.qualities):
        if share := next((each for each in subject.details if each.lemma in cues.NOT_ALL), None):
            raise by_rule("nothing-left", refusals.nothing_left(share.span))
    for detail in details if clause.is_order else ():
        if detail.role == "modifier" and detail.lemma in cues.WHICH_OF_SEVERAL:
            # "Take a second key" asks for one more, and picks none.
            if not (clause.object and clause.object.determiner == "indefinite"):
                raise by_rule("nothing-left", refusals.nothing_left(detail.span))


def _check_adverb_alone(place: Place, details: Sequence[Detail]) -> None:
    """Refuse "make camp here", where "camp" was read as a mere modifier of the coined `here`."""
    for detail in details if is_adverb(place.head.id) else ():
        if detail.role == "modifier" and detail.span[1] + 1 == place.head.span[0]:
            raise by_rule("nothing-left", refusals.nothing_left(detail.span))


def _check_own_people(clause: Clause) -> None:
    hostile = clause.is_order and clause.frame is not None and clause.frame.coined in cues.HOSTILE
    for thing in clause.things:
        # In "kill the leader", the leader is an enemy, but `boss` would mean the tapper's own.
        foe = hostile and not thing.exact and thing.determiner != "ours"
        if (foe or thing.determiner == "theirs") and thing.kind in _OWN_PEOPLE:
            message = f'Tip Tap has only "my {thing.kind}", so {{}} would name someone else'
            raise by_rule("own-people", Refusal("no-concept", thing.span, message))
        if thing.may_be_others or (thing is clause.subject and thing.may_be_rivals):
            message = f'Tip Tap has only "my {thing.kind}"; if {{}} is yours, write "my"'
            raise by_rule("own-people", Refusal("no-concept", thing.span, message))
        if thing.determiner == "theirs" and thing.kind == "safety":
            raise by_rule("own-people", refusals.no_place(thing.span))
        if hostile and not clause.denied and thing.lemma in cues.CASTERS:
            raise by_rule("enemy-caster", Refusal("no-concept", thing.span, _FOE_AS_CIVILIAN))
        if thing.determiner == "theirs" and thing.kind == "civilian":
            if thing.lemma in cues.CASTERS or (thing.plural and thing.lemma in cues.EITHER_SIDE):
                raise by_rule("own-people", Refusal("no-concept", thing.span, _FOE_AS_CIVILIAN))
        own = thing.speakers_own and (thing.plural or thing.lemma in cues.OWN_WATCHERS)
        ours = own or thing.determiner in ("ours", "yours")
        if ours and thing.lemma in cues.EITHER_SIDE:
            message = f"{{}} would be tapped as a {thing.kind}, who is not on the tapper's side"
            raise by_rule("own-people", Refusal("no-concept", thing.span, message))
