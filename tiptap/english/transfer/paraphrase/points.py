"""Finds the renderings of one clause, by the cases of its senses."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import compress, groupby
from typing import NamedTuple

from tiptap.english.meaning import Clause, Detail, Thing
from tiptap.english.pitfalls import avoided
from tiptap.english.transfer.paraphrase.cases import Case, Features, Flag, cases_of, fitting
from tiptap.english.transfer.paraphrase.coined import coinage_of, with_coined_words
from tiptap.english.transfer.paraphrase.fillers import features_of, landmark_features
from tiptap.english.transfer.paraphrase.gist import as_anyones_deed, gist_of
from tiptap.english.transfer.paraphrase.harm import would_mislead
from tiptap.english.transfer.paraphrase.shortfalls import losses_of
from tiptap.english.transfer.paraphrase.slots import Filled, fill
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.small_words import listed
from tiptap.language.dialect import Dialect
from tiptap.language.fields import sentence_of
from tiptap.language.sentence import Phrase, Sentence, Word

_A_LITTLE_MORE = listed("a-little-more")
# A gloss that opens with one of these slots tells of a deed or a bid.
_DOINGS = ("WHO", "COUNT")
_AVOIDING = "avoiding"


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
        # `flee` and `help` are acted on at once, so no `later` or manner may follow them.
        if not (after and any(s.signal in ("flee", "help") for s in rendering.sentences))
    ]
    if found and not found[0].lost:
        return found
    # Coined words must not turn a line that translates without them into a mere offer.
    canon = _renderings(clause, dialect, {})
    return canon if not found or (canon and not canon[0].lost) else found


def _renderings(
    clause: Clause, dialect: Dialect, coined_cases: Mapping[str, tuple[Case, ...]]
) -> list[Rendering]:
    plain = _with_one_denial(clause)
    if plain is None:
        return []
    if plain.style == "next object" and _is_speakers_call(plain):
        ordered = plain._replace(subject=None, mood="command", tense="present")
        return _done_by_speaker(_renderings(ordered, dialect, coined_cases))
    clause = _with_site(plain)
    features = _features(clause, dialect.criminal)
    choose = _as_proposal if _proposes(clause, features) else fitting
    cases = choose(_cases(clause, coined_cases), features)
    if (found := _by_first_case(cases, clause, dialect)) is not None:
        return found
    if deed := as_anyones_deed(clause, features.who):
        ours = fitting(_cases(clause, coined_cases), features._replace(who=frozenset({"me"})))
        shared = (case for case in ours if case.glosses and {"WHO", "WHAT"} <= {*case.glosses[0]})
        found = _by_first_case(shared, deed, dialect) or []
        # Without its object, "she changed the subject" would be news that someone works.
        if found := [each for each in found if each.sentences[0].object]:
            return found
    gist = gist_of(clause, criminal=dialect.criminal)
    if gist is None:
        return []
    found = _renderings(gist, dialect, {})
    return found if gist.verb else found[:1]


def _proposes(clause: Clause, features: Features) -> bool:
    """Whether it asks like "can we pick the lock", and so tells what the speaker would do."""
    plain = clause.verb and clause.verb.form == "base" and clause.tense == "present"
    asks = {"question", "alone"} <= features.flags and not clause.denied
    return bool(plain and asks and clause.object) and "me" in features.who


def _as_proposal(cases: Iterable[Case], asked: Features) -> Iterator[Case]:
    """Each sense's cases for a question, and then those that tell what the speaker does."""
    stated = asked._replace(flags=asked.flags - {"question"})
    for _, group in groupby(cases, key=lambda case: case.sense):
        own = list(group)
        yield from fitting(own, asked)
        # Other cases would answer the question, as `colleague` does "can we trust him".
        yield from (c for c in fitting(own, stated) if c.glosses and c.glosses[0][0] in _DOINGS)


def _is_speakers_call(clause: Clause) -> bool:
    """Whether the speaker is to obey this call, as in "I'll go left and hold position"."""
    called = clause.verb and clause.verb.part == "calls" and clause.tense == "future"
    return bool(called and clause.subject and clause.subject.implied)


def _done_by_speaker(orders: Iterable[Rendering]) -> list[Rendering]:
    """Give each order the tapper as its subject. An alarm has no subject, so it is left out."""
    speaker, found = Phrase(Word("i")), []
    for order in orders:
        if all(sentence.verb for sentence in order.sentences):
            own = (replace(each, subject=each.subject or speaker) for each in order.sentences)
            found.append(order._replace(sentences=tuple(own)))
    return found


def _cases(clause: Clause, coined_cases: Mapping[str, tuple[Case, ...]]) -> Iterator[Case]:
    """The cases to try, in order. A sense's are parsed only if no earlier case has served."""
    for sense in _senses(clause):
        yield from coined_cases.get(sense, ())
        yield from cases_of(sense)


def _by_first_case(
    cases: Iterable[Case], clause: Clause, dialect: Dialect
) -> list[Rendering] | None:
    """None if no case gives a rendering, and an empty list if one forbids any."""
    for case in cases:
        found = [
            _rendering(filled, index, case, clause)
            for index, gloss in enumerate(case.glosses)
            for filled in fill(gloss, case, clause, dialect)
            if not would_mislead(filled, clause)
        ]
        if found or not case.glosses:
            return _keeping_count(sorted(found, key=lambda rendering: rendering.rank))
    return None


def _keeping_count(found: list[Rendering]) -> list[Rendering]:
    """Only the renderings that keep the count, if the best one does."""
    keeping = [each for each in found if all(detail.role != "count" for detail in each.lost)]
    return keeping if keeping[:1] == found[:1] else found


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
    """Make a subject or object that names a place the clause's place, marked by its lemma."""
    for thing in clause.things if not clause.place else ():
        if site := thing.site:
            return clause._replace(place=site._replace(lemma=thing.lemma))
    return clause


def _features(clause: Clause, criminal: bool) -> Features:
    who = features_of(clause.subject, criminal=criminal)
    if clause.mood == "command":
        called = clause.verb and clause.verb.part == "calls"
        who = frozenset({"you", "any", "none"} if called else {"you", "any"})
    where = {"none", "nowhere"}
    if place := clause.place:
        kind = "direction" if place.head.id in DIRECTION_IDS else "place"
        where = {"any", place.head.id, "from" if place.relation == "from" else kind}
        where |= {"none"} if place.lemma else set()
    form, part = (clause.verb.form, clause.verb.part) if clause.verb else (None, None)
    flags: dict[Flag, bool] = {
        "not": clause.denied,
        "question": clause.mood == "question",
        "past": form == "past",
        "done": form in ("past", "participle"),
        "ongoing": form == "ing",
        "more": clause.has("further") or _asks_for_a_little_more(clause),
        "call": part == "calls",
        "alone": {detail.role for detail in clause.details} <= {"aside", "address"},
        "placed": clause.has("spot", "hidden spot"),
        "inner": clause.has("inner clause"),
        "tail": clause.has("tail"),
        "delegated": clause.style == "delegated",
        "state": part == "states",
        "verb": part is not None,
        "criminal": criminal,
    }
    return Features(
        who,
        features_of(clause.object, criminal=criminal),
        frozenset(where),
        frozenset().union(*map(landmark_features, clause.details)),
        frozenset(compress(flags, flags.values())),
    )


def _asks_for_a_little_more(clause: Clause) -> bool:
    """Whether it is like "a bit more tin". Nobody asks for "a bit more rubble"."""
    if clause.verb or clause.place or not clause.subject or clause.subject.kind == "junk":
        return False
    reports = clause.style != "plain" or clause.has("frame", "here")
    return not reports and any(each.lemma in _A_LITTLE_MORE for each in clause.details)


def _senses(clause: Clause) -> list[str]:
    """The senses to try, in order. With no verb, the senses of the subject's noun come first."""
    verb, subject = clause.verb, clause.subject
    if verb is None:
        reported = [*subject.senses, "present"] if subject else ["present"]
        return ["identity"] if clause.object else reported
    if not verb.senses:
        return ["any-verb"]
    if avoided(clause):
        return [_AVOIDING]
    own = subject.senses if subject and "present" in verb.senses and not clause.object else ()
    return [*own, *verb.senses]


def _rendering(filled: Filled, index: int, case: Case, clause: Clause) -> Rendering:
    lost, harmless = losses_of(filled, index, case, clause)
    return Rendering(filled.sentences, index + filled.rank, lost, harmless, case)
