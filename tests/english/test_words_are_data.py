"""The code names no English word: those are listed in `lexicon/english/`, by the job that they do.

Tags are spelt like words ("to" is a relation, "and" a link), so a string counts as a word if it is
compared with something that holds words, or if no type and no word of Tip Tap declares it.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest

import tiptap
from tiptap.english.words import cues
from tiptap.language.data import read_toml
from tiptap.language.lexicon import CLASS

PACKAGE = Path(tiptap.__file__).parent
ENGLISH = PACKAGE / "english"
# These compare with tags that only the data declares.
EXEMPT = ("transfer/paraphrase/",)
# Strings that no type declares, and that are no words either.
NOT_WORDS = {
    "keys and groups": "word, clock, comma, span, exact, haggling, things, named, topic, plural",
    "glosses": "not safety",
    "tags of senses": "multitude, way, aid, door, store, store-place, time",
    "names of senses": "receiving",
}
LETTERS = {"er", "est", "ch", "sh", "aeiou", "qwertyuiop", "asdfghjkl", "zxcvbnm"}
HOLDS_WORDS = re.compile(r"words?|lemmas?|opener|fixed|particle|text")
WORD = re.compile(r"'?[a-z]+(?: [a-z]+)*")


def strings(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Tuple | ast.List | ast.Set):
        return [each for element in node.elts for each in strings(element)]
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return (
            [node.value] if WORD.fullmatch(node.value.strip()) and node.value not in LETTERS else []
        )
    return []


@cache
def tags() -> frozenset[str]:
    """Tip Tap's ids and classes, the values of each Literal, and the keys of a word's wording."""
    found = {*CLASS, *CLASS.values(), *", ".join(NOT_WORDS.values()).split(", ")}
    for path in [*ENGLISH.rglob("*.py"), *(PACKAGE / "language").glob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Subscript) and ast.unparse(node.value) == "Literal":
                found.update(strings(node.slice))
    wording = read_toml("lexicon/english/wording.toml")
    for table in ("nouns", "places", "pronouns"):
        found.update(key for forms in wording[table].values() for key in forms)
    return frozenset(found)


def holds_words(node: ast.AST) -> bool:
    while isinstance(node, ast.Subscript):
        node = node.value
    return bool(HOLDS_WORDS.fullmatch(getattr(node, "attr", getattr(node, "id", ""))))


def operands(node: ast.AST) -> list[ast.expr]:
    """What a comparison, a search, a `match` or a collection of constants brings together."""
    match node:
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.Call(func=ast.Attribute(attr="index" | "count" | "isdisjoint") as method):
            return [method.value, *node.args]
        case ast.Match():
            values = (each for case in node.cases for each in ast.walk(case.pattern))
            return [node.subject, *(v.value for v in values if isinstance(v, ast.MatchValue))]
        case ast.Set():
            return [node]
        case ast.Assign(value=ast.Tuple() | ast.List() as value) if node.col_offset == 0:
            return [value]
    return []


def named_words(source: str) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(source)):
        parts = operands(node)
        worded = any(map(holds_words, parts))
        for part in parts:
            for each in strings(part):
                # A single letter is a part of speech, unless it is compared with a word.
                if worded or (len(each) > 1 and each not in tags()):
                    yield part.lineno, each


def test_the_code_names_no_english_word():
    paths = {path.relative_to(ENGLISH).as_posix(): path for path in ENGLISH.rglob("*.py")}
    assert "parse/clauses.py" in paths
    assert [
        f"{name}:{line}: {word}"
        for name, path in sorted(paths.items())
        if not name.startswith(EXEMPT)
        for line, word in named_words(path.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ('segment.words[at + 1] == "to"', ["to"]),
        ('token.word in ("a", "the")', ["a", "the"]),
        ('words[at : at + 2] != ["other", "than"]', ["other", "than"]),
        ('following == "the"', ["the"]),
        ('words.index("by")', ["by"]),
        ('BREAKS = STOPS | {",", "although"}', ["although"]),
        ('SIGNS = ("minus", "less")', ["minus", "less"]),
        ('match word:\n case "and": pass', ["and"]),
        ('clause.link == "and" or word == ","', []),
    ],
)
def test_the_scan_tells_words_from_tags(source, words):
    assert [word for _, word in named_words(source)] == words


def test_every_list_of_cues_is_used():
    source = "".join(path.read_text("utf-8") for path in ENGLISH.rglob("*.py"))
    listed = {name.upper() for name in read_toml("lexicon/english/cues.toml")}
    assert listed - set(re.findall(r"\bcues\.([A-Z_]+)", source)) == set()
    assert listed <= set(vars(cues))
