"""The kinds of exercise, and the `Exercise` that each of them is."""

from dataclasses import dataclass
from typing import Any

from tiptap.english.writer import word_in_english
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notation import SENTENCE_BREAK
from tiptap.rhythm.timeline import Pace, Timeline, timeline_of_runs
from tiptap.translation import translate_in

KINDS = ("read", "write", "listen", "tap", "rhythm", "numbers", "money", "error", "pairs")
DEFAULT_KINDS = ("read", "write")
MAX_COUNT = 10_000
# Clicks before taps that are told by ear. Without the tempo, `i` and `0` sound alike.
COUNT_IN = 2


@dataclass(frozen=True)
class Exercise:
    """`task` says what to do with `prompt`. `gloss` is None for a rhythm that is no message.

    `shown` is the taps that the prompt gives, if any: for the kind "error" they are faulty.
    """

    kind: str
    task: str
    prompt: str
    answer: str
    gloss: str | None
    taps: str
    shown: str | None = None
    dialect: Dialect = CANON

    @property
    def tapped(self) -> bool:
        """Whether it is answered with the feet."""
        return self.kind in ("tap", "rhythm")

    @property
    def by_ear(self) -> bool:
        """Whether its taps are to be heard and not seen."""
        return self.kind in ("listen", "pairs")

    @property
    def word_ids(self) -> list[str]:
        return [word for word in (self.gloss or "").split() if word != "/"]

    def timeline(self, pace: Pace, taps: str | None = None) -> Timeline:
        """The timeline of the right taps, or of these."""
        named = self.gloss is not None
        sentences = [sentence.split() for sentence in (taps or self.taps).split(SENTENCE_BREAK)]
        runs = [
            [(self.dialect.id_of_taps.get(run, "") if named else "", run) for run in each]
            for each in sentences
        ]
        return timeline_of_runs(runs, pace, self.dialect)

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "task": self.task,
            "prompt": self.prompt,
            "answer": self.answer,
            "gloss": self.gloss,
            "taps": self.taps,
            "register": "criminal" if self.dialect.criminal else "plain",
        }


def message_exercise(kind: str, gloss: str, dialect: Dialect = CANON) -> Exercise:
    """A read, write, listen or tap exercise on a given message."""
    result = translate_in(dialect, gloss, source="gloss")
    english, taps = result.english or "", result.taps or ""
    if (
        len(result.sentences) == 1
        and " " not in gloss
        and dialect.classes[gloss] in ("adjective", "action")
    ):
        english = word_in_english(gloss)
    task, prompt, answer, shown = {
        "read": ("What does it say?", taps, english, taps),
        "write": ("Put it into taps.", english, taps, None),
        "listen": ("Listen. What does it say?", "(a message is tapped)", english, taps),
        "tap": ("Tap it.", english, taps, None),
    }[kind]
    if dialect.criminal:
        task += " (Thieves are talking.)"
    return Exercise(kind, task, prompt, answer, gloss, taps, shown, dialect)
