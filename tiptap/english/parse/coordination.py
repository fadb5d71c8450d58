"""Joins a line's segments into clauses.

An aside, such as "hey" or "please", is no clause, so it is attached to a neighbouring one.
"""

from contextlib import suppress

from tiptap.english import refusals
from tiptap.english.meaning import (
    Clause,
    Detail,
)
from tiptap.english.parse.adjuncts import Adjuncts, read_adjuncts
from tiptap.english.parse.chatter import ADDRESSES
from tiptap.english.parse.clauses import read_clause
from tiptap.english.parse.continuations import read_continuation
from tiptap.english.parse.draft import Draft, changed
from tiptap.english.parse.optional_phrases import can_lose, without_tails
from tiptap.english.parse.segments import EnglishSentence, Segment
from tiptap.english.parse.shared_parts import settle_sides, share_backwards, share_forwards
from tiptap.english.parse.tokens import is_name
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import DETERMINERS, UNIVERSALS
from tiptap.language.lexicon import CLASS


def read_clauses(sentences: list[EnglishSentence]) -> list[Clause]:
    clauses: list[Draft] = []
    # These come from sentences that are only an aside, such as "Hey!", and go to the next clause.
    details: tuple[Detail, ...] = ()
    for sentence in sentences:
        joiner = _Joiner(details)
        joiner.read(sentence)
        clauses += joiner.clauses
        if clauses and clauses[-1].unsettled:
            break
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
    """Reads one sentence. `details` holds the asides that still wait for a clause to join."""

    def __init__(self, details: tuple[Detail, ...]) -> None:
        self.clauses: list[Draft] = []
        self.details = details
        # A heading is a lone place for the next clause, as in "on the left, two guards".
        self._heading: Draft | None = None

    def read(self, sentence: EnglishSentence) -> None:
        asked = False
        for index, segment in enumerate(sentence.segments):
            rest = sentence.segments[index + 1 :]
            clause = self._add(segment, rest)
            # Later segments may depend on this ambiguous clause, so reading stops here.
            if clause.unsettled:
                self.clauses.append(clause)
                return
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
        continues = self.clauses and not self._heading and segment.link != "."
        previous = self.clauses[-1] if continues else None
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
        if clause.unsettled:
            return clause
        # After "but", a lone place or thing is an exception, as in "anywhere but left".
        bare = clause.is_aside or (clause.style == "fragment" and not self.clauses)
        if segment.link == "but" and bare and (self.details or clause.place):
            raise refusals.exception(segment.whole)
        if not clause.is_aside:
            self._add_clause(changed(clause, link=segment.link), previous, listed)
        elif not clause.place:
            if previous and segment.link != "," and clause.details:
                raise refusals.no_word(segment.whole)
            # In "you and the boss go left", "you" is one of those who go.
            if rest and rest[0].link == "and" and segment.words[segment.size - 1] in cues.LISTENERS:
                raise Refusal("about-you", segment.whole, "Tip Tap has no word for {}")
            if _tells_of_a_lack(segment, clause):
                raise refusals.unattached(segment.whole)
            self.details += clause.details
        elif previous is None and not self._heading and _leads_on(rest):
            if not self.clauses:
                _check_lone_right(segment, clause)
            self._heading = clause
        elif previous and segment.link == "," and _lacks_place(previous):
            if not (previous.frame and previous.frame.motion):
                _check_stressing_right(segment, clause)
            previous.place = clause.place
            previous.details += clause.details
        else:
            # After an aside, as in "yes, right", a lone "right" may only mean "OK".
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
        # In "left, take the gold", the bare "left" is an order of its own and no heading.
        elif not _lacks_place(clause) or (clause.frame and heading.place.relation == "bare"):
            self.clauses.append(heading)
        else:
            bare = heading.place.relation == "bare"
            clause.place = heading.place._replace(relation="at") if bare else heading.place
            clause.details = heading.details + clause.details


def _read(segment: Segment, previous: Draft | None, listed: bool, *, last: bool) -> Draft:
    """Read a segment whole, or else without its tails (see `optional_phrases.py`)."""

    def read(part: Segment) -> Draft:
        return read_continuation(part, previous, listed) if previous else read_clause(part)

    try:
        return read(segment)
    except Refusal as refusal:
        # Only the last segment may lose a tail, since the tail "to buy food and drink" would go on
        # into the next segment.
        for shorter, tails in without_tails(segment) if last and refusal.rank < 3 else ():
            with suppress(Refusal):
                clause = read(shorter)
                if all(can_lose(clause, tail) for tail in tails):
                    lost = [Detail("tail", tail.span, limits=True) for tail in tails]
                    return changed(clause, details=(*clause.details, *lost))
        raise


def _excluded_place(segment: Segment, previous: Draft) -> Adjuncts | None:
    """Read a place that is ruled out for the action before, as in "I go, but not home"."""
    frame = previous.frame
    if segment.link != "but" or segment.words[0] not in cues.PLAIN_DENIALS or previous.negative:
        return None
    if not frame or frame.signal or frame.state:
        return None
    found = read_adjuncts(segment, 1)
    whole = found.end == segment.size and not any(detail.limits for detail in found.details)
    return found if found.place and whole else None


def _tells_of_a_lack(segment: Segment, aside: Draft) -> bool:
    """Whether it is like "out of food", which is news and no place that someone comes from."""
    noun = segment.tokens[segment.size - 1].entry.noun
    supply = noun is not None and CLASS.get(noun.kind) == "item"
    return supply and any(each.role == "from" for each in aside.details)


def _only_tells_safety(clause: Draft) -> bool:
    """Whether the clause is only "it is safe" or "not safe", so that a heading tells where."""
    dummy = clause.subject and clause.subject.kind == "it" and not clause.subject_place
    return bool(dummy) and clause.tells_a_state


def _check_stressing_right(segment: Segment, clause: Draft) -> None:
    """Refuse "a guard, right by the door", where "right" may only add stress."""
    roles = [detail.role for detail in clause.details]
    if segment.words[0] in cues.SIDE_OR_FILLER and roles == ["spot"]:
        message = '{} may be a direction or only add stress; for the side, write "on the right"'
        raise Refusal("two-readings", segment.span(0, 1), message)


def _lacks_place(clause: Draft) -> bool:
    return not (
        clause.place or clause.set_phrase or (clause.frame and clause.frame.place == "none")
    )


def _leads_on(rest: list[Segment]) -> bool:
    """Whether a lone place can apply to what follows. In "left, not right" it cannot."""
    if not rest or rest[0].link != ",":
        return False
    words = rest[0].words
    return words[0] not in cues.PLAIN_DENIALS or DETERMINERS.match(words, 0) is not None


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
    """Whether this is a name or title that addresses the listener, as in "Borin, go home"."""
    token = segment.tokens[segment.size - 1]
    noun = token.entry.noun
    # "Guards, run!" warns of guards, but any other person named like this is being addressed.
    titled = noun and CLASS.get(noun.kind) == "person" and noun.kind != "guard"
    described = segment.size == 2 and (
        segment.words[0] in cues.OWN_OWNERS or segment.tokens[0].entry.adjective
    )
    if not (segment.size == 1 or described) or not (titled or is_name(segment.text, token)):
        return False
    if not rest:
        whole = previous is None or previous.style != "fragment"
        return segment.link == "," and (whole or _ends_a_report(segment, previous))
    if previous or segment.link not in (".", ",") or rest[0].link != ",":
        return False
    following = rest[0].tokens[0].entry
    located = read_adjuncts(rest[0], 0)
    if titled and located.place and located.end == rest[0].size:
        return False
    if following.noun and not following.verbs:
        # Before another noun only a boss is being called; "civilians, guards ahead" is a list.
        return bool(noun and noun.kind == "boss" and not noun.plural and not listed)
    return True


def _ends_a_report(segment: Segment, report: Draft | None) -> bool:
    """Whether a last word only calls, as in "two guards ahead, boss" and "axes ready, lads"."""
    if not (report and report.subject and segment.size == 1):
        return False
    noun = segment.tokens[0].entry.noun
    if noun and noun.kind == "boss":
        return report.place is not None
    return segment.words[0] in ADDRESSES and bool(report.qualities)
