"""The files that `listen` reads: any format, piped, joined, cut off or naming other files."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
import threading
from functools import cache

import av
import numpy as np
import pytest
import soundfile

import tiptap
from tiptap import TipTapError
from tiptap.language.dialect import CANON
from tiptap.listening import audio_files, containers
from tiptap.listening.decoder import decode
from tiptap.listening.listener import Listener
from tiptap.listening.search import Heard
from tiptap.rhythm.timing_files import read_timing

FIRST, SECOND = "take tool / go left", "guard 2 behind"
# The container, the codec and the container's options.
FORMATS = {
    "wav": ("wav", "pcm_s16le", {}),
    "aiff": ("aiff", "pcm_s16be", {}),
    "caf": ("caf", "pcm_s16le", {}),
    "flac": ("flac", "flac", {}),
    "mp3": ("mp3", "mp3", {}),
    "bare mp3": ("mp3", "mp3", {"write_xing": "0", "id3v2_version": "0"}),
    "opus": ("ogg", "libopus", {}),
    "webm": ("webm", "libopus", {}),
    "aac": ("adts", "aac", {}),
    "m4a": ("ipod", "aac", {}),
    "lossless m4a": ("ipod", "alac", {}),
    "fragmented mp4": ("mp4", "aac", {"movflags": "empty_moov", "frag_duration": "1000000"}),
    "mov": ("mov", "aac", {}),
    "3gp": ("3gp", "aac", {}),
}


class Pipe:
    """What is written to it cannot be gone back to, so no length gets filled in."""

    def __init__(self, file):
        self.write = file.write


@cache
def played(gloss):
    wav = tiptap.sound(gloss, source="gloss", bpm=120)
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    # Silence compresses to nothing, so without hiss most of a file's bytes are in its first taps.
    return samples + np.random.default_rng(1).normal(0, 5e-4, samples.shape).astype("f4"), rate


@cache
def encoded(name, gloss=FIRST, *, rate=48_000, layout="stereo", piped=False, video=False):
    kind, codec, options = FORMATS[name]
    file = io.BytesIO()
    with av.open(Pipe(file) if piped else file, "w", kind, container_options=options) as container:
        picture = video and container.add_stream("mpeg4", 1, width=32, height=32)
        sound = gloss and container.add_stream(codec, rate, layout=layout)
        if sound:
            samples, own_rate = played(gloss)
            frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", "stereo")
            frame.sample_rate, frame.pts = own_rate, 0
            container.mux(sound.encode(frame) + sound.encode(None))
        if picture:
            for _ in range(20):
                frame = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8))
                container.mux(picture.encode(frame))
            container.mux(picture.encode(None))
    return file.getvalue()


def by_libsndfile(kind, gloss=FIRST, *, halved=False):
    samples, rate = played(gloss)
    file = io.BytesIO()
    soundfile.write(file, samples[:: 1 + halved], rate // (1 + halved), format=kind)
    return file.getvalue()


def heard(data):
    return tiptap.listen(data).gloss


def seconds(data):
    return audio_files.read_audio(
        io.BytesIO(data), lambda blocks, rate: sum(map(len, blocks)) / rate
    )


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_is_read_whatever_its_name(tmp_path, name):
    (tmp_path / "take.csv").write_bytes(encoded(name))
    assert heard(tmp_path / "take.csv") == FIRST


def test_a_timing_file_may_have_any_name(run, tmp_path):
    run("play", SECOND, "-o", tmp_path / "a.csv")
    assert heard((tmp_path / "a.csv").rename(tmp_path / "a.wav")) == SECOND


@pytest.mark.parametrize("name", ["mov", "m4a"])
def test_a_pipe_may_hold_a_file_with_its_index_at_the_end(spawn, name):
    data = encoded(name, video=name == "mov")
    assert data.index(b"moov") > data.index(b"mdat")
    assert json.loads(spawn("listen", "--json").communicate(data)[0])["gloss"] == FIRST


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_python_reads_a_named_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[encoded("m4a")], daemon=True).start()
    assert heard(pipe) == FIRST


@pytest.mark.parametrize("name", ["wav", "flac", "mp3", "webm", "caf"])
def test_a_file_of_unknown_length_is_read_to_its_end_with_progress(name):
    shares = []
    file = io.BytesIO(encoded(name, piped=True))
    assert Listener().to_file(file, "a", shares.append).gloss == FIRST
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.5


def test_an_mp3_of_varying_bit_rate_needs_no_length_header():
    whole = by_libsndfile("MP3")
    headerless = whole[whole.index(whole[:2], whole.index(b"Xing") + 200) :]
    assert seconds(headerless) == pytest.approx(seconds(whole), abs=0.1)
    assert heard(headerless) == FIRST


@pytest.mark.parametrize("length", [0, 100_000])
def test_a_wav_whose_recorder_was_killed_is_read_past_its_stated_length(length):
    data = bytearray(by_libsndfile("WAV"))
    data[4:8], data[40:44] = (length + 36).to_bytes(4, "little"), length.to_bytes(4, "little")
    assert heard(data) == FIRST


def test_the_silent_frames_of_amr_keep_their_time():
    sound, nothing = b"\x3c" + bytes(31), b"\x7c"
    assert seconds(b"#!AMR\n" + (sound * 20 + nothing * 30) * 3) == pytest.approx(3)


def test_a_calibration_may_be_a_phone_memo():
    with pytest.raises(TipTapError, match=r"^calibrate: the video has no sound track"):
        tiptap.listen(encoded("wav"), calibrate=encoded("mov", None, video=True))
    with pytest.raises(TipTapError, match="a calibration is a sound recording"):
        tiptap.listen(encoded("wav"), calibrate=b"time,foot\n1,L\n")
    assert tiptap.listen(encoded("wav"), calibrate=encoded("m4a", SECOND)).gloss == FIRST


@pytest.mark.parametrize("name", FORMATS)
def test_joined_files_are_read_to_the_end_of_the_last(name):
    first, second = encoded(name), encoded(name, SECOND)
    assert seconds(first + second) == pytest.approx(seconds(first) + seconds(second), abs=0.1)


@pytest.mark.parametrize("name", ["mp3", "bare mp3", "opus"])
@pytest.mark.parametrize("other", [{}, {"rate": 24_000}, {"layout": "mono"}], ids=str)
def test_joined_files_give_every_message(name, other):
    one, two = encoded(name), encoded(name, SECOND, **other)
    assert set(heard(one + two).replace("/", "").split()) >= {"take", "left", "guard", "behind"}
    assert heard(two + one).replace(" /", "") == f"{SECOND} {FIRST}".replace(" /", "")


@pytest.mark.parametrize("first", ["wav", "caf", "mp3", "opus", "m4a"])
@pytest.mark.parametrize("second", ["mp3", "opus", "m4a"])
def test_joined_files_of_two_formats(first, second):
    one, two = encoded(first), encoded(second, SECOND)
    assert seconds(one + two) == pytest.approx(seconds(one) + seconds(two), abs=0.1)


@pytest.mark.parametrize("kind", ["MP3", "OGG"])
def test_joined_files_of_another_encoder_and_rate(kind):
    joined = by_libsndfile(kind) + by_libsndfile(kind, SECOND, halved=True)
    assert heard(joined).replace(" /", "") == f"{FIRST} {SECOND}".replace(" /", "")


@pytest.mark.parametrize("name", ["mp3", "bare mp3", "opus", "wav"])
@pytest.mark.parametrize("tail", [b"TAG" + b"x" * 125, bytes(5000)], ids=["tag", "padding"])
def test_what_follows_the_sound_is_no_damage(name, tail):
    assert heard(encoded(name) + tail) == FIRST


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("before", [0, 1], ids=["alone", "joined"])
def test_a_cut_off_file_says_so(name, before):
    data = encoded(name)
    # Twice, as FFmpeg leaves a repeated complaint out of its log.
    for _ in range(2):
        with pytest.raises(TipTapError, match="cut off"):
            seconds(data * before + data[: len(data) * 7 // 9 + 1])


@pytest.mark.parametrize("name", ["flac", "mp3", "bare mp3", "opus", "webm", "aac", "m4a"])
def test_a_damaged_file_says_so(name):
    data = bytearray(encoded(name))
    data[len(data) // 2 : len(data) // 2 + 3000] = bytes(3000)
    with pytest.raises(TipTapError, match="damaged"):
        seconds(data)


def test_the_limit_counts_the_sound_that_is_decoded(monkeypatch):
    data = encoded("flac", piped=True)
    monkeypatch.setattr(containers, "MAX_HOURS", 1.5 * seconds(data) / 3600)
    assert heard(data) == FIRST
    with pytest.raises(TipTapError, match="hours of audio"):
        heard(data + data)


def test_ctrl_c_in_the_middle_of_a_read_is_not_lost():
    class Interrupted(io.BytesIO):
        def read(self, count):
            if self.tell() > 500_000:
                signal.raise_signal(signal.SIGINT)
            return super().read(count)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            Listener().to_file(Interrupted(encoded("wav")), "a")
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)


PLAYLISTS = {
    "a.ffconcat": "ffconcat version 1.0\nfile other.aac\n",
    "a.m3u8": "#EXTM3U\n#EXT-X-TARGETDURATION:20\n#EXTINF:20,\n{}\n#EXT-X-ENDLIST\n",
    "a.mpd": '<MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011" type="static"><Period>'
    '<AdaptationSet mimeType="audio/mp4"><Representation id="1"><BaseURL>{}</BaseURL>'
    "</Representation></AdaptationSet></Period></MPD>",
}


@pytest.mark.parametrize("name", PLAYLISTS)
def test_a_playlist_is_not_followed(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (other := tmp_path / "other.aac").write_bytes(encoded("aac"))
    # Zeros at its end keep it from being taken for a timing file.
    (tmp_path / name).write_text(PLAYLISTS[name].format(other) + "\0\0\0" * 64)
    with pytest.raises(TipTapError, match="no sound or video in a format that can be read"):
        heard(tmp_path / name)


def test_ffmpeg_left_to_itself_would_follow_a_playlist(tmp_path):
    (tmp_path / "other.aac").write_bytes(encoded("aac"))
    (tmp_path / "a").write_text(PLAYLISTS["a.ffconcat"] + "\0\0\0")
    with av.open(str(tmp_path / "a")) as container:
        assert next(container.decode(audio=0)).samples


def box(kind, content):
    return (len(content) + 8).to_bytes(4) + kind + content


def test_a_mov_cannot_take_its_sound_from_another_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = encoded("mov")
    (tmp_path / "other.mov").write_bytes(data)
    # An alias record: 130 bytes of names, the levels up and down, padding, and then the path.
    path = b"/here/other.mov\0"
    record = bytes(130) + b"\0\1\0\1" + bytes(16) + b"\0\2" + len(path).to_bytes(2) + path
    alias = box(b"alis", bytes(4) + record + b"\xff\xff\0\0")
    index = data.index(b"moov") - 4
    moov, at = bytearray(data[index:]), data.index(b"dref", index) - index + 12
    moov[at : at + 12] = alias
    for parent in (b"moov", b"trak", b"mdia", b"minf", b"dinf", b"dref"):
        at = moov.index(parent) - 4
        moov[at : at + 4] = (int.from_bytes(moov[at : at + 4]) + len(alias) - 12).to_bytes(4)
    (tmp_path / "a.mov").write_bytes(data[: data.index(b"mdat") - 4] + moov)
    # The name is bare, since FFmpeg finds no other file beside a Windows path.
    with av.open("a.mov", container_options={"enable_drefs": "1"}) as container:
        assert next(container.decode(audio=0)).samples
    with pytest.raises(TipTapError):
        heard(tmp_path / "a.mov")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on a file's size")
@pytest.mark.parametrize("ending", ["wav", "flac", "ogg", "mp3"])
@pytest.mark.parametrize("share", [0.5, 0.999])
def test_a_failed_write_names_its_cause_and_keeps_the_old_file(run, tmp_path, ending, share):
    import resource

    run("play", "guard", "-o", path := tmp_path / f"a.{ending}")
    old = path.read_bytes()
    done = subprocess.run(
        [sys.executable, "-B", "-m", "tiptap", "play", "guard", "-o", path],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, [int(len(old) * share)] * 2),
    )
    assert done.returncode == 2
    assert os.strerror(errno.EFBIG) in done.stderr
    assert path.read_bytes() == old


def times_in(header, *cells):
    text = f"{header};foot\n" + "".join(f"{cell};L\n" for cell in cells)
    return [tap.time for tap in read_timing(text, "a.csv")]


@pytest.mark.parametrize(
    ("header", "cells", "times"),
    [
        ("time (ms)", ["500", "1,125", "12,000"], [0.5, 1.125, 12]),
        ("time (ms)", ["1.125", "2.000"], [1.125, 2]),
        ("time (ms)", ["500.5", "1,125.5"], [0.5005, 1.1255]),
        ("time (ms)", ["1 125", "2'000 ms"], [1.125, 2]),
        ("time (ms)", ["999,500", "1,000,250"], [999.5, 1000.25]),
        ("time (ms)", ["500,125", "1125,500"], [0.500125, 1.1255]),
        ("time (ms)", ["250.000", "750.000"], [0.25, 0.75]),
        ("time", ["0,5", "1,125 s"], [0.5, 1.125]),
        ("time", ["999.5", "1,000.25"], [999.5, 1000.25]),
    ],
)
def test_thousands_and_decimals_in_a_timing_file(header, cells, times):
    assert times_in(header, *cells) == pytest.approx(times)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["1,125", "1500"], 'line 2: the time "1,125" may have thousands or decimals'),
        (["0.5", "1.125", "2"], "if they are seconds"),
        (["500", "soon"], "not a number of milliseconds"),
    ],
)
def test_milliseconds_that_make_no_sense_name_the_cause(cells, cause):
    with pytest.raises(TipTapError, match=cause):
        times_in("time (ms)", *cells)


def test_a_spreadsheet_error_is_no_comment():
    assert times_in("time", "1", "# a remark", "2") == [1, 2]
    with pytest.raises(TipTapError, match='line 3: the time "#ref!"'):
        times_in("time", "1", "#REF!", "2")


def test_the_search_gives_up_on_taps_that_are_all_far_apart():
    shares = []
    taps = [Heard(10.0 * index, "LR"[index % 3 % 2]) for index in range(200)]
    assert decode(taps, CANON, progress=shares.append) is None
    assert max(shares) < 0.2
