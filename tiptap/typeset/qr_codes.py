"""QR codes that are large enough to scan from paper, and the address that they lead to."""

from ipaddress import ip_address
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote as percent_encode
from urllib.parse import urlsplit

from tiptap.language.notes import TipTapError
from tiptap.language.text import quote, visible
from tiptap.typeset.drawing import Box

# The side of one square, in points: 0.6 mm. A longer link makes a larger code, never a finer one.
_MODULE = 1.7
# A QR code's "version" is its size. Above this one it is over 7 cm wide, and too dense for a phone
# to take in at once.
_LARGEST_VERSION = 25
# A scanner needs this much blank paper on every side.
QUIET_ZONE = 4 * _MODULE
_MAX_ADDRESS = 200
_URL_PUNCTUATION = "%/:@!$&'()*+,;=?"


class QrCode(NamedTuple):
    rows: tuple[bytearray, ...]

    @property
    def side(self) -> float:
        return len(self.rows) * _MODULE

    def boxes(self, left: float, top: float) -> list[Box]:
        """The boxes that draw the code, one for each run of dark squares in a row."""
        boxes = []
        for index, row in enumerate(self.rows):
            x = left
            for dark, run in groupby(row):
                width = len(list(run)) * _MODULE
                if dark:
                    boxes.append(Box(x, top + index * _MODULE, width, _MODULE))
                x += width
        return boxes


def qr_code(link: str) -> QrCode | None:
    """The QR code of a link, or None if the link is too long for a code that scans."""
    import segno

    try:
        code = segno.make_qr(link, error="M")
    except segno.DataOverflowError:
        return None
    return QrCode(code.matrix) if int(code.version) <= _LARGEST_VERSION else None


def site_address(typed: str) -> str:
    """A published site's address, ready for a message's fragment to follow it."""
    typed = visible(typed).strip()
    try:
        parts = urlsplit(typed)
        # Reading `parts.port` raises ValueError if the port is not valid.
        host, _ = parts.netloc.encode("idna").decode(), parts.port
    except ValueError:
        raise TipTapError(f"{quote(typed)} is not a web address") from None
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in host:
        raise TipTapError(
            f"{quote(typed)} is not a web address; give it whole, like https://example.org/mine/"
        )
    if parts.username is not None:
        raise TipTapError("the address holds a name or password, which every player would get")
    # Without its last slash, a folder's page looks for its files in the folder above.
    is_whole = parts.path.lower().endswith(("/", ".html", ".htm"))
    path, query = (
        percent_encode(part, _URL_PUNCTUATION)
        for part in (parts.path if is_whole else f"{parts.path}/", parts.query)
    )
    address = parts._replace(netloc=host, path=path, query=query, fragment="").geturl()
    if len(address) > _MAX_ADDRESS:
        raise TipTapError(f"the address must be at most {_MAX_ADDRESS} characters")
    return address


def is_this_computer(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
