"""The last checks on a clause: whether its message survives what Tip Tap must leave out."""

from dataclasses import replace
from fractions import Fraction

from tiptap.english.syntax import IDIOM, Clause, Loss, NounPhrase, Refusal
from tiptap.english.verbs import Frame
from tiptap.language.notes import Span

_PLACELIKE = ("here", "spot", "to", "from")


def with_remaining_resolved(clause: Clause) -> Clause:
    """Settle a bare "left": a direction, what remains, or having gone. Note the other reading."""
    frame, place = clause.frame, clause.place
    if frame and frame.lemma == "leave" and not clause.object and clause.group.form == "past":
        if clause.subject and clause.subject.kind not in ("i", "we"):
            return _noting(
                clause, clause.verb_span, 'went away; for the direction, write "on the left"'
            )
    if not place or place.relation != "bare" or place.head.id != "left":
        return clause
    thing = clause.object if frame else clause.subject
    if thing is None or (frame and not frame.state) or clause.qualities:
        return clause
    few_or_none = thing.count is not None and (thing.word_class == "item" or thing.count == 0)
    only = any(loss.limits for loss in thing.losses + clause.losses + clause.group.losses)
    stored = clause.style in ("is", "there") and (
        thing.word_class == "item" or thing.count is not None
    )
    if frame or few_or_none or only or stored or thing.kind == "nobody":
        mannered = any(loss.span > place.head.span and loss.limits for loss in clause.losses)
        if thing.kind == "it" or mannered or (clause.group.denied and not frame):
            raise Refusal(
                "two-readings",
                place.head.span,
                '{} may be a direction or what remains; write "on the left"',
                (place.head.span, "on the left"),
            )
        remaining = replace(clause, place=None, style="there" if not frame else clause.style)
        return _noting(
            remaining,
            place.head.span,
            'remaining, and is left out; for the direction, write "on the left"',
        )
    other = (
        "remaining, leave it out"
        if isinstance(thing.count, Fraction)
        else '"went away", write that'
    )
    return _noting(clause, place.head.span, f"on my left; if you mean {other}")


def _noting(clause: Clause, span: Span, reading: str) -> Clause:
    lost = Loss("two-readings", span, f"{{}} is read as {reading}")
    return replace(clause, losses=(*clause.losses, lost))


def check_clause(clause: Clause) -> None:
    things = [thing for thing in (clause.subject, clause.object) if thing]
    losses = [*clause.group.losses, *clause.losses]
    for thing in things:
        losses += thing.losses
    _check_denial(clause, things, losses)
    if clause.group.command:
        for loss in losses:
            if loss.kind == "later":
                message = "Tip Tap has only the present, so a command for {} would be obeyed now"
                raise Refusal("later", loss.span, message, (loss.span, ""))
    for thing in things:
        if thing.kind == "anyone" and not (clause.group.denied and thing is clause.object):
            raise Refusal("no-concept", thing.span, "Tip Tap has no word for {}")
    if clause.frame:
        _check_action(clause, clause.frame, losses)
    elif clause.subject:
        _check_description(clause, clause.subject, losses)
    elif clause.place and (lost := next((loss for loss in losses if loss.limits), None)):
        raise _nothing_left(lost)


def _check_denial(clause: Clause, things: list[NounPhrase], losses: list[Loss]) -> None:
    group = clause.group
    denials = [
        thing.span for thing in things if thing.count == 0 or thing.kind in ("nobody", "nothing")
    ]
    unwished = group.wish and (group.wish.denied or group.wish.id == "store")
    # `guard 0 not eat` is what "no guards don't eat" says, but rarely what its writer means.
    if len(denials) + bool(group.denied or unwished) > 1:
        raise Refusal("double-denial", denials[-1], "{} denies a denial; say it without either")
    denied = denials or group.denied or unwished or any(thing.denied for thing in things)
    if not denied:
        return
    limits = [loss.span for loss in losses if loss.limits]
    limits += [thing.span for thing in things if thing.kind == "everything"]
    if limits:
        message = "Tip Tap cannot say {}, and without it the denial would cover too much"
        raise Refusal("denial-scope", limits[0], message)
    if clause.frame and clause.frame.signal and group.command and not clause.place:
        message = "a quick message such as {} cannot be denied"
        edits = [(clause.verb_span, "go")] if clause.frame.action else []
        raise Refusal("denied-quick", clause.verb_span, message, *edits)


def _check_action(clause: Clause, frame: Frame, losses: list[Loss]) -> None:
    place, thing = clause.place, clause.object
    dropped = [loss for loss in losses if loss.kind in _PLACELIKE]
    if place and thing and thing.place:
        raise Refusal(
            "two-places", place.head.span, "a sentence has room for one place, not also {}"
        )
    if place and (frame.place == "none" or (place.relation == "to" and frame.place == "at")):
        raise Refusal("no-concept", place.head.span, "with this verb, Tip Tap cannot say {}")
    if place and place.relation == "bare" and place.head.id == "right":
        moved = frame.action == "go" or (
            frame.action == "store" and thing and thing.word_class == "item"
        )
        if not moved:
            raise _correct_or_side(place.head.span)
    if frame.action in ("take", "store") and not (thing and thing.word_class != "it"):
        # With no thing named, what follows makes an idiom: "take off your boots", "take it slowly".
        for loss in losses:
            mannered = loss.limits and frame.lemma in ("take", "keep")
            if (thing is None or mannered) and loss.span[0] >= clause.verb_span[1]:
                span = clause.verb_span[0], loss.span[1]
                raise Refusal("idiom", span, IDIOM)
    for loss in dropped:
        whither = loss.kind == "to" and frame.action == "take" and not frame.state
        only_place = not place and (frame.motion or not frame.action) and loss.kind != "here"
        vague = frame.place == "needed" and not place and not (thing and thing.word_class == "item")
        astray = (frame.motion or frame.goes) and loss.kind == "to"
        if (
            whither
            or only_place
            or vague
            or astray
            or (frame.goes == "behind" and loss.kind != "here")
        ):
            raise Refusal(
                "no-concept", loss.span, "Tip Tap has no place like {}, and the message needs it"
            )
    if frame.place == "needed" and not place and not dropped:
        raise Refusal("incomplete", clause.verb_span, "{} needs a place")
    if frame.signal and not frame.exact and clause.group.asking and frame.action and not place:
        if any(loss.limits for loss in losses):
            raise Refusal("question", clause.span, "Tip Tap cannot ask a question such as {}")
    if frame.lemma == "come" and place and place.head.id not in ("home", "safety", "workplace"):
        raise Refusal("not-my-direction", clause.span, "cannot tell which way {} points")


def _check_description(clause: Clause, subject: NounPhrase, losses: list[Loss]) -> None:
    place = clause.place
    places = [each for each in (place, clause.subject_place, subject.place) if each]
    if len(places) + (subject.word_class == "place") > 1 and subject.kind != "it":
        raise Refusal(
            "two-places", places[-1].head.span, "a sentence has room for one place, not also {}"
        )
    if subject.word_class == "place" and subject.count is not None:
        raise Refusal("no-concept", subject.span, "Tip Tap cannot count places, as {} does")
    if place and place.relation == "to" and clause.style == "is":
        raise Refusal("no-concept", place.head.span, "with no verb, Tip Tap cannot say {}")
    if place and place.relation == "bare" and place.head.id == "right":
        if clause.style != "fragment" or clause.qualities or subject.kind in ("it", "i"):
            raise _correct_or_side(place.head.span)
    if clause.qualities or places:
        return
    # Nothing is said of the subject but that it is there.
    for loss in losses:
        counted = subject.count is not None or subject.kind == "nobody"
        noted = counted or subject.word_class == "person" or subject.qualities
        # "The boss is here" is news by itself; "the book is there" is not.
        present = clause.style != "is" or subject.word_class == "person" or counted
        here = loss.kind == "here" and present and subject.kind not in ("it", "i", "we")
        if loss.kind in (*_PLACELIKE, "with", "later"):
            told = clause.style != "is" or counted
            if clause.group.denied or not (here or (noted and told and loss.kind == "spot")):
                raise _nothing_left(loss)
    if subject.kind == "it" or clause.group.denied:
        raise Refusal("incomplete", clause.span, "{} is not a whole message")


def _nothing_left(loss: Loss) -> Refusal:
    return Refusal("nothing-left", loss.span, "Tip Tap cannot say {}, and the message needs it")


def _correct_or_side(span: Span) -> Refusal:
    message = '{} may mean "correct"; for the direction, write "on the right"'
    return Refusal("two-readings", span, message, (span, "on the right"))
