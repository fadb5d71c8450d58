"""Refuses a place that the action cannot have, or the loss of one that it needs."""

from collections.abc import Sequence

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Detail, Place, Role, Verb
from tiptap.english.pitfalls import avoided, summons_of
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.rules import by_rule
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.verbs import Frame


def check_place(clause: Clause, frame: Frame, place: Place) -> None:
    thing, span = clause.object, place.head.span
    if thing and thing.place:
        raise by_rule("one-place", refusals.two_places(span))
    # "In the mine, run" does not send anyone to the mine.
    setting = frame.motion and clause.fronted and place.relation == "at"
    if (
        frame.place == "none"
        or (place.relation == "to" and frame.place == "at")
        or (setting and place.head.id not in DIRECTION_IDS)
    ):
        message = "with this verb, Tip Tap cannot say {}"
        raise by_rule("place-unfit", Refusal("no-concept", span, message))
    put = frame.action == "store" and thing and thing.word_class == "item"
    if frame.action != "go" and not put:
        check_bare_right(place)
    # "Throw it left" would be tapped as `go left`, which moves the listener.
    if frame.action == "go" and frame.objects and thing and thing.word_class == "it":
        message = "with no thing named, {} would be heard as going there; name what is thrown"
        raise by_rule("place-unfit", Refusal("nothing-left", clause.span, message))
    if frame.lemma in cues.COMING and place.head.id in DIRECTION_IDS:
        message = "cannot tell which way {} points"
        raise by_rule("come-which-way", Refusal("not-my-direction", clause.span, message))


def check_bare_right(place: Place) -> None:
    if place.relation == "bare" and place.head.id == "right":
        span = place.head.span
        message = '{} may mean "correct"; for the direction, write "on the right"'
        raise by_rule("bare-right", Refusal("two-readings", span, message, (span, "on the right")))


def check_lost_places(clause: Clause, verb: Verb, frame: Frame, details: Sequence[Detail]) -> None:
    dropped = [detail for detail in details if detail.role in ("here", "spot", "to", "from")]
    for detail in dropped:
        if _needs(clause, frame, detail):
            raise by_rule("place-needed", refusals.no_place(detail.span))
    if danger := avoided(clause):
        raise by_rule("place-needed", refusals.no_place(danger.span))
    # "Run over here" calls the listener, whom `go` or `flee` would send away.
    if (here := summons_of(clause)) and (frame.motion or frame.signal == "flee"):
        if frame.lemma not in cues.LEAVING and frame.signal != "help":
            raise by_rule("place-needed", refusals.no_place(here.span))
    # "Take the second passage on the right" as `go right` would send the listener into the first.
    chosen = [detail for detail in details if detail.role == "modifier"]
    if frame.motion and chosen and any(detail.role == "frame" for detail in details):
        raise by_rule("place-needed", refusals.no_place(chosen[0].span))
    # So would "go left at the third tunnel".
    for detail in dropped if frame.motion and clause.is_order else ():
        if not cues.ORDINALS.isdisjoint(detail.lemma.split()):
            raise by_rule("place-needed", refusals.no_place(detail.span))
    if frame.place == "needed" and not clause.place and not dropped:
        raise by_rule("place-needed", refusals.needs_place(verb.span))


def keeps_in_place(clause: Clause, role: Role) -> bool:
    """Whether a place in this role is the point of "keep": a person's spot, or one to keep off."""
    if not (clause.verb and clause.verb.lemma in cues.KEEPING and clause.object):
        return False
    return role == "from" or (role == "spot" and clause.object.word_class == "person")


def _needs(clause: Clause, frame: Frame, lost: Detail) -> bool:
    """Whether an action misleads without a place that Tip Tap lacks."""
    carried = frame.action == "take" and not frame.state
    if lost.role == "to" and (carried or frame.motion or frame.goes or frame.coined):
        return True
    # "I want it out of my house" wants to be rid of it.
    if frame.wanting and lost.role == "from" and clause.object and clause.object.kind == "it":
        return True
    # "Keep the powder off the floor" and "pass it over the wall" are about where the thing goes.
    if clause.is_order and keeps_in_place(clause, lost.role):
        return True
    if frame.mine and not (frame.fixed or frame.particle) and lost.role in ("spot", "to"):
        return True
    # In "going to work here", "work" is a verb, and in "go back to the door", "back" need not mean
    # behind the tapper.
    if frame.goes == "behind" or (frame.goes == "workplace" and lost.role == "here"):
        return True
    if clause.place:
        return False
    # "I threw it in the bin" would be heard as "I go".
    thrown = frame.action == "go" and frame.objects and not frame.motion
    if thrown and (clause.object.kind == "it" if clause.object else lost.role != "here"):
        return True
    if (frame.motion or not frame.action) and lost.role != "here":
        return True
    return frame.place == "needed" and not (clause.object and clause.object.word_class == "item")
