"""The trainer's side of the conversation in a terminal."""

import sys
import textwrap
from dataclasses import replace

from tiptap.api.learning import (
    COUNT_IN,
    MAX_TAPS,
    Question,
    Round,
    Store,
    Verdict,
    can_hint,
    hints,
    meaning_in,
    unfit_answer,
)
from tiptap.api.playing import Tap, lanes_text, spoken, with_taps_spoken
from tiptap.api.text import MAX_LINE, mend
from tiptap.cli import keyboard, keys, report
from tiptap.cli.stage import perform, terminal_width

_MOST_REMARKS = 6
_NO_HINTS = "  The test has no hints."
_KEYS = """\
Tapping: {feet}.
         R or Backspace starts again, Space demonstrates, Enter ends the attempt.
Typing:  give a meaning in English, and taps in any notation.
         ? gives a hint, Enter plays it again.
         Spell taps with L, R, B (both), S (stomp) and _ (rest), and - between
         beats: B-L R-BB is "guard behind", and SL-_-SL is "flee".
By ear, an answer counts towards passing only without a hint.
Ctrl-C stops at any time, and every answer is saved."""


class Tutor:
    """Runs a round. With `sight` off, taps are spelt out for a screen reader and not drawn."""

    def __init__(
        self, practice: Round, store: Store, foot_keys: keys.FootKeys, *, sound: bool, sight: bool
    ) -> None:
        self.round, self.store, self.foot_keys = practice, store, foot_keys
        self.sound, self.sight = sound, sight

    def run(self) -> None:
        practice, tally = self.round, self.round.tally
        mark = " (not canon)" if tally.mode == "lesson" and not practice.lesson.canon else ""
        self._say(f"{practice.heading}{mark}\n", bold=True)
        for paragraph in practice.text.split("\n\n"):
            self._say(textwrap.fill(self._worded(paragraph), min(terminal_width(), 88) - 2) + "\n")
        self._say(_KEYS.format(feet=self.foot_keys.help), dim=True)
        try:
            while not self.round.finished:
                self._ask(self.round.ask(self.store))
        except EOFError:
            self._say("")
        self._say(f"\n{tally.right} of {tally.asked} right. Every answer is saved.")
        if (practice.finished or tally.asked >= tally.planned) and practice.outcome:
            self._say(practice.outcome, **({"fg": "green"} if tally.passed else {}))

    def _say(self, text: str, **look: object) -> None:
        report.show(report.style(text, sys.stdout, **look) if look else text)
        sys.stdout.flush()

    def _worded(self, text: str) -> str:
        return text if self.sight else with_taps_spoken(text)

    def _ask(self, question: Question) -> None:
        exercise = question.exercise
        self._say(
            f"\n[{self.round.tally.asked + 1}/{self.round.count}] {_heading(question)}", bold=True
        )
        if question.new_word:
            self._say(f"  {meaning_in(exercise, question.new_word)}  {self._worded(exercise.taps)}")
        elif not exercise.by_ear:
            self._say(f"  {self._worded(exercise.prompt)}")
        if not question.new_word:
            self._hint(question)
        verdict = self._tapped(question) if exercise.tapped else self._typed(question)
        if verdict.right:
            self._say("  Right.", fg="green")
        else:
            self._say(f"  Not quite. The answer: {self._worded(exercise.answer)}", fg="red")
        for remark in verdict.remarks[:_MOST_REMARKS]:
            self._say(f"    {remark}")
        if exercise.tapped and not verdict.right:
            self._demonstrate(question, live=False)

    def _hint(self, question: Question) -> None:
        for hint in hints(question):
            taps = self._worded(hint.taps)
            text = f"{taps} is {hint.meaning}" if hint.whole else f"{hint.meaning} begins {taps}"
            self._say(f"    hint: {text}{'' if hint.canon else ' (not canon)'}", dim=True)

    def _demonstrate(self, question: Question, *, live: bool = True) -> None:
        exercise = question.exercise
        counted = exercise.by_ear and self.sound
        timeline = exercise.timeline(replace(question.pace, count_in=COUNT_IN if counted else 0))
        labels = exercise.tapped
        if live and self.sound:
            perform(timeline, sound=True, draw=self.sight and labels)
        elif not self.sight:
            self._say(f"  {spoken(timeline)}")
        elif live:
            perform(timeline, sound=False, labels=labels)
        else:
            self._say(lanes_text(timeline, terminal_width(), labels=labels))

    def _typed(self, question: Question) -> Verdict:
        exercise = question.exercise
        repeat = exercise.by_ear
        while True:
            if repeat:
                self._demonstrate(question)
            text = mend(input("> "))[:MAX_LINE].strip()
            repeat = not text and exercise.by_ear
            if text == "?" and question.unaided:
                self._say(_NO_HINTS)
            elif text == "?":
                question = self.round.hint(question) if can_hint(question) else question
                self._hint(question)
            elif text and (advice := unfit_answer(exercise, text)):
                self._say(f"  {advice}")
            elif text:
                return self.round.answer_text(self.store, question, text)

    def _tapped(self, question: Question) -> Verdict:
        timeline = question.exercise.timeline(question.pace)
        toes = self.foot_keys.toes
        if question.guided:
            self._demonstrate(question, live=self.sound)
        while True:
            taps: list[Tap] = []
            with keyboard.single_keys() as read:
                self._say(f"  Tap with {toes} at {question.pace.bpm:.0f} bpm, when you are ready.")
                key = keys.collect_taps(
                    read,
                    taps,
                    enough=len(timeline.landings),
                    quiet=question.quiet_seconds,
                    commands=" ?q",
                    foot_keys=self.foot_keys,
                )
            if key in (keyboard.END_OF_INPUT, "q"):
                raise EOFError
            if key in keys.ENTER:
                return self.round.answer_taps(self.store, question, taps[:MAX_TAPS])
            if question.unaided:
                self._say(_NO_HINTS)
            else:
                question = self.round.hint(question)
                self._demonstrate(question)


def _heading(question: Question) -> str:
    if question.new_word:
        exercise = question.exercise
        what = "name" if exercise.name else "word"
        return f"A new {what}{', not canon' if exercise.not_canon else ''}. {exercise.task}"
    if question.again:
        return f"Once more. {question.exercise.task}"
    if question.is_goal:
        return f"The lesson's message. {question.exercise.task}"
    return question.exercise.task
