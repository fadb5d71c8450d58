"""Puts a campaign's coined words into a clause, by `paraphrase/coined.toml` and their senses."""

from functools import cache
from typing import Any, NamedTuple

from tiptap.english.meaning import Clause, Detail, Place, Relation, Term, Thing
from tiptap.english.transfer.paraphrase.cases import Case, parse_cases
from tiptap.english.transfer.paraphrase.fillers import features_of
from tiptap.english.transfer.signals import bans_from_now
from tiptap.english.words import cues
from tiptap.english.words.kinds import Kind
from tiptap.english.words.phrases import by_item
from tiptap.english.words.small_words import departs
from tiptap.english.words.vocabulary import singulars
from tiptap.english.words.wordbook import LATER, QUESTION, has_signal
from tiptap.language.data import read_toml
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.fields import sentence_of
from tiptap.language.sentence import Phrase, Sentence, Word

# The sense of "he" and "they".
_THIRD_PERSON = "unnamed-person"
# The sense of "see", "hear" and "find".
_SEEING = "seen"
# The kind that a coined noun is treated as when no sense lists it.
_STAND_INS: dict[str, Kind] = {"person": "civilian", "item": "tool", "place": "spot"}


class Coinage(NamedTuple):
    """The entries of `coined.toml` that one dialect has the coined words for."""

    dialect: Dialect
    # Each of these gives a coined word's id, or for a manner its gloss.
    by_noun: dict[str, str]
    by_sense: dict[str, str]
    by_detail: dict[str, str]
    cases: dict[str, tuple[Case, ...]]


@cache
def _file() -> dict[str, Any]:
    return read_toml("lexicon/english/paraphrase/coined.toml")


@per_dialect
def coinage_of(dialect: Dialect) -> Coinage:
    def known(gloss: str) -> bool:
        words = (word.rpartition("=")[2] for word in gloss.split())
        return all(word in dialect.classes or not word.islower() for word in words)

    nouns = [word for word in dialect.coined if word.word_class in _STAND_INS]
    return Coinage(
        dialect,
        {sense: word.id for word in nouns for sense in word.senses},
        {sense: word for sense, word in by_item(_file()["nouns"]).items() if known(word)},
        {words: gloss for words, gloss in by_item(_file()["details"]).items() if known(gloss)},
        {
            sense: tuple(
                _with_listener(case) if known("you") else case
                for case in parse_cases(sense, text)
                if all(known(" ".join(gloss)) for gloss in case.glosses[:1])
            )
            for sense, text in _file()["cases"].items()
        },
    )


def _with_listener(case: Case) -> Case:
    """If "you" is coined, let a case that fits "he" or "they" as its subject fit "you" too."""
    return case._replace(who=case.who | {"listener"}) if "third" in case.who else case


def manner_of(adverb: str, dialect: Dialect) -> Sentence | None:
    """The coined adjective that says this adverb, as a sentence of its own."""
    gloss = coinage_of(dialect).by_detail.get(adverb)
    sentence = sentence_of(tuple(gloss.split()), dialect) if gloss else None
    return sentence if sentence and sentence.qualities else None


def place_of(detail: Detail, dialect: Dialect) -> Place | None:
    """The coined place that says this detail's words, as `up` says "above us"."""
    word_id = coinage_of(dialect).by_detail.get(detail.lemma, "")
    return _place(word_id, detail) if dialect.classes.get(word_id) == "place" else None


def with_coined_words(clause: Clause, coinage: Coinage) -> tuple[Clause, list[str]]:
    """The clause, and the glosses of sentences to follow it: its manner, `later`, `question`."""
    asks = clause.mood == "question" and has_signal(coinage.dialect, QUESTION)
    if asks:
        clause = _as_statement(clause)
    clause = clause._replace(
        subject=_named(clause.subject, coinage, third=("him", "it")),
        object=_named(clause.object, coinage, third=("him",)),
    )
    if clause.object and clause.object.site and clause.verb and departs(clause.verb.lemma):
        left = clause.object._replace(site=clause.object.site._replace(relation="from"))
        clause = clause._replace(object=left)
    details, following = [], []
    for detail in clause.details:
        gloss = _gloss_of(detail, coinage)
        word_class = coinage.dialect.classes.get(gloss.removeprefix("not "))
        # In "bolted to the floor" and "she is about to cave", "to" names no destination.
        moves = clause.verb.part != "states" if clause.verb else clause.style != "is"
        fixed = detail.role == "to" and not moves
        if word_class == "place" and not clause.place and not fixed:
            clause = clause._replace(place=_place(gloss, detail))
        elif word_class == "adjective" and clause.mood == "command" and not clause.denied:
            following.append(gloss)
        elif (
            detail.role == "later"
            and detail.timing != "deadline"
            and _may_be_put_off(clause)
            and has_signal(coinage.dialect, LATER)
        ):
            following.append(LATER)
            details.append(Detail("aside", detail.span))
        else:
            details.append(detail)
    following = list(dict.fromkeys(following)) + [QUESTION] * asks
    return clause._replace(details=tuple(details)), following


def _may_be_put_off(clause: Clause) -> bool:
    """Whether `later` may follow. In "a spy is after the queen" and "lift on three" it may not."""
    if clause.tense == "past" or bans_from_now(clause):
        return False
    if clause.verb is not None or clause.subject is None:
        return True
    features = features_of(clause.subject, criminal=False)
    return clause.style != "is" and features.isdisjoint({"item", "person"})


def _as_statement(clause: Clause) -> Clause:
    """Restate a question. One with no subject, such as "ready?", is about the listener."""
    unsaid = clause.subject is None or clause.subject.implied
    if unsaid and clause.verb and clause.verb.part != "calls":
        clause = clause._replace(subject=Thing("you", clause.span, lemma="you"))
    # "Is anyone hurt?" asks whether someone is, but "did anyone see it?" asks the listener.
    if clause.subject and clause.subject.kind == "anyone":
        kind: Kind = "you" if _asks_what_was_seen(clause) else "someone"
        clause = clause._replace(subject=clause.subject._replace(kind=kind))
    return clause._replace(mood="statement")


def _asks_what_was_seen(clause: Clause) -> bool:
    """Whether it asks the party what they saw, and not whether strangers saw the party."""
    thing = clause.object
    ours = thing and (thing.kind in ("i", "we", "you") or thing.determiner == "yours")
    return clause.verb is not None and _SEEING in clause.verb.senses and not ours


def _word_for(lemma: str, senses: tuple[str, ...], coinage: Coinage) -> str:
    found = [coinage.by_noun.get(each) for each in (lemma, *singulars(lemma))]
    return next(filter(None, [*found, *map(coinage.by_sense.get, senses)]), "")


def _named(thing: Thing | None, coinage: Coinage, third: tuple[Kind, ...]) -> Thing | None:
    """The thing as a coined word. `third` holds the pronouns that a third person may stand for."""
    if thing is None or thing.given or thing.site:
        return thing
    # "A plank" and "planks" are timber to fetch, though "the plank" may be a way to cross.
    unspecific = thing.determiner == "indefinite" or (thing.plural and not thing.determiner)
    if unspecific and "material" in features_of(thing, criminal=False):
        return thing
    senses = (_THIRD_PERSON,) if thing.kind in third and not thing.implied else thing.senses
    word_id = _word_for("you" if thing.kind == "you" else thing.lemma, senses, coinage)
    # "Our agent" is on the tapper's side, so it must not be tapped as the coined word `them`.
    if not word_id or (
        thing.determiner == "ours" and word_id == coinage.by_sense.get(_THIRD_PERSON)
    ):
        return thing
    word_class = coinage.dialect.classes[word_id]
    if thing.kind in ("unknown", "creature") and not thing.senses:
        thing = thing._replace(kind=_STAND_INS[word_class])
    if word_class == "place":
        return thing._replace(site=Place(Term(word_id, thing.head_span), "at", thing.qualities))
    return thing._replace(given=Sentence(subject=Phrase(Word(word_id))))


def _gloss_of(detail: Detail, coinage: Coinage) -> str:
    if detail.role not in ("here", "spot", "to", "manner", "aside", "company", "unknown"):
        return ""
    if detail.senses is None:
        return coinage.by_detail.get(detail.lemma, "")
    return "" if detail.role == "unknown" else _word_for(detail.lemma, detail.senses, coinage)


def _place(word_id: str, detail: Detail) -> Place:
    """The coined place. It gets a lemma if a gloss may leave it out, which "up" never does."""
    optional = detail.senses is not None or detail.role in ("here", "company")
    head = Term(word_id, detail.span, exact=word_id == detail.lemma)
    relation: Relation = "bare" if detail.lemma in cues.PARTICLES else "at"
    return Place(head, relation, lemma=detail.lemma if optional else "")
