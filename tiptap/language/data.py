"""Finds the data folders, which sit inside the package in a wheel and beside it in a checkout."""

from pathlib import Path
from typing import Any

# This is tomllib, compiled. It reads the vocabulary in under half the time.
import tomli

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "lexicon" / "morphemes.toml").exists() else _PACKAGE.parent


def data_path(relative: str) -> Path:
    """The path of a file under `lexicon/`, `grammar/` or `fonts/`."""
    return _ROOT / relative


def read_text(relative: str) -> str:
    return data_path(relative).read_text(encoding="utf-8")


def read_toml(relative: str) -> dict[str, Any]:
    return tomli.loads(read_text(relative))
