"""Judges a filled gloss: whether it would mislead, and which of its losses matter."""

from typing import NamedTuple

from tiptap.english.meaning import Clause, Detail, Role, Thing
from tiptap.english.transfer.bare_nouns import point_beside_noun
from tiptap.english.transfer.paraphrase.cases import Case
from tiptap.english.transfer.paraphrase.slots import Filled
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.small_words import listed
from tiptap.language.lexicon import CLASS
from tiptap.language.sentence import Sentence, Word

# A translation may leave out details with these roles. A denied clause may lose only the first set.
_HARMLESS: frozenset[Role] = frozenset(
    {"aside", "address", "frame", "owner", "here", "degree", "further"}
)
_HARMLESS_IF_AFFIRMED: frozenset[Role] = _HARMLESS | {"manner", "modifier", "quantity"}
_BESIDE_A_THING: frozenset[Role] = _HARMLESS - {"owner"} | {"modifier", "quantity"}
_SETTINGS: frozenset[Role] = frozenset({"spot", "hidden spot", "from", "to", "with", "company"})
_FAULTS = frozenset({"locked", "broken"})
# Water is not among these, since "water in the boat" is no find.
_FINDS = frozenset({"valuable", "consumable", "food"})
_WARNINGS = listed("warnings")
_NOT_TO_FEIGN = frozenset({"eat", "drink"})


class Losses(NamedTuple):
    lost: tuple[Detail, ...]
    harmless: tuple[Detail, ...]


def would_mislead(filled: Filled, clause: Clause) -> bool:
    """Whether the filled gloss is so misleading that it must not even be offered."""
    # Each of these comes of a detail that was left out.
    checks = (
        _is_false_alarm, _is_false_none, _is_false_side, _is_false_news, _urges_excess,
        _is_empty_order, _is_false_wish,
    )  # fmt: skip
    return bool(clause.all_details) and any(check(filled, clause) for check in checks)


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
    if _names_only_a_thing(filled.sentences[0]) and (warning := point_beside_noun(clause)):
        lost.append(warning)
    if any(_reassures(sentence, clause) for sentence in filled.sentences):
        lost.append(Detail("guess", clause.span))
    if clause.denied and any(thing.count is not None for thing in clause.things):
        lost.append(Detail("guess", clause.span))
    if clause.denied and not clause.verb and clause.subject and _is_one_kind(clause.subject):
        lost.append(Detail("guess", clause.subject.span))
    # In "that's the one", "one" is no number, so tapping it as a count is only a guess.
    if any(each.kind == "amount" and each.determiner == "definite" for each in clause.things):
        lost.append(Detail("guess", clause.span))
    kept = tuple(detail for detail in details if detail.role in harmless)
    return Losses(tuple(lost), kept)


def _is_false_alarm(filled: Filled, clause: Clause) -> bool:
    """Whether "pretend to run" or "pretend to drink" has become an order to really do it."""
    feigned = clause.mood == "command" and any(d.role == "doubt" for d in clause.details)
    first = filled.sentences[0]
    return feigned and bool(first.signal or (first.verb and first.verb.id in _NOT_TO_FEIGN))


def _is_false_none(filled: Filled, clause: Clause) -> bool:
    """Whether the taps say "none" for "half the food is gone" or "I can't see the guard"."""
    first = filled.sentences[0]
    none = not first.verb and first.subject is not None and not {"0", "not"}.isdisjoint(first.ids)
    return none and clause.has("unknown", "doubt", "tail")


def _is_false_side(filled: Filled, clause: Clause) -> bool:
    """Whether "behind the rocks" has become the tapper's own `behind`."""
    sides = (d for d in clause.details if d.role in ("other's side", "hidden spot"))
    landmarks = (detail for detail in sides if detail.senses is not None)
    return any(landmarks) and any(not DIRECTION_IDS.isdisjoint(s.ids) for s in filled.sentences)


def _is_false_news(filled: Filled, clause: Clause) -> bool:
    """Whether "thanks boss" has become a report that the boss is here."""
    first = filled.sentences[0]
    return not first.verb and not _names_only_a_thing(first) and bool(point_beside_noun(clause))


def _urges_excess(filled: Filled, clause: Clause) -> bool:
    """Whether "you work too much" has become an order to work."""
    first = filled.sentences[0]
    return clause.has("excess") and bool(first.verb and not first.verb.denied and not first.subject)


def _is_empty_order(filled: Filled, clause: Clause) -> bool:
    """Whether "wind just changed" has become `work`, with its first word taken for a verb."""
    unread = any(detail.role == "unknown" and detail.senses is None for detail in clause.details)
    vague = filled.sentences[0].gloss in ("work", "work tool")
    return vague and unread and not clause.object


def _is_false_wish(filled: Filled, clause: Clause) -> bool:
    """Whether "is this safe to eat?" has become a wish for a safe."""
    return clause.mood == "question" and not clause.verb and clause.has("tail")


def _is_one_kind(thing: Thing) -> bool:
    """Whether the noun is tapped as a wider coined word: "no deer" does not mean no animals."""
    return thing.given is not None and thing.lemma not in thing.given.ids


def _reassures(sentence: Sentence, clause: Clause) -> bool:
    """Whether guards at a safe place, or men who watch it, would be heard as "they are safe"."""
    watching = clause.object is not None and clause.object.site is not None
    ends_safe = not sentence.verb and sentence.subject and sentence.ids[-1] == "safety"
    return bool(ends_safe) and (watching or sentence.ids[0] == "guard")


def _harmless_roles(filled: Filled, clause: Clause) -> frozenset[Role]:
    """The roles of the details that this gloss can leave out and still be a translation.

    An alarm, a need, a ban, an order with a place and news of people are all clear without some of
    their setting, such as "on the bridge".
    """
    first = filled.sentences[0]
    if clause.denied:
        return _HARMLESS
    if _names_only_a_thing(first) and any(d.lemma in _WARNINGS for d in clause.details):
        # "Beware of the oil" would be tapped as just the oil, so the warning must count as lost.
        return frozenset()
    if first.amount and not first.verb:
        # "Ten more" is no price of ten.
        return _HARMLESS - {"further"} | {"quantity"}
    if clause.verb and not _FAULTS.isdisjoint(clause.verb.senses) and clause.verb.part == "states":
        # "Barred from the inside" and "cracked down the middle" are clear without their place.
        return _HARMLESS_IF_AFFIRMED | {"spot"}
    if _names_only_a_thing(first) and _is_find(first, clause):
        return _BESIDE_A_THING | {"spot"}
    if _names_only_a_thing(first) and len(first.ids) == 1 and first.ids[0] != "valuable":
        # One word for a thing says little, so whose it is or how it is used may be the point.
        return frozenset() if clause.style == "is" else _BESIDE_A_THING
    if clause.style == "is" and len(first.ids) == 1 and first.subject:
        # "The key is under the mat" would be tapped as just `tool`, which loses its whole point.
        person = first.dialect.classes[first.subject.head.id] == "person"
        return _HARMLESS if person else frozenset()
    if clause.style == "is" and not clause.qualities:
        # "The rock is too hard here" does not tell where the rock is.
        return _HARMLESS | _SETTINGS | {"modifier", "quantity"}
    order = first.verb and not first.subject and (first.verb.denied or first.place)
    news = first.subject and not first.verb and _is_stranger(first.subject.head.id, first)
    # A coined action with an object, as in "attack the guard", is clear without saying where.
    coined_deed = first.verb and first.dialect.is_coined(first.verb.id) and first.object
    need = first.subject and first.subject.head.id == "i" and first.verb == Word("take")
    if order and first.gloss == "not go" and clause.verb and clause.verb.part == "verbs":
        # "Wait outside" is more than `not go`, since the listener must first go outside.
        return _HARMLESS_IF_AFFIRMED
    if order and first.verb == Word("go"):
        return _HARMLESS_IF_AFFIRMED | {"from", "to"}
    if news and not clause.verb:
        # "Archers to the wall" is an order, which `guard` would turn into news.
        return _HARMLESS_IF_AFFIRMED | _SETTINGS - {"to"}
    if news and clause.verb and clause.verb.part == "states":
        # "Covered with snow" is no news of guards, as "covered" alone would be.
        return _HARMLESS_IF_AFFIRMED | _SETTINGS - {"with"}
    if first.signal or order or news:
        return _HARMLESS_IF_AFFIRMED | _SETTINGS
    if need or coined_deed:
        return _HARMLESS_IF_AFFIRMED | {"spot"}
    return _HARMLESS_IF_AFFIRMED


def _is_find(sentence: Sentence, clause: Clause) -> bool:
    """Whether the news is that the thing exists, as in "gems in the wall" or "food is here"."""
    thing = clause.subject
    if clause.verb or not thing or sentence.ids[0] not in _FINDS:
        return False
    if clause.style == "is":
        return all(detail.role == "here" for detail in clause.details)
    return thing.determiner in ("", "indefinite")


def _names_only_a_thing(sentence: Sentence) -> bool:
    return not sentence.verb and CLASS.get(sentence.ids[0]) == "item"


def _is_stranger(word_id: str, sentence: Sentence) -> bool:
    coined = sentence.dialect.is_coined(word_id) and sentence.dialect.classes[word_id] == "person"
    return coined or word_id in ("guard", "civilian")


def _is_out_of_time(filled: Filled, clause: Clause) -> bool:
    """Whether news of the past or future would be mistaken for an order or for news of now."""
    # Something that is about to fall or blow up is a reason to flee now, so no time is lost.
    if clause.tense == "present" or (clause.tense == "future" and _is_flight(filled, clause)):
        return False
    return not all((s.subject and s.verb) or s.amount for s in filled.sentences)


def _is_flight(filled: Filled, clause: Clause) -> bool:
    return filled.sentences[0].signal == "flee" and clause.subject is not None
