"""Names a file that was given in place of text, and says how to save it as text."""

from tiptap.language.notes import TipTapError

_AS_TEXT = "open it and save it as plain text (.txt) in UTF-8"
_AS_CSV = "open it and save it as CSV in UTF-8"
_EITHER = "save it as plain text (.txt) or CSV, in UTF-8"
_UNKNOWN = "application/octet-stream"
# Each key is looked for within the media type that chardet reports.
_BY_MEDIA_TYPE = {
    "wordprocessingml": f"a Word document (.docx); {_AS_TEXT}",
    "spreadsheetml": f"an Excel workbook (.xlsx); {_AS_CSV}",
    "presentationml": f"a PowerPoint file (.pptx); {_AS_TEXT}",
    "opendocument.text": f"an OpenDocument text (.odt); {_AS_TEXT}",
    "opendocument.spreadsheet": f"an OpenDocument spreadsheet (.ods); {_AS_CSV}",
    "/pdf": "a PDF; copy its words into a plain text file (.txt)",
    "/zip": f"a zip archive, as Pages, Numbers and Office files are; {_EITHER}",
}
_MEDIA = {
    "image": "a picture; type its words into a plain text file (.txt)",
    "audio": "a recording, and text is needed here",
    "video": "a video, and text is needed here",
}
# chardet reports no media type for these, so they are known by their first bytes.
_BY_START = {
    b"{\\rtf": f"a Rich Text document (.rtf); {_AS_TEXT}",
    b"\xd0\xcf\x11\xe0": f"an old Word or Excel file (.doc or .xls); {_EITHER}",
}


class NotTextError(TipTapError):
    """`is_document` is true for a file whose words could be saved as text, such as a workbook."""

    def __init__(self, name: str, problem: str, *, is_document: bool) -> None:
        super().__init__(f"{name}: {problem}")
        self.problem, self.is_document = problem, is_document


def refuse_unless_text(start: bytes, name: str, media_type: str | None) -> None:
    """`media_type` is None if the file's start was found to be text."""
    documents = [what for mark, what in _BY_START.items() if start.startswith(mark)]
    documents += [what for part, what in _BY_MEDIA_TYPE.items() if part in (media_type or "")]
    if documents:
        raise NotTextError(name, f"this is {documents[0]}", is_document=True)
    # One control character makes a short text look binary, and should cost only its own line.
    if media_type and (media_type != _UNKNOWN or start.count(0) > 1):
        what = _MEDIA.get(media_type.partition("/")[0], f"not text that can be read; {_EITHER}")
        raise NotTextError(name, f"this is {what}", is_document=False)
