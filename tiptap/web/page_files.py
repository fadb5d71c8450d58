"""The files that make up the page, for the server to serve and for a site to hold."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tiptap.api.fonts import REGULAR, font_path
from tiptap.api.playing import VOICES, voice_wav

STATIC = Path(__file__).with_name("static")
# The page may ask no other host for anything. A picture that it makes itself is a blob.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
MEDIA_TYPES = {
    "css": "text/css",
    "gif": "image/gif",
    "html": "text/html",
    "js": "text/javascript",
    "json": "application/json",
    "mid": "audio/midi",
    "mp3": "audio/mpeg",
    "mp4": "video/mp4",
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
    "wav": "audio/wav",
    "woff2": "font/woff2",
}


def page_files() -> dict[str, Callable[[], bytes]]:
    """How to read each file, by its address relative to the page."""
    return {
        "index.html": (STATIC / "index.html").read_bytes,
        "tiptap.woff2": font_path(REGULAR, "woff2").read_bytes,
        "sounds/index.json": json.dumps(VOICES).encode,
        **{f"sounds/{name}.wav": partial(voice_wav, name) for name in VOICES},
        **{
            f"static/{path.name}": path.read_bytes
            for path in sorted(STATIC.iterdir())
            if path.suffix in (".css", ".js", ".svg")
        },
    }
