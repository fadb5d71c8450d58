"""What must hold for every sentence, and for every input however broken."""

import support
from hypothesis import assume, given
from hypothesis import strategies as st
from support import in_either_register, sentences, spell

import tiptap

TOES = "⚍⚎⚏𝌁𝌂𝌃𝌄𝌅"
SIGNS = [*TOES, *"⚌⚌   /𝌪𝍎𝌊𝌎𝌆𝌮𝌇☱䷁⚊⚋𝌀=x,\u200b"]
ASCII_SIGNS = [*"LRBS--_  /q", "RR", "RLR", "BB", "SL", "SSR"]
GLOSS_SIGNS = [*support.WORDS, "someone", "gaurd", "16", "-3", "2.5", "many.16", "⚌", "/", ","]
notations = st.sampled_from(support.NOTATIONS)


def readings_of(text, criminal):
    result = tiptap.translate(text, criminal=criminal, all_readings=True)
    if not result.valid:
        return []
    (reading,) = result.sentences
    assert reading.reading_count == len(reading.readings)
    return list(reading.readings)


@st.composite
def repaused(draw, criminal):
    """A sentence with pauses left out or put anywhere, and now and then a wrong beat."""
    ids = draw(sentences(criminal).filter(lambda ids: ids[0] not in support.QUICK))
    beats = list(spell(ids).replace(" ", ""))
    places = st.integers(0, len(beats) - 1)
    if draw(st.integers(0, 3)) == 3:
        beats[draw(places)] = draw(st.sampled_from(TOES))
    for at in draw(st.sets(places, max_size=2)):
        beats[at] += " "
    return "".join(beats)


@st.composite
def damaged(draw):
    ids = draw(sentences(criminal=True))
    notation = draw(notations)
    text = spell(draw(st.just(ids) | st.permutations(ids)), notation)
    at = draw(st.integers(0, len(text)))
    slip = draw(st.sampled_from(["", *(ASCII_SIGNS if notation == "ascii" else SIGNS)]))
    return text[:at] + slip + text[at + draw(st.integers(0, 1)) :]


def jumble(signs, between=""):
    return st.lists(st.sampled_from(signs), max_size=12).map(between.join)


broken = st.one_of(
    damaged(), jumble(TOES + " "), jumble(SIGNS), jumble(ASCII_SIGNS), jumble(GLOSS_SIGNS, " ")
)


def assert_notes_are_sound(text, source, criminal):
    result = tiptap.validate(text, source=source, criminal=criminal)
    assert result.valid != any(note.severity == "error" for note in result.notes)
    for note in result.notes:
        assert 0 <= note.start <= note.end <= len(text)
        assert note.start < note.end or note.code == "empty"
        if note.suggestion is not None:
            assert note.replaces[0] <= note.start < note.end <= note.replaces[1] <= len(text)
            fixed = tiptap.validate(note.suggestion, criminal=criminal)
            assert fixed.valid
            assert {n.code for n in fixed.notes} <= {"easily-confused", "throws-person"}


@given(in_either_register(sentences), notations, notations)
def test_write_then_read_gives_the_same_sentence(case, source, target):
    criminal, ids = case
    written = tiptap.translate(spell(ids, source), source=source, target=target, criminal=criminal)
    assert written.output == spell(ids, target)
    assert written.status == "exact"
    (sentence,) = tiptap.parse(written.output, criminal=criminal)
    assert sentence.ids == ids
    assert sentence == written.sentences[0].sentence


@given(in_either_register(sentences))
def test_without_pauses_the_sentence_is_among_the_readings(case):
    criminal, ids = case
    run = spell(ids).replace(" ", "")
    assume(len(ids) == 1 or not (run in support.WORDS.values() or support.is_one_number(run)))
    assert " ".join(ids) in readings_of(run, criminal)


@given(in_either_register(repaused))
def test_readings_equal_those_of_brute_force(case):
    criminal, text = case
    runs = text.split()
    # Ill-formed numbers are mended with a warning, which test_validator.py covers.
    assume(all(run in support.WORDS.values() or not support.is_one_number(run) for run in runs))
    assert sorted(readings_of(text, criminal)) == sorted(
        support.brute_force_readings(runs, criminal)
    )


@given(in_either_register(repaused))
def test_the_best_ten_are_the_first_ten_of_all(case):
    criminal, text = case
    result = tiptap.translate(text, criminal=criminal)
    best = [gloss for reading in result.sentences for gloss in reading.readings]
    assert best == readings_of(text, criminal)[:10]


@given(in_either_register(sentences))
def test_every_sentence_has_english(case):
    criminal, ids = case
    english = tiptap.translate(spell(ids), criminal=criminal).english
    assert english == " ".join(english.split())
    assert english[0] == english[0].upper()
    assert english[-1] in ".!"
    assert "None " not in english.replace("None of", "")


@given(broken, st.booleans())
def test_fixes_validate_and_spans_lie_in_the_input(text, criminal):
    assert_notes_are_sound(text, None, criminal)


@given(broken | st.text(max_size=20), notations, st.booleans())
def test_any_text_in_any_notation_gets_sound_notes(text, source, criminal):
    assert_notes_are_sound(text, source, criminal)
