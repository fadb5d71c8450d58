"""Tells which details a gloss can leave out and still be a translation.

An alarm, a need, a ban, an order with a place and news of people are all clear without some of
their setting, such as "on the bridge". One bare word for a thing is not.
"""

from tiptap.english.meaning import Clause, Detail, Role
from tiptap.english.transfer.places import keeps_in_place
from tiptap.english.words.senses import tags_of
from tiptap.english.words.small_words import listed
from tiptap.language.lexicon import CLASS
from tiptap.language.sentence import Sentence, Word

Roles = frozenset[Role]

_SLIGHT: Roles = frozenset(
    {"aside", "address", "frame", "owner", "here", "degree", "further", "request"}
)
# A denied clause may not lose these, since "don't eat quickly" is not "don't eat".
_USUAL: Roles = _SLIGHT | {"manner", "modifier", "quantity"}
_BESIDE_A_THING: Roles = _SLIGHT - {"owner"} | {"modifier", "quantity"}
_SETTINGS: Roles = frozenset({"spot", "hidden spot", "from", "to", "with", "company"})
_FAULTS = frozenset({"locked", "broken"})
# Water is not among these, since "water in the boat" is no find.
_FINDS = frozenset({"valuable", "consumable", "food"})
_WARNINGS, _LASTING = listed("warnings"), listed("lasting")


def harmless_roles(said: Sentence, clause: Clause) -> Roles:
    if clause.denied:
        return _SLIGHT
    # "A guard ten feet ahead" is news without the ten feet, but an order to go so far is not.
    sighted = clause.mood == "statement" and clause.place and clause.subject
    return _undenied_roles(said, clause) | ({"distance"} if sighted else set())


def _undenied_roles(said: Sentence, clause: Clause) -> Roles:
    if said.amount and not said.verb:
        # "Ten more" is no price of ten.
        return _SLIGHT - {"further"} | {"quantity"}
    if clause.verb and clause.verb.part == "states" and not _FAULTS.isdisjoint(clause.verb.senses):
        # "Barred from the inside" and "cracked down the middle" are clear without their place.
        return _USUAL | {"spot"}
    if names_only_a_thing(said) and (roles := _beside_a_thing(said, clause)) is not None:
        return roles
    if clause.style == "is" and (roles := _after_is(said, clause)) is not None:
        return roles
    if said.signal:
        return _USUAL | _SETTINGS
    return _in_news(said, clause) if said.subject or not said.verb else _in_order(said, clause)


def order_stands_without(detail: Detail, said: Sentence, clause: Clause) -> bool:
    """Whether it only urges an order or tells for how long: "before they come", "for a week"."""
    ordered = clause.mood == "command" and not clause.denied and not said.subject
    how_long = detail.role == "duration" and detail.lemma in _LASTING
    return ordered and (detail.timing == "urgent" or how_long)


def only_names_the_goods(detail: Detail, said: Sentence, clause: Clause) -> bool:
    """Whether this tells what a price is for, as in "ten gold for the knife"."""
    bid = said.dialect.criminal and bool(said.amount and not said.verb) and clause.tense != "past"
    return bid and detail.role == "goods"


def names_only_a_thing(sentence: Sentence) -> bool:
    return not sentence.verb and CLASS.get(sentence.ids[0]) == "item"


def _beside_a_thing(said: Sentence, clause: Clause) -> Roles | None:
    # "Beware of the oil" would be tapped as just the oil, so the warning must count as lost.
    if any(detail.lemma in _WARNINGS for detail in clause.details):
        return frozenset()
    if _is_find(said, clause):
        return _BESIDE_A_THING | {"spot"}
    # One word for a thing says little, so whose it is or how it is used may be the point.
    if len(said.ids) == 1 and said.ids[0] != "valuable":
        return frozenset() if clause.style == "is" else _BESIDE_A_THING
    return None


def _is_find(said: Sentence, clause: Clause) -> bool:
    """Whether the news is that the thing exists, as in "gems in the wall" or "food is here"."""
    thing = clause.subject
    if clause.verb or not thing or said.ids[0] not in _FINDS:
        return False
    if clause.style == "is":
        return all(detail.role == "here" for detail in clause.details)
    spots = (detail for detail in clause.details if detail.role == "spot" and detail.senses)
    return thing.determiner in ("", "indefinite") and all(map(_names_a_spot, spots))


def _after_is(said: Sentence, clause: Clause) -> Roles | None:
    # "The gold is under the mat" would be tapped as just `valuable`, which loses its whole point.
    if len(said.ids) == 1 and said.subject:
        if said.dialect.classes[said.ids[0]] != "person":
            return frozenset()
        # In "a guard is on the stairs", the news is that there is one at all.
        who = clause.subject
        new = who is not None and (who.determiner == "indefinite" or who.kind == "someone")
        return _SLIGHT | {"spot"} if new else _SLIGHT
    # "The rock is too hard here" does not tell where the rock is.
    return None if clause.qualities else _SLIGHT | _SETTINGS | {"modifier", "quantity"}


def _in_order(said: Sentence, clause: Clause) -> Roles:
    # "Wait outside" is more than `not go`, since the listener must first go outside.
    if said.gloss == "not go" and clause.verb and clause.verb.part == "verbs":
        return _USUAL
    # "Keep the elves among the trees" is about where they stay.
    if any(keeps_in_place(clause, detail.role) for detail in clause.details):
        return _USUAL
    if said.verb == Word("go"):
        return _USUAL | {"from", "to"} if said.place else _USUAL
    if said.place or (said.verb and said.verb.denied):
        return _USUAL | _SETTINGS
    # "Clear the rubble from the door" is clear without the door, but "bring the cart down" and
    # "get a plank across the pit" ask for more than to take a thing.
    settings = (detail for detail in clause.details if detail.role in ("spot", "from"))
    if said.object and clause.mood == "command" and all(map(_names_a_spot, settings)):
        return _USUAL | ({"from"} if said.verb == Word("take") else {"spot", "from"})
    return _USUAL | {"spot"} if _is_coined_deed(said) else _USUAL


def _names_a_spot(detail: Detail) -> bool:
    return "spot" in tags_of(detail.senses or ())


def _in_news(said: Sentence, clause: Clause) -> Roles:
    who = said.subject.head.id if said.subject else ""
    if (who == "i" and said.verb == Word("take")) or _is_coined_deed(said):
        return _USUAL | {"spot"}
    coined = said.dialect.is_coined(who) and said.dialect.classes[who] == "person"
    if said.verb or not (coined or who in ("guard", "civilian")):
        return _USUAL
    # "Archers to the wall" is an order, and whoever has "gone into the moat" is not gone.
    if not clause.verb or "0" in said.ids:
        return _USUAL | _SETTINGS - {"to"}
    # "Covered with snow" is no news of guards, as "covered" alone would be.
    return _USUAL | _SETTINGS - ({"with"} if clause.verb.part == "states" else set())


def _is_coined_deed(said: Sentence) -> bool:
    """A coined action with an object, as in "attack the guard", is clear without saying where."""
    return bool(said.verb and said.dialect.is_coined(said.verb.id) and said.object)
