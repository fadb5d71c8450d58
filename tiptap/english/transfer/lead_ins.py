"""Drops the first verb of "come, eat" or "run and get the key".

It only urges the next order, and tapped as `help` or `flee` it would raise a false alarm.
"""

from collections.abc import Sequence

from tiptap.english.meaning import Clause
from tiptap.english.transfer.details import note_details
from tiptap.english.transfer.rules import Ledger
from tiptap.english.words import cues


def without_lead_ins(tree: Sequence[Clause], ledger: Ledger) -> list[Clause]:
    kept = []
    for clause, following in zip(tree, [*tree[1:], None], strict=True):
        if clause.verb and following and _leads_in(clause, following):
            note_details(clause.details, ledger)
            ledger.note("lead-in", "left-out", clause.verb.span, "{} is left out")
        else:
            kept.append(clause)
    return kept


def _leads_in(clause: Clause, following: Clause) -> bool:
    frame = clause.frame
    if not (frame and frame.signal and clause.is_order and following.is_order):
        return False
    # With any more words, as in "come here" or "run quickly", the verb is a message of its own.
    if frame.fixed or clause.place or clause.negative or any(d.limits for d in clause.details):
        return False
    if frame.lemma in cues.URGING:
        return following.link in (",", "and")
    fetches = following.object and following.frame and following.frame.action == "take"
    errand = bool(fetches) and following.link == "and" and not following.negative
    return errand and frame.lemma in cues.RUNNING_ERRANDS
