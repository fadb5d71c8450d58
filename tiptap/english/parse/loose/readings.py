"""Finds the likely readings of a stretch, each of one clause or of several that run on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from tiptap.english.meaning import Clause, Detail, Thing
from tiptap.english.parse.denials import is_fresh_order
from tiptap.english.parse.loose.bearings import sighted_at_bearing
from tiptap.english.parse.loose.clause_parts import Unfit
from tiptap.english.parse.loose.clauses import clause_of
from tiptap.english.parse.loose.delegating import delegated
from tiptap.english.parse.loose.leaning import leaning_on
from tiptap.english.parse.loose.moods import ASKING
from tiptap.english.parse.loose.paths import cheapest_paths
from tiptap.english.parse.loose.piece import Piece
from tiptap.english.parse.loose.pieces import Pieces
from tiptap.english.parse.loose.pronouns import with_pronoun_filled
from tiptap.english.parse.loose.receiving import receiving
from tiptap.english.parse.loose.results import ordered_by_result
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.senses import SENSES, is_ongoing
from tiptap.english.words.small_words import (
    HELPERS,
    PREPOSITIONS,
    PRONOUNS,
    SEEKING,
    SUBORDINATORS,
    listed,
)

_DENIALS, _REPORTING = listed("denials"), listed("reporting")
_TAKE_A_STATE, _RELATIVE = listed("take-a-state"), listed("relative")
_LETTING, _FINISHING = listed("letting"), listed("finishing")
_UNASSERTING = listed("unasserting")
_MULTIPLES = (100, 1000)


def loose_readings(stretch: Stretch, previous: Clause | None) -> Iterator[list[Clause]]:
    """Each likely reading, best first. One has several clauses where a comma was left out."""
    # "Worst case" sets a condition on the rest of the line, and reports no case.
    if stretch.conditional or SUBORDINATORS.match(stretch.words, 0) == ("condition", stretch.size):
        return
    if sought := _sought(stretch):
        yield [sought]
    pieces = Pieces(stretch)
    if received := receiving(pieces):
        yield [received]
    yield from ([order] for order in ordered_by_result(pieces))
    # With no object or place, a listed wording such as "let him go" is tried before the deed.
    deeds = list(delegated(pieces))
    yield from ([deed] for deed in deeds if deed.object or deed.place)
    yield from _repeated_call(pieces)
    if sighted := sighted_at_bearing(pieces):
        yield [sighted]
    for path in cheapest_paths(pieces):
        runs = _between_breaks(path)
        try:
            clauses = [clause_of(stretch, run) for run in runs]
        except Unfit:
            continue
        if previous and not _may_follow(previous, clauses[0]):
            continue
        if len(clauses) == 1:
            leans = previous and not _escapes_ban(stretch, previous)
            clause = leaning_on(previous, clauses[0]) if previous and leans else clauses[0]
            if previous and (filled := with_pronoun_filled(previous, clause)):
                yield [filled]
            yield [clause]
        elif any(_are_one_message(stretch, *pair) for pair in pairwise(clauses)):
            continue
        elif _may_run_on(clauses) or _plainly_runs_on(stretch, runs, clauses):
            yield _run_on(clauses)
    yield from ([deed] for deed in deeds if not (deed.object or deed.place))


def unread_clause(stretch: Stretch) -> Clause:
    """Words that were not understood. They may yet set a condition, or deny the rest."""
    words = stretch.words
    dependent = [SUBORDINATORS.match(words, at) for at in range(stretch.size)]
    conditional = stretch.conditional or any(each and each[0] == "condition" for each in dependent)
    detail = Detail("condition" if conditional else "unknown", stretch.whole)
    denied = not _DENIALS.isdisjoint(words)
    pronoun = PRONOUNS.match(words, 0)
    subject = Thing("you", stretch.whole) if pronoun and pronoun[0] == "you" else None
    return Clause(
        stretch.whole, denied=denied, subject=subject, details=(detail,), link=stretch.link
    )


def _may_follow(previous: Clause, clause: Clause) -> bool:
    """Whether this reading may follow the clause before.

    After words that were not understood, a verb with no subject may continue them and be no order.
    """
    # In "two guards, heading back" it is the guards who move, though the call is the tapper's.
    foes = previous.subject and previous.subject.kind in ("guard", "him") and clause.link != "."
    if foes and is_ongoing(clause.call):
        return False
    # In "turn left then right", "right" is a second side, and does not mean "OK".
    # Nor does it in "left blocked, right too".
    if clause.verb and clause.verb.lemma in cues.SIDE_OR_FILLER:
        return clause.link in (".", ",") and not (previous.place and clause.details)
    # In "took the gold and left", "left" is a verb.
    told = previous.tense == "past" or (previous.subject and not previous.place)
    if told and previous.object and clause.link == "and" and not clause.verb:
        if clause.place and clause.place.relation == "bare" and not clause.subject:
            return clause.place.head.id not in cues.SIDE_OR_VERB
    # In "the key, under the bed", the place is the key's, and no order to go there.
    found = previous.subject and not previous.verb and clause.link == ","
    if found and clause.verb and clause.object and clause.verb.lemma in PREPOSITIONS.by_first:
        return False
    # In "bring bread and beer down", "down" belongs to the verb, and is no state of the beer.
    listing = previous.mood == "command" and previous.object and clause.link == "and"
    if listing and clause.verb and clause.verb.lemma in cues.PARTICLES:
        return False
    unread = previous.mood != "command" and not (previous.verb and previous.verb.senses)
    own_subject = clause.subject and not clause.subject.implied
    if not unread or own_subject or not clause.verb or previous.subject:
        return True
    return clause.link != "and" and clause.mood == "command"


def _escapes_ban(stretch: Stretch, previous: Clause) -> bool:
    """Whether the ban before "and" does not cover it, as in "don't stop and keep digging"."""
    # A call such as "don't make a sound" has a denial of its own, which a second would undo.
    if previous.negative and stretch.link == "and" and not _DENIALS.isdisjoint(stretch.words[:2]):
        return stretch.words[0] in cues.EMPTY_HELPERS and previous.mood == "command"
    banned = previous.verb if previous.mood == "command" and previous.denied else None
    if not banned or stretch.link != "and":
        return False
    return is_fresh_order(banned.lemma, stretch.words, bare=not previous.object)


def _repeated_call(pieces: Pieces) -> Iterator[list[Clause]]:
    """Read "duck duck duck" as the call "duck", and not as a kind of duck."""
    stretch = pieces.stretch
    if stretch.size < 2 or len(set(stretch.words[: stretch.size])) > 1:
        return
    for piece in pieces.at(0):
        if piece.verb and piece.verb.part == "calls" and piece.end == 1:
            with suppress(Unfit):
                yield [clause_of(stretch, [piece])._replace(span=stretch.whole)]


def _between_breaks(path: Sequence[Piece]) -> list[list[Piece]]:
    runs: list[list[Piece]] = [[]]
    for piece in path:
        if piece.kind == "break":
            runs.append([])
        else:
            runs[-1].append(piece)
    return runs


def _sought(stretch: Stretch) -> Clause | None:
    """Read a question that asks where a thing is, or who has it."""
    match = SEEKING.match(stretch.words, 0)
    # In "how much does he want", a helping verb follows, and so no thing is named.
    if not match or HELPERS.match(stretch.words, match[1]):
        return None
    if stretch.asks or stretch.words[0] in ASKING:
        found = [piece for piece in Pieces(stretch).at(match[1]) if piece.thing and not piece.verb]
        for piece in sorted(found, key=lambda piece: -piece.end)[:1]:
            rest = () if piece.end == stretch.size else (stretch.span(piece.end, stretch.size),)
            details = tuple(Detail("unknown", span) for span in rest)
            return Clause(stretch.whole, "question", subject=piece.thing, details=details)
    return None


def _may_run_on(clauses: Sequence[Clause]) -> bool:
    """Whether clauses with no comma between them are separate messages.

    They are not in "don't let them take gold", where "take gold" depends on the first verb.
    """
    for before, after in pairwise(clauses):
        governs = before.verb and (not before.verb.senses or _reports(before))
        person = before.object and before.object.word_class in ("person", "him", "it", "you")
        unread = any(detail.role == "unknown" for detail in before.details)
        part_of = not before.verb and _is_number(before) and not _is_number(after)
        asks = "question" in (before.mood, after.mood)
        if before.denied or governs or part_of or person or unread or asks:
            return False
        # "A few hundred" is not two numbers.
        if _is_number(before) and after.subject and after.subject.count in _MULTIPLES:
            return False
        # "Go 100 higher" names a step, and no price of 100.
        if _is_number(before) and after.verb and after.verb.lemma in _RELATIVE:
            return False
        if _awaits_object(before) and after.subject and not after.subject.implied:
            return False
        if _completes(before, after):
            return False
        # In "she knows my wife", the noun shows that the call "she knows" is not meant.
        if _is_weighty_call(before) and not (after.verb or after.place):
            return False
        if after.verb and after.verb.form not in (None, "base") and after.mood != "command":
            return bool(after.subject and not after.subject.implied)
    return all(clause.verb or clause.subject for clause in clauses)


def _plainly_runs_on(stretch: Stretch, runs: list[list[Piece]], clauses: list[Clause]) -> bool:
    """Whether a word such as "I" opens the second of two clauses, as in "stop, I hear water"."""
    if len(clauses) != 2 or not stretch.opens_clause(runs[1][0].start):
        return False
    before, after = clauses
    # In "don't take the gem I dropped", the last verb's object is the gem.
    relative = before.object and _awaits_object(after)
    whole = before.verb and before.verb.senses and not before.has("unknown")
    # In "don't make me give up", the second clause is what the first one forbids.
    person = before.object and before.object.word_class in ("person", "him", "you")
    called = before.verb and before.verb.part == "calls"
    if after.mood == "command" and not after.denied and (before.denied or (person and not called)):
        return False
    asks = "question" in (before.mood, after.mood)
    return bool(whole) and not (_reports(before) or relative or asks)


def _are_one_message(stretch: Stretch, before: Clause, after: Clause) -> bool:
    """Whether they belong together, as in "no way | it's safe" and "turn it | the other way"."""
    first, second = (stretch.text[slice(*each.span)].lower() for each in (before, after))
    acts = before.verb and before.verb.part == "verbs"
    # With no object, "walk the other way" does send the listener back.
    bound = before.object or second.partition(" ")[0] in cues.DENYING_DETERMINERS
    return first in _UNASSERTING or (bool(acts and bound) and second in _FINISHING)


def _completes(before: Clause, after: Clause) -> bool:
    """Whether the words finish the verb before: "leave | one alive" or "pry the lid | off"."""
    if not before.verb or before.verb.part != "verbs":
        return False
    if before.object:
        return bool(after.verb and not after.subject and after.verb.lemma in cues.PARTICLES)
    stated = after.subject and after.verb and after.verb.part == "states"
    return bool(stated) and before.verb.lemma in _TAKE_A_STATE


def _is_weighty_call(clause: Clause) -> bool:
    """Whether it is a call, and more than an aside such as "careful"."""
    verb = clause.verb
    return bool(verb and verb.part == "calls" and not any(SENSES[s].aside for s in verb.senses))


def _reports(clause: Clause) -> bool:
    """Whether what follows may be what is said or thought, as in "say nothing useful"."""
    if clause.verb is None:
        return False
    # What follows the "make" of "make sure it is safe" is not known to be so.
    wished = clause.verb.lemma in _LETTING and not (clause.object or clause.place)
    return wished or clause.verb.lemma.partition(" ")[0] in _REPORTING


def _awaits_object(clause: Clause) -> bool:
    """Whether a noun that follows is likely its object, as after "they have got"."""
    verb = clause.verb
    if not (clause.subject and verb and verb.part == "verbs" and verb.form != "ing"):
        return False
    return not clause.object and verb.span[1] == clause.span[1]


def _run_on(clauses: list[Clause]) -> list[Clause]:
    """The clauses, marked as a guess unless they repeat one call or count off numbers."""
    calls = {clause.verb and clause.verb.lemma for clause in clauses}
    numbers = all(map(_is_number, clauses))
    if numbers or (len(calls) == 1 and None not in calls):
        return clauses
    last = clauses[-1]
    return [*clauses[:-1], last._replace(details=(*last.details, Detail("run-on", last.span)))]


def _is_number(clause: Clause) -> bool:
    thing = clause.object or clause.subject
    return thing is not None and thing.kind == "amount"
