"""The kinds of exercise, and the `Exercise` that each of them is."""

from dataclasses import dataclass
from typing import Any

from tiptap.drills.subjects import Subject, gloss_of, is_canon, label_of, taps_of
from tiptap.english.writer import word_in_english, write_english
from tiptap.language.dialect import CANON, Dialect, Name
from tiptap.language.notation import SENTENCE_BREAK
from tiptap.language.text import printable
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
    With a `name`, that is what is being learned, and not the words of its gloss.
    """

    kind: str
    task: str
    prompt: str
    answer: str
    gloss: str | None
    taps: str
    shown: str | None = None
    dialect: Dialect = CANON
    name: Name | None = None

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

    @property
    def subjects(self) -> list[Subject]:
        return [self.name] if self.name else [*dict.fromkeys(self.word_ids)]

    @property
    def not_canon(self) -> list[str]:
        """Its name, or its coined words."""
        return [label_of(each) for each in self.subjects if not is_canon(each, self.dialect)]

    @property
    def canon_note(self) -> str:
        """What to print beside the answer. It is empty if all is canon."""
        return f"[not canon: {', '.join(self.not_canon)}]" if self.not_canon else ""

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
            "name": self.name.term if self.name else None,
            "canon": not self.not_canon,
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
        english = word_in_english(gloss, dialect)
    if result.names:
        english += f" ({printable(result.names.aside)})"
    task, prompt, answer, shown = {
        "read": ("What does it say?", taps, english, taps),
        "write": ("Put it into taps.", english, taps, None),
        "listen": ("Listen. What does it say?", "(a message is tapped)", english, taps),
        "tap": ("Tap it.", english, taps, None),
    }[kind]
    if dialect.criminal:
        task += " (Thieves are talking.)"
    return Exercise(kind, task, prompt, answer, gloss, taps, shown, dialect)


def name_exercise(kind: str, name: Name, dialect: Dialect) -> Exercise:
    """A read, write, listen or tap exercise on one of a campaign's names."""
    term, taps = label_of(name), taps_of(name, dialect)
    told = f"{term} ({write_english(name.sentences, dialect).text})"
    task, prompt, answer, shown = {
        "read": ("Which name is this?", taps, told, taps),
        "write": ("Put the name into taps.", term, taps, None),
        "listen": ("Listen. Which name is it?", "(a name is tapped)", told, taps),
        "tap": ("Tap the name.", term, taps, None),
    }[kind]
    return Exercise(kind, task, prompt, answer, gloss_of(name), taps, shown, dialect, name)
