"""Refuses a verb whose surroundings give it a sense that its Tip Tap action lacks."""

from collections.abc import Sequence

from tiptap.english import refusals
from tiptap.english.meaning import CIRCUMSTANCES, Clause, Detail, Thing, Verb
from tiptap.english.pitfalls import acts_on_speaker, may_be_passive
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.rules import by_rule
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.verbs import Frame


def check_idioms(clause: Clause, verb: Verb, frame: Frame, details: Sequence[Detail]) -> None:
    after = [detail for detail in details if detail.span[0] >= verb.span[1]]
    if frame.action in ("take", "store"):
        _check_nothing_handled(clause, verb, after)
    # "Kill the lantern" asks for no blow.
    thing = clause.object
    if frame.coined in cues.HOSTILE and clause.is_order and thing and thing.word_class == "item":
        if not (thing.exact or thing.coined):
            raise refusals.idiom(clause.span)
    if frame.action == "take" and frame.particle and thing and _is_to_be_disabled(thing):
        raise refusals.idiom((verb.span[0], thing.span[1]))
    # "Take the guard down" asks for a blow, and carries nobody to the coined place `down`.
    place = clause.place
    if frame.action == "take" and thing and thing.is_foe and place and place.head.exact:
        if place.head.id in cues.FELLING:
            raise refusals.idiom((verb.span[0], place.head.span[1]))
    _check_coined_sense(clause, verb)
    if clause.subject and thing and f"{verb.lemma} {thing.lemma}" in cues.TOLD_IDIOMS:
        raise refusals.idiom((verb.span[0], thing.span[1]))
    if clause.subject and thing and _tells_of_a_wound(clause, frame, thing):
        raise refusals.idiom((verb.span[0], thing.span[1]))
    _check_who_acts(clause, verb)
    if verb.lemma in cues.LEAVING and clause.object:
        _check_left_alone(verb, after)
    if verb.lemma in cues.MEETING:
        _check_foes_met(clause, verb)
    if frame.motion and clause.subject and not clause.place:
        _check_here_we_go(clause, verb, details)
    if frame.signal == "help" and verb.lemma in cues.COMING:
        _check_invitation(details)
    if clause.mood == "request" and _really_asks(clause, frame, details):
        raise by_rule("real-question", refusals.real_question(clause.span))


def _is_to_be_disabled(thing: Thing) -> bool:
    """Whether "take out" means to wreck it or put it out, as it does for "the torches"."""
    lights = thing.lemma in cues.LIGHTS and thing.plural and thing.determiner == "definite"
    return thing.lemma in cues.ENGINES or (lights and not thing.speakers_own)


def _tells_of_a_wound(clause: Clause, frame: Frame, thing: Thing) -> bool:
    one = thing.determiner == "indefinite" and not thing.plural
    one = one and all(each.role in ("tense", "aside", "manner") for each in clause.details)
    taken = frame.lemma in cues.ENDURING and clause.tense == "past" and not clause.place
    return one and taken and thing.lemma in cues.WOUNDING


def check_farewell(clause: Clause) -> None:
    """Refuse "see you later", which coined words would turn into an order to look."""
    looks = clause.is_order and clause.frame and clause.frame.coined in cues.SENSING
    listener = clause.object and clause.object.coined in cues.LISTENERS
    sided = clause.place and clause.place.head.id in DIRECTION_IDS
    if looks and listener and (clause.details or clause.place) and not (clause.negative or sided):
        raise by_rule("nothing-left", refusals.idiom(clause.span))


def _check_coined_sense(clause: Clause, verb: Verb) -> None:
    """Refuse "I killed the guard", which tells a result, and "guards close", who shut nothing."""
    subject, thing, lemma = clause.subject, clause.object, verb.lemma.strip()
    # "Barricade ahead" and "cook upstairs" warn of one.
    placed = (clause.place or clause.has("spot")) and not thing
    if placed and lemma in cues.SEEN_OR_ORDERED and verb.span[0] == 0 and clause.is_order:
        raise refusals.idiom(verb.span)
    if not subject or clause.negative or clause.wish or clause.has("modal"):
        return
    if thing and thing.word_class != "amount" and subject.kind in ("i", "we"):
        if lemma in cues.SLAYING and clause.tense == "past":
            raise refusals.idiom(verb.span)
    terse = verb.form == "base" and not (thing or subject.determiner or subject.count)
    if lemma in cues.VERB_OR_NEAR and terse and subject.kind not in ("i", "we"):
        raise refusals.idiom(verb.span)


def _check_who_acts(clause: Clause, verb: Verb) -> None:
    """Refuse "enemy killed" and "attacking me", whose taps would name the wrong one as acting."""
    if may_be_passive(clause):
        message = "{} may tell what someone did, or what was done to them"
        raise by_rule("who-acts", Refusal("two-readings", clause.span, message))
    # "See a guard" and "don't hear any guards" only look like orders.
    senses = clause.mood == "command" and verb.lemma.strip() in cues.SENSING
    thing = clause.object
    any_such = thing and thing.determiner == "indefinite" and (clause.denied or thing.is_foe)
    if acts_on_speaker(clause) or (senses and any_such):
        raise by_rule("who-acts", Refusal("no-subject", verb.span, "{} does not say who acts"))


def _check_nothing_handled(clause: Clause, verb: Verb, after: Sequence[Detail]) -> None:
    """Refuse "take" or "drop" with no thing named and more words after, as in "take it slowly"."""
    thing = clause.object
    if thing and thing.word_class != "it":
        return
    for detail in after:
        if thing is None or (detail.limits and verb.lemma in cues.IDIOMATIC_WITH_IT):
            raise by_rule("nothing-handled", refusals.idiom((verb.span[0], detail.span[1])))


def _check_left_alone(verb: Verb, after: Sequence[Detail]) -> None:
    """Refuse "leave the gold alone", which asks for no action, while `store` would be one."""
    for detail in after:
        if detail.limits and detail.role not in CIRCUMSTANCES:
            raise by_rule("left-alone", refusals.idiom((verb.span[0], detail.span[1])))


def _check_foes_met(clause: Clause, verb: Verb) -> None:
    """Refuse "we have guards ahead", which warns of them, while `i take guard` would not."""
    ours, foes = clause.subject and clause.subject.kind in ("i", "we"), clause.object
    sided = clause.place and clause.place.head.id in DIRECTION_IDS
    # A bare count on one side, as in "I've got two ahead", is likely of foes too.
    counted = foes and foes.kind == "amount" and sided
    if ours and foes and (counted or (foes.kind == "guard" and foes.determiner != "definite")):
        if not (clause.negative or clause.wish or clause.tense == "future"):
            message = "{} would be heard as seizing or wanting them; name only who is there"
            raise Refusal("no-concept", (verb.span[0], foes.span[1]), message)


def _check_here_we_go(clause: Clause, verb: Verb, details: Sequence[Detail]) -> None:
    """Refuse "here we go", which is an exclamation and does not report that anyone goes."""
    for detail in details:
        if detail.role == "here" and clause.span[0] <= detail.span[0] < verb.span[0]:
            raise by_rule("here-we-go", refusals.idiom((detail.span[0], verb.span[1])))


def _check_invitation(details: Sequence[Detail]) -> None:
    """Refuse "come with us" and "come quietly", which invite, while `help` would signal danger."""
    for detail in details:
        if detail.role in ("with", "company", "phase") or detail.lemma in cues.STEALTHY:
            message = "Tip Tap cannot say {}, and without it this would be a call for help"
            raise by_rule("invitation", Refusal("nothing-left", detail.span, message))


def _really_asks(clause: Clause, frame: Frame, details: Sequence[Detail]) -> bool:
    # Nobody is asked to want a thing, so "why don't you want to eat?" is no request.
    if clause.is_order and (clause.wish or frame.state):
        return True
    # "Can you walk?" and "can you run fast?" ask what the listener is able to do.
    skill = frame.motion or (frame.lemma.strip() in cues.SKILLS and not clause.object)
    more = any(detail.role != "aside" for detail in details[1:])
    alarming = frame.signal == "flee" and frame.lemma in cues.SKILLS
    if (alarming or (skill and not (frame.exact or frame.signal))) and not (clause.place or more):
        return True
    alarm = frame.signal and frame.action and not frame.exact and not clause.place
    return bool(alarm) and any(detail.limits for detail in details)
