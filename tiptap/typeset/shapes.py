"""The shape of every tap glyph, as rectangles. Fonts and pictures both draw from here.

Lengths are in pixels at a font size of 14, where edges fall on whole ones and stay sharp.
A gap within a line is 2 wide, the space between beats 6, and the space between words 15.
"""

from tiptap.language.beats import BEATS, MONOGRAMS, TETRAGRAMS, tetragram_lines

EM = 14
ADVANCE = 16
WORD_SPACE = 9
_LEFT = 3
# Where each piece of a line begins and ends, by the number of gaps in it.
_PIECES = (((0, 10),), ((0, 4), (6, 10)), ((0, 2), (4, 6), (8, 10)))
# The bottom and top of each line, from the top line down, by the number of lines.
_LINES = {1: ((3, 6),), 2: ((6, 9), (0, 3)), 4: ((9, 11), (6, 8), (1, 3), (-2, 0))}

Box = tuple[float, float, float, float]

# The gaps in each line of each glyph.
GAPS: dict[str, tuple[int, ...]] = {
    **{glyph: (gaps,) for gaps, glyph in enumerate(MONOGRAMS)},
    **{glyph: (beat.left, beat.right) for glyph, beat in BEATS.items() if not beat.stomp},
    **{glyph: tetragram_lines(glyph) for glyph in TETRAGRAMS},
}


def boxes(glyph: str) -> list[Box]:
    """(left, bottom, right, top) of each piece, with y upwards from the baseline."""
    return [
        (_LEFT + start, bottom, _LEFT + end, top)
        for gaps, (bottom, top) in zip(GAPS[glyph], _LINES[len(GAPS[glyph])], strict=True)
        for start, end in _PIECES[gaps]
    ]
