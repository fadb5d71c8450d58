"""The kinds of exercise, and the `Exercise` class that holds one of any kind."""

from dataclasses import dataclass
from typing import Any

from tiptap.api.results import Translation
from tiptap.api.translation import translate_in
from tiptap.drills.subjects import Subject, gloss_of, is_canon, label_of, taps_of
from tiptap.english.writer import word_in_english, write_english
from tiptap.language.dialect import CANON, Dialect, Name
from tiptap.language.notation import SENTENCE_BREAK
from tiptap.language.text import printable
from tiptap.rhythm.timeline import Pace, Timeline, timeline_of_runs

KINDS = ("read", "write", "listen", "tap", "rhythm", "numbers", "money", "error", "pairs")
DEFAULT_KINDS = ("read", "write")
MAX_COUNT = 10_000
# This many clicks come before taps that must be recognised by ear. They give the tempo, without
# which `i` (⚏⚏) and `0` (𝌅) sound alike.
COUNT_IN = 2
PAIR_TASK = "Is it {} or {}?"


@dataclass(frozen=True)
class Exercise:
    """One exercise, with its answer.

    `task` says what to do with `prompt`. `gloss` is None for a rhythm that is no message. `shown`
    is the taps that the prompt gives, if any: for the kind "error" they are faulty. `name` is set
    when a campaign's name is being learned, and not the words of its gloss. `pair` holds the ids of
    two words that are to be told apart.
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
    pair: tuple[str, str] | None = None

    @property
    def tapped(self) -> bool:
        """Whether it is answered with the feet."""
        return self.kind in ("tap", "rhythm")

    @property
    def by_ear(self) -> bool:
        """Whether its taps are to be heard and not seen."""
        return self.kind in ("listen", "pairs")

    @property
    def wants_taps(self) -> bool:
        """Whether the answer is taps, and not what they mean."""
        return self.shown is None or self.kind in ("error", "rhythm")

    @property
    def hint_keys(self) -> list[str]:
        """What hints can be given on: its name, its words, or the patterns of a rhythm."""
        return [*map(label_of, self.subjects)] or [*dict.fromkeys(self.taps.split())]

    @property
    def word_ids(self) -> list[str]:
        return [word for word in (self.gloss or "").split() if word != "/"]

    @property
    def subjects(self) -> list[Subject]:
        return [self.name] if self.name else [*dict.fromkeys(self.word_ids)]

    @property
    def not_canon(self) -> list[str]:
        """The campaign's name that this exercise teaches, or else the coined words in it."""
        return [label_of(each) for each in self.subjects if not is_canon(each, self.dialect)]

    @property
    def canon_note(self) -> str:
        """What to print beside the answer. It is empty if all is canon."""
        return f"[not canon: {', '.join(self.not_canon)}]" if self.not_canon else ""

    def timeline(self, pace: Pace, taps: str | None = None) -> Timeline:
        """The timeline of `taps`, which by default are the right ones."""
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


def english_of(result: Translation, dialect: Dialect) -> str:
    """A message in English. A lone adjective or action is given in all its senses."""
    gloss = result.gloss or ""
    if dialect.classes.get(gloss) in ("adjective", "action"):
        return word_in_english(gloss, dialect)
    return result.english or ""


def message_exercise(kind: str, gloss: str, dialect: Dialect = CANON) -> Exercise:
    """A read, write, listen or tap exercise on a given message."""
    result = translate_in(dialect, gloss, source="gloss")
    english, taps = english_of(result, dialect), result.taps or ""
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


def short_english(word_id: str, dialect: Dialect) -> str:
    """A word's shortest English name, which for most words is the id itself."""
    return word_id if word_id.isalpha() and len(word_id) > 1 else word_in_english(word_id, dialect)


def pair_exercise(pair: tuple[str, str], word: str, dialect: Dialect) -> Exercise:
    """An exercise in which `word`, one of the pair, is heard."""
    task = PAIR_TASK.format(*(short_english(each, dialect) for each in pair))
    taps, answer = dialect.taps[word], short_english(word, dialect)
    return Exercise("pairs", task, taps, answer, word, taps, taps, dialect, pair=pair)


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
