"""The operations that carry a learner's progress file in and out."""

from contextlib import closing

from tiptap.api.learning import DEFAULT_PROFILE, Store, progress_bytes, uploaded_progress
from tiptap.web.desk import Desk, File, Json
from tiptap.web.errors import ApiError
from tiptap.web.fields import SHORT_TEXT, Fields


def export_progress(desk: Desk, fields: Fields) -> File:
    with closing(Store(fields.text("profile", DEFAULT_PROFILE), create=False)) as store:
        return File(store.path.name, "application/vnd.sqlite3", progress_bytes(store))


def import_progress(desk: Desk, fields: Fields) -> Json:
    name, profile = (
        fields.text("name", "the file", SHORT_TEXT),
        fields.text("profile", DEFAULT_PROFILE),
    )
    with uploaded_progress(fields.data("data"), name) as new, closing(Store(profile)) as store:
        held, brought = store.answer_counts()[0], new.answer_counts()[0]
        if held and not fields.flag("replace"):
            problem = f"{profile} has {held} answers here, which the file's {brought} would replace"
            raise ApiError(409, "has-progress", problem)
        store.replace_with(new)
    return {"answers": brought}
