"""Builds the words and phrases of one Tip Tap sentence from English things, places and counts."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from tiptap.english.meaning import Place, Term, Thing
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.details import note_details
from tiptap.english.transfer.rules import Ledger, by_rule
from tiptap.english.words.function_words import ANYONE
from tiptap.english.words.kinds import Kind
from tiptap.english.words.nouns import COINS, PARAPHRASED_NOUNS
from tiptap.english.writer import WHITHER, word_in_english
from tiptap.language.lexicon import MORPHEMES
from tiptap.language.notes import Span
from tiptap.language.numbers import say_count, say_money
from tiptap.language.sentence import Phrase, Sentence, Word

_COVERED_BY: dict[Kind, Kind] = {"waters": "beverage", **dict.fromkeys(ANYONE, "civilian")}


class Spanned(NamedTuple):
    """A sentence, and for each of its words the English that it came from."""

    sentence: Sentence
    spans: tuple[Span | None, ...]
    # The sense that was typed, by word id, where a word has several.
    senses: tuple[tuple[str, str], ...] = ()


def typed_sense(word_id: str, words: str) -> str:
    """The sense of a Tip Tap word that these words are, or "" if they are none."""
    senses = MORPHEMES[word_id].senses if word_id in MORPHEMES else ()
    return next((sense for sense in senses if sense.lower() == words), "")


def _is_coined_sum(thing: Thing) -> bool:
    """Whether it counts coins, as "500 gold" does and "no gold" or "half the gold" does not."""
    counted = isinstance(thing.count, Fraction) and thing.count > 0 and not thing.measured
    return counted and thing.lemma in COINS and not (thing.qualities or thing.place or thing.denied)


class Builder:
    """Remembers where in the English each word came from, and notes what is lost on the way."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._spans: dict[str, list[Span]] = {}
        self._senses: dict[str, str] = {}

    def spanned(self, sentence: Sentence) -> Spanned:
        found = (self._spans.get(word_id) for word_id in sentence.ids)
        spans = tuple([each.pop(0) if each else None for each in found])
        return Spanned(sentence, spans, tuple([each for each in self._senses.items() if each[1]]))

    def word(self, term: Term) -> Word:
        self._spans.setdefault(term.id, []).append(term.span)
        if term.sense:
            self._senses[term.id] = term.sense
        return Word(term.id, term.denied)

    def qualities(self, terms: Iterable[Term]) -> tuple[Word, ...]:
        words = []
        for term in terms:
            if not term.exact:
                self.ledger.tapped_as("near-adjective", term.span, self._english(term.id))
            words.append(self.word(term))
        return tuple(dict.fromkeys(words))

    def place(self, place: Place | None) -> Phrase | None:
        if place is None:
            return None
        self._note_place(place)
        if place.relation == "to":
            self._senses[WHITHER] = place.head.id
        return Phrase(self.word(place.head), self.qualities(place.qualities))

    def thing(self, thing: Thing, head: str | None = None) -> Phrase:
        denied = thing.denied or thing.kind == "nobody"
        note_details(thing.details, self.ledger)
        head = head or self._head(thing)
        if head == "civilian" and thing.count == 0:
            self.ledger.fire("no-civilians", thing.span)
            thing, denied = thing._replace(count=None), True
        word = self.word(Term(head, thing.head_span, denied))
        # Senses are stored by id, so two nouns with one id keep a sense only if they agree on it.
        sense = typed_sense(head, thing.lemma.rpartition(" of ")[2])
        if self._senses.setdefault(head, sense) != sense:
            self._senses[head] = ""
        return Phrase(word, self.qualities(thing.qualities), self._count(thing))

    def located(self, thing: Thing, place: Place | None) -> tuple[Phrase, Phrase | None]:
        """The thing, and its place unless the two make one `someone.<place>`."""
        plain = place and place.head.id in MORPHEMES and not (place.qualities or place.head.denied)
        if thing.kind in ANYONE and place and plain:
            where = place.head.span
            span = min(thing.span[0], where[0]), max(thing.span[1], where[1])
            self._note_place(place)
            self.ledger.fire("someone-somewhere", span)
            return self.thing(thing._replace(head_span=span), f"someone.{place.head.id}"), None
        return self.thing(thing), self.place(place)

    def amount(self, thing: Thing) -> tuple[str, ...]:
        """The ids if the phrase is a bare number, or money in the criminal register."""
        count = thing.count
        if self.ledger.dialect.criminal and isinstance(count, Fraction) and not thing.qualities:
            if thing.kind in ("amount", "credit") or _is_coined_sum(thing):
                return self.money(thing, count)
        if thing.kind != "amount":
            return ()
        note_details(thing.details, self.ledger)
        return (self._count(thing) or "",)

    def money(self, thing: Thing, count: Fraction) -> tuple[str, ...]:
        span = thing.count_span
        if thing.measured or (thing.kind == "amount" and thing.lemma):
            message = "in the criminal register {} would be a sum; name the things or the credits"
            raise by_rule("count-is-no-sum", Refusal("no-concept", thing.span, message))
        ids, note = say_money(count, span, rounded=self.ledger.round_amounts)
        if note and not ids:
            raise by_rule(
                "sum-unsayable",
                Refusal("amount-unsayable", span, note.message, (span, note.suggestion or "")),
            )
        note_details(thing.details, self.ledger)
        if note is None:
            self.ledger.fire("sum", thing.span)
        elif count < 0:
            self.ledger.note("vague-count", "count-lost", span, note.message)
        else:
            self.ledger.note("sum-rounded", "amount-rounded", span, note.message)
        return tuple(self.word(Term(word_id, span)).id for word_id in ids)

    def _count(self, thing: Thing) -> str | None:
        if thing.count is None:
            return None
        if isinstance(thing.count, str):
            word_id: str = thing.count
        else:
            word_id, note = say_count(thing.count, thing.count_span)
            if note:
                self.ledger.note("vague-count", "count-lost", thing.count_span, note.message)
        return self.word(Term(word_id, thing.count_span)).id

    def _head(self, thing: Thing) -> str:
        span, ledger = thing.head_span, self.ledger
        if thing.coined:
            if not thing.exact:
                self._note_narrower(span, thing.coined)
            return thing.coined
        if thing.kind == "we":
            ledger.tapped_as("we", span, '"I"')
            return "i"
        if thing.kind == "credit" or (not ledger.dialect.criminal and _is_coined_sum(thing)):
            if ledger.dialect.criminal:
                ledger.tapped_as("money-as-valuable", span, "valuable", "money-as-valuable")
            else:
                message = "{} is tapped as valuable; the criminal register can give amounts"
                ledger.note("money-as-valuable", "money-as-valuable", span, message, "criminal")
            return "valuable"
        head = _COVERED_BY.get(thing.kind, thing.kind)
        if thing.rival:
            message = f'{{}} may be a {head} or a {thing.rival}; write "{head}" or "{thing.rival}"'
            raise by_rule("two-senses", Refusal("two-readings", span, message))
        if thing.lemma in PARAPHRASED_NOUNS:
            ledger.tapped_as("folk-and-foes", span, head, "paraphrase")
        elif not (thing.exact and thing.kind == head):
            self._note_narrower(span, head)
        return head

    def _note_place(self, place: Place) -> None:
        head = place.head
        if head.exact:
            return
        if place.lemma:
            self._note_narrower(head.span, head.id)
        else:
            self.ledger.tapped_as("near-place", head.span, self._english(head.id))

    def _english(self, word_id: str) -> str:
        return word_in_english(word_id, self.ledger.dialect)

    def _note_narrower(self, span: Span, word_id: str) -> None:
        # These two keep their ids, since their first senses would read as a state and as a verb.
        name = word_id if word_id in ("safety", "beverage") else self._english(word_id)
        self.ledger.tapped_as("narrower-noun", span, name, "narrower-noun")
