"""One HTML file that shows and plays a message with no server."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from tiptap.messages import word_ids
from tiptap.results import Translation
from tiptap.rhythm.timeline import Pace, timeline_of
from tiptap.typeset.font_files import REGULAR, font_path
from tiptap.typeset.lettering import clean
from tiptap.web.sounds import voice_wav
from tiptap.web.views import timeline_view

STATIC = Path(__file__).with_name("static")
_SCRIPTS = ("dom.js", "sound.js", "stage.js", "handout.js")
_STYLES = ("base.css", "stage.css")
_MODULE_SYNTAX = re.compile(r"^import .*;\n|^export ", re.MULTILINE)
_PACE = Pace(count_in=2)


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _digest(source: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(source.encode()).digest())}'"


def handout_html(messages: Sequence[Translation], title: str = "", *, meaning: bool = False) -> str:
    timeline = timeline_of(
        (ids for message in messages for ids in word_ids(message)), _PACE, messages[0].dialect
    )
    view = timeline_view(timeline, named=meaning)
    voices = sorted({cue["voice"] for cue in view["cues"]})
    data = {"timeline": view, "sounds": {name: _base64(voice_wav(name)) for name in voices}}
    script = "".join(
        _MODULE_SYNTAX.sub("", (STATIC / name).read_text("utf-8")) for name in _SCRIPTS
    )
    font = f"data:font/woff2;base64,{_base64(font_path(REGULAR, 'woff2').read_bytes())}"
    style = "".join((STATIC / name).read_text("utf-8") for name in _STYLES).replace(
        "/tiptap.woff2", font
    )
    english = escape(" ".join(message.english_with_senses or "" for message in messages))
    reveal = f'<summary>What it means</summary><p class="understood">{english}</p>'
    inline = f"script-src {_digest(script)}; style-src {_digest(style)}"
    return Template((STATIC / "handout.html").read_text("utf-8")).substitute(
        policy=f"default-src 'none'; font-src data:; {inline}",
        title=escape(clean(title) or "A tapping in the stone"),
        taps=escape(" / ".join(message.taps or "" for message in messages)),
        meaning=f"<details>{reveal}</details>" if meaning else "",
        data=json.dumps(data).replace("<", "\\u003c"),
        style=style,
        script=script,
    )
