"""The Flask application: the page's files, the API's routes, and errors as JSON."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

from flask import Flask, Response, g, request, send_file
from werkzeug.exceptions import HTTPException

from tiptap import Glossary, TipTapError
from tiptap.api.language import detect
from tiptap.web.desk import Desk, File, Json
from tiptap.web.errors import ApiError, bad_request, error_view, refusal
from tiptap.web.fields import Fields
from tiptap.web.glossaries import Glossaries
from tiptap.web.guard import Guard
from tiptap.web.page_files import MEDIA_TYPES, page_files
from tiptap.web.routes import ROUTES, Route
from tiptap.web.table.operations import TABLE_ROUTES, Room, TableRoute
from tiptap.web.table.state import Table

# This leaves room for the largest glossary, in base64.
MAX_REQUEST_BYTES = 3_000_000
_ENDED_LINK = """<!doctype html>
<html lang="en"><meta name="viewport" content="width=device-width"><title>Tip Tap</title>
<main><h1>This link has ended, or is not whole</h1>
<p>Players: scan the game master's code again.
<p>Game master: open the whole link that <code>tiptap serve</code> printed.</main>
"""


def create_app(
    guard: Guard, glossary: Glossary | None = None, players_links: Callable[[], list[str]] = list
) -> Flask:
    """Build the Flask application.

    Every visitor has the words of `glossary`. If the guard has a table, `players_links` gives the
    links that players join it by.
    """
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(guard.check)
    app.after_request(guard.finish)
    app.register_error_handler(TipTapError, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    desk = Desk(Glossaries(glossary))
    for route in ROUTES:
        answer = partial(_answer, route, desk, guard.table)
        app.add_url_rule(f"/api/{route.path}", route.operation, answer, methods=[route.method])
    if guard.table:
        room = Room(desk, guard.table, players_links)
        for each in TABLE_ROUTES:
            answer = partial(_answer_at_table, each, room)
            app.add_url_rule(f"/api/{each.path}", each.path, answer, methods=[each.method])
    # Each file has a route of its own, so no request can name a path.
    for name, read in page_files().items():
        path = "/" + name.removesuffix("index.html")
        app.add_url_rule(path, path, partial(_file, read, MEDIA_TYPES[name.rpartition(".")[2]]))
    return app


def _answer(route: Route, desk: Desk, table: Table | None, **in_path: str) -> Json | Response:
    fields = _fields().adding({**in_path, "role": table and g.role})
    restricted = table and g.role == "player" and not table.settings.translate
    # Searching the dictionary or the phrases for taps would translate them too.
    if restricted and (route.translates or detect(fields.text("q", ""))):
        raise ApiError(403, "translate-off", "the game master has switched Translate off")
    return _sent(route.answer(desk, fields))


def _answer_at_table(route: TableRoute, room: Room) -> Json | Response:
    if route.least == "master" and g.role != "master":
        raise ApiError(403, "master-only", "only the game master's link can do this")
    return _sent(route.operation(room, _fields()))


def _sent(reply: Json | File) -> Json | Response:
    if isinstance(reply, File):
        content = BytesIO(reply.content)
        return send_file(content, reply.media_type, as_attachment=True, download_name=reply.name)
    return reply


def _fields() -> Fields:
    if request.method != "POST":
        return Fields.of_query(request.args.to_dict())
    try:
        return Fields(request.get_json() if request.get_data() else {})
    except RecursionError:
        raise bad_request("the JSON is nested too deeply") from None


def _file(read: Callable[[], bytes], media_type: str) -> Response:
    return Response(read(), mimetype=media_type)


def _refusal(error: TipTapError) -> tuple[Json | str, int]:
    """The error as JSON, unless a browser has opened a link that admits nobody."""
    view, status = refusal(error)
    opened = request.path == "/" and "text/html" in request.accept_mimetypes.values()
    return _ENDED_LINK if opened and view["error"]["code"] == "bad-token" else view, status


def _http_error(error: HTTPException) -> tuple[Json, int]:
    code = error.name.lower().replace(" ", "-")
    too_large = f"a request holds at most {MAX_REQUEST_BYTES // 10**6} MB"
    message = {400: "the body is not JSON", 413: too_large}.get(error.code or 0, error.description)
    return error_view(code, message or error.name), error.code or 500
