"""Gathers the Python and the data that a browser needs, as two archives."""

import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tiptap import Glossary, TipTapError
from tiptap.api.fonts import REGULAR, TYPE, font_path
from tiptap.api.playing import VOICES, voice_wav
from tiptap.api.text import data_path
from tiptap.web.browser import GLOSSARY_FILE, SOUNDS_FOLDER, glossary_json
from tiptap.web.handout import HANDOUT_SOURCES
from tiptap.web.page_files import STATIC

# Each distribution that goes along, with the name that it is imported by.
CORE_PACKAGES = {
    "chardet": "chardet",
    "lark": "lark",
    "fsrs": "fsrs",
    "tomli": "tomli",
    "tomlkit": "tomlkit",
    "typing_extensions": "typing_extensions",
}
FILES_PACKAGES = {"fonttools": "fontTools"}
# No page needs these, and they would lengthen a phone's first visit.
_LEFT_OUT = ("tiptap/cli/", "tiptap/sisters/", "tiptap/web/table/", "lark/tools/")


def _sources(module: str) -> Iterator[tuple[str, Path]]:
    origin = Path(str(import_module(module).__file__))
    # A compiled package, such as tomli, has its Python sources beside its binaries.
    if not origin.name.startswith("__init__."):
        yield origin.name, origin
        return
    for path in origin.parent.rglob("*"):
        name = f"{module}/{path.relative_to(origin.parent).as_posix()}"
        if path.suffix in (".py", ".lark", ".bin") and not name.startswith(_LEFT_OUT):
            yield name, path


def _put(folder: Path, name: str, content: bytes) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)


def stage_core(folder: Path, glossary: Glossary | None) -> None:
    """Copy into `folder` the code and data that translating and the lessons need."""
    for module in ("tiptap", *CORE_PACKAGES.values()):
        for name, path in _sources(module):
            _put(folder, name, path.read_bytes())
    for data in ("lexicon", "grammar"):
        for path in data_path(data).rglob("*"):
            if path.suffix in (".toml", ".lark"):
                name = path.relative_to(data_path(data)).as_posix()
                _put(folder, f"tiptap/{data}/{name}", path.read_bytes())
    for font in (font_path(REGULAR, "woff2"), font_path(TYPE)):
        _put(folder, f"tiptap/fonts/{font.name}", font.read_bytes())
    if glossary:
        _put(folder, GLOSSARY_FILE, glossary_json(glossary).encode())


def stage_files(folder: Path) -> None:
    """Copy into `folder` what only pictures and handouts need, which a browser unpacks later."""
    for module in FILES_PACKAGES.values():
        for name, path in _sources(module):
            _put(folder, name, path.read_bytes())
    for name in HANDOUT_SOURCES:
        _put(folder, f"tiptap/web/static/{name}", (STATIC / name).read_bytes())
    for voice in VOICES:
        _put(folder, f"{SOUNDS_FOLDER}/{voice}.wav", voice_wav(voice))


def precompile(runtime: Path, staging: Path) -> bool:
    """Compile the staged Python so that phones need not, or return False if Node is missing."""
    if not (node := shutil.which("node")):
        return False
    script = Path(__file__).with_name("precompile.mjs")
    command = [node, str(script), str(runtime.resolve()), str(staging)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2][:300]
        raise TipTapError(f"Pyodide did not run under Node, which must be 18 or later: {cause}")
    return True


def _contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Yield each file's name and bytes, sorted, so that an unchanged site packs the same way."""
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        yield path.relative_to(folder).as_posix(), path.read_bytes()


def packed(folder: Path) -> bytes:
    """The folder as a .tar.xz, which is a third smaller than a zip."""
    out = BytesIO()
    with tarfile.open(fileobj=out, mode="w:xz") as bundle:
        for name, content in _contents(folder):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            bundle.addfile(entry, BytesIO(content))
    return out.getvalue()


def zipped(folder: Path) -> bytes:
    """The folder as a zip, the only form in which Pyodide takes its standard library."""
    out = BytesIO()
    with ZipFile(out, "w") as bundle:
        for name, content in _contents(folder):
            bundle.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
    return out.getvalue()
