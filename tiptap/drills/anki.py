"""Writes exercises as an Anki deck with sound."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from html import escape
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import genanki

from tiptap.drills.card_sounds import small_wav
from tiptap.drills.exercises import COUNT_IN, PAIR_TASK, Exercise
from tiptap.formats.files import replacing
from tiptap.language.data import data_path
from tiptap.rhythm.cues import Track, track_of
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


def save_deck(
    exercises: Iterable[Exercise],
    path: str | Path,
    pace: Pace,
    progress: Callable[[float], object] | None = None,
) -> None:
    by_id, seconds = {}, 0.0
    for each in exercises:
        # A note's id must stay the same between releases, and released decks built it from the ids
        # of a pair, not from their English.
        task = PAIR_TASK.format(*each.pair) if each.pair else each.task
        by_id[genanki.guid_for(each.kind, task, each.prompt, each.taps)] = each
        seconds += each.timeline(pace).seconds
        check_length(seconds)
    fields = [{"name": name} for name in _FIELDS]
    model = genanki.Model(_MODEL_ID, "Tip Tap", fields=fields, templates=[_TEMPLATE], css=_STYLE)
    deck = genanki.Deck(_DECK_ID, "Tip Tap")
    tracks: dict[str, Track] = {}
    for guid, exercise in by_id.items():
        taps = exercise.shown or exercise.taps
        heard = replace(pace, count_in=COUNT_IN) if exercise.by_ear else pace
        recipe = f"{taps} {heard.bpm:g} {heard.gap:g} {heard.count_in}"
        sound = f"tiptap-{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.wav"
        tracks[sound] = track_of(exercise.timeline(heard, taps))
        deck.add_note(_note(exercise, model, guid, sound))
    # genanki's own writer leaves its database behind in the temporary folder.
    with (
        replacing(path) as scratch,
        ZipFile(scratch, "w", ZIP_DEFLATED, compresslevel=1) as package,
    ):
        package.writestr("collection.anki2", _collection(deck))
        # The underscore tells Anki to keep a file that no note names.
        package.writestr("media", json.dumps(dict(enumerate(["_TipTap-Regular.ttf", *tracks]))))
        package.writestr("0", data_path("fonts/TipTap-Regular.ttf").read_bytes())
        for number, track in enumerate(tracks.values(), 1):
            package.writestr(str(number), small_wav(track))
            if progress:
                progress(number / len(tracks))


def _note(exercise: Exercise, model: genanki.Model, guid: str, sound: str) -> genanki.Note:
    tag = f"[sound:{sound}]"
    front, back = (tag, "") if exercise.shown else ("", tag)
    gloss = f"{exercise.gloss or ''} {exercise.canon_note}".strip()
    texts = [escape(text) for text in (exercise.prompt, exercise.task, exercise.answer, gloss)]
    tags = ["tiptap", exercise.kind, *(["not-canon"] if exercise.not_canon else [])]
    return genanki.Note(model, [*texts[:2], front, *texts[2:], back], guid=guid, tags=tags)


def _collection(deck: genanki.Deck) -> bytes:
    now = time.time()
    with TemporaryDirectory() as folder:
        path = Path(folder) / "collection"
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            genanki.Package(deck).write_to_db(database.cursor(), now, count(int(now * 1000)))
        return path.read_bytes()
