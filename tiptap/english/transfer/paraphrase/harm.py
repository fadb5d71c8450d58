"""Tells whether a filled gloss would mislead so badly that it must not even be offered."""

from tiptap.english.meaning import Clause
from tiptap.english.pitfalls import acts_on_speaker, declines, summons_of
from tiptap.english.transfer.bare_nouns import point_beside_noun
from tiptap.english.transfer.checks import false_plenty
from tiptap.english.transfer.paraphrase.fillers import is_money
from tiptap.english.transfer.paraphrase.harmless import (
    names_only_a_thing,
)
from tiptap.english.transfer.paraphrase.slots import Filled
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.small_words import departs, listed
from tiptap.language.sentence import Sentence, Word

_NOT_TO_FEIGN = frozenset({"eat", "drink"})
_RELATIVE, _SCARCELY = listed("relative"), listed("scarcely")


def would_mislead(filled: Filled, clause: Clause) -> bool:
    """Whether the filled gloss is so misleading that it must not even be offered."""
    first = filled.sentences[0]
    # "Pass me another" must not become `i take i`.
    if repeats_subject(first) and first.ids[0] == "i":
        return True
    if acts_on_speaker(clause) or declines(clause):
        return True
    # "Tell the boss to wait" must not become news that the boss is there.
    if clause.style == "delegated" and not (first.verb and first.subject):
        return True
    if _is_one_of_several(first, clause):
        return True
    # "Not the lift" rules one out, and does not tell that there is none.
    if _rules_one_out(clause) and "0" in first.ids:
        return True
    # Each of these comes of a detail that was left out.
    checks = (
        _is_false_alarm, _is_false_none, _is_false_side, _is_false_news, _urges_excess,
        _is_empty_order, _is_false_wish, _is_false_plenty, _is_farewell, _sends_away,
        _alarms_the_calm, _is_false_price, _is_false_way, _only_seems, _was_overlooked,
        _is_false_find, _is_scarcely_done,
    )  # fmt: skip
    return bool(clause.all_details) and any(check(filled, clause) for check in checks)


def _is_one_of_several(said: Sentence, clause: Clause) -> bool:
    """Whether "a gem is missing" or "some guards are gone" has become news that none is left."""
    thing, verb = clause.subject, clause.verb
    if not (thing and verb and thing.determiner == "indefinite") or clause.denied:
        return False
    # In "a door is open", `lock 0` tells how that one door is, and not that there is none.
    counts_it = thing.kind in said.ids[:2] and thing.kind != "lock"
    return counts_it and _tells_of_none(said) and "safety" not in said.ids


def _rules_one_out(clause: Clause) -> bool:
    thing = clause.subject
    bare = clause.denied and clause.style == "plain" and not (clause.verb or clause.details)
    return bool(bare and thing and thing.determiner == "definite")


def _is_false_alarm(filled: Filled, clause: Clause) -> bool:
    """Whether "pretend to run" or "pretend to drink" has become an order to really do it."""
    feigned = clause.mood == "command" and any(d.role == "doubt" for d in clause.details)
    first = filled.sentences[0]
    return feigned and bool(first.signal or (first.verb and first.verb.id in _NOT_TO_FEIGN))


def _is_false_none(filled: Filled, clause: Clause) -> bool:
    """Whether the taps say "none" for "half the food is gone" or "I can't see the guard"."""
    partial = clause.has("unknown", "doubt", "tail", "inner clause", "compass")
    # "The guard left the forge" does not tell that there is none anywhere.
    placeless = clause.place and clause.place.relation == "from" and not filled.sentences[0].place
    return bool(partial or placeless) and _tells_of_none(filled.sentences[0])


def _was_overlooked(_filled: Filled, clause: Clause) -> bool:
    """Whether it is like "I never saw the trap", which does not tell that the way is safe."""
    known = clause.subject and clause.subject.determiner == "definite"
    return bool(known) and clause.denied and clause.has("doubt") and not clause.verb


def _tells_of_none(said: Sentence) -> bool:
    return not said.verb and said.subject is not None and not {"0", "not"}.isdisjoint(said.ids)


def _is_false_side(filled: Filled, clause: Clause) -> bool:
    """Whether "behind the rocks" has become the tapper's own `behind`."""
    sides = [d for d in clause.details if d.role in ("other's side", "hidden spot")]
    # A bare "on your left" tells where something is, and sends nobody there.
    if sides and not (clause.verb or clause.subject) and filled.sentences[0].verb:
        return True
    landmarks = (detail for detail in sides if detail.senses is not None)
    return any(landmarks) and any(not DIRECTION_IDS.isdisjoint(s.ids) for s in filled.sentences)


def _is_false_news(filled: Filled, clause: Clause) -> bool:
    """Whether "thanks boss" has become a report that the boss is here."""
    first = filled.sentences[0]
    return not first.verb and not names_only_a_thing(first) and bool(point_beside_noun(clause))


def _urges_excess(filled: Filled, clause: Clause) -> bool:
    """Whether "you work too much" has become an order to work, or "300 is too much" a bid."""
    first = filled.sentences[0]
    priced = not clause.verb and clause.subject and clause.subject.kind == "amount"
    urged = first.signal == "flee" or (first.verb and not first.verb.denied and not first.subject)
    return clause.has("excess") and bool(priced or urged)


def _is_empty_order(filled: Filled, clause: Clause) -> bool:
    """Whether "wind just changed" has become `work`, with its first word taken for a verb."""
    unread = any(detail.role == "unknown" and detail.senses is None for detail in clause.details)
    vague = filled.sentences[0].gloss in ("work", "work tool")
    return vague and unread and not clause.object


def _is_false_plenty(filled: Filled, clause: Clause) -> bool:
    """Whether "only thirty coins" has become many."""
    return bool(false_plenty(filled.sentences[0], clause))


def _is_false_price(filled: Filled, clause: Clause) -> bool:
    """Whether "offer 100 less" has become a price of 100."""
    first = filled.sentences[0]
    counted = any(each.kind == "amount" or is_money(each) for each in clause.things)
    priced = first.dialect.criminal and counted and any(word[-1].isdigit() for word in first.ids)
    changes = (each.role == "further" or each.lemma in _RELATIVE for each in clause.all_details)
    return priced and any(changes)


def _is_false_way(filled: Filled, clause: Clause) -> bool:
    """Whether "the left tunnel is less safe" has become an order to take it."""
    first = filled.sentences[0]
    sends = first.verb == Word("go") and not first.subject
    compared = any(detail.lemma in _RELATIVE for detail in clause.details)
    described = clause.style == "is" and clause.has("unknown", "manner")
    return bool(sends and clause.subject and (compared or described))


def _only_seems(filled: Filled, clause: Clause) -> bool:
    """Whether "it only looks cold" has become news that it is."""
    return clause.style == "is" and bool(clause.qualities and clause.belittled)


def _is_false_find(filled: Filled, clause: Clause) -> bool:
    """Whether "that's only quartz" has become news of something worth having."""
    frames = (each.lemma.rpartition(" ")[2] for each in clause.details if each.role == "frame")
    bare = clause.subject and clause.subject.count is None and not clause.verb
    return (
        bool(bare)
        and filled.sentences[0].ids[0] == "valuable"
        and not cues.BELITTLING.isdisjoint(frames)
    )


def _is_scarcely_done(filled: Filled, clause: Clause) -> bool:
    """Whether "I can barely walk" or "I nearly dropped it" has become news of doing so."""
    said = filled.sentences[0]
    does = (
        said.subject and said.verb and not said.verb.denied and said.verb.id not in ("work", "take")
    )
    return bool(does) and any(each.lemma in _SCARCELY for each in clause.details)


def _alarms_the_calm(filled: Filled, clause: Clause) -> bool:
    """Whether "leave casually" or "feel free to help" has become an alarm."""
    if clause.has("request") and filled.sentences[0].signal in ("flee", "help"):
        return True
    calm = any(detail.lemma in cues.STEALTHY for detail in clause.details)
    return calm and clause.is_order and filled.sentences[0].signal == "flee"


def _is_false_wish(filled: Filled, clause: Clause) -> bool:
    """Whether "is this safe to eat?" has become a wish for a safe."""
    return clause.mood == "question" and not clause.verb and clause.has("tail")


def _is_farewell(filled: Filled, clause: Clause) -> bool:
    """Whether "see you on the other side" has become an order to look."""
    first = filled.sentences[0]
    looks = first.verb and first.verb.id in cues.SENSING and not first.subject
    return bool(looks and clause.object and clause.object.kind == "you")


def _sends_away(filled: Filled, clause: Clause) -> bool:
    """Whether "run over here" has become an order to flee."""
    verb = clause.verb
    moves = verb and verb.part == "verbs" and not departs(verb.lemma)
    return bool(moves and summons_of(clause)) and filled.sentences[0].signal == "flee"


def repeats_subject(sentence: Sentence) -> bool:
    return bool(sentence.subject and sentence.subject == sentence.object)
