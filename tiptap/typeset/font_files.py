"""The built fonts: where they are, installing them, and checking other fonts against them."""

import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tiptap.formats.files import write_file
from tiptap.language.beats import BEATS, MONOGRAMS
from tiptap.language.data import data_path
from tiptap.language.notes import TipTapError

REGULAR, TYPE = "TipTap-Regular", "TipTapType-Regular"
FAMILIES = {REGULAR: "TipTap", TYPE: "TipTap Type"}
_WINDOWS_FONTS = r"Software\Microsoft\Windows NT\CurrentVersion\Fonts"


def font_path(stem: str, ending: str = "ttf") -> Path:
    return data_path(f"fonts/{stem}.{ending}")


def user_font_folder(platform: str = sys.platform) -> Path:
    if platform == "win32":
        return (
            Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
            / "Microsoft/Windows/Fonts"
        )
    if platform == "darwin":
        return Path.home() / "Library/Fonts"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "fonts"


def install_fonts(platform: str = sys.platform) -> list[Path]:
    """Install both fonts for this user alone, which needs no special rights."""
    folder = user_font_folder(platform)
    folder.mkdir(parents=True, exist_ok=True)
    installed = {family: folder / font_path(stem).name for stem, family in FAMILIES.items()}
    for path in installed.values():
        content = font_path(path.stem).read_bytes()
        # Windows locks a font that is in use, so one that is current is left alone.
        if not path.is_file() or path.read_bytes() != content:
            write_file(path, content)
    if platform == "win32":
        _register(installed)
    elif platform != "darwin" and (refresh := shutil.which("fc-cache")):
        subprocess.run([refresh, str(folder)], check=False, capture_output=True)
    return list(installed.values())


def _register(installed: dict[str, Path]) -> None:
    """Windows finds a user's fonts only through the registry."""
    winreg = __import__("winreg")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _WINDOWS_FONTS) as key:
        for family, path in installed.items():
            winreg.SetValueEx(key, f"{family} Regular (TrueType)", 0, winreg.REG_SZ, str(path))


def missing_glyphs(path: str) -> tuple[list[str], list[str]]:
    """The beats, and the monograms, that a font file cannot draw."""
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    with open(path, "rb") as file:
        if file.read(4) == b"wOF2":
            import brotli  # noqa: F401  (WOFF2 needs it, and fontTools would fail less clearly)
        file.seek(0)
        try:
            covered = TTFont(file, fontNumber=0, lazy=True).getBestCmap() or {}
        except Exception:  # fontTools raises many kinds of error on a damaged file
            raise TipTapError(
                f"{path}: this is no whole TTF, OTF, TTC, WOFF or WOFF2 font"
            ) from None
    beats, monograms = (
        [glyph for glyph in glyphs if ord(glyph) not in covered] for glyphs in (BEATS, MONOGRAMS)
    )
    return beats, monograms
