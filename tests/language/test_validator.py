"""Every rule of `grammar/rules.toml`: an input that breaks it, the span, and the fix."""

import pytest

import tiptap
from tiptap.language.notes import rules

# The code, the input with the span in brackets, and the fix. `$` selects the criminal register.
CASES = [
    ("unknown-character", "⚏⚍ [x y] ⚎𝌅", "⚏⚍ ⚎𝌅"),
    ("look-alike", "⚏[☱]", "⚏⚍"),
    ("look-alike", "[䷁]⚍", "⚏⚍"),
    ("look-alike", "⚏⚍ [=] ⚎𝌅", "⚏⚍ ⚎𝌅"),
    ("lost-glyphs", "⚏⚍ [\ufffd\ufffd]", None),
    ("lost-glyphs", "[" + "⚏⚍".encode().decode("latin-1") + "]", None),
    ("unknown-beat", "B-L RLR-BB-R L-BB-[Q]", "B-L RLR-BB-R L-BB-R"),
    ("unknown-beat", "[BL]", "B-L"),
    ("odd-monogram", "⚋⚋[⚋]", "⚋⚋⚋⚊"),
    ("unknown-id", "[gaurd] eat", "guard eat"),
    ("unknown-id", "food [hot]", "food red"),
    ("unknown-id", "guard [x]", "guard"),
    ("unknown-id", "guard [2.5]", "guard few"),
    ("unknown-id", "[-3]", "few"),
    ("unknown-id", "[someone] eat", "civilian eat"),
    ("jump", "[𝌮]⚌𝌪", "𝌪⚌𝌪"),
    ("jump", "[𝍖]⚌𝌪", "𝍎⚌𝌪"),
    ("heel-and-toe", "𝌊⚌[𝌇]", "𝌪⚌𝌪"),
    ("long-rest", "⚏⚍[𝌆]⚎𝌅", "⚏⚍ ⚎𝌅"),
    ("long-rest", "⚏⚍⚌[𝌆]⚎𝌅", None),
    ("empty", "[/]", None),
    ("rest-at-edge", "[⚌]⚏⚍", "⚏⚍"),
    ("rest-at-edge", "⚏⚍ [⚌] / ⚎𝌅", "⚏⚍"),
    ("rest-at-edge", "𝌪⚌𝌪[⚌]", "𝌪⚌𝌪"),
    ("pause-in-word", "⚏⚍ [𝌂𝌅 ⚎]", "⚏⚍ 𝌂𝌅⚎"),
    ("pause-in-word", "[⚏⚌⚍]", "⚏⚍"),
    ("ambiguous", "[⚏⚍𝌅⚎⚍]", "⚏⚍ 𝌅⚎⚍"),
    ("unknown-word", "⚏⚍ [⚎𝌄𝌄𝌄⚎]", "⚏⚍"),
    ("lift-slip", "⚏⚍ [𝌂𝌅⚏] ⚍𝌅⚎", "⚏⚍ 𝌂𝌅⚎ ⚍𝌅⚎"),
    ("swapped-feet", "[⚏⚎ 𝌄𝌅⚍ ⚎𝌅⚍]", "⚏⚍ 𝌂𝌅⚎ ⚍𝌅⚎"),
    ("swapped-feet", "⚏⚍ [𝌂𝌅⚍] ⚍𝌅⚎", "⚏⚍ 𝌂𝌅⚎ ⚍𝌅⚎"),
    ("stray-stomp", "⚏[𝌪]", "⚏⚍"),
    ("stray-stomp", "[𝌪⚌𝍎]", "𝌪⚌𝌪"),
    ("quick-changes-foot", "[𝌪⚌𝌊]", "𝌪⚌𝌪"),
    ("quick-needs-rest", "[𝍎𝌪]", "𝍎⚌𝌪"),
    ("easily-confused", "⚍𝌂 [𝌁⚎]", None),
    ("missing-zero", "[𝌂⚎⚍]", "𝌅𝌂⚎⚍"),
    ("missing-zero", "⚏⚍ [𝌁⚎⚍]", "⚏⚍ 𝌅𝌁⚎⚍"),
    ("number-too-big", "⚏⚍ [𝌅𝌂𝌂]", "⚏⚍ 𝌅𝌅"),
    ("number-too-big", "guard [1,000]", "guard many"),
    ("addend-order", "⚏⚍ [𝌅⚍⚎]", "⚏⚍ 𝌅⚎⚍"),
    ("addend-order", "$[𝌅𝌅⚍⚎]", "𝌅𝌅⚎⚍"),
    ("addend-repeated", "[𝌅⚍⚍]", "𝌅⚎"),
    ("money-outside-criminal", "[𝌅𝌅⚎⚍]", "𝌅𝌅"),
    ("money-outside-criminal", "[many.1] 2", "many / 2"),
    ("money-term-too-big", "$[𝌅𝌅𝌂𝌂]", "𝌅𝌅𝌂𝌁⚎⚍"),
    ("money-order", "$[few.5] many.1", "many.1 few.5"),
    ("money-order", "$many.1 [many.2]", "many.1 / many.2"),
    ("money-as-count", "$guard [many.3]", "guard / many.3"),
    ("adjective-before-noun", "[𝌁𝌅] ⚍𝌁", "⚍𝌁 𝌁𝌅"),
    ("adjective-before-noun", "RLR-B [RR-L] L-RLR", "RLR-B L-RLR RR-L"),
    ("count-before-noun", "take [2] tool", "take tool 2"),
    ("word-order", "guard food [eat]", "guard eat food"),
    ("misplaced-place", "take [front] tool", "take tool front"),
    ("misplaced-not", "guard [not]", "not guard"),
    ("extra-word", "guard eat food [drink] beverage", "guard eat food / drink beverage"),
    ("throws-person", "i [go boss]", None),
    ("not-before-quick", "[not flee]", None),
]
STILL_VALID = {
    "long-rest",
    "ambiguous",
    "easily-confused",
    "addend-order",
    "addend-repeated",
    "throws-person",
    "not-before-quick",
}


@pytest.mark.parametrize(("code", "marked", "fix"), CASES)
def test_rule(code, marked, fix):
    criminal, marked = marked.startswith("$"), marked.removeprefix("$")
    result = tiptap.validate(marked.replace("[", "").replace("]", ""), criminal=criminal)
    span = marked.index("["), marked.index("]") - 1
    notes = [note for note in result.notes if note.severity != "info" or note.code == code]
    assert [(n.code, (n.start, n.end), n.suggestion) for n in notes] == [(code, span, fix)]
    assert notes[0].message.startswith(rules()[code]["rule"])
    assert notes[0].basis in ("canon", "convention")
    assert result.valid == (code in STILL_VALID)


def test_every_rule_has_a_case():
    in_test_dialects = {"signal-needs-pause", "signal-in-run", "maybe-coined"}
    assert {code for code, _, _ in CASES} | in_test_dialects == set(rules())


def test_every_unlisted_tetragram_says_why():
    for glyph in set(map(chr, range(0x1D307, 0x1D357))) - set("𝌪𝍎𝌊𝌎"):
        codes = [note.code for note in tiptap.validate(glyph).notes]
        assert codes in (["jump"], ["heel-and-toe"])


def test_every_faulty_sentence_is_reported_and_the_fixes_mend_the_line():
    text = "𝌁𝌅 ⚍𝌁 / ⚏⚍ 𝌂𝌂 / 𝌅𝌂𝌂 / 𝌪⚌𝌊"
    notes = tiptap.validate(text).notes
    codes = ["adjective-before-noun", "number-too-big", "quick-changes-foot"]
    assert [note.code for note in notes] == codes
    for note in reversed(notes):
        text = text[: note.replaces[0]] + note.suggestion + text[note.replaces[1] :]
    assert tiptap.validate(text).gloss == "document dark / guard work / many / flee"


def test_a_slip_names_what_was_meant():
    assert "did you mean eat" in tiptap.validate("⚏⚍ 𝌂𝌅⚏ ⚍𝌅⚎").notes[0].message
