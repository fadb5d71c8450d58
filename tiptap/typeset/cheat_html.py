"""The cheat sheet as one HTML file that carries its font and fits a phone."""

from base64 import b64encode
from html import escape

from tiptap.language.beats import BEATS, REST
from tiptap.language.dialect import Dialect
from tiptap.language.notation import write_words
from tiptap.typeset.cheat_text import english_of, letters_of, prose
from tiptap.typeset.font_files import REGULAR, font_path
from tiptap.typeset.word_list_html import DICTIONARY_CSS, dictionary_html

# Only the tap glyphs come from our font, because its space is too wide for English.
_GLYPHS = "U+268A-268F, U+1D300-1D356"
_CSS = """
body {
  max-width: 62rem; margin: auto; padding: 1rem; background: #fffdf8; color: #24201b;
  font: 1rem/1.4 TipTap, system-ui, "Segoe UI", "Noto Sans", sans-serif;
}
h1, h2, p { margin: .5rem 0; }
small { display: block; color: #625a4e; font-size: .8rem; }
ul { display: grid; gap: .75rem; margin: 0 0 1.5rem; padding: 0; list-style: none; }
.beats { grid-template-columns: repeat(auto-fill, minmax(4rem, 1fr)); text-align: center; }
.beats span { font-size: 1.75rem; }
.sentences { grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); }
.sentences div { display: flex; flex-wrap: wrap; gap: 0 1rem; }
.sentences span { font-size: 1.25rem; text-align: center; }
"""


def cheat_html(dialect: Dialect) -> str:
    text = prose()
    font = b64encode(font_path(REGULAR, "woff2").read_bytes()).decode()
    source = f"src: url(data:font/woff2;base64,{font})"
    face = f"@font-face {{ font-family: TipTap; {source}; unicode-range: {_GLYPHS}; }}"
    beats = "".join(
        f"<li><span>{beat}</span><small>{letters_of(beat)}</small></li>"
        for beat in BEATS
        if beat != REST
    )
    sentences = "\n".join(_sentence(**each) for each in text["sentences"])
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(text["name"])}</title>
<style>{face}{_CSS}{DICTIONARY_CSS}</style>
</head>
<body>
<main>
<h1>{escape(text["title"])}</h1>
<p>{escape(text["subtitle"])}</p>
<h2>Beats</h2>
<p>{escape(text["beats"])}</p>
<ul class="beats">{beats}</ul>
{dictionary_html(dialect, names=True)}
<h2>Sentences</h2>
<ul class="sentences">{sentences}</ul>
</main>
<footer><small>{escape(text["credit"])}</small></footer>
</body>
</html>
"""


def _sentence(rule: str, example: str) -> str:
    ids = example.split()
    words = "".join(
        f"<span>{write_words([word_id], 'glyphs')}<small>{word_id}</small></span>"
        for word_id in ids
    )
    return f"<li>{escape(rule)}<div>{words}</div><i>{escape(english_of(ids))}</i></li>"
