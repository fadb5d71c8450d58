"""Builds the words and phrases of one Tip Tap sentence from English things, places and counts."""

from collections.abc import Iterable
from fractions import Fraction

from tiptap.english.parse.draft import Loss, NounPhrase, Place, Term, concept_loss, tapped_as
from tiptap.english.refusals import Refusal
from tiptap.english.words.function_words import ANYONE
from tiptap.language.notes import Span
from tiptap.language.numbers import say_count, say_money
from tiptap.language.sentence import Phrase, Word

_COVERED_BY = {"waters": "beverage"} | dict.fromkeys(ANYONE, "civilian")


class Builder:
    """Remembers where in the English each word came from, and what was lost on the way."""

    def __init__(self, *, criminal: bool, round_amounts: bool) -> None:
        self.criminal = criminal
        self.round_amounts = round_amounts
        self.losses: list[Loss] = []
        self._spans: dict[str, list[Span]] = {}

    def take_spans(self, word_ids: Iterable[str]) -> tuple[Span | None, ...]:
        found = (self._spans.get(word_id) for word_id in word_ids)
        return tuple([spans.pop(0) if spans else None for spans in found])

    def word(self, term: Term) -> Word:
        self._spans.setdefault(term.id, []).append(term.span)
        return Word(term.id, term.denied)

    def qualities(self, terms: Iterable[Term]) -> tuple[Word, ...]:
        return tuple(dict.fromkeys([self.word(term) for term in terms]))

    def place(self, place: Place | None) -> Phrase | None:
        return Phrase(self.word(place.head), self.qualities(place.qualities)) if place else None

    def thing(self, thing: NounPhrase, head: str | None = None) -> Phrase:
        denied = thing.denied or thing.kind == "nobody"
        self.losses += thing.losses
        head = head or self._head(thing)
        # `civilian 0` is `someone.behind` but for a pause.
        if head == "civilian" and thing.count == 0:
            thing, denied = thing._replace(count=None), True
        word = self.word(Term(head, thing.head_span, denied))
        return Phrase(word, self.qualities(thing.qualities), self._count(thing))

    def located(self, thing: NounPhrase, place: Place | None) -> tuple[Phrase, Phrase | None]:
        """The thing, and its place unless the two make one `someone.<place>`."""
        if thing.kind in ANYONE and place and not place.qualities and not place.head.denied:
            where = place.head.span
            span = min(thing.span[0], where[0]), max(thing.span[1], where[1])
            return self.thing(thing._replace(head_span=span), f"someone.{place.head.id}"), None
        return self.thing(thing), self.place(place)

    def amount(self, thing: NounPhrase) -> tuple[str, ...]:
        """The ids if the phrase is a bare number, or money in the criminal register."""
        count = thing.count
        if self.criminal and isinstance(count, Fraction) and not thing.qualities:
            if thing.kind in ("amount", "credit"):
                return self._money(thing, count)
        if thing.kind != "amount":
            return ()
        self.losses += thing.losses
        return (self._count(thing) or "",)

    def _money(self, thing: NounPhrase, count: Fraction) -> tuple[str, ...]:
        span = thing.count_span
        if thing.measured or (thing.kind == "amount" and thing.lemma):
            message = "in the criminal register {} would be a sum; name the things or the credits"
            raise Refusal("no-concept", thing.span, message)
        ids, note = say_money(count, span, rounded=self.round_amounts)
        if note and not ids:
            raise Refusal(note.code, span, note.message, (span, note.suggestion or ""))
        self.losses += thing.losses
        if note:
            self.losses.append(Loss(note.code, span, note.message))
        return tuple(self.word(Term(word_id, span)).id for word_id in ids)

    def _count(self, thing: NounPhrase) -> str | None:
        if thing.count is None:
            return None
        if isinstance(thing.count, str):
            word_id = thing.count
        else:
            word_id, note = say_count(thing.count, thing.count_span)
            if note:
                self.losses.append(Loss(note.code, thing.count_span, note.message))
        return self.word(Term(word_id, thing.count_span)).id

    def _head(self, thing: NounPhrase) -> str:
        span = thing.head_span
        if thing.kind == "we":
            self.losses.append(tapped_as(span, '"I"'))
            return "i"
        if thing.kind == "credit":
            advice = "; the criminal register (--criminal) can give amounts" * (not self.criminal)
            self.losses.append(tapped_as(span, "valuable" + advice, "money-as-valuable"))
            return "valuable"
        head = _COVERED_BY.get(thing.kind, thing.kind)
        self.losses += concept_loss(thing, head)
        return head
