"""Results as the page needs them, so that it has nothing to work out for itself."""

from typing import Any

from tiptap.english.numerals import number_in
from tiptap.english.writer import word_in_english
from tiptap.language.lexicon import CLASS, TAPS
from tiptap.language.notation import NOTATIONS, write, write_words
from tiptap.language.notes import Note
from tiptap.language.numbers import neighbours, show
from tiptap.messages import word_ids
from tiptap.results import Translation
from tiptap.rhythm.cues import track_of
from tiptap.rhythm.lanes import spoken
from tiptap.rhythm.timeline import SENTENCE_GAPS, Timeline, timeline_of_runs
from tiptap.translation import translate

# Each fix holds the whole text, so a line full of faults must not get one for each.
_MOST_FIXES = 20


def word_view(word_id: str) -> dict[str, Any]:
    notations = {notation: write_words([word_id], notation) for notation in NOTATIONS}
    return {
        "id": word_id,
        "class": CLASS[word_id],
        "english": word_in_english(word_id),
        "taps": TAPS[word_id],
        "notations": notations,
    }


def translation_view(result: Translation) -> dict[str, Any]:
    view = result.to_dict()
    for fields, note in zip(view["notes"][:_MOST_FIXES], result.notes, strict=False):
        fields["fixes"] = _fixes(result.input, note)
    criminal = result.register == "criminal"
    for fields, reading in zip(view["sentences"], result.sentences, strict=True):
        pairs = zip(reading.gloss.split(), reading.spans, strict=True)
        fields["words"] = [{**word_view(word_id), "span": span} for word_id, span in pairs]
        others = (
            translate(gloss, source="gloss", criminal=criminal) for gloss in reading.readings[1:]
        )
        fields["others"] = [
            {"gloss": each.gloss, "taps": each.taps, "english": each.english} for each in others
        ]
    view["notations"] = (
        {each: write(word_ids(result), each) for each in NOTATIONS} if result.valid else None
    )
    view["chosen_senses"] = result.chosen_senses
    return view


def _fixes(text: str, note: Note) -> list[dict[str, str]]:
    """Each way to mend the note: a label, and the whole text once mended."""
    if note.code == "amount-unsayable" and (value := number_in(text[note.start : note.end])):
        changes = [(show(amount), (note.start, note.end)) for amount in neighbours(value)]
    else:
        changes = [(note.suggestion, note.replaces)] if note.suggestion and note.replaces else []
    return [
        {"label": new, "text": text[:start] + new + text[end:]} for new, (start, end) in changes
    ]


def run_timeline(taps: str) -> Timeline:
    return timeline_of_runs([[("", taps)]])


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
