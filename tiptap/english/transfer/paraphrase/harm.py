"""Judges a filled gloss: whether it would mislead, and which of its losses matter."""

from typing import NamedTuple

from tiptap.english.meaning import Clause, Detail, Role, Thing
from tiptap.english.transfer.paraphrase.cases import Case
from tiptap.english.transfer.paraphrase.slots import Filled
from tiptap.english.words.small_words import listed
from tiptap.language.lexicon import CLASS
from tiptap.language.sentence import Sentence, Word

# A translation survives the loss of these. Under a denial it survives only the first set.
_HARMLESS: frozenset[Role] = frozenset(
    {"aside", "address", "frame", "owner", "here", "degree", "further"}
)
_HARMLESS_IF_AFFIRMED: frozenset[Role] = _HARMLESS | {"manner", "modifier", "quantity"}
_SETTINGS: frozenset[Role] = frozenset({"spot", "from", "to", "with", "company"})
_WARNINGS = listed("warnings")
_NOT_TO_FEIGN = frozenset({"eat", "drink"})


class Losses(NamedTuple):
    lost: tuple[Detail, ...]
    harmless: tuple[Detail, ...]


def would_mislead(filled: Filled, clause: Clause) -> bool:
    """Whether it must not even be offered."""
    return _is_false_alarm(filled, clause) or _is_false_none(filled, clause)


def losses_of(filled: Filled, index: int, case: Case, clause: Clause) -> Losses:
    """`index` tells which of the case's glosses was filled."""
    harmless = _harmless_roles(filled, clause)
    details = clause.all_details
    lost = [*filled.lost, *(detail for detail in details if detail.role not in harmless)]
    said = clause.verb or clause.subject
    if clause.mood == "question":
        lost.append(Detail("question", clause.span))
    elif index or not case.sure:
        lost.append(Detail("guess", said.span if said else clause.span))
    if "past" not in case.flags and _is_out_of_time(filled, clause):
        lost.append(Detail("tense", clause.span))
    if any(map(_reassures, filled.sentences)):
        lost.append(Detail("guess", clause.span))
    if clause.denied and any(thing.count is not None for thing in clause.things):
        lost.append(Detail("guess", clause.span))
    if clause.denied and not clause.verb and clause.subject and _is_one_kind(clause.subject):
        lost.append(Detail("guess", clause.subject.span))
    kept = tuple(detail for detail in details if detail.role in harmless)
    return Losses(tuple(lost), kept)


def _is_false_alarm(filled: Filled, clause: Clause) -> bool:
    """Whoever is to pretend to run or to drink must not be told to do it."""
    feigned = clause.mood == "command" and any(d.role == "doubt" for d in clause.details)
    first = filled.sentences[0]
    return feigned and bool(first.signal or (first.verb and first.verb.id in _NOT_TO_FEIGN))


def _is_false_none(filled: Filled, clause: Clause) -> bool:
    """Neither "half the food is gone" nor "I can't see the guard" tells that there is none."""
    first = filled.sentences[0]
    none = not first.verb and first.subject is not None and not {"0", "not"}.isdisjoint(first.ids)
    return none and any(detail.role in ("unknown", "doubt") for detail in clause.all_details)


def _is_one_kind(thing: Thing) -> bool:
    """Whether a coined word stands for it that is wider: "no deer" does not mean no animals."""
    return thing.given is not None and thing.lemma not in thing.given.ids


def _reassures(sentence: Sentence) -> bool:
    """Whether guards at a safe place would be heard as "the guard is safe"."""
    return not sentence.verb and sentence.ids[0] == "guard" and sentence.ids[-1] == "safety"


def _harmless_roles(filled: Filled, clause: Clause) -> frozenset[Role]:
    """An alarm, a need, a ban, an order with a place and news of people need no setting."""
    first = filled.sentences[0]
    if clause.denied:
        return _HARMLESS
    if first.amount and not first.verb:
        return _HARMLESS | {"quantity"}
    if _names_only_a_thing(first) and any(d.lemma in _WARNINGS for d in clause.details):
        # The taps for oil do not warn of it.
        return frozenset()
    if clause.style == "is" and len(first.ids) == 1 and first.subject:
        # All that "the key is under the mat" tells is in what would be lost.
        person = first.dialect.classes[first.subject.head.id] == "person"
        return _HARMLESS if person else frozenset()
    if clause.style == "is" and not clause.qualities:
        # "The rock is too hard here" does not tell where the rock is.
        return _HARMLESS | _SETTINGS | {"modifier", "quantity"}
    order = first.verb and not first.subject and (first.verb.denied or first.place)
    news = first.subject and not first.verb and _is_stranger(first.subject.head.id, first)
    # Whoever waits, attacks or talks to someone knows where.
    coined_deed = first.verb and first.dialect.is_coined(first.verb.id) and first.object
    need = first.subject and first.subject.head.id == "i" and first.verb == Word("take")
    if first.gloss == "not go" and clause.verb and clause.verb.part == "verbs":
        # Whoever is to wait outside must go there first.
        return _HARMLESS_IF_AFFIRMED
    if order and first.verb == Word("go"):
        return _HARMLESS_IF_AFFIRMED | {"from", "to"}
    if first.signal or order or news:
        return _HARMLESS_IF_AFFIRMED | _SETTINGS
    if need or coined_deed:
        return _HARMLESS_IF_AFFIRMED | {"spot"}
    return _HARMLESS_IF_AFFIRMED


def _names_only_a_thing(sentence: Sentence) -> bool:
    return not sentence.verb and CLASS.get(sentence.ids[0]) == "item"


def _is_stranger(word_id: str, sentence: Sentence) -> bool:
    coined = sentence.dialect.is_coined(word_id) and sentence.dialect.classes[word_id] == "person"
    return coined or word_id in ("guard", "civilian")


def _is_out_of_time(filled: Filled, clause: Clause) -> bool:
    """Whether what was or will be so would be taken for an order or a report of now."""
    # What is about to fall or blow up is a reason to flee now.
    if clause.tense == "present" or (clause.tense == "future" and _is_flight(filled, clause)):
        return False
    return not all((s.subject and s.verb) or s.amount for s in filled.sentences)


def _is_flight(filled: Filled, clause: Clause) -> bool:
    return filled.sentences[0].signal == "flee" and clause.subject is not None
