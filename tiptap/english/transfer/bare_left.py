"""Decides whether a bare "left" is a direction, "remaining" or "went away", and adds a note."""

from fractions import Fraction

from tiptap.english.meaning import Clause, Thing
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.rules import Ledger, Rule, by_rule
from tiptap.english.words import cues
from tiptap.language.notes import Span

_FOR_DIRECTION = 'for the direction, write "on the left"'


def with_left_settled(clause: Clause, ledger: Ledger) -> Clause:
    verb, frame, place = clause.verb, clause.frame, clause.place
    if verb and verb.lemma in cues.LEAVING and verb.form == "past" and not clause.object:
        if clause.subject and clause.subject.count is not None and clause.has("here"):
            message = "{} may tell who went away, or who remains"
            raise by_rule("left-unclear", Refusal("two-readings", verb.span, message))
        if clause.subject and clause.subject.kind not in ("i", "we"):
            _read_as(ledger, "left-as-gone", verb.span, f"went away; {_FOR_DIRECTION}")
            return clause
    if not place or place.relation != "bare" or place.head.id != "left":
        return clause
    thing, span = clause.object if frame else clause.subject, place.head.span
    noticed = verb and verb.lemma.strip() in cues.NOTICING and clause.tense == "past"
    if noticed and thing and thing.word_class == "person" and thing.determiner == "definite":
        message = f"{{}} may be a direction, or tell who went away; {_FOR_DIRECTION}"
        refusal = Refusal("two-readings", span, message, (span, "on the left"))
        raise by_rule("left-after-seeing", refusal)
    # In "got two left", "got" tells what is held, as "have" does.
    got = verb and verb.lemma in cues.HOLDING and verb.form == "past" and thing and thing.count
    held = frame and (frame.state or got)
    if thing is None or (frame and not held) or clause.qualities:
        return clause
    if not _remains(clause, thing):
        counted = isinstance(thing.count, Fraction)
        other = "remaining, leave it out" if counted else '"went away", write that'
        _read_as(ledger, "left-as-direction", span, f"on my left; if you mean {other}")
        return clause
    # A word before "left" makes it a verb only for a person, as in "the guard's just left".
    departs = thing.word_class == "person" and thing.count is None
    mannered = any(each.limits and (departs or each.span > span) for each in clause.details)
    if thing.kind == "it" or mannered or (clause.denied and not frame):
        message = '{} may be a direction or what remains; write "on the left"'
        raise by_rule("left-unclear", Refusal("two-readings", span, message, (span, "on the left")))
    _read_as(ledger, "left-as-remaining", span, f"remaining, and is left out; {_FOR_DIRECTION}")
    return clause._replace(place=None, style=clause.style if frame else "there")


def _remains(clause: Clause, thing: Thing) -> bool:
    if clause.frame or thing.count == 0 or thing.kind == "nobody":
        return True
    if any(detail.limits for detail in thing.details + clause.details):
        return True
    # After a count of one, "left" may well mean remaining: "one enemy left".
    if thing.count == 1 and clause.style == "fragment":
        return True
    item, counted = thing.word_class == "item", thing.count is not None
    if clause.style in ("is", "there"):
        return item or counted
    # "Some food left" tells what remains, but "a lever left" where it is.
    supply = thing.kind in ("food", "beverage", "consumable") and thing.determiner == "indefinite"
    return supply or (item and counted)


def _read_as(ledger: Ledger, rule: Rule, span: Span, reading: str) -> None:
    ledger.note(rule, "two-readings", span, f"{{}} is read as {reading}")
