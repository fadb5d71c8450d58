"""Results as the page needs them, so that it has nothing to work out for itself."""

from typing import Any

from tiptap.drills.meanings import word_meanings
from tiptap.english.words.numerals import number_in
from tiptap.english.writer import word_in_english, write_english
from tiptap.language.dialect import Dialect, Name
from tiptap.language.notation import NOTATIONS, write, write_words
from tiptap.language.notes import Note
from tiptap.language.numbers import neighbours, show
from tiptap.language.sentence import Sentence
from tiptap.messages import word_ids
from tiptap.phrases import Need, by_scene, notice, scenes
from tiptap.results import Reading, Translation
from tiptap.rhythm.cues import track_of
from tiptap.rhythm.speech import spoken, spoken_run
from tiptap.rhythm.timeline import SENTENCE_GAPS, Timeline
from tiptap.translation import translate_in

# Each fix holds the whole text, so a line full of faults would get a reply of many megabytes.
MOST_NOTES = 20


def word_view(word_id: str, dialect: Dialect) -> dict[str, Any]:
    notations = {notation: write_words([word_id], notation, dialect) for notation in NOTATIONS}
    return {
        "id": word_id,
        "class": dialect.classes[word_id],
        "english": word_in_english(word_id, dialect),
        "taps": dialect.taps[word_id],
        "spoken": spoken_run(dialect.taps[word_id]),
        "notations": notations,
        "canon": not dialect.is_coined(word_id),
    }


def name_view(name: Name, dialect: Dialect) -> dict[str, Any]:
    """A name, with the fields that the palette needs of a word."""
    ids = [sentence.ids for sentence in name.sentences]
    notations = {notation: write(ids, notation, dialect) for notation in NOTATIONS}
    return {
        "id": name.term,
        "english": name.term,
        "taps": notations["glyphs"],
        "notations": notations,
        "canon": False,
    }


def words_view(sentence: Sentence, dialect: Dialect) -> list[dict[str, Any]]:
    """The words of a sentence, each with the English that it has there."""
    senses = write_english([sentence], dialect).chosen
    meanings = word_meanings(sentence, dialect, senses=senses)
    return [
        {**word_view(word_id, dialect), "english": meaning}
        for word_id, meaning in zip(sentence.ids, meanings, strict=True)
    ]


def translation_view(result: Translation) -> dict[str, Any]:
    notes, dialect = result.notes, result.dialect
    if len(notes) > MOST_NOTES:
        notes = tuple(sorted(notes, key=lambda note: note.severity != "error")[:MOST_NOTES])
    every_notation = {each: write(word_ids(result), each, dialect) for each in NOTATIONS}
    return {
        **result.to_dict(),
        "sentences": [_sentence_view(reading, dialect) for reading in result.sentences],
        "notes": [{**note.to_dict(), "fixes": _fixes(result.input, note)} for note in notes],
        "more_notes": len(result.notes) - len(notes),
        "notations": every_notation if result.valid else None,
        "chosen_senses": result.chosen_senses,
    }


def _sentence_view(reading: Reading, dialect: Dialect) -> dict[str, Any]:
    words = zip(words_view(reading.sentence, dialect), reading.spans, strict=True)
    others = (translate_in(dialect, gloss, source="gloss") for gloss in reading.readings[1:])
    return {
        **reading.to_dict(),
        "words": [{**word, "span": span} for word, span in words],
        "others": [
            {"gloss": each.gloss, "taps": each.taps, "english": each.english} for each in others
        ],
    }


def _fixes(text: str, note: Note) -> list[dict[str, str]]:
    """Each way to mend the note: a label, and the whole text once mended."""
    if note.code == "amount-unsayable" and (value := number_in(text[note.start : note.end])):
        changes = [(show(amount), (note.start, note.end)) for amount in neighbours(value)]
    else:
        changes = [(note.suggestion, note.replaces)] if note.suggestion and note.replaces else []
    return [
        {"label": new, "text": text[:start] + new + text[end:]} for new, (start, end) in changes
    ]


def phrasebook_view(needs: list[Need], only: str | None) -> dict[str, Any]:
    """Every scene is listed. Its `found` holds the places in `needs` of those to show under it."""
    places = {need: index for index, need in enumerate(needs)}
    found = {scene.id: [places[need] for need in each] for scene, each in by_scene(needs, only)}
    return {
        "needs": [need.to_dict() for need in needs],
        "scenes": [
            {"id": s.id, "title": s.title, "criminal": s.criminal, "found": found.get(s.id, [])}
            for s in scenes().values()
        ],
        "notice": notice(),
    }


def timeline_view(timeline: Timeline, *, named: bool = True) -> dict[str, Any]:
    """Times are in beats. Unless `named`, nothing in it tells what the words mean."""
    pace = timeline.pace
    return {
        "bpm": pace.bpm,
        "count_in": pace.count_in,
        "beats": timeline.beats,
        "loop_gap": SENTENCE_GAPS * pace.gap,
        "spoken": spoken(timeline),
        "cues": [
            {"beat": round(cue.time / pace.seconds(1), 6), "voice": cue.voice}
            for cue in track_of(timeline).cues
        ],
        "landings": [
            {"beat": x.beat, "lift": x.lift, "foot": x.foot, "stomp": x.stomp}
            for x in timeline.landings
        ],
        "words": [
            {
                "id": word.id if named else "",
                "taps": word.taps,
                "start": word.start,
                "end": word.end,
                "sentence": word.sentence,
            }
            for word in timeline.words
        ],
    }
