"""Where each learner's progress is saved."""

import os
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from tiptap.language.notes import TipTapError
from tiptap.language.text import quote, visible

DEFAULT_PROFILE = "default"
_LONGEST_NAME = 40
# Most file systems allow 255 bytes, and SQLite adds an ending of its own.
_MOST_BYTES = 200
_UNFIT_FOR_WINDOWS = str.maketrans({char: f"%{ord(char):02x}" for char in '%<>:"|?*'})


def home_folder() -> Path:
    if not (home := os.environ.get("TIPTAP_HOME")):
        from platformdirs import user_data_dir

        home = user_data_dir("tiptap", appauthor=False)
    return Path(home)


def profile_path(profile: str) -> Path:
    # A phone's keyboard types a curly apostrophe, and a laptop's a straight one.
    name = unicodedata.normalize("NFC", visible(profile)).strip().casefold().replace("’", "'")
    fit = name.isprintable() and not set(name) & set("/\\") and name.strip(". ")
    if not fit or len(name) > _LONGEST_NAME or len(name.encode()) > _MOST_BYTES:
        advice = f"use 1 to {_LONGEST_NAME} characters, with no slash"
        raise TipTapError(f"{quote(profile)} cannot name a profile; {advice}")
    return home_folder() / f"progress-{name.translate(_UNFIT_FOR_WINDOWS)}.sqlite3"


def missing_profile(profile: str) -> str | None:
    """What to tell someone who asks for a profile that has no file, and may have mistyped it."""
    if os.path.exists(profile_path(profile)):
        return None
    files = sorted(home_folder().glob("progress-*.sqlite3"))
    others = ", ".join(quote(unquote(file.stem.removeprefix("progress-"))) for file in files)
    return f"there is no profile {quote(profile)}" + (f", only {others}" if others else "")
