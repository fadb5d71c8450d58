"""Puts a run of pieces together as one clause of the meaning tree."""

from collections.abc import Sequence

from tiptap.english.meaning import Clause, Detail, Role, Tense, Term, Verb
from tiptap.english.parse.loose.agreement import check_agreement
from tiptap.english.parse.loose.clause_parts import ClauseParts, Unfit
from tiptap.english.parse.loose.moods import mood_of
from tiptap.english.parse.loose.piece import Piece
from tiptap.english.parse.loose.sides import check_sides, only_place
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.pitfalls import is_warning_and_order, may_be_passive
from tiptap.english.words import cues
from tiptap.english.words.function_words import PLACES, PREPOSITIONS
from tiptap.english.words.senses import verb_forms
from tiptap.english.words.small_words import (
    ARTICLES,
    HelperKind,
    departs,
    listed,
)

_ABSENT, _AFTER_VERB = listed("absent"), listed("after-verb")
_NEVER, _STAYING = listed("never"), listed("staying")
_SIGHTED, _MOSTLY_SIGHTED = listed("sighted"), listed("mostly-sighted")
_ONWARDS = listed("onwards")
_PRAISING, _BANDS = listed("praising"), listed("bands")
_DENYING: tuple[HelperKind, ...] = ("denial", "stop", "advice", "ban")
_LOCATING: tuple[Role, ...] = ("spot", "hidden spot", "here", "aside", "distance")
_HELPER_ROLES: dict[HelperKind | None, Role] = {"plan": "later", "calm-order": "request"}
_AWAY, _TERSE_VERBS = listed("away"), listed("terse-verbs")


def clause_of(stretch: Stretch, pieces: Sequence[Piece]) -> Clause:
    # In "the guard is asleep but the boss isn't", the last clause has no verb of its own to read.
    if pieces[-1].kind == "helper":
        raise Unfit
    parts = ClauseParts(stretch, pieces)
    helpers = parts.helpers
    verb = _predicate(parts)
    _check_wording(stretch, pieces, parts, verb)
    check_sides(stretch, pieces, parts, verb)
    check_agreement(parts, verb, asks=stretch.asks)
    mood, subject = mood_of(stretch, parts, verb, pieces[0])
    # "Trying to get in" goes on now, so it may share a subject as "getting in" would.
    if verb and helpers[:1] == ["try"] and stretch.words[pieces[0].start].endswith("ing"):
        verb = verb._replace(form="ing")
    if verb and departs(verb.lemma):
        parts.leave_sites(verb, stretch.text)
    elif verb and verb.lemma.rpartition(" ")[2] in _AWAY and not parts.object:
        parts.places = [place._replace(relation="from") for place in parts.places]
    denials = sum(map(helpers.count, _DENYING))
    denied = denials % 2 == 1
    if helpers.count("denial") > 1:
        raise Unfit
    qualities = parts.qualities
    if qualities and denied:
        qualities, denied = tuple(term._replace(denied=True) for term in qualities), False
    details = parts.details
    # In "I haven't eaten in two days", the time is how long, and no plan. So it is in "nobody's
    # eaten in days", whose "'s" was taken for "is".
    if {"have", "be"}.intersection(helpers) and verb and verb.form in ("past", "participle"):
        details = [Detail("duration", d.span) if d.role == "later" else d for d in details]
    if "advice" in helpers:
        details.append(Detail("guess", stretch.span(pieces[0].start, pieces[0].end)))
    if _may_be_phrasal_verb(stretch, pieces):
        details.append(Detail("guess", stretch.span(pieces[0].start, pieces[1].end)))
    for piece in pieces:
        if piece.helper in _HELPER_ROLES:
            details.append(
                Detail(_HELPER_ROLES[piece.helper], stretch.span(piece.start, piece.end))
            )
    supposed = "must" in helpers and "be" in helpers and mood == "statement"
    if "pretend" in helpers or supposed:
        details.append(Detail("doubt", parts.span))
    # "Anyone comes, run" has lost its "if".
    if subject and subject.kind == "anyone" and mood == "statement" and verb and verb.form == "s":
        details.append(Detail("condition", parts.span))
    if "can" in helpers and subject and subject.kind not in ("i", "we") and not denied:
        details.append(Detail("modal", parts.span))
    clause = Clause(
        parts.span,
        mood,
        _tense(helpers, verb, denied and not (subject and subject.kind in ("i", "we"))),
        denied,
        Term("take", parts.span) if "want" in helpers and not denied else None,
        subject,
        verb=verb,
        object=parts.object,
        place=only_place(parts),
        qualities=qualities,
        details=tuple(details),
        link=stretch.link,
        style="is" if {"be", "was"}.intersection(helpers) and not verb else "plain",
    )
    if not helpers and (may_be_passive(clause) or is_warning_and_order(clause)):
        raise Unfit
    return clause


def _check_wording(
    stretch: Stretch, pieces: Sequence[Piece], parts: ClauseParts, verb: Verb | None
) -> None:
    """Rule out the readings that would make news of words that are none."""
    opener, subject = stretch.words[pieces[0].start], parts.subject
    if verb:
        if _is_sighting(stretch, pieces, parts):
            raise Unfit
        # "Well fought" praises the listener, and does not tell that the speaker fought.
        praised = opener in _PRAISING and len(pieces) > 1 and pieces[1].verb is verb
        done = verb.form in ("past", "participle") or verb.part == "states"
        if praised and done and not (subject or parts.object):
            raise Unfit
        return
    # "Never whistle" forbids a deed, and does not tell that there is no whistle.
    if parts.denied_first and opener in _NEVER:
        raise Unfit
    helping = [stretch.words[each.start] for each in pieces if each.helper == "be"]
    # "Stay warm" and "archers stay here" are orders.
    if helping and helping[0] in _STAYING and (not subject or subject.may_be_told_to(helping[0])):
        if subject or parts.qualities:
            raise Unfit
    # In "ladder team", the team is not told of a ladder.
    named = any(each.role == "address" and each.lemma in _BANDS for each in parts.details)
    if named and subject and subject.kind == "tool" and not subject.plural and len(pieces) == 2:
        raise Unfit


def _is_sighting(stretch: Stretch, pieces: Sequence[Piece], parts: ClauseParts) -> bool:
    """Whether the supposed order is a warning: "guard behind you", but not "guard the left"."""
    first, second = pieces[0], pieces[min(1, len(pieces) - 1)]
    if not first.verb or first.end > first.start + 1:
        return False
    word, following = stretch.words[first.start : first.end + 1]
    # In "tunnel leads this way", "leads" is the verb and no metal to dig for.
    if second.kind == "thing":
        return word in _MOSTLY_SIGHTED and "s" in dict(verb_forms(following)).values()
    noun = stretch.tokens[first.start].entry.noun
    if noun and noun.kind == "guard" and noun.exact:
        # "Guard with a dog" and "guard off duty" are news, but "guard with your life" is an order.
        described = following in PREPOSITIONS.by_first or following in cues.BE_FORMS
        described = described and stretch.words[first.end + 1] not in cues.OTHERS_OWN
        return not following or described or _tells_where(stretch, second)
    if parts.object or following in _ONWARDS or not _tells_where(stretch, second):
        return False
    # "Scout ahead" and "scout left" are orders, but "scout on my six" is none.
    place = second.place
    aside = place and place.relation == "at" and place.head.id != "front"
    return word in _MOSTLY_SIGHTED or (word in _SIGHTED and bool(aside))


def _tells_where(stretch: Stretch, piece: Piece) -> bool:
    """Whether it is like "on my six" or "upstairs". "My six" alone may be what is to be guarded."""
    opener = stretch.words[piece.start]
    if opener in ARTICLES or opener in cues.OWN_OWNERS | cues.SHARED_OWNERS:
        return False
    if piece.place and opener in cues.SIDES and piece.end > piece.start + 1:
        return stretch.words[piece.start + 1] in cues.AFTER_RIGHT
    if piece.place:
        return opener in PLACES.by_first or opener in PREPOSITIONS.by_first
    return any(each.role in _LOCATING for each in piece.details)


def _may_be_phrasal_verb(stretch: Stretch, pieces: Sequence[Piece]) -> bool:
    """Whether the supposed subject may be a verb, as in "rope down" or "stock up"."""
    first = pieces[0]
    if len(pieces) < 2 or first.kind != "thing" or first.end > first.start + 1:
        return False
    if first.thing and first.thing.word_class in ("person", "spot"):
        return False
    particle = stretch.words[first.end] in _AFTER_VERB and not pieces[1].place
    return particle and "v" in stretch.tokens[first.start].entry.parts


def _predicate(parts: ClauseParts) -> Verb | None:
    """The verb, or else the state before the noun: "a locked door" tells that it is locked."""
    # "I found the missing key" tells that it is missing no longer.
    if parts.state and parts.state.lemma in _ABSENT and parts.is_framed:
        parts.details.append(Detail("modifier", parts.state.span, limits=True))
        parts.state = None
    none_such = parts.subject and parts.subject.absent
    if parts.state and (parts.verb or parts.qualities or parts.object or none_such):
        raise Unfit
    if parts.state and _is_terse_order(parts, parts.state):
        raise Unfit
    return parts.verb or parts.state


def _is_terse_order(parts: ClauseParts, state: Verb) -> bool:
    """Whether the supposed state is a verb: "open chest" is an order, but "an open chest" news."""
    bare = state.span[0] == parts.span[0] and not parts.places
    return bare and state.lemma in _TERSE_VERBS


def _tense(helpers: list[HelperKind], verb: Verb | None, refuses: bool) -> Tense:
    # "The door won't open" tells of the present, though it has "will" in it.
    if "will" in helpers:
        return "present" if refuses else "future"
    # Whoever "has been here" was here, and has gone. In "someone's been", "'s" was taken for "is".
    if verb is None and ({"have", "be"} <= set(helpers) or helpers.count("be") > 1):
        return "past"
    perfect = "have" in helpers or "be" in helpers
    past = verb and verb.form in ("past", "participle") and not perfect
    return "past" if past or {"was", "did", "had"}.intersection(helpers) else "present"
