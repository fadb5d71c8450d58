"""MP4 and GIF, decoded again and measured against the timeline."""

import sys
from io import BytesIO
from itertools import groupby

import av
import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

import tiptap
from tiptap.api.playing import Pace
from tiptap.api.video import slides_for
from tiptap.typeset.drawing import LIGHT
from tiptap.video.moments import Pose, moments

MESSAGE = "guard take / flee"
PACE = {"bpm": 140, "gap": 2, "count_in": 1}
LIT = "#f3dba2"


def small(text=MESSAGE, **options):
    return tiptap.picture(text, **{"format": "gif", "width": 420, **PACE, **options})


def frames(content):
    with av.open(BytesIO(content)) as file:
        return [(each.time, each.to_ndarray(format="rgb24")) for each in file.decode(video=0)]


def where(pixels, colour):
    return np.abs(pixels.astype(np.int16) - ImageColor.getrgb(colour)).max(axis=2) < 14


@pytest.mark.parametrize("ending", ["mp4", "gif"])
def test_each_foot_lights_up_as_it_lands(ending):
    shown, taps = frames(small(format=ending)), tiptap.timeline(MESSAGE, **PACE).taps()
    for foot in "LR":
        runs = groupby(shown, key=lambda frame: where(frame[1], LIGHT.of(foot)).sum() > 1000)
        seen = [next(run)[0] for landed, run in runs if landed]
        assert seen == pytest.approx([tap.time for tap in taps if tap.foot == foot], abs=0.021)


def test_the_sound_keeps_time_with_the_feet():
    with av.open(BytesIO(small(format="mp4"))) as file:
        sound = list(file.decode(audio=0))
    samples = np.concatenate([each.to_ndarray() for each in sound], axis=1)
    taps = tiptap.timeline(MESSAGE, **PACE).taps()
    for channel, foot in zip(samples, "LR", strict=True):
        times = sound[0].time + np.flatnonzero(np.abs(channel) > 0.3) / sound[0].rate
        times = times[times > 0.3]
        heard = times[np.diff(times, prepend=-1) > 0.08]
        assert heard == pytest.approx([tap.time for tap in taps if tap.foot == foot], abs=0.005)


def test_each_word_is_lit_in_turn():
    lit = (np.flatnonzero(where(pixels, LIT).sum(axis=0) > 20) for _, pixels in frames(small()))
    lefts = [left for left, _ in groupby(each[0] for each in lit if len(each))]
    assert len(lefts) == 3
    assert lefts == sorted(lefts)


def test_no_landing_falls_between_frames_at_the_fastest_tempo():
    timeline = tiptap.timeline("guard 2 take tool / help", bpm=300, gap=0)
    for side, foot in enumerate("LR"):
        poses = [pose for pose, _ in groupby(each.feet[side] for each in moments(timeline))]
        stomps = [pose is Pose.STOMPED for pose in poses if pose in (Pose.TAPPED, Pose.STOMPED)]
        assert stomps == [each.stomp for each in timeline.landings if each.foot == foot]


def test_an_mp4_is_what_phones_play(run, tmp_path):
    path = tmp_path / "a.mp4"
    assert run("render", "Two guards are behind me", "--width", 641, "-o", path).exit_code == 0
    content = path.read_bytes()
    assert len(content) < 2_000_000
    assert content.index(b"moov") < content.index(b"mdat")
    assert b"guard" not in content
    with av.open(path) as file:
        video, sound = (stream.codec_context for stream in file.streams)
        assert (video.name, video.pix_fmt, sound.name) == ("h264", "yuv420p", "aac")
        assert (video.width, video.height % 2) == (640, 0)


def test_a_gif_loops_after_a_rest(run, tmp_path):
    run("render", "flee", "--bpm", 120, "--count-in", 2, "-o", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.info["loop"] == 0
        assert sum(each.info["duration"] for each in ImageSequence.Iterator(gif)) == 4000


@pytest.mark.parametrize("style", ["glyphs", "score"])
def test_the_meaning_shows_only_when_asked_for(style):
    def written(meaning):
        messages = [tiptap.translate("Two guards are behind me")]
        slides = slides_for(messages, Pace(), "", style, "light", meaning=meaning)
        return "".join(page.all_text for page in slides.pages)

    assert set(written(False)) <= set("LR0123456789")
    assert "Two guards are behind me" in written(True)


def test_every_option_changes_the_video():
    options = [{}, {"title": "Vault"}, {"meaning": True}, {"background": "dark"}, {"width": 500}]
    options += [{"style": "gloss"}, {"style": "score"}]
    assert len({small("flee", **each) for each in options}) == len(options)


def test_a_long_message_turns_the_page():
    messages = [tiptap.translate("Two guards are behind me. " * 12), tiptap.translate("flee")]
    slides = slides_for(messages, Pace(), "", "glyphs", "light", meaning=False)
    assert len(slides.spots) == 37
    assert [slide for slide, _ in groupby(spot.slide for spot in slides.spots)] == [0, 1, 2]
    assert max(spot.box[3] for spot in slides.spots) < slides.pages[0].height


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bpm": 10, "gap": 16}, "at most 3 minutes, and this would take 432 seconds"),
        ({"background": "transparent"}, "a video's background must be one of light, dark"),
        ({"width": 2000}, "a video's width must be"),
        ({"format": "png"}, "are for an mp4 or a gif"),
    ],
)
def test_what_cannot_be_done_is_named(options, cause):
    with pytest.raises(tiptap.TipTapError, match=cause):
        small(**options)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "tiptap.video.files", raising=False)
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(tiptap.TipTapError, match=r"\[video\]"):
        small()


def test_a_still_picture_warns_of_options_that_it_cannot_use(run, tmp_path):
    warnings = run("render", "guard", "--bpm", 90, "--dictionary", "-o", tmp_path / "a.svg").stderr
    assert "no use for --bpm" in warnings
    assert "no use for --dictionary" in warnings


def test_a_page_gets_the_pace_the_line_numbers_and_the_dictionary(run, tmp_path):
    from tiptap.web.handout import handout_html

    path = tmp_path / "a.html"
    run("render", "--bpm", 90, "--gap", 2, "--dictionary", "-o", path, stdin="flee\n\nhelp\n")
    messages = [tiptap.translate("flee"), tiptap.translate("help")]
    expected = handout_html(messages, pace=Pace(90.0, 2.0, 2), numbers=[1, 3], dictionary=True)
    assert path.read_text("utf-8") == expected
