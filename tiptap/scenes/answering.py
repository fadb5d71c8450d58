"""Finds what a learner's answer really said, and where the story goes from there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tiptap.api.messages import read_message
from tiptap.language.notes import first_error
from tiptap.listening.listener import Listener
from tiptap.rhythm.speech import from_spoken
from tiptap.rhythm.timeline import SENTENCE_GAPS, Pace, Tap
from tiptap.scenes.scene import Answer, Scene, Step

# An answer is over after this many silent beats, which is longer than a pause between sentences.
QUIET_BEATS = SENTENCE_GAPS + 2


@dataclass(frozen=True)
class Turn:
    """What comes of an answer.

    `told` says what it meant. The story moves to a new `step` only if the answer was `listed` in
    the scene.
    """

    told: str
    step: Step
    listed: bool


def fewest_taps(step: Step) -> int:
    """The number of taps in the step's shortest answer. Until then, silence ends no answer."""
    return min((len(each.message.timeline(Pace()).landings) for each in step.answers), default=0)


def answer_picked(scene: Scene, answer: Answer) -> Turn:
    return Turn(f"You tap: {answer.message.english}", scene.steps[answer.leads_to], listed=True)


def answer_tapped(scene: Scene, step: Step, taps: Sequence[Tap]) -> Turn:
    """Follow an answer that was tapped, at any tempo.

    If its rhythm fits several messages, one that the step lists wins.
    """
    heard = Listener(scene.dialect).to_taps(taps)
    if answer := _listed(step, [heard.gloss, *heard.candidates]):
        return answer_picked(scene, answer)
    return _unlisted(step, heard.english_with_names)


def answer_typed(scene: Scene, step: Step, text: str) -> Turn:
    """Follow an answer that was typed, as English or as taps in any notation or spelt out."""
    for answer in step.answers:
        if text.casefold().rstrip(".!") == answer.message.english.casefold().rstrip(".!"):
            return answer_picked(scene, answer)
    # "Left, right" may be English or feet, so it is tried as both.
    results = [read_message(each, scene.dialect) for each in (text, from_spoken(text)) if each]
    glosses = [result.gloss for result in results]
    # Taps without pauses may split in several ways.
    glosses += [g for r in results if len(r.sentences) == 1 for g in r.sentences[0].readings]
    if found := _listed(step, glosses):
        return answer_picked(scene, found)
    if said := next((result.english for result in results if result.valid), None):
        return _unlisted(step, said)
    cause = f": {first_error(results[0].notes).message}" if results else ""
    return Turn(f"That cannot be tapped{cause}", step, listed=False)


def answer_numbered(step: Step, digits: str) -> Answer | None:
    """The answer at this place in the list, counted from 1."""
    return {str(number): each for number, each in enumerate(step.answers, 1)}.get(digits)


def number_clash(scene: Scene, step: Step, digits: str) -> Turn | None:
    """Ask again if a typed number is one answer's place in the list, and another's whole text."""
    picked = answer_numbered(step, digits)
    said = _listed(step, [read_message(digits, scene.dialect).gloss])
    if not (picked and said) or picked is said:
        return None
    place = step.answers.index(said) + 1
    choices = ((place, said), (digits, picked))
    ways = " or ".join(f'"{n}." for "{each.message.english.rstrip(".")}"' for n, each in choices)
    return Turn(f"That may mean two answers. Type {ways}.", step, listed=False)


def _listed(step: Step, glosses: Iterable[str | None]) -> Answer | None:
    by_gloss = {answer.message.translation.gloss: answer for answer in step.answers}
    return next((by_gloss[gloss] for gloss in glosses if gloss in by_gloss), None)


def _unlisted(step: Step, english: str | None) -> Turn:
    told = f"You tap: {english}" if english else "Your taps make no words."
    return Turn(f"{told} {step.puzzled}", step, listed=False)
