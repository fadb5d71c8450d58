"""The page's rounds. Each is kept in its learner's progress file, and so outlasts the server."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass

from tiptap.api.language import Dialect
from tiptap.api.learning import Round, Store, Tally, lessons, profile_path, resume_round
from tiptap.web.desk import Desk, Json
from tiptap.web.errors import ApiError
from tiptap.web.fields import Fields

_GONE = "this round has ended, or began with other words"


@dataclass
class Sitting:
    """A round of practice on the page, with its store.

    `verdict` is that of the last answer, kept for a page that lost the reply and asks again.
    """

    key: str
    store: Store
    round: Round
    verdict: Json | None = None
    left: bool = False

    def save(self) -> None:
        words, over = _fingerprint(self.round.dialect), self.left or self.round.finished
        state = {"tally": asdict(self.round.tally), "verdict": self.verdict}
        self.store.put_round(self.key, {**state, "words": words, "over": over})


def _fingerprint(dialect: Dialect) -> str:
    return hashlib.sha256(repr((dialect.coined, dialect.names)).encode()).hexdigest()


def plain_dialect(desk: Desk, fields: Fields) -> Dialect:
    """The request's dialect in the plain register, since each lesson chooses its own."""
    return desk.glossaries.dialect_for(fields).in_register(criminal=False)


def new_sitting(desk: Desk, store: Store, profile: str, practice: Round) -> Sitting:
    # The key names its profile, so that a restarted server knows which file to open.
    key = f"{secrets.token_urlsafe(12)}.{profile.encode().hex()}"
    desk.round_words.put(key, practice.dialect)
    return Sitting(key, store, practice)


def _taken_up(desk: Desk, fields: Fields, store: Store, key: str, saved: Json) -> Sitting | None:
    """Resume a saved round, or return None if it needs a glossary that is no longer in use.

    After a restart the server has forgotten that glossary, so the request must bring it.
    """
    dialect = desk.round_words.find(key) or plain_dialect(desk, fields)
    tally = Tally.from_json(saved["tally"])
    # A review may hold any word, but the first lessons and the test are the same for everyone.
    is_canon = tally.mode != "review" and tally.lesson <= len(lessons())
    if not is_canon and _fingerprint(dialect) != saved["words"]:
        return None
    practice = resume_round(tally, dialect)
    return Sitting(key, store, practice, saved["verdict"], saved["over"])


def unfinished(desk: Desk, fields: Fields, store: Store) -> Sitting | None:
    """The round that was last touched, if it is not over."""
    for key, saved in list(store.rounds().items())[-1:]:
        return None if saved["over"] else _taken_up(desk, fields, store, key, saved)
    return None


@contextmanager
def sitting_of(desk: Desk, fields: Fields) -> Iterator[Sitting]:
    """Open the request's round, and save it afterwards, all in one transaction."""
    key, gone = fields.text("key"), ApiError(404, "round-gone", _GONE)
    try:
        profile = bytes.fromhex(key.split(".")[1]).decode()
    except (ValueError, IndexError):
        raise gone from None
    if not profile_path(profile).exists():
        raise gone
    with closing(Store(profile)) as store, store.transaction():
        saved = store.rounds().get(key)
        if not (sitting := saved and _taken_up(desk, fields, store, key, saved)):
            raise gone
        yield sitting
        sitting.save()
