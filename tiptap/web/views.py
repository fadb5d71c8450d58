"""Results as the page needs them, so that it has nothing to work out for itself."""

from typing import Any

from tiptap import Note, Sentence
from tiptap.api.faults import every_note, notes_to_show
from tiptap.api.fixes import fixes_of
from tiptap.api.language import (
    NOTATIONS,
    Dialect,
    Name,
    word_in_english,
    word_meanings,
    write,
    write_english,
    write_words,
)
from tiptap.api.messages import word_ids
from tiptap.api.phrases import Need, by_scene, notice, scenes
from tiptap.api.playing import SENTENCE_GAPS, Timeline, spoken, spoken_run, track_of
from tiptap.api.results import Reading, Translation
from tiptap.api.translation import translate_in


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
    notes, more_notes = notes_to_show(every_note(result))
    dialect = result.dialect
    every_notation = {each: write(word_ids(result), each, dialect) for each in NOTATIONS}
    return {
        **result.to_dict(),
        "sentences": [_sentence_view(reading, dialect) for reading in result.sentences],
        "notes": [_note_view(result, note) for note in notes],
        "more_notes": more_notes,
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


def _note_view(result: Translation, note: Note) -> dict[str, Any]:
    return {**note.to_dict(), "fixes": [fix._asdict() for fix in fixes_of(result, note)]}


def phrasebook_view(needs: list[Need], only: str | None) -> dict[str, Any]:
    """The phrasebook as JSON, with every scene listed.

    A scene's `found` holds the indexes in `needs` of those to show under it.
    """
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
    """A timeline as JSON, with times in beats. Unless `named`, it does not tell the words' ids."""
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
