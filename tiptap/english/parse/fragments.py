"""Reads clauses that have no verb of their own: "two guards ahead", "there is gold", "not hot"."""

from fractions import Fraction

from tiptap.english import refusals
from tiptap.english.meaning import Detail, Place, Term, Thing
from tiptap.english.parse import denials
from tiptap.english.parse.actions import finish
from tiptap.english.parse.adjectives import adjective_at
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.attempts import Attempts
from tiptap.english.parse.descriptions import read_description
from tiptap.english.parse.draft import Draft, VerbGroup, changed
from tiptap.english.parse.noun_phrases import noun_phrases
from tiptap.english.parse.predicates import read_middle, read_predicate
from tiptap.english.parse.segments import Segment
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import DETERMINERS, DIRECTION_IDS, PLACES, WEATHER
from tiptap.english.words.kinds import KindClass
from tiptap.english.words.vocabulary import STATES

_THINGS: tuple[KindClass, ...] = ("person", "item", "waters")


def read_existence(segment: Segment, at: int, clause: Draft) -> Draft | None:
    """Read a clause whose subject follows "is": "there is gold", "behind me is a guard"."""
    words = segment.words
    start = at + (words[at] in cues.PRESENTING)
    if words[start] not in cues.BE_FORMS or (start == at and not clause.place):
        return None
    group, first = read_middle(segment, start + 1, VerbGroup())
    if words[first - 1] in cues.PLAIN_DENIALS and DETERMINERS.match(words, first - 1):
        group, first = group._replace(denied=False), first - 1
    if words[start] in cues.BE_PAST:
        group = group.in_tense("past", segment.span(start, start + 1))
    clause = changed(clause, group=group._replace(denied=False), style="there")
    attempts = Attempts()
    for phrase, end in noun_phrases(segment, first):
        try:
            if phrase.word_class not in _THINGS:
                raise refusals.uncovered(phrase)
            subject = _none_of(phrase, segment, start, first) if group.denied else phrase
            return _after_noun(segment, end, changed(clause, subject=subject))
        except Refusal as refusal:
            attempts.failed(refusal)
    raise attempts.refusal(segment, first)


def _none_of(phrase: Thing, segment: Segment, start: int, end: int) -> Thing:
    denials.check_absent(phrase)
    if phrase.kind in ("anyone", "someone"):
        return phrase._replace(kind="nobody")
    return phrase._replace(count=Fraction(0), count_span=segment.span(start, end))


def read_side(segment: Segment, at: int, clause: Draft) -> Draft | None:
    """Read a clause whose subject is a direction: "the left is dark"."""
    match = PLACES.match(segment.words, at + (segment.words[at] in cues.DEFINITE_ARTICLES))
    if not match or match[0] not in DIRECTION_IDS or clause.place:
        return None
    end = match[1] + (segment.words[match[1]] in cues.AFTER_SIDE)
    if segment.words[end] not in cues.BE_FORMS:
        return None
    span = segment.span(at, end)
    side = Place(Term(match[0], span))
    start = changed(clause, subject=Thing("it", span, span), subject_place=side)
    try:
        found = read_predicate(segment, end, start)
    except Refusal:
        return None
    safe = found.place and found.place.head.id == "safety"
    return found if found.subject == start.subject and (found.qualities or safe) else None


def read_weather(segment: Segment, at: int, clause: Draft) -> Draft | None:
    """Read "the air is cold" as "it is cold", since the noun adds nothing."""
    words, last = segment.words, segment.size - 1
    noun = at + (words[at] in cues.DEFINITE_ARTICLES)
    if words[noun] in WEATHER and words[noun + 1] in cues.BE_FORMS:
        verb, span = noun + 1, segment.span(at, noun + 1)
    elif (
        words[at] in cues.DUMMY_SUBJECTS
        and words[at + 1] in cues.BE_FORMS
        and words[last] in WEATHER
    ):
        verb, span = at + 1, segment.span(last, last + 1)
        kept = [
            token for token in segment.tokens[at:last] if token.word not in cues.INDEFINITE_ARTICLES
        ]
        segment = Segment(segment.text, segment.tokens[:at] + kept, segment.link)
    else:
        return None
    details = (*clause.details, Detail("frame", span))
    start = changed(clause, subject=Thing("it", span, span), details=details)
    try:
        found = read_predicate(segment, verb, start)
    except Refusal:
        return None
    # Only heat, cold and wet are surely weather; "a dark day" may be a figure of speech.
    felt = all(quality.id in ("red", "cold") for quality in found.qualities)
    return found if found.qualities and felt else None


def read_fragment(segment: Segment, at: int, clause: Draft) -> Draft | None:
    attempts = Attempts()
    denied = segment.words[at] in cues.PLAIN_DENIALS and not DETERMINERS.match(segment.words, at)
    start = at + denied
    clause = changed(clause, style="fragment")
    for phrase, end in noun_phrases(segment, start):
        try:
            if found := _noun_fragment(segment, end, clause, phrase, denied):
                return found
        except Refusal as refusal:
            attempts.failed(refusal)
    state = STATES.match(segment.words, start)
    if state or denied or adjective_at(segment, start):
        span = segment.span(start, segment.size)
        implied = Thing("i" if state and "take" in state[0] else "it", span, span, implied=True)
        described = changed(clause, subject=implied, group=VerbGroup(denied=denied))
        try:
            return read_description(segment, start, described)
        except Refusal as refusal:
            attempts.failed(refusal)
    if attempts.best:
        raise attempts.refusal(segment, at)
    return None


def _noun_fragment(
    segment: Segment, end: int, clause: Draft, phrase: Thing, denied: bool
) -> Draft | None:
    if phrase.kind == "amount" and phrase.span == segment.whole:
        return changed(clause, subject=phrase)
    if phrase.word_class not in (*_THINGS, "place") or phrase.doubtful:
        lacking = phrase.word_class in ("unknown", "creature", "spot")
        if lacking and not segment.is_our_verb(end - 1):
            if read_adjuncts(segment, end).end == segment.size:
                raise refusals.uncovered(phrase, rank=1)
        return None
    # In "thanks boss", the title addresses the listener and does not report a boss.
    if (
        clause.details
        and phrase.kind == "boss"
        and phrase.span == segment.span(end - 1, segment.size)
    ):
        raise refusals.no_word(clause.details[0].span)
    if denied:
        denials.check_lone_noun(phrase)
    subject = phrase._replace(denied=phrase.denied != denied)
    return _after_noun(segment, end, changed(clause, subject=subject))


def _after_noun(segment: Segment, at: int, clause: Draft) -> Draft:
    """Read what follows a noun when "is" was left out, as in "guards ahead" or "soup cold"."""
    attempts = Attempts()
    if segment.words[at] not in cues.PLAIN_DENIALS:
        try:
            return finish(segment, at, clause)
        except Refusal as refusal:
            attempts.failed(refusal)
    between = read_adjuncts(segment, at)
    placed = changed(clause, subject_place=between.place, details=clause.details + between.details)
    for start, found in ((at, clause), (between.end, placed))[: 1 + (between.end > at)]:
        try:
            group, start = read_middle(segment, start, found.group)
            forms = [form for _, form in segment.tokens[start].entry.verbs]
            if "ing" in forms and found.subject and found.subject.word_class == "person":
                acting = changed(
                    found, group=group._replace(expects="ing", form="present"), style="plain"
                )
                return read_predicate(segment, start, acting)
            return read_description(segment, start, changed(found, group=group))
        except Refusal as refusal:
            attempts.failed(refusal)
    raise attempts.refusal(segment, at)
