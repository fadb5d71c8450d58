"""Tells whether a clause is an order, a statement or a question, and who its subject is."""

from tiptap.english.meaning import Detail, Mood, Thing, Verb
from tiptap.english.parse.loose.agreement import ORDERING
from tiptap.english.parse.loose.clause_parts import ClauseParts, Unfit
from tiptap.english.parse.loose.piece import Piece
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.function_words import QUESTION_WORDS
from tiptap.english.words.senses import state_senses
from tiptap.english.words.small_words import (
    ARTICLES,
    HELPERS,
    PRONOUNS,
    HelperKind,
    listed,
)
from tiptap.english.words.vocabulary import look_up

_ADDRESSED, _INVERTED, _UNSPOKEN = listed("addressed"), listed("inverted"), listed("unspoken")
_INFINITIVE, _THIRD_PERSON = listed("infinitive"), listed("third-person")
_STILL, _SPEAKERS, _OF_SPEAKER = listed("still"), listed("speakers"), listed("of-the-speaker")
_NEVER_ORDERING: frozenset[HelperKind] = frozenset({"will", "did", "can", "want", "plan"})
_SEEMING, _EXPECTING, _OF_THINGS = listed("seeming"), listed("expecting"), listed("of-things")
_LATELY = listed("lately")
# The sense of "run", "flee" and "get out".
_FLEEING = "abort"
ASKING = QUESTION_WORDS | cues.QUESTION_VERBS


def mood_of(
    stretch: Stretch, parts: ClauseParts, verb: Verb | None, first: Piece
) -> tuple[Mood, Thing | None]:
    """The clause's mood, and its subject, which a command does not have."""
    helpers, subject, opener = parts.helpers, parts.subject, stretch.words[first.start]
    if "request" in helpers:
        able = verb and _asks_if_able(parts, verb, marked=stretch.asks)
        return ("question", Thing("you", parts.span, lemma="you")) if able else ("command", subject)
    if "advice" in helpers or ORDERING.intersection(helpers):
        return "command", None
    # "You've let me down" makes no offer, as "let me go" does.
    if "offer" in helpers and subject:
        raise Unfit
    inverted = _is_inverted(stretch, parts, verb, first)
    # "And so is the hook" repeats the clause before, and asks nothing.
    if inverted and stretch.link in ("and", "then") and not stretch.asks:
        raise Unfit
    # "What a haul" only exclaims.
    exclaims = opener in cues.EXCLAIMING and stretch.words[first.start + 1] in cues.EXCLAIMED
    asking = not exclaims and (opener in QUESTION_WORDS or (opener in ASKING and first.thing))
    if stretch.asks or inverted or asking:
        return "question", subject
    # "Anyone hurt" asks, or picks who should act, as in "anyone hurt, go home". It is no news.
    if subject and subject.kind == "anyone" and verb and verb.part == "states" and not helpers:
        if not stretch.text[stretch.whole[1] :].strip(" .!"):
            return "question", subject
        parts.details.append(Detail("condition", parts.span))
    speaker = Thing("i", parts.span, implied=True)
    if "offer" in helpers:
        return "statement", speaker
    framed = parts.is_framed
    told = subject and verb and (_may_be_told(subject, verb) or _is_told_to_flee(parts, verb))
    if told and not (framed or helpers):
        parts.details.append(Detail("guess", parts.span))
        return "command", None
    # In "looks safe" and "no longer safe", "safe" tells how things are, and is no strongbox.
    linked = opener in _SEEMING or (first.kind == "helper" and helpers == ["denial"] and not verb)
    if linked and subject and state_senses(subject.lemma) and not subject.determiner:
        raise Unfit
    if verb is None or (framed and subject):
        return "statement", subject
    # After the article in "that's an insult", the next word is a noun and no order.
    if framed and verb.part == "verbs" and stretch.words[first.end - 1] in ARTICLES:
        raise Unfit
    if "pretend" in helpers and not subject:
        return "command", None
    plain = verb.form == "base" and _NEVER_ORDERING.isdisjoint(helpers)
    if subject:
        # "You have run" reports a deed, though its verb looks like an order.
        plain = plain and "have" not in helpers
        ordered = "must" in helpers or (plain and subject.kind != "we")
        # In "move and you die", "you die" is a threat and no order.
        ordered = ordered and not (subject.kind == "you" and stretch.link == "and")
        # "Someone cut the rope" may be an order or a report of the past, so it is only a guess.
        if subject.kind == "someone" and plain and not helpers and verb.is_also_past:
            parts.details.append(Detail("guess", verb.span))
        # Nobody asks for a blow with "you hit me".
        struck = parts.object and parts.object.kind in ("i", "we") and verb.is_also_past
        if subject.kind == "you" and struck and not helpers:
            return "statement", subject
        addressed = subject.kind in ("you", "we") or subject.lemma in _ADDRESSED
        if addressed and (ordered or verb.part == "calls" or "try" in helpers):
            return "command", None
        # "Nobody touches the stag" may be a ban or a report.
        if subject.kind == "nobody" and verb.form == "s" and parts.object and verb.senses:
            parts.details.append(Detail("guess", verb.span))
        if plain and not helpers and _is_called_on(subject, verb):
            parts.details.append(Detail("guess", subject.span))
            return "command", None
        # "No guards open the door" may be an all-clear and an order.
        if plain and subject.absent and subject.kind == "guard" and parts.object:
            if parts.object.determiner == "definite":
                parts.details.append(Detail("guess", parts.span))
        if subject.kind == "nobody" and plain and not helpers:
            helpers.append("denial")
            return "command", None
        return "statement", subject
    # "Doesn't see us" is about someone else, while "trying to hide" is about the speaker.
    if opener in _THIRD_PERSON and ("do" in helpers or helpers[:2] == ["have", "denial"]):
        parts.details.append(Detail("guess", parts.span))
        return "statement", Thing("him", parts.span)
    # "Should hold" may be what a rope will do, and is then no order.
    if opener in _EXPECTING and verb.lemma in _OF_THINGS and not parts.object:
        if all(detail.role != "manner" for detail in parts.details):
            raise Unfit
    if stretch.words[first.start + (opener in _LATELY)] in _OF_SPEAKER:
        return "statement", speaker
    if verb.part == "states":
        # In "I see a guard", "a guard" is what is seen, and no state of it.
        if framed and opener in _SPEAKERS and verb.lemma.partition(" ")[0] in ARTICLES:
            raise Unfit
        # "It's only wounded" tells of something else, though a bare "wounded" is the speaker.
        if framed or (opener in _SEEMING and look_up(verb.lemma).noun):
            return "statement", Thing("it", parts.span, implied=True)
        helped = HELPERS.match(stretch.words, first.start) and opener not in _INVERTED
        return ("command" if helped and "denial" not in helpers[:1] else "statement"), None
    if verb.part == "calls" or {"try", "stop", "order", "must"}.intersection(helpers):
        return "command", None
    if plain and stretch.text[slice(*verb.span)].lower().split()[0] not in _UNSPOKEN:
        return "command", None
    if verb.form == "s" and not framed:
        return "statement", Thing("it", parts.span, implied=True)
    if framed or {"be", "was"}.intersection(helpers) or _describes_a_thing(stretch, parts, verb):
        raise Unfit
    # In "our left has reached the market", "has" shows that the speaker is not the subject.
    if not _THIRD_PERSON.isdisjoint(stretch.words[first.start : first.end + 1]):
        raise Unfit
    return "statement", speaker


def _may_be_told(subject: Thing, verb: Verb) -> bool:
    return (verb.form == "base" or verb.part == "calls") and subject.may_be_told_to(verb.lemma)


def _is_told_to_flee(parts: ClauseParts, verb: Verb) -> bool:
    """Whether it is like "miners run", with no word more."""
    who = parts.subject
    ours = who and who.kind in ("colleague", "subordinate") and not (who.determiner or who.count)
    flees = verb.form == "base" and _FLEEING in verb.senses
    return bool(ours and flees) and not (parts.details or parts.object)


def _is_called_on(subject: Thing, verb: Verb) -> bool:
    """Whether one person is told to act, as the verb's form shows in "Borin follow me"."""
    named = subject.kind == "him" and not PRONOUNS.match([subject.lemma, ""], 0)
    own = subject.kind in ("boss", "colleague") and not (subject.determiner or subject.count)
    return (named or own) and not (subject.plural or subject.place or verb.is_also_past)


def _is_inverted(stretch: Stretch, parts: ClauseParts, verb: Verb | None, first: Piece) -> bool:
    """Whether a helping verb stands before the subject, as it does in a question."""
    if first.kind != "helper" or stretch.words[first.start] not in _INVERTED:
        return False
    # "Has to be iron" is no question, though it opens with "has".
    if stretch.words[first.end - 1] in _INFINITIVE:
        return False
    # In "is that clear" and "is there a trap", the second word stands for the subject.
    if stretch.words[first.end] in cues.POINTING_OUT | cues.PRESENTING:
        return True
    # In "is the left clear", a side stands where the subject would.
    sided = verb and parts.places and parts.places[0].head.span < verb.span
    # In "should I accept", the subject is part of the call "I accept".
    worded = verb and verb.part == "calls" and PRONOUNS.match([*verb.lemma.split(), ""], 0)
    return bool(parts.subject or sided or worded)


def _asks_if_able(parts: ClauseParts, verb: Verb, *, marked: bool) -> bool:
    """Whether "can you" asks a real question, as in "can you swim?" and "can you see it?"."""
    bare = not (parts.object or parts.places) and all(d.lemma in _STILL for d in parts.details)
    return (marked and verb.lemma in cues.SENSING) or (bare and verb.lemma in cues.SKILLS)


def _describes_a_thing(stretch: Stretch, parts: ClauseParts, verb: Verb) -> bool:
    """Whether "broken glass" or "bolted" tells how a thing is, and not what the speaker did."""
    if parts.helpers or verb.form not in ("past", "participle"):
        return False
    state = state_senses(stretch.text[slice(*verb.span)].lower())
    return bool(state) and (verb.form == "participle" or not parts.object)
