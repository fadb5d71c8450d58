"""Joins a line's segments into clauses, and gives each aside to the clause that it belongs to."""

from contextlib import suppress

from tiptap.english import refusals
from tiptap.english.parse.adjuncts import Adjuncts, read_adjuncts
from tiptap.english.parse.clauses import read_clause
from tiptap.english.parse.continuations import read_continuation
from tiptap.english.parse.draft import Clause, Loss, Segment, changed, left_out
from tiptap.english.parse.optional_phrases import can_lose, without_tails
from tiptap.english.parse.segments import EnglishSentence
from tiptap.english.parse.shared_parts import settle_sides, share_backwards, share_forwards
from tiptap.english.parse.tokens import is_name
from tiptap.english.refusals import Refusal
from tiptap.english.words.function_words import DETERMINERS, UNIVERSALS
from tiptap.language.lexicon import CLASS


def read_clauses(sentences: list[EnglishSentence]) -> list[Clause]:
    clauses: list[Clause] = []
    # From sentences that are only an aside: "Hey!", "Tomorrow."
    losses: tuple[Loss, ...] = ()
    for sentence in sentences:
        joiner = _Joiner(losses)
        joiner.read(sentence)
        clauses += joiner.clauses
        losses = joiner.losses
        if clauses and losses:
            clauses[-1].losses += losses
            losses = ()
    if not clauses:
        raise refusals.no_word(
            (sentences[0].segments[0].whole[0], sentences[-1].segments[-1].whole[1])
        )
    return clauses


class _Joiner:
    """Reads one sentence. `losses` holds those of the asides that no clause has followed yet."""

    def __init__(self, losses: tuple[Loss, ...]) -> None:
        self.clauses: list[Clause] = []
        self.losses = losses
        # A place by itself that waits for its clause: "On the left, two guards".
        self._heading: Clause | None = None

    def read(self, sentence: EnglishSentence) -> None:
        asked = False
        for index, segment in enumerate(sentence.segments):
            rest = sentence.segments[index + 1 :]
            clause = self._add(segment, rest)
            asked |= clause.group.asking
            # "Everyone but the boss is asleep".
            said = clause.frame or clause.place or clause.qualities
            if rest and rest[0].link == "but" and not said and UNIVERSALS & set(segment.words):
                raise refusals.exception(rest[0].whole)
        if self._heading:
            self.clauses.append(self._heading)
        if sentence.question and not asked:
            raise refusals.real_question(sentence.segments[-1].whole)

    def _add(self, segment: Segment, rest: list[Segment]) -> Clause:
        previous = self.clauses[-1] if self.clauses and not self._heading else None
        listed = next((each.link for each in rest if each.link != ","), "") == "and"
        if _only_calls(segment, rest, previous, listed):
            clause = Clause(segment.whole, losses=(left_out(segment.whole),))
        elif previous is None or (previous.fronted and _is_heading(segment, rest)):
            clause, previous = _read(segment, None, listed, last=not rest), None
        elif _lacks_place(previous) and (excluded := _excluded_place(segment, previous)):
            previous.place = excluded.place and excluded.place.negated()
            previous.losses += excluded.losses
            return previous
        else:
            clause = _read(segment, previous, listed, last=not rest)
        # After "but", a lone place or thing is an exception: "anywhere but left".
        bare = clause.is_aside or (clause.style == "fragment" and not self.clauses)
        if segment.link == "but" and bare and (self.losses or clause.place):
            raise refusals.exception(segment.whole)
        if not clause.is_aside:
            self._add_clause(changed(clause, link=segment.link), previous, listed)
        elif not clause.place:
            if previous and segment.link != "," and clause.losses:
                raise refusals.no_word(segment.whole)
            self.losses += clause.losses
        elif previous is None and not self._heading and _leads_on(rest):
            if not self.clauses:
                _check_lone_right(segment, clause)
            self._heading = clause
        elif previous and segment.link == "," and _lacks_place(previous):
            previous.place = clause.place
            previous.losses += clause.losses
        else:
            # "Yes, right" agrees.
            if self.losses and not (self.clauses or self._heading):
                _check_lone_right(segment, clause)
            self._add_clause(changed(clause, link=segment.link), previous, listed)
        return clause

    def _add_clause(self, clause: Clause, previous: Clause | None, listed: bool) -> None:
        if self._heading:
            self._use_heading(self._heading, clause)
        elif previous:
            share_forwards(previous, clause, listed)
            settle_sides(previous, clause)
        clause.losses = self.losses + clause.losses
        self.losses, self._heading = (), None
        self.clauses.append(clause)
        share_backwards(self.clauses)

    def _use_heading(self, heading: Clause, clause: Clause) -> None:
        assert heading.place is not None
        # "Left, take the gold" is two orders.
        if not _lacks_place(clause) or (clause.frame and heading.place.relation == "bare"):
            self.clauses.append(heading)
        else:
            bare = heading.place.relation == "bare"
            clause.place = heading.place._replace(relation="at") if bare else heading.place
            clause.losses = heading.losses + clause.losses


def _read(segment: Segment, previous: Clause | None, listed: bool, *, last: bool) -> Clause:
    """Read a segment whole, or else without its tails."""

    def read(part: Segment) -> Clause:
        return read_continuation(part, previous, listed) if previous else read_clause(part)

    try:
        return read(segment)
    except Refusal as refusal:
        # What follows may be more of the tail: "to buy food and drink".
        for shorter, tails in without_tails(segment) if last and refusal.rank < 3 else ():
            with suppress(Refusal):
                clause = read(shorter)
                if all(can_lose(clause, tail) for tail in tails):
                    lost = [left_out(tail.span, limits=True, kind="tail") for tail in tails]
                    return changed(clause, losses=(*clause.losses, *lost))
        raise


def _excluded_place(segment: Segment, previous: Clause) -> Adjuncts | None:
    """As in "I go, but not home"."""
    frame = previous.frame
    if segment.link != "but" or segment.words[0] != "not" or previous.negative:
        return None
    if not frame or frame.signal or frame.state:
        return None
    found = read_adjuncts(segment, 1)
    whole = found.end == segment.size and not any(loss.limits for loss in found.losses)
    return found if found.place and whole else None


def _lacks_place(clause: Clause) -> bool:
    return not (clause.place or clause.fixed or (clause.frame and clause.frame.place == "none"))


def _leads_on(rest: list[Segment]) -> bool:
    """Whether a place by itself can head what follows, as that of "left, not right" cannot."""
    if not rest or rest[0].link != ",":
        return False
    return rest[0].words[0] != "not" or DETERMINERS.match(rest[0].words, 0) is not None


def _is_heading(segment: Segment, rest: list[Segment]) -> bool:
    found = read_adjuncts(segment, 0)
    return bool(found.place and found.end == segment.size and _leads_on(rest))


def _check_lone_right(segment: Segment, clause: Clause) -> None:
    place = clause.place
    labelled = segment.text.startswith(":", segment.whole[1])
    if place and place.relation == "bare" and place.head.id == "right" and not labelled:
        message = '{} may be a direction or just "OK"; write "on the right" or leave it out'
        raise Refusal("two-readings", clause.span, message, (clause.span, ""))


def _only_calls(
    segment: Segment, rest: list[Segment], previous: Clause | None, listed: bool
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
