"""The one list of the API's routes, which the server and the browser both answer from."""

from importlib import import_module
from typing import Literal, NamedTuple

from tiptap.web.desk import Desk, File, Json
from tiptap.web.fields import Fields


class Route(NamedTuple):
    """`operation` is a function in `operations/`, and `<key>` in a path becomes a field.

    `needs` is what a browser must fetch first: saved progress, or the code that makes files.
    One that `translates` is closed to players when the game master switches Translate off.
    """

    method: Literal["GET", "POST"]
    path: str
    operation: str
    needs: Literal["progress", "files"] | None = None
    translates: bool = False

    def answer(self, desk: Desk, fields: Fields) -> Json | File:
        # Imported only now, so that a browser's first translation does not wait for the lessons.
        module, function = self.operation.split(".")
        operation = getattr(import_module(f"tiptap.web.operations.{module}"), function)
        reply: Json | File = operation(desk, fields)
        return reply


ROUTES = (
    Route("GET", "health", "campaign.health"),
    Route("GET", "campaign", "campaign.summary"),
    Route("POST", "glossary", "campaign.add_glossary"),
    Route("POST", "coin", "coining.coin_word"),
    Route("POST", "translate", "messages.translate_text", translates=True),
    Route("POST", "timeline", "messages.timeline", translates=True),
    Route("POST", "link", "messages.link", translates=True),
    Route("POST", "export", "exports.export", "files", translates=True),
    Route("POST", "listen", "listening.listen", translates=True),
    Route("GET", "lexicon", "lookup.lexicon"),
    Route("GET", "phrasebook", "lookup.phrases"),
    Route("GET", "palette", "lookup.palette"),
    Route("GET", "scenes", "scenes.shelf"),
    Route("POST", "scenes/play", "scenes.play", translates=True),
    Route("GET", "progress", "learning.progress", "progress"),
    Route("GET", "progress/file", "progress_files.export_progress", "progress"),
    Route("POST", "progress/file", "progress_files.import_progress", "progress"),
    Route("POST", "rounds", "learning.begin_round", "progress"),
    Route("GET", "rounds/current", "learning.current_round", "progress"),
    Route("POST", "rounds/<key>/leave", "learning.leave", "progress"),
    Route("POST", "rounds/<key>/hint", "learning.hint", "progress"),
    Route("POST", "rounds/<key>/answer", "learning.answer", "progress"),
)
