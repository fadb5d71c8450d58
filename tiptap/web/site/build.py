"""Puts a site together, and writes it to its folder."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tiptap import Glossary, TipTapError
from tiptap.api.text import write_file
from tiptap.web.page_files import page_files
from tiptap.web.site import bundles, shell
from tiptap.web.site.runtime import FILES, STANDARD_LIBRARY, checked_runtime, fetch_runtime

# The list of what a build wrote, so that the next one replaces those files and no others.
_WRITTEN = "tiptap-site.json"


class Built(NamedTuple):
    files: int
    size: int
    precompiled: bool


def build_site(
    folder: Path, glossary: Glossary | None = None, runtime: Path | None = None
) -> Built:
    """Write the site to `folder`, which is not touched until the whole site has been made."""
    earlier = _written_before(folder)
    files = {name: read() for name, read in page_files().items()}
    files |= {**shell.home_screen_files(), "LICENCES.txt": shell.licences()}
    _check_free(folder, [*files, shell.SERVICE_WORKER], earlier)
    with TemporaryDirectory() as scratch:
        source = checked_runtime(runtime) if runtime else fetch_runtime(Path(scratch))
        python, parts, precompiled = _python_files(source, Path(scratch) / "staging", glossary)
    files["index.html"] = shell.index_html(files, parts)
    files = python | files
    # The service worker is written last, so that no phone learns of the new version before all of
    # it is there.
    files[shell.SERVICE_WORKER] = shell.service_worker(files)
    _write(folder, files, earlier)
    return Built(len(files), sum(map(len, files.values())), precompiled)


def _python_files(
    runtime: Path, staging: Path, glossary: Glossary | None
) -> tuple[dict[str, bytes], dict[str, object], bool]:
    """The site's Python files, where the worker will find them, and whether they are compiled."""
    bundles.stage_core(staging / "core", glossary)
    bundles.stage_files(staging / "files")
    # Some hosts do not know that .mjs is JavaScript, and browsers then refuse to run it.
    pyodide = {name.replace(".mjs", ".js"): (runtime / name).read_bytes() for name in FILES}
    if precompiled := bundles.precompile(runtime, staging):
        pyodide[STANDARD_LIBRARY] = bundles.zipped(staging / "library")
    # A name that follows from the contents keeps a cache from mixing two versions.
    home = f"pyodide-{shell.digest(b''.join(pyodide.values()))}/"
    files = {home + name: content for name, content in pyodide.items()}
    parts: dict[str, object] = {"runtime": home}
    for part in ("core", "files"):
        content = bundles.packed(staging / part)
        parts[part] = name = f"python/{part}-{shell.digest(content)}.tar.xz"
        files[name] = content
    watched = (name for name in files if not name.endswith(".js") and name != parts["files"])
    return files, parts | {"bytes": sum(len(files[name]) for name in watched)}, precompiled


def _written_before(folder: Path) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise TipTapError(f"{folder}: this is a file, and a site needs a folder")
    if not (folder / _WRITTEN).exists():
        return set()
    try:
        listed = set(json.loads((folder / _WRITTEN).read_bytes()))
    except (ValueError, TypeError):
        raise TipTapError(f"{folder / _WRITTEN}: this is damaged; choose an empty folder") from None
    return {
        name for name in map(str, listed) if folder.resolve() in (folder / name).resolve().parents
    }


def _check_free(folder: Path, names: list[str], earlier: set[str]) -> None:
    for name in names:
        if name not in earlier and (folder / name).exists():
            raise TipTapError(
                f"{folder / name}: the site would replace this file; choose another folder"
            )


def _write(folder: Path, files: dict[str, bytes], earlier: set[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # The list is written first, so that a build that is cut short knows its own files when it is
    # run again.
    write_file(folder / _WRITTEN, json.dumps(sorted(earlier | files.keys())))
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_file(folder / name, content)
    for path in (folder / name for name in earlier - files.keys()):
        path.unlink(missing_ok=True)
        if path.parent.is_dir() and not any(path.parent.iterdir()):
            path.parent.rmdir()
    write_file(folder / _WRITTEN, json.dumps(sorted(files), indent=1))
