"""Joins a line's segments into clauses, and gives each aside to the clause that it belongs to."""

from contextlib import suppress

from tiptap.english import refusals
from tiptap.english.meaning import (
    Clause,
    Detail,
)
from tiptap.english.parse.adjuncts import Adjuncts, read_adjuncts
from tiptap.english.parse.clauses import read_clause
from tiptap.english.parse.continuations import read_continuation
from tiptap.english.parse.draft import Draft, changed
from tiptap.english.parse.optional_phrases import can_lose, without_tails
from tiptap.english.parse.segments import EnglishSentence, Segment
from tiptap.english.parse.shared_parts import settle_sides, share_backwards, share_forwards
from tiptap.english.parse.tokens import is_name
from tiptap.english.refusals import Refusal
from tiptap.english.words.function_words import DETERMINERS, UNIVERSALS
from tiptap.language.lexicon import CLASS


def read_clauses(sentences: list[EnglishSentence]) -> list[Clause]:
    clauses: list[Draft] = []
    # From sentences that are only an aside: "Hey!", "Tomorrow."
    details: tuple[Detail, ...] = ()
    for sentence in sentences:
        joiner = _Joiner(details)
        joiner.read(sentence)
        clauses += joiner.clauses
        details = joiner.details
        if clauses and details:
            clauses[-1].details += details
            details = ()
    if not clauses:
        raise refusals.no_word(
            (sentences[0].segments[0].whole[0], sentences[-1].segments[-1].whole[1])
        )
    return [clause.frozen() for clause in clauses]


class _Joiner:
    """Reads one sentence. `details` holds those of the asides that no clause has followed yet."""

    def __init__(self, details: tuple[Detail, ...]) -> None:
        self.clauses: list[Draft] = []
        self.details = details
        # A place by itself that waits for its clause: "On the left, two guards".
        self._heading: Draft | None = None

    def read(self, sentence: EnglishSentence) -> None:
        asked = False
        for index, segment in enumerate(sentence.segments):
            rest = sentence.segments[index + 1 :]
            clause = self._add(segment, rest)
            asked |= clause.group.asking
            # After a word such as "everyone", "but" means "except".
            said = clause.frame or clause.place or clause.qualities
            if rest and rest[0].link == "but" and not said and UNIVERSALS & set(segment.words):
                raise refusals.exception(rest[0].whole)
        if self._heading:
            self.clauses.append(self._heading)
        if sentence.question and not asked:
            raise refusals.real_question(sentence.segments[-1].whole)

    def _add(self, segment: Segment, rest: list[Segment]) -> Draft:
        previous = self.clauses[-1] if self.clauses and not self._heading else None
        listed = next((each.link for each in rest if each.link != ","), "") == "and"
        if _only_calls(segment, rest, previous, listed):
            clause = Draft(segment.whole, details=(Detail("address", segment.whole),))
        elif previous is None or (previous.fronted and _is_heading(segment, rest)):
            clause, previous = _read(segment, None, listed, last=not rest), None
        elif _lacks_place(previous) and (excluded := _excluded_place(segment, previous)):
            previous.place = excluded.place and excluded.place.negated()
            previous.details += excluded.details
            return previous
        else:
            clause = _read(segment, previous, listed, last=not rest)
        # After "but", a lone place or thing is an exception: "anywhere but left".
        bare = clause.is_aside or (clause.style == "fragment" and not self.clauses)
        if segment.link == "but" and bare and (self.details or clause.place):
            raise refusals.exception(segment.whole)
        if not clause.is_aside:
            self._add_clause(changed(clause, link=segment.link), previous, listed)
        elif not clause.place:
            if previous and segment.link != "," and clause.details:
                raise refusals.no_word(segment.whole)
            self.details += clause.details
        elif previous is None and not self._heading and _leads_on(rest):
            if not self.clauses:
                _check_lone_right(segment, clause)
            self._heading = clause
        elif previous and segment.link == "," and _lacks_place(previous):
            previous.place = clause.place
            previous.details += clause.details
        else:
            # "Yes, right" agrees.
            if self.details and not (self.clauses or self._heading):
                _check_lone_right(segment, clause)
            self._add_clause(changed(clause, link=segment.link), previous, listed)
        return clause

    def _add_clause(self, clause: Draft, previous: Draft | None, listed: bool) -> None:
        if self._heading:
            self._use_heading(self._heading, clause)
        elif previous:
            share_forwards(previous, clause, listed)
            settle_sides(previous, clause)
        clause.details = self.details + clause.details
        self.details, self._heading = (), None
        self.clauses.append(clause)
        share_backwards(self.clauses)

    def _use_heading(self, heading: Draft, clause: Draft) -> None:
        assert heading.place is not None
        if _only_tells_safety(clause):
            clause.subject_place = heading.place._replace(relation="at")
            clause.details = heading.details + clause.details
        # "Left, take the gold" is two orders.
        elif not _lacks_place(clause) or (clause.frame and heading.place.relation == "bare"):
            self.clauses.append(heading)
        else:
            bare = heading.place.relation == "bare"
            clause.place = heading.place._replace(relation="at") if bare else heading.place
            clause.details = heading.details + clause.details


def _read(segment: Segment, previous: Draft | None, listed: bool, *, last: bool) -> Draft:
    """Read a segment whole, or else without its tails."""

    def read(part: Segment) -> Draft:
        return read_continuation(part, previous, listed) if previous else read_clause(part)

    try:
        return read(segment)
    except Refusal as refusal:
        # What follows may be more of the tail: "to buy food and drink".
        for shorter, tails in without_tails(segment) if last and refusal.rank < 3 else ():
            with suppress(Refusal):
                clause = read(shorter)
                if all(can_lose(clause, tail) for tail in tails):
                    lost = [Detail("tail", tail.span, limits=True) for tail in tails]
                    return changed(clause, details=(*clause.details, *lost))
        raise


def _excluded_place(segment: Segment, previous: Draft) -> Adjuncts | None:
    """A place that is ruled out for the action before: "I go, but not home"."""
    frame = previous.frame
    if segment.link != "but" or segment.words[0] != "not" or previous.negative:
        return None
    if not frame or frame.signal or frame.state:
        return None
    found = read_adjuncts(segment, 1)
    whole = found.end == segment.size and not any(detail.limits for detail in found.details)
    return found if found.place and whole else None


def _only_tells_safety(clause: Draft) -> bool:
    """Whether it is "it is safe" or "not safe", which a heading says the place of."""
    dummy = clause.subject and clause.subject.kind == "it" and not clause.subject_place
    return bool(dummy) and any(detail.role == "state" for detail in clause.details)


def _lacks_place(clause: Draft) -> bool:
    return not (
        clause.place or clause.set_phrase or (clause.frame and clause.frame.place == "none")
    )


def _leads_on(rest: list[Segment]) -> bool:
    """Whether a place by itself can head what follows, as that of "left, not right" cannot."""
    if not rest or rest[0].link != ",":
        return False
    return rest[0].words[0] != "not" or DETERMINERS.match(rest[0].words, 0) is not None


def _is_heading(segment: Segment, rest: list[Segment]) -> bool:
    found = read_adjuncts(segment, 0)
    return bool(found.place and found.end == segment.size and _leads_on(rest))


def _check_lone_right(segment: Segment, clause: Draft) -> None:
    place = clause.place
    labelled = segment.text.startswith(":", segment.whole[1])
    if place and place.relation == "bare" and place.head.id == "right" and not labelled:
        message = '{} may be a direction or just "OK"; write "on the right" or leave it out'
        raise Refusal("two-readings", clause.span, message, (clause.span, ""))


def _only_calls(
    segment: Segment, rest: list[Segment], previous: Draft | None, listed: bool
) -> bool:
    """Whether this is a name or title that calls the listener: "Borin, go home", "run, boss"."""
    token = segment.tokens[segment.size - 1]
    noun = token.entry.noun
    # "Guards, run!" is a warning, but other people are named only to call them.
    titled = noun and CLASS.get(noun.kind) == "person" and noun.kind != "guard"
    described = segment.size == 2 and (
        segment.words[0] == "my" or segment.tokens[0].entry.adjective
    )
    if not (segment.size == 1 or described) or not (titled or is_name(segment.text, token)):
        return False
    if not rest:
        return segment.link == "," and (previous is None or previous.style != "fragment")
    if previous or segment.link not in (".", ",") or rest[0].link != ",":
        return False
    following = rest[0].tokens[0].entry
    located = read_adjuncts(rest[0], 0)
    if titled and located.place and located.end == rest[0].size:
        return False
    if following.noun and not following.verbs:
        # "Boss, guards ahead" calls, where "civilians, guards ahead" lists.
        return bool(noun and noun.kind == "boss" and not noun.plural and not listed)
    return True
