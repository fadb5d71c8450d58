"""Writes exercises as an Anki deck with sound."""

import hashlib
import shutil
from collections.abc import Iterable
from dataclasses import replace
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import genanki
import soundfile

from tiptap.drills.exercises import COUNT_IN, Exercise
from tiptap.formats.files import replacing
from tiptap.language.data import data_path
from tiptap.rhythm.audio import write_audio
from tiptap.rhythm.cues import track_of
from tiptap.rhythm.timeline import Pace, check_length

# Anki knows a deck and a note type by these, so they must never change.
_DECK_ID, _MODEL_ID = 1_726_450_045, 1_726_450_046
_FIELDS = ("Prompt", "Task", "PromptSound", "Answer", "Gloss", "AnswerSound")
_STYLE = """
@font-face { font-family: TipTap; src: url(_TipTap-Regular.ttf); unicode-range: U+2600-1FFFF }
.card { font: 30px/1.5 TipTap, sans-serif; word-spacing: .2em; text-align: center }
small { font-size: 16px; opacity: .7 }
"""
_TEMPLATE = {
    "name": "Tip Tap",
    "qfmt": "<small>{{Task}}</small><br>{{Prompt}} {{PromptSound}}",
    "afmt": "{{FrontSide}}<hr id=answer>{{Answer}} {{AnswerSound}}<br><small>{{Gloss}}</small>",
}


def save_deck(exercises: Iterable[Exercise], path: str | Path, pace: Pace) -> None:
    by_id, seconds = {}, 0.0
    for each in exercises:
        by_id[genanki.guid_for(each.kind, each.task, each.prompt, each.taps)] = each
        seconds += each.timeline(pace).seconds
        check_length(seconds)
    fields = [{"name": name} for name in _FIELDS]
    model = genanki.Model(_MODEL_ID, "Tip Tap", fields=fields, templates=[_TEMPLATE], css=_STYLE)
    deck = genanki.Deck(_DECK_ID, "Tip Tap")
    # Every Anki app plays MP3, but older builds of libsndfile cannot write it.
    ending = "mp3" if "MP3" in soundfile.available_formats() else "wav"
    with replacing(path) as scratch, TemporaryDirectory() as folder:
        # The underscore tells Anki to keep a file that no note names.
        shutil.copy(data_path("fonts/TipTap-Regular.ttf"), Path(folder) / "_TipTap-Regular.ttf")
        for guid, exercise in by_id.items():
            taps = exercise.shown or exercise.taps
            heard = replace(pace, count_in=COUNT_IN) if exercise.by_ear else pace
            recipe = f"{taps} {heard.bpm:g} {heard.gap:g} {heard.count_in}"
            digest = hashlib.sha256(recipe.encode()).hexdigest()
            sound = Path(folder) / f"tiptap-{digest[:16]}.{ending}"
            if not sound.exists():
                write_audio(track_of(exercise.timeline(heard, taps)), sound, ending)
            tag = f"[sound:{sound.name}]"
            front, back = (tag, "") if exercise.shown else ("", tag)
            gloss = f"{exercise.gloss or ''} {exercise.canon_note}".strip()
            texts = [
                escape(text) for text in (exercise.prompt, exercise.task, exercise.answer, gloss)
            ]
            values = [*texts[:2], front, *texts[2:], back]
            tags = ["tiptap", exercise.kind, *(["not-canon"] if exercise.not_canon else [])]
            deck.add_note(genanki.Note(model, values, guid=guid, tags=tags))
        genanki.Package(deck, sorted(map(str, Path(folder).iterdir()))).write_to_file(scratch)
