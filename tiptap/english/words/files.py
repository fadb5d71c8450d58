"""Reads the word lists of `lexicon/english/`, several times faster than `tomllib` does."""

import re
import tomllib
from typing import Any

from tiptap.language.data import read_text

# Nearly every entry is a plain string. Any other value that fits on a line goes to `tomllib`.
_STATEMENT = re.compile(
    r"""(?:\s+|\#.*)*+(?:
        \[(?P<table>[\w-]+)\]
      | \[\[(?P<array>[\w-]+)\]\]
      | (?P<key>[\w-]+)\ =\ (?:
            '''\n?(?P<long>(?:[^']++|'(?!''))*+)'''
          | "(?P<short>[^"\\\n]*)"
          | (?P<true>true)
        )
      | (?P<other>.+)
    )$""",
    re.VERBOSE | re.MULTILINE,
)


def read_lists(name: str) -> dict[str, Any]:
    """What `tomllib` would give for a file, named without its folder and ending."""
    text = read_text(f"lexicon/english/{name}.toml")
    try:
        return _plain_tables(text)
    except (tomllib.TOMLDecodeError, _NotPlain):
        return tomllib.loads(text)


class _NotPlain(Exception):
    """Only `tomllib` can read the file, or say what is wrong with it."""


def _plain_tables(text: str) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    table, at = tables, 0
    while match := _STATEMENT.match(text, at):
        at = match.end()
        name, array, key, long, short, true, other = match.groups()
        if key:
            _add(table, key, True if true else long or short or "")
        elif name:
            _add(tables, name, table := {})
        elif array:
            tables.setdefault(array, []).append(table := {})
        elif other.startswith("["):
            raise _NotPlain
        else:
            _add(table, *tomllib.loads(other).popitem())
    return tables


def _add(table: dict[str, Any], key: str, value: object) -> None:
    if key in table:
        raise _NotPlain
    table[key] = value
