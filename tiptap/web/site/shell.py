"""What a site has around the page: its head, its icons, its service worker and its licences."""

import hashlib
import json
from collections.abc import Mapping
from html import escape
from importlib.metadata import distribution
from pathlib import Path

from tiptap.api.text import read_text
from tiptap.web.page_files import POLICY, STATIC
from tiptap.web.site.bundles import CORE_PACKAGES, FILES_PACKAGES
from tiptap.web.site.runtime import VERSION

SERVICE_WORKER = "service-worker.js"
_ICON_SIZES = (192, 512)
_INK, _PAPER = "#24201b", "#f5efe3"
_WORKER_SCRIPTS = ("static/worker.js", "static/saved-progress.js")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def index_html(files: Mapping[str, bytes], parts: Mapping[str, object]) -> bytes:
    """The page's HTML for a static site, with `parts` telling it where the Python files are.

    A file host sends no Content-Security-Policy, so the policy goes into the page.
    """
    scripts = [name for name in files if name.startswith("static/") and name.endswith(".js")]
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="theme-color" content="{_PAPER}">',
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="apple-touch-icon" href="icon-{_ICON_SIZES[0]}.png">',
        # Without preloading, each module is asked for only once the one that imports it has
        # arrived.
        *(
            f'<link rel="modulepreload" href="{name}">'
            for name in scripts
            if name not in _WORKER_SCRIPTS
        ),
    ]
    page = files["index.html"].decode()
    page = page.replace("<html", f'<html data-site="{escape(json.dumps(parts))}"', 1)
    return page.replace("</title>", "\n  ".join(["</title>", *head]), 1).encode()


def home_screen_files() -> dict[str, bytes]:
    import resvg_py

    # A phone cuts its own shape out of an icon, so the drawing needs a margin.
    drawing = (STATIC / "icon.svg").read_text("utf-8").replace('"0 0 16 16"', '"-3 -3 22 22"')
    icons = {
        f"icon-{size}.png": bytes(
            resvg_py.svg_to_bytes(
                drawing, background=_INK, width=size, height=size, skip_system_fonts=True
            )
        )
        for size in _ICON_SIZES
    }
    manifest = {
        "name": "Tip Tap",
        "start_url": ".",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in zip(icons, _ICON_SIZES, strict=True)
        ],
    }
    return {**icons, "manifest.json": json.dumps(manifest, indent=1).encode()}


def service_worker(files: Mapping[str, bytes]) -> bytes:
    site = {
        "version": digest("".join(name + digest(data) for name, data in files.items()).encode()),
        # Some hosts redirect index.html to its folder, and a browser will not reuse a redirect.
        "files": ["./" + name.removesuffix("index.html") for name in files],
    }
    script = Path(__file__).with_name(SERVICE_WORKER).read_bytes()
    return f"self.SITE = {json.dumps(site)};\n".encode() + script


def licences() -> bytes:
    """The licences of others' work that the site holds, which must be published with it."""
    texts = {
        f"Pyodide {VERSION}": "Mozilla Public License 2.0, with Python under the PSF License. "
        "The licences and the source are at https://github.com/pyodide/pyodide.",
        "The TipTap fonts": read_text("fonts/OFL.txt"),
        "WordNet": read_text("lexicon/english/WORDNET-LICENSE"),
    }
    for name in ("tiptap-conlang", *CORE_PACKAGES, *FILES_PACKAGES):
        found = [file for file in distribution(name).files or () if file.name.startswith("LICENSE")]
        texts[name] = "\n".join(file.read_text("utf-8") for file in found)
    return "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in texts.items()).encode()
