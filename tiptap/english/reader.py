"""Reads a line of English by joining the stages: tokens, screening, parse, transfer."""

import contextlib
from typing import TYPE_CHECKING

from tiptap.english.parse.line import parse_line
from tiptap.english.parse.screening import screen, unknown_word
from tiptap.english.parse.tokens import Token, tokenize
from tiptap.english.refusals import Refusal
from tiptap.english.suggestions import explain
from tiptap.english.transfer.list_numbers import note_list_number
from tiptap.english.transfer.notes import Remark, notes_of
from tiptap.english.transfer.phrases import Spanned
from tiptap.english.transfer.rules import Ledger
from tiptap.english.transfer.sentences import transfer
from tiptap.language.notes import Note
from tiptap.language.text import ZERO_WIDTH_SPACE

if TYPE_CHECKING:
    from tiptap.english.glossary import Glossary
    from tiptap.english.trace import Trace


class Reader:
    """Reads lines in one register, with one glossary."""

    def __init__(
        self,
        *,
        criminal: bool = False,
        round_amounts: bool = False,
        glossary: "Glossary | None" = None,
    ) -> None:
        self.criminal = criminal
        self.round_amounts = round_amounts
        self.glossary = glossary

    def read_line(self, text: str) -> tuple[list[Spanned], list[Note]]:
        """The sentences with a note for each loss, or no sentences and an error."""
        try:
            text, sentences, remarks = self._read_any_spacing(text)
        except Refusal as refusal:
            return [], [explain(text, refusal, self.read)]
        return sentences, notes_of(text, remarks) if remarks else []

    def trace(self, text: str) -> "Trace":
        """The line's tree and the rules that fire on it, from a reading of its own."""
        from tiptap.english.trace import trace_of

        with contextlib.suppress(Refusal):
            text = self._read_any_spacing(text)[0]
        ledger = self.ledger()
        try:
            self.read_tokens(text, self.tokens(text), ledger)
        except Refusal as refusal:
            return trace_of(text, ledger, refusal)
        return trace_of(text, ledger)

    def tokens(self, text: str) -> list[Token]:
        tokens = tokenize(text)
        return self.glossary._mark(text, tokens) if self.glossary else tokens

    def ledger(self) -> Ledger:
        return Ledger(criminal=self.criminal, round_amounts=self.round_amounts)

    def read(self, text: str) -> tuple[list[Spanned], list[Remark]]:
        return self.read_tokens(text, self.tokens(text))

    def read_tokens(
        self, text: str, tokens: list[Token], ledger: Ledger | None = None
    ) -> tuple[list[Spanned], list[Remark]]:
        """Read a line's tokens, or a slice of them. Raises Refusal."""
        lacking = screen(text, tokens)
        ledger = ledger or self.ledger()
        try:
            ledger.tree = parse_line(text, tokens)
            sentences = transfer(ledger.tree, ledger)
        except Refusal:
            if not lacking:
                raise
            raise unknown_word(text, lacking) from None
        if lacking and not any(clause.has_in_tail(lacking.start) for clause in ledger.tree):
            raise unknown_word(text, lacking)
        note_list_number(text, tokens, sentences, ledger)
        return sentences, ledger.remarks

    def _read_any_spacing(self, text: str) -> tuple[str, list[Spanned], list[Remark]]:
        """Read the text as typed, or else with its zero-width spaces as spaces."""
        try:
            return text, *self.read(text)
        except Refusal:
            if ZERO_WIDTH_SPACE in text:
                spaced = text.replace(ZERO_WIDTH_SPACE, " ")
                with contextlib.suppress(Refusal):
                    return spaced, *self.read(spaced)
            raise
