"""Every refusal about denial that the tree can decide. A flipped denial is the worst misreading."""

from collections.abc import Sequence
from typing import NamedTuple

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Detail
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.rules import by_rule
from tiptap.english.words import cues
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence


class Claim(NamedTuple):
    """A clause and its taps. They are `blurred` if they say less than its words did."""

    clause: Clause
    sentence: Sentence
    blurred: bool


def check_settled(clause: Clause) -> None:
    """Refuse a clause that a denial leaves open to two readings."""
    span = clause.span
    match clause.unsettled:
        case "reach":
            raise by_rule("denial-reach", refusals.unclear_scope(span))
        case "target":
            raise by_rule("denial-target", refusals.unclear_denial(span))
        case "second denial":
            raise by_rule("double-denial", refusals.double_denial(span))
        case "retraction":
            message = "cannot tell what {} takes back; send only the corrected message"
            raise by_rule("retraction", Refusal("denial-scope", span, message))


def check_denial(clause: Clause, details: Sequence[Detail]) -> None:
    """Check a clause that denies something."""
    _check_single(clause)
    if limits := _limits(clause, details):
        message = "Tip Tap cannot say {}, and without it the denial would cover too much"
        raise by_rule("denial-too-wide", Refusal("denial-scope", limits[0], message))
    _check_not_quick(clause)


def _check_single(clause: Clause) -> None:
    absent = [thing for thing in clause.things if thing.absent]
    # `guard 0 not eat` is what "no guards don't eat" says, but rarely what its writer means.
    if len(absent) + clause.action_negative > 1 or any(thing.denied for thing in absent):
        raise by_rule("double-denial", refusals.double_denial(absent[-1].span))


def _limits(clause: Clause, details: Sequence[Detail]) -> list[Span]:
    """The words that narrow the denial, and that the taps would lose."""
    things, frame = clause.things, clause.frame
    limits = [detail.span for detail in details if detail.limits]
    limits += [thing.span for thing in things if thing.kind == "everything"]
    # "Not far behind" means close behind, so leaving "far" out would reverse it.
    limits += [detail.span for detail in details if detail.role == "distance"]
    # "I have no money with me" can lose "with me", but "don't eat with me" cannot.
    if frame and frame.action not in ("take", "store"):
        limits += [detail.span for detail in details if detail.role == "company"]
    # "No armed guards" does not mean that there are no guards.
    for thing in things:
        if thing.absent:
            limits += [detail.span for detail in thing.details if detail.role == "modifier"]
    if clause.is_order and (banned := clause.object):
        # "Don't drink it all" allows some, and "don't take the big gem" allows the others.
        limits += [banned.span] if banned.lemma in cues.WHOLE_OF else []
        picking = (each for each in banned.details if each.lemma in cues.SINGLING_OUT)
        limits += [each.span for each in picking if banned.determiner == "definite"]
    return limits


def _check_not_quick(clause: Clause) -> None:
    verb, frame = clause.verb, clause.frame
    if verb and frame and frame.signal and clause.is_order and not clause.place:
        message = "a quick message such as {} cannot be denied"
        edits = [(verb.span, "go")] if frame.action else []
        raise by_rule("denied-quick", Refusal("denied-quick", verb.span, message, *edits))


def check_anyone(clause: Clause) -> None:
    """Refuse "anyone" unless a denial makes it "nobody"."""
    for thing in clause.things:
        if thing.kind == "anyone" and not (clause.denied and thing is clause.object):
            raise by_rule("anyone", refusals.no_word(thing.span))


def check_denied_presence(clause: Clause, lost_places: Sequence[Detail]) -> None:
    """Refuse "the boss is not here": with the place gone, `not` has no word to stand before."""
    if clause.denied and lost_places:
        raise by_rule("denied-presence", refusals.nothing_left(lost_places[0].span))
    if clause.denied:
        raise by_rule("denied-presence", refusals.incomplete(clause.span))


def check_given_wish(built: Sentence, given: Sentence, span: Span) -> None:
    """Refuse to deny or wish for a glossary's verb that is itself a wish."""
    if given.wish and (built.wish or (built.verb and built.verb.denied)):
        message = "the glossary makes {} a wish, which cannot be denied or wished for here"
        raise by_rule("denied-glossary-wish", Refusal("unreadable", span, message))


def takes_and_leaves(claims: Sequence[Claim]) -> bool:
    """Whether, as in "take the jewels, leave the silver", the taps take and drop one thing."""
    taken = [each.sentence.ids[1:] for each in claims if each.sentence.ids[0] == "take"]
    # "Just the jewels" asks to take them too.
    taken += [each.sentence.ids for each in claims if each.clause.belittled]
    return any(
        sentence.ids[0] == "store" and sentence.object and sentence.ids[1:] in taken
        for clause, sentence, blurred in claims
        if blurred and clause.verb and clause.verb.lemma in cues.FORGOING
    )


def check_contrasts(claims: Sequence[Claim]) -> None:
    """Refuse "take the ruby, not the emerald", whose taps would both affirm and deny one thing."""
    seen: dict[tuple[tuple[str, ...], bool], bool] = {}
    for clause, sentence, blurred in claims:
        topic = _topic(clause, sentence)
        opposite = seen.get((topic, not clause.negative))
        if opposite is not None and (blurred or opposite):
            raise _contradiction(clause)
        seen[topic, clause.negative] = blurred
    if takes_and_leaves(claims):
        raise _contradiction(claims[-1].clause)


def _contradiction(clause: Clause) -> Refusal:
    message = (
        "in taps, {} would contradict what comes before; tell the two apart by a colour or a place"
    )
    return by_rule("contradiction", Refusal("denial-scope", clause.span, message))


def _topic(clause: Clause, sentence: Sentence) -> tuple[str, ...]:
    """The sentence's words as they would be without its denial."""
    ids = [word_id for word_id in sentence.ids if word_id not in ("not", "0")]
    wanting = clause.wish or (clause.frame and clause.frame.wanting)
    if clause.action_negative and wanting and "store" in ids:
        ids[ids.index("store")] = "take"
    return tuple(ids)
