"""A message as a video of feet and glyphs, which a chat can play."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from tiptap.api import checks
from tiptap.api.playing import Pace, timeline_for
from tiptap.api.results import Translation
from tiptap.language.notes import TipTapError
from tiptap.typeset.drawing import PALETTES
from tiptap.typeset.pictures import WIDTH, WIDTH_RANGE, caption_of, glossed_timeline
from tiptap.typeset.staves import STYLES
from tiptap.video.slides import Slides, slides_of

VIDEO_FORMATS = ("mp4", "gif")
MAX_VIDEO_MINUTES = 3
MAX_VIDEO_WIDTH = 1280
_BACKGROUNDS = [name for name, palette in PALETTES.items() if palette.paper]


@checks.naming_extras()
def video_bytes(
    messages: Sequence[Translation],
    ending: str,
    pace: Pace,
    *,
    title: str = "",
    meaning: bool = False,
    style: str = "glyphs",
    background: str = "light",
    width: int = WIDTH,
) -> bytes:
    """Valid messages of one dialect, one after another, as an "mp4" or a silent "gif"."""
    ending = checks.choice("format", ending, VIDEO_FORMATS)
    checks.whole("a video's width", width, WIDTH_RANGE[0], MAX_VIDEO_WIDTH)
    timeline = timeline_for(messages, pace)
    if timeline.seconds > 60 * MAX_VIDEO_MINUTES:
        raise TipTapError(
            f"a video lasts at most {MAX_VIDEO_MINUTES} minutes, and this would take "
            f"{ceil(timeline.seconds):,} seconds; split the message, or raise the tempo"
        )
    slides = slides_for(messages, pace, title, style, background, meaning=meaning)

    from tiptap.video.files import write_gif, write_mp4
    from tiptap.video.painting import Painter

    write = write_mp4 if ending == "mp4" else write_gif
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"video.{ending}"
        write(timeline, Painter(slides, width), path)
        return path.read_bytes()


def slides_for(
    messages: Sequence[Translation],
    pace: Pace,
    title: str,
    style: str,
    background: str,
    *,
    meaning: bool,
) -> Slides:
    """Lay out the slides of the messages' video: everything in it but the feet."""
    style = checks.choice("style", style, STYLES)
    palette = PALETTES[checks.choice("a video's background", background, _BACKGROUNDS)]
    timelines = [glossed_timeline(each, pace.gap) for each in messages]
    captions = [caption_of(each, style, meaning=meaning) for each in messages]
    return slides_of(timelines, captions, style, palette, title, labelled=meaning)
