"""Tells from its neighbours which use a small word such as "right", "left" or "to" has."""

from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.function_words import ADVERBS
from tiptap.english.words.senses import (
    SENSES,
    is_listed,
    is_ongoing,
    noun_senses,
    state_senses,
    verb_forms,
)
from tiptap.english.words.small_words import (
    ARTICLES,
    DETAILS,
    HELPERS,
    PLACES,
    PREPOSITIONS,
    SUBORDINATORS,
    TIMES,
    URGENT,
    HelperKind,
    listed,
)
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import DEGREES, STATES
from tiptap.language.lexicon import CLASS

_INFINITIVE, _COUNTDOWN, _NEAR = listed("infinitive"), listed("countdown"), listed("near")
_BEFORE, _INTERRUPTING = listed("before"), listed("interrupting")
_GOING, _STAYING = listed("going"), listed("staying")
_CLAUSE_OPENERS, _DEFINITE = listed("clause-openers"), listed("definite")
_REPLIES, _REPORTING, _BEFORE_PAST = listed("replies"), listed("reporting"), listed("before-past")
_EMBEDDING, _SAYING, _SAID_OPENERS = listed("embedding"), listed("saying"), listed("said-openers")
_UNMOVING, _DENIALS = listed("unmoving"), listed("denials")
_MISSED, _UNCOUNTED = tuple(listed("missed")), tuple(listed("uncounted"))
_ROUGHLY, _LENGTHS = listed("roughly"), listed("lengths")
_AWAY, _BACKWARDS = listed("distant"), listed("backwards")
_BEFORE_ONGOING = listed("before-ongoing")
_KNOWN_ONE = _DEFINITE | cues.POINTING_OUT | cues.OTHERS_OWN
INNER_OPENERS = _EMBEDDING | _SAID_OPENERS
# The index of the word that follows a count and its noun.
_AFTER_COUNTED_NOUN = 2


def only_stresses(stretch: Stretch, at: int) -> bool:
    """Whether "right" only stresses the place after it. After a verb it is a direction."""
    words, before = stretch.words, stretch.tokens[at - 1].entry.noun
    # In "go straight then right at the forge", it is one more turn.
    if words[at] not in cues.SIDE_OR_FILLER or (at == 0 and stretch.link == "then"):
        return False
    moved = at and verb_forms(words[at - 1]) and not (before and before.kind in CLASS)
    moved = moved and words[at + 1] not in cues.CROSSING
    # Whoever has "stopped right outside" has gone to no side.
    moved = moved and _UNMOVING.isdisjoint(dict(verb_forms(words[at - 1])))
    spot = PREPOSITIONS.match(words, at + 1) or DETAILS.match(words, at + 1)
    placed = spot and spot[0] in ("at", "by", "to", "from", "with", "spot")
    return bool(placed) and not moved


def degree_end(stretch: Stretch, at: int) -> int | None:
    """Where a word of degree, such as "very", ends."""
    words, tokens = stretch.words, stretch.tokens
    degree = DEGREES.match(words, at)
    if not degree or HELPERS.match(words, degree[1]):
        return None
    # "That" tells a degree in "that old", but is the subject in "will that work".
    pronoun = words[at] in ARTICLES and degree[1] == at + 1
    return None if pronoun and not tokens[at + 1].entry.adjective else degree[1]


def distance_end(stretch: Stretch, at: int) -> int | None:
    """Where a length such as "about ten feet" ends, if a word that tells which way follows."""
    words = stretch.words
    at += words[at] in _ROUGHLY
    if stretch.tokens[at].value is None or words[at + 1] not in _LENGTHS:
        return None
    # "I've got ten feet left" tells what remains, and "safe ten feet ahead" is no strongbox.
    if not cues.HAVING.isdisjoint(words[:at]) or STATES.match([words[at - 1], ""], 0):
        return None
    way = DETAILS.match(words, at + 2)
    spot = way and way[0] == "spot"
    # By itself after "guard ten feet", "down" would be read as his state.
    if spot and words[at + 2] in cues.PARTICLES:
        return at + 3
    if PLACES.match(words, at + 2) or words[at + 2] in _BACKWARDS or spot:
        return at + 2 + (words[at + 2] in _AWAY)
    return at + 2 if PLACES.match([words[at - 1], ""], 0) and not words[at + 2] else None


def excess_end(stretch: Stretch, at: int) -> int | None:
    """Where a complaint such as "too fast" ends. Before a state, it is "too" alone."""
    words = stretch.words
    if words[at] not in cues.EXCESS:
        return None
    for adverb in (ADVERBS.match(words, at + 1), DETAILS.match(words, at + 1) if at else None):
        if adverb and adverb[0] == "manner":
            return adverb[1]
    quality = stretch.tokens[at + 1].entry.adjective
    plain = quality is not None and quality.kind in CLASS
    return at + 1 if state_senses(words[at + 1]) and not plain else None


def opens_phrase(stretch: Stretch, at: int, end: int) -> bool:
    """Whether these small words belong to what follows, as in "a second one" or "in five"."""
    word, following = stretch.words[at], stretch.tokens[end]
    # "Once" opens a clause in "once clear, go left".
    if at == 0 and end == 1 and word in cues.ADVERB_OR_CONDITION:
        return bool(following.word)
    if word in _COUNTDOWN and end == at + 1:
        return following.value is not None
    if end == at + 1 and word in _NEAR and following.word in ARTICLES:
        return True
    counted = following.value is not None or "n" in following.entry.parts
    counted = counted or following.entry.noun is not None
    return word in ARTICLES and stretch.words[end - 1] in cues.ORDINAL_NOUNS and counted


def opens_closing_time(stretch: Stretch, at: int) -> bool:
    """Whether this is the "in" of "go in a minute", and so no part of the call "go in"."""
    timed = stretch.words[at] in _COUNTDOWN and DETAILS.match(stretch.words, at)
    return bool(timed and timed[0] == "later" and timed[1] == stretch.size > at + 1)


def is_reported(stretch: Stretch, at: int) -> bool:
    """Whether a reply belongs to the verb before it, as in "said yes" or "feels sorry"."""
    word, before = stretch.words[at], stretch.words[at - 1]
    if word not in _REPLIES:
        return False
    helper = HELPERS.match([before, ""], 0)
    linked = helper is not None and helper[0] == "be"
    return linked or not _REPORTING.isdisjoint(dict(verb_forms(before)))


def opens_inner_clause(stretch: Stretch, at: int) -> bool:
    """Whether a clause begins within another: "ask where he went", "don't tell him we left"."""
    words = stretch.words
    if not at or not words[at + 1]:
        return False
    if words[at] in _EMBEDDING:
        # A side or a denial must not go unread, as it would in "the guard who is on the left".
        placed = any(PLACES.match(words, each) for each in range(at, stretch.size))
        return not placed and _DENIALS.isdisjoint(words[at:])
    said = words[at] in _SAID_OPENERS and words[at + 2]
    return bool(said) and any(word in _SAYING for word in words[:at])


def tells_of_a_miss(stretch: Stretch, first: int, end: int) -> bool:
    """Whether these words tell of something overlooked, as in "I didn't see the guard"."""
    wording, known = " ".join(stretch.words[first:end]), stretch.words[end] in _KNOWN_ONE
    return wording.endswith(_UNCOUNTED) or (known and wording.endswith(_MISSED))


def is_urgent(stretch: Stretch, at: int) -> bool:
    """Whether the rest only gives a reason to act now, with no time or condition of its own."""
    words = stretch.words
    match = URGENT.match(words, at)
    if not match and words[at] in _BEFORE and words[stretch.size - 1] in _INTERRUPTING:
        match = True, at + 1
    # "Just before they come" names a later moment.
    if not match or words[at - 1] in cues.EXACTLY:
        return False
    for after in range(match[1], stretch.size):
        noun, detail = stretch.tokens[after].entry.noun, DETAILS.match(words, after)
        timed = (noun and noun.kind == "time") or (detail and detail[0] == "later")
        if timed or TIMES.match(words, after) or SUBORDINATORS.match(words, after):
            return False
    return True


def is_infinitive(stretch: Stretch, at: int) -> bool:
    """Whether "to" opens a verb, as in "too drunk to work" or "prepare to board"."""
    tokens, words = stretch.tokens, stretch.words
    if not at or words[at] not in _INFINITIVE:
        return False
    if not has_base(verb_forms(words[at + 1])):
        return False
    noun = tokens[at + 1].entry.noun
    glosses = [SENSES[name].gloss for name in noun_senses(words[at + 1])[0]]
    ids = [*glosses, noun.kind] if noun else glosses
    named = PLACES.match(words, at) or any(CLASS.get(each) == "place" for each in ids)
    return not named or bool(tokens[at - 1].entry.adjective and words[at - 2] in cues.EXCESS)


def helper_at(stretch: Stretch, at: int) -> tuple[HelperKind, int] | None:
    """The kind of the helping words that begin here, and the index after them."""
    helper = HELPERS.match(stretch.words, at)
    # After a subject, as in "the water is not safe to drink", only the "not" helps.
    if helper and helper[0] == "ban" and at:
        return HELPERS.match([*stretch.words[: at + 1], ""], at)
    # In "the guard is busy go left", "busy" ends a message of its own.
    if stretch.words[at] in _BEFORE_ONGOING and not is_ongoing(stretch.words[at + 1]):
        return None
    if helper and helper[0] == "relay":
        # Later words or an earlier side may overrule what the boss said, and
        # "I said guard ahead" repeats no order.
        noun = stretch.tokens[helper[1]].entry.noun
        before, after = stretch.text[: stretch.whole[0]].lower(), stretch.text[stretch.whole[1] :]
        if (
            after.strip(" .!")
            or any(side in before for side in cues.SIDES)
            or (noun and noun.kind == "guard")
        ):
            return None
    return helper


def is_main_verb(stretch: Stretch, at: int, end: int) -> bool:
    """Whether a word that can help a verb helps none, as in "go left" and "stay here, I'll go"."""
    word, following = stretch.words[at], stretch.words[end]
    if word in _GOING and end == at + 1:
        return following in cues.SIDES or not (verb_forms(following) or is_listed(following))
    if word not in _STAYING:
        return False
    ends_here = at > 0 and following in cues.PRESENTING and not stretch.words[end + 1]
    return ends_here or (at == 0 and stretch.words[end + 1] in _CLAUSE_OPENERS)


def tells_what_remains(stretch: Stretch, at: int) -> bool:
    """Whether this is the "left" of "two guards left upstairs" or "no guards left here"."""
    if stretch.words[at] not in cues.SIDE_OR_VERB or at != _AFTER_COUNTED_NOUN:
        return False
    counted = stretch.tokens[0].value is not None or stretch.words[0] in cues.DENYING_DETERMINERS
    where = DETAILS.match(stretch.words, at + 1)
    return bool(counted and where and where[0] in ("spot", "here") and where[1] == stretch.size)


def is_verb_left(stretch: Stretch, at: int) -> bool:
    """Whether "left" is no side, as in "has left", "left the inn" and "two left to cut"."""
    before, after = stretch.words[at - 1], stretch.words[at + 1]
    # "Left the door open" has no other verb, unlike "left the door is open".
    if at == 0:
        return after in _DEFINITE and cues.BE_FORMS.isdisjoint(stretch.words)
    moves = any(form != "s" for _, form in verb_forms(before))
    # In "guard left the door", "guard" is the subject, though it can be a verb.
    noun = stretch.tokens[at - 1].entry.noun
    moves = moves and not (noun and CLASS.get(noun.kind) == "person")
    continued = after in ARTICLES or after in _INFINITIVE
    return before in _BEFORE_PAST or (continued and not moves)
