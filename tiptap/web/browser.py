"""Answers the API's routes inside a browser, where static/worker.js calls it in Flask's place."""

import gc
import json
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from tiptap import TipTapError
from tiptap.web.desk import Desk, File
from tiptap.web.errors import ApiError, refusal
from tiptap.web.fields import Fields
from tiptap.web.glossaries import Glossaries
from tiptap.web.routes import ROUTES, Route

if TYPE_CHECKING:
    from tiptap import Glossary

GLOSSARY_FILE = "glossary.json"
SOUNDS_FOLDER = "sounds"
# These requests are made while the page is idle. Each loads some part of the library that the first
# real request of its kind would otherwise wait for.
WARM_UP = (
    ("translate", {"text": "The guard eats"}),
    ("translate", {"text": "Spotted three orcs on my left"}),
    ("translate", {"text": "Who has the harpsichord?"}),
    ("translate", {"text": "The gaurd eats"}),
    ("translate", {"text": "B-L BB-R L"}),
    ("translate", {"text": "R B-L"}),
    ("timeline", {"text": "guard"}),
    ("listen", {"taps": [{"time": 0, "foot": "L"}, {"time": 1, "foot": "R"}]}),
    ("lexicon?q=gaurd", None),
    ("phrasebook", None),
    ("progress", None),
)


def glossary_json(glossary: "Glossary") -> str:
    """The glossary's entries as JSON, without the files' private comments and folders."""
    return json.dumps([row._replace(source=Path(row.source).name) for row in glossary.rows])


def _glossary_of(text: str) -> "Glossary":
    from tiptap import Glossary
    from tiptap.api.campaign import Coined, Row

    return Glossary.of_rows(
        Row(line, term, gloss, coined and Coined(*coined)._replace(senses=tuple(coined[2])), source)
        for line, term, gloss, coined, source in json.loads(text)
    )


def _route_to(path: str, body: str | None) -> tuple[Route, dict[str, str]]:
    method = "GET" if body is None else "POST"
    for route in ROUTES:
        pattern = route.path.replace("<key>", "(?P<key>[^/]+)")
        if route.method == method and (found := re.fullmatch(pattern, path.partition("?")[0])):
            return route, found.groupdict()
    raise ApiError(404, "not-found", "there is no such route")


class Browser:
    """Answers requests in a browser.

    A request with no `body` is a GET. `root` is the folder that holds the glossary and sounds that
    the site was built with.
    """

    def __init__(self, root: str) -> None:
        # Almost nothing that is loaded is cyclic, so collecting often only costs time.
        gc.set_threshold(100_000)
        self._root = Path(root)
        self._cold: Iterator[tuple[str, object]] = iter(WARM_UP)

    @cached_property
    def _desk(self) -> Desk:
        baked = self._root / GLOSSARY_FILE
        return Desk(
            Glossaries(_glossary_of(baked.read_text("utf-8")) if baked.exists() else None),
            lambda name: (self._root / SOUNDS_FOLDER / f"{name}.wav").read_bytes(),
        )

    def needs(self, path: str, body: str | None) -> str | None:
        return _route_to(path, body)[0].needs

    def answer(self, path: str, body: str | None) -> tuple[int, str, bytes]:
        """Answer a request with its status, its media type and its content."""
        try:
            route, in_path = _route_to(path, body)
            query = dict(parse_qsl(path.partition("?")[2], keep_blank_values=True))
            fields = Fields.of_query(query) if body is None else Fields(json.loads(body))
            reply, status = route.answer(self._desk, fields.adding(in_path)), 200
        except TipTapError as error:
            reply, status = refusal(error)
        except ModuleNotFoundError as error:
            problem = f"this needs the installed toolkit, since a browser lacks {error.name}"
            reply, status = refusal(ApiError(501, "needs-toolkit", problem))
        if isinstance(reply, File):
            return status, reply.media_type, reply.content
        return status, "application/json", json.dumps(reply).encode()

    def warm_up(self) -> bool:
        """Make the next request of `WARM_UP`, and say whether there was one left."""
        step = next(self._cold, None)
        if step:
            path, fields = step
            self.answer(path, None if fields is None else json.dumps(fields))
        return step is not None
