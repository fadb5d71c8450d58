"""Which words a request speaks: the served glossary, the crew's, and an uploaded file."""

import hashlib
from functools import lru_cache
from typing import NamedTuple

from flask import current_app

from tiptap.campaign.glossary import CREW_PATH, Glossary
from tiptap.language.dialect import Dialect
from tiptap.translation import dialect_of
from tiptap.web.fields import Fields
from tiptap.web.recent import Recent

# Each coined word makes a new file, so there is room for more files than a table has players.
_MOST_FILES = 32
_MOST_READ = 16


class Upload(NamedTuple):
    name: str
    data: bytes


class Glossaries:
    """A request names its own words, so no visitor can change another's."""

    def __init__(self, served: Glossary | None) -> None:
        self.served = served or Glossary()
        self._crew = Glossary.from_bytes(CREW_PATH.read_bytes(), "crew.toml")
        self._uploads: Recent[Upload] = Recent(_MOST_FILES, "glossary")
        # A file may use or clash with the crew's words, so it is read for each side of the switch.
        self.together = lru_cache(_MOST_READ)(self._together)

    @property
    def crew_served(self) -> bool:
        return set(self._crew.dialect.coined) <= set(self.served.dialect.coined)

    def _together(self, upload: Upload | None, crew: bool) -> Glossary:
        if upload:
            return Glossary.from_bytes(upload.data, upload.name, beside=self.together(None, crew))
        return self._crew + self.served if crew and not self.crew_served else self.served

    def keep(self, upload: Upload) -> str:
        key = hashlib.sha256(repr(upload.name).encode() + upload.data).hexdigest()
        self._uploads.put(key, upload)
        return key

    def upload_of(self, fields: Fields) -> Upload | None:
        return self._uploads.get(fields.text("glossary")) if fields.has("glossary") else None


def glossaries() -> Glossaries:
    found: Glossaries = current_app.extensions["glossaries"]
    return found


def dialect_for(fields: Fields) -> Dialect:
    glossary = glossaries().together(glossaries().upload_of(fields), fields.flag("crew"))
    return dialect_of(glossary or None, criminal=fields.flag("criminal"))
