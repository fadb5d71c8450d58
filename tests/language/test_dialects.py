"""Coined words do all that canon words do, and leave canon as it was."""

import gc
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

import pytest
import support
from hypothesis import given
from hypothesis import strategies as st

import tiptap
from tiptap.api.garbling import garble, seeming
from tiptap.api.translation import translate_in, validate_in
from tiptap.language.coinage import has_coined_shape
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.fields import sentence_of
from tiptap.language.lexicon import Morpheme
from tiptap.language.notation import NOTATIONS, write
from tiptap.listening.listener import Listener
from tiptap.rhythm.export import save_timeline
from tiptap.rhythm.scoring import score
from tiptap.rhythm.timeline import Pace, timeline_of

CLASS_OF = dict(
    zip("⚏⚍⚎𝌁𝌂𝌅", ("person", "item", "place", "adjective", "action", "signal"), strict=True)
)
RUNS = ["".join(beats) for size in (3, 4) for beats in product(CLASS_OF, repeat=size)]
FREE = [run for run in RUNS if has_coined_shape(run) and run not in CANON.id_of_taps]
IDS = ["blick", "dax", "wug", "fep", "zorp", "toma", "kiki", "bouba", "glorp", "snarf"]


def dialect_with(**taps):
    return Dialect(
        tuple(Morpheme(i, CLASS_OF[run[0]], (run,), (i,), canon=False) for i, run in taps.items())
    )


def coinage(seed):
    """Two words of each class at most, however easily they are confused."""
    random = Random(seed)
    runs = [
        run for first in CLASS_OF for run in random.sample([r for r in FREE if r[0] == first], 2)
    ]
    return dialect_with(**dict(zip(IDS, random.sample(runs, len(IDS)), strict=True)))


COINAGES = [coinage(seed) for seed in range(25)]
OURS = dialect_with(ladder="⚍⚎𝌁", up="⚎𝌁𝌁", see="𝌂𝌁⚍", yes="𝌅⚏𝌅⚍", question="𝌅𝌅⚏")


@st.composite
def messages(draw):
    """A dialect, and a sentence in which coined words stand in for some canon ones."""
    criminal, ids = draw(support.in_either_register(support.sentences))
    dialect = draw(st.sampled_from(COINAGES)).in_register(criminal=criminal)
    mixed = []
    for word in ids:
        word_class = "signal" if word in support.QUICK else CANON.classes[word]
        coined = [each.id for each in dialect.coined if each.word_class == word_class]
        is_wish = word in ("take", "store")
        mixed.append(word if is_wish else draw(st.sampled_from([*coined, word])))
    return dialect, mixed


def test_no_number_or_amount_has_a_coined_shape():
    numbers = CANON.ids_of("number") + CANON.ids_of("money")
    assert [word for word in numbers if has_coined_shape(CANON.taps[word])] == []


@given(support.in_either_register(support.sentences), st.integers(0, 10**6), st.booleans())
def test_canon_with_pauses_reads_the_same(case, seed, someone_paused):
    criminal, ids = case
    runs = [
        f"⚏ {CANON.taps[i][1:]}" if someone_paused and "someone." in i else CANON.taps[i]
        for i in ids
    ]
    wanted = tiptap.translate(" ".join(runs), criminal=criminal)
    assert wanted.gloss == " ".join(ids)
    assert translate_in(coinage(seed).in_register(criminal=criminal), " ".join(runs)) == wanted


def test_canon_reads_the_same_when_every_free_run_is_coined():
    crowded = dialect_with(**{f"w{number}": run for number, run in enumerate(FREE)})
    for text in (*CANON.in_use, "⚏ ⚎⚏⚎", "⚏⚍ 𝌅⚍⚎", "𝌃 ⚏ ⚎𝌅 𝌂𝌂", "⚏⚍ 𝌅𝌅 𝌪⚌𝌪"):
        assert translate_in(crowded, text) == tiptap.translate(text)


@given(messages(), st.sampled_from(NOTATIONS))
def test_every_notation_round_trips_in_any_case(case, notation):
    dialect, ids = case
    result = validate_in(dialect, write([ids], notation, dialect).swapcase(), source=notation)
    (reading,) = result.sentences
    assert (result.status, reading.sentence.ids) == ("exact", ids)
    assert reading.sentence.taps == result.taps
    assert reading.sentence == sentence_of(tuple(ids), dialect)


@pytest.mark.parametrize("dialect", COINAGES, ids=range(len(COINAGES)))
def test_english_round_trips(dialect):
    frames = {
        "person": ["{} 2 behind", "{} dark not eat"],
        "item": ["guard take {} 3", "{} cold"],
        "place": ["go {}", "guard 2 {}"],
        "adjective": ["take tool {}", "guard not {}"],
        "action": ["guard {} tool", "not {}"],
        "signal": ["{}", "guard behind / {}"],
    }
    for word in dialect.coined:
        for gloss in (frame.format(word.id) for frame in frames[word.word_class]):
            english = translate_in(dialect, gloss, source="gloss").english
            assert translate_in(dialect, english, source="english").gloss == gloss, english


@given(messages())
def test_the_message_is_among_the_readings_without_pauses(case):
    dialect, ids = case
    run = "".join(dialect.taps[word] for word in ids)
    if run not in dialect.id_of_taps and not set(run[1:]) <= set("⚍⚎⚏𝌁𝌂𝌅" * (run[0] == "𝌅")):
        (reading,) = translate_in(dialect, run, all_readings=True).sentences
        assert " ".join(ids) in reading.readings


@given(messages(), st.integers(0, 100))
def test_every_fix_for_garbled_taps_is_valid(case, seed):
    dialect, ids = case
    garbled = garble(translate_in(dialect, " ".join(ids), source="gloss"), 0.5, Random(seed))
    result = validate_in(dialect, garbled.taps, source="glyphs")
    assert seeming(garbled, dialect)[1] == result.valid
    assert all(validate_in(dialect, n.suggestion).valid for n in result.notes if n.suggestion)


@pytest.mark.parametrize("dialect", COINAGES, ids=range(len(COINAGES)))
def test_timing_round_trips(dialect):
    for word in dialect.coined:
        before = {"adjective": ["tool"], "signal": []}.get(word.word_class, ["guard", "take"])
        message = [["i", "work"], [*before, word.id]]
        timeline = timeline_of(message, Pace(75), dialect)
        assert Listener(dialect).to_taps(timeline.taps()).gloss == write(message, "gloss")
        assert score(timeline, timeline.taps()).passed


@pytest.mark.parametrize("dialect", COINAGES[:3], ids=range(3))
def test_sound_round_trips(dialect, tmp_path):
    message = [["guard", "work"], *([word.id] for word in dialect.coined[:5])]
    save_timeline(timeline_of(message, Pace(90), dialect), tmp_path / "a.wav")
    assert Listener(dialect).to_file(tmp_path / "a.wav", "a").gloss == write(message, "gloss")


@pytest.mark.parametrize(
    ("text", "valid", "code", "fix"),
    [
        ("i see guard question", True, "signal-needs-pause", "i see guard / question"),
        ("yes go up", True, "signal-needs-pause", "yes / go up"),
        ("not yes", True, "signal-needs-pause", "not / yes"),
        ("𝌂⚎⚌𝌅⚏𝌅⚍", True, "signal-needs-pause", "𝌂⚎ / 𝌅⚏𝌅⚍"),
        ("𝌂⚎ ⚎𝌁𝌁𝌅𝌅⚏", False, "signal-in-run", "𝌂⚎ ⚎𝌁𝌁 / 𝌅𝌅⚏"),
        ("take dark ladder", False, "adjective-before-noun", "take ladder dark"),
        ("take laddr", False, "unknown-id", "take ladder"),
        ("someone.up", False, "unknown-id", "civilian"),
        ("𝌂⚏ ⚍⚎𝌂", False, "lift-slip", "𝌂⚏ ⚍⚎𝌁"),
        ("𝌂⚏ ⚍ ⚎𝌁", False, "pause-in-word", "𝌂⚏ ⚍⚎𝌁"),
    ],
)
def test_faults_and_their_fixes(text, valid, code, fix):
    result = validate_in(OURS, text)
    assert (result.valid, result.notes[0].code, result.notes[0].suggestion) == (valid, code, fix)


@pytest.mark.parametrize("text", ["go up / yes", "yes flee", "𝌂⚎⚌⚌𝌅⚏𝌅⚍"])
def test_a_signal_that_is_set_off_needs_no_note(text):
    assert validate_in(OURS, text).notes == ()


def test_a_signal_is_heard_after_a_word_pause():
    for ids in (["i", "see", "guard", "question"], ["yes", "go", "up"]):
        heard = Listener(OURS).to_taps(timeline_of([ids], dialect=OURS).taps())
        assert heard.gloss == validate_in(OURS, " ".join(ids)).gloss


def test_an_id_may_have_a_hyphen():
    dialect = dialect_with(**{"trap-door": "⚍⚎𝌁", "trap": "⚍𝌁𝌁"})
    assert validate_in(dialect, "take Trap-Door. take trap").taps == "𝌂⚏ ⚍⚎𝌁 / 𝌂⚏ ⚍𝌁𝌁"


def test_a_coined_word_has_timing_twins():
    twins = dialect_with(dax="⚍⚎𝌁", wug="⚍𝌁⚎")
    assert "heard as wug" in validate_in(twins, "take dax").notes[0].message


def test_coined_taps_without_their_glossary_get_a_hint():
    error, hint = tiptap.validate("𝌂⚏ ⚍⚎𝌁").notes
    assert (error.severity, hint.code, hint.start, hint.end) == ("error", "maybe-coined", 3, 6)
    assert [note.code for note in tiptap.validate("𝌁𝌅 ⚍𝌅⚎").notes] == ["adjective-before-noun"]


def test_two_dialects_side_by_side_across_threads():
    taps = {"ladder": "⚍⚎𝌁", "rope": "⚍𝌁𝌁"}
    ours, theirs = dialect_with(**taps), dialect_with(rope=taps["ladder"], ladder=taps["rope"])
    played = timeline_of([["guard", "take", "ladder"]], dialect=ours).taps()

    def read(dialect):
        return {
            translate_in(dialect, "⚏⚍𝌂⚏⚍⚎𝌁").gloss,
            translate_in(dialect, translate_in(dialect, "⚏⚍ 𝌂⚏ ⚍⚎𝌁").english).gloss,
            Listener(dialect).to_taps(played).gloss,
        }

    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(read, [ours, theirs] * 20))
    assert found == [{"guard take ladder"}, {"guard take rope"}] * 20


def test_the_tables_of_a_dialect_are_freed_with_it():
    dialect = dialect_with(dax="⚍⚎𝌁")
    Listener(dialect).to_taps(timeline_of([["take", "dax"]], dialect=dialect).taps())
    validate_in(dialect.in_register(criminal=True), "𝌂⚏⚍⚎𝌁")
    alive = weakref.ref(dialect)
    del dialect
    for other in [coinage(seed) for seed in range(100, 170)]:
        validate_in(other, "guard")
    gc.collect()
    assert alive() is None


def test_results_can_be_pickled():
    result = validate_in(OURS, "take ladder")
    assert pickle.loads(pickle.dumps(result)).sentences[0].sentence.taps == result.taps
