"""Reads a line of English: tokens, screening, clauses, then each clause's meaning."""

import contextlib
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tiptap.english.parse.coordination import read_clauses
from tiptap.english.parse.draft import Loss
from tiptap.english.parse.screening import screen, unknown_word
from tiptap.english.parse.segments import cut_sentences
from tiptap.english.parse.tokens import Token, tokenize
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.sentences import Spanned, check_contrasts, meaning_of
from tiptap.language.lexicon import TAPS
from tiptap.language.notes import Note, Span
from tiptap.language.text import ZERO_WIDTH_SPACE, quote

if TYPE_CHECKING:
    from tiptap.english.glossary import Glossary

_WARNINGS = frozenset({"two-readings", "amount-rounded"})
# A rewrite may itself need mending, as when a line has two typos.
_REWRITE_DEPTH = 2
_MAX_REWRITTEN = 400
_BRACKETED_NUMBER = re.compile(r"[(\[]\d+[)\]]")
_LOOSE_ENDS = re.compile(r"^[\s,:]+|[\s,]+(?=[.!?,]|$)")


def read_english(
    text: str,
    *,
    criminal: bool = False,
    round_amounts: bool = False,
    glossary: "Glossary | None" = None,
) -> tuple[list[Spanned], list[Note]]:
    """The sentences with a note for each loss, or no sentences and an error."""
    reader = _Reader(criminal, round_amounts, glossary)
    try:
        sentences, losses = reader.read(text)
    except Refusal as refusal:
        if ZERO_WIDTH_SPACE in text:
            spaced = text.replace(ZERO_WIDTH_SPACE, " ")
            with contextlib.suppress(Refusal):
                sentences, losses = reader.read(spaced)
                return sentences, _notes(spaced, losses)
        return [], [reader.explain(text, refusal)]
    return sentences, _notes(text, losses)


class _Reader:
    def __init__(self, criminal: bool, round_amounts: bool, glossary: "Glossary | None") -> None:
        self.glossary = glossary
        self.criminal = criminal
        self.round_amounts = round_amounts

    def read(self, text: str) -> tuple[list[Spanned], list[Loss]]:
        tokens = tokenize(text)
        if self.glossary:
            tokens = self.glossary._mark(text, tokens)
        lacking = screen(text, tokens)
        try:
            sentences, losses = self._read_tokens(text, tokens)
        except Refusal:
            if not lacking:
                raise
            raise unknown_word(text, lacking) from None
        tails = [loss.span for loss in losses if loss.kind == "tail"]
        if lacking and not any(start <= lacking.start < end for start, end in tails):
            raise unknown_word(text, lacking)
        return sentences, losses

    def _read_tokens(self, text: str, tokens: list[Token]) -> tuple[list[Spanned], list[Loss]]:
        sentences = cut_sentences(text, tokens)
        if not sentences:
            raise Refusal("empty", (0, len(text)), "there are no words to translate")
        meanings = [
            meaning_of(clause, criminal=self.criminal, round_amounts=self.round_amounts)
            for clause in read_clauses(sentences)
        ]
        if len(meanings) > 1:
            check_contrasts(meanings)
        found = [sentence for meaning in meanings for sentence in meaning.sentences]
        losses = [loss for meaning in meanings for loss in meaning.losses]
        return found, losses + _list_number(text, tokens, found)

    def explain(self, text: str, refusal: Refusal) -> Note:
        message = _fill(refusal.message, text, refusal.span)
        rewrite = self._rewrite(text, refusal, _REWRITE_DEPTH)
        if refusal.code == "unknown-word" and refusal.edits:
            meant = rewrite[1] if rewrite else refusal.edits[0][1]
            if rewrite or text[refusal.span[0]].islower():
                message = f'{message.partition(";")[0]}; did you mean "{meant}"?'
        if _looks_like_gloss(text):
            message += "; if this is a gloss, read it as one (--from gloss)"
        if rewrite is None:
            return Note(refusal.code, "error", *refusal.span, message)
        return Note(refusal.code, "error", *refusal.span, message, rewrite[0], (0, len(text)))

    def _rewrite(self, text: str, refusal: Refusal, depth: int) -> tuple[str, str] | None:
        """The first of the refusal's edits that leads to a translation: the text, and the edit."""
        for (start, end), replacement in refusal.edits if len(text) <= _MAX_REWRITTEN else ():
            cased = replacement.capitalize() if text[start].isupper() else replacement
            edited = " ".join(_LOOSE_ENDS.sub("", text[:start] + cased + text[end:]).split())
            try:
                self.read(edited)
            except Refusal as again:
                if depth > 1 and (further := self._rewrite(edited, again, depth - 1)):
                    return further[0], replacement
            else:
                return edited, replacement
        return None


def _list_number(text: str, tokens: list[Token], found: list[Spanned]) -> list[Loss]:
    """A warning where a number at the start may be a count, or may only number a list."""
    first = tokens[0]
    if first.start and (bracketed := _BRACKETED_NUMBER.search(text, 0, first.start)):
        noun = next((token.entry.noun for token in tokens if not token.entry.adjective), None)
        if noun and noun.plural:
            message = "{} is taken for the number of a list; write a count without brackets"
            return [Loss("two-readings", bracketed.span(), message)]
    if len(found) > 1 and first.word.isdigit() and tokens[1].word in (",", "."):
        if not all(sentence.amount and not sentence.verb for sentence, _ in found):
            message = "{} is tapped as a number; leave it out if it only numbers a list"
            return [Loss("two-readings", (first.start, first.end), message)]
    return []


def _looks_like_gloss(text: str) -> bool:
    words = text.lower().split()
    return text in TAPS or (len(words) > 1 and all(word in TAPS or word == "/" for word in words))


def _fill(message: str, text: str, span: Span) -> str:
    return message.replace("{}", quote(text[span[0] : span[1]]))


def _notes(text: str, losses: Iterable[Loss]) -> list[Note]:
    """One note for each loss, in the order of the text. Neighbours that are left out share one."""
    merged: list[Loss] = []
    for loss in sorted(
        {(loss.span, loss.code): loss for loss in losses}.values(), key=lambda loss: loss.span
    ):
        last = merged[-1] if merged else None
        if (
            last
            and last.code == loss.code == "left-out"
            and not text[last.span[1] : loss.span[0]].strip(" ,")
        ):
            merged[-1] = last._replace(span=(last.span[0], max(last.span[1], loss.span[1])))
        else:
            merged.append(loss)
    return [
        Note(
            loss.code,
            "warning" if loss.code in _WARNINGS else "info",
            *loss.span,
            _fill(loss.message, text, loss.span),
        )
        for loss in merged
    ]
