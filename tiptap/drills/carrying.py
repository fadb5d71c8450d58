"""Carries a whole progress file from one device to another."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tiptap.drills.store import Store, UnusableProgress
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote


def progress_bytes(store: Store) -> bytes:
    """The progress file's contents, copied safely even while another trainer is saving."""
    with TemporaryDirectory() as folder:
        with closing(Store(path=Path(folder) / "copy")) as copy:
            copy.replace_with(store)
        return copy.path.read_bytes()


@contextmanager
def uploaded_progress(data: bytes, name: str) -> Iterator[Store]:
    """Open an uploaded progress file as a Store, with the same checks as a saved one."""
    if not data:
        raise TipTapError(f"{quote(name)} is empty")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "upload"
        path.write_bytes(data)
        try:
            store = Store(path=path)
        except UnusableProgress as error:
            raise TipTapError(f"{quote(name)} {error.why}") from None
        with closing(store):
            yield store
