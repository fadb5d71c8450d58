"""Reads what may stand around the core of a clause: places, times, adverbs and other phrases."""

from typing import NamedTuple

from tiptap.english import refusals
from tiptap.english.meaning import Detail, Place, Relation, Role, Term, Thing, Timing
from tiptap.english.parse.noun_phrases import given_place, noun_phrases
from tiptap.english.parse.segments import Segment
from tiptap.english.parse.tokens import Token
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import (
    ADVERB_ROLES,
    ADVERBS,
    DIRECTION_IDS,
    LASTING,
    PLACES,
    POINTING,
    PREPOSITIONS,
    SIDES,
    WAYS,
    WHEN,
)
from tiptap.english.words.kinds import KindClass, PrepositionKind
from tiptap.english.words.nouns import MEALS
from tiptap.english.words.verbs import FRAMES, TURNING
from tiptap.english.words.vocabulary import DEGREES, Noun
from tiptap.english.words.wordbook import MOVING, is_adverb
from tiptap.language.lexicon import CLASS

_PHYSICAL: tuple[KindClass, ...] = ("spot", "waters", "place", "item", "person")
_PREPOSITION_ROLES: dict[PrepositionKind, Role] = {"to": "to", "from": "from", "with": "with"}
_OPENERS = frozenset(
    {*ADVERBS.by_first, *PLACES.by_first, *PREPOSITIONS.by_first, *DEGREES.by_first}
    | {*POINTING, *WHEN, *LASTING, *cues.OTHERS_OWN}
)


class Adjuncts(NamedTuple):
    end: int
    place: Place | None = None
    details: tuple[Detail, ...] = ()


def read_adjuncts(segment: Segment, at: int, *, places: bool = True) -> Adjuncts:
    """Read all the adjuncts from here on. A second place ends them, as a clause holds only one."""
    place = None
    details: tuple[Detail, ...] = ()
    while may_open_adjunct(segment, at):
        found = _time(segment, at)
        adverb = _adverb(segment, at)
        if found and adverb and adverb.end >= found.end:
            found = None
        if not found and places:
            found = _place(segment, at, adverb.end if adverb else at)
        found = found or adverb
        if not found or (found.place and place):
            break
        at, place, details = found.end, place or found.place, details + found.details
    return Adjuncts(at, place, details)


def may_open_adjunct(segment: Segment, at: int) -> bool:
    token = segment.tokens[at]
    noun = token.entry.noun
    return token.word in _OPENERS or token.value is not None or bool(noun and noun.given)


def _is_turn(segment: Segment, at: int) -> bool:
    """Whether "right" must be the direction here, as in "turn right now"."""
    verbs = segment.tokens[at - 1].entry.verbs
    return segment.words[at] in cues.SIDE_OR_FILLER and any(lemma in TURNING for lemma, _ in verbs)


def _follows_motion(segment: Segment, at: int) -> bool:
    verbs = segment.tokens[at - 1].entry.verbs
    return any(f.motion and f.place != "none" for lemma, _ in verbs for f in FRAMES.get(lemma, ()))


def _adverb(segment: Segment, at: int) -> Adjuncts | None:
    words = segment.words
    # "More slowly" asks for less of the action, so it cannot be left out as a manner.
    if _is_turn(segment, at) or (words[at - 1] in cues.GRADING and words[at] in cues.STEALTHY):
        return None
    # In "once inside, we are safe", the opening "once" sets a condition and is no adverb.
    if at == 0 and words[0] in cues.ADVERB_OR_CONDITION and words[1] not in cues.BEFORE_TIME_UNIT:
        return None
    match = ADVERBS.match(words, at)
    degree = DEGREES.match(words, at)
    if degree and (graded := ADVERBS.match(words, degree[1])) and graded[0] == "manner":
        match = graded
        if words[degree[1] - 1] in cues.EXCESS:
            return Adjuncts(match[1], None, (Detail("excess", segment.span(at, match[1]), True),))
    if not match or match[0] == "denying":
        return None
    kind, end = match
    if kind == "harmless":
        return Adjuncts(end)
    span = segment.span(at, end)
    limits = kind not in ("aside", "company", "here", "past")
    detail = Detail(ADVERB_ROLES[kind], span, limits, recurs=words[at] in cues.HABITUAL)
    if kind == "later":
        detail = detail._replace(timing=_timing(words[at]), lemma=" ".join(words[at:end]))
    elif kind in ("here", "elsewhere", "aside", "past"):
        detail = detail._replace(lemma=" ".join(words[at:end]))
    elif kind == "manner":
        detail = detail._replace(lemma=words[end - 1])
    if words[at] in cues.SIDE_OR_FILLER and _follows_motion(segment, at):
        detail = Detail("filler", span)
    return Adjuncts(end, None, (detail,))


def _time(segment: Segment, at: int) -> Adjuncts | None:
    words, tokens = segment.words, segment.tokens
    opener = words[at]
    timed = opener in WHEN or opener in LASTING
    if not timed and tokens[at].value is None and opener not in cues.BEFORE_TIME_UNIT:
        return None
    start = at + timed
    end = None
    recurs = opener in cues.HABITUAL
    if opener in cues.BEFORE_CLOCK and (":" in words[start] or tokens[start].value is not None):
        if not tokens[start + 1].entry.noun:
            end = start + 1 + (words[start + 1] in cues.AFTER_HOUR)
    for phrase, after in () if end else noun_phrases(segment, start):
        at_meal = phrase.lemma in MEALS and opener in cues.BEFORE_MEAL
        if (phrase.kind == "time" or at_meal) and phrase.count != 0 and not phrase.is_ordinal:
            if words[after] in cues.TIME_GONE:
                return Adjuncts(
                    after + 1, None, (Detail("duration", segment.span(at, after + 1), limits=True),)
                )
            # A second word of time is part of the same phrase, as in "eight hours a day".
            rate = words[after] in cues.BEFORE_TIME_UNIT and _is_time(segment, after + 1)
            any_such = not phrase.count and (phrase.plural or phrase.lemma in cues.RECURRING_TIMES)
            recurs = recurs or (any_such and opener in cues.BEFORE_RECURRING)
            counted = phrase.count or opener in cues.BEFORE_TIME_UNIT
            if timed or rate or (counted and _follows_lasting_verb(segment, at)):
                end = after + (2 if rate else _is_time(segment, after))
            break
    if end is None:
        return None
    role: Role = "later" if opener in WHEN else "meal" if words[end - 1] in MEALS else "duration"
    time = Detail(role, segment.span(at, end), limits=True, recurs=recurs, timing=_timing(opener))
    if opener in cues.BEFORE_CLOCK and _is_on_the_dial(segment, start, end):
        time = time._replace(timing="dial")
    return Adjuncts(end, None, (time,))


def _is_on_the_dial(segment: Segment, start: int, end: int) -> bool:
    """Whether it is a bare hour, which may tell a direction, as in "archers at two o'clock"."""
    hour = segment.tokens[start].value is not None
    return hour and (end == start + 1 or segment.words[start + 1] in cues.ON_THE_DIAL)


def _timing(opener: str) -> Timing:
    return "deadline" if opener in cues.DEADLINES else "vague" if opener in cues.VAGUE_TIMES else ""


def _is_time(segment: Segment, at: int) -> bool:
    noun = segment.tokens[at].entry.noun
    return bool(noun and noun.kind == "time")


def _follows_lasting_verb(segment: Segment, at: int) -> bool:
    """Whether a time here tells how long, as in "sleep eight hours", and so is no object."""
    return any(lemma in cues.LASTING_VERBS for lemma, _ in segment.tokens[at - 1].entry.verbs)


def _place(segment: Segment, at: int, beyond: int) -> Adjuncts | None:
    """A place or another prepositional phrase that reaches past the index `beyond`."""
    if pointed := _pointed_place(segment, at, beyond):
        return pointed
    _refuse_others_sides(segment, at)
    fixed = _fixed_place(segment, at)
    phrase = _prepositional(segment, at)
    found = phrase if phrase and (not fixed or phrase.end > fixed.end) else fixed
    return found if found and found.end > beyond else None


def _pointed_place(segment: Segment, at: int, beyond: int) -> Adjuncts | None:
    """Read a place after a word that only stresses it, as in "straight home" or "right behind"."""
    words = segment.words
    if words[at] in cues.SIDE_OR_FILLER:
        points = (
            words[at + 1] in cues.AFTER_RIGHT or words[at + 1 : at + 3] in cues.AFTER_RIGHT_PHRASES
        )
        if not (points or _stresses_spot(segment, at)) or _is_turn(segment, at):
            return None
    elif words[at] not in POINTING or (words[at + 1] in POINTING and words[at + 2] in POINTING):
        return None
    if tells_of_a_fall(segment.tokens, at):
        return None
    found = _place(segment, at + 1, at + 1)
    here = ADVERBS.match(words, at + 1)
    if not found and words[at] in cues.SIDE_OR_FILLER and here and here[0] in ("here", "elsewhere"):
        found = _adverb(segment, at + 1)
    set_phrase = PLACES.match(words, at)
    reach = max(beyond, set_phrase[1] if set_phrase else at)
    if not found or found.end <= reach or not (found.place or words[at] in cues.EXACTLY):
        return None
    lost = Detail("distance" if words[at] in cues.DISTANCES else "aside", segment.span(at, at + 1))
    # "Too far left" asks for the opposite of `left`.
    if lost.role == "distance" and words[at - 1] in cues.EXCESS:
        lost = Detail("excess", segment.span(at - 1, at + 1), limits=True)
    if words[at] in cues.SIDE_OR_FILLER and not found.place and _follows_motion(segment, at):
        lost = Detail("filler", lost.span)
    return found._replace(details=(lost, *found.details))


def tells_of_a_fall(tokens: list[Token], at: int) -> bool:
    """Whether this is the "down" of "guard down on the left", and so is no part of the place."""
    # After other words, as in "I see a guard down on the left", it only tells where.
    counted = at == 2 and tokens[0].value is not None
    opens = at == 1 or counted or (at == 2 and tokens[0].word in cues.DEFINITE_ARTICLES)
    if not (opens and tokens[at].word in cues.FELLING and tokens[at + 1].word in cues.AFTER_FALL):
        return False
    noun = tokens[at - 1].entry.noun
    return bool(noun and CLASS.get(noun.kind) == "person" and (counted or not noun.plural))


def _stresses_spot(segment: Segment, at: int) -> bool:
    """Whether "right" only stresses a place, as in "guards right outside" or "right above us"."""
    words = segment.words
    # After "and" or "then" it may be one more turn, as in "go left, then right at the well".
    if words[at] not in cues.SIDE_OR_FILLER or _is_turn(segment, at) or at == 0:
        return False
    if _follows_motion(segment, at):
        return words[at + 1] in cues.CROSSING
    found = PREPOSITIONS.match(words, at + 1) or ADVERBS.match(words, at + 1)
    return found is not None and found[0] in ("at", "by", "elsewhere")


def _refuse_others_sides(segment: Segment, at: int) -> None:
    words = segment.words
    owner = at + (words[at] in cues.BEFORE_OWNED_SIDE)
    if words[owner] in cues.OTHERS_OWN and words[owner + 1] in SIDES:
        edit = segment.span(owner, owner + 1), "my"
        raise refusals.not_my_direction(segment.span(at, owner + 2), edit)


def _fixed_place(segment: Segment, at: int) -> Adjuncts | None:
    words = segment.words
    noun = segment.tokens[at].entry.noun
    if noun and noun.given and noun.given.place and not noun.given.subject:
        place = given_place(noun.given.place, segment.span(at, at + 1), exact=noun.exact)
        if noun.alone:
            return _with_way(segment, at, place)
        return None if _is_no_adjunct(segment, at, noun) else Adjuncts(at + 1, place)
    match = PLACES.match(words, at)
    if not match:
        return None
    word_id, end = match
    if end == at + 1 and _stresses_spot(segment, at):
        return None
    if words[end - 1] in SIDES:
        end += (
            2 if words[end : end + 2] in cues.AFTER_SIDE_PHRASES else words[end] in cues.AFTER_SIDE
        )
    whither = words[at] in cues.WHITHER and word_id not in DIRECTION_IDS
    relation: Relation = "bare" if end == at + 1 else "to" if whither else "at"
    span = segment.span(at, end)
    near = (
        word_id == "workplace"
        or words[end - 1] in cues.INEXACT_PLACE_ENDS
        or not cues.SHARED_OWNERS.isdisjoint(words[at:end])
    )
    return Adjuncts(end, Place(Term(word_id, span, exact=not near), relation))


def _is_no_adjunct(segment: Segment, at: int, place: Noun) -> bool:
    """Whether this place is a subject or ends a noun phrase: "this room", "rope bridge"."""
    before = segment.tokens[at - 1].entry.noun if at else None
    if before and before.kind == "tool" and not before.plural and place.coined and not place.exact:
        return True
    # In "door open" and "gate closing", the place is the subject.
    if at == 0 and place.coined and any(each.entry.frame for each in segment.tokens[1:3]):
        return True
    return at > 1 and segment.words[at - 1] in cues.POINTING_OUT


def _with_way(segment: Segment, at: int, place: Place) -> Adjuncts:
    """Read "up the stairs" after a verb of motion as just `up`.

    "Up the tunnel" is not read so, since it only means along the tunnel.
    """
    verb = segment.tokens[at - 1].entry.frame
    moves = _follows_motion(segment, at) or bool(verb and verb.lemma.strip() in MOVING)
    if moves and segment.words[at].strip() in cues.PARTICLES:
        for phrase, end in noun_phrases(segment, at + 1):
            steep = phrase.lemma.strip() not in WAYS - cues.STEEP_WAYS
            if phrase.determiner == "definite" and steep and not phrase.negative:
                lost = Detail("modifier", phrase.span, limits=True)
                return Adjuncts(end, place, (lost,))
    return Adjuncts(at + 1, place)


def _prepositional(segment: Segment, at: int) -> Adjuncts | None:
    match = PREPOSITIONS.match(segment.words, at)
    if segment.words[at] in cues.BEFORE_GOAL and not cues.MAKING_FOR.isdisjoint(
        dict(segment.tokens[at - 1].entry.verbs)
    ):
        match = "to", at + 1
    if not match:
        return None
    relation, start = match
    for phrase, end in noun_phrases(segment, start):
        span = segment.span(at, end)
        if phrase.count == 0 or phrase.denied or phrase.kind == "nobody":
            return None
        if phrase.kind in ("you", "him") and (side := PLACES.match(segment.words, at)):
            if side[0] in DIRECTION_IDS:
                raise refusals.not_my_direction(span, (phrase.span, "me"))
        if segment.words[at] in cues.BEFORE_OPEN_SITE and phrase.lemma in cues.OPEN_SITES:
            relation = "at"
        if phrase.coined and phrase.word_class == "place":
            # Taps say only "at" a place, so being beside it is marked as inexact.
            if segment.words[at] in cues.BESIDE and not is_adverb(phrase.coined):
                phrase, relation = phrase._replace(exact=False, head_span=span), "at"
            elif segment.words[at] in cues.UPON:
                relation = "at"
        if relation in ("at", "to") and (found := _named_place(segment, phrase, relation, end)):
            return found
        if phrase.word_class == "person" and relation == "to":
            message = "Tip Tap cannot go or give {}: it has no way to name a receiver"
            raise Refusal("receiver", span, message)
        # "In the left tunnel" holds a direction, which must not be left out with the tunnel.
        sided = not DIRECTION_IDS.isdisjoint(segment.words[start:end])
        if _suits(relation, phrase) and not (phrase.doubtful or sided):
            role = _PREPOSITION_ROLES.get(relation, "spot")
            words = " ".join(segment.words[at:end])
            return Adjuncts(end, None, (Detail(role, span, limits=True, lemma=words),))
    return None


def _suits(relation: PrepositionKind, phrase: Thing) -> bool:
    """Whether a preposition has its physical sense here: "on the shelf", but not "on a diet"."""
    if relation == "with":
        # In "the boss is ahead with two guards", the guards are news that must not be left out.
        counts_foes = phrase.kind == "guard" and phrase.count is not None
        return not counts_foes and phrase.word_class in ("item", "person", "him", "it")
    if relation != "at":
        return phrase.word_class in _PHYSICAL or (relation == "from" and phrase.kind == "him")
    if phrase.word_class == "item":
        return phrase.determiner in ("definite", "yours") and phrase.kind != "document"
    return phrase.word_class in ("spot", "waters", "place")


def _named_place(segment: Segment, phrase: Thing, relation: Relation, end: int) -> Adjuncts | None:
    """The place that a noun names, if Tip Tap has it: "in the old mine"."""
    if phrase.lemma in cues.ANY_PLACE and (side := _fixed_place(segment, end)) and side.place:
        place = side.place._replace(qualities=phrase.qualities, relation=relation)
        return Adjuncts(side.end, place, phrase.details + side.details)
    if phrase.word_class != "place" or phrase.count is not None or phrase.place:
        return None
    # `home` is the tapper's or the listener's own, so "that house" and "his house" are not home.
    pointed = (
        segment.text[phrase.span[0] : phrase.span[1]]
        .lower()
        .startswith(tuple(f"{word} " for word in cues.DISTANT))
    )
    # Nor is "their camp" a place of safety.
    theirs = phrase.determiner == "theirs" and phrase.kind in ("home", "safety")
    if theirs or (phrase.kind == "home" and pointed):
        return None
    head = Term(phrase.coined or phrase.kind, phrase.head_span, phrase.denied, phrase.exact)
    return Adjuncts(end, Place(head, relation, phrase.qualities, phrase.lemma), phrase.details)
