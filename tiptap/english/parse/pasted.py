"""Finds what pasting adds to a message: a spreadsheet's row number, or our own list of senses."""

import re

from tiptap.english.words.vocabulary import look_up
from tiptap.language.lexicon import MORPHEMES, TAPS
from tiptap.language.notes import Span
from tiptap.language.text import content_span

# Few lines need these patterns, so they are compiled only when used.
# This matches a row number before a tab. If tabs part all the words, they count as spaces.
_ROW_NUMBER = r"\d{1,6}[.)]? *\t\s*+(?=.*[A-Za-z])(?=[^\t]*(?: |$))"
_DOTTED_ID = r"(?i)\b(?:(?:many|few)\.\d+|someone\.[a-z]+)\b"
_SENSES = frozenset(sense.lower() for each in MORPHEMES.values() for sense in each.senses)


def message_span(text: str) -> Span:
    """Where the English itself lies."""
    start, end = content_span(text)
    if (senses := senses_start(text)) and senses > start:
        end = start + content_span(text[start:senses])[1]
    if "\t" in text and (row := re.compile(_ROW_NUMBER).match(text, start, end)):
        if not _is_counted(text[row.end() : end]):
            start = row.end() + content_span(text[row.end() : end])[0]
    return start, end


def senses_start(text: str) -> int | None:
    """Where a closing list such as "(or: keep, want)" begins, if it holds only our own senses."""
    if "or:" not in text:
        return None
    start, end = text.rfind("("), content_span(text)[1]
    listed = text[start + 1 : end].lower().replace("’", "'")
    if start < 0 or not listed.endswith(")") or "or:" not in listed:
        return None
    senses = re.split("[,;]", listed[:-1].replace("or:", ""))
    return start if all(" ".join(sense.split()) in _SENSES for sense in senses) else None


def _is_counted(cell: str) -> bool:
    """Whether the number before this cell is a count of it, as it would be of "old guards"."""
    entries = (look_up(word.strip(".,!")) for word in cell.split())
    noun = next((entry.noun for entry in entries if entry.noun or not entry.adjective), None)
    return cell[:1].islower() and bool(noun and (noun.plural or noun.kind == "valuable"))


def gloss_word(text: str) -> Span | None:
    """An id with a dot in it, such as `many.3`, which English would read as two sentences."""
    if "." in text[:-1]:
        for match in re.finditer(_DOTTED_ID, text):
            if match[0].lower() in TAPS:
                return match.span()
    return None
