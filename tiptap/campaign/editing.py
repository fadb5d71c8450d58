"""Adds a coined word to the text of a glossary, and leaves all that was there as it was."""

import codecs
import csv
import io

from tiptap.campaign.entries import Coined
from tiptap.campaign.files import csv_layout, is_toml
from tiptap.formats.decoding import decode
from tiptap.formats.spreadsheets import delimiter_of
from tiptap.language.notes import TipTapError

_NEW_HEADER = ("word", "gloss", "class", "taps", "senses")


def with_entry(data: bytes, name: str, term: str, coined: Coined) -> bytes:
    """The file with one more entry, in UTF-8. Spreadsheets need its mark to show the glyphs."""
    text = decode(data)
    toml = is_toml(text, name) or not (text.strip() or name.lower().endswith((".csv", ".tsv")))
    line_end = "\r\n" if "\r\n" in text else "\n"
    plain = text.replace("\r\n", "\n")
    longer = (_with_toml_entry if toml else _with_row)(plain, name, term, coined)
    marked = not toml or data.startswith(codecs.BOM_UTF8)
    return longer.replace("\n", line_end).encode("utf-8-sig" if marked else "utf-8")


def _with_toml_entry(text: str, name: str, term: str, coined: Coined) -> str:
    import tomlkit

    try:
        document = tomlkit.parse(text)
    except tomlkit.exceptions.ParseError as error:
        cause = "this is not plain TOML, so nothing can be added safely; use straight quotes"
        raise TipTapError(f"{name}, line {error.line}: {cause}") from None
    if term in document:
        raise TipTapError(f"{name}: a table is already called {term}; rename it first")
    entry = tomlkit.inline_table()
    entry.update({"class": coined.word_class, "taps": coined.taps})
    if coined.senses:
        entry["senses"] = list(coined.senses)
    document[term] = entry
    return tomlkit.dumps(document)


def _with_row(text: str, name: str, term: str, coined: Coined) -> str:
    if not text.strip():
        text = ("\t" if name.lower().endswith(".tsv") else ",").join(_NEW_HEADER) + "\n"
    layout = csv_layout(text, name)
    cells = {layout.term_at: term}
    if (
        layout.class_at is None
        or layout.taps_at is None
        or (coined.senses and not layout.senses_at)
    ):
        cells[layout.gloss_at] = coined.in_one_cell
    else:
        cells |= {layout.class_at: coined.word_class, layout.taps_at: coined.taps}
        cells |= {layout.senses_at: ", ".join(coined.senses)} if layout.senses_at else {}
    row = io.StringIO()
    writer = csv.writer(row, delimiter=delimiter_of(text), lineterminator="\n")
    writer.writerow(cells.get(at, "") for at in range(max(cells) + 1))
    return text.removesuffix("\n") + "\n" + row.getvalue()
