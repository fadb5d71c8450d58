"""Reads a segment that leans on the clause before it: a second verb, object, place or count.

`listed` tells whether the commas from here on lead to an "and", as those of a list do.
"""

from contextlib import suppress
from fractions import Fraction

from tiptap.english import refusals
from tiptap.english.meaning import Detail, Thing
from tiptap.english.parse.actions import finish, with_object
from tiptap.english.parse.adjectives import adjective_at
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.clauses import read_clause
from tiptap.english.parse.descriptions import read_description
from tiptap.english.parse.draft import Draft, VerbGroup, changed
from tiptap.english.parse.noun_phrases import noun_phrases
from tiptap.english.parse.predicates import read_middle, read_predicate, skip_middle
from tiptap.english.parse.segments import Segment
from tiptap.english.parse.shared_parts import as_direction
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import SIDES
from tiptap.english.words.kinds import VerbForm
from tiptap.english.words.verbs import FRAMES, Frame
from tiptap.english.words.vocabulary import STATES


def read_continuation(segment: Segment, previous: Draft, listed: bool) -> Draft:
    if not previous.set_phrase:
        # "Food and drink" is two nouns, where "take the ale and drink" is two verbs.
        nouns = previous.object and not previous.object.determiner and not previous.group.command
        found = (
            (_next_object(segment, previous, listed) if nouns else None)
            or _next_verb(segment, previous, listed)
            or (None if nouns else _next_object(segment, previous, listed))
            or _next_place(segment, previous, listed)
            or _next_count(segment, previous)
            or _next_quality(segment, previous)
        )
        if found:
            return found
    clause = read_clause(segment)
    if clause.set_phrase and clause.set_phrase.sentences[0].signal == "not":
        message = "cannot tell what {} takes back; send only the corrected message"
        raise Refusal("denial-scope", segment.whole, message)
    if previous.set_phrase or clause.subject is None:
        return clause
    # In "two guards, going home" it need not be the speaker who goes.
    others = previous.subject and previous.subject.kind not in ("i", "we", "it")
    if others and clause.subject.implied and clause.subject.kind == "i":
        raise refusals.unattached(segment.whole)
    if clause.style == "fragment" and not clause.qualities:
        _settle_noun(segment, previous, clause, clause.subject)
    return clause


def _joined(segment: Segment, listed: bool) -> bool:
    return segment.link == "and" or (segment.link == "," and listed)


def _settle_noun(segment: Segment, previous: Draft, clause: Draft, noun: Thing) -> None:
    """Refuse a lone noun that may belong to the clause before, or give it that clause's "no"."""
    before = previous.subject
    after_amount = bool(before and before.kind == "amount")
    if (noun.kind == "amount" and not after_amount) or (after_amount and segment.link == "and"):
        raise refusals.unattached(segment.whole)
    if not clause.place:
        if segment.link == "but" and not noun.negative:
            raise refusals.exception(segment.whole)
        alike = previous.object and noun.word_class == previous.object.word_class
        if (alike and noun.count != 0) or (previous.frame and segment.link == "and"):
            raise refusals.unattached(segment.whole)
    if not before or previous.frame or previous.place or noun.negative:
        return
    if before.denied and segment.link == "and":
        raise refusals.unclear_scope(segment.whole)
    plain = not (noun.determiner or noun.details) and all(term.exact for term in noun.qualities)
    if before.count == 0 and noun.count is None and plain:
        if segment.link == "and":
            clause.subject = noun._replace(count=Fraction(0), count_span=before.count_span)
        elif not clause.place:
            raise refusals.unclear_scope(segment.whole)


def _next_verb(segment: Segment, previous: Draft, listed: bool) -> Draft | None:
    """A second verb for the same subject, under the same helpers if it has the same form."""
    own, at = read_middle(segment, 0, VerbGroup())
    forms = {form for _, form in segment.tokens[at].entry.verbs}
    subject = previous.subject
    if not forms or previous.style in ("fragment", "there") or (subject and subject.kind == "it"):
        return None
    if segment.words[at] == "left" and segment.size == at + 1:
        return None
    start = Draft(segment.whole, subject, previous.subject_place, link=segment.link)
    alike = previous.group.expects in forms and segment.words[at] not in cues.OWN_HELPERS
    if previous.frame and alike and (group := _shared_group(segment, previous, own, listed)):
        start.group = group
        if group.denied and segment.link == "and":
            start.details = (Detail("carried denial", segment.whole),)
    elif _keeps_subject(segment, at, previous, forms, listed):
        # "Never" before the first verb covers the second: "he never eats and drinks".
        group = previous.group
        covered = group.denied and group.expects == "finite" and not own.denied
        start.group = VerbGroup(
            denied=bool(covered and previous.frame and _joined(segment, listed))
        )
    else:
        return None
    try:
        return read_predicate(segment, 0, start)
    except Refusal as refusal:
        # A word such as "store" or "drink" may yet open a clause of its own as a noun.
        stuck = refusal.rank == 0 and not start.group.denied and not start.subject
        if segment.tokens[0].entry.noun or stuck:
            return None
        raise


def _shared_group(
    segment: Segment, previous: Draft, own: VerbGroup, listed: bool
) -> VerbGroup | None:
    """The first verb's helpers as they apply to a second of the same form, if they do."""
    group = previous.group
    if not group.negative:
        # "I want to eat, not drink" is no order to the listener.
        contrasted = segment.words[0] == "not" and previous.subject
        carried = segment.link == "then" or group.expects != "base" or contrasted
        return group if carried or _joined(segment, listed) else None
    if segment.link == "," and listed:
        raise refusals.unclear_scope(segment.whole)
    if segment.link == "and" and not (own.denied and group.denied):
        return group
    if group.expects == "base":
        return None
    if group.wish or not (own.denied or segment.link == "but"):
        raise refusals.unclear_scope(segment.whole)
    return group._replace(denied=False)


def _keeps_subject(
    segment: Segment, at: int, previous: Draft, forms: set[VerbForm], listed: bool
) -> bool:
    """Whether a finite verb has the subject of the clause before, and is not a command."""
    subject, group, word = previous.subject, previous.group, segment.words[at]
    if subject is None or group.command:
        return False
    plural = subject.plural or subject.kind == "i"
    if not forms & {"past", "present", "base" if plural else "s"}:
        return False
    if "base" not in forms or "past" in forms or (word in cues.OWN_HELPERS and word != "do"):
        return True
    if group.form == "base" and segment.words[0] in cues.DENIALS:
        return True
    # After a comma a base form is most often a command: "I'm leaving, take the gold".
    if segment.link == "," and not listed:
        return False
    if word == "do" or (group.form == "base" and (not group.denied or segment.link == "but")):
        return True
    if segment.link == "then":
        return False
    message = "cannot tell whether {} is a command; use two sentences"
    raise Refusal("unreadable", segment.whole, message)


def _next_object(segment: Segment, previous: Draft, listed: bool) -> Draft | None:
    """A second object for the same verb: "and the letter", "but not the key"."""
    frame, first = previous.frame, previous.object
    if not frame or not first or not frame.objects:
        return None
    contrasted = segment.words[0] == "not"
    found = _with_next_object(segment, int(contrasted), previous)
    if not (found and found.object and _can_pair(segment, frame, first, found.object)):
        return None
    negative = previous.group.negative or first.negative
    if contrasted and negative and previous.style != "contrast":
        raise refusals.double_denial(segment.whole)
    if not _carries_on(segment, previous, found, listed, negative=negative):
        return None
    if previous.style == "contrast" and not contrasted:
        # "Take the gem, not the key and the map" may or may not want the map.
        raise refusals.unclear_scope(segment.whole)
    later = tuple(detail for detail in previous.details if detail.role == "later")
    return changed(
        found,
        span=segment.whole,
        group=found.group._replace(denied=found.group.denied or contrasted),
        object=_under_same_no(first, found.object),
        details=found.details + later,
        style="contrast" if contrasted else "next object",
    )


def _can_pair(segment: Segment, frame: Frame, first: Thing, second: Thing) -> bool:
    """Whether two things are alike enough to be objects of one verb."""
    if (second.word_class == "person") != (first.word_class == "person"):
        return False
    if not segment.tokens[0].entry.verbs:
        return True
    # A word that may be a verb must suit the first verb: "I eat no meat and drink" eats no drink.
    fits = second.kind in frame.objects or second.word_class in frame.objects or frame.only
    return bool(fits) and not second.doubtful


def _carries_on(
    segment: Segment, previous: Draft, found: Draft, listed: bool, *, negative: bool
) -> bool:
    """Whether the link lets the verb reach a second object, which may else be news by itself."""
    assert found.object is not None
    none = found.object.count == 0
    if segment.words[0] == "not" or _joined(segment, listed) or (none and not found.place):
        # After a denied verb, a loose "no water" would be denied twice, so it stands alone.
        return not (none and segment.link != "and" and previous.group.negative)
    if segment.link == "but" or negative:
        return False
    # After a mere comma, a thing with a place is a report, unless things are being put in places.
    return not found.place or bool(
        previous.place and previous.frame and previous.frame.action != "take"
    )


def _under_same_no(first: Thing, second: Thing) -> Thing:
    """One "no" covers a bare noun that follows, so "no food and water" lacks both."""
    if first.count == 0 and second.count is None and not second.determiner:
        return second._replace(count=Fraction(0), count_span=first.count_span)
    return second


def _with_next_object(segment: Segment, at: int, previous: Draft) -> Draft | None:
    frame = previous.frame
    assert frame is not None
    # "Have tea and biscuits" drinks the one and eats the other.
    frames = [f for f in FRAMES["have"] if f.only] if frame.only == "dining" else [frame]
    for phrase, end in noun_phrases(segment, at):
        for each in frames:
            with suppress(Refusal):
                start = changed(previous, frame=each, place=None, details=())
                return with_object(finish(segment, end, start), phrase)
    return None


def _next_place(segment: Segment, previous: Draft, listed: bool) -> Draft | None:
    """The same clause with another place: "go left, then right", "on the left, not the right"."""
    denied = segment.words[0] == "not"
    at = int(denied)
    at += segment.words[at] == "the" and segment.words[at + 1] in SIDES
    found = read_adjuncts(segment, at)
    if not (previous.place and found.place and found.end == segment.size):
        return None
    subject, group = previous.subject, previous.group
    if subject and subject.kind == "it" and previous.subject_place:
        raise refusals.unattached(segment.whole)
    if previous.place.head.denied or (previous.inverted and (denied or segment.link != "and")):
        raise refusals.unclear_scope(segment.whole)
    if denied and previous.qualities:
        raise refusals.unclear_denial(segment.whole)
    # "Not left but right" and "not left, not right" each say afresh whether they deny.
    afresh = group.denied and not group.wish and (denied or segment.link == "but")
    if afresh or not previous.negative:
        group = group._replace(denied=denied)
    elif denied or not _joined(segment, listed) or previous.style == "contrast":
        raise refusals.unclear_scope(segment.whole)
    details = found.details + tuple(detail for detail in previous.details if detail.limits)
    style = "contrast" if denied and previous.frame else previous.style
    previous.place = as_direction(previous.place)
    place = as_direction(found.place)
    return changed(
        previous, span=segment.whole, group=group, place=place, details=details, style=style
    )


def _next_count(segment: Segment, previous: Draft) -> Draft | None:
    """More of the same things elsewhere: "two guards left and one right", "and none behind"."""
    subject = previous.subject
    count = Fraction(0) if segment.words[0] in cues.ZERO_COUNTS else segment.tokens[0].value
    if count is None or previous.frame or previous.group.denied or not previous.place:
        return None
    if not subject or subject.denied or subject.kind == "nobody" or subject.word_class == "it":
        return None
    found = read_adjuncts(segment, 1)
    if not found.place or found.end < segment.size:
        return None
    previous.place = as_direction(previous.place)
    counted = subject._replace(count=count, count_span=segment.span(0, 1))
    place = found.place._replace(relation="at")
    return changed(previous, subject=counted, place=place, details=found.details)


def _next_quality(segment: Segment, previous: Draft) -> Draft | None:
    """More about the same subject: "is old and tired", "is hot, not cold"."""
    if previous.style != "is" and not (previous.frame and previous.frame.lemma == "be"):
        return None
    at = skip_middle(segment, 0)
    acting = segment.words[at].endswith("ing")
    if not (acting or adjective_at(segment, at) or STATES.match(segment.words, at)):
        return None
    group = read_middle(segment, 0, VerbGroup())[0]
    if previous.said_not and segment.link == "and":
        group = group._replace(denied=True)
    start = Draft(segment.whole, previous.subject, previous.subject_place, group)
    try:
        if segment.tokens[at].entry.verbs:
            return read_predicate(segment, at, changed(start, group=group._replace(expects="ing")))
        return read_description(segment, at, start)
    except Refusal:
        return None
