"""Judges an attempt that was tapped with the feet, and says what to mend."""

from collections.abc import Sequence
from functools import partial

from tiptap.drills.exercises import short_english
from tiptap.english.word_meanings import word_meanings
from tiptap.language.grammar import build_sentence
from tiptap.rhythm.scoring import Score, score
from tiptap.rhythm.timeline import Tap, Timeline

# How many times too fast or slow earns a remark. An attempt that passed as it was gets more
# room, because the few taps of a short word show its tempo only roughly.
_OFF_TEMPO, _FAR_OFF_TEMPO = 1.15, 1.5


def judge_attempt(target: Timeline, taps: Sequence[Tap]) -> tuple[Score, list[str]]:
    """The score, whose `bpm` is the tempo really tapped, and the remarks on it.

    A clean attempt at the learner's own tempo passes, unless that makes it other words.
    """
    name_of = partial(_name, target)
    strict = score(target, taps)
    if len({landing.beat for landing in target.landings}) == 1 or len(taps) < 2:
        # Taps that all fall at one moment show no tempo.
        return strict, list(strict.remarks(name_of))
    free = score(target, taps, tempo_given=False)
    as_tapped = strict._replace(bpm=free.bpm)
    if strict.passed and free.passed:
        return as_tapped, _on_tempo(free, _FAR_OFF_TEMPO)
    tempo = _on_tempo(free, _OFF_TEMPO)
    is_other_words = bool(strict.instead) and strict.faulty_words() <= set(strict.instead)
    if is_other_words and free.passed and tempo:
        others = " and ".join(f'"{name_of(word)}"' for word in strict.instead.values())
        return as_tapped, [f"{tempo[0]}, so you tapped {others} instead"]
    if free.faults < strict.faults and not is_other_words:
        return free, [*tempo, *free.remarks(name_of)]
    return strict, list(strict.remarks(name_of))


def _on_tempo(found: Score, allowed: float) -> list[str]:
    wanted = found.target.pace.bpm
    if wanted / allowed <= found.bpm <= wanted * allowed:
        return []
    fault = "too fast" if found.bpm > wanted else "too slow"
    return [f"{fault}: you tapped at {found.bpm:.0f} bpm; the target is {wanted:.0f}"]


def _name(target: Timeline, word_id: str) -> str:
    own = next((word for word in target.words if word.id == word_id), None)
    if own is None or not (target.dialect.criminal and word_id.isdigit()):
        return short_english(word_id, target.dialect)
    # Among criminals, only its sentence tells whether a number is money.
    ids = [word.id for word in target.words if word.sentence == own.sentence]
    return word_meanings(build_sentence(ids, target.dialect), target.dialect)[ids.index(word_id)]
