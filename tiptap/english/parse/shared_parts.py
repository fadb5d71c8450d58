"""Repeats in each joined clause the predicate, object or place that English says only once."""

from tiptap.english.meaning import CIRCUMSTANCES, Place
from tiptap.english.parse.actions import with_object
from tiptap.english.parse.draft import Draft, changed
from tiptap.english.pitfalls import may_escape_denial
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import SIDES


def share_forwards(previous: Draft, clause: Draft, listed: bool) -> None:
    """Give a clause the opening place of the one before, as in "behind me, a guard and a key"."""
    joined = clause.link == "and" or (clause.link == "," and listed)
    if not (joined and previous.fronted) or clause.place or clause.set_phrase:
        return
    frame = clause.frame
    if frame is None:
        shares = clause.style == "fragment"
    else:
        stays = not (frame.motion or frame.signal or frame.place == "none")
        shares = stays and clause.subject == previous.subject
    if shares:
        clause.place = previous.place


def as_direction(place: Place) -> Place:
    """Mark a bare "left" or "right" as surely a direction, and not "remaining" or "correct"."""
    bare_side = place.relation == "bare" and place.head.id in SIDES
    return place._replace(relation="at") if bare_side else place


def settle_sides(first: Draft, second: Draft) -> None:
    """In "no gold left, gems right", each side shows that the other is a direction."""
    if first.place and second.place and not (first.frame or second.frame):
        if {first.place.head.id, second.place.head.id} == set(SIDES):
            first.place, second.place = as_direction(first.place), as_direction(second.place)


def share_backwards(clauses: list[Draft]) -> None:
    """Give the earlier clauses of an "and" list the words that only the last one has."""
    last = clauses[-1]
    if last.link != "and":
        return
    for index in range(len(clauses) - 2, -1, -1):
        earlier = clauses[index]
        shared = _shared_predicate(earlier, last) or _shared_ending(earlier, last)
        if shared is None:
            return
        clauses[index] = shared
        if earlier.link not in (",", "and"):
            return


def _shared_predicate(earlier: Draft, last: Draft) -> Draft | None:
    """Give a lone noun the last clause's verb, as in "the guard and the boss are eating"."""
    subject = earlier.subject
    bare = earlier.style in ("fragment", "there") and not (earlier.qualities or earlier.frame)
    if not (bare and subject and last.subject) or last.subject.kind in ("it", "amount"):
        return None
    # In "one more patrol and I go home", the patrol is a task and does not go home too.
    if subject.counts_down and last.subject.kind in ("i", "we"):
        return None
    # "No key and guards ahead" is two reports, and only the guards are ahead.
    if subject.absent and not last.subject.absent and may_escape_denial(last.subject, subject):
        return None
    verbless = last.style == "fragment"
    if last.group.form == "s" or last.style == "there" or last.subject.implied:
        return None
    if earlier.style == "there" and not verbless:
        return None
    if earlier.place and (verbless or not last.frame):
        return None
    if last.frame and subject.word_class != "person":
        raise Refusal("idiom", subject.span, "in Tip Tap only people act, so {} cannot")
    return changed(
        last,
        subject=subject,
        subject_place=earlier.place,
        details=tuple(dict.fromkeys(earlier.details + last.details)),
        link=earlier.link,
        style=earlier.style if verbless else last.style,
    )


def _shared_ending(earlier: Draft, last: Draft) -> Draft | None:
    """Give a verb the last clause's place or object, as in "eat and drink at home"."""
    frame = earlier.frame
    if not frame or not last.frame or earlier.subject != last.subject or earlier.place:
        return None
    if last.style in ("next object", "contrast"):
        if frame is not last.frame:
            return None
        limits = tuple(detail for detail in last.details if detail.role in CIRCUMSTANCES)
        details = tuple(dict.fromkeys(earlier.details + limits))
        return changed(earlier, place=last.place, details=details)
    if earlier.object or frame.motion or frame.signal or last.frame.motion:
        return None
    if last.object and frame.action in ("take", "store"):
        return changed(with_object(earlier, last.object), place=last.place)
    alike = earlier.group.denied == last.group.denied
    if last.place and not last.object and frame.lemma not in cues.COPULAS and alike:
        return changed(earlier, place=last.place)
    return None
