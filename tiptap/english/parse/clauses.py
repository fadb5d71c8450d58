"""Reads one segment by itself: a set phrase, a command, a statement or a fragment."""

from collections.abc import Callable, Iterator
from typing import Literal

from tiptap.english import refusals
from tiptap.english.meaning import Detail, SetPhrase, Thing
from tiptap.english.parse.actions import read_action
from tiptap.english.parse.adjuncts import Adjuncts, may_open_adjunct, read_adjuncts
from tiptap.english.parse.attempts import Attempts
from tiptap.english.parse.draft import Draft, VerbGroup, changed
from tiptap.english.parse.fragments import (
    read_existence,
    read_fragment,
    read_side,
    read_weather,
)
from tiptap.english.parse.noun_phrases import noun_phrases
from tiptap.english.parse.predicates import read_predicate, skip_middle
from tiptap.english.parse.segments import Segment
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import (
    DETERMINERS,
    DIRECTION_IDS,
    INTERJECTIONS,
    MESSAGES,
    PLACES,
    PREPOSITIONS,
    REQUESTS,
)
from tiptap.english.words.kinds import KindClass
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.verbs import GOING, WANTING, has_base
from tiptap.language.fields import sentence_of
from tiptap.language.lexicon import CLASS
from tiptap.language.sentence import Sentence

_COMMAND = VerbGroup(command=True, expects="base")
_LACKING = Phrases(dict.fromkeys(cues.LACKING, True))
_SUBJECTS: tuple[KindClass, ...] = ("person", "item", "place", "waters", "it", "you")
_Reading = Callable[[Segment, int, Draft], Draft | None]


def read_clause(segment: Segment) -> Draft:
    """The likeliest reading. One with only `details` set is an aside, such as "please"."""
    attempts = Attempts()
    for at, clause in _openings(segment, attempts):
        if at == segment.size:
            # A lone destination, such as "Back to camp!", is an order to go there.
            if clause.place and clause.place.relation == "to" and segment.link == ".":
                return changed(clause, frame=GOING, verb_span=segment.span(0, 1), group=_COMMAND)
            return clause
        for reading in _READINGS:
            try:
                if found := reading(segment, at, clause):
                    return found
            except Refusal as refusal:
                attempts.failed(refusal)
    raise attempts.refusal(segment, 0)


def _openings(segment: Segment, attempts: Attempts) -> list[tuple[int, Draft]]:
    """Each index where the clause proper may begin, after openers such as "hey" or "now"."""
    clause = Draft(segment.whole, link=segment.link)
    openings = [(0, clause)]
    at = 0
    while match := INTERJECTIONS.match(segment.words, at):
        said = " ".join(segment.words[at : match[1]])
        clause = changed(clause, details=(Detail("aside", segment.span(0, match[1]), lemma=said),))
        at = match[1]
        # The word after "you" is its verb and no interjection, like "look" in "you look younger".
        if segment.words[at - 1] in cues.LISTENERS:
            break
    # In "look left" and "you eat", the first word is a verb or subject and no interjection.
    following = segment.words[at]
    bound = following in PREPOSITIONS.by_first or following in PLACES.by_first
    if at and not (
        bound
        or (
            following
            and segment.words[at - 1] in cues.LISTENERS
            and segment.words[at - 2] not in cues.BEFORE_IDLE_YOU
        )
    ):
        openings.append((at, clause))
    else:
        at, clause = openings[0]
    for places in (False, True) if may_open_adjunct(segment, at) else ():
        try:
            front = read_adjuncts(segment, at, places=places)
        except Refusal as refusal:
            attempts.failed(refusal)
            break
        # A bare "left" or "right" before a clause is more often a verb or a filler.
        loose = front.place and front.place.relation == "bare" and front.end < segment.size
        if front.end > openings[-1][0] and not (
            loose and segment.words[front.end] not in (*cues.BE_FORMS, *cues.DUMMY_PLACES)
        ):
            details = clause.details + front.details
            openings.append((front.end, changed(clause, place=front.place, details=details)))
    return openings


def _set_phrase(segment: Segment, at: int, clause: Draft) -> Draft | None:
    given = segment.tokens[at].entry.sentences
    match = (
        ((" ", not segment.tokens[at].entry.near), at + 1)
        if given
        else MESSAGES.match(segment.words, at)
    )
    if not match or clause.place:
        return None
    (gloss, exact), end = match
    rest = read_adjuncts(segment, end, places=False)
    span = segment.span(at, end)
    details = clause.details + rest.details
    if rest.end < segment.size or (details and gloss.startswith("not") and gloss != "not safety"):
        return None
    phrase = SetPhrase(
        given or (_sentence_of(gloss),), span, exact, " ".join(segment.words[at:end])
    )
    return changed(clause, set_phrase=phrase, details=details, group=_COMMAND)


def _sentence_of(gloss: str) -> Sentence:
    sentence = sentence_of(tuple(gloss.split()))
    assert sentence is not None
    return sentence


def _request(segment: Segment, at: int, clause: Draft) -> Draft | None:
    match = REQUESTS.match(segment.words, at)
    if not match:
        return None
    kind, end = match
    span = segment.span(at, end)
    lost = Detail("request", span)
    group = _COMMAND._replace(denied=kind == "denied", asking=kind == "asking", details=(lost,))
    if kind == "wanting":
        lost = Detail("plea", span)
        asker = Thing("i", span, span)
        clause = changed(clause, subject=asker, group=VerbGroup(asking=True, details=(lost,)))
        return read_action(segment, end - 1, clause, WANTING._replace(bare=False), "base")
    return read_predicate(segment, end, changed(clause, group=group._replace(helped=True)))


def _command(segment: Segment, at: int, clause: Draft) -> Draft | None:
    words = segment.words
    if words[at] in cues.DENYING_DETERMINERS and words[at + 1].endswith("ing"):
        group = _COMMAND._replace(denied=True, expects="ing")
        found = read_predicate(segment, at + 1, changed(clause, group=group))
        return found if found.frame else None
    verb_at = skip_middle(segment, at)
    verb = segment.tokens[verb_at].entry
    if not verb.verbs:
        return None
    forms = dict(verb.verbs)
    # Nobody is ordered to need a thing, so "need water" is about the speaker, as is "going home".
    if words[verb_at] in cues.NEVER_ORDERED:
        return _of_speaker(segment, at, verb_at, clause, "finite")
    if not segment.tokens[at].start and (told := _clipped_report(segment, at, verb_at, clause)):
        return told
    if verb_at == at and "ing" in forms.values() and cues.COPULAS.isdisjoint(forms):
        return _of_speaker(segment, at, verb_at, clause, "ing")
    found = read_predicate(segment, at, changed(clause, group=_COMMAND))
    frame = found.frame
    if frame and not found.object:
        # A verb that is also a noun is the noun if only a place follows, as in "snack ahead".
        noun = verb_at == at and verb.noun and verb.noun.kind in CLASS and not frame.exact
        if (noun and found.place) or (frame.action == "store" and found.group.helped):
            return None
    return found


def _clipped_report(segment: Segment, at: int, verb_at: int, clause: Draft) -> Draft | None:
    """Read a line that only looks like an order, as "have the key" and "don't see him" do."""
    # "Don't have" is about the speaker, unless it means to eat or to rest.
    if _LACKING.match(segment.words, at):
        lack = _of_speaker(segment, at, verb_at, clause, "finite")
        if lack and lack.frame and lack.frame.state:
            return lack
    if _tells_of_sensing(segment, at):
        return _of_speaker(segment, at, verb_at, clause, "finite")
    word, following = segment.words[at], segment.tokens[at + 1]
    known = following.word in cues.DEFINITE_ARTICLES or following.value is not None
    if not (word == WANTING.lemma or (word in cues.OWNING and known)):
        return None
    held = _of_speaker(segment, at, verb_at, clause, "finite")
    if not (held and held.frame and held.frame.state and held.object) or held.details:
        return None
    # "Have the ale" and "want a beer" offer them to the listener.
    served = word in cues.OWNING and held.object.kind in ("food", "beverage")
    goes_on = segment.text[segment.whole[1] :].lstrip()[:1].isalpha()
    return None if served or goes_on or held.object.determiner == "indefinite" else held


def _tells_of_sensing(segment: Segment, at: int) -> bool:
    denied = segment.words[at] in cues.DO_FORMS and segment.words[at + 1] in cues.PLAIN_DENIALS
    at += 2 * denied
    # Reading back the order `not see them` gives "Don't see them.", so a full stop shows an order.
    if segment.words[at].strip() not in cues.UNWILLED or "." in segment.text:
        return False
    following = segment.tokens[at + 1]
    # "Don't see any guards" is left to the paraphrase, which taps it as there being none.
    if denied:
        return following.word not in cues.ASKING_AMOUNT or not segment.words[at + 2]
    # "See a healer" may be an order, but "see two guards" is none.
    return following.value is not None


def _of_speaker(
    segment: Segment, at: int, verb_at: int, clause: Draft, form: Literal["finite", "ing"]
) -> Draft | None:
    # In "more coming", the subject is "more" and not the speaker.
    if at and (before := DETERMINERS.match(segment.words, at - 1)) and before[0] == "loose":
        return None
    span = segment.span(verb_at, verb_at + 1)
    lost = Detail("unsaid speaker", span)
    speaker = Thing("i", span, span, implied=form == "ing")
    group = VerbGroup(expects=form, details=(lost,))
    found = read_predicate(segment, at, changed(clause, subject=speaker, group=group))
    # "Getting dark" is about the place, and not about the speaker.
    return None if found.qualities else found


def _statement(segment: Segment, at: int, clause: Draft) -> Draft | None:
    attempts = Attempts()
    # The shortest subject is tried first, so that "the guard drinks" is not one noun phrase.
    for subject, end in reversed(noun_phrases(segment, at)):
        try:
            for start, place, details in _predicate_starts(segment, end, subject):
                if place and place.relation == "bare" and not subject.determiner:
                    details += _maybe_two_messages(segment, start)
                found = changed(
                    clause, subject=subject, subject_place=place, details=clause.details + details
                )
                try:
                    return _with_subject(segment, start, found, subject)
                except Refusal as refusal:
                    attempts.failed(refusal)
        except Refusal as refusal:
            attempts.failed(refusal)
    if attempts.best:
        raise attempts.refusal(segment, at)
    return None


def _maybe_two_messages(segment: Segment, verb_at: int) -> tuple[Detail, ...]:
    """Flag a verb that may begin a separate order, like "go" in "guards ahead go left"."""
    verbs = segment.tokens[verb_at].entry.verbs
    if not has_base(verbs):
        return ()
    return (Detail("run-on", segment.span(verb_at, segment.size)),)


def _predicate_starts(segment: Segment, end: int, subject: Thing) -> Iterator[Adjuncts]:
    """Each index where the verb may begin: right after the subject, or after a place or time."""
    between = read_adjuncts(segment, end)
    for found in (Adjuncts(end), between)[: 1 + (between.end > end)]:
        verb_at = skip_middle(segment, found.end)
        if not segment.tokens[verb_at].entry.verbs:
            if subject.lemma in cues.SURE_SUBJECTS and segment.is_other_verb(verb_at):
                raise refusals.no_word(segment.span(verb_at, verb_at + 1), rank=1)
            continue
        # A final "left" is a verb in "the guard left", but a direction in "a guard left".
        if segment.words[verb_at] in cues.SIDE_OR_VERB and verb_at + 1 == segment.size:
            known = _is_known(segment, subject)
            if subject.word_class != "person" or segment.words[verb_at - 1] in cues.PLAIN_DENIALS:
                continue
            # In "guard ahead left", both words tell where.
            sided = found.place and found.place.head.id in DIRECTION_IDS
            if not known and (verb_at == found.end or sided):
                continue
        if subject.word_class in _SUBJECTS:
            yield found
        elif subject.determiner or not segment.is_our_verb(end - 1):
            raise refusals.uncovered(subject)


def _is_known(segment: Segment, subject: Thing) -> bool:
    """Whether the listener knows of them already, as of "the guard", "they" and "both guards"."""
    if subject.is_coined_pronoun or segment.words[0] in cues.WHOLE_GROUP:
        return True
    return subject.determiner == "definite" and subject.kind != "nobody"


def _with_subject(segment: Segment, at: int, clause: Draft, subject: Thing) -> Draft:
    if subject.kind == "you":
        return _to_you(segment, at, clause, subject)
    found = read_predicate(segment, at, clause)
    frame, actor = found.frame, found.subject
    if not (frame and actor):
        return found
    # "Someone take the gold" and "nobody move" are orders, as the verb's form shows.
    forms = {form for _, form in segment.tokens[at].entry.verbs}
    if subject.kind in ("someone", "nobody") and "base" in forms and "past" not in forms:
        if not (frame.state or clause.subject_place or subject.qualities):
            group = _COMMAND._replace(
                denied=subject.kind == "nobody", details=(Detail("addressee", subject.span),)
            )
            return read_predicate(segment, at, changed(clause, subject=None, group=group))
    if actor.word_class != "person":
        literal = actor.exact and frame.exact and CLASS.get(actor.kind) == "item"
        # "The food's gone" tells that none is left, and not that it moves.
        literal = literal and not (frame.motion and found.group.expects == "participle")
        if not literal and not (
            frame.lemma in cues.DONE_BY_TOOLS and actor.kind in ("tool", "lock")
        ):
            span = actor.span[0], found.verb_span[1]
            raise Refusal("idiom", span, "in Tip Tap only people act, so {} cannot be said", rank=1)
    return found


def _to_you(segment: Segment, at: int, clause: Draft, you: Thing) -> Draft:
    """Read "you go right" as an order, and refuse a statement such as "you took it"."""
    try:
        found = read_predicate(segment, at, changed(clause, group=VerbGroup(to_you=True)))
    except Refusal as refusal:
        raise (_about_you(you) if refusal.rank < 2 else refusal) from None
    frame, group = found.frame, found.group
    if frame is None:
        raise _about_you(you)
    plain = group.form == "base" and not (
        group.helped or group.denied or found.details or group.details or frame.state
    )
    plain = plain and all(place.exact for place in (found.place, found.subject_place) if place)
    moving = frame.action in ("go", "take", "store")
    if not (group.command or (plain and (moving or segment.link != "."))):
        raise _about_you(you)
    group = group._replace(
        command=True, to_you=False, details=(Detail("addressee", you.span), *group.details)
    )
    return changed(found, subject=None, group=group, subject_place=None)


def _about_you(you: Thing) -> Refusal:
    message = "Tip Tap has no word for {}, and without it this statement would be an order"
    return Refusal("about-you", you.span, message, rank=3)


_READINGS: tuple[_Reading, ...] = (
    _set_phrase,
    _request,
    _command,
    read_side,
    read_existence,
    _statement,
    read_weather,
    read_fragment,
)
