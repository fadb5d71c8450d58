import json
import sqlite3
import tempfile
from contextlib import closing
from zipfile import ZipFile

import genanki

import tiptap
from tiptap.drills.exercises import message_exercise, pair_exercise
from tiptap.drills.export import save_drill
from tiptap.language.dialect import CANON
from tiptap.rhythm.timeline import Pace


def test_a_deck_tells_its_progress_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    exercises, shares = [message_exercise("read", each) for each in ("guard left", "flee")], []
    save_drill(exercises, tmp_path / "d.apkg", Pace(), shares.append)
    assert shares == [0.5, 1]
    assert [path.name for path in tmp_path.iterdir()] == ["d.apkg"]
    with ZipFile(tmp_path / "d.apkg") as package:
        media = json.loads(package.read("media"))
        sounds = [package.read(number) for number, name in media.items() if name.endswith(".wav")]
    assert [tiptap.listen(sound).gloss for sound in sounds] == ["guard left", "flee"]


def test_a_pair_keeps_its_released_note_id(tmp_path):
    save_drill([pair_exercise(("0", "i"), "i", CANON)], tmp_path / "d.apkg", Pace())
    with ZipFile(tmp_path / "d.apkg") as package:
        collection = package.extract("collection.anki2", tmp_path)
    with closing(sqlite3.connect(collection)) as database:
        ((guid,),) = database.execute("SELECT guid FROM notes")
    assert guid == genanki.guid_for("pairs", "Is it 0 or i?", "⚏⚏", "⚏⚏")
