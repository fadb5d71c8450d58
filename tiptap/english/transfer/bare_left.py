"""Settles a bare "left": a direction, what remains, or having gone. A note gives the other."""

from fractions import Fraction

from tiptap.english.parse.draft import Clause, Loss, NounPhrase, changed
from tiptap.english.refusals import Refusal
from tiptap.language.notes import Span

_FOR_DIRECTION = 'for the direction, write "on the left"'


def with_left_resolved(clause: Clause) -> Clause:
    frame, place = clause.frame, clause.place
    if frame and frame.lemma == "leave" and not clause.object and clause.group.form == "past":
        if clause.subject and clause.subject.kind not in ("i", "we"):
            return _noting(clause, clause.verb_span, f"went away; {_FOR_DIRECTION}")
    if not place or place.relation != "bare" or place.head.id != "left":
        return clause
    thing, span = clause.object if frame else clause.subject, place.head.span
    if thing is None or (frame and not frame.state) or clause.qualities:
        return clause
    if not _remains(clause, thing):
        counted = isinstance(thing.count, Fraction)
        other = "remaining, leave it out" if counted else '"went away", write that'
        return _noting(clause, span, f"on my left; if you mean {other}")
    mannered = any(loss.span > span and loss.limits for loss in clause.losses)
    if thing.kind == "it" or mannered or (clause.group.denied and not frame):
        message = '{} may be a direction or what remains; write "on the left"'
        raise Refusal("two-readings", span, message, (span, "on the left"))
    remaining = changed(clause, place=None, style=clause.style if frame else "there")
    return _noting(remaining, span, f"remaining, and is left out; {_FOR_DIRECTION}")


def _remains(clause: Clause, thing: NounPhrase) -> bool:
    if clause.frame or thing.count == 0 or thing.kind == "nobody":
        return True
    if any(loss.limits for loss in thing.losses + clause.losses + clause.group.losses):
        return True
    item, counted = thing.word_class == "item", thing.count is not None
    return (item or counted) if clause.style in ("is", "there") else (item and counted)


def _noting(clause: Clause, span: Span, reading: str) -> Clause:
    lost = Loss("two-readings", span, f"{{}} is read as {reading}")
    return changed(clause, losses=(*clause.losses, lost))
