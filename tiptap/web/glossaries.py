"""Finds the dialect of a request, from the served glossary, the crew's and an uploaded file."""

import hashlib
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tiptap.api.language import Dialect
from tiptap.api.translation import dialect_of
from tiptap.web.fields import Fields
from tiptap.web.recent import Recent

if TYPE_CHECKING:
    from tiptap import Glossary

# Each coined word makes a new file, so there is room for more files than a table has players.
_MOST_FILES = 32
_MOST_READ = 16


class Upload(NamedTuple):
    name: str
    data: bytes

    @property
    def id(self) -> str:
        return hashlib.sha256(repr(self.name).encode() + self.data).hexdigest()


def read_glossary(upload: Upload, beside: "Glossary | None" = None) -> "Glossary":
    # A glossary loads all the English vocabulary, which a page in canon need not wait for.
    from tiptap import Glossary

    return Glossary.from_bytes(upload.data, upload.name, beside=beside)


@cache
def _crew() -> "Glossary":
    from tiptap.api.campaign import CREW_PATH, Glossary

    return Glossary.load(CREW_PATH)


class Glossaries:
    """The glossaries in use. Each request names its own, so no visitor can change another's."""

    def __init__(self, served: "Glossary | None") -> None:
        self.served = served or None
        self._uploads: Recent[Upload] = Recent(_MOST_FILES, "glossary")
        # A file may use or clash with the crew's words, so it is read once with the crew's glossary
        # switched on and once with it off.
        self.together = lru_cache(_MOST_READ)(self._together)

    @cached_property
    def crew_served(self) -> bool:
        served = self.served
        return served is not None and set(_crew().dialect.coined) <= set(served.dialect.coined)

    def _together(self, upload: Upload | None, crew: bool) -> "Glossary | None":
        if upload:
            return read_glossary(upload, self.together(None, crew))
        if crew and not self.crew_served:
            return _crew() + self.served if self.served else _crew()
        return self.served

    def added_by(self, upload: Upload | None, crew: bool) -> int:
        """How many entries the file adds. One that cannot be used is refused."""
        return len(self.together(upload, crew) or ()) - len(self.together(None, crew) or ())

    def keep(self, upload: Upload) -> str:
        key = upload.id
        self._uploads.put(key, upload)
        return key

    def upload_of(self, fields: Fields) -> Upload | None:
        return self._uploads.get(fields.text("glossary")) if fields.has("glossary") else None

    def dialect_for(self, fields: Fields) -> Dialect:
        glossary = self.together(self.upload_of(fields), fields.flag("crew"))
        return dialect_of(glossary or None, criminal=fields.flag("criminal"))
