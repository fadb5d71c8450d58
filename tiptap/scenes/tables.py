"""TOML tables that ignore the letter case of keys, and know each key's line for errors."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from tiptap.language.notes import TipTapError
from tiptap.language.text import quote, visible

_Path = tuple[str, ...]
# Texts and comments are taken whole, so that the marks inside them do not count.
_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r"""|"(?:\\[^\n]|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*+|[][{}.\n]""",
    re.DOTALL,
)
_CURLED = re.compile(r"^([ \t]*)“(.*?)”(?=[ \t]*=)|(=[ \t]*)“(.*)”(?=[ \t]*$)", re.MULTILINE)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# Keys with many dots are refused, because tomllib needs quadratic memory to read them.
_MOST_DOTS = 64


def fault(file: str, line: int, problem: str) -> TipTapError:
    return TipTapError(f"{file}, line {line}: {problem}")


def folded(key: str) -> str:
    return " ".join(visible(key).casefold().split())


def hint_among(word: str, known: Collection[str]) -> str:
    near = get_close_matches(word, known, 1)
    return f"; did you mean {quote(near[0])}?" if near else ""


@dataclass(frozen=True)
class Entry:
    """A key as it was typed, with its value. The whole file is the entry with no key."""

    file: str
    path: _Path
    value: object
    lines: dict[_Path, int]

    @property
    def key(self) -> str:
        return self.path[-1]

    @property
    def line(self) -> int:
        """The line of this key. A key inside braces gets the line on which they open."""
        paths = (self.path[:length] for length in range(len(self.path), 0, -1))
        return next((self.lines[path] for path in paths if path in self.lines), 1)

    def fault(self, problem: str) -> TipTapError:
        return fault(self.file, self.line, problem)

    def text(self) -> str:
        if isinstance(self.value, bool) or not isinstance(self.value, str | int):
            raise self.fault(f"{quote(self.key)} must be given text in quotes")
        if not visible(text := str(self.value)).strip():
            raise self.fault(f"{quote(self.key)} is empty")
        return text.strip()

    def entries(self) -> list["Entry"]:
        if not isinstance(self.value, dict):
            raise self.fault(f"{quote(self.key)} must be a heading in single square brackets")
        return [
            Entry(self.file, (*self.path, key), value, self.lines)
            for key, value in self.value.items()
        ]

    def by_key(self) -> dict[str, "Entry"]:
        found: dict[str, Entry] = {}
        for entry in self.entries():
            if (first := found.setdefault(folded(entry.key), entry)) is not entry:
                raise entry.fault(f"{quote(entry.key)} is given on line {first.line} already")
        return found

    def fields(self, known: Collection[str], owner: str) -> dict[str, "Entry"]:
        found = self.by_key()
        for key, entry in found.items():
            if key not in known:
                hint = hint_among(key, known) or f"; it may have {', '.join(known)}"
                raise entry.fault(f"{owner} has no key {quote(entry.key)}{hint}")
        return found


def read_tables(text: str, file: str) -> Entry:
    text = re.sub(r"\r\n?", "\n", text)
    with suppress(TipTapError):
        return _parsed(text, file)
    # Word processors curl the quotes around a text, and put in spaces that do not break.
    return _parsed(_CURLED.sub(_straightened, text.replace("\u00a0", " ")), file)


def _straightened(found: re.Match[str]) -> str:
    return f'{found[1] or found[3] or ""}"{found[2] or found[4] or ""}"'


def _parsed(text: str, file: str) -> Entry:
    """Parse the TOML one statement at a time, since tomllib does not tell a key's line."""
    whole: dict[str, Any] = {}
    lines: dict[_Path, int] = {}
    spellings: dict[_Path, str] = {}
    given: dict[_Path, int] = {}
    heading: _Path = ()
    for line, statement in _statements(text, file):
        keys, value = _key_and_value(_loaded(statement, file, line))
        if not keys:
            continue
        if statement.lstrip().startswith("[["):
            raise fault(file, line, "a heading has single square brackets, as in [steps.door]")
        is_heading = statement.lstrip().startswith("[")
        typed = keys if is_heading else heading + keys
        heading = typed if is_heading else heading
        plain = tuple(map(folded, typed))
        if (first := given.setdefault(plain, line)) != line:
            raise fault(file, line, f"{quote(typed[-1])} is given on line {first} already")
        # Headings such as [Steps.Door] and [steps.door.answers] name the same step, so each key
        # keeps its first spelling.
        path = tuple(spellings.setdefault(plain[: n + 1], key) for n, key in enumerate(typed))
        table = whole
        for length, key in enumerate(path, 1):
            since = lines.setdefault(path[:length], line)
            wanted = value if length == len(path) else {}
            table = table.setdefault(key, wanted)
            if table is not wanted and not (wanted == {} and isinstance(table, dict)):
                raise fault(file, line, f"{quote(key)} is given on line {since} already")
    return Entry(file, (), whole, lines)


def _statements(text: str, file: str) -> Iterator[tuple[int, str]]:
    start, line, depth, dots = 0, 1, 0, 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        dots += token[0] == "."
        if dots > _MOST_DOTS:
            raise fault(file, line, "this has too many dots outside quotes")
        if token[0] == "\n" and depth <= 0:
            yield line, text[start : token.end()]
            line += text.count("\n", start, token.end())
            start, depth, dots = token.end(), 0, 0
    yield line, text[start:]


def _loaded(statement: str, file: str, line: int) -> dict[str, Any]:
    try:
        return tomllib.loads(statement)
    except (ValueError, RecursionError) as error:
        found = _POSITION.search(str(error))
        cause = str(error)[: found.start()] if found else "Too large a value"
        line += int(found[1]) - 1 if found and found[1] else 0
        problem = f"this is not TOML ({cause[:1].lower()}{cause[1:]}); {_advice(statement)}"
        raise fault(file, line, problem) from None


def _advice(statement: str) -> str:
    value = statement.partition("=")[2].strip()
    quotes = value.count('"') if value.startswith('"') and not value.startswith('"""') else 0
    if quotes == 1:
        return 'close the quote, or put a text of several lines between """ and """'
    if quotes > 2:
        return 'put a text that has quotes in it between """ and """'
    return "text goes between straight quotes, and so does a key with a space in it"


def _key_and_value(value: object) -> tuple[_Path, object]:
    keys: list[str] = []
    while isinstance(value, dict) and len(value) == 1:
        [(key, value)] = value.items()
        keys.append(key)
    return tuple(keys), value
