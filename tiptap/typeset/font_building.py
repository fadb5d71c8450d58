"""Builds the two fonts. The same inputs always give the same bytes."""

from io import BytesIO
from typing import Any

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.O_S_2f_2 import Panose

from tiptap.language.data import data_path
from tiptap.language.lexicon import TAPS
from tiptap.typeset import shapes
from tiptap.typeset.font_files import FAMILIES, REGULAR, TYPE
from tiptap.typeset.ligatures import feature_text, word_glyph

_UNITS = 1000
_VERSION = 1.0
_MADE = timestampSinceEpoch(1_798_156_800)
# These are the line metrics of Noto Sans, so that taps and letters sit on the same line.
_ASCENT, _DESCENT = 1069, 293
_X_HEIGHT, _CAP_HEIGHT = 536, 714
# The Regular face has only what taps are written with.
_PUNCTUATION = " \u00a0/"
_LICENCE = "This Font Software is licensed under the SIL Open Font License, Version 1.1."
_COPYRIGHT = "Copyright 2026 The Tip Tap toolkit contributors. Letters: Copyright 2015 Google LLC."


def build_fonts() -> dict[str, bytes]:
    """Each font file's name and contents."""
    import brotli  # noqa: F401  (WOFF2 needs it, and fontTools would fail less clearly)

    files = {}
    for stem in FAMILIES:
        font = _font(stem)
        for ending, flavour in (("ttf", None), ("woff2", "woff2")):
            font.flavor, out = flavour, BytesIO()
            font.save(out)
            files[f"{stem}.{ending}"] = out.getvalue()
    return files


def _units(pixels: float) -> int:
    return round(pixels * _UNITS / shapes.EM)


def _name(char: str) -> str:
    return "space" if char == " " else f"u{ord(char):04X}"


def _tap_glyph(char: str) -> Any:
    pen = TTGlyphPen(None)
    for box in shapes.boxes(char):
        left, bottom, right, top = map(_units, box)
        pen.moveTo((left, bottom))
        for corner in ((left, top), (right, top), (right, bottom)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def _letters(wanted: str | None) -> tuple[dict[str, str], dict[str, tuple[Any, int]]]:
    """From the text font: each character's glyph name, and each glyph with its advance."""
    source = TTFont(data_path("fonts/NotoSans-Subset.ttf"))
    outlines = source.getGlyphSet()
    chars = {chr(code): name for code, name in sorted(source.getBestCmap().items())}
    chars = {char: name for char, name in chars.items() if wanted is None or char in wanted}
    glyphs = {}
    for new_name, name in [(".notdef", ".notdef"), *((_name(c), n) for c, n in chars.items())]:
        recording, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
        outlines[name].draw(recording)
        recording.replay(pen)
        glyphs[new_name] = pen.glyph(), outlines[name].width
    return {char: _name(char) for char in chars}, glyphs


def _font(stem: str) -> TTFont:
    names, glyphs = _letters(_PUNCTUATION if stem == REGULAR else None)
    for char in sorted(shapes.GAPS):
        names[char] = _name(char)
        glyphs[_name(char)] = _tap_glyph(char), _units(shapes.ADVANCE)
    blank, word_space = TTGlyphPen(None).glyph(), _units(shapes.WORD_SPACE)
    if stem == TYPE:
        glyphs |= {word_glyph(word_id): (blank, 0) for word_id in TAPS}
    else:
        glyphs |= {_name(space): (blank, word_space) for space in _PUNCTUATION if space.isspace()}
        # The slash's width is rounded to whole pixels, since a fraction would blur every glyph
        # after it.
        slash, advance = glyphs[_name("/")]
        glyphs[_name("/")] = slash, _units(round(advance * shapes.EM / _UNITS))
    builder = FontBuilder(_UNITS, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(char): name for char, name in names.items()})
    builder.setupGlyf({name: glyph for name, (glyph, _) in glyphs.items()})
    builder.setupHorizontalMetrics(
        {name: (width, getattr(glyph, "xMin", 0)) for name, (glyph, width) in glyphs.items()}
    )
    if stem == TYPE:
        addOpenTypeFeaturesFromString(
            builder.font, feature_text(names, word_space - glyphs["space"][1])
        )
    _describe(builder, stem)
    return builder.font


def _describe(builder: FontBuilder, stem: str) -> None:
    family = FAMILIES[stem]
    builder.updateHead(
        created=_MADE, modified=_MADE, fontRevision=_VERSION, lowestRecPPEM=shapes.EM
    )
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT, lineGap=0)
    builder.setupNameTable(
        {
            "copyright": _COPYRIGHT,
            "familyName": family,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"{_VERSION:.3f};{stem}",
            "fullName": f"{family} Regular",
            "version": f"Version {_VERSION:.3f}",
            "psName": stem,
            "licenseDescription": _LICENCE,
            "licenseInfoURL": "https://openfontlicense.org",
        },
        mac=False,
    )
    outlines = [glyph for glyph in builder.font["glyf"].glyphs.values() if glyph.numberOfContours]
    builder.setupOS2(
        version=4,
        sTypoAscender=_ASCENT,
        sTypoDescender=-_DESCENT,
        sTypoLineGap=0,
        usWinAscent=max(_ASCENT, *(glyph.yMax for glyph in outlines)),
        usWinDescent=max(_DESCENT, *(-glyph.yMin for glyph in outlines)),
        sxHeight=_X_HEIGHT,
        sCapHeight=_CAP_HEIGHT,
        yStrikeoutSize=50,
        yStrikeoutPosition=322,
        fsType=0,
        # These bits mean "regular" and "use the typographic line height".
        fsSelection=0x40 | 0x80,
        ulCodePageRange1=1,
        achVendID="NONE",
        panose=Panose(),
    )
    builder.setupPost(underlinePosition=-100, underlineThickness=50)
    smoothing = builder.font["gasp"] = newTable("gasp")
    smoothing.version, smoothing.gaspRange = 1, {0xFFFF: 0x0F}
