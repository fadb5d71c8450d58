"""The note for each kind of English that the taps will not carry."""

from collections.abc import Iterable

from tiptap.english.meaning import Detail, Role
from tiptap.english.transfer.notes import NoteCode
from tiptap.english.transfer.rules import Ledger, Rule

_Entry = tuple[Rule, NoteCode, str]
_LEFT_OUT: _Entry = ("left-out", "left-out", "{} is left out")
_SHADE: _Entry = ("no-modals", "modal-lost", "the shade of {} is lost")
_BY_ROLE: dict[Role, _Entry] = {
    "tense": ("only-present", "tense-lost", "{} becomes the present, Tip Tap's only tense"),
    "modal": _SHADE,
    "phase": _SHADE,
    "denial": ("one-denial", "near-word", "{} is tapped as not"),
    "request": ("request", "as-command", "{} becomes a plain command"),
    "plea": ("plea", "near-word", '{} is tapped as "I want"'),
    "addressee": ("addressee", "as-command", "with {}, this becomes a plain command"),
    "unsaid speaker": ("unsaid-speaker", "near-word", '{} has no subject, so "I" is taken'),
    "unsaid agent": (
        "unsaid-agent",
        "near-word",
        "{} does not say by whom, so the subject is someone",
    ),
    "run-on": (
        "run-on",
        "two-readings",
        "{} is read as what they do; if it is an order, put a comma before it",
    ),
    "carried denial": (
        "carried-denial",
        "two-readings",
        "the denial is taken to cover {} too; if not, use two sentences",
    ),
    "filler": (
        "right-as-filler",
        "two-readings",
        '{} is not read as a direction; for that, write "to the right"',
    ),
}


def note_details(details: Iterable[Detail], ledger: Ledger) -> None:
    for detail in details:
        if detail.role == "state":
            ledger.tapped_as("state", detail.span, f'"{detail.gloss}"')
        else:
            rule, code, message = _BY_ROLE.get(detail.role, _LEFT_OUT)
            ledger.note(rule, code, detail.span, message)
