"""Paints the frames of a video with Pillow. Each slide, and each pose of a foot, is drawn once."""

from functools import cache, lru_cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

from tiptap.language.beats import Foot
from tiptap.rhythm.timeline import FEET
from tiptap.typeset import shapes
from tiptap.typeset.drawing import Line, Mark, Taps, Text
from tiptap.typeset.font_files import TYPE, font_path
from tiptap.video.moments import Moment, Pose
from tiptap.video.slides import FEET_HEIGHT, WIDTH, Box, Slides

# Pillow leaves edges jagged, so shapes are drawn this many times too large and then shrunk.
_OVERSIZE = 3
_SHADES = 12

# A boot seen from the side, with its heel at the origin and its toe to the right.
_BOOT = ((0, 0), (0, -58), (32, -58), (32, -30), (58, -22), (68, -14), (70, 0))
_FOOT_WIDTH, _HEEL, _GROUND = 150, 26, 108
_LIFT, _LETTER, _COUNT = 20, 15, 30
_TAP_RAYS = (((76, -8), (92, -14)), ((72, -22), (84, -35)))
_STOMP_RAYS = (((60, -31), (64, -50)), ((-7, -8), (-18, -16)), ((-7, -26), (-16, -38)))
_STOMP_BAR = ((-18, 4), (88, 4))


@cache
def _font(size: float) -> ImageFont.FreeTypeFont:
    # The basic layout skips the font's ligatures, which would turn words into taps.
    return ImageFont.truetype(font_path(TYPE), size, layout_engine=ImageFont.Layout.BASIC)


class _Canvas:
    """A clear sheet that is drawn on in a slide's units."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        # H.264 needs an even number of pixels each way.
        across, down = (2 * round(side * scale / 2) * _OVERSIZE for side in (width, height))
        self._image = Image.new("RGBA", (across, down))
        self._pen, self._scale = ImageDraw.Draw(self._image), scale * _OVERSIZE

    def _at(self, *lengths: float) -> list[float]:
        return [length * self._scale for length in lengths]

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        self._pen.rounded_rectangle(self._at(*box), radius * self._scale, colour)

    def polygon(self, points: list[tuple[float, float]], colour: str) -> None:
        self._pen.polygon(self._at(*(each for point in points for each in point)), colour)

    def mark(self, mark: Mark, anchor: str = "ls") -> None:
        if isinstance(mark, Text):
            x, y, size = self._at(mark.x, mark.y, mark.size)
            self._pen.text((x, y), mark.text, mark.colour, _font(size), anchor)
        elif isinstance(mark, Line):
            ends = self._at(mark.x1, mark.y1, mark.x2, mark.y2)
            self._pen.line(ends, mark.colour, round(mark.width * self._scale))
        elif isinstance(mark, Taps):
            unit = mark.size / shapes.EM
            for index, glyph in enumerate(mark.glyphs):
                x, y = mark.x + index * shapes.ADVANCE * unit, mark.y
                for left, bottom, right, top in shapes.boxes(glyph):
                    box = (x + left * unit, y - top * unit, x + right * unit, y - bottom * unit)
                    self.box(box, mark.colour)
        else:
            x, y, radius = mark.x, mark.y, mark.radius
            box = (x - radius, y - radius, x + radius, y + radius)
            self.box(box, mark.colour, 0 if mark.square else radius)

    def finished(self) -> Image.Image:
        return self._image.reduce(_OVERSIZE)


def _blend(under: str, over: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(under), ImageColor.getrgb(over), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


class Painter:
    """Paints frames `width` pixels wide, or one fewer if that is odd."""

    def __init__(self, slides: Slides, width: int) -> None:
        self._slides, self._scale = slides, width // 2 * 2 / WIDTH
        self._palette = slides.pages[0].palette
        self._paper = str(self._palette.paper)
        self._light = _blend(self._paper, "#e8b02e", 0.4)
        self._foot = cache(self._draw_foot)
        # Slides and words come in order, so only the latest is worth keeping.
        self._slide = lru_cache(1)(self._draw_slide)
        self._backdrop = lru_cache(1)(self._draw_backdrop)
        self.size = self._slide(0).size

    def frame(self, moment: Moment) -> Image.Image:
        image = self._backdrop(moment.word, moment.lit).copy()
        top = self._slides.feet_top
        for foot, pose, left in zip(FEET, moment.feet, (-_FOOT_WIDTH, 0), strict=True):
            self._paste(image, self._foot(foot, pose), WIDTH / 2 + left, top)
        if moment.click:
            canvas = _Canvas(2 * _COUNT, 2 * _COUNT, self._scale)
            canvas.mark(Text(_COUNT, _COUNT, _COUNT, str(moment.click), self._palette.soft), "ms")
            self._paste(image, canvas.finished(), WIDTH / 2 - _COUNT, top)
        return image

    def colours(self) -> list[str]:
        """Every colour of a frame, with the shades that smooth its edges."""
        inks = [str(each) for each in self._palette]
        return [
            _blend(ground, ink, shade / _SHADES)
            for ground in (self._paper, self._light)
            for ink in inks
            for shade in range(_SHADES + 1)
        ]

    def _paste(self, image: Image.Image, part: Image.Image, x: float, y: float) -> None:
        image.paste(part, (round(x * self._scale), round(y * self._scale)), part)

    def _draw_slide(self, index: int) -> Image.Image:
        page = self._slides.pages[index]
        canvas = _Canvas(page.width, page.height, self._scale)
        for mark in page.marks:
            canvas.mark(mark)
        return canvas.finished()

    def _draw_backdrop(self, word: int, lit: bool) -> Image.Image:
        slide, (left, top, right, bottom) = self._slides.spots[word]
        image = Image.new("RGB", self.size, self._paper)
        if lit:
            canvas = _Canvas(right - left + 2, bottom - top + 2, self._scale)
            canvas.box((0, 0, right - left, bottom - top), self._light, radius=6)
            self._paste(image, canvas.finished(), left, top)
        self._paste(image, self._slide(slide), 0, 0)
        return image

    def _draw_foot(self, foot: Foot, pose: Pose) -> Image.Image:
        """The right foot points right, and the left is its mirror image."""

        def at(x: float, y: float) -> tuple[float, float]:
            return (_HEEL + x if foot == "R" else _FOOT_WIDTH - _HEEL - x), _GROUND + y

        canvas, colour = _Canvas(_FOOT_WIDTH, FEET_HEIGHT, self._scale), self._palette.of(foot)
        landed = pose in (Pose.TAPPED, Pose.STOMPED)
        lift = _LIFT if pose is Pose.LIFTED else 0
        boot = [at(x, y - lift) for x, y in _BOOT]
        canvas.polygon(boot, colour if landed else _blend(self._paper, colour, 1 / 3))
        ground = (*at(-_HEEL, 2), *at(_FOOT_WIDTH - _HEEL, 2))
        canvas.mark(Line(*ground, self._palette.rule, 3))
        if pose is Pose.STOMPED:
            canvas.mark(Line(*at(*_STOMP_BAR[0]), *at(*_STOMP_BAR[1]), colour, 7))
        for start, end in _TAP_RAYS * landed + _STOMP_RAYS * (pose is Pose.STOMPED):
            canvas.mark(Line(*at(*start), *at(*end), colour, 3))
        canvas.mark(Text(*at(32, _LETTER + 9), _LETTER, foot, colour), "ms")
        return canvas.finished()
