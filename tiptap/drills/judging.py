"""Judges a typed answer by what it means."""

from difflib import SequenceMatcher

from tiptap.api.results import Translation
from tiptap.api.translation import translate_in
from tiptap.drills.exercises import Exercise, english_of
from tiptap.drills.naming import name_typed
from tiptap.drills.readings import is_word_for_word, with_places_in_full
from tiptap.english.words.numerals import number_in
from tiptap.language.notation import SENTENCE_BREAK, detect, respell
from tiptap.language.numbers import amount_value
from tiptap.language.text import visible
from tiptap.rhythm.speech import from_spoken

REPEATS_PROMPT = "That is the question itself; give it in another form."
WANTS_MEANING = "This one wants the meaning, in English, and not the taps."
WANTS_TAPS = (
    "This one wants taps, not English: glyphs, letters such as L-R-B, "
    "or feet in words such as [left, right, both]."
)


def _plain(text: str) -> str:
    return " ".join(visible(text).casefold().replace("’", "'").strip(' .!"').split())


def unfit_answer(exercise: Exercise, text: str) -> str | None:
    """Advice if the answer is in the wrong form, such as English where taps are wanted.

    Such an answer is not marked. For any other answer the result is None.
    """
    # A name such as "LB" may be spelt like feet.
    if not exercise.wants_taps and _is_its_name(exercise, text):
        return None
    if exercise.wants_taps != _is_taps(exercise, text):
        return WANTS_TAPS if exercise.wants_taps else WANTS_MEANING
    copied = exercise.kind == "rhythm" and exercise.prompt in (_plain(text), from_spoken(text))
    return REPEATS_PROMPT if copied else None


def _is_taps(exercise: Exercise, text: str) -> bool:
    if detect(text):
        return True
    if (spelt := from_spoken(text)) is None:
        return False
    # "Left" is both a foot and an English word, so it is taken as whichever fits.
    return judge(exercise, spelt)[0] or (exercise.wants_taps and not judge(exercise, text)[0])


def given_in_english(exercise: Exercise, gloss: str) -> str:
    """The English of a gloss that `judge` gave, with no full stop at its end."""
    return english_of(
        translate_in(exercise.dialect, gloss, source="gloss"), exercise.dialect
    ).rstrip(".")


def _is_its_name(exercise: Exercise, text: str) -> bool:
    """Whether the text is the exercise's name, or another name with the very same taps."""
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
        in_ascii = respell(exercise.taps, "ascii")
        return exercise.taps in (plain, spelt) or plain == in_ascii.lower(), None
    senses = exercise.dialect.morphemes[gloss].senses if gloss in exercise.dialect.morphemes else ()
    if plain in map(_plain, (gloss, exercise.answer, *senses, *_own_english(exercise, gloss))):
        return True, gloss
    if exercise.kind == "money" and (value := number_in(text)) is not None:
        right = value == amount_value(exercise.word_ids, criminal=True)
        return right, gloss if right else None
    if not exercise.wants_taps and is_word_for_word(plain, gloss, exercise.dialect):
        return True, gloss
    attempts = [(text, source) for source in ([None] if detect(text) else ["gloss", "english"])]
    given = None
    # "Left, right" may be English or feet, so it is tried as both.
    for attempt, source in attempts + ([(spelt, None)] if spelt else []):
        result = translate_in(exercise.dialect, attempt, source=source)
        if _says(result, gloss):
            return True, gloss
        given = given or result.gloss
    if not given and not exercise.wants_taps:
        in_full = with_places_in_full(plain, exercise.word_ids, exercise.dialect)
        if in_full != plain and _says(translate_in(exercise.dialect, in_full), gloss):
            return True, gloss
    return False, given


def _own_english(exercise: Exercise, gloss: str) -> list[str]:
    """The two halves of an answer with names, which the translator cannot always read back."""
    if exercise.wants_taps or not exercise.dialect.names:
        return []
    result = translate_in(exercise.dialect, gloss, source="gloss")
    return [result.english or "", result.names.english] if result.names else []


def _says(result: Translation, gloss: str) -> bool:
    wanted = gloss.split(SENTENCE_BREAK)
    return len(result.sentences) == len(wanted) and all(
        each in found.readings for each, found in zip(wanted, result.sentences, strict=True)
    )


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
