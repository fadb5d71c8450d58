"""Refuses a clause with no action whose point would be lost in taps."""

from collections.abc import Sequence

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Detail, Place, Role, Thing
from tiptap.english.pitfalls import declines
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.bare_nouns import point_beside_noun
from tiptap.english.transfer.denial import check_denied_presence
from tiptap.english.transfer.places import check_bare_right
from tiptap.english.transfer.rules import by_rule
from tiptap.english.words import cues
from tiptap.english.words.verbs import FRAMES
from tiptap.english.words.vocabulary import STATES
from tiptap.english.words.wordbook import is_adverb
from tiptap.language.lexicon import CLASS

_WHEREABOUTS: tuple[Role, ...] = ("here", "spot", "to", "from", "with", "later")
_OF_A_DEED: tuple[Role, ...] = ("manner", "duration")


def check_description(clause: Clause, subject: Thing, details: Sequence[Detail]) -> None:
    place = clause.place
    places = [each for each in (place, clause.subject_place, subject.place) if each]
    if len(places) + (subject.word_class == "place") > 1 and subject.kind != "it":
        raise by_rule("one-place", refusals.two_places(places[-1].head.span))
    # "It only looks cold" tells that it is not.
    if clause.has("phase") and (only := clause.belittled):
        raise refusals.reversing(only.span)
    if declines(clause):
        raise by_rule("nothing-left", refusals.idiom(clause.span))
    # "No credit" refuses a loan, and does not mean zero credits.
    if subject.kind == "credit" and subject.absent and not subject.plural:
        raise by_rule("nothing-left", refusals.idiom(subject.span))
    if subject.word_class == "place" and subject.count is not None:
        message = "Tip Tap cannot count places, as {} does"
        raise by_rule("counted-place", Refusal("no-concept", subject.span, message))
    # In "report to the forge", "report" is a verb.
    sent = clause.style == "is" or (subject.lemma in cues.SENT_TO and not subject.determiner)
    if place and place.relation == "to" and sent:
        message = "with no verb, Tip Tap cannot say {}"
        raise by_rule("place-unfit", Refusal("no-concept", place.head.span, message))
    # In "too many guards to go home", "go" is a verb and the guards are not at home.
    if place and place.relation == "to":
        for detail in clause.details:
            if any(frame.motion for frame in FRAMES.get(detail.lemma, ())):
                raise by_rule("nothing-left", refusals.nothing_left(detail.span))
    if place and (clause.style != "fragment" or clause.qualities or subject.kind in ("it", "i")):
        check_bare_right(place)
    if point := point_beside_noun(clause) or _point_beside_coined(clause):
        raise by_rule("nothing-left", refusals.nothing_left(point.span))
    if subject.kind == "it" and (place or not subject.implied):
        if any(quality.id in cues.OF_THE_LIVING for quality in clause.qualities):
            raise by_rule("nothing-left", refusals.nothing_left(subject.span))
    # The "it" of "it's dark in the tavern" is nobody.
    intruder = (
        subject.kind == "guard" or subject.coined or (subject.kind == "it" and not clause.qualities)
    )
    if intruder and not subject.absent:
        _check_no_refuge(places)
    # "The torch was hot earlier" tells that it is hot no longer.
    earlier = next((each for each in details if each.role == "earlier"), None)
    if earlier and clause.qualities and subject.kind != "it":
        raise by_rule("nothing-left", refusals.nothing_left(earlier.span))
    if not (clause.qualities or places):
        _check_presence(clause, subject, details)
    elif not clause.qualities and (lost := _point_besides_place(clause)):
        raise by_rule("nothing-left", refusals.nothing_left(lost.span))


def _point_beside_coined(clause: Clause) -> Detail | None:
    """The word that a coined adjective needs: "too" in "too fast", "will" in "will be ready"."""
    if all(quality.id in CLASS for quality in clause.qualities):
        return None
    for detail in clause.details:
        put_off = detail.role == "later" or (detail.role == "tense" and clause.tense == "future")
        if put_off or (detail.role == "degree" and detail.limits):
            return detail
    return None


def _check_no_refuge(places: Sequence[Place]) -> None:
    """Refuse "guards at the hideout" and "it's in the camp", whose taps would say "safe"."""
    for place in places:
        if place.head.id == "safety" and place.lemma and not place.head.exact:
            message = "being at {} would be understood as being safe"
            raise by_rule("place-unfit", Refusal("no-concept", place.head.span, message))


def _point_besides_place(clause: Clause) -> Detail | None:
    """The lost word that is the real point, like "before" in "we have been here before"."""
    roles: tuple[Role, ...] = ("earlier", "manner") if clause.style == "is" else ()
    # In "shovel more on the left", "shovel" is a verb and must not be reported as a tool.
    if clause.style == "fragment" and clause.subject and clause.subject.word_class == "item":
        roles += ("manner",) if clause.subject.count is None else ()
    # "He was behind me a minute ago" tells that he is there no longer.
    if clause.tense == "past":
        roles += ("duration",)
    # Whoever "has been here" or "was inside" is no longer there.
    if clause.tense == "past" and clause.place and is_adverb(clause.place.head.id):
        roles += ("tense",)
    # "The guard should not be at home" implies that he is, so "should" cannot be left out.
    if clause.negative or (clause.place and clause.place.head.denied):
        roles += ("modal",)
    return next((detail for detail in clause.details if detail.role in roles), None)


def _check_presence(clause: Clause, subject: Thing, details: Sequence[Detail]) -> None:
    """Check a clause that says no more of its subject than that it is there."""
    whereabouts = [detail for detail in details if detail.role in _WHEREABOUTS]
    check_denied_presence(clause, whereabouts)
    needed = [detail for detail in whereabouts if not _is_news_without(clause, subject, detail)]
    # "The boss was here yesterday" must not become a report that the boss is here now.
    needed += [detail for detail in details if detail.role == "earlier"]
    if clause.tense == "past":
        needed += [detail for detail in whereabouts if detail.role == "here"]
    # "Me too" depends on an earlier message, and `i` alone would say nothing.
    pronoun = subject.kind in ("i", "we") or subject.is_coined_pronoun
    if pronoun and subject.count is None and not subject.qualities:
        needed += details
    # "More coal" asks for coal, and does not report it.
    bare = clause.style == "fragment" and subject.count is None
    if bare and (subject.word_class == "item" or subject.kind in ("colleague", "subordinate")):
        needed += [detail for detail in subject.details if detail.role == "further"]
    # In "hammer faster", "hammer" is a verb and must not be reported as a tool.
    if bare and subject.word_class == "item":
        needed += [detail for detail in clause.details if detail.role in _OF_A_DEED]
    # "Tom's home" may tell where Tom is, and "the road's safe" names no strongbox.
    stated = subject.kind == "home" or subject.lemma in STATES.by_first
    if stated and subject.determiner == "theirs" and not subject.qualities:
        needed += subject.details
    if needed:
        raise by_rule("nothing-left", refusals.nothing_left(needed[0].span))
    if subject.kind == "it":
        raise by_rule("nothing-left", refusals.incomplete(clause.span))


def _is_news_without(clause: Clause, subject: Thing, lost: Detail) -> bool:
    """Whether the clause is still news without its place.

    "The boss is here" is, as `boss`, but "the book is there" is not.
    """
    counted = subject.count is not None or subject.kind == "nobody"
    person = subject.word_class == "person"
    told = clause.style != "is" or counted
    if lost.role == "here":
        return (told or person) and subject.kind not in ("it", "i", "we")
    return lost.role == "spot" and told and bool(counted or person or subject.qualities)
