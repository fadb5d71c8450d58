"""Asks of a clause whether its message survives what Tip Tap must leave out."""

from tiptap.english import refusals
from tiptap.english.meaning import Clause
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.denial import check_anyone, check_denial
from tiptap.english.transfer.descriptions import check_description
from tiptap.english.transfer.idioms import check_idioms
from tiptap.english.transfer.places import check_lost_places, check_place
from tiptap.english.transfer.rules import by_rule
from tiptap.english.transfer.times import check_not_a_plan, check_order_is_for_now
from tiptap.english.words.kinds import Person

# These are always the tapper's own.
_OWN_PEOPLE: tuple[Person, ...] = ("boss", "colleague", "subordinate")


def check_clause(clause: Clause) -> None:
    """Raise the refusal of the first rule that the clause breaks."""
    details, verb = clause.all_details, clause.verb
    if clause.negative:
        check_denial(clause, details)
    check_order_is_for_now(clause, details)
    check_anyone(clause)
    _check_own_people(clause)
    # "Too tired to work" does not put anyone at the workplace.
    if clause.subject_place and clause.subject_place.relation == "to":
        raise by_rule("place-unfit", refusals.no_word(clause.subject_place.head.span))
    if verb:
        if verb.frame is None:
            raise refusals.no_word(verb.span)
        check_idioms(clause, verb, verb.frame, details)
        if clause.place:
            check_place(clause, verb.frame, clause.place)
        check_lost_places(clause, verb, verb.frame, details)
    elif clause.subject:
        check_description(clause, clause.subject, details)
    elif clause.place and (lost := next((each for each in details if each.limits), None)):
        raise by_rule("nothing-left", refusals.nothing_left(lost.span))
    check_not_a_plan(clause, details)


def _check_own_people(clause: Clause) -> None:
    for thing in clause.things:
        if thing.determiner == "theirs" and thing.kind in _OWN_PEOPLE:
            message = f'Tip Tap has only "my {thing.kind}", so {{}} would name someone else'
            raise by_rule("own-people", Refusal("no-concept", thing.span, message))
