"""Adds a coined word to the text of a glossary, and leaves all that was there as it was."""

import codecs
import csv
import io
import re
from collections.abc import Callable

from tiptap.campaign.columns import is_rule, missing_titles
from tiptap.campaign.entries import Coined
from tiptap.campaign.files import csv_layout, is_toml, uncommented, with_quotes
from tiptap.campaign.plain_lists import list_rows
from tiptap.formats.decoding import decode
from tiptap.formats.spreadsheets import delimiter_of, read_rows
from tiptap.language.notation import spell
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote

_Adder = Callable[[str, str, str, Coined], str]

_NEW_HEADER = ("word", "gloss", "class", "taps", "senses")
# The programs that own these names could not open a text file that had one.
_OFFICE_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".pages", ".pdf")
_UTF16_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE_END = re.compile(r"\r\n?|\n")


def with_entry(data: bytes, name: str, term: str, coined: Coined) -> bytes:
    """The file with one more entry, in UTF-8 unless it has UTF-16 or an older encoding."""
    text = decode(data, name)
    if name.lower().endswith(_OFFICE_SUFFIXES):
        raise TipTapError(f"{name}: a glossary is plain text, so end its name in .toml or .csv")
    toml = is_toml(text, name) or not (text.strip() or name.lower().endswith((".csv", ".tsv")))
    add = _with_toml_entry if toml else _with_line if list_rows(text) else _with_row
    if not text.isascii() and text == data.decode("cp1252", "replace"):
        return _with_bytes_kept(add, data, name, term, coined)
    longer = _with_line_ends_kept(add, text, name, term, coined)
    if encoding := _UTF16_MARKS.get(data[:2]):
        return data[:2] + longer.encode(encoding)
    # Spreadsheet programs need a byte-order mark to show the glyphs.
    marked = not toml or data.startswith(codecs.BOM_UTF8)
    return longer.encode("utf-8-sig" if marked else "utf-8")


def _with_bytes_kept(add: _Adder, data: bytes, name: str, term: str, coined: Coined) -> bytes:
    """Add to a file that is read as Windows-1252, with the taps in letters.

    It may really have another old encoding, whose letters would be lost if it were converted.
    """
    in_letters = coined._replace(taps=spell(coined.taps, "ascii"))
    text = data.decode("cp1252", "surrogateescape")
    try:
        longer = _with_line_ends_kept(add, text, name, term, in_letters)
        return longer.encode("cp1252", "surrogateescape")
    except UnicodeEncodeError as error:
        letters = quote(error.object[error.start : error.end])
        raise TipTapError(f"{name}: its encoding has no {letters}; save it as UTF-8") from None


def _with_line_ends_kept(add: _Adder, text: str, name: str, term: str, coined: Coined) -> str:
    line_end = found[0] if (found := _LINE_END.search(text)) else "\n"
    return add(_LINE_END.sub("\n", text), name, term, coined).replace("\n", line_end)


def _with_toml_entry(text: str, name: str, term: str, coined: Coined) -> str:
    import tomlkit

    try:
        document = tomlkit.parse(with_quotes(text))
    except tomlkit.exceptions.ParseError as error:
        cause = (
            "only plain TOML can be added to; use straight quotes, plain spaces and no ``` fence"
        )
        raise TipTapError(f"{name}, line {error.line}: {cause}") from None
    if term in document:
        raise TipTapError(f"{name}: a table is already called {term}; rename it first")
    entry = tomlkit.inline_table()
    entry.update({"class": coined.word_class, "taps": coined.taps})
    if coined.senses:
        entry["senses"] = list(coined.senses)
    lines = (text if text.endswith("\n") or not text else text + "\n").split("\n")
    lines.insert(_end_of_loose_entries(lines), tomlkit.dumps({term: entry}).rstrip("\n"))
    return "\n".join(lines)


def _end_of_loose_entries(lines: list[str]) -> int:
    """Where to add an entry: before the first [table], and before any comment that heads it."""
    at = next((at for at, line in enumerate(lines) if line.lstrip().startswith("[")), None)
    if at is None:
        return len(lines) - 1
    while at and lines[at - 1].lstrip().startswith("#"):
        at -= 1
    while at and not lines[at - 1].strip():
        at -= 1
    return at


def _with_line(text: str, _name: str, term: str, coined: Coined) -> str:
    return text.removesuffix("\n") + f"\n{term}: {coined.in_one_cell}\n"


def _with_columns(text: str, name: str, coined: Coined) -> str:
    """Add to the header, if there is one, the columns that the word needs, on the far right."""
    rows, first_row = list(uncommented(text, name)), csv_layout(text, name).first_row
    # A Markdown table would need its line of dashes widened too.
    if not first_row or any(is_rule(cells) for _, cells in read_rows(text, name)):
        return text
    line, header = rows[first_row - 1]
    titles = [title for title in missing_titles(header) if coined.senses or title != "senses"]
    lines = text.split("\n")
    # An odd number of quotes means that the header runs on to another line.
    if titles and lines[line - 1].count('"') % 2 == 0:
        padding = [""] * (max(len(cells) for _, cells in rows) - len(header))
        lines[line - 1] = delimiter_of(text).join([lines[line - 1], *padding, *titles])
    return "\n".join(lines)


def _with_row(text: str, name: str, term: str, coined: Coined) -> str:
    if not text.strip():
        text = ("\t" if name.lower().endswith(".tsv") else ",").join(_NEW_HEADER) + "\n"
    text = _with_columns(text, name, coined)
    layout = csv_layout(text, name)
    cells = {layout.term_at: term}
    if (
        layout.class_at is None
        or layout.taps_at is None
        or (coined.senses and layout.senses_at is None)
    ):
        cells[layout.gloss_at] = coined.in_one_cell
    else:
        cells |= {layout.class_at: coined.word_class, layout.taps_at: coined.taps}
        if layout.senses_at is not None:
            cells[layout.senses_at] = ", ".join(coined.senses)
    row = io.StringIO()
    writer = csv.writer(row, delimiter=delimiter_of(text), lineterminator="\n")
    writer.writerow(cells.get(at, "") for at in range(max(cells) + 1))
    return text.removesuffix("\n") + "\n" + row.getvalue()
