"""Reads a main verb with its object, and refuses the objects that make it an idiom."""

from tiptap.english import refusals
from tiptap.english.meaning import (
    CIRCUMSTANCES,
    Detail,
    Place,
    Term,
    Thing,
)
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.attempts import Attempts
from tiptap.english.parse.draft import Draft, changed
from tiptap.english.parse.noun_phrases import noun_phrases
from tiptap.english.parse.segments import Segment
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import WAYS
from tiptap.english.words.kinds import (
    Action,
    Kind,
    KindClass,
    VerbForm,
)
from tiptap.english.words.nouns import MEALS
from tiptap.english.words.verbs import DOUBTING, FRAMES, GOING, IDIOMS, SET_PAIRS, Frame
from tiptap.english.words.wording import WORDING
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

_LEFT_OUT_OBJECTS: tuple[Kind, ...] = ("it", "something", "everything", "nothing")
_CONSUMED: dict[Action | None, Kind] = {"eat": "food", "drink": "beverage"}


def read_action(segment: Segment, at: int, clause: Draft, frame: Frame, form: VerbForm) -> Draft:
    """Read the verb at this index as one frame, to the end of the segment."""
    start = at + 1 + len(frame.fixed)
    clause = changed(clause, frame=frame, verb_span=segment.span(at, start))
    if frame.only == "command" and not clause.group.command:
        raise segment.unreadable(at)
    if (frame.lemma, segment.words[start]) in SET_PAIRS and start + 1 == segment.size:
        raise refusals.idiom(segment.span(at, start + 1))
    # A particle follows either the verb ("pick up the key") or the object ("pick the key up").
    due = frame.particle
    if segment.words[start : start + len(due)] == due:
        start, due = start + len(due), []
    # The "up" of "open up the gate" adds nothing, and opens no phrase of place.
    completed = f"{frame.lemma.strip()} {segment.words[start]}" in cues.COMPLETED
    start += bool(frame.coined and completed and segment.words[start + 1])
    if linked := _with_linked_object(segment, start, clause, frame):
        return linked
    attempts = Attempts()
    for phrase, end in _objects(segment, start, due) if frame.objects else ():
        try:
            if phrase.lemma in cues.VAGUE_OBJECTS and _is_pronoun_idiom(
                segment.words[:at], clause, form
            ):
                raise _idiom(clause, phrase.span, rank=2)
            return _with_object_or_way(finish(segment, end, clause), frame, phrase, form)
        except Refusal as refusal:
            attempts.failed(refusal)
    if not due and _may_lack_object(frame, form):
        try:
            return _without_object(finish(segment, start, clause), frame)
        except Refusal as refusal:
            attempts.failed(refusal)
    if stray := _stray_object(segment, start, frame):
        attempts.failed(_idiom(clause, stray.span, rank=1))
    raise attempts.refusal(segment, start)


def _with_linked_object(segment: Segment, at: int, clause: Draft, frame: Frame) -> Draft | None:
    """Read "work with the tool", which is how we put `work tool` into English ourselves."""
    if frame.coined and segment.words[at] == _link_of(frame):
        for phrase, end in noun_phrases(segment, at + 1):
            if phrase.word_class in ("person", "item", "amount"):
                return with_object(finish(segment, end, clause), phrase)
    linked = frame.exact and not frame.objects and frame.action in ("work", "relax")
    if linked and segment.words[at] in cues.BEFORE_MEANS:
        for phrase, end in noun_phrases(segment, at + 1):
            used = phrase.exact or (frame.action == "work" and phrase.kind == "tool")
            if phrase.kind == "amount" or (used and CLASS.get(phrase.kind) == "item"):
                return finish(segment, end, changed(clause, object=phrase))
    return None


def _link_of(frame: Frame) -> str | None:
    """The preposition between a coined verb and its object, such as the "to" of "talk to"."""
    links = WORDING["linking"]
    link: str | None = (links.get(frame.lemma.strip()) or links.get(frame.coined, {})).get("any")
    return link


def _objects(segment: Segment, at: int, particle: list[str]) -> list[tuple[Thing, int]]:
    """The noun phrases at this index that are followed by the particle, each with its end."""
    return [
        (phrase, end + len(particle))
        for phrase, end in noun_phrases(segment, at)
        if segment.words[end : end + len(particle)] == particle
    ]


def _may_lack_object(frame: Frame, form: VerbForm) -> bool:
    # With no object, "dropped" means "fell", which `store` does not cover.
    fell = form == "past" and frame.action == "store"
    return not frame.objects or (frame.bare and not fell)


def _stray_object(segment: Segment, at: int, frame: Frame) -> Thing | None:
    """An object after a verb that takes none. It shows another sense, as in "run the shop"."""
    if not frame.objects and not frame.fixed:
        for phrase, end in noun_phrases(segment, at):
            if end == segment.size and phrase.kind not in ("unknown", "it"):
                return phrase
    return None


def _is_pronoun_idiom(before: list[str], clause: Draft, form: VerbForm) -> bool:
    """Whether "it" is part of an idiom and names no thing, as in "I can't take it"."""
    assert clause.frame is not None
    lemma, group = clause.frame.lemma, clause.group
    if lemma in cues.OWNING:
        return form == "participle" or (group.denied and group.helped)
    unable = lemma in cues.ENDURING and not cues.ABLE.isdisjoint(before)
    if group.asking and group.command:
        return lemma in DOUBTING and not cues.CONDITIONAL_HELPERS.isdisjoint(before)
    return group.denied and not group.command and (unable or lemma in DOUBTING)


def _with_object_or_way(clause: Draft, frame: Frame, phrase: Thing, form: VerbForm) -> Draft:
    """Read "take the left tunnel" as going left, and "search the cellar" as searching there."""
    side = phrase.place or clause.place
    if frame.coined and phrase.word_class == "place" and phrase.count is None:
        return _at_object(clause, phrase)
    way = phrase.lemma.strip() if phrase.coined else phrase.lemma
    if frame.lemma in cues.TAKING_A_WAY and way in WAYS and side:
        if phrase.place and clause.place:
            raise refusals.two_places(clause.place.head.span)
        details = (*clause.details, *phrase.details, Detail("frame", phrase.head_span))
        return changed(clause, frame=GOING, place=side, details=details)
    return with_object(clause, phrase, form)


def _at_object(clause: Draft, phrase: Thing) -> Draft:
    """Make the object the place. If it has a side, as "the left door" does, keep only the side."""
    details, side = clause.details + phrase.details, phrase.place or clause.place
    # "Their camp" is no place of safety.
    if phrase.determiner == "theirs" and phrase.kind == "safety":
        raise refusals.no_place(phrase.span)
    if side is None:
        head = Term(phrase.coined or phrase.kind, phrase.head_span, phrase.denied, phrase.exact)
        place = Place(head, "at", phrase.qualities, phrase.lemma)
        return changed(clause, place=place, details=details)
    # "I see a door ahead" and "open door ahead" tell of the door, which its side alone would not.
    found = phrase.determiner == "indefinite" or (not phrase.determiner and side.head.id == "front")
    if (clause.place and (phrase.place or found)) or phrase.qualities or phrase.denied:
        raise refusals.two_places(side.head.span)
    return changed(clause, place=side, details=(*details, Detail("modifier", phrase.head_span)))


def finish(segment: Segment, at: int, clause: Draft) -> Draft:
    """Read the places, times and adverbs that end a clause, and refuse any other words."""
    denied = segment.words[at] in cues.PLAIN_DENIALS and not clause.group.denied
    found = read_adjuncts(segment, at + denied)
    if found.end < segment.size or (denied and not found.place):
        raise segment.unreadable(at if denied else found.end)
    place = found.place
    if place and clause.place:
        raise refusals.two_places(place.head.span)
    if place and denied:
        place = place.negated()
    return changed(clause, place=place or clause.place, details=clause.details + found.details)


def with_object(clause: Draft, phrase: Thing, form: VerbForm = "base") -> Draft:
    """The clause with this object, if its verb can take it."""
    frame = clause.frame
    assert frame is not None
    # After "eat" or "drink", "something cold" must be food or a beverage.
    if (
        phrase.kind == "something"
        and phrase.qualities
        and frame.action in _CONSUMED
        and not frame.only
    ):
        phrase = phrase._replace(kind=_CONSUMED[frame.action], exact=False)
    word_class: KindClass = "it" if phrase.kind in _LEFT_OUT_OBJECTS else phrase.word_class
    if word_class in ("unknown", "creature", "spot", "material", "him", "you"):
        raise refusals.uncovered(phrase)
    # Tip Tap's own words are taken literally in any pairing, even "eat the tool".
    own = phrase.exact or bool(phrase.coined)
    literal = frame.exact and own and CLASS.get(phrase.kind) in ("person", "item")
    fits = _fits(frame, phrase, word_class)
    idiomatic = phrase.lemma in IDIOMS.get(frame.lemma, ()) and phrase.determiner != "definite"
    if not literal and (not fits or idiomatic):
        raise _idiom(clause, phrase.span, rank=1 if frame.only or "rest" in frame.objects else 2)
    if frame.only == "dining" and not _is_dining(clause, phrase, form):
        raise _idiom(clause, phrase.span, rank=0)
    if phrase.qualities and word_class == "it":
        raise Refusal("no-concept", phrase.span, "{} needs a noun for its adjective to follow")
    # "I don't have a single key" means no keys at all, so the count of one is dropped.
    if phrase.determiner == "single" and clause.negative:
        phrase = phrase._replace(count=None)
    return changed(clause, object=phrase)


def _fits(frame: Frame, phrase: Thing, word_class: KindClass) -> bool:
    """Whether the verb has its plain sense with this object."""
    if phrase.kind == "credit":
        return "amount" in frame.objects or "item" in frame.objects
    if word_class not in frame.objects and phrase.kind not in frame.objects:
        return False
    if word_class == "rest":
        return phrase.determiner in ("", "indefinite", "yours") and not phrase.qualities
    if word_class == "person" and not (phrase.exact or phrase.coined or frame.coined):
        # "Take a friend" and "need a doctor" do not mean seizing anyone, so "the" is required.
        return phrase.determiner == "definite"
    return True


def _is_dining(clause: Draft, phrase: Thing, form: VerbForm) -> bool:
    """Whether "have" means to eat or drink, and not to own."""
    if clause.group.command or clause.group.wish or form == "ing" or phrase.lemma in MEALS:
        return True
    if form == "participle" or (form == "past" and phrase.determiner == "indefinite"):
        return not (phrase.absent or clause.group.denied)
    # With a time, as in "I had bread yesterday", "have" is an event and so means to eat.
    roles = {detail.role for detail in clause.details}
    timed = ("earlier" in roles and form == "past") or (
        "later" in roles and not clause.group.helped
    )
    return not phrase.absent and (timed or "meal" in roles)


def _idiom(clause: Draft, beside: Span, rank: int) -> Refusal:
    span = min(clause.verb_span[0], beside[0]), max(clause.verb_span[1], beside[1])
    return refusals.idiom(span, rank=rank)


def _without_object(clause: Draft, frame: Frame) -> Draft:
    place = clause.place
    takes_place = frame.action in ("take", "store") or frame.place == "none" or not frame.action
    if place and (takes_place or frame.goes):
        raise _idiom(clause, place.head.span, rank=0)
    if frame.goes:
        return changed(clause, place=Place(Term(frame.goes, clause.verb_span)))
    if (
        frame.place == "needed"
        and not place
        and not any(detail.role in CIRCUMSTANCES for detail in clause.details)
    ):
        raise refusals.needs_place(clause.verb_span, rank=0)
    if not frame.action and not clause.group.command:
        raise refusals.command_only(clause.verb_span, rank=0)
    return clause


def read_passive(segment: Segment, at: int, clause: Draft) -> Draft | None:
    """Read a passive as its active, since taps have no other. None if no participle is here."""
    thing = clause.subject
    at += segment.words[at] in cues.ONGOING_PASSIVES
    lemmas = [lemma for lemma, form in segment.tokens[at].entry.verbs if form == "participle"]
    frames = [frame for lemma in lemmas for frame in FRAMES.get(lemma, ()) if frame.objects]
    if lemmas and (own := segment.tokens[at].entry.frame) and own.coined and own.objects:
        frames = [own]
    for frame in frames:
        pattern = frame.fixed + frame.particle
        end = at + 1 + len(pattern)
        if thing is None or segment.words[at + 1 : end] != pattern or frame.only:
            continue
        active = changed(clause, subject=None, frame=frame, verb_span=segment.span(at, end))
        active = changed(active, place=clause.subject_place, subject_place=None)
        by = next((n for n in range(end, segment.size) if segment.words[n] in cues.BEFORE_AGENT), 0)
        if by:
            before = read_adjuncts(segment.until(by), end)
            for agent, after in noun_phrases(segment, by + 1) if before.end == by else ():
                if agent.word_class == "person" and not (before.place and active.place):
                    active = changed(active, subject=agent, place=before.place or active.place)
                    active = changed(active, details=active.details + before.details)
                    return with_object(finish(segment, after, active), thing)
        if segment.words[at] in cues.SIDE_OR_VERB or thing.word_class != "item":
            return None
        return _without_agent(finish(segment, end, active), thing, frame)
    return None


def _without_agent(clause: Draft, thing: Thing, frame: Frame) -> Draft:
    span = clause.verb_span
    simple = not (clause.group.helped or clause.group.denied)
    if clause.place and simple and (frame.action == "store" or frame.lemma in cues.KEEPING):
        # "The gold is hidden at home" only tells where the gold is, so the verb is left out.
        details = (*clause.details, Detail("frame", span))
        return changed(clause, subject=thing, frame=None, details=details, style="is")
    happens = clause.group.tense != "present" and not clause.group.shaded
    if not happens or clause.group.denied or frame.state or thing.count == 0:
        raise Refusal("no-subject", span, "{} does not say who acts; name them, or give a command")
    someone = Thing("someone", span, span)
    lost = Detail("unsaid agent", span)
    return with_object(changed(clause, subject=someone, details=(*clause.details, lost)), thing)
