"""Judges a typed answer by what it means."""

from difflib import SequenceMatcher

from tiptap.drills.exercises import Exercise
from tiptap.english.numerals import number_in
from tiptap.language.lexicon import MORPHEMES
from tiptap.language.notation import detect, spell
from tiptap.language.numbers import amount_value
from tiptap.language.text import visible
from tiptap.translation import translate


def _plain(text: str) -> str:
    return " ".join(visible(text).casefold().replace("’", "'").strip(' .!"').split())


def repeats_prompt(exercise: Exercise, text: str) -> bool:
    return exercise.kind != "error" and _plain(text) == _plain(exercise.prompt)


def judge(exercise: Exercise, text: str) -> tuple[bool, str | None]:
    """Whether the answer is right, and the gloss that it gives, if it gives one."""
    gloss, plain = exercise.gloss, _plain(text)
    if gloss is None:
        runs = exercise.taps.split()
        return plain in (exercise.taps, " ".join(spell(run, "ascii") for run in runs).lower()), None
    senses = MORPHEMES[gloss].senses if gloss in MORPHEMES else ()
    if plain == _plain(exercise.answer) or plain in map(_plain, senses):
        return True, gloss
    if exercise.kind == "money" and (value := number_in(text)) is not None:
        # In a money drill, 5 is five credits and not the gloss for 500.
        right = value == amount_value(gloss.split(), criminal=True)
        return right, gloss if right else None
    given = None
    for source in [None] if detect(text) else ["gloss", "english"]:
        result = translate(text, source=source, criminal=exercise.criminal)
        wanted = gloss.split(" / ")
        if len(result.sentences) == len(wanted):
            if all(
                each in found.readings for each, found in zip(wanted, result.sentences, strict=True)
            ):
                return True, gloss
        given = given or result.gloss
    return False, given


def compare(wanted: list[str], given: list[str]) -> tuple[set[str], list[tuple[str, str]]]:
    """The words that an answer missed, and each (word, what stood in its place)."""
    missed: set[str] = set()
    confused: list[tuple[str, str]] = []
    for change, a, b, c, d in SequenceMatcher(None, wanted, given).get_opcodes():
        if change in ("replace", "delete"):
            missed.update(wanted[a:b])
        if change == "replace" and b - a == d - c:
            confused += zip(wanted[a:b], given[c:d], strict=True)
    return missed or set(wanted), confused
