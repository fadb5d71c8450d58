"""Reads one segment by itself: a set phrase, a command, a statement or a fragment."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tiptap.english.actions import finish, read_action
from tiptap.english.adjuncts import read_adjuncts
from tiptap.english.descriptions import read_description
from tiptap.english.function_words import INTERJECTIONS, MESSAGES, PLACES, PREPOSITIONS, REQUESTS
from tiptap.english.noun_phrases import adjective_at, noun_phrases
from tiptap.english.predicates import read_middle, read_predicate
from tiptap.english.screening import uncovered
from tiptap.english.syntax import (
    Attempts,
    Clause,
    Loss,
    NounPhrase,
    Refusal,
    Segment,
    VerbGroup,
    left_out,
)
from tiptap.english.verbs import FRAMES
from tiptap.english.vocabulary import STATES
from tiptap.language.lexicon import CLASS
from tiptap.language.sentence import Phrase, Sentence, Word

COMMAND = VerbGroup(command=True, expects="base")
_SUBJECTS = ("person", "item", "place", "waters", "it", "you")
_BE = ("is", "are", "'s", "was", "were")
_WANT = next(frame for frame in FRAMES["want"] if frame.wanting)
_GO = next(frame for frame in FRAMES["head"] if frame.motion)
_Reading = Callable[[Segment, int, Clause], Clause | None]


def read_clause(segment: Segment) -> Clause:
    """The likeliest reading. One with only `losses` set is an aside, such as "please"."""
    attempts = Attempts()
    for at, clause in _openings(segment, attempts):
        if at == segment.size:
            # "Back to camp!" is an order with its verb unsaid.
            if clause.place and clause.place.relation == "to" and segment.link == ".":
                return replace(clause, frame=_GO, verb_span=segment.span(0, 1), group=COMMAND)
            return clause
        for reading in _READINGS:
            try:
                if found := reading(segment, at, clause):
                    return found
            except Refusal as refusal:
                attempts.failed(refusal)
    raise attempts.refusal(segment, 0)


def _openings(segment: Segment, attempts: Attempts) -> list[tuple[int, Clause]]:
    """Where the clause proper may begin, with what came before: "hey", "now", "on the left"."""
    clause = Clause(segment.whole, link=segment.link)
    openings = [(0, clause)]
    at = 0
    while match := INTERJECTIONS.match(segment.words, at):
        clause = replace(clause, losses=(left_out(segment.span(0, match[1])),))
        at = match[1]
    # "Look left", "look at that" and "you eat" open with no aside.
    following = segment.words[at]
    bound = following in PREPOSITIONS.by_first or following in PLACES.by_first
    if at and not (
        bound or (following and segment.words[at - 1] == "you" and segment.words[at - 2] != "thank")
    ):
        openings.append((at, clause))
    else:
        at, clause = openings[0]
    for places in (False, True):
        try:
            front = read_adjuncts(segment, at, places=places)
        except Refusal as refusal:
            attempts.failed(refusal)
            break
        # A bare "left" or "right" before a clause is more often a verb or a filler.
        loose = front.place and front.place.relation == "bare" and front.end < segment.size
        if front.end > openings[-1][0] and not (
            loose and segment.words[front.end] not in (*_BE, "there")
        ):
            losses = clause.losses + front.losses
            openings.append((front.end, replace(clause, place=front.place, losses=losses)))
    return openings


def _set_phrase(segment: Segment, at: int, clause: Clause) -> Clause | None:
    given = segment.tokens[at].entry.sentences
    match = ((" ", True), at + 1) if given else MESSAGES.match(segment.words, at)
    if not match or clause.place:
        return None
    (gloss, exact), end = match
    rest = read_adjuncts(segment, end, places=False)
    if rest.end < segment.size or (
        gloss.startswith("not") and (clause.losses or rest.losses) and gloss != "not safety"
    ):
        return None
    span = segment.span(at, end)
    losses = clause.losses + rest.losses
    if not exact and CLASS.get(gloss) != "quick":
        losses += (Loss("near-word", span, f'{{}} is tapped as "{gloss}"'),)
    return replace(
        clause,
        fixed=given or (_sentence_of(gloss),),
        verb_span=span,
        losses=losses,
        group=COMMAND,
        style="exact" if exact else "near",
    )


def _sentence_of(gloss: str) -> Sentence:
    """The set phrases are one word, perhaps denied, so they need no grammar."""
    *denial, word_id = gloss.split()
    word = Word(word_id, bool(denial))
    if CLASS[word_id] == "action":
        return Sentence(verb=word)
    return Sentence(place=Phrase(word)) if CLASS[word_id] == "place" else Sentence(signal=word_id)


def _request(segment: Segment, at: int, clause: Clause) -> Clause | None:
    match = REQUESTS.match(segment.words, at)
    if not match:
        return None
    kind, end = match
    span = segment.span(at, end)
    lost = Loss("as-command", span, "{} becomes a plain command")
    group = COMMAND._replace(denied=kind == "denied", asking=kind == "asking", losses=(lost,))
    if kind == "wanting":
        lost = Loss("near-word", span, '{} is tapped as "I want"')
        asker = NounPhrase("i", span, span)
        clause = replace(clause, subject=asker, group=VerbGroup(asking=True, losses=(lost,)))
        return read_action(segment, end - 1, clause, _WANT._replace(bare=False), "base")
    return read_predicate(segment, end, replace(clause, group=group._replace(helped=True)))


def _command(segment: Segment, at: int, clause: Clause) -> Clause | None:
    words = segment.words
    if words[at] == "no" and words[at + 1].endswith("ing"):
        group = COMMAND._replace(denied=True, expects="ing")
        found = read_predicate(segment, at + 1, replace(clause, group=group))
        return found if found.frame else None
    verb_at = read_middle(segment, at, COMMAND)[1]
    if not segment.tokens[verb_at].entry.verbs:
        return None
    forms = dict(segment.tokens[verb_at].entry.verbs)
    # Nobody is ordered to need a thing: "need water" and "going home" are about the speaker.
    if words[verb_at] in ("need", "got", "can", "must") or (
        verb_at == at and "ing" in forms.values() and "be" not in forms
    ):
        span = segment.span(verb_at, verb_at + 1)
        lost = Loss("near-word", span, '{} has no subject, so "I" is taken')
        group = VerbGroup(
            expects="ing" if words[verb_at].endswith("ing") else "finite", losses=(lost,)
        )
        return read_predicate(
            segment, at, replace(clause, subject=NounPhrase("i", span, span), group=group)
        )
    found = read_predicate(segment, at, replace(clause, group=COMMAND))
    bare_verb = found.frame and found.frame.objects and not found.object and found.group.helped
    return None if bare_verb and found.frame and found.frame.action == "store" else found


def _existence(segment: Segment, at: int, clause: Clause) -> Clause | None:
    """As in "there are two guards", "here is the key", "behind me is a guard"."""
    words = segment.words
    start = at + (words[at] in ("there", "here"))
    if words[start] not in _BE or (start == at and not clause.place):
        return None
    group, first = read_middle(segment, start + 1, VerbGroup())
    if words[first - 1 : first + 1] in (["not", "many"], ["not", "much"]):
        group, first = group._replace(denied=False), first - 1
    if words[start] in ("was", "were"):
        lost = Loss(
            "tense-lost",
            segment.span(start, start + 1),
            "{} becomes the present, Tip Tap's only tense",
        )
        group = group._replace(losses=(*group.losses, lost))
    attempts = Attempts()
    for phrase, end in noun_phrases(segment, first):
        try:
            if phrase.word_class not in ("person", "item", "waters"):
                raise uncovered(phrase)
            if group.denied:
                if phrase.count not in (None, 1) or phrase.kind == "nobody":
                    raise Refusal("denial-scope", phrase.span, "cannot tell what denying {} means")
                none = phrase._replace(count=Fraction(0), count_span=segment.span(start, first))
                phrase = (
                    phrase._replace(kind="nobody") if phrase.kind in ("anyone", "someone") else none
                )
            told = replace(
                clause, subject=phrase, group=group._replace(denied=False), style="there"
            )
            return _after_noun(segment, end, told)
        except Refusal as refusal:
            attempts.failed(refusal)
    raise attempts.refusal(segment, first)


def _statement(segment: Segment, at: int, clause: Clause) -> Clause | None:
    attempts = Attempts()
    # The shortest subject first: in "the guard drinks", "drinks" is no part of it.
    for subject, end in reversed(noun_phrases(segment, at)):
        try:
            between = read_adjuncts(segment, end)
            stops = [(end, None, ())] + ([between] if between.end > end else [])
            for start, place, losses in stops:
                if not segment.tokens[read_middle(segment, start, VerbGroup())[1]].entry.verbs:
                    continue
                if segment.words[start] == "left" and start + 1 == segment.size:
                    if subject.word_class != "person" or subject.determiner != "definite":
                        continue
                if subject.word_class not in _SUBJECTS:
                    raise uncovered(subject)
                found = replace(
                    clause, subject=subject, subject_place=place, losses=clause.losses + losses
                )
                if subject.kind == "you":
                    found = replace(found, group=VerbGroup(to_you=True))
                try:
                    return _with_subject(segment, start, found, subject)
                except Refusal as refusal:
                    attempts.failed(refusal)
        except Refusal as refusal:
            attempts.failed(refusal)
    if attempts.best:
        raise attempts.best
    return None


def _with_subject(segment: Segment, at: int, clause: Clause, subject: NounPhrase) -> Clause:
    try:
        found = read_predicate(segment, at, clause)
    except Refusal as refusal:
        if subject.kind == "you" and refusal.rank < 2:
            raise _about_you(clause) from None
        raise
    frame, group = found.frame, found.group
    if subject.kind == "you":
        # "You go right" is an order. "You eat too much" and "you took it" are not.
        plain = group.form == "base" and not (
            group.helped or group.denied or found.losses or group.losses
        )
        moving = frame and frame.action in ("go", "take", "store") and not frame.state
        if not (frame and (group.command or (plain and (moving or segment.link != ".")))):
            raise _about_you(clause)
        if frame.state and not group.command:
            raise _about_you(clause)
        lost = Loss("as-command", subject.span, "with {}, this becomes a plain command")
        group = group._replace(command=True, to_you=False, losses=(lost, *group.losses))
        return replace(found, subject=None, group=group, subject_place=None)
    actor = found.subject
    if frame and actor and actor.word_class != "person":
        literal = actor.exact and frame.exact and CLASS.get(actor.kind) == "item"
        if not literal and not (frame.lemma == "work" and actor.kind in ("tool", "lock")):
            span = actor.span[0], found.verb_span[1]
            raise Refusal("idiom", span, "in Tip Tap only people act, so {} cannot be said", rank=1)
    return found


def _about_you(clause: Clause) -> Refusal:
    span = clause.subject.span if clause.subject else clause.span
    message = "Tip Tap has no word for {}, and without it this statement would be an order"
    return Refusal("about-you", span, message, rank=3)


def _fragment(segment: Segment, at: int, clause: Clause) -> Clause | None:
    attempts = Attempts()
    denied = segment.words[at] == "not" and segment.words[at + 1] not in ("many", "much")
    clause = replace(clause, style="fragment")
    for phrase, end in noun_phrases(segment, at + denied):
        try:
            if phrase.kind == "amount" and end == segment.size and not (denied or at):
                return replace(clause, subject=phrase)
            if phrase.word_class not in ("person", "item", "place", "waters") or phrase.doubtful:
                whole = read_adjuncts(segment, end).end == segment.size
                if whole and phrase.word_class in ("unknown", "creature", "spot"):
                    attempts.failed(uncovered(phrase, rank=1))
                continue
            if denied and (phrase.count is not None or any(loss.limits for loss in phrase.losses)):
                raise Refusal("denial-scope", phrase.span, "cannot tell what denying {} means")
            subject = phrase._replace(denied=True) if denied else phrase
            return _after_noun(segment, end, replace(clause, subject=subject))
        except Refusal as refusal:
            attempts.failed(refusal)
    state = STATES.match(segment.words, at + denied)
    if state or adjective_at(segment, at + denied) or denied:
        span = segment.span(at + denied, segment.size)
        implied = NounPhrase("i" if state and "take" in state[0] else "it", span, span, "")
        described = replace(clause, subject=implied, group=VerbGroup(denied=denied))
        try:
            return read_description(segment, at + denied, described)
        except Refusal as refusal:
            attempts.failed(refusal)
    if attempts.best:
        raise attempts.best
    return None


def _after_noun(segment: Segment, at: int, clause: Clause) -> Clause:
    """What follows a noun that has no "is": "guards ahead", "soup cold", "guard sleeping"."""
    attempts = Attempts()
    if segment.words[at] != "not":
        try:
            return finish(segment, at, clause)
        except Refusal as refusal:
            attempts.failed(refusal)
    between = read_adjuncts(segment, at)
    placed = replace(clause, subject_place=between.place, losses=clause.losses + between.losses)
    for start, found in ((at, clause), (between.end, placed))[: 1 + (between.end > at)]:
        try:
            group, start = read_middle(segment, start, found.group)
            forms = [form for _, form in segment.tokens[start].entry.verbs]
            if "ing" in forms and found.subject and found.subject.word_class == "person":
                acting = replace(
                    found, group=group._replace(expects="ing", form="present"), style=""
                )
                return read_predicate(segment, start, acting)
            return read_description(segment, start, replace(found, group=group))
        except Refusal as refusal:
            attempts.failed(refusal)
    raise attempts.refusal(segment, at)


_READINGS: tuple[_Reading, ...] = (
    _set_phrase,
    _request,
    _command,
    _existence,
    _statement,
    _fragment,
)
