"""Encodes a video as MP4 or GIF, a frame at a time."""

import heapq
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from PIL import Image, ImageColor

from tiptap.rhythm.audio import mix
from tiptap.rhythm.cues import track_of
from tiptap.rhythm.encoding import media_file, sound_frames, sound_stream
from tiptap.rhythm.timeline import Timeline
from tiptap.video.moments import FRAME_RATE, moments
from tiptap.video.painting import Painter

_TICK = Fraction(1, FRAME_RATE)
_H264 = {
    "preset": "veryfast",
    # Most frames repeat the one before, so looking ahead and using more threads only cost time.
    "tune": "zerolatency",
    "threads": "1",
    "crf": "24",
    # Older phones cannot play H.264's "high" profile.
    "profile": "main",
    # Without these tags, players guess at the colours.
    "x264-params": "colorprim=bt709:transfer=bt709:colormatrix=bt709",
}


def _stills(timeline: Timeline, painter: Painter) -> Iterator[tuple[Image.Image, list[int]]]:
    """Each picture, with the numbers of the frames in a row that show it."""
    for moment, run in groupby(enumerate(moments(timeline)), key=lambda pair: pair[1]):
        yield painter.frame(moment), [number for number, _ in run]


def _steady_frames(timeline: Timeline, painter: Painter) -> Iterator[av.VideoFrame]:
    for image, numbers in _stills(timeline, painter):
        frame = av.VideoFrame.from_ndarray(np.asarray(image), "rgb24").reformat(
            format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
        )
        for number in numbers:
            frame.time_base, frame.pts = _TICK, number
            yield frame


def write_mp4(timeline: Timeline, painter: Painter, path: Path) -> None:
    # With its index at the front, a video plays while it is still being fetched.
    with media_file(path, "mp4", movflags="+faststart") as container:
        video = container.add_stream("h264", FRAME_RATE, _H264)
        video.width, video.height = painter.size
        video.pix_fmt = "yuv420p"
        sound = sound_stream(container, "aac")
        pictures = ((each.time, video.encode(each)) for each in _steady_frames(timeline, painter))
        sounds = ((each.time, sound.encode(each)) for each in sound_frames(mix(track_of(timeline))))
        for _, packets in heapq.merge(pictures, sounds, key=lambda timed: timed[0] or 0):
            container.mux(packets)
        container.mux(video.encode(None))
        container.mux(sound.encode(None))


def write_gif(timeline: Timeline, painter: Painter, path: Path) -> None:
    """Write a GIF whose frames share one palette, so that each holds only what has changed."""
    colours = [ImageColor.getrgb(each) for each in dict.fromkeys(painter.colours())]
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([channel for colour in colours for channel in colour])
    palette = np.zeros((256, 4), np.uint8)
    palette[: len(colours)] = [(255, *colour) for colour in colours]
    with media_file(path, "gif") as container:
        video = container.add_stream("gif", FRAME_RATE)
        assert isinstance(video, av.VideoStream)
        video.width, video.height = painter.size
        video.pix_fmt = "pal8"
        for image, numbers in _stills(timeline, painter):
            indexes = np.asarray(image.quantize(palette=swatch, dither=Image.Dither.NONE))
            # PyAV's type hints leave out this form, which its documentation gives.
            frame = av.VideoFrame.from_ndarray((indexes, palette), "pal8")  # type: ignore[arg-type]
            frame.time_base, frame.pts = _TICK, numbers[0]
            for packet in video.encode(frame):
                packet.duration = len(numbers)
                container.mux(packet)
        container.mux(video.encode(None))
