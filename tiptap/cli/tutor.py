"""The trainer's side of the conversation in a terminal."""

import sys
import textwrap
from dataclasses import replace

from tiptap.cli import keys, report
from tiptap.cli.stage import perform, terminal_width
from tiptap.drills.exercises import COUNT_IN
from tiptap.drills.hints import hints, meaning_in
from tiptap.drills.judging import REPEATS_PROMPT, repeats_prompt
from tiptap.drills.store import Store
from tiptap.drills.trainer import Question, Round, Verdict
from tiptap.formats.decoding import mend
from tiptap.language.text import MAX_LINE
from tiptap.rhythm.lanes import lanes_text
from tiptap.rhythm.scoring import MAX_TAPS
from tiptap.rhythm.speech import spoken, with_taps_spoken
from tiptap.rhythm.timeline import Tap

_MOST_REMARKS = 6
_QUIET_BEATS = 2.5
_KEYS = f"""\
Tapping: {keys.KEY_HELP}.
         R starts again, Space demonstrates, Enter ends the attempt.
Typing:  answer in English or any notation. ? gives a hint, Enter plays it again.
         Spell taps with L, R, B (both), S (stomp) and _ (rest), and - between
         beats: B-L R-BB is "guard behind", and SL-_-SL is "flee".
Ctrl-D stops at any time."""


class Tutor:
    """With `sight` off nothing is drawn, and taps are spelt in words for a screen reader."""

    def __init__(self, practice: Round, store: Store, *, sound: bool, sight: bool) -> None:
        self.round, self.store = practice, store
        self.sound, self.sight = sound, sight

    def run(self) -> None:
        lesson = self.round.lesson
        mark = "" if lesson.canon else " (not canon)"
        self._say(f"Lesson {lesson.number}: {lesson.title}{mark}\n", bold=True)
        for paragraph in lesson.text.split("\n\n"):
            self._say(textwrap.fill(self._worded(paragraph), min(terminal_width(), 88) - 2) + "\n")
        self._say(_KEYS, dim=True)
        try:
            while not self.round.finished:
                self._ask(self.round.ask(self.store))
        except EOFError:
            self._say("")
        self._say(f"\n{self.round.right} of {self.round.asked} right. Every answer is saved.")
        if self.round.passed:
            self._say(f"Lesson {lesson.number} is passed.", fg="green")
        elif self.round.finished and self.round.pass_mark:
            self._say(f"{self.round.pass_mark} right will pass lesson {lesson.number}.")

    def _say(self, text: str, **look: object) -> None:
        report.show(report.style(text, sys.stdout, **look) if look else text)
        sys.stdout.flush()

    def _worded(self, text: str) -> str:
        return text if self.sight else with_taps_spoken(text)

    def _ask(self, question: Question) -> None:
        exercise = question.exercise
        self._say(f"\n[{self.round.asked + 1}/{self.round.count}] {_heading(question)}", bold=True)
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
            if text == "?":
                question = question.with_full_hints()
                self._hint(question)
            elif text and repeats_prompt(exercise, text):
                self._say(f"  {REPEATS_PROMPT}")
            elif text:
                return self.round.answer_text(self.store, question, text)

    def _tapped(self, question: Question) -> Verdict:
        timeline = question.exercise.timeline(question.pace)
        if question.guided:
            self._demonstrate(question, live=self.sound)
        while True:
            taps: list[Tap] = []
            with keys.single_keys() as read:
                self._say(f"  Tap with F and J at {question.pace.bpm:.0f} bpm, when you are ready.")
                quiet = question.pace.seconds(_QUIET_BEATS)
                key = keys.collect_taps(
                    read, taps, enough=len(timeline.landings), quiet=quiet, commands=" ?q"
                )
            if key in (keys.END_OF_INPUT, "q"):
                raise EOFError
            if key in keys.ENTER:
                return self.round.answer_taps(self.store, question, taps[:MAX_TAPS])
            question = question.with_full_hints()
            self._demonstrate(question)


def _heading(question: Question) -> str:
    if question.new_word:
        exercise = question.exercise
        what = "name" if exercise.name else "word"
        return f"A new {what}{', not canon' if exercise.not_canon else ''}. {exercise.task}"
    if question.is_goal:
        return f"The lesson's message. {question.exercise.task}"
    return question.exercise.task
