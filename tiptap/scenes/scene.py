"""A scene that has been read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tiptap.api.messages import word_ids
from tiptap.api.results import Translation
from tiptap.language.dialect import Dialect
from tiptap.rhythm.timeline import Pace, Timeline, timeline_of

Ending = Literal["good", "mixed", "bad"]


@dataclass(frozen=True)
class Message:
    """A message in a scene, and the `line` of the scene's file that gives it."""

    translation: Translation
    line: int

    @property
    def taps(self) -> str:
        return self.translation.taps or ""

    @property
    def english(self) -> str:
        names = self.translation.names
        return f"{self.translation.english}{f' ({names.aside})' if names else ''}"

    @property
    def meaning(self) -> str:
        """The English with its words' other senses, since a story may rest on one of those."""
        return self.translation.english_with_senses or ""

    def timeline(self, pace: Pace) -> Timeline:
        return timeline_of(word_ids(self.translation), pace, self.translation.dialect)


@dataclass(frozen=True)
class Answer:
    message: Message
    leads_to: str


@dataclass(frozen=True)
class Step:
    """One step of a story, which has either answers or an ending.

    `puzzled` is the story's reaction to an answer that is not listed.
    """

    name: str
    story: str
    heard: Message | None
    question: str
    answers: tuple[Answer, ...]
    puzzled: str
    ending: Ending | None


@dataclass(frozen=True)
class Scene:
    title: str
    about: str
    dialect: Dialect
    steps: Mapping[str, Step]

    @property
    def opening(self) -> Step:
        return next(iter(self.steps.values()))

    @property
    def messages(self) -> list[Message]:
        """All that is heard or answered, in the file's order."""
        heard = [step.heard for step in self.steps.values() if step.heard]
        answered = [answer.message for step in self.steps.values() for answer in step.answers]
        return sorted(heard + answered, key=lambda message: message.line)
