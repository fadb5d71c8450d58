"""The list of words as HTML. It loads no font library, so it runs in a browser too."""

from collections.abc import Iterable
from html import escape

from tiptap.language.dialect import Dialect
from tiptap.typeset.cheat_text import canon_columns, first_beat_rule, letters_of, prose
from tiptap.typeset.entries import Entry, by_kind, campaign_entries

DICTIONARY_CSS = """
.word-list .classes { columns: 18rem; column-gap: 2rem; }
.word-list section { break-inside: avoid; padding-bottom: 1rem; }
.word-list h2 { margin: .5rem 0; }
.word-list h3 {
  margin: 0; border-bottom: 1px solid; color: var(--right, #a63f18);
  font-size: .875rem; letter-spacing: .05em; text-transform: uppercase;
}
.word-list dl, .word-list dd { margin: 0; }
.word-list dl > div {
  display: grid; grid-template-columns: 8rem minmax(0, 1fr); gap: .75rem; align-items: baseline;
  padding: .3rem 0; border-bottom: 1px solid var(--rule, #d9d0c0); overflow-wrap: anywhere;
}
.word-list dt span { font-size: 1.25rem; line-height: 1.2; word-spacing: .45em; }
.word-list small { display: block; color: var(--soft, #625a4e); font-size: .8rem; }
.word-list dt small { word-spacing: .45em; }
.word-list section p { margin: .3rem 0 0; color: var(--soft, #625a4e); font-size: .875rem; }
"""


def dictionary_html(dialect: Dialect, *, names: bool = False) -> str:
    """A fragment with every word's taps, B-L spelling and meaning, under h2 and h3 headings.

    It wants `DICTIONARY_CSS`, and a page whose font draws the glyphs. A glossary's names may be
    the game master's secrets, so they are listed only with `names`.
    """
    canon = [
        # Where a section has a note, the words' remarks are dropped, since the note says the same.
        _section(title, [e._replace(remark="") if note else e for e in (*numerals, *words)], note)
        for column in canon_columns()
        for title, note, numerals, words in column
    ]
    parts = [_part(prose()["first_beat"]["title"], first_beat_rule(dialect), canon)]
    if entries := campaign_entries(dialect, names=names):
        text = prose()["campaign"]
        sections = (_section(title, group) for title, group in by_kind(entries, text["kinds"]))
        parts.append(_part(text["title"], text["note"], sections))
    return f'<div class="word-list">\n{"".join(parts)}</div>\n'


def _part(title: str, lead: str, sections: Iterable[str]) -> str:
    classes = f'<div class="classes">\n{"".join(sections)}</div>'
    return f"<h2>{escape(title)}</h2>\n<p>{escape(lead)}</p>\n{classes}\n"


def _section(title: str, entries: Iterable[Entry], note: str = "") -> str:
    rows, below = "".join(map(_row, entries)), f"<p>{escape(note)}</p>" if note else ""
    return f"<section><h3>{escape(title)}</h3><dl>\n{rows}</dl>{below}</section>\n"


def _row(entry: Entry) -> str:
    taps = f"<span>{entry.taps}</span> <small>{letters_of(entry.taps)}</small>"
    remark = f" <small>{escape(entry.remark)}</small>" if entry.remark else ""
    return f"<div><dt>{taps}</dt><dd>{escape(', '.join(entry.senses))}{remark}</dd></div>\n"
