"""Reads a scene's file, and refuses a faulty one with the line at fault."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import get_args

from tiptap.api.messages import read_message
from tiptap.api.results import Translation
from tiptap.campaign.crew import HINT
from tiptap.formats.decoding import decode
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote
from tiptap.scenes.scene import Answer, Ending, Message, Scene, Step
from tiptap.scenes.shelf import MAX_BYTES, shipped_scenes
from tiptap.scenes.tables import Entry, folded, hint_among, read_tables

_Read = Callable[[str], Translation]

FORMAT = 1
# In the terminal an answer is picked with a single digit.
MAX_ANSWERS = 9
MAX_WORDS = 20
_LONGEST_MESSAGE = 500
_SCENE_KEYS = ("format", "title", "about", "criminal", "puzzled", "steps")
_STEP_KEYS = ("story", "hear", "ask", "puzzled", "answers", "ending")
_ENDINGS: tuple[Ending, ...] = get_args(Ending)
_QUESTION = "What do you tap?"
_FOR_MONEY = "; to tap sums of money, add criminal = true at the top"
_PUZZLED = "There is a puzzled silence."


def read_scene(data: bytes, file: str, dialect: Dialect = CANON) -> Scene:
    """Read and check a scene's file, which errors call `file`. The scene sets the register."""
    if len(data) > MAX_BYTES:
        raise TipTapError(f"{file}: a scene holds at most {MAX_BYTES // 1000} kB")
    whole = read_tables(decode(data, file), file)
    _check_format(whole)
    fields = whole.fields(_SCENE_KEYS, "a scene")
    if "title" not in fields:
        raise whole.fault('the scene has no title; add title = "..." at the top')
    if (criminal := fields.get("criminal")) and not isinstance(criminal.value, bool):
        raise criminal.fault("criminal must be true or false, without quotes")
    dialect = dialect.in_register(criminal=bool(criminal and criminal.value))
    entries = fields["steps"].by_key() if "steps" in fields else {}
    if not entries:
        raise whole.fault("the scene has no steps; begin one with a heading such as [steps.door]")
    _check_headings(entries)
    puzzled = _prose(fields.get("puzzled"), _PUZZLED)
    has_glossary = dialect.names or dialect.coined
    at_risk = has_glossary and any(data == each.text.encode() for each in shipped_scenes())
    read = partial(_read_as_shipped if at_risk else read_message, dialect=dialect)
    steps = {name: _step(entry, entries, puzzled, read) for name, entry in entries.items()}
    _check_paths(steps, entries)
    return Scene(_prose(fields["title"]), _prose(fields.get("about")), dialect, steps)


def _read_as_shipped(text: str, dialect: Dialect) -> Translation:
    """A shipped story relies on its taps, so a glossary's own "home" must not change them."""
    meant = read_message(text, CANON.in_register(criminal=dialect.criminal))
    read = read_message(text, dialect)
    same = read.gloss == meant.gloss
    return read if same else read_message(meant.gloss or text, dialect, source="gloss")


def _check_format(whole: Entry) -> None:
    """Check the format's number before all else, since another format may have other keys."""
    if not (entry := whole.by_key().get("format")):
        raise whole.fault(f"a scene begins with the line format = {FORMAT}")
    if entry.text() != str(FORMAT):
        raise entry.fault(f"this Tip Tap reads format {FORMAT}, not {quote(entry.text())}")


def _check_headings(steps: Mapping[str, Entry]) -> None:
    """Blame a mistyped heading of answers, and not the step that it leaves without any."""
    for name, entry in steps.items():
        if [*entry.by_key()] == ["answers"] and (hint := hint_among(name, {*steps} - {name})):
            raise entry.fault(f"there is no step {quote(entry.key)} for these answers{hint}")


def _prose(entry: Entry | None, default: str = "") -> str:
    """The entry's text with each paragraph on one line, to be wrapped to the screen later."""
    if not entry:
        return default
    text = "\n".join(line.strip() for line in entry.text().split("\n"))
    return "\n\n".join(" ".join(part.split()) for part in text.split("\n\n") if part.strip())


def _step(entry: Entry, names: Collection[str], puzzled: str, read: _Read) -> Step:
    fields, called = entry.fields(_STEP_KEYS, "a step"), f"the step {quote(entry.key)}"
    if "story" not in fields:
        raise entry.fault(f"{called} has no story")
    heard = _message(fields["hear"], fields["hear"].text(), read) if "hear" in fields else None
    ending = _ending(fields["ending"]) if "ending" in fields else None
    for key in ("answers", "ask", "puzzled"):
        if ending and key in fields:
            raise fields[key].fault(f"{called} is an ending, so it cannot have {quote(key)}")
    answers = _answers(fields["answers"], names, read) if "answers" in fields else ()
    if not ending and not answers:
        raise entry.fault(f'{called} has no answers and no ending, such as ending = "good"')
    return Step(
        folded(entry.key),
        _prose(fields["story"]),
        heard,
        _prose(fields.get("ask"), _QUESTION),
        answers,
        _prose(fields.get("puzzled"), puzzled),
        ending,
    )


def _ending(entry: Entry) -> Ending:
    for ending in _ENDINGS:
        if folded(str(entry.value)) == ending:
            return ending
    raise entry.fault(f"an ending is one of {', '.join(map(quote, _ENDINGS))}")


def _message(entry: Entry, text: str, read: _Read) -> Message:
    too_long = f"{quote(text)} is too long; a message has at most {MAX_WORDS} words"
    if len(text) > _LONGEST_MESSAGE:
        raise entry.fault(too_long)
    result = read(text)
    if not result.valid:
        causes = "; ".join(note.message for note in result.notes if note.severity == "error")
        offer = f"; try {quote(result.offers[0].gloss)}" if result.offers else ""
        crew = HINT if result.crew_can_say else ""
        raise entry.fault(f"{quote(text)} cannot be tapped: {causes}{crew or offer}")
    if sum(len(reading.gloss.split()) for reading in result.sentences) > MAX_WORDS:
        raise entry.fault(too_long)
    return Message(result, entry.line)


def _answers(table: Entry, names: Collection[str], read: _Read) -> tuple[Answer, ...]:
    answers: dict[str, Answer] = {}
    for entry in table.entries():
        if len(answers) == MAX_ANSWERS:
            raise entry.fault(f"a step has at most {MAX_ANSWERS} answers")
        if folded(entry.key) in _STEP_KEYS and folded(str(entry.value)) not in names:
            raise entry.fault(f"{quote(entry.key)} belongs above the heading of the answers")
        message, target = _message(entry, entry.key, read), folded(entry.text())
        if target not in names:
            raise entry.fault(f"there is no step {quote(entry.text())}{hint_among(target, names)}")
        if same := answers.get(message.taps):
            twin = f"{quote(same.message.translation.input)} on line {same.message.line}"
            notes = (*message.translation.notes, *same.message.translation.notes)
            both = f"; both are {quote(message.translation.gloss or '')}"
            advice = _FOR_MONEY if any(note.setting == "criminal" for note in notes) else ""
            raise entry.fault(f"{quote(entry.key)} has the same taps as {twin}{both}{advice}")
        answers[message.taps] = Answer(message, target)
    return tuple(answers.values())


def _check_paths(steps: Mapping[str, Step], entries: Mapping[str, Entry]) -> None:
    onward = {name: [answer.leads_to for answer in step.answers] for name, step in steps.items()}
    back: dict[str, list[str]] = {name: [] for name in steps}
    for name, targets in onward.items():
        for target in targets:
            back[target].append(name)
    reached = _reached([next(iter(steps))], onward)
    can_end = _reached([name for name, step in steps.items() if step.ending], back)
    for name, entry in entries.items():
        if name not in reached:
            raise entry.fault(f"the step {quote(entry.key)} is never reached from the first step")
    for name, entry in entries.items():
        if name not in can_end:
            raise entry.fault(f"no ending can be reached from the step {quote(entry.key)}")


def _reached(starts: list[str], links: Mapping[str, list[str]]) -> set[str]:
    found: set[str] = set()
    while starts:
        if (name := starts.pop()) not in found:
            found.add(name)
            starts += links[name]
    return found
