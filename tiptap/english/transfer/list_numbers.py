"""Warns where a number at either end of a line may be a count, or may only number a list."""

import re

from tiptap.english.parse.tokens import Token
from tiptap.english.transfer.phrases import Spanned
from tiptap.english.transfer.rules import Ledger

_SET_APART = re.compile(r"[(\[]\d+[)\]]|\d+(?= *\t)")
_ROW_NUMBER = re.compile(r"\d+ *\t.* ")


def note_list_number(text: str, tokens: list[Token], found: list[Spanned], ledger: Ledger) -> None:
    first, last = tokens[0], tokens[-1]
    if "\t" in text and _is_own_cell(text, last):
        message = "{} is tapped as a number; leave it out if it is another column of the table"
        ledger.note("list-number", "two-readings", (last.start, last.end), message)
    if first.word.isdigit() and _ROW_NUMBER.match(text, first.start) and text.count("\t") == 1:
        message = "{} is tapped as a count; leave it out if it only numbers a row"
        ledger.note("list-number", "two-readings", (first.start, first.end), message)
    if first.start and (number := _SET_APART.search(text, 0, first.start)):
        noun = next((token.entry.noun for token in tokens if not token.entry.adjective), None)
        if noun and noun.plural:
            mark = "a tab" if number[0].isdigit() else "brackets"
            message = f"{{}} is taken for the number of a list; write a count without {mark}"
            ledger.note("list-number", "two-readings", number.span(), message)
            return
    if len(found) > 1 and first.word.isdigit() and tokens[1].word in (",", "."):
        if not all(each.sentence.amount and not each.sentence.verb for each in found):
            message = "{} is tapped as a number; leave it out if it only numbers a list"
            ledger.note("list-number", "two-readings", (first.start, first.end), message)


def _is_own_cell(text: str, token: Token) -> bool:
    """Whether it is a number after a tab, with at least two words before it."""
    before = text[: token.start].rstrip(" ")
    return token.word.isdigit() and before.endswith("\t") and " " in before.strip()
