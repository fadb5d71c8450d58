"""Runs inside Pyodide during a build, and turns the staged Python into its bytecode."""

import json
import py_compile
import sys
import tarfile  # noqa: F401  (every visit unpacks with it, so it is worth compiling)
from http import HTTPStatus
from pathlib import Path
from zipfile import ZipFile

from tiptap.web.browser import Browser

# Tools for terminals, tests and servers, which would only lengthen a phone's first visit.
_UNUSED = (
    *("_pyrepl/", "pdb.py", "bdb.py", "pydoc.py", "doctest.py", "unittest/", "pickletools.py"),
    *("multiprocessing/", "xmlrpc/", "wsgiref/", "http/server.py", "optparse.py"),
    *("mailbox.py", "imaplib.py", "smtplib.py", "ftplib.py", "poplib.py"),
)


def _compile(source: Path, name: str) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # At this level docstrings are left out, which makes the download smaller.
    py_compile.compile(str(source), f"{source}c", name, True, 2, unchecked)
    source.unlink()


def _keep_what_a_picture_loads(browser: Browser, folder: Path) -> None:
    """Draw one picture, and delete the parts of fontTools that it did not load.

    Our pictures use the same small part of fontTools whatever their text.
    """
    fields = {"text": "guard", "format": "svg", "style": "score", "title": "Björn"}
    status, _, reply = browser.answer("export", json.dumps(fields))
    if status != HTTPStatus.OK:
        raise RuntimeError(reply.decode())
    loaded = _loaded_files()
    for source in list(folder.rglob("*.py")):
        if str(source) in loaded:
            _compile(source, str(source.relative_to(folder)))
        else:
            source.unlink()


def _loaded_files() -> set[str]:
    return {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}


def main(staging: str) -> None:
    root = Path(staging)
    browser = Browser(str(root / "core"))
    while browser.warm_up():
        pass
    _keep_what_a_picture_loads(browser, root / "files")
    library = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(library) as packed:
        packed.extractall(
            root / "library", [name for name in packed.namelist() if not name.startswith(_UNUSED)]
        )
    # Bytecode is the larger download, so the rest of the standard library stays as source.
    for name in {file[len(library) + 1 :] for file in _loaded_files() if file.startswith(library)}:
        if (root / "library" / name).is_file():
            _compile(root / "library" / name, name)
    for source in list((root / "core").rglob("*.py")):
        _compile(source, str(source.relative_to(root / "core")))
