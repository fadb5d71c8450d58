"""Text as it comes from chats, word processors and wrong encodings, and text that is too much."""

import json
import re

import pytest

import tiptap
from tiptap.language.notation import write
from tiptap.language.text import MAX_LINE
from tiptap.rhythm.timing_files import read_timing

GLOSS = "guard 2 not take tool"
TAPS = {form: write([GLOSS.split()], form) for form in ("glyphs", "ascii", "monograms", "gloss")}
LINES = {
    **{form: (["validate"], text, GLOSS) for form, text in TAPS.items()},
    "english": (["translate"], "Two guards don't take the tool", GLOSS),
    "message": (["garble"], GLOSS, GLOSS),
    "number": (["number"], "eleven", "11"),
    "goblin": (["goblin", "check"], "ptshkr", "ptʃkr"),
}
WRAPPERS = ['"{}".', "“{}”,", "`{}`!", "12. `{}`", "- 2) {}", "({})", "_{}_", "||{}||", "- [ ] {}"]
WRAPPERS += ["(1) {}", "[1] {}", "**2.** {}", "➤ {}", "```\n{}\n```", "> {}\n>"]
ESCAPE = "x\x1b]0;title\x07\x9b2J"


def results(run, command, text):
    printed = run(*command, "--json", stdin=text).stdout
    return [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize("kind", LINES)
def test_a_line_reads_the_same_however_it_is_dressed(run, kind):
    command, text, meant = LINES[kind]
    dressed = [wrapper.format(text) for wrapper in WRAPPERS]
    dressed += [text.replace(" ", space) for space in ("\t", "\u00a0", " \u200b")]
    dressed += [text.upper(), text.title(), "\ufe0f".join(text), "\u200b".join(text)]
    found = results(run, command, "\n".join(dressed))
    assert [each.get("gloss") or each.get("ipa") for each in found] == [meant] * len(dressed)


@pytest.mark.parametrize("kind", ["english", "gloss", "message"])
def test_a_zero_width_space_may_part_words(run, kind):
    command, text, meant = LINES[kind]
    assert results(run, command, text.replace(" ", "\u200b"))[0]["gloss"] == meant


def test_marks_with_a_meaning_are_not_wrapping():
    assert tiptap.translate('"The guard eats"?').notes[0].code == "question"
    assert tiptap.validate("3. 4").gloss == "3 / 4"
    assert tiptap.validate("_-B-L-_").notes[0].code == "rest-at-edge"


@pytest.mark.parametrize("text", ["𝌃 ||𝌂⚏ ⚍⚏||", "||Don't|| take ||the valuable||."])
def test_a_spoiler_over_part_of_a_line_parts_no_sentences(text):
    assert tiptap.translate(text).gloss == "not take valuable"


@pytest.mark.parametrize(
    "text", ["1: Go left", "1 - Go left", "(2) old guards", "guards ahead go left"]
)
def test_a_line_that_may_be_a_list_or_two_messages_is_warned_of(text):
    assert "two-readings" in [note.code for note in tiptap.translate(text).notes]


@pytest.mark.parametrize(
    ("text", "gloss"),
    [
        ("3.Go left", "go left"),
        ("-Go left", "go left"),
        ("take food\u2029go left", "take food / go left"),
        ("take 1\ufe0f2 tools", "take tool 12"),
        ("take food go left", None),
        ("drink water go home", None),
    ],
)
def test_marks_that_are_missing_or_unseen(text, gloss):
    assert tiptap.translate(text).gloss == gloss


@pytest.mark.parametrize(
    "text", ["time,foot\n0,5,L", "foot,time\nL,0,5", "foot,time,force,\nL,0,5,90"]
)
def test_a_decimal_comma_among_commas_is_named(text):
    with pytest.raises(tiptap.TipTapError, match="line 2: a decimal comma"):
        read_timing(text, "taps.csv")


def test_a_timing_file_may_number_its_rows():
    assert [tap.time for tap in read_timing("#,time,foot\n1,0.5,L\n2,1,R", "taps.csv")] == [0.5, 1]


def test_a_long_line_that_begins_blank_is_not_skipped(run):
    (result,) = results(run, ["translate"], " " * (MAX_LINE + 1) + "go left")
    assert result["notes"][0]["code"] == "line-too-long"


def test_a_fault_keeps_its_place_among_invisible_characters():
    text = "gu\u200bard t\u00adkae"
    (note,) = tiptap.validate(text).notes
    assert text[note.start : note.end] == "t\u00adkae"


def test_a_code_fence_is_no_row_of_a_timing_file():
    assert len(read_timing("```csv\ntime,foot\n０．５,L\n1,R\n```\n", "taps.csv")) == 2


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["⚏⚍", "⚏⚍𝌂𝌅⚎", TAPS["monograms"]])
def test_unmarked_utf_16_is_read_or_asks_for_utf_8(run, encoding, text):
    result = run("validate", stdin=text.encode(encoding))
    assert result.stdout == run("validate", text).stdout or "UTF-8" in result.stderr


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("translate", "⚏⚍ ?⚎ ?⚏"),
        ("translate", "⚏⚍ ⚍??"),
        ("translate", "? / ?"),
        ("translate", "Don?t go"),
        ("translate", "Donâ€™t go"),
        ("number", "?? ??"),
        ("number", "\ufffd\ufffd"),
        ("goblin check", "pt?kr"),
        ("elvish check", "\ufffdesa"),
    ],
)
def test_lost_glyphs_are_blamed_on_the_encoding(run, command, text):
    assert "encoding" in results(run, command.split(), text)[0]["notes"][0]["message"]


def test_a_word_list_may_come_from_a_chat(run):
    plain = run("drill", "--seed", 1, "-i", "-", stdin="guard\ngold\ntake")
    pasted = run("drill", "--seed", 1, "-i", "-", stdin="> 1. _guard_\n● [gold]\n“take”.")
    assert pasted.output == plain.output


def test_a_letter_that_only_looks_elvish_is_named(run):
    assert "only looks like đ" in run("elvish", "check", "\u00d0esa").stderr


@pytest.mark.parametrize(
    "command",
    ["drill", "translate", "translate -i", "translate --to", "progress --profile", "listen"],
)
def test_no_message_echoes_a_terminal_escape(run, command):
    result = run(*command.split(), ESCAPE)
    assert result.exit_code
    assert not re.search("[\x1b\x07\x9b]", result.output)


@pytest.mark.parametrize("command", ["number", "lexicon", "drill", "goblin check"])
def test_a_line_past_the_limit_is_named(run, command):
    result = run(*command.split(), "-i", "-", stdin="p" * (MAX_LINE + 1))
    assert result.exit_code
    assert "20,000 characters" in result.stderr


@pytest.mark.parametrize("number", ["1" * 61, "1" + ",000" * 20, "-" + "9" * 5000])
def test_a_number_past_the_limit_names_it(run, number):
    assert "more than 60 digits" in run("number", number).stderr
    assert "Tip Tap counts" in run("number", "100" + ",000" * 19).stderr


def test_too_much_to_play_is_refused_before_it_is_read(run, tmp_path):
    result = run("play", "-o", tmp_path / "long.csv", stdin=("xq " * 5000 + "\n") * 20)
    (line,) = result.stderr.splitlines()
    assert "100,000 characters" in line


def test_a_misplaced_quote_is_named_in_plain_words():
    with pytest.raises(tiptap.TipTapError, match=r"line 2: a quote .* stands inside a cell$"):
        tiptap.Glossary.from_bytes(b'Borin\tboss\n"Old" Tom\tguard\n', "words.csv")


def test_a_glossary_term_cannot_nest_without_end():
    with pytest.raises(tiptap.TipTapError, match="line 2: this term has too many dots"):
        tiptap.Glossary.from_bytes(b'a = "boss"\n' + b"a." * 500_000 + b'a = "boss"', "words.toml")
