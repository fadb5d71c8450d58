"""One HTML file that shows and plays a message, or a soundboard of several, with no server."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape
from string import Template

from tiptap.api.dictionary_page import DICTIONARY_CSS, dictionary_html
from tiptap.api.fonts import REGULAR, font_path
from tiptap.api.pictures import clean
from tiptap.api.playing import Pace, timeline_for, voice_wav
from tiptap.api.results import Translation
from tiptap.web.page_files import STATIC
from tiptap.web.views import timeline_view

_SCRIPTS = ("dom.js", "sound.js", "stage.js", "handout.js")
_STYLES = ("base.css", "stage.css", "handout.css")
HANDOUT_SOURCES = (*_SCRIPTS, *_STYLES, "handout.html")
_MODULE_SYNTAX = re.compile(r"^import .*;\n|^export ", re.MULTILINE)
HANDOUT_PACE = Pace(count_in=2)


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _digest(source: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(source.encode()).digest())}'"


def _taps(message: Translation, attribute: str) -> str:
    """The message's glyphs as plain HTML, which shows even in a preview that runs no script."""
    taps = escape(message.taps or "")
    return f'<div {attribute} class="words"><span class="taps">{taps}</span></div>'


def _reveal(message: Translation) -> str:
    english = escape(message.english_with_senses or "")
    return f'<details><summary>What it means</summary><p class="understood">{english}</p></details>'


def _around_player(
    messages: Sequence[Translation], numbers: Sequence[int], meaning: bool
) -> tuple[str, str]:
    """The HTML that goes above the animated feet, and the HTML that goes below them."""
    if len(messages) == 1:
        return _taps(messages[0], 'id="words"'), _reveal(messages[0]) if meaning else ""
    rows = (
        _taps(message, f'data-number="{number:d}"') + (_reveal(message) if meaning else "")
        for number, message in zip(numbers, messages, strict=True)
    )
    return "", '<ul class="board">' + "".join(f"<li>{row}</li>" for row in rows) + "</ul>"


def handout_html(
    messages: Sequence[Translation],
    title: str = "",
    *,
    meaning: bool = False,
    pace: Pace = HANDOUT_PACE,
    numbers: Sequence[int] | None = None,
    dictionary: bool = False,
    voice_wav: Callable[[str], bytes] = voice_wav,
) -> str:
    """A page that plays the messages from disk.

    With several messages, each gets a button that `numbers` labels, by default from 1.
    """
    views = [timeline_view(timeline_for([each], pace), named=False) for each in messages]
    voices = sorted({cue["voice"] for view in views for cue in view["cues"]})
    data = {"timelines": views, "sounds": {name: _base64(voice_wav(name)) for name in voices}}
    script = "".join(
        _MODULE_SYNTAX.sub("", (STATIC / name).read_text("utf-8")) for name in _SCRIPTS
    )
    font = f"data:font/woff2;base64,{_base64(font_path(REGULAR, 'woff2').read_bytes())}"
    style = "".join((STATIC / name).read_text("utf-8") for name in _STYLES).replace(
        "../tiptap.woff2", font
    )
    style += DICTIONARY_CSS if dictionary else ""
    above, below = _around_player(messages, numbers or range(1, len(messages) + 1), meaning)
    inline = f"script-src {_digest(script)}; style-src {_digest(style)}"
    return Template((STATIC / "handout.html").read_text("utf-8")).substitute(
        policy=f"default-src 'none'; font-src data:; {inline}",
        title=escape(clean(title) or "A tapping in the stone"),
        above=above,
        below=below,
        dictionary=dictionary_html(messages[0].dialect) if dictionary else "",
        data=json.dumps(data).replace("<", "\\u003c"),
        style=style,
        script=script,
    )
