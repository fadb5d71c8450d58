"""Reads what is said of a subject without an action: adjectives, states and places."""

from typing import cast

from tiptap.english import refusals
from tiptap.english.meaning import (
    Detail,
    Place,
    Term,
    Thing,
)
from tiptap.english.parse import denials
from tiptap.english.parse.actions import finish
from tiptap.english.parse.adjectives import adjective_at, qualities_of
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.attempts import Attempts
from tiptap.english.parse.draft import Draft, changed
from tiptap.english.parse.noun_phrases import noun_phrases
from tiptap.english.parse.segments import Segment
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS, PLACES
from tiptap.english.words.kinds import (
    Action,
    Kind,
)
from tiptap.english.words.verbs import LINKING, STAYING, Frame
from tiptap.english.words.vocabulary import DEGREES, FIGURATIVE, STATES, Adjective
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span


def read_description(segment: Segment, at: int, clause: Draft, verb: str = "be") -> Draft:
    """Read what follows "is" or a verb like it, or follows a noun with no verb between."""
    subject = clause.subject
    if subject is None or clause.group.wish or clause.group.to_you:
        raise segment.unreadable(at)
    clause = changed(clause, style="is" if clause.style == "plain" else clause.style)
    if verb not in STAYING:
        if found := _state(segment, at, clause) or _adjectives(segment, at, clause):
            return found
    if verb in LINKING or is_turned_round(segment.words, at):
        raise segment.unreadable(at)
    attempts = Attempts()
    try:
        located = finish(segment, at, clause)
        if located.place or any(detail.role in ("here", "spot") for detail in located.details):
            return located
    except Refusal as refusal:
        attempts.failed(refusal)
    if verb in cues.COPULAS and clause.style == "is":
        if found := _identity(segment, at, clause, subject):
            return found
    raise attempts.refusal(segment, at)


def is_turned_round(words: list[str], at: int) -> bool:
    """Whether this is the last word of "the map is backwards", which tells of no place."""
    return words[at] in cues.SIDE_OR_REVERSED and words[at - 1] in cues.BE_FORMS


def _state(segment: Segment, at: int, clause: Draft) -> Draft | None:
    """Read a state: "hungry" is `take food`, and "safe" is a place."""
    start, details = at, clause.details
    while degree := DEGREES.match(segment.words, start):
        start = degree[1]
        details = (
            *clause.details,
            Detail("degree", segment.span(at, start), limits=degree[0] == "excess"),
        )
    match = STATES.match(segment.words, start)
    if not match or clause.subject is None:
        return None
    span = segment.span(start, match[1])
    ids = match[0].split()
    group, inverted = clause.group, ids[0] == "not"
    if inverted:
        group, ids = group._replace(denied=not group.denied), ids[1:]
    lost = Detail("state", span, gloss=match[0])
    clause = changed(clause, group=group, details=(*details, lost), inverted=inverted)
    subject = clause.subject
    assert subject is not None
    if CLASS[ids[0]] == "place":
        if (
            subject.kind in ("food", "beverage", "consumable", "tool")
            or subject.word_class == "place"
        ):
            raise Refusal("no-concept", span, "safety is a place, so {} would not mean harmless")
        found = finish(segment, match[1], clause)
        if found.place and subject.kind != "it":
            raise Refusal("two-places", span, "{} is a place, and a sentence has room for one")
        return changed(
            found, place=Place(Term(ids[0], span)), subject_place=found.place or found.subject_place
        )
    if subject.word_class != "person":
        raise Refusal("no-concept", span, "only a person can be tapped as {}")
    clause = changed(finish(segment, match[1], clause), style="plain", verb_span=span)
    if clause.place and not clause.subject_place and len(ids) > 1:
        clause = changed(clause, subject_place=clause.place, place=None)
    wanted = None
    if len(ids) > 1:
        wanted = Thing("rest" if ids[1] == "relax" else cast(Kind, ids[1]), span, span)
    frame = Frame(
        "be", [], [], cast(Action, ids[0]), exact=True, state=True, sense="want" if wanted else ""
    )
    return changed(clause, frame=frame, object=wanted)


def _adjectives(segment: Segment, at: int, clause: Draft) -> Draft | None:
    qualities: tuple[Term, ...] = ()
    details = clause.details
    lacking = None
    end, denied = at, clause.group.denied
    while found := adjective_at(segment, at):
        adjective, graded, first, end = found
        span = segment.span(first, end)
        if adjective.kind in CLASS:
            _check_literal(clause.subject, adjective, segment.words[first], span)
            qualities += qualities_of(adjective, span, denied=denied)
            details += graded
        elif (
            adjective.kind == "reversing"
            or (denied and qualities)
            or STATES.match(segment.words, first)
        ):
            raise refusals.no_word(span, rank=1)
        else:
            lacking = lacking or span
            details += (Detail("quality", span, limits=True),)
        if segment.words[end] in cues.LIST_LINKS:
            at, denied = _after_link(segment, end, denied)
        elif adjective.kind in CLASS and not denied and _is_quality(segment, end):
            # A second adjective may follow with no comma or "and", as in "boiling hot".
            at = end
        else:
            break
    if not qualities:
        noun = segment.tokens[end - 1].entry.noun
        if lacking and end == segment.size and not (noun and noun.kind in CLASS):
            raise refusals.no_word(lacking, rank=1)
        return None
    if segment.tokens[end].entry.noun and not PLACES.match(segment.words, end):
        return None
    try:
        return finish(segment, end, changed(clause, qualities=qualities, details=details))
    except Refusal:
        if adjective_at(segment, end) or segment.words[at] in cues.INDEFINITE_ARTICLES:
            return None
        raise


def _is_quality(segment: Segment, at: int) -> bool:
    found = adjective_at(segment, at)
    return bool(found and found[0].kind in CLASS)


def _check_literal(subject: Thing | None, adjective: Adjective, word: str, span: Span) -> None:
    if subject and subject.word_class == "person" and word in FIGURATIVE:
        if not (subject.exact and adjective.exact):
            raise Refusal("idiom", span, "of a person, {} has a sense that Tip Tap lacks")


def _after_link(segment: Segment, link: int, denied: bool) -> tuple[int, bool]:
    """Where the next adjective begins, and whether it is denied.

    "Not cold and wet" denies both, but "not hot, cold" corrects the first.
    """
    words = segment.words
    if words[link + 1] in cues.PLAIN_DENIALS:
        return link + 2, True
    if denied:
        denials.check_adjective_list(segment, link)
    return link + 1, denied and words[link] in cues.ADDING


def _identity(segment: Segment, at: int, clause: Draft, subject: Thing) -> Draft | None:
    """Read "this is red wine", which names a thing. "I am a guard" cannot be said."""
    for phrase, end in noun_phrases(segment, at):
        if phrase.word_class not in ("person", "item", "place"):
            continue
        if subject.kind != "it":
            message = "Tip Tap cannot say that one thing is another, as {} does"
            raise Refusal("identity", (subject.span[0], phrase.span[1]), message, rank=1)
        # "This is a good book" and "it's his key" are refused, as their point would be left out.
        told = [
            detail for detail in phrase.details if not phrase.qualities or detail.role == "modifier"
        ]
        if told or not cues.PARTITIVES.isdisjoint(phrase.lemma.split()[1:-1]) or phrase.count == 0:
            span = told[0].span if told else phrase.span
            raise Refusal("nothing-left", span, "without {}, little of the message would be left")
        phrase = phrase._replace(denied=phrase.denied != clause.group.denied)
        group = clause.group._replace(denied=False)
        return finish(segment, end, changed(clause, subject=phrase, group=group, style="fragment"))
    return None


def read_nearing(segment: Segment, at: int, clause: Draft) -> Draft | None:
    """Read "guards are coming from the left" as guards on the left.

    `go left` would tell the opposite direction.
    """
    subject, words = clause.subject, segment.words
    if subject is None or subject.word_class != "person" or subject.kind in ("i", "we"):
        return None
    if clause.group.denied or clause.group.wish or clause.group.expects != "ing":
        return None
    end, place = at + 1, None
    if words[end] in cues.BEFORE_ORIGIN:
        start = end + 1 + (words[end + 1] in cues.DEFINITE_ARTICLES)
        side = PLACES.match(words, start)
        if not side or side[0] not in DIRECTION_IDS:
            return None
        end, place = side[1], Place(Term(side[0], segment.span(start, side[1])))
    elif subject.kind != "guard":
        return None
    rest = read_adjuncts(segment, end, places=False)
    if rest.end < segment.size:
        return None
    details = (
        *clause.details,
        Detail("frame", segment.span(at, at + 1 + bool(place))),
        *rest.details,
    )
    return changed(clause, place=place or clause.place, details=details, style="there")
