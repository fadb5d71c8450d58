"""The words that a table reads players' taps with, as the game master last chose them."""

from base64 import b64decode, b64encode
from typing import NamedTuple

from tiptap import TipTapError
from tiptap.api.language import Dialect
from tiptap.api.translation import dialect_of
from tiptap.web.desk import Json
from tiptap.web.fields import Fields
from tiptap.web.glossaries import Glossaries, Upload


class Words(NamedTuple):
    """`problem` tells why some of the chosen words are not in `dialect`.

    It may quote a secret name, so it is for the game master alone.
    """

    dialect: Dialect
    file: Upload | None
    problem: str | None = None


def _upload(chosen: Json) -> Upload | None:
    return Upload(chosen["name"], b64decode(chosen["data"])) if "data" in chosen else None


def words_of(glossaries: Glossaries, chosen: Json) -> Words:
    """The chosen words, less any that clash with a glossary that has been served since."""
    crew, criminal = chosen.get("crew", False), chosen.get("criminal", False)
    try:
        file = _upload(chosen)
        return Words(dialect_of(glossaries.together(file, crew), criminal=criminal), file)
    except TipTapError as error:
        fewer = {"crew": crew and "data" in chosen, "criminal": criminal}
        problem = f"{chosen.get('name', 'the crew’s dialect')} is not in use: {error}"
        return Words(words_of(glossaries, fewer).dialect, None, problem)


def chosen_by(fields: Fields, glossaries: Glossaries, before: Json) -> Json:
    """The choice that a request makes. With `keep_file`, a file that is in use stays so."""
    kept = words_of(glossaries, before).file if fields.flag("keep_file") else None
    upload = kept or glossaries.upload_of(fields)
    # Words that cannot be used are refused now, and not when a player next taps.
    glossaries.together(upload, fields.flag("crew"))
    file = {"name": upload.name, "data": b64encode(upload.data).decode()} if upload else {}
    return {"crew": fields.flag("crew"), "criminal": fields.flag("criminal"), **file}
