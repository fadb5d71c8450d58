"""Reads what is said of a subject without an action: adjectives, states and places."""

from dataclasses import replace
from fractions import Fraction

from tiptap.english.actions import finish
from tiptap.english.adjuncts import read_adjuncts
from tiptap.english.function_words import DIRECTION_IDS, PLACES
from tiptap.english.noun_phrases import adjective_at, noun_phrases, qualities_of
from tiptap.english.syntax import (
    Attempts,
    Clause,
    Loss,
    NounPhrase,
    Place,
    Refusal,
    Segment,
    Term,
    left_out,
)
from tiptap.english.verbs import LINKING, STAYING, Frame
from tiptap.english.vocabulary import DEGREES, FIGURATIVE, STATES
from tiptap.language.lexicon import CLASS

_LACKING = (["out", "of"], ["all", "out", "of"])


def read_description(segment: Segment, at: int, clause: Clause, verb: str = "be") -> Clause:
    """Read what follows "is" or a verb like it, or follows a noun with no verb between."""
    subject = clause.subject
    if subject is None or clause.group.wish or clause.group.to_you:
        raise segment.unreadable(at)
    clause = replace(clause, style=clause.style or "is")
    if verb not in STAYING:
        if found := _state(segment, at, clause) or _adjectives(segment, at, clause):
            return found
    if verb in LINKING:
        raise segment.unreadable(at)
    attempts = Attempts()
    try:
        located = finish(segment, at, clause)
        if located.place or any(loss.kind in ("here", "spot") for loss in located.losses):
            return located
    except Refusal as refusal:
        attempts.failed(refusal)
    if verb == "be" and clause.style == "is":
        if found := read_lacking(segment, at, clause) or _identity(segment, at, clause, subject):
            return found
    raise attempts.refusal(segment, at)


def _state(segment: Segment, at: int, clause: Clause) -> Clause | None:
    """Read a state: "hungry" is `take food`, and "safe" is a place."""
    start, losses = at, clause.losses
    while degree := DEGREES.match(segment.words, start):
        start = degree[1]
        losses = (*clause.losses, left_out(segment.span(at, start), limits=degree[0] == "excess"))
    match = STATES.match(segment.words, start)
    if not match or clause.subject is None:
        return None
    span = segment.span(start, match[1])
    ids = match[0].split()
    group = clause.group
    if ids[0] == "not":
        group, ids = group._replace(denied=not group.denied), ids[1:]
    lost = Loss("near-word", span, f'{{}} is tapped as "{match[0]}"')
    clause = replace(clause, group=group, losses=(*losses, lost))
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
        return replace(
            found, place=Place(Term(ids[0], span)), subject_place=found.place or found.subject_place
        )
    if subject.word_class != "person":
        raise Refusal("no-concept", span, "only a person can be tapped as {}")
    clause = replace(finish(segment, match[1], clause), style="", verb_span=span)
    if clause.place and not clause.subject_place and len(ids) > 1:
        clause = replace(clause, subject_place=clause.place, place=None)
    wanted = None
    if len(ids) > 1:
        wanted = NounPhrase("rest" if ids[1] == "relax" else ids[1], span, span)
    return replace(clause, frame=Frame("be", [], [], ids[0], exact=True, state=True), object=wanted)


def _adjectives(segment: Segment, at: int, clause: Clause) -> Clause | None:
    qualities: list[Term] = []
    losses = clause.losses
    lacking = None
    end, denied = at, False
    subject = clause.subject
    while found := adjective_at(segment, at):
        adjective, graded, first, end = found
        span = segment.span(first, end)
        if adjective.kind in CLASS:
            person = (
                subject
                and subject.word_class == "person"
                and not (subject.exact and adjective.exact)
            )
            if person and segment.words[first] in FIGURATIVE:
                raise Refusal("idiom", span, "of a person, {} has a sense that Tip Tap lacks")
            # "Not cold and wet" denies both, and "not cold and not wet" each once.
            terms, near = qualities_of(adjective, span, denied=denied or clause.group.denied)
            qualities += terms
            losses += graded + near
        elif adjective.kind == "reversing" or denied or STATES.match(segment.words, first):
            raise Refusal("no-concept", span, "Tip Tap has no word for {}", rank=1)
        else:
            lacking = lacking or span
            losses += (left_out(span, limits=True),)
        if segment.words[end] not in (",", "and"):
            # "Boiling hot", "dark red".
            shade = adjective_at(segment, end)
            if (
                not (shade and shade[0].kind in CLASS and adjective.kind in CLASS)
                or denied
                or clause.group.denied
            ):
                break
            at = end
            continue
        denied = segment.words[end + 1] == "not"
        at = end + 1 + denied
    if not qualities:
        noun = segment.tokens[end - 1].entry.noun
        if lacking and end == segment.size and not (noun and noun.kind in CLASS):
            raise Refusal("no-concept", lacking, "Tip Tap has no word for {}", rank=1)
        return None
    if segment.tokens[end].entry.noun and not PLACES.match(segment.words, end):
        return None
    try:
        return finish(segment, end, replace(clause, qualities=tuple(qualities), losses=losses))
    except Refusal:
        if adjective_at(segment, end) or segment.words[at] == "a":
            return None
        raise


def read_lacking(segment: Segment, at: int, clause: Clause) -> Clause | None:
    """Read "out of food", as in "I am out of food" and "we ran out of food"."""
    words = next(
        (words for words in _LACKING if segment.words[at : at + len(words)] == words), None
    )
    for phrase, end in noun_phrases(segment, at + len(words)) if words else ():
        if phrase.word_class == "item" and phrase.count is None and not phrase.determiner:
            span = segment.span(at, at + len(words or ()))
            none = phrase._replace(count=Fraction(0), count_span=span)
            frame = Frame("be", [], [], "take", state=True)
            return finish(segment, end, replace(clause, frame=frame, verb_span=span, object=none))
    return None


def _identity(segment: Segment, at: int, clause: Clause, subject: NounPhrase) -> Clause | None:
    """Read "this is red wine", which names a thing. "I am a guard" cannot be said."""
    for phrase, end in noun_phrases(segment, at):
        if phrase.word_class not in ("person", "item", "place"):
            continue
        if subject.kind != "it":
            message = "Tip Tap cannot say that one thing is another, as {} does"
            raise Refusal("identity", (subject.span[0], phrase.span[1]), message, rank=1)
        # The point of "this is a good book" or "it's his key" is in what would be lost.
        lost = [loss for loss in phrase.losses if loss.code == "left-out"]
        told = [loss for loss in lost if not phrase.qualities or loss.kind == "modifier"]
        if told or " of " in phrase.lemma or phrase.count == 0:
            span = told[0].span if told else phrase.span
            raise Refusal("nothing-left", span, "without {}, little of the message would be left")
        phrase = phrase._replace(denied=clause.group.denied)
        group = clause.group._replace(denied=False)
        return finish(segment, end, replace(clause, subject=phrase, group=group, style="fragment"))
    return None


def read_nearing(segment: Segment, at: int, clause: Clause) -> Clause | None:
    """Read "coming from the left" as where they are, since `go left` would tell the opposite."""
    subject, words = clause.subject, segment.words
    if subject is None or subject.word_class != "person" or subject.kind in ("i", "we"):
        return None
    if clause.group.denied or clause.group.wish or clause.group.expects != "ing":
        return None
    end, place = at + 1, None
    if words[end] == "from":
        start = end + 1 + (words[end + 1] == "the")
        side = PLACES.match(words, start)
        if not side or side[0] not in DIRECTION_IDS:
            return None
        end, place = side[1], Place(Term(side[0], segment.span(start, side[1])))
    elif subject.kind != "guard":
        return None
    rest = read_adjuncts(segment, end, places=False)
    if rest.end < segment.size:
        return None
    losses = (*clause.losses, left_out(segment.span(at, at + 1 + bool(place))), *rest.losses)
    return replace(clause, place=place or clause.place, losses=losses, style="there")
