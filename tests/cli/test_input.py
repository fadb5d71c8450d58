"""Files and standard input, however they were saved."""

import codecs
import io
import json
import zipfile

import pytest

LINES = "⚏⚍ 𝌂𝌂\r\n\r\nB-L R-BB\r\n"
ENGLISH = "The guard works.\nThe guard is behind me.\n"
SAVED = {
    name: LINES.encode(name)
    for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
} | {"utf-16-be-bom": codecs.BOM_UTF16_BE + LINES.encode("utf-16-be")}


@pytest.mark.parametrize("encoding", SAVED)
def test_any_unicode_encoding_is_read(run, tmp_path, encoding):
    path = tmp_path / "taps.txt"
    path.write_bytes(SAVED[encoding])
    assert run("translate", "-i", path).stdout == ENGLISH
    assert run("translate", stdin=SAVED[encoding]).stdout == ENGLISH


def test_dash_is_standard_input(run):
    assert run("translate", "-i", "-", stdin=LINES).stdout == ENGLISH


def test_empty_input_is_no_error(run):
    result = run("translate", stdin="\n  \n")
    assert (result.exit_code, result.output) == (0, "")


@pytest.mark.parametrize(
    "bad",
    [b"\xff\x80\x81", b"B-L \x00", "⚏⚍".encode()[:-1], "⚏".encode() * 50_000, b"?? ???"],
    ids=["not utf-8", "nul", "cut glyph", "too long", "lost glyphs"],
)
def test_a_bad_line_costs_no_other(run, bad):
    good = b"B-L RLR-BB-R L-BB-R\n"
    result = run("translate", "--json", stdin=good + bad + b"\n" + good)
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(f["line"], f["status"]) for f in found] == [(1, "exact"), (2, "refused"), (3, "exact")]
    assert result.exit_code == 1


@pytest.mark.parametrize("command", ["translate", "validate", "number", "lexicon"])
@pytest.mark.parametrize("name", ["missing.txt", ""], ids=["missing", "folder"])
def test_unreadable_file_is_one_line_and_exit_2(run, tmp_path, command, name):
    result = run(command, "-i", tmp_path / name)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert str(tmp_path / name) in line


def test_glyphs_read_after_a_long_plain_start(run):
    printed = run("validate", stdin=("B-L\n" * 5000 + "⚏⚍ 𝌂𝌂\n").encode()).stdout
    assert printed.endswith("valid: guard work\n")


@pytest.mark.parametrize("stray", [b"\x00", b"\x1a", b"\x1b[0m", b"\x81"])
def test_a_stray_byte_in_a_short_file_costs_only_its_line(run, stray):
    printed = run("validate", stdin="⚏⚍\n⚏".encode() + stray + "\n⚍𝌂".encode()).stdout
    assert printed.splitlines() == ["valid: guard", "invalid", "valid: tool"]


def zipped(*names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, "guard take tool")
    return data.getvalue()


@pytest.mark.parametrize(
    "command", ["translate -i", "drill -i", "lexicon --glossary", "scene", "listen"]
)
@pytest.mark.parametrize(
    ("data", "named"),
    [
        (zipped("[Content_Types].xml", "word/document.xml"), "(.docx); open it and save it as"),
        (zipped("[Content_Types].xml", "xl/workbook.xml"), "(.xlsx); open it and save it as CSV"),
        (zipped("Index/Document.iwa"), "a zip archive"),
        (b"{\\rtf1\\ansi guard\\par}", "(.rtf); open it and save it as plain text"),
        (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500), "(.doc or .xls)"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", "a PDF"),
        (bytes(range(256)) * 8, "save it as plain text"),
    ],
    ids=["docx", "xlsx", "pages", "rtf", "doc", "pdf", "unknown"],
)
def test_a_document_is_named_in_one_line(run, tmp_path, command, data, named):
    (tmp_path / "notes").write_bytes(data)
    result = run(*command.split(), tmp_path / "notes")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    # What is no known document may be a recording, so `listen` words its own error.
    assert named in line or (command, named) == ("listen", "save it as plain text")
