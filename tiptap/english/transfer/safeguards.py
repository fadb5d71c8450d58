"""The last checks on a clause: whether its message survives what Tip Tap must leave out."""

from tiptap.english import refusals
from tiptap.english.parse.draft import Clause, Loss, NounPhrase, Place
from tiptap.english.refusals import Refusal
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.verbs import Frame

_PLACELIKE = ("here", "spot", "to", "from")
# These are always the tapper's own.
_OWN_PEOPLE = ("boss", "colleague", "subordinate")


def check_clause(clause: Clause) -> None:
    things = [thing for thing in (clause.subject, clause.object) if thing]
    losses = [*clause.group.losses, *clause.losses]
    for thing in things:
        losses += thing.losses
    if clause.negative:
        _check_denial(clause, things, losses)
    for loss in losses if clause.group.command else ():
        if loss.kind == "later":
            message = "Tip Tap has only the present, so a command for {} would be obeyed now"
            raise Refusal("later", loss.span, message, (loss.span, ""))
    for thing in things:
        if thing.kind == "anyone" and not (clause.group.denied and thing is clause.object):
            raise refusals.no_word(thing.span)
        if thing.determiner == "theirs" and thing.kind in _OWN_PEOPLE:
            message = f'Tip Tap has only "my {thing.kind}", so {{}} would name someone else'
            raise Refusal("no-concept", thing.span, message)
    # "Too tired to work" does not put anyone at the workplace.
    if clause.subject_place and clause.subject_place.relation == "to":
        raise refusals.no_word(clause.subject_place.head.span)
    if clause.frame:
        _check_idiom(clause, clause.frame, losses)
        if clause.place:
            _check_place(clause, clause.frame, clause.place)
        _check_lost_places(clause, clause.frame, losses)
    elif clause.subject:
        _check_description(clause, clause.subject, losses)
    elif clause.place and (lost := next((loss for loss in losses if loss.limits), None)):
        raise _nothing_left(lost)


def _check_denial(clause: Clause, things: list[NounPhrase], losses: list[Loss]) -> None:
    group = clause.group
    absent = [thing for thing in things if thing.absent]
    # `guard 0 not eat` is what "no guards don't eat" says, but rarely what its writer means.
    if len(absent) + group.negative > 1 or any(thing.denied for thing in absent):
        raise refusals.double_denial(absent[-1].span)
    limits = [loss.span for loss in losses if loss.limits]
    limits += [thing.span for thing in things if thing.kind == "everything"]
    # Whoever is "not far behind" is behind.
    limits += [loss.span for loss in losses if loss.kind == "distance"]
    # "I have no money with me" survives, where "don't eat with me" does not.
    if clause.frame and clause.frame.action not in ("take", "store"):
        limits += [loss.span for loss in losses if loss.kind == "company"]
    # "No armed guards" does not mean that there are no guards.
    limits += [loss.span for thing in absent for loss in thing.losses if loss.kind == "modifier"]
    if limits:
        message = "Tip Tap cannot say {}, and without it the denial would cover too much"
        raise Refusal("denial-scope", limits[0], message)
    if clause.frame and clause.frame.signal and group.command and not clause.place:
        message = "a quick message such as {} cannot be denied"
        edits = [(clause.verb_span, "go")] if clause.frame.action else []
        raise Refusal("denied-quick", clause.verb_span, message, *edits)


def _check_idiom(clause: Clause, frame: Frame, losses: list[Loss]) -> None:
    thing, verb = clause.object, clause.verb_span
    after = [loss for loss in losses if loss.span[0] >= verb[1]]
    # With no thing named, what follows makes an idiom: "take off your boots", "take it slowly".
    if frame.action in ("take", "store") and not (thing and thing.word_class != "it"):
        for loss in after:
            if thing is None or (loss.limits and frame.lemma in ("take", "keep")):
                raise refusals.idiom((verb[0], loss.span[1]))
    # "Leave the gold alone" asks for no deed at all.
    for loss in after if frame.lemma == "leave" and thing else ():
        if loss.limits and not loss.kind:
            raise refusals.idiom((verb[0], loss.span[1]))
    # "Here we go".
    for loss in losses if frame.motion and clause.subject and not clause.place else ():
        if loss.kind == "here" and clause.span[0] <= loss.span[0] < verb[0]:
            raise refusals.idiom((loss.span[0], verb[1]))
    for loss in after if frame.signal == "help" and frame.lemma == "come" else ():
        if loss.kind in ("with", "company"):
            message = "Tip Tap cannot say {}, and without it this would be a call for help"
            raise Refusal("nothing-left", loss.span, message)
    # Nobody is asked to want a thing, so "why don't you want to eat?" really asks.
    if clause.group.asking and clause.group.command and (clause.group.wish or frame.state):
        raise refusals.real_question(clause.span)
    if frame.signal and not frame.exact and clause.group.asking and frame.action:
        if not clause.place and any(loss.limits for loss in losses):
            raise refusals.real_question(clause.span)


def _check_place(clause: Clause, frame: Frame, place: Place) -> None:
    thing, span = clause.object, place.head.span
    if thing and thing.place:
        raise refusals.two_places(span)
    # "In the mine, run" does not send anyone to the mine.
    setting = frame.motion and clause.fronted and place.relation == "at"
    if (
        frame.place == "none"
        or (place.relation == "to" and frame.place == "at")
        or (setting and place.head.id not in DIRECTION_IDS)
    ):
        raise Refusal("no-concept", span, "with this verb, Tip Tap cannot say {}")
    put = frame.action == "store" and thing and thing.word_class == "item"
    if frame.action != "go" and not put:
        _check_bare_right(place)
    if frame.lemma == "come" and place.head.id in DIRECTION_IDS:
        raise Refusal("not-my-direction", clause.span, "cannot tell which way {} points")


def _check_lost_places(clause: Clause, frame: Frame, losses: list[Loss]) -> None:
    dropped = [loss for loss in losses if loss.kind in _PLACELIKE]
    for loss in dropped:
        if _needs(clause, frame, loss):
            message = "Tip Tap has no place like {}, and the message needs it"
            raise Refusal("no-concept", loss.span, message)
    if frame.place == "needed" and not clause.place and not dropped:
        raise refusals.needs_place(clause.verb_span)


def _needs(clause: Clause, frame: Frame, lost: Loss) -> bool:
    """Whether an action misleads without a place that Tip Tap lacks."""
    carried = frame.action == "take" and not frame.state
    if lost.kind == "to" and (carried or frame.motion or frame.goes):
        return True
    # "Going to work here" names no place, and "go back to the door" no direction.
    if frame.goes == "behind" or (frame.goes == "workplace" and lost.kind == "here"):
        return True
    if clause.place:
        return False
    # "I threw it in the bin" would be heard as "I go".
    if frame.action == "go" and clause.object and clause.object.kind == "it":
        return True
    if (frame.motion or not frame.action) and lost.kind != "here":
        return True
    return frame.place == "needed" and not (clause.object and clause.object.word_class == "item")


def _check_description(clause: Clause, subject: NounPhrase, losses: list[Loss]) -> None:
    place = clause.place
    places = [each for each in (place, clause.subject_place, subject.place) if each]
    if len(places) + (subject.word_class == "place") > 1 and subject.kind != "it":
        raise refusals.two_places(places[-1].head.span)
    if subject.word_class == "place" and subject.count is not None:
        raise Refusal("no-concept", subject.span, "Tip Tap cannot count places, as {} does")
    if place and place.relation == "to" and clause.style == "is":
        raise Refusal("no-concept", place.head.span, "with no verb, Tip Tap cannot say {}")
    if place and (clause.style != "fragment" or clause.qualities or subject.kind in ("it", "i")):
        _check_bare_right(place)
    if not (clause.qualities or places):
        _check_presence(clause, subject, losses)


def _check_presence(clause: Clause, subject: NounPhrase, losses: list[Loss]) -> None:
    """Check a clause that says no more of its subject than that it is there."""
    counted = subject.count is not None or subject.kind == "nobody"
    person = subject.word_class == "person"
    told = clause.style != "is" or counted
    for loss in losses:
        # "The boss is here" is news by itself; "the book is there" is not.
        if loss.kind == "here":
            survives = (told or person) and subject.kind not in ("it", "i", "we")
        elif loss.kind == "spot":
            survives = told and bool(counted or person or subject.qualities)
        elif loss.kind in ("to", "from", "with", "later"):
            survives = False
        else:
            continue
        if clause.group.denied or not survives:
            raise _nothing_left(loss)
    # "Me too" leans on something said before.
    if subject.kind in ("i", "we") and losses and not (counted or subject.qualities):
        raise _nothing_left(losses[0])
    # "Tom's home" tells where Tom is.
    if subject.kind == "home" and subject.determiner == "theirs" and not subject.qualities:
        raise _nothing_left(subject.losses[0])
    if subject.kind == "it" or clause.group.denied:
        raise refusals.incomplete(clause.span)


def _nothing_left(loss: Loss) -> Refusal:
    return Refusal("nothing-left", loss.span, "Tip Tap cannot say {}, and the message needs it")


def _check_bare_right(place: Place) -> None:
    if place.relation == "bare" and place.head.id == "right":
        message = '{} may mean "correct"; for the direction, write "on the right"'
        raise Refusal("two-readings", place.head.span, message, (place.head.span, "on the right"))
