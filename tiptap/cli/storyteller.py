"""Tells a scene in the terminal, and takes the learner's answers."""

import sys
import textwrap

from tiptap.api.playing import Pace, Tap, from_presses, spoken, with_taps_spoken
from tiptap.api.scenes import (
    COUNT_IN,
    MAX_TAPS,
    QUIET_BEATS,
    Message,
    Scene,
    Step,
    Turn,
    answer_numbered,
    answer_picked,
    answer_tapped,
    answer_typed,
    fewest_taps,
    number_clash,
)
from tiptap.api.text import MAX_LINE, mend, printable
from tiptap.cli import keyboard, keys, report
from tiptap.cli.stage import perform, terminal_width

_TAPPING = (
    "{feet}. Enter sends your taps, and R starts again. A number picks an answer, and {typing} "
    "lets you type one. Space plays the message again, ? tells what it meant, and Q stops."
)
# The first of these that is not a foot's key lets the learner type an answer.
_TYPING_KEYS = "tawex"
_TYPING = (
    "Answer with a number, or in English or any notation. An empty line plays the message again, "
    "and ? tells what it meant."
)
_WIDEST = 88


class Storyteller:
    """Plays a scene. With `sight` off, taps are spelt out for a screen reader and not drawn."""

    def __init__(
        self, scene: Scene, bpm: float, foot_keys: keys.FootKeys, *, sound: bool, sight: bool
    ) -> None:
        self.scene, self.foot_keys, self.sound, self.sight = scene, foot_keys, sound, sight
        self.typing_key = next(key for key in _TYPING_KEYS if key not in foot_keys)
        self.pace = Pace(bpm, count_in=COUNT_IN if sound else 0)
        self.feet = sys.stdin.isatty()

    def run(self) -> None:
        self._say(self.scene.title, bold=True)
        tapping = _TAPPING.format(feet=self.foot_keys.help, typing=self.typing_key.upper())
        self._say(tapping if self.feet else _TYPING, dim=True)
        step = self.scene.opening
        try:
            while not step.ending:
                self._tell(step)
                step = self._ask(step)
        except EOFError:
            self._say("\nThe story is left unfinished.")
            return
        self._tell(step)
        if step.heard:
            self._explain(step.heard)
        self._say(f"\nThe end: a {step.ending} one.", bold=True)

    def _say(self, text: str, indent: str = "", **look: object) -> None:
        width = min(terminal_width(), _WIDEST) - 2
        for line in (text if self.sight else with_taps_spoken(text)).split("\n"):
            filled = textwrap.fill(
                printable(line), width, initial_indent=indent, subsequent_indent=indent
            )
            report.show(report.style(filled, sys.stdout, **look) if look else filled)
        sys.stdout.flush()

    def _tell(self, step: Step) -> None:
        self._say(f"\n{step.story}")
        if step.heard:
            self._play(step.heard)

    def _play(self, message: Message) -> None:
        timeline = message.timeline(self.pace)
        if self.sound:
            perform(timeline, sound=True, draw=False)
        elif self.sight:
            perform(timeline, sound=False, labels=False)
        else:
            self._say(spoken(timeline), "  ")

    def _explain(self, message: Message) -> None:
        self._say(f"{message.taps} means: {message.meaning}", "  ")

    def _ask(self, step: Step) -> Step:
        self._say(step.question, bold=True)
        for number, answer in enumerate(step.answers, 1):
            self._say(f"{number}. {answer.message.english}  {answer.message.taps}", "  ")
        while True:
            if turn := self._tapped(step) if self.feet else self._typed(step):
                self._say(turn.told, "  ", fg="cyan" if turn.listed else "yellow")
                if turn.listed:
                    return turn.step

    def _tapped(self, step: Step) -> Turn | None:
        taps: list[Tap] = []
        numbers = "".join(str(n + 1) for n in range(len(step.answers)))
        with keyboard.single_keys() as read:
            self._say("Tap or pick your answer.", "  ", dim=True)
            quiet = self.pace.seconds(QUIET_BEATS)
            key = keys.collect_taps(
                read,
                taps,
                enough=fewest_taps(step),
                quiet=quiet,
                commands=f" ?q{self.typing_key}{numbers}",
                foot_keys=self.foot_keys,
            )
        if key in (keyboard.END_OF_INPUT, "q"):
            raise EOFError
        if key in keys.ENTER:
            return answer_tapped(self.scene, step, from_presses(taps[:MAX_TAPS]))
        return self._typed(step) if key == self.typing_key else self._obey(step, key.strip())

    def _typed(self, step: Step) -> Turn | None:
        text = mend(input("> "))[:MAX_LINE].strip()
        if not self.feet:
            # A pipe echoes no line end after the prompt.
            report.show("")
        if text.isdecimal() and (clash := number_clash(self.scene, step, text)):
            return clash
        return self._obey(step, text)

    def _obey(self, step: Step, text: str) -> Turn | None:
        """Act on what the learner typed. None means that they only asked about the message."""
        if answer := answer_numbered(step, text.rstrip(".)")):
            return answer_picked(self.scene, answer)
        if text not in ("", "?"):
            return answer_typed(self.scene, step, text)
        if not step.heard:
            self._say("Nobody has tapped anything.", "  ")
        elif text:
            self._explain(step.heard)
        else:
            self._play(step.heard)
        return None
