"""Decodes the sound in a file with PyAV, to its true end, and notices when some is missing."""

import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress

import av
import av.logging
from av.container import InputContainer

from tiptap.language.notes import TipTapError
from tiptap.listening import joins
from tiptap.listening.joins import CUT_OFF, DAMAGED, Stretch

MAX_HOURS = 3
# Each format holds its own sound. Playlists name other files, so they are left out, and with no
# protocol allowed, nothing can be opened besides the bytes that we hand over.
_SEALED = {
    "format_whitelist": "aac,aiff,amr,caf,flac,matroska,mov,mp3,ogg,wav",
    "protocol_whitelist": "none",
}
_UNKNOWN_FORMAT = (
    "this is no timing CSV, and no sound or video in a format that can be read, "
    "such as WAV, M4A, MP3 or MP4"
)
# Encoders pad the sound, so a stated length may be this many seconds too long.
_PADDING = 0.15
# AMR marks a silent frame by a packet of at most this size, which FFmpeg does not decode.
_AMR_SILENCE_BYTES, _AMR_FRAMES_A_SECOND = 6, 50
# In these formats, a second recording is found by the bytes that the first one opened with.
_FOUND_BY_OPENING = ("aiff", "caf", "wav")
_LOG_LOCK = threading.RLock()

# The level, the source and the text of what FFmpeg has said.
Log = list[tuple[int, str, str]]


@contextmanager
def ffmpeg_log() -> Iterator[Log]:
    """FFmpeg reports some damage only in its log, whose settings the whole process shares."""
    with _LOG_LOCK, av.logging.Capture() as log:
        level, skipping = av.logging.get_level(), av.logging.get_skip_repeated()
        av.logging.set_level(av.logging.WARNING)
        av.logging.set_skip_repeated(False)
        try:
            yield log
        finally:
            av.logging.set_level(level)
            av.logging.set_skip_repeated(skipping)


def check_length(seconds: float) -> None:
    if seconds > MAX_HOURS * 3600:
        raise TipTapError(f"at most {MAX_HOURS} hours of audio are read; split the file")


def frames_of(
    file: Stretch, log: Log, reached: Callable[[int], object]
) -> Generator[av.AudioFrame, None, None]:
    """The sound of every recording in the file. `reached` is told how many bytes are done."""
    rest: Stretch | None = file
    while rest:
        kind, end, options = _survey(rest, log)
        log.clear()
        with _open(rest.part(0, end), kind, **options) as container:
            read = yield from _decoded(container, log, rest.start, reached)
        rest = _following(rest, kind, end, read)


def _open(stretch: Stretch, kind: str | None = None, **options: str) -> InputContainer:
    container = av.open(
        stretch.part(0), "r", kind, container_options=_SEALED | options, metadata_errors="ignore"
    )
    assert isinstance(container, InputContainer)
    return container


def _kind(container: InputContainer) -> str:
    return container.format.name.partition(",")[0]


def _survey(stretch: Stretch, log: Log) -> tuple[str, int | None, dict[str, str]]:
    """The first recording's format, its end if FFmpeg would overrun it, and how to open it."""
    log.clear()
    try:
        container = _open(stretch)
    except av.FFmpegError:
        raise TipTapError(_why_unopened(log)) from None
    with container:
        kind = _kind(container)
        if not container.streams.audio:
            video = container.streams.video
            raise TipTapError("the video has no sound track" if video else DAMAGED)
        if kind == "mp3":
            return kind, joins.mp3_end(stretch, container), {}
        if kind == "ogg":
            return kind, joins.ogg_end(stretch), {}
        if kind == "amr":
            return kind, stretch.find(b"#!AMR", 1), {}
        if kind == "mov":
            return kind, joins.mp4_end(stretch), {}
        if kind == "wav" and (more := joins.after_wav(stretch)) and not _holds_sound(more):
            return kind, None, {"ignore_length": "1"}
        return kind, None, {}


def _why_unopened(log: Log) -> str:
    if any("moov atom not found" in text for _, _, text in log):
        return f"{CUT_OFF}, where this format keeps its index"
    return f"{_UNKNOWN_FORMAT}; or it is damaged or cut off"


def _following(stretch: Stretch, kind: str, end: int | None, read: int) -> Stretch | None:
    """The next recording, unless only tags or padding follow."""
    if kind in _FOUND_BY_OPENING:
        if again := stretch.find(stretch.peek(0, 4), read or stretch.size):
            return stretch.part(again)
        end = read
    if not end:
        return None
    rest = stretch.part(end)
    opens = rest.peek(0, 4) in (b"OggS", b"#!AM") or rest.peek(4, 4) == b"ftyp"
    return rest if opens or _holds_sound(rest) else None


def _holds_sound(stretch: Stretch) -> bool:
    with suppress(av.FFmpegError), _open(stretch) as container:
        return any(stream.codec_context and stream.rate for stream in container.streams.audio)
    return False


def _decoded(
    container: InputContainer, log: Log, start: int, reached: Callable[[int], object]
) -> Generator[av.AudioFrame, None, int]:
    """One recording's sound. Returns where its last packet ends."""
    stream = next((each for each in container.streams.audio if each.codec_context), None)
    if stream is None:
        raise TipTapError("the sound is in an encoding that cannot be read; save it as WAV or M4A")
    stream.codec_context.options = {"err_detect": "crccheck"} if stream.name == "flac" else {}
    promised, seconds, read = _promised(container, stream, log), 0.0, 0
    check_length(promised)
    last = None
    for packet in container.demux(stream):
        # An empty packet would tell the decoder that the sound is over.
        if packet.size:
            for frame in _frames_in(packet, stream):
                seconds += frame.samples / frame.sample_rate
                yield frame
            read, last = max(read, (packet.pos or 0) + packet.size), packet
            reached(start + read)
        if log:
            _check(log, container)
    for frame in stream.decode(None):
        seconds += frame.samples / frame.sample_rate
        yield frame
    _check(log, container)
    # A video's sound may start late or have gaps, which its stated length includes.
    if last is not None and last.pts is not None and _kind(container) == "mov":
        seconds = max(seconds, float((last.pts + (last.duration or 0)) * last.time_base))
    if seconds < promised - _PADDING:
        raise TipTapError(CUT_OFF)
    return read


def _frames_in(packet: "av.Packet[av.AudioStream]", stream: av.AudioStream) -> list[av.AudioFrame]:
    if not (packet.size <= _AMR_SILENCE_BYTES and stream.codec.name.startswith("amr")):
        return stream.decode(packet)
    silence = av.AudioFrame("fltp", "mono", stream.rate // _AMR_FRAMES_A_SECOND)
    silence.planes[0].update(bytes(silence.planes[0].buffer_size))
    silence.sample_rate = stream.rate
    return [silence]


def _promised(container: InputContainer, stream: av.AudioStream, log: Log) -> float:
    """The seconds of sound that the file says it holds, or 0 if it does not say."""
    if _kind(container) == "caf" and stream.codec.name.startswith("pcm") and stream.rate:
        return stream.frames / stream.rate
    guessed = any("Estimating duration" in text for _, _, text in log)
    # In Matroska, the length may be that of the picture.
    if guessed or _kind(container) == "matroska" or not stream.time_base:
        return 0.0
    return float((stream.duration or 0) * stream.time_base)


def _check(log: Log, container: InputContainer) -> None:
    """FFmpeg skips what it cannot read of a container, and only logs an error."""
    errors = {source.partition(",")[0] for level, source, _ in log if level <= av.logging.ERROR}
    if _kind(container) in errors:
        raise TipTapError(DAMAGED)
    log.clear()
