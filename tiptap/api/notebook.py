"""A translation as HTML for a notebook. It carries the font, since few systems have the glyphs."""

from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from html import escape
from typing import Any

from tiptap.language.data import data_path
from tiptap.language.notation import respell
from tiptap.language.text import printable

_FAMILY = "TipTap Notebook"
_CELL = "text-align:left;vertical-align:baseline"


def translation_html(fields: Mapping[str, Any], understood: str | None) -> str:
    """The HTML table for a translation, whose JSON is given as `fields`."""
    rows = [_row("input", _text(fields["input"])), _row("status", fields["status"])]
    if understood is not None:
        rows += [
            _row("taps", _taps(fields["taps"])),
            _row("gloss", _text(fields["gloss"])),
            _row("understood as", _text(understood)),
        ]
    for note in fields["notes"]:
        fix = f"<br>try {_text(note['suggestion'])}" if "suggestion" in note else ""
        rows.append(_row(note["severity"], _text(note["message"]) + fix))
    for number, offer in enumerate(fields["offers"], 1):
        told = f"{_text(offer['english'])}<br>it loses: {_text(offer['loses'])}"
        rows.append(_row(f"offer {number}", f"{_taps(offer['taps'])}<br>{told}"))
    # A notebook would otherwise read the text between two dollar signs as mathematics.
    table = f"""class="tex2jax_ignore mathjax_ignore" style="font-family:'{_FAMILY}',sans-serif\""""
    return f"<style>{_font_face()}</style><table {table}>{''.join(rows)}</table>"


def _row(label: str, html: str) -> str:
    return f'<tr><th style="{_CELL}">{label}</th><td style="{_CELL}">{html}</td></tr>'


def _text(text: str) -> str:
    return "<br>".join(escape(printable(line)) for line in text.splitlines())


def _taps(glyphs: str) -> str:
    """The glyphs as HTML, with ascii too, since some viewers strip styles and so lose the font."""
    in_ascii = respell(glyphs, "ascii")
    return (
        f'<span style="font-size:2em;word-spacing:.4em">{glyphs}</span><br><code>{in_ascii}</code>'
    )


@cache
def _font_face() -> str:
    font = b64encode(data_path("fonts/TipTap-Regular.woff2").read_bytes()).decode()
    source = f"src:url(data:font/woff2;base64,{font})"
    # The font's wide space would suit taps but not English, so ASCII is left to the next font.
    return f"@font-face{{font-family:'{_FAMILY}';{source};unicode-range:U+80-10FFFF}}"
