"""What each command prints, and its exit code."""

import csv
import io
import json

import pytest


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("args", "output"),
    [
        (["translate", "The guard eats food"], "⚏⚍ 𝌂𝌅⚎ ⚍𝌅⚎"),
        (["translate", "Two", "old", "guards", "are", "behind", "me"], "⚏⚍ 𝌁𝌅 𝌅⚎ ⚎𝌅"),
        (["translate", "⚏⚏𝌂⚍⚍⚎"], "I don't want the junk. (or: store, drop)"),
        (["translate", "--to", "ascii", "⚏⚍ 𝌂𝌂"], "B-L RLR-RLR"),
        (["translate", "--from", "gloss", "--to", "monograms", "guard"], "⚋⚋⚋⚊"),
        (["translate", "- B-L RLR-RLR"], "The guard works."),
        (["validate", "⚏⚍ 𝌂𝌂"], "valid: guard work"),
        (["number", "11"], "𝌅𝌂⚎⚍"),
        (["number", "-3"], "𝌅⚏"),
        (["number", "-0.5", "--to", "gloss"], "few"),
        (["number", "--", "-3"], "𝌅⚏"),
        (["number", "𝌅𝌂⚎⚍"], "11"),
        (["number", "BB-BB"], "many"),
        (["number", "--criminal", "30,000"], "𝌅𝌅⚎⚍"),
        (["number", "--criminal", "10", "000"], "𝌅𝌅⚍"),
        (["number", "--criminal", "many.1 2 few.5"], "10205"),
        (["number", "--criminal", "--round", "90"], "𝌅⚍"),
    ],
)
def test_result_goes_to_standard_output(run, args, output):
    result = run(*args)
    assert (result.exit_code, result.stdout) == (0, output + "\n")


@pytest.mark.parametrize(
    ("args", "code", "message"),
    [
        (["translate", "The dragon eats"], 1, "dragon"),
        (["translate", "𝌁𝌅 ⚍𝌁"], 1, "try ⚍𝌁 𝌁𝌅"),
        (["number", "--criminal", "50"], 1, "15 and 100"),
        (["number", "dragon"], 1, "not a number"),
        (["lexicon", "dragon"], 1, "dragon"),
        (["translate", "--to", "klingon", "go"], 2, "klingon"),
        (["translate", "--bogus"], 2, "--bogus"),
        (["translate", ""], 2, "empty"),
        (["translate", "-i", "-", "go"], 2, "not both"),
        (["validate", "--from", "english", "go"], 2, "english"),
        (["dance"], 2, "dance"),
    ],
)
def test_failure_goes_to_standard_error(run, args, code, message):
    result = run(*args)
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("args", "strict_code"),
    [
        (["translate", "⚏⚍ 𝌅⚎⚍"], 0),
        (["translate", "⚏⚍𝌅⚎⚍"], 1),
        (["translate", "Take the pickaxe"], 1),
        (["validate", "⚍𝌂 𝌁⚎"], 0),
        (["validate", "𝌅⚍⚎"], 1),
        (["number", "15"], 0),
        (["number", "16"], 1),
    ],
)
def test_strict_fails_on_approximations_and_warnings(run, args, strict_code):
    assert run(*args).exit_code == 0
    assert run(*args, "--strict").exit_code == strict_code


def test_an_error_reads_like_a_compilers(run):
    result = run("validate", stdin="⚏⚍\n\n𝌂⚏ 𝌁𝌅 ⚍𝌁\n")
    assert (result.exit_code, result.stdout) == (1, "valid: guard\ninvalid\n")
    assert result.stderr.splitlines() == [
        "3:4: error[adjective-before-noun]: an adjective follows its noun (canon)",
        "    𝌂⚏ [𝌁𝌅] ⚍𝌁",
        "    try 𝌂⚏ ⚍𝌁 𝌁𝌅",
    ]


def test_control_characters_are_not_echoed(run):
    text = "⚏⚍ \x1b[2J\x85\u2028 ⚎𝌅"
    assert "\x1b" not in run("validate", text).stderr
    assert [entry["input"] for entry in objects(run("validate", "--json", text))] == [text]


def test_translate_json(run):
    result = run("translate", "--json", stdin="⚏⚍𝌅⚎⚍ / 𝌁𝌂\n\n𝌁𝌅 ⚍𝌁\nThe guard works\n")
    ambiguous, refused, english = objects(result)
    assert (result.exit_code, result.stderr) == (1, "")
    assert ambiguous == ambiguous | {
        "line": 1,
        "input": "⚏⚍𝌅⚎⚍ / 𝌁𝌂",
        "status": "approximate",
        "register": "plain",
        "output": "Three guards. It is cold.",
        "gloss": "guard 3 / cold",
        "taps": "⚏⚍ 𝌅⚎⚍ / 𝌁𝌂",
        "english": "Three guards. It is cold.",
        "sentences": [
            {"gloss": "guard 3", "readings": ["guard 3", "guard 0 left"], "reading_count": 2},
            {"gloss": "cold", "readings": ["cold"], "reading_count": 1},
        ],
    }
    assert ambiguous["senses"]["cold"] == ["wet"]
    nulls = dict.fromkeys(["output", "gloss", "taps", "english"])
    assert refused == refused | nulls | {"line": 3, "status": "refused"}
    (note,) = refused["notes"]
    assert note == note | {"severity": "error", "start": 0, "end": 2, "suggestion": "⚍𝌁 𝌁𝌅"}
    assert english == english | {"line": 4, "status": "exact", "output": "⚏⚍ 𝌂𝌂", "notes": []}


def test_validate_json_has_valid_in_place_of_status(run):
    good, bad = objects(run("validate", "--json", "--criminal", stdin="𝌅𝌅⚍\n⚌\n"))
    assert good == good | {"valid": True, "register": "criminal", "gloss": "many.1"}
    assert bad == bad | {"valid": False, "gloss": None}
    assert "status" not in good | bad


def test_number_json(run):
    found = objects(run("number", "--json", stdin="11\n𝌅𝌅\ndragon\n"))
    assert [(n["value"], n["gloss"], n["taps"], len(n["notes"])) for n in found] == [
        (11, "11", "𝌅𝌂⚎⚍", 0),
        (None, "many", "𝌅𝌅", 0),
        (None, None, None, 1),
    ]


def test_all_shows_every_reading(run):
    first, second = run("translate", "--all", "⚏⚍𝌅⚎⚍").stdout.splitlines()
    assert first.split("  ")[:2] == ["1.", "guard 3"]
    assert second.split("  ") == ["2.", "guard 0 left", "No guards are on my left."]


def test_explain_puts_glyphs_in_the_last_column(run):
    rows = run("translate", "--explain", "⚏⚍ 𝌁𝌂").stdout.splitlines()[-2:]
    assert [row.split() for row in rows] == [
        ["guard", "guard", "B-L", "⚏⚍"],
        ["cold", "cold/wet", "RR-RLR", "𝌁𝌂"],
    ]
    assert rows[0].index("⚏⚍") == rows[1].index("𝌁𝌂")


def test_lexicon_lists_all_45_in_each_format(run):
    rows = list(csv.DictReader(io.StringIO(run("lexicon", "--format", "csv").stdout)))
    entries = json.loads(run("lexicon", "--format", "json").stdout)
    assert len(rows) == 45
    assert [row["id"] for row in rows] == [entry["id"] for entry in entries]
    assert objects(run("lexicon", "--json")) == entries
    assert len(run("lexicon").stdout.splitlines()) == 1 + 45
    assert len(run("lexicon", "--format", "markdown").stdout.splitlines()) == 2 + 45


@pytest.mark.parametrize("query", ["wet", "cold", "𝌁𝌂", "rr-rlr"])
def test_lexicon_looks_up(run, query):
    _, row = run("lexicon", query).stdout.splitlines()
    assert row.split() == ["cold", "adjective", "cold,", "wet", "RR-RLR", "𝌁𝌂"]


def test_every_command_has_help(run):
    listing = run("--help").stdout.partition("Commands:\n")[2].splitlines()
    names = [line.split()[0] for line in listing]
    assert {"translate", "validate", "number", "lexicon"} <= set(names)
    for name in names:
        result = run(name, "-h")
        assert (result.exit_code, result.stdout[:6]) == (0, "Usage:")
