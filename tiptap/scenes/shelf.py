"""Finds scenes: those that ship with the package, and a game master's own files."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tiptap.language.data import data_path
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote

MAX_BYTES = 200_000


class Shipped(NamedTuple):
    name: str
    title: str
    about: str
    text: str


@cache
def shipped_scenes() -> tuple[Shipped, ...]:
    """The scenes that ship with Tip Tap, easiest first, as their files are numbered."""
    scenes = []
    for path in sorted(data_path("lexicon/scenes").glob("*.toml")):
        fields = tomllib.loads(text := path.read_text("utf-8"))
        scenes.append(Shipped(path.stem.partition("-")[2], fields["title"], fields["about"], text))
    return tuple(scenes)


def scene_bytes(name: str) -> bytes:
    """The contents of the file with this name, or else of the shipped scene with this name."""
    shipped = {scene.name: scene.text for scene in shipped_scenes()}
    try:
        if name.casefold() in shipped and not Path(name).is_file():
            return shipped[name.casefold()].encode()
        with open(name, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        problem = f"there is no scene or file {quote(name)}; the scenes are {', '.join(shipped)}"
        raise TipTapError(problem) from None
    except OSError as error:
        raise TipTapError(f"{name}: {error.strerror}") from None
