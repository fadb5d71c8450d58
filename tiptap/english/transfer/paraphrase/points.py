"""Finds the renderings of one clause, and decides whether the best is a translation."""

from collections.abc import Mapping
from typing import NamedTuple

from tiptap.english.meaning import Clause, Detail, Role, Thing
from tiptap.english.transfer.paraphrase.cases import Case, Features, Flag, cases_of
from tiptap.english.transfer.paraphrase.coined import coinage_of, with_coined_words
from tiptap.english.transfer.paraphrase.fillers import features_of
from tiptap.english.transfer.paraphrase.slots import Filled, fill
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.small_words import listed
from tiptap.language.dialect import Dialect
from tiptap.language.fields import sentence_of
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
_NEWSWORTHY = frozenset({"guard", "hazard", "peril", "threat", "trail", "noise", "search"})


class Rendering(NamedTuple):
    """Sentences for a clause. With nothing `lost`, they are its translation."""

    sentences: tuple[Sentence, ...]
    rank: float
    lost: tuple[Detail, ...]
    # What is left out without harm.
    harmless: tuple[Detail, ...] = ()
    case: Case | None = None


def renderings_of(clause: Clause, dialect: Dialect) -> list[Rendering]:
    """The renderings by the first case that fits and gives any, best first."""
    if not dialect.coined:
        return _renderings(clause, dialect, {})
    coinage = coinage_of(dialect)
    worded, following = with_coined_words(clause, coinage)
    after = tuple(filter(None, (sentence_of(tuple(each.split()), dialect) for each in following)))
    found = [
        rendering._replace(sentences=rendering.sentences + after)
        for rendering in _renderings(worded, dialect, coinage.cases)
        # A stomp is acted on at once, whatever follows it.
        if not (after and any(s.signal in ("flee", "help") for s in rendering.sentences))
    ]
    if found and not found[0].lost:
        return found
    # Coined words never turn what canon can say into a mere offer.
    canon = _renderings(clause, dialect, {})
    return canon if not found or (canon and not canon[0].lost) else found


def _renderings(
    clause: Clause, dialect: Dialect, coined_cases: Mapping[str, tuple[Case, ...]]
) -> list[Rendering]:
    plain = _with_one_denial(clause)
    if plain is None:
        return []
    clause = _with_site(plain)
    features = _features(clause, dialect.criminal)
    for sense in _senses(clause):
        for case in coined_cases.get(sense, ()) + cases_of(sense):
            if case.fits(features):
                found = [
                    _rendering(filled, index, case, clause)
                    for index, gloss in enumerate(case.glosses)
                    for filled in fill(gloss, case, clause, dialect)
                    if not (_is_false_alarm(filled, clause) or _is_false_none(filled, clause))
                ]
                if found:
                    return sorted(found, key=lambda rendering: rendering.rank)
                if not case.glosses:
                    return []
    return _as_mere_news(clause, dialect)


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


def _as_mere_news(clause: Clause, dialect: Dialect) -> list[Rendering]:
    """Whatever guards or a hazard may be doing, it is news that they are there."""
    subject, verb = clause.subject, clause.verb
    if not (subject and verb) or clause.denied or clause.mood != "statement":
        return []
    # A state may be the end of the danger: "the cave-in is over".
    if verb.part == "states":
        return []
    if _NEWSWORTHY.isdisjoint(features_of(subject, criminal=dialect.criminal)):
        return []
    unsaid = Detail("unknown", (verb.span[0], (clause.object or verb).span[1]))
    news = clause._replace(verb=None, object=None, place=None, details=(*clause.details, unsaid))
    return [] if clause.place else _renderings(news, dialect, {})[:1]


def _with_one_denial(clause: Clause) -> Clause | None:
    """The clause with "no guards" or "nobody" as its denial, or None if it has two."""
    absent = [thing for thing in clause.things if thing.absent]
    if not absent:
        return clause
    if len(absent) + clause.denied > 1 or clause.qualities:
        return None

    def present(thing: Thing | None) -> Thing | None:
        return thing._replace(count=None) if thing and thing.absent else thing

    return clause._replace(
        denied=True, subject=present(clause.subject), object=present(clause.object)
    )


def _with_site(clause: Clause) -> Clause:
    """A subject or object that names a place is the clause's place too. Its lemma marks that."""
    for thing in clause.things if not clause.place else ():
        if site := thing.site:
            return clause._replace(place=site._replace(lemma=thing.lemma))
    return clause


def _features(clause: Clause, criminal: bool) -> Features:
    who = features_of(clause.subject, criminal=criminal)
    if clause.mood == "command":
        called = clause.verb and clause.verb.part == "calls"
        who = frozenset({"you", "any", "none"} if called else {"you", "any"})
    where = {"none"}
    if place := clause.place:
        kind = "direction" if place.head.id in DIRECTION_IDS else "place"
        where = {"any", place.head.id, "from" if place.relation == "from" else kind}
        where |= {"none"} if place.lemma else set()
    flags: dict[Flag, bool] = {
        "not": clause.denied,
        "question": clause.mood == "question",
        "past": clause.verb is not None and clause.verb.form == "past",
        "ongoing": clause.verb is not None and clause.verb.form == "ing",
        "more": any(detail.role == "further" for detail in clause.all_details),
        "call": clause.verb is not None and clause.verb.part == "calls",
        "alone": all(detail.role in ("aside", "address") for detail in clause.details),
        "state": clause.verb is not None and clause.verb.part == "states",
        "verb": clause.verb is not None,
        "criminal": criminal,
    }
    return Features(
        who,
        features_of(clause.object, criminal=criminal),
        frozenset(where),
        frozenset([flag for flag, holds in flags.items() if holds]),
    )


def _senses(clause: Clause) -> list[str]:
    """The senses to try, in order. A noun that is only reported speaks for itself."""
    verb, subject = clause.verb, clause.subject
    if verb is None:
        reported = [*subject.senses, "present"] if subject else ["present"]
        return ["identity"] if clause.object else reported
    if not verb.senses:
        return ["any-verb"]
    own = subject.senses if subject and "present" in verb.senses and not clause.object else ()
    return [*own, *verb.senses]


def _rendering(filled: Filled, index: int, case: Case, clause: Clause) -> Rendering:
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
    return Rendering(filled.sentences, index + filled.rank, tuple(lost), kept, case)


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
