"""Judges a typed answer by what it means."""

from difflib import SequenceMatcher

from tiptap.drills.exercises import Exercise
from tiptap.drills.naming import name_typed
from tiptap.english.words.numerals import number_in
from tiptap.language.notation import detect, spell
from tiptap.language.numbers import amount_value
from tiptap.language.text import visible
from tiptap.rhythm.speech import from_spoken
from tiptap.translation import translate_in

REPEATS_PROMPT = "That is the question itself; give it in another form."


def _plain(text: str) -> str:
    return " ".join(visible(text).casefold().replace("’", "'").strip(' .!"').split())


def repeats_prompt(exercise: Exercise, text: str) -> bool:
    if exercise.kind == "error":
        return False
    if exercise.kind == "money" and exercise.shown is None and text.strip() != exercise.gloss:
        if number_in(text) == amount_value(exercise.word_ids, criminal=True):
            return True
    if exercise.name and exercise.shown is None:
        return _is_its_name(exercise, text) and _plain(text) != exercise.gloss
    # Where a name fits, the prompt gives the message twice, the second time in brackets.
    halves = exercise.prompt.removesuffix(")").split(" (", 1) if exercise.dialect.names else []
    return any(
        _plain(each) in (_plain(text), from_spoken(text)) for each in (exercise.prompt, *halves)
    )


def _is_its_name(exercise: Exercise, text: str) -> bool:
    """Two names with the same taps cannot be told apart, so either is right."""
    typed = name_typed(text, exercise.dialect)
    return bool(typed and exercise.name and typed.sentences == exercise.name.sentences)


def judge(exercise: Exercise, text: str) -> tuple[bool, str | None]:
    """Whether the answer is right, and the gloss that it gives, if it gives one."""
    if exercise.name and exercise.kind in ("read", "listen"):
        if _is_its_name(exercise, text) or _plain(text) == _plain(exercise.answer):
            return True, exercise.gloss
        return False, _by_meaning(exercise, text)[1]
    return _by_meaning(exercise, text)


def _by_meaning(exercise: Exercise, text: str) -> tuple[bool, str | None]:
    gloss, plain, spelt = exercise.gloss, _plain(text), from_spoken(text)
    if gloss is None:
        in_ascii = " ".join(spell(run, "ascii") for run in exercise.taps.split())
        return exercise.taps in (plain, spelt) or plain == in_ascii.lower(), None
    senses = exercise.dialect.morphemes[gloss].senses if gloss in exercise.dialect.morphemes else ()
    if plain in map(_plain, (gloss, exercise.answer, *senses)):
        return True, gloss
    if exercise.kind == "money" and (value := number_in(text)) is not None:
        right = value == amount_value(exercise.word_ids, criminal=True)
        return right, gloss if right else None
    attempts = [(text, source) for source in ([None] if detect(text) else ["gloss", "english"])]
    wanted, given = gloss.split(" / "), None
    # "Left, right" may be English or feet, so it is tried as both.
    for attempt, source in attempts + ([(spelt, None)] if spelt else []):
        result = translate_in(exercise.dialect, attempt, source=source)
        readings = [sentence.readings for sentence in result.sentences]
        if len(readings) == len(wanted):
            if all(each in found for each, found in zip(wanted, readings, strict=True)):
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
