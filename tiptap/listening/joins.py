"""Finds where one recording ends within a file, since several may have been joined end to end.

FFmpeg reads a joined or cut-off file of some formats without a word, so their framing is checked.
"""

import io
from typing import IO

import av
from av.container import InputContainer

from tiptap.language.notes import TipTapError

CUT_OFF = "the audio is cut off before its end"
DAMAGED = "the audio is damaged, or cut off before its end"

_TAGS = (b"ID3", b"TAG", b"APETAGEX", b"LYRICSBEGIN")
# An MP3 may open with a frame that holds its length, under one of these marks and this near its
# start. Only zeros come between the frame's header and the mark.
_LENGTH_MARKS, _MP3_HEADER, _MARK_WITHIN = (b"Xing", b"Info", b"VBRI"), 6, 42
_OGG_HEADER, _FIRST_PAGE, _LAST_PAGE = 27, 2, 4
# Recorders that stream leave a WAV's length as a placeholder at least this large.
_UNKNOWN_LENGTH = 0x7FFF0000
# Many writers get a WAV's length wrong by the size of its header.
_WAV_HEADER = 64
_CHUNK = 1 << 20


class Stretch:
    """Some of a file's bytes, as a file without a name. Only its contents can tell its format."""

    def __init__(self, file: IO[bytes], start: int, end: int) -> None:
        self._file, self.start, self.size = file, start, max(end - start, 0)
        self._at = 0

    def part(self, start: int, end: int | None = None) -> "Stretch":
        return Stretch(
            self._file, self.start + start, self.start + (self.size if end is None else end)
        )

    def peek(self, at: int, count: int) -> bytes:
        if not 0 <= at < self.size:
            return b""
        self._file.seek(self.start + at)
        return self._file.read(min(count, self.size - at))

    def read(self, count: int) -> bytes:
        data = self.peek(self._at, count)
        self._at += len(data)
        return data

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + {io.SEEK_CUR: self._at, io.SEEK_END: self.size}.get(whence, 0)
        return self._at

    def tell(self) -> int:
        return self._at

    def find(self, mark: bytes, start: int = 0) -> int | None:
        for at in range(start, self.size, _CHUNK):
            if (found := self.peek(at, _CHUNK + len(mark) - 1).find(mark)) >= 0:
                return at + found
        return None


def mp3_end(stretch: Stretch, container: InputContainer) -> int:
    """Where the frames end: at a tag, at the opening frame of another MP3, or at padding."""
    end, junk, whole = 0, False, True
    for packet in container.demux(audio=0):
        data = bytes(packet)
        if not data or packet.pos is None:
            continue
        opens = data[_MP3_HEADER:_MARK_WITHIN].lstrip(b"\0").startswith(_LENGTH_MARKS)
        if end and (opens or data.lstrip(b"\0").startswith(_TAGS)):
            break
        # FFmpeg hands over whatever lies between two frames along with the second.
        if data[0] != 0xFF:
            junk = bool(end)
        elif junk:
            raise TipTapError(DAMAGED)
        else:
            end = packet.pos + len(data)
            whole = end < stretch.size or _is_whole_frame(data, container)
    if not whole:
        raise TipTapError(CUT_OFF)
    return end


def _is_whole_frame(data: bytes, container: InputContainer) -> bool:
    """A parser gives a frame back only once it has all of it."""
    codec = container.streams.audio[0].codec_context.name
    return bool(av.CodecContext.create(codec, "r").parse(data))


def ogg_end(stretch: Stretch) -> int:
    """Where the pages end, or those of another Ogg begin."""
    at, flags = stretch.find(b"OggS") or 0, _FIRST_PAGE
    # A page is a header, a table of its segments' lengths, and the segments.
    while len(page := stretch.peek(at, _OGG_HEADER + 255)) >= _OGG_HEADER and page[:4] == b"OggS":
        if page[5] & _FIRST_PAGE and not flags & _FIRST_PAGE:
            break
        flags, segments = page[5], page[_OGG_HEADER - 1]
        at += _OGG_HEADER + segments + sum(page[_OGG_HEADER:][:segments])
    if at > stretch.size:
        raise TipTapError(CUT_OFF)
    if not flags & _LAST_PAGE:
        raise TipTapError(DAMAGED if at + _OGG_HEADER < stretch.size else CUT_OFF)
    return at


def after_wav(stretch: Stretch) -> Stretch | None:
    """Unmarked bytes past the length in the header, as when a recorder was killed."""
    length = 8 + int.from_bytes(stretch.peek(4, 4), "little")
    if stretch.peek(0, 4) != b"RIFF" or length >= _UNKNOWN_LENGTH:
        return None
    if length > stretch.size + _WAV_HEADER:
        raise TipTapError(CUT_OFF)
    after = stretch.peek(max(length - _WAV_HEADER, 4), 2 * _WAV_HEADER)
    marked = any(mark in after for mark in (b"RIFF", b"LIST", b"id3 ", *_TAGS))
    return None if marked or length >= stretch.size - _WAV_HEADER else stretch.part(length)


def mp4_end(stretch: Stretch) -> int | None:
    """Where another recording begins, if one does. An MP4 is a row of boxes, led by its type."""
    at = 0
    while len(box := stretch.peek(at, 16)) == 16:
        if at and (box[4:8] == b"ftyp" or not box[4:8].isalnum()):
            return at
        # A length of 1 says that a longer one follows, and 0 that the box takes the rest.
        length = int.from_bytes(box[:4])
        at += (int.from_bytes(box[8:]) if length == 1 else length) or stretch.size
    return None
