"""Reads a segment that continues the clause before it with a second verb, object, place or count.

`listed` is true if the segment is in a list, that is, if the commas after it lead to an "and".
"""

from contextlib import suppress
from fractions import Fraction

from tiptap.english import refusals
from tiptap.english.meaning import Detail, Thing, Unsettled
from tiptap.english.parse.actions import finish, with_object
from tiptap.english.parse.adjectives import adjective_at
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.clauses import read_clause
from tiptap.english.parse.denials import is_fresh_order
from tiptap.english.parse.descriptions import read_description
from tiptap.english.parse.draft import Draft, VerbGroup, changed
from tiptap.english.parse.noun_phrases import noun_phrases
from tiptap.english.parse.predicates import read_middle, read_predicate, skip_middle
from tiptap.english.parse.segments import Segment
from tiptap.english.parse.shared_parts import as_direction
from tiptap.english.pitfalls import may_escape_denial
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import REQUESTS, SIDES
from tiptap.english.words.given import OWN
from tiptap.english.words.kinds import VerbForm
from tiptap.english.words.verbs import FRAMES, HAVING, LINKING, NEARING, Frame, has_base
from tiptap.english.words.vocabulary import STATES


def read_continuation(segment: Segment, previous: Draft, listed: bool) -> Draft:
    if not previous.set_phrase:
        # After a bare object a noun is likelier than a verb, as in "I want food and drink".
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
        return _unsettled(segment, "retraction")
    if previous.set_phrase or clause.subject is None:
        return clause
    # In "two guards, going home" it need not be the speaker who goes.
    others = previous.subject and previous.subject.kind not in ("i", "we", "it")
    if others and clause.subject.implied and clause.subject.kind == "i":
        raise refusals.unattached(segment.whole)
    if clause.style == "fragment" and not clause.qualities:
        _check_lone_noun(segment, previous, clause, clause.subject)
        return _under_earlier_denial(segment, previous, clause, clause.subject)
    return clause


def _unsettled(segment: Segment, how: Unsettled) -> Draft:
    return Draft(segment.whole, link=segment.link, unsettled=how)


def _joined(segment: Segment, listed: bool) -> bool:
    return segment.link == "and" or (segment.link == "," and listed)


def _check_lone_noun(segment: Segment, previous: Draft, clause: Draft, noun: Thing) -> None:
    """Refuse a lone noun that may belong to the clause before."""
    before = previous.subject
    after_amount = bool(before and before.kind == "amount")
    # In "300, no more", "no more" only stresses the number, and is no zero.
    if after_amount and noun.kind == "amount" and segment.words[0] in cues.DENYING_DETERMINERS:
        raise refusals.unattached(segment.whole)
    if (noun.kind == "amount" and not after_amount) or (after_amount and segment.link == "and"):
        raise refusals.unattached(segment.whole)
    if not clause.place:
        if segment.link == "but" and not noun.negative:
            raise refusals.exception(segment.whole)
        alike = previous.object and noun.word_class == previous.object.word_class
        if (alike and noun.count != 0) or (previous.frame and segment.link == "and"):
            raise refusals.unattached(segment.whole)


def _under_earlier_denial(segment: Segment, previous: Draft, clause: Draft, noun: Thing) -> Draft:
    """In "no food and water", make the "no" cover the water too, unless that is uncertain."""
    before = previous.subject
    if not before or previous.frame or previous.place or noun.negative:
        return clause
    if before.denied and segment.link == "and":
        return _unsettled(segment, "reach")
    plain = not (noun.determiner or noun.details) and all(term.exact for term in noun.qualities)
    if before.count == 0 and noun.count is None and plain:
        if segment.link == "and" and may_escape_denial(noun, before):
            # After "no guards", either reading could be a false all-clear, so neither is chosen.
            apart = clause.place and before.word_class == "item" and not before.coined
            return clause if apart else _unsettled(segment, "reach")
        if segment.link == "and":
            clause.subject = noun._replace(count=Fraction(0), count_span=before.count_span)
        elif not clause.place:
            return _unsettled(segment, "reach")
    return clause


def _next_verb(segment: Segment, previous: Draft, listed: bool) -> Draft | None:
    """Read a second verb for the same subject. "Must" in "I must eat and drink" covers both."""
    own, at = read_middle(segment, 0, VerbGroup())
    forms = {form for _, form in segment.tokens[at].entry.verbs}
    subject = previous.subject
    # "Let's" brings its own subject, as in "I've got it, let's go".
    if REQUESTS.match(segment.words, at):
        return None
    if not forms or previous.style in ("fragment", "there") or (subject and subject.kind == "it"):
        return None
    banned = previous.frame if previous.group.command and previous.group.denied else None
    if banned and segment.link == "and":
        if is_fresh_order(banned.lemma, segment.words, bare=not previous.object):
            return None
    # A lone "left" is a side, except in a story: "the guard took the key and left".
    follows = segment.link == "and" or (
        segment.link == "then" and not (previous.frame and previous.frame.action == "go")
    )
    story = previous.group.tense == "past" and follows and not previous.place
    if segment.words[at] in cues.SIDE_OR_VERB and segment.size == at + 1 and not story:
        return None
    start = Draft(segment.whole, subject, previous.subject_place, link=segment.link)
    alike = previous.group.expects in forms and segment.words[at] not in cues.OWN_HELPERS
    # In "the guard has gone, run", "run" is an order, though it could be a participle too.
    if segment.link == "," and not listed and previous.group.expects == "participle":
        alike = alike and "base" not in forms
    if _may_be_order_after_but(segment, at, previous):
        raise refusals.unclear_command(segment.whole)
    if previous.frame and alike and _may_share_denial(segment, previous.group, own, listed):
        return _unsettled(segment, "reach")
    if previous.frame and alike and (group := _shared_group(segment, previous, own, listed)):
        start.group = group
        if group.denied and segment.link == "and":
            start.details = (Detail("carried denial", segment.whole),)
    elif _keeps_subject(segment, at, previous, forms, listed):
        # "Never" before the first verb covers the second: "he never eats and drinks".
        group = previous.group
        # "Awake" is tapped with a `not` that nobody typed, and that covers nothing else.
        typed = group.denied and previous.said_not
        covered = typed and group.expects == "finite" and not own.denied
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


def _may_be_speakers(segment: Segment, previous: Draft) -> bool:
    """Whether a verb after this comma may be the speaker's: "the guard is dead, got the key"."""
    others = previous.subject and previous.subject.kind not in ("i", "we")
    return bool(others) and segment.link == ","


def _may_share_denial(segment: Segment, first: VerbGroup, own: VerbGroup, listed: bool) -> bool:
    """Whether it is unclear if the first verb's denial also covers a second of the same form."""
    if not first.negative:
        return False
    if segment.link == "," and listed:
        return True
    if _carries_denial(segment, first, own) or first.expects == "base":
        return False
    return bool(first.wish) or not (own.denied or segment.link == "but")


def _carries_denial(segment: Segment, first: VerbGroup, own: VerbGroup) -> bool:
    return segment.link == "and" and not (own.denied and first.denied)


def _shared_group(
    segment: Segment, previous: Draft, own: VerbGroup, listed: bool
) -> VerbGroup | None:
    """The first verb's helping verbs and denial as they apply to the second, or None if not."""
    group = previous.group
    if not group.negative:
        # In "I want to eat, not drink", "not drink" is the speaker's wish and no order.
        contrasted = segment.words[0] in cues.PLAIN_DENIALS and previous.subject
        carried = segment.link == "then" or group.expects != "base" or contrasted
        return group if carried or _joined(segment, listed) else None
    if _carries_denial(segment, group, own):
        return group
    return None if group.expects == "base" else group._replace(denied=False)


def _keeps_subject(
    segment: Segment, at: int, previous: Draft, forms: set[VerbForm], listed: bool
) -> bool:
    """Whether a finite verb has the subject of the clause before, and is not a command."""
    subject, group, word = previous.subject, previous.group, segment.words[at]
    if subject is None or group.command:
        return False
    # In "guard coming, can't talk", it is the speaker who cannot.
    nears = previous.frame and previous.frame.lemma.strip() in NEARING
    unable = nears and word in cues.ABLE and cues.AT_SPEAKER.isdisjoint(segment.words)
    if (
        (unable or word in cues.TERSE_OF_SPEAKER)
        and _may_be_speakers(segment, previous)
        and not listed
    ):
        return False
    plural = subject.plural or subject.kind == "i"
    if not forms & {"past", "present", "base" if plural else "s"}:
        return False
    if (
        "base" not in forms
        or "past" in forms
        or (word in cues.OWN_HELPERS and word not in cues.EMPTY_HELPERS)
    ):
        return True
    if group.form == "base" and segment.words[0] in cues.DENIALS:
        return True
    # After a comma a bare verb is usually a command, as in "I'm leaving, take the gold".
    if segment.link == "," and not listed:
        return False
    if word in cues.EMPTY_HELPERS or (
        group.form == "base" and (not group.denied or segment.link == "but")
    ):
        return True
    if segment.link == "then":
        return False
    raise refusals.unclear_command(segment.whole)


def _may_be_order_after_but(segment: Segment, at: int, previous: Draft) -> bool:
    """Whether it is like "I have food but don't eat it", which may well forbid the listener."""
    frame, group, subject = previous.frame, previous.group, previous.subject
    if not (frame and subject and segment.link == "but") or group.command:
        return False
    bans = segment.words[at] in cues.EMPTY_HELPERS and segment.words[at + 1] in cues.DENIALS
    verb = segment.tokens[at + 2 if bans else at]
    word = verb.word.removeprefix(OWN)
    unordered = word in cues.OWN_HELPERS or word in cues.UNWILLED or word in LINKING
    if unordered or not has_base(verb.entry.verbs):
        return False
    if frame.lemma in cues.OWNING and group.form == "base":
        return True
    # Only a habit such as "I eat meat but don't drink" goes on with the speaker's own "don't".
    news = group.tense != "present" or group.form != "base" or frame.coined in cues.SENSING
    return bans and news and subject.kind in ("i", "we")


def _next_object(segment: Segment, previous: Draft, listed: bool) -> Draft | None:
    """Read a second object for the same verb, such as "and the letter" or "but not the key"."""
    frame, first = previous.frame, previous.object
    if not frame or not first or not frame.objects:
        return None
    contrasted = segment.words[0] in cues.PLAIN_DENIALS
    found = _with_next_object(segment, int(contrasted), previous)
    if not (found and found.object and _can_pair(segment, frame, first, found.object)):
        return None
    negative = previous.group.negative or first.negative
    if contrasted and negative and previous.style != "contrast":
        return _unsettled(segment, "second denial")
    if not _carries_on(segment, previous, found, listed, negative=negative):
        return None
    if previous.style == "contrast" and not contrasted:
        # In "take the gem, not the key and the map", the "not" may or may not cover the map.
        return _unsettled(segment, "reach")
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
    # No list begins with a pronoun, so the "pay" of "we need this, just pay" is not wages.
    if first.kind == "it" and segment.link == "," and not (second.determiner or second.count):
        return False
    if not segment.tokens[0].entry.verbs:
        return True
    # A word that may be a verb is an object only if the first verb can take it. So "drink" is a
    # verb in "I eat no meat and drink".
    fits = second.kind in frame.objects or second.word_class in frame.objects or frame.only
    return bool(fits) and not second.doubtful


def _carries_on(
    segment: Segment, previous: Draft, found: Draft, listed: bool, *, negative: bool
) -> bool:
    """Whether this noun is a second object of the verb, and not a report of its own."""
    assert found.object is not None
    none = found.object.count == 0
    if (
        segment.words[0] in cues.PLAIN_DENIALS
        or _joined(segment, listed)
        or (none and not found.place)
    ):
        # In "don't eat, no water", the water stands alone, since as an object it is denied twice.
        return not (none and segment.link != "and" and previous.group.negative)
    if segment.link == "but" or negative:
        return False
    # After a comma, "guards ahead" is a report. A thing with a place is an object only if the first
    # had a place too, as in "put the gem on the left, the key on the right".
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
    # Each object picks its own action, since "have tea and biscuits" both drinks and eats.
    frames = [f for f in FRAMES[HAVING.lemma] if f.only] if frame.only == "dining" else [frame]
    for phrase, end in noun_phrases(segment, at):
        for each in frames:
            with suppress(Refusal):
                start = changed(previous, frame=each, place=None, details=())
                return with_object(finish(segment, end, start), phrase)
    return None


def _next_place(segment: Segment, previous: Draft, listed: bool) -> Draft | None:
    """Repeat the clause before with another place, as in "go left, then right"."""
    denied = segment.words[0] in cues.PLAIN_DENIALS
    at = int(denied)
    at += segment.words[at] in cues.DEFINITE_ARTICLES and segment.words[at + 1] in SIDES
    found = read_adjuncts(segment, at)
    if not (previous.place and found.place and found.end == segment.size):
        return None
    subject, group = previous.subject, previous.group
    if subject and subject.kind == "it" and previous.subject_place:
        raise refusals.unattached(segment.whole)
    # In "one guard left, upstairs", "left" means remaining and is not the first of two places.
    if subject and subject.count == 1 and segment.link == "," and not previous.frame:
        if previous.place.relation == "bare" and previous.place.head.id == "left":
            return None
    if previous.place.head.denied or (previous.inverted and (denied or segment.link != "and")):
        return _unsettled(segment, "reach")
    if denied and previous.qualities:
        return _unsettled(segment, "target")
    # In "not left but right" and "not left, not right", the second place ignores the first "not".
    afresh = group.denied and not group.wish and (denied or segment.link == "but")
    if afresh or not previous.negative:
        group = group._replace(denied=denied)
    elif denied or not _joined(segment, listed) or previous.style == "contrast":
        return _unsettled(segment, "reach")
    details = found.details + tuple(detail for detail in previous.details if detail.limits)
    style = "contrast" if denied and previous.frame else previous.style
    previous.place = as_direction(previous.place)
    place = as_direction(found.place)
    return changed(
        previous, span=segment.whole, group=group, place=place, details=details, style=style
    )


def _next_count(segment: Segment, previous: Draft) -> Draft | None:
    """Read another count of the same things, as in "two guards left and one right"."""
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
    """Read a second description of the same subject, like "tired" in "is old and tired"."""
    if previous.style != "is" and not (previous.frame and previous.frame.lemma in cues.COPULAS):
        return None
    at = skip_middle(segment, 0)
    acting = segment.words[at].endswith("ing")
    described = previous.qualities or previous.tells_a_state
    if acting and described and at == 0 and _may_be_speakers(segment, previous):
        return None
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
