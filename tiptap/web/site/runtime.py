"""Finds Pyodide, the Python that runs in a browser."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

from tiptap import TipTapError

VERSION = "314.0.8"
STANDARD_LIBRARY = "python_stdlib.zip"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    STANDARD_LIBRARY,
)
_PACKAGE = f"pyodide@{VERSION}"
_BY_HAND = f"unpack the npm package {_PACKAGE} and give its folder with --runtime"


def fetch_runtime(scratch: Path) -> Path:
    """Download Pyodide into `scratch`. npm keeps a copy, so the next build needs no network."""
    if not (npm := shutil.which("npm")):
        raise TipTapError(f"a site needs Pyodide: install Node.js, which brings npm, or {_BY_HAND}")
    command = [npm, "pack", _PACKAGE, "--prefer-offline", "--loglevel=error"]
    done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = "\n".join(done.stderr.strip().splitlines()[:3])
        raise TipTapError(f"npm could not fetch Pyodide; try again, or {_BY_HAND}\n{cause}")
    with tarfile.open(next(scratch.glob("pyodide-*.tgz"))) as package:
        package.extractall(scratch, filter="data")
    return checked_runtime(scratch)


def checked_runtime(given: Path) -> Path:
    """The package's own folder, which may lie where npm or tar put it within `given`."""
    places = (given, given / "package", given / "pyodide", given / "node_modules" / "pyodide")
    folder = next((each for each in places if (each / FILES[0]).is_file()), given)
    if missing := [name for name in (*FILES, "package.json") if not (folder / name).is_file()]:
        raise TipTapError(f"{given}: this is not Pyodide, since it lacks {missing[0]}; {_BY_HAND}")
    try:
        version = json.loads((folder / "package.json").read_bytes())["version"]
    except (ValueError, KeyError, TypeError):
        raise TipTapError(f"{given}: its package.json names no version; {_BY_HAND}") from None
    if str(version).split(".")[0] != VERSION.split(".")[0]:
        raise TipTapError(f"{given}: this is Pyodide {version}, and a site needs {VERSION}")
    return folder
