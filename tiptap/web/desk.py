"""What the page's operations work with, whether a server or a browser runs them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tiptap.api.language import Dialect
from tiptap.api.playing import voice_wav
from tiptap.web.glossaries import Glossaries
from tiptap.web.recent import Recent

Json = dict[str, Any]
_MOST_ROUNDS = 200


class File(NamedTuple):
    """A reply that is to be saved, and is not JSON."""

    name: str
    media_type: str
    content: bytes


@dataclass(frozen=True)
class Desk:
    """The shared state that every operation is given.

    `voice_wav` gives a foot's sound, which a browser reads from a file that was made ahead.
    """

    glossaries: Glossaries
    voice_wav: Callable[[str], bytes] = voice_wav
    round_words: Recent[Dialect] = field(default_factory=lambda: Recent(_MOST_ROUNDS, "round"))
