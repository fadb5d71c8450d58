"""Joins the renderings of a line's parts into offers."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from tiptap.english.meaning import Detail, Role
from tiptap.english.transfer.paraphrase.contradictions import (
    contradicts,
    opposite,
    undoes,
    without_repeats,
)
from tiptap.english.transfer.paraphrase.parts import (
    Part,
    first_choices,
    is_bad_news,
    orders_a_deed,
)
from tiptap.english.transfer.paraphrase.points import Rendering
from tiptap.english.transfer.signals import bans_from_now
from tiptap.english.words.small_words import listed
from tiptap.english.words.wordbook import LATER
from tiptap.language.fields import sentence_of
from tiptap.language.sentence import Sentence, Word

MAX_OFFERS = 3
_LOCATING: tuple[Role, ...] = ("spot", "hidden spot", "compass", "here", "aside")
_UNREAD: tuple[Role, ...] = ("unknown", "tail", "inner clause", "part")
_JOURNEYS = listed("journeys")
_ONWARDS, _NOT_AHEAD = sentence_of(("go",)), sentence_of(("not", "go", "front"))
_MAX_TRIED = 40
# What it costs an offer to leave a part out, where a part's second choice costs 1.
_WITHOUT_NEWS, _WITHOUT_ORDER = 0.95, 1.6


class Proposal(NamedTuple):
    sentences: tuple[Sentence, ...]
    lost: tuple[Detail, ...]
    rank: float

    @property
    def unread(self) -> int:
        """How many characters of the line have no part in it."""
        spans = {detail.span for detail in self.lost if detail.role in _UNREAD}
        return sum(end - start for start, end in spans)


def best_offers(parts: Sequence[Part]) -> list[Proposal]:
    parts = _without_broken_series(_without_detour(parts))
    forbidden = {each for part in parts for each in _forbidden(part)}
    forbidden.update(_ways_into_danger(parts))
    unread = tuple(_whole(part) for part in parts if not part.renderings)
    readable = [part for part in parts if part.renderings]
    # If some part was not understood, a guess at a statement or aside beside it is not worth much.
    orders = [
        p for p in readable if p.clause.mood == "command" and (p is parts[0] or not p.is_aside)
    ]
    obscure = any(not (part.renderings or _only_locates(part)) for part in parts)
    if obscure and not (orders or any(part.is_sure for part in readable)):
        return []
    # Both halves of "walk, don't run" are `go`, so offering either one would mislead.
    if contradicts(first_choices(readable)):
        return []
    proposals = [
        timed._replace(lost=timed.lost + unread)
        for proposal in _combinations(readable)
        for timed in _with_time(proposal, parts)
        if forbidden.isdisjoint(timed.sentences) and not contradicts(timed.sentences)
    ]
    if ruled_out := _ruled_out(parts):
        proposals = [each for each in proposals if ruled_out.isdisjoint(_thrown(each))]
    proposals += _waiting(parts) if proposals else []
    best: dict[tuple[Sentence, ...], Proposal] = {}
    for proposal in sorted(proposals, key=lambda proposal: proposal.rank):
        best.setdefault(proposal.sentences, proposal)
        if len(best) == MAX_OFFERS:
            break
    return list(best.values())


def _ruled_out(parts: Sequence[Part]) -> set[str]:
    """The things that no offer may say to throw, like the water of "in oil, not water"."""
    things = [(part.clause, part.clause.object.kind) for part in parts if part.clause.object]
    wanted = {kind for clause, kind in things if not clause.denied}
    return {k for clause, k in things if clause.style == "next object" and k not in wanted}


def _thrown(proposal: Proposal) -> Iterator[str]:
    orders = (each for each in proposal.sentences if each.verb == Word("go") and not each.subject)
    return (each.object.head.id for each in orders if each.object)


def _without_detour(parts: Sequence[Part]) -> Sequence[Part]:
    """Leave out an order whose guessed direction leads straight to a reported danger.

    In "pit ahead, take the stairs", the stairs would be guessed as `go front`, into the pit.
    """
    news = (p for p in parts if p.is_sure and p.clause.subject and is_bad_news(p))
    places = {part.renderings[0].sentences[0].place for part in news}
    into = {Sentence(verb=Word("go"), place=place) for place in places if place}

    def is_detour(part: Part) -> bool:
        clause = part.clause
        # "Follow them" does lead to the guards, so only an order that names a way counts.
        way = clause.is_order and clause.object and clause.object.word_class == "spot"
        guessed = way and part.renderings and not (part.is_sure or clause.place)
        return bool(guessed) and first_choices([part])[0] in into

    return [Part(part.clause, []) if is_detour(part) else part for part in parts]


def _without_broken_series(parts: Sequence[Part]) -> Sequence[Part]:
    """Leave out a row of numbers if its first may be lost, as in "set it to seven, two, nine"."""
    numbers = [at for at, part in enumerate(parts) if _is_number(part)]
    if len(numbers) < 2 or not numbers[0]:
        return parts
    before = parts[numbers[0] - 1]
    if before.renderings and not before.clause.has("unknown", "tail"):
        return parts
    return [Part(part.clause, []) if _is_number(part) else part for part in parts]


def _is_number(part: Part) -> bool:
    said = part.renderings[0].sentences if part.renderings else ()
    return len(said) == 1 and said[0].amount is not None and not said[0].verb


def _only_locates(part: Part) -> bool:
    """Whether it only adds where, as the end of "deer ahead, by the stream" does."""
    clause = part.clause
    bare = not (clause.subject or clause.verb or clause.denied)
    return bare and all(detail.role in _LOCATING for detail in clause.details)


def _whole(part: Part) -> Detail:
    clause = part.clause
    timed = [detail for detail in clause.details if detail.role == "later"]
    return (
        timed[0] if timed and not (clause.verb or clause.subject) else Detail("part", clause.span)
    )


def _combinations(parts: Sequence[Part]) -> Iterator[Proposal]:
    if not parts:
        return
    # A combination that lacks one of its numbers is a wrong one.
    series = sum(map(_is_number, parts)) > 2
    among = 1 if series else len(parts)
    choices = [[*part.renderings[:MAX_OFFERS], *_omitted(part, among)] for part in parts]
    for picks in islice(product(*choices), _MAX_TRIED):
        if _changes_subject(parts, picks) or _bans_what_is_left_out(parts, picks):
            continue
        if _guesses_what_is_banned(parts, picks) or _guesses_a_barred_way(parts, picks):
            continue
        if sentences := without_repeats([s for pick in picks for s in pick.sentences]):
            lost = tuple(detail for pick in picks for detail in pick.lost)
            yield Proposal(sentences, lost, sum(pick.rank for pick in picks))


def _changes_subject(parts: Sequence[Part], picks: Sequence[Rendering]) -> bool:
    """Whether two parts with the same English subject would tap it as different words."""
    heads: dict[object, str] = {}
    for part, pick in zip(parts, picks, strict=True):
        subject = part.clause.subject
        if subject and pick.sentences and (said := pick.sentences[0].subject):
            if heads.setdefault(subject.head_span, said.head.id) != said.head.id:
                return True
    return False


def _bans_what_is_left_out(parts: Sequence[Part], picks: Sequence[Rendering]) -> bool:
    """Whether "open the crate but don't break the glass" has become a bare ban on working."""
    omitted = (part for part, pick in zip(parts, picks, strict=True) if not pick.sentences)
    wanted = first_choices([part for part in omitted if not part.clause.denied])
    return any(undoes(kept, each) for pick in picks for kept in pick.sentences for each in wanted)


def _guesses_what_is_banned(parts: Sequence[Part], picks: Sequence[Rendering]) -> bool:
    """Whether a second guess for "copy it" has become the `take` of "don't take it"."""
    pairs = zip(parts, picks, strict=True)
    bans = [s for part, pick in pairs if part.clause.denied for s in pick.sentences if s.verb]
    return any(undoes(ban, each) for each in _second_guesses(parts, picks) for ban in bans)


def _guesses_a_barred_way(parts: Sequence[Part], picks: Sequence[Rendering]) -> bool:
    """Whether a second guess for "the gate's closing" bars the way that "move" orders."""
    pairs = zip(parts, picks, strict=True)
    ordered = any(_ONWARDS in pick.sentences for part, pick in pairs if part.clause.is_order)
    return ordered and any(each == _NOT_AHEAD for each in _second_guesses(parts, picks))


def _second_guesses(parts: Sequence[Part], picks: Sequence[Rendering]) -> Iterator[Sentence]:
    for part, pick in zip(parts, picks, strict=True):
        if pick is not part.renderings[0]:
            yield from pick.sentences


def _omitted(part: Part, among: int) -> list[Rendering]:
    """The choice of leaving this part out of an offer. A denied part is never left out."""
    if among < 2 or part.clause.denied:
        return []
    cost = _WITHOUT_ORDER if part.clause.mood == "command" else _WITHOUT_NEWS
    return [Rendering((), cost + part.is_sure, (_whole(part),))]


def _with_time(proposal: Proposal, parts: Sequence[Part]) -> Iterator[Proposal]:
    """The offer after a word that hints at its time, as in `dark / go`, and then by itself."""
    timed = (part.clause for part in parts if not bans_from_now(part.clause))
    hints = [d.gloss for clause in timed for d in clause.details if d.role == "later"]
    said = any(sentence.signal == LATER for sentence in proposal.sentences)
    if not said and (hint := next(filter(None, hints), None)):
        if time := sentence_of(tuple(hint.split())):
            yield proposal._replace(sentences=(time, *proposal.sentences))
        proposal = proposal._replace(rank=proposal.rank + 0.5)
    yield proposal


def _waiting(parts: Sequence[Part]) -> list[Proposal]:
    """For an order that is meant for later, offer `not go`, which tells the listener to wait."""
    # A call with a time, such as "blasting in a minute", is a warning, so waiting is not offered.
    orders = [
        p for p in parts if orders_a_deed(p) and p.clause.verb and p.clause.verb.part != "calls"
    ]
    # In "the owner's home early, get out", the time belongs to the news and not to the order.
    timed = (p.clause for p in parts if p in orders or not (p.clause.subject or p.clause.verb))
    later = [detail for clause in timed for detail in clause.details if detail.role == "later"]
    # What must be done "before dark" may well have to be done now.
    later = [detail for detail in later if detail.timing != "deadline"]
    # Nobody should stand still for what is to be done "on your way out".
    later = [detail for detail in later if _JOURNEYS.isdisjoint(detail.lemma.split())]
    said = any(s.signal == LATER for p in parts for r in p.renderings[:1] for s in r.sentences)
    if said or not (later and orders):
        return []
    rank = 0.7 if any(detail.gloss for detail in later) else -0.1
    lost = Detail("put off", orders[0].clause.span)
    return [Proposal((Sentence(verb=Word("go", denied=True)),), (lost,), rank)]


def _forbidden(part: Part) -> Iterator[Sentence]:
    """The sentences that this part forbids in any offer. "Don't go" forbids `flee` too."""
    if part.clause.mood == "command" and part.clause.denied:
        for sentence in (s for rendering in part.renderings for s in rendering.sentences):
            if sentence.verb and sentence.verb.denied:
                yield opposite(sentence)
                if sentence.verb.id == "go" and not sentence.place:
                    yield Sentence(signal="flee")


def _ways_into_danger(parts: Sequence[Part]) -> Iterator[Sentence]:
    """The `go left` that would be guessed from "tunnel on the left" though a warning follows."""
    if len(parts) < 2 or not any(map(is_bad_news, parts)):
        return
    for part in parts:
        if part.clause.subject and not part.clause.verb:
            guessed = (each.sentences[0] for each in part.renderings)
            yield from (s for s in guessed if s.verb == Word("go") and not s.subject)
