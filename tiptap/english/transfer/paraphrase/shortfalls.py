"""Lists what a filled gloss loses, and tells which of those losses make it only an offer."""

from typing import NamedTuple

from tiptap.english.meaning import Clause, Detail, Place, Thing
from tiptap.english.pitfalls import limit_of, summons_of
from tiptap.english.transfer.bare_nouns import point_beside_noun
from tiptap.english.transfer.paraphrase.cases import Case
from tiptap.english.transfer.paraphrase.fillers import landmark_features
from tiptap.english.transfer.paraphrase.harm import repeats_subject
from tiptap.english.transfer.paraphrase.harmless import (
    harmless_roles,
    names_only_a_thing,
    only_names_the_goods,
    order_stands_without,
)
from tiptap.english.transfer.paraphrase.slots import Filled
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.senses import tags_of
from tiptap.english.words.small_words import LIMITS, listed
from tiptap.english.words.wordbook import is_pronoun
from tiptap.language.lexicon import CLASS
from tiptap.language.sentence import Sentence, Word

_NOT_TO_WORK = Word("work", denied=True)
_RELIED_ON = (["guard", "0"], ["guard", "relax"], ["safety"], ["drink", "beverage"], ["eat"])
_HEARSAY = listed("hearsay")
_SUPPLIES = frozenset({"tool", "consumable", "food", "beverage", "valuable"})


class Losses(NamedTuple):
    lost: tuple[Detail, ...]
    harmless: tuple[Detail, ...]


def losses_of(filled: Filled, index: int, case: Case, clause: Clause) -> Losses:
    """`index` tells which of the case's glosses was filled."""
    first, details = filled.sentences[0], clause.all_details
    roles = harmless_roles(first, clause)
    harmless = [
        each
        for each in details
        if each.role in roles
        or order_stands_without(each, first, clause)
        or only_names_the_goods(each, first, clause)
        or (case.at and not case.at.isdisjoint(landmark_features(each)))
    ]
    lost = [*filled.lost, *(each for each in details if each not in harmless)]
    said = clause.verb or clause.subject
    if clause.mood == "question":
        lost.append(Detail("question", clause.span))
    elif index or not case.sure:
        lost.append(Detail("guess", said.span if said else clause.span))
    if "past" not in case.flags and _is_out_of_time(filled, clause):
        lost.append(Detail("tense", clause.span))
    if names_only_a_thing(filled.sentences[0]) and (warning := point_beside_noun(clause)):
        lost.append(warning)
    lost += _foes_own(first, clause) + _maker_of_tracks(first, clause)
    lost += _source_of_good_news(first, clause)
    lost += _lost_ceilings(first, clause) + _lost_origin(first, clause)
    needed = (limit_of(clause), summons_of(clause) if first.gloss == "go" else None)
    lost += [each for each in needed if each and each not in lost]
    # "The big orc is gone" and "another guard is gone" do not tell that none is left.
    if first.ids[:2] == ["guard", "0"] and clause.verb and clause.subject:
        picking = ("further",) if clause.subject.plural else ("modifier", "further")
        lost += [each for each in clause.subject.details if each.role in picking]
    doubts = (
        _reassures,
        _names_nobody,
        _sends_to_own_side,
        _attacks_a_caster,
        _loses_the_find,
        _may_be_a_blow,
    )
    if any(doubt(each, clause) for each in filled.sentences for doubt in doubts):
        lost.append(Detail("guess", clause.span))
    if clause.place and _may_be_idiom(filled.sentences[0], clause, clause.place):
        lost.append(Detail("guess", clause.place.head.span))
    if clause.denied and any(thing.count is not None for thing in clause.things):
        lost.append(Detail("guess", clause.span))
    if clause.denied and not clause.verb and clause.subject and _is_one_kind(clause.subject):
        lost.append(Detail("guess", clause.subject.span))
    # In "that's the one", "one" is no number, so tapping it as a count is only a guess.
    if any(each.kind == "amount" and each.determiner == "definite" for each in clause.things):
        lost.append(Detail("guess", clause.span))
    return Losses(tuple(lost), tuple(harmless))


def _source_of_good_news(said: Sentence, clause: Clause) -> list[Detail]:
    """The "I heard" of "I heard it's all clear", without which a rumour would be relied on."""
    if said.ids[:2] not in _RELIED_ON or clause.mood != "statement":
        return []
    verb = clause.verb
    # "I heard no guards" and "I heard the guard snoring" tell what the speaker's own ears found.
    told = verb and verb.part == "states" and not verb.lemma.endswith("ing")
    sources = (each for each in clause.details if each.lemma in _HEARSAY)
    return [each for each in sources if told or each.role == "aside"]


def _lost_origin(said: Sentence, clause: Clause) -> list[Detail]:
    """The "from" of "the guard came from home", which the taps would put him at."""
    place = clause.place
    if not (place and place.relation == "from" and said.subject and said.place) or said.verb:
        return []
    fixed = place.head.id in CLASS and place.head.id not in DIRECTION_IDS
    return [Detail("guess", place.head.span)] if fixed and "0" not in said.ids else []


def _foes_own(said: Sentence, clause: Clause) -> list[Detail]:
    """The "their" of "their food is low" and "stop their pump", which would be heard as ours."""
    thing = clause.subject if said.ids[0] in _SUPPLIES else None
    if clause.mood == "command" and not clause.denied and said.verb == _NOT_TO_WORK:
        thing = clause.object
    if not (thing and clause.verb):
        return []
    return [each for each in thing.details if each.lemma in cues.FOES_OWNER]


def _maker_of_tracks(said: Sentence, clause: Clause) -> list[Detail]:
    """The "wagon" of "wagon tracks" and the "our" of "our tracks", which no animal has left."""
    thing = clause.subject
    if not (thing and "trail" in thing.senses and said.dialect.is_coined(said.ids[0])):
        return []
    if thing.determiner == "ours":
        return [Detail("guess", thing.span)]
    makers = (each for each in thing.details if each.role == "owner" or each.senses is not None)
    return [each for each in makers if "beast" not in tags_of(each.senses or ())]


def _lost_ceilings(said: Sentence, clause: Clause) -> list[Detail]:
    """The "tops" of "eighty tops", without which a bare `many` tells that there is a lot."""
    if said.gloss != "many":
        return []
    limits = ((each, LIMITS.match([*each.lemma.split(), ""], 0)) for each in clause.details)
    return [each for each, limit in limits if limit and limit[0] == "ceiling"]


def _is_one_kind(thing: Thing) -> bool:
    """Whether the noun is tapped as a wider coined word: "no deer" does not mean no animals."""
    return thing.given is not None and thing.lemma not in thing.given.ids


def _may_be_idiom(said: Sentence, clause: Clause, place: Place) -> bool:
    """Whether a bare "up" or "out" may be no coined place, as in "gone up" and "punch it out"."""
    if place.relation != "bare" or not said.dialect.is_coined(place.head.id):
        return False
    # "Archers up" tells where they are, but "we're out" and "he's in" are unclear.
    if clause.verb is None:
        return not place.head.exact
    vague = clause.verb.part != "verbs" or (clause.object and clause.object.kind in ("it", "him"))
    return bool(vague or not (said.verb and said.verb.id in cues.HEADED))


def _sends_to_own_side(said: Sentence, clause: Clause) -> bool:
    """Whether "the left guard is leaving" has become a guard who goes to the left."""
    sided = clause.subject and clause.subject.place
    return bool(sided and said.subject and said.place and said.verb and said.verb.id == "go")


def _attacks_a_caster(said: Sentence, clause: Clause) -> bool:
    """Whether "kill the mage" has become an order to attack a civilian."""
    caster = clause.object and clause.object.lemma in cues.CASTERS
    return bool(caster and said.verb and said.verb.id in cues.HOSTILE and not said.verb.denied)


def _may_be_a_blow(said: Sentence, clause: Clause) -> bool:
    """Whether "take the guard on the left out" has become an order to seize him."""
    seizes = said.verb == Word("take") and clause.object is not None and clause.object.is_foe
    return seizes and any(detail.lemma in cues.PARTICLES for detail in clause.details)


def _loses_the_find(said: Sentence, clause: Clause) -> bool:
    """Whether "a hidden door here" has become just `here`, with no word for the door."""
    site = clause.subject.site if clause.subject and not clause.verb else None
    return bool(site and len(said.ids) == 1 and said.place and site.head.id not in said.ids)


def _names_nobody(sentence: Sentence, _clause: Clause) -> bool:
    """Whether a coined pronoun leaves the receiver guessing, alone or as in `them attack them`."""
    vague = len(sentence.ids) == 1 or repeats_subject(sentence)
    return vague and is_pronoun(sentence.ids[0], sentence.dialect)


def _reassures(sentence: Sentence, clause: Clause) -> bool:
    """Whether guards at a safe place, or men who watch it, would be heard as "they are safe"."""
    watching = clause.object is not None and clause.object.site is not None
    if sentence.verb or sentence.ids[-1] != "safety":
        return False
    who, place = sentence.ids[0], clause.place
    # Unlike "they are safe", "they are in the camp" names a place, which may be bad news.
    placed = place is not None and not place.head.exact
    if not sentence.subject:
        return placed and clause.subject is not None and clause.subject.kind == "it"
    return watching or who == "guard" or (placed and sentence.dialect.is_coined(who))


def _is_out_of_time(filled: Filled, clause: Clause) -> bool:
    """Whether news of the past or future would be mistaken for an order or for news of now."""
    # Something that is about to fall or blow up is a reason to flee now, so no time is lost.
    if clause.tense == "present" or (clause.tense == "future" and _is_flight(filled, clause)):
        return False
    # A guard who "will be asleep" cannot be passed yet.
    if clause.tense == "future" and filled.sentences[0].ids[:2] == ["guard", "relax"]:
        return True
    return not all((s.subject and s.verb) or s.amount for s in filled.sentences)


def _is_flight(filled: Filled, clause: Clause) -> bool:
    return filled.sentences[0].signal == "flee" and clause.subject is not None
