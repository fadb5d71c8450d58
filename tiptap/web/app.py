"""The Flask application: the page's files, the API's routes, and errors as JSON."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask, Response
from werkzeug.exceptions import HTTPException

from tiptap import Glossary, TipTapError, __version__
from tiptap.typeset.font_files import REGULAR, font_path
from tiptap.web import campaign_api, learning_api, lookup_api, message_api
from tiptap.web.errors import ApiError, error_view
from tiptap.web.glossaries import Glossaries
from tiptap.web.guard import Guard
from tiptap.web.handout import STATIC
from tiptap.web.sounds import VOICES, voice_wav

# Room for the largest glossary, in base64.
MAX_REQUEST_BYTES = 3_000_000
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(guard: Guard, glossary: Glossary | None = None) -> Flask:
    """Every visitor has the words of `glossary`."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["glossaries"] = Glossaries(glossary)
    app.before_request(guard.check)
    app.after_request(guard.finish)
    app.register_blueprint(message_api.routes)
    app.register_blueprint(campaign_api.routes)
    app.register_blueprint(lookup_api.routes)
    app.register_blueprint(learning_api.routes)
    app.add_url_rule("/api/health", "health", lambda: {"version": __version__, "voices": VOICES})
    app.register_error_handler(TipTapError, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    # Each file has a route of its own, so no request can name a path.
    for route, (read, media_type) in _files().items():
        app.add_url_rule(route, route, partial(_file, read, media_type))
    return app


def _files() -> dict[str, tuple[Callable[[], bytes], str]]:
    return {
        "/": ((STATIC / "index.html").read_bytes, "text/html"),
        "/tiptap.woff2": (font_path(REGULAR, "woff2").read_bytes, "font/woff2"),
        **{f"/sounds/{name}.wav": (partial(voice_wav, name), "audio/wav") for name in VOICES},
        **{
            f"/static/{path.name}": (path.read_bytes, _MEDIA_TYPES[path.suffix])
            for path in STATIC.iterdir()
            if path.suffix in _MEDIA_TYPES
        },
    }


def _file(read: Callable[[], bytes], media_type: str) -> Response:
    return Response(read(), mimetype=media_type)


def _refusal(error: TipTapError) -> tuple[dict[str, Any], int]:
    if isinstance(error, ApiError):
        return error_view(error.code, str(error), **error.details), error.status
    return error_view("refused", str(error)), 422


def _http_error(error: HTTPException) -> tuple[dict[str, Any], int]:
    code = error.name.lower().replace(" ", "-")
    too_large = f"a request holds at most {MAX_REQUEST_BYTES // 10**6} MB"
    message = {400: "the body is not JSON", 413: too_large}.get(error.code or 0, error.description)
    return error_view(code, message or error.name), error.code or 500
