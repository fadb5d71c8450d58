"""Reads a line of English by joining the stages: tokens, parse, transfer, and paraphrase."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from tiptap.english import refusals
from tiptap.english.listed_wordings import cuts_a_wording, is_joined_call, is_listed_whole
from tiptap.english.meaning import Clause, Detail
from tiptap.english.outcomes import Outcome, Point
from tiptap.english.parse.alternatives import with_alternatives_denied
from tiptap.english.parse.both_sides import with_both_sides
from tiptap.english.parse.chatter import without_chatter
from tiptap.english.parse.corrections import correction_in
from tiptap.english.parse.line import parse_line
from tiptap.english.parse.questions import as_asked, question_spans, statements
from tiptap.english.parse.run_ons import comma_before, second_message
from tiptap.english.parse.screening import screen, unknown_word
from tiptap.english.parse.tokens import STOPS, Token, contains, tokenize
from tiptap.english.parse.unmarked_questions import with_checks_marked
from tiptap.english.refusals import Refusal
from tiptap.english.suggestions import explain
from tiptap.english.terms import terms_of
from tiptap.english.transfer.list_numbers import note_list_number
from tiptap.english.transfer.notes import Remark, notes_of
from tiptap.english.transfer.phrases import Spanned
from tiptap.english.transfer.rules import Ledger, by_rule
from tiptap.english.transfer.sentences import transfer
from tiptap.english.words.wordbook import QUESTION, coined_english, has_signal, is_pronoun
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence
from tiptap.language.text import ZERO_WIDTH_SPACE, quote

# A mistyped word that has a capital and at most this many letters is likelier a name.
_SHORT_NAME = 5


class Reader:
    """Reads lines in one dialect."""

    def __init__(self, dialect: Dialect = CANON, *, round_amounts: bool = False) -> None:
        self.dialect = dialect
        self.round_amounts = round_amounts

    def read_line(self, text: str, ledger: Ledger | None = None) -> Outcome:
        """Translate word for word, or else paraphrase. The ledger records which rules fired."""
        ledger = ledger or self.ledger()
        text = self._best_spacing(text)
        if self.dialect.names:
            text = self._without_names_aside(text)
        tokens, chatter = self._message_and_chatter(text)
        point = self._read_or_paraphrase(text, tokens, ledger)
        if ledger.refusal and not point.sentences:
            return self._refused(text, ledger.refusal, point)
        for span in chatter:
            ledger.note("aside", "left-out", span, "{} is left out")
        return Outcome([*point.sentences], notes_of(text, ledger.remarks) if ledger.remarks else [])

    def translates(self, text: str) -> bool:
        """Whether the line can be said. This spares the work of explaining a refusal."""
        return bool(self._read_or_paraphrase(text, self.tokens(text), self.ledger()).sentences)

    def _read_or_paraphrase(self, text: str, tokens: list[Token], ledger: Ledger) -> Point:
        """The line's sentences, or else any offers. The ledger keeps the literal rules' refusal."""
        if opener := second_message(text, tokens):
            parted = comma_before(text, opener)
            point = self._read_or_paraphrase(parted, self.tokens(parted), ledger)
            if point.sentences:
                _note_second_message(ledger, (opener.start, opener.end))
            return point
        try:
            return Point(self._read_unless_call(text, tokens, ledger)[0])
        except Refusal as caught:
            refusal = caught.detached()
        # The paraphrase vocabulary is large, so it is loaded only once a line needs it.
        import tiptap.english.paraphrase as paraphrase

        ledger.start_again()
        if paraphrase.is_final(text, refusal):
            ledger.refusal = refusal
            return Point()
        reader = paraphrase.Paraphraser(text, ledger, self._read_unless_call)
        point = reader.point(tokens, refusal)
        ledger.refusal = point.cause or refusal
        if point.sentences:
            return Point(self._all_in_dialect([*point.sentences]))
        if reader.has_searched:
            point = self._with_comma(text, tokens, point, ledger)
        is_settled = point.sentences or point.cause or (point.offers and not point.unread)
        return point if is_settled else self._in_halves(text, tokens, point)

    def _with_comma(self, text: str, tokens: list[Token], point: Point, ledger: Ledger) -> Point:
        """A better result than `point`, if the line lacks only the comma between two messages."""
        from tiptap.english.parse.loose.commas import with_comma

        for cut in with_comma(text, tokens):
            trial = self.ledger()
            parted = self._read_or_paraphrase(cut.text, self.tokens(cut.text), trial)
            lost = [each.span for each in trial.remarks if each.code == "left-out"]
            # The cut is a guess, so a half that was dropped may show that it was a wrong one.
            dropped = any(contains(span, half) for span in lost for half in cut.needed)
            if parted.sentences and not dropped:
                ledger.adopt(trial)
                _note_second_message(ledger, cut.opener)
                return parted
            if cut.is_plain and not point.offers:
                point = point._replace(offers=parted.offers, unread=parted.unread)
        return point

    def _in_halves(self, text: str, tokens: list[Token], point: Point) -> Point:
        """Better offers than those of `point`, if a guess at a missing comma leaves less unread."""
        from tiptap.english.parse.loose.halves import guessed_halves
        from tiptap.english.transfer.paraphrase.losses import describe_losses

        for halves in guessed_halves(text, tokens):
            parted = self._read_or_paraphrase(halves.text, self.tokens(halves.text), self.ledger())
            if parted.sentences:
                said = tuple(each.sentence for each in parted.sentences)
                doubt = describe_losses(text, [Detail("run-on", halves.second)])
                return Point(offers=[(said, doubt)])
            if parted.offers and (parted.unread < point.unread or not point.offers):
                point = point._replace(offers=parted.offers, unread=parted.unread)
        return point

    def _read_unless_call(
        self, text: str, tokens: list[Token], ledger: Ledger
    ) -> tuple[list[Spanned], list[Remark]]:
        """Read literally, unless that loses something of a listed call, such as "tea break"."""
        sentences, remarks = self.read_tokens(text, tokens, ledger)
        whole = all(remark.code != "left-out" for remark in remarks)
        if remarks and is_joined_call(ledger.tree, tokens):
            raise by_rule("call", refusals.idiom((tokens[0].start, ledger.tree[-1].span[1])))
        for clause in ledger.tree if remarks else ():
            if clause.set_phrase or (whole and self._has_coined(clause, sentences)):
                continue
            if is_listed_whole(clause, tokens) or (not whole and cuts_a_wording(clause, tokens)):
                raise by_rule("call", refusals.idiom(clause.span))
        return sentences, remarks

    def _has_coined(self, clause: Clause, found: list[Spanned]) -> bool:
        dialect, (start, end) = self.dialect, clause.span
        own = (each for each in found if any(at and start <= at[0] < end for at in each.spans))
        ids = (word_id for each in own for word_id in each.sentence.ids)
        # Coined places and pronouns do not count, since one may be just part of a call, like "up"
        # in "pay up" or "they" in "they took the bait".
        return bool(dialect.coined) and any(
            dialect.classes[each] != "place" and not is_pronoun(each, dialect)
            for each in filter(dialect.is_coined, ids)
        )

    def _refused(self, text: str, refusal: Refusal, point: Point) -> Outcome:
        mistyped, typed = refusal.code == "unknown-word", text[slice(*refusal.span)]
        # A paraphrase would let too many wrong corrections of a name through.
        named = typed[:1].isupper() and len(typed) <= _SHORT_NAME
        corrected = refusal.rule == "correction"
        read = self._sentences if corrected or (mistyped and not named) else self.read
        note = explain(text, refusal, read, advise=not point.offers)
        if (mistyped or corrected) and note.suggestion and not point.offers:
            mended = tuple(each.sentence for each in self._sentences(note.suggestion))
            guessed = f"nothing, if {quote(note.suggestion)} was meant"
            return Outcome([], [note], [(mended, guessed)])
        offers = [(tuple(map(self._in_dialect, each)), loses) for each, loses in point.offers]
        return Outcome([], [note], offers)

    def _sentences(self, text: str) -> Sequence[Spanned]:
        """The sentences of a literal reading or a paraphrase. Raises Refusal."""
        point = self._read_or_paraphrase(text, self.tokens(text), self.ledger())
        # The literal rules raise their refusal afresh. The kept one would hold this frame alive.
        return point.sentences or self.read(text)[0]

    def tokens(self, text: str) -> list[Token]:
        """The message's tokens with its names marked. Coined words are still as they were typed."""
        return self._message_and_chatter(text)[0]

    def _message_and_chatter(self, text: str) -> tuple[list[Token], list[Span]]:
        tokens = tokenize(text)
        if self.dialect.names:
            tokens = terms_of(self.dialect).mark(text, tokens)
        tokens, chatter = without_chatter(with_both_sides(tokens), coined_english(self.dialect))
        return with_checks_marked(with_alternatives_denied(tokens)), chatter

    def ledger(self) -> Ledger:
        return Ledger(self.dialect, round_amounts=self.round_amounts)

    def read(self, text: str) -> tuple[list[Spanned], list[Remark]]:
        return self.read_tokens(text, self.tokens(text))

    def read_tokens(
        self, text: str, tokens: list[Token], ledger: Ledger | None = None
    ) -> tuple[list[Spanned], list[Remark]]:
        """Read a line's tokens, or a slice of them. Raises Refusal."""
        ledger = ledger or self.ledger()
        if correction := correction_in(text, tokens):
            raise by_rule("correction", correction)
        if self.dialect.coined:
            return self._read_with_coined(text, tokens, ledger)
        return self._read_marked(text, tokens, ledger)

    def _read_with_coined(
        self, text: str, tokens: list[Token], ledger: Ledger
    ) -> tuple[list[Spanned], list[Remark]]:
        """Try each way to mark the coined words and restate the questions, until one translates."""
        from tiptap.english.coined_marks import Marker

        asked = question_spans(tokens)
        if asked and not has_signal(self.dialect, QUESTION):
            raise refusals.real_question(asked[0])
        failed: list[tuple[Refusal, list[Clause]]] = []
        for marked in Marker(tokens, self.dialect, asked).markings():
            for stated in statements(text, marked, asked):
                try:
                    return self._read_marked(text, stated, ledger, asked)
                except Refusal as refusal:
                    if refusal.code == "not-my-direction":
                        raise
                    failed.append((refusal.detached(), ledger.tree))
                    ledger.tree = []
                    ledger.start_again()
        # "Tip Tap has no word for you" is reported last, since the dialect may have coined one.
        cause, ledger.tree = min(failed, key=lambda each: each[0].code == "about-you")
        raise cause

    def _read_marked(
        self, text: str, tokens: list[Token], ledger: Ledger, asked: Sequence[Span] = ()
    ) -> tuple[list[Spanned], list[Remark]]:
        lacking = screen(text, tokens)
        try:
            ledger.tree = parse_line(text, tokens)
            if asked:
                ledger.tree = as_asked(ledger.tree, tokens, asked)
            sentences = transfer(ledger.tree, ledger)
        except Refusal:
            if not lacking:
                raise
            raise unknown_word(text, lacking) from None
        if lacking and not any(clause.has_in_tail(lacking.start) for clause in ledger.tree):
            raise unknown_word(text, lacking)
        note_list_number(text, tokens, sentences, ledger)
        return self._all_in_dialect(sentences), ledger.remarks

    def _in_dialect(self, sentence: Sentence) -> Sentence:
        if sentence.dialect is self.dialect:
            return sentence
        return replace(sentence, dialect=self.dialect)

    def _all_in_dialect(self, found: list[Spanned]) -> list[Spanned]:
        if self.dialect is CANON:
            return found
        return [each._replace(sentence=self._in_dialect(each.sentence)) for each in found]

    def _without_names_aside(self, text: str) -> str:
        """Drop a closing bracket that only repeats the message with names, as our output has."""
        plain, _, aside = text.rstrip().rpartition(" (")
        if not (plain.endswith((*STOPS, ")")) and aside.endswith(")")):
            return text
        with contextlib.suppress(Refusal):
            said, repeated = (
                [sorted(each.sentence.ids) for each in self.read(part)[0]]
                for part in (plain, aside[:-1])
            )
            return plain if said == repeated else text
        return text

    def _best_spacing(self, text: str) -> str:
        """The text as typed, unless it reads only with its zero-width spaces as spaces."""
        if ZERO_WIDTH_SPACE in text:
            for spaced in (text, text.replace(ZERO_WIDTH_SPACE, " ")):
                with contextlib.suppress(Refusal):
                    self.read(spaced)
                    return spaced
        return text


def _note_second_message(ledger: Ledger, opener: Span) -> None:
    message = "a second message is taken to begin at {}"
    ledger.note("missing-comma", "two-readings", opener, message)
