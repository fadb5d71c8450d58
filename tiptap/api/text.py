"""Text in and out: decoding what users saved, quoting it safely, tables, and writing files."""

from tiptap.formats.decoding import mend, read_lines
from tiptap.formats.files import file_format, write_file, write_spreadsheet
from tiptap.formats.tables import aligned_text, csv_text, markdown_text
from tiptap.language.data import data_path, read_text
from tiptap.language.text import MAX_LINE, is_blank, printable, quote, visible

__all__ = [
    "MAX_LINE",
    "aligned_text",
    "csv_text",
    "data_path",
    "file_format",
    "is_blank",
    "markdown_text",
    "mend",
    "printable",
    "quote",
    "read_lines",
    "read_text",
    "visible",
    "write_file",
    "write_spreadsheet",
]
