"""Pages to print: the cheat sheet, flash cards, the phrasebook, handouts and worksheets."""

from collections.abc import Sequence

from tiptap.drills.worksheet import worksheet
from tiptap.language.notes import TipTapError
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.cards import flash_cards
from tiptap.typeset.cheat_html import cheat_html
from tiptap.typeset.cheat_sheet import cheat_sheet
from tiptap.typeset.drawing import Page, stacked
from tiptap.typeset.handouts import handout
from tiptap.typeset.phrase_sheet import phrase_sheet
from tiptap.typeset.pictures import MAX_HEIGHT, picture_bytes
from tiptap.typeset.qr_codes import QrCode, is_this_computer, qr_code, site_address

__all__ = [
    "PAPERS",
    "QrCode",
    "cheat_html",
    "cheat_sheet",
    "flash_cards",
    "handout",
    "is_this_computer",
    "pdf_of",
    "phrase_sheet",
    "png_of",
    "qr_code",
    "site_address",
    "worksheet",
]


def pdf_of(pages: Sequence[Page], name: str) -> bytes:
    from tiptap.typeset.pdf import pdf_bytes

    return pdf_bytes(pages, name)


def png_of(pages: Sequence[Page]) -> bytes:
    """All the pages as one picture."""
    if len(pages) > (most := int(MAX_HEIGHT // pages[0].height)):
        raise TipTapError(
            f"this is {len(pages)} pages, and a picture holds {most}; write HTML or PDF instead"
        )
    return picture_bytes(stacked(pages), "png")
