"""Refuses what is meant for later, since taps are felt as the present."""

from collections.abc import Sequence
from itertools import pairwise

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Detail
from tiptap.english.pitfalls import is_threat, lends_a_hand, may_be_called_on, step_of_a_plan
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.rules import by_rule
from tiptap.english.words import cues


def check_order_is_for_now(clause: Clause, details: Sequence[Detail]) -> None:
    for detail in details if clause.is_order else ():
        if detail.role == "later":
            message = "Tip Tap has only the present, so a command for {} would be obeyed now"
            raise by_rule(
                "command-for-later", Refusal("later", detail.span, message, (detail.span, ""))
            )


def check_not_a_plan(clause: Clause, details: Sequence[Detail]) -> None:
    for detail in details:
        if detail.role == "later" and _is_plan(clause, detail, details):
            message = "Tip Tap has only the present, so a plan for {} would seem to happen now"
            raise by_rule(
                "plan-for-later", Refusal("later", detail.span, message, (detail.span, ""))
            )


def check_not_a_routine(clause: Clause, details: Sequence[Detail]) -> None:
    """Refuse "the guard leaves every night", whose taps would say that he is leaving now."""
    others = clause.subject and clause.subject.kind not in ("i", "we")
    moves = clause.frame and (clause.frame.motion or clause.frame.coined in cues.COMING)
    if others and moves and not clause.negative:
        for detail in details:
            if detail.recurs and detail.role in ("manner", "duration"):
                message = "Tip Tap has only the present, so {} would seem to mean now"
                raise by_rule("routine", Refusal("later", detail.span, message))


def check_sleeps_now(clause: Clause, details: Sequence[Detail]) -> None:
    """Refuse "the guard sleeps at night", whose taps would say that it is safe to pass him now."""
    subject, frame = clause.subject, clause.frame
    if not (subject and subject.is_foe) or clause.negative:
        return
    if not (frame and frame.action == "relax"):
        return
    slept = clause.verb is not None and clause.verb.form == "past" and clause.has("state")
    for detail in details:
        put_off = detail.role == "tense" and clause.tense == "future"
        over = slept and detail.role in ("earlier", "duration")
        if detail.recurs or put_off or over or (detail.role == "modal" and clause.has("state")):
            message = "without {}, the taps would say that the guard is resting now"
            raise by_rule("routine", Refusal("later", detail.span, message))


def check_still_so(clause: Clause, details: Sequence[Detail]) -> None:
    """Refuse "it was safe" and "I had the key earlier", which tell that it is so no longer."""
    if clause.tense != "past" or clause.negative:
        return
    safe = clause.place and clause.place.head.id == "safety" and clause.has("state")
    held = clause.frame and clause.frame.state and clause.frame.lemma in cues.OWNING
    foe = clause.subject and (clause.subject.is_foe or clause.subject.is_coined_pronoun)
    alarming = foe and clause.frame and clause.frame.coined in cues.HOSTILE | cues.COMING
    for detail in details:
        over = detail.role == "earlier" and detail.lemma not in cues.JUST_PAST
        if (safe and detail.role == "tense") or ((held or alarming) and over):
            message = "Tip Tap has only the present, so what {} tells would seem to be so now"
            raise Refusal("nothing-left", detail.span, message)


def check_not_moved(clauses: Sequence[Clause]) -> None:
    """Refuse "he was on the left, now on the right", whose taps would put him on both sides."""
    for before, after in pairwise(clauses):
        now = next((each for each in after.details if each.lemma in cues.AS_OF_NOW), None)
        placed = before.place and after.place and not (before.verb or after.verb)
        if now and placed and before.tense == "past" and before.subject == after.subject:
            message = "Tip Tap has only the present, so {} would seem to be so still"
            raise by_rule("moved-since", Refusal("nothing-left", before.span, message))


def times_to_come(clause: Clause) -> list[Detail]:
    """The times that make the clause a command or a plan for later."""
    order = bool(clause.is_order or (clause.verb and not clause.subject))
    times = [detail for detail in clause.details if detail.role == "later"]
    return [time for time in times if order or _is_plan(clause, time, clause.all_details)]


def _is_plan(clause: Clause, time: Detail, details: Sequence[Detail]) -> bool:
    """Whether a statement with this time is about what is still to come."""
    if clause.tense != "present":
        return clause.tense == "future"
    frame = clause.frame
    # "I need water tomorrow" is already a need, and "it is cold tonight" is said that same night.
    if clause.qualities or (frame and frame.state and frame.action == "take"):
        return False
    if any(detail.recurs and detail.role != "later" for detail in details):
        return False
    # "We sleep in the morning" tells of a habit, but "we leave in the morning" of a plan.
    return not time.recurs or bool(frame and frame.motion)


def check_tasks(tree: Sequence[Clause]) -> None:
    """Refuse "one more patrol, then I go home", whose taps would report a guard."""
    if step := step_of_a_plan(tree):
        raise refusals.unclear_command(step.span)
    for first, second in pairwise(tree):
        if _is_task_before(first, second):
            message = "Tip Tap has only the present, so it cannot say what will follow {}"
            raise by_rule("plan-after-task", Refusal("later", first.span, message))
        if is_threat(first, second):
            raise by_rule("threat", refusals.threat(second.span))
        if may_be_called_on(first, second):
            message = "{} may be who is to act, but the taps would warn of them"
            raise Refusal("no-concept", first.span, message)
        if lends_a_hand(first, second):
            message = "{} would be tapped as a call to come and help the tapper"
            raise Refusal("no-concept", second.span, message)
        # In "eat so we can go", nobody is going yet.
        going = second.subject and second.frame and second.frame.motion and second.has("modal")
        if first.is_order and second.link == "then" and going:
            message = "Tip Tap has only the present, so {} would seem to happen now"
            raise by_rule("plan-for-later", Refusal("later", second.span, message))


def _is_task_before(first: Clause, second: Clause) -> bool:
    thing = first.subject
    if not thing or thing.negative or first.style != "fragment" or first.place or first.qualities:
        return False
    # In "ten more and we're done", a coined adjective stands where the verb would.
    follows = second.verb or (second.qualities and second.link == "and")
    if not follows or second.tense == "past" or second.link == "but":
        return False
    ours = bool(second.subject and second.subject.kind in ("i", "we"))
    if thing.counts_down:
        return ours or second.link == "then"
    return ours and second.link == "then" and thing.word_class == "item"
