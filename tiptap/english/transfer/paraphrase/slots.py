"""Fills the slots of a case's gloss from a clause, unless that would lose a denial or direction."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from tiptap.english.meaning import Clause, Detail, Term, Thing
from tiptap.english.transfer.paraphrase.cases import Case
from tiptap.english.transfer.paraphrase.fillers import (
    SOMEONE,
    Filler,
    Ids,
    counts_of,
    fillers_of,
    ids_of,
)
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.senses import HAZARD, tags_of
from tiptap.english.words.small_words import departs, listed
from tiptap.language.dialect import Dialect
from tiptap.language.fields import sentence_of
from tiptap.language.lexicon import CLASS
from tiptap.language.sentence import Sentence, Word

_BACKWARDS = listed("backwards")
_ELSEWHERE = _BACKWARDS | listed("not-ahead")
_COLOURS = listed("colours")
_SOMEONE_AHEAD = "someone.front"
# What a second choice of word costs a rendering, where a second choice of gloss costs 1.
_NEXT_FILLER = 0.9


class Filled(NamedTuple):
    sentences: tuple[Sentence, ...]
    rank: float
    # What was only guessed at, or had no slot.
    lost: tuple[Detail, ...]


def fill(gloss: Ids, case: Case, clause: Clause, dialect: Dialect) -> Iterator[Filled]:
    slots = _slots_of(gloss)
    lost = _unplaced(slots, case, clause)
    if lost is None or _invents(gloss, clause):
        return
    choices = [_choices(word, clause, slots, dialect.criminal) for word in gloss]
    for picks in product(*map(enumerate, choices)):
        ids = [word_id for _, (filler, _) in picks for word_id in filler.ids]
        sentences = _sentences(" ".join(ids), clause.wish.id if clause.wish else None, dialect)
        if sentences and not _reverses_place(sentences, case, clause):
            guessed = [
                Detail("sum" if thing.kind == "amount" or word == "COUNT" else "guess", thing.span)
                for word, (_, (filler, thing)) in zip(gloss, picks, strict=True)
                if thing and not filler.sure
            ]
            rank = _NEXT_FILLER * sum(index for index, _ in picks)
            yield Filled(sentences, rank, (*lost, *guessed))


def _invents(gloss: Ids, clause: Clause) -> bool:
    """Whether the gloss says "front" for another place, or that none are there for a count."""
    state = clause.verb.lemma if clause.verb and clause.verb.part == "states" else ""
    elsewhere = not clause.place and (
        state.rpartition(" ")[2] in _BACKWARDS
        or any(
            detail.role in ("other's side", "hidden spot") or detail.lemma in _ELSEWHERE
            for detail in clause.details
        )
    )
    counted = any(thing.count is not None for thing in clause.things)
    none = "0" in gloss or gloss == ("safety",)
    return (elsewhere and any(word.endswith("front") for word in gloss)) or (counted and none)


@cache
def _slots_of(gloss: Ids) -> frozenset[str]:
    return frozenset(w.partition("=")[0] for w in gloss if w[0] == "!" or w[0].isupper())


def _unplaced(slots: frozenset[str], case: Case, clause: Clause) -> list[Detail] | None:
    """The details that the gloss has no slot for, or None if losing them would mislead."""
    if clause.denied and "not" not in case.flags and not slots & {"NOT", "!NOT"}:
        return None
    if clause.qualities and "HOW" not in slots:
        return None
    lost = []
    if clause.place and "WHERE" not in slots and not clause.place.lemma:
        if clause.place.head.id in DIRECTION_IDS:
            return None
        lost.append(Detail("spot", clause.place.head.span))
    for thing, slot in ((clause.subject, "WHO"), (clause.object, "WHAT")):
        if thing and thing.count is not None and not slots & {slot, "COUNT"}:
            lost.append(Detail("count", thing.count_span))
        # "Don't step on the green tiles" forbids less than `not go front`, so "green" is a loss.
        unsaid = thing and not (slot in slots or thing.site)
        if thing and unsaid and _loses_adjectives(thing, clause, slots, case):
            if clause.denied and clause.style == "next object":
                return None
            lost.append(Detail("unknown", thing.qualities[0].span))
    return lost


def _loses_adjectives(thing: Thing, clause: Clause, slots: frozenset[str], case: Case) -> bool:
    """Whether one that narrows a denial, or tells which is meant as in "the red chest", is lost."""
    if not thing.qualities:
        return False
    if "WHICH" in slots:
        return clause.denied and _colours_of(thing) != thing.qualities
    if clause.denied:
        return True
    # An alarm needs no colour, and "the green gas" is a danger whatever its colour.
    if CLASS.get(case.glosses[0][0]) == "quick" or HAZARD in tags_of(thing.senses):
        return False
    return thing.determiner == "definite" and bool(_colours_of(thing))


def _colours_of(thing: Thing) -> tuple[Term, ...]:
    return tuple(term for term in thing.qualities if term.sense in _COLOURS)


def _choices(
    word: str, clause: Clause, slots: frozenset[str], criminal: bool
) -> list[tuple[Filler, Thing | None]]:
    """What may stand for one word of a gloss, each with the thing that it comes from."""
    slot, _, default = word.partition("=")
    if slot in ("WHO", "WHAT"):
        thing = clause.subject if slot == "WHO" else clause.object
        if default and (thing is None or thing.kind == "it"):
            return [(Filler((default,), False), thing)]
        if thing is None:
            return [(Filler(()), None)] if slot == "WHAT" or clause.mood == "command" else []
        # An object that is a coined place is tapped as the clause's place.
        if slot == "WHAT" and thing.site and thing.site.head.id not in CLASS and "WHERE" in slots:
            return [(Filler(()), None)]
        found = fillers_of(thing, criminal=criminal, as_subject=slot == "WHO")
        return [(filler, thing) for filler in found]
    if slot == "COUNT":
        thing = next((t for t in (clause.object, clause.subject) if t and t.count), None)
        return [(filler, thing) for filler in counts_of(thing, criminal=criminal)] if thing else []
    if slot == "HOW" and not clause.qualities and "WHO" not in slots:
        return []
    return [(Filler(_plain_slot(slot, default, clause)), None)]


def _plain_slot(slot: str, default: str, clause: Clause) -> Ids:
    if slot == "WHERE":
        place = clause.place
        # In "fall back to the bridge", going back matters more than the coined place.
        if place and place.lemma and place.head.id not in CLASS and default == "behind":
            place = None
        return ids_of((place.head, *place.qualities)) if place else tuple(default.split())
    if slot == "HOW":
        return ids_of(clause.qualities)
    if slot == "WHICH":
        thing = clause.object or clause.subject
        # If "the red door" is tapped as the coined place `door red`, its colour is said already.
        colours = ids_of(_colours_of(thing)) if thing and not thing.site else ()
        return (*default.split(), *colours) if colours else ()
    if slot in ("NOT", "!NOT"):
        return ("not",) if clause.denied == (slot == "NOT") else ()
    return (slot,)


@lru_cache(maxsize=512)
def _sentences(gloss: str, wish: str | None, dialect: Dialect) -> tuple[Sentence, ...]:
    sentences = []
    for part in gloss.split("/"):
        sentence = sentence_of(_tidied(part.split()), dialect)
        if sentence is None:
            return ()
        sentences.append(_adjectives_first(sentence))
    if wish:
        first = sentences[0]
        if first.wish or not (first.verb and first.subject):
            return ()
        sentences[0] = replace(first, wish=Word(wish))
    return tuple(sentences)


def _tidied(ids: list[str]) -> Ids:
    """Joins "someone" to its place, and writes `not civilian` for `civilian 0`."""
    for at, word_id in enumerate(ids):
        if word_id in (SOMEONE, _SOMEONE_AHEAD):
            places = [n for n, each in enumerate(ids) if n > at and CLASS.get(each) == "place"]
            acts = any(CLASS.get(each) == "action" for each in ids[at:])
            if len(places) == 1 and not acts and ids[places[0] - 1] != "not":
                ids[at] = f"someone.{ids.pop(places[0])}"
            elif word_id == SOMEONE or DIRECTION_IDS.intersection(ids):
                ids[at] = "civilian"
    if ids[1:2] == ["0"] and (ids[0] == "civilian" or ids[0].startswith(SOMEONE)):
        ids[:2] = ["not", ids[0]]
    return tuple(ids)


def _adjectives_first(sentence: Sentence) -> Sentence:
    subject = sentence.subject
    if not (subject and subject.late_qualities):
        return sentence
    qualities = subject.qualities + subject.late_qualities
    return replace(sentence, subject=replace(subject, qualities=qualities, late_qualities=()))


def _reverses_place(sentences: tuple[Sentence, ...], case: Case, clause: Clause) -> bool:
    """Whether "from the left" has become the opposite, `go left`."""
    if not clause.place or clause.place.relation != "from" or "from" in case.where:
        return False
    return any(s.place and _tells_whither(s, clause) for s in sentences)


def _tells_whither(sentence: Sentence, clause: Clause) -> bool:
    """Whether the place would be heard as a destination or a person's position, not an origin."""
    verb, thing = sentence.verb, sentence.object
    # "The guard is out of the back room" must not become `guard behind`.
    if verb is None:
        someone = clause.subject and clause.subject.word_class == "person" and not clause.negative
        return bool(someone) and clause.style == "is" and "0" not in sentence.ids
    # "Don't leave the house" must not become `not go home`, though "don't come in from the left"
    # may be `not go left`.
    if verb.denied:
        leaves = clause.verb is not None and departs(clause.verb.lemma)
        return verb.id == "go" and (leaves or DIRECTION_IDS.isdisjoint(sentence.ids))
    person = thing is not None and sentence.dialect.classes[thing.head.id] == "person"
    # "Come from the left" is no call to come to the left.
    called = verb.id in cues.COMING and not sentence.subject
    return verb.id in ("go", "store") or verb.id in cues.HOSTILE or person or called
