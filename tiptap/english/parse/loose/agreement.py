"""Checks that a clause's verb agrees with its helping verbs and its subject."""

from tiptap.english.meaning import Verb
from tiptap.english.parse.loose.clause_parts import ClauseParts, Unfit
from tiptap.english.words import cues
from tiptap.english.words.senses import SENSES, is_ongoing, state_senses, verb_forms
from tiptap.english.words.small_words import (
    PRONOUNS,
    HelperKind,
    listed,
)
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import STATES

_ADDRESSED, _NEVER_PASSIVE = listed("addressed"), listed("never-passive")
_UNDER_WAY = listed("under-way")
_GOING, _INFINITIVE = listed("going"), listed("infinitive")
_BEFORE_PLAIN_VERB: frozenset[HelperKind] = frozenset({"try", "order", "request", "do", "will"})
ORDERING: frozenset[HelperKind] = frozenset({"relay", "ban", "calm-order"})
_UNSURE: frozenset[HelperKind] = frozenset({"must", "can"})
_BEFORE_NO_VERB: frozenset[HelperKind] = frozenset({"be", "was", "denial", "will", "must", "have"})


def check_agreement(parts: ClauseParts, verb: Verb | None, *, asks: bool) -> None:
    helpers = set(parts.helpers)
    # "Should have gone" and "may have gone" need not have happened, and nor has a pretence.
    if ("pretend" in helpers and parts.subject) or ("have" in helpers and helpers & _UNSURE):
        raise Unfit
    if "advice" in helpers and (len(helpers) > 1 or parts.subject or not _is_deed(verb)):
        raise Unfit
    # Only an order is passed on or banned, unlike the end of "the boss said nothing".
    if helpers & ORDERING and (parts.subject or not _is_order(verb)):
        raise Unfit
    # "See if you can hear guards" does not report any.
    if "calm-order" in helpers and verb and verb.lemma in cues.SENSING:
        raise Unfit
    if "ban" in helpers and len(parts.helpers) > 1:
        raise Unfit
    # "Could someone have taken it?" is a worry and no request.
    if {"request", "have"} <= helpers or ({"request", "be"} <= helpers and verb and verb.form):
        raise Unfit
    # In "not yet patrol's passing", "not" belongs to an earlier clause.
    if parts.denied_first and verb and not parts.is_framed:
        raise Unfit
    # So it does in "not yet wait".
    if parts.helpers == ["denial"] and verb and not parts.subject and _is_put_off(parts, verb):
        raise Unfit
    # "Those are allies don't shoot" has its verb in "are", so the ban is a message of its own.
    frames = (detail.lemma.split() for detail in parts.details if detail.role == "frame")
    if "do" in helpers and not all(map(cues.BE_FORMS.isdisjoint, frames)):
        raise Unfit
    # "I want the guard to leave" must not be cut down to "I want the guard".
    someone = parts.object and parts.object.word_class in ("person", "him")
    roles = {detail.role for detail in parts.details}
    if someone and parts.subject and roles & {"tail", "unknown", "inner clause"}:
        raise Unfit
    # Only a verb takes an inner clause. Otherwise "the priest who left" would report a priest.
    if "inner clause" in roles and not (verb and verb.part == "verbs"):
        raise Unfit
    linked = bool(helpers & {"be", "was"})
    if verb is None:
        # "The guard is not late" must not be cut down to "no guard".
        if "denial" in helpers and any(d.role in ("later", "manner") for d in parts.details):
            raise Unfit
        # In "the left is safe", "safe" tells how it is, and is no strongbox.
        thing = parts.subject
        bare = thing and not thing.determiner and thing.span[0] > parts.span[0]
        if linked and thing and bare and STATES.match([thing.lemma, ""], 0):
            raise Unfit
        # Without "been", "has" is itself the verb, as in "he has more in the back".
        if helpers - _BEFORE_NO_VERB or ((parts.object or "have" in helpers) and not linked):
            raise Unfit
    elif verb.part == "calls":
        # In "no stay hidden", "no" is an answer and does not deny the call.
        ongoing = verb.lemma.partition(" ")[0].endswith("ing")
        answered = "stop" in helpers and not ongoing
        # "Everybody okay?" asks about them, and does not tell them "okay".
        asked = asks and parts.subject is not None
        if linked or answered or asked or "try" in helpers or not _is_whole_call(parts, verb):
            raise Unfit
    elif verb.part == "verbs":
        # A participle after "is" is a passive, whose subject does not act. If an object follows, as
        # in "the guard's grabbed the key", the "'s" means "has" instead, as it does before
        # a verb that has no passive.
        modal = helpers & {"will", "can", "try", "must", "plan"}
        after_be = linked and not (modal and verb.form == "base")
        third = not (parts.subject and parts.subject.kind in ("i", "we", "you"))
        done = parts.object or verb.lemma.partition(" ")[0] in _NEVER_PASSIVE
        has = third and verb.form in ("past", "participle") and done
        passive = after_be and verb.form != "ing" and not (has or verb.lemma in _UNDER_WAY)
        if passive or ("stop" in helpers and verb.form != "ing"):
            raise Unfit
        # "He is going to crack" tells what will happen, and not that he goes.
        if third and verb.form == "ing" and verb.lemma in _GOING and _is_before_tail(parts, verb):
            raise Unfit
        # In "go to the enemy camp", "camp" is the place and no verb that "go" helps.
        phrases = (each.span for each in parts.details if each.senses is not None)
        if "try" in helpers and any(parts.span[0] < start < verb.span[0] for start, _ in phrases):
            raise Unfit
        # In "guard coming pack up", "pack" is no place that he comes to.
        thing = parts.object
        if thing and verb.lemma in cues.COMING and not (thing.determiner or thing.site):
            raise Unfit
        # In "we have guards ahead", "guards" is no verb.
        if verb.form == "s" and helpers & {"have", "had"}:
            raise Unfit
        # No past form follows these, so "you go left" holds no verb "left".
        if verb.form == "past" and helpers & _BEFORE_PLAIN_VERB and "have" not in helpers:
            raise Unfit
    elif verb.lemma.partition(" ")[0] in _INFINITIVE and _has_bare_place(parts):
        # "Three to go" tells how many remain, but "too many to go home" does not.
        raise Unfit
    elif not linked:
        # With no "is", a state after a pronoun is really a verb, like "lost" in "we lost".
        # A terse question such as "you hurt?" is the exception.
        pronoun = parts.subject and parts.subject.kind in ("i", "we", "you", "him", "it")
        terse = asks and parts.subject and parts.subject.kind == "you" and not parts.object
        if helpers & {"stop", "do", "did"} or (
            pronoun and not (terse or parts.state or "have" in helpers)
        ):
            raise Unfit
        # So is one between two nouns, like "burned" in "the clerk burned the papers".
        if parts.subject and parts.object and " " not in verb.lemma:
            raise Unfit


def _has_bare_place(parts: ClauseParts) -> bool:
    return any(place.relation == "bare" for place in parts.places)


def _is_deed(verb: Verb | None) -> bool:
    return verb is not None and bool(verb.senses) and verb.form == "base"


def _is_order(verb: Verb | None) -> bool:
    called = verb and verb.part == "calls" and not PRONOUNS.match([verb.lemma, ""], 0)
    return bool(called) or _is_deed(verb)


def _is_put_off(parts: ClauseParts, verb: Verb) -> bool:
    return verb.form == "base" and any(
        d.lemma in cues.FOR_NOW and d.span < verb.span for d in parts.details
    )


def _is_before_tail(parts: ClauseParts, verb: Verb) -> bool:
    return any(d.role == "tail" and d.span[0] == verb.span[1] + 1 for d in parts.details)


def _is_whole_call(parts: ClauseParts, call: Verb) -> bool:
    """Whether a call keeps its sense among the words around it."""
    if any(detail.role == "unknown" for detail in parts.details):
        return False
    # In "hold it over a flame", "it" is a real thing, and the call "hold it" is not meant.
    pronoun = PRONOUNS.match([call.lemma.rpartition(" ")[2], ""], 0)
    if pronoun and pronoun[0] == "it" and any(d.senses is not None for d in parts.details):
        return False
    # "You ok" checks on the listener, and is not the reply "ok".
    replies = any(SENSES[name].aside and not SENSES[name].means for name in call.senses)
    # Nor are "you clear" and "you going in" the tapper's own calls "clear" and "going in".
    if parts.subject and parts.subject.kind == "you":
        forms = verb_forms(call.lemma.partition(" ")[0])
        if (state_senses(call.lemma) and not parts.places) or (forms and not has_base(forms)):
            return False
    if parts.subject is None or parts.subject.may_be_told_to(call.lemma):
        return True
    # "Someone listening in" tells of a stranger, and is not the tapper's own "listening in".
    stranger = parts.subject.kind == "someone" and is_ongoing(call.lemma)
    return parts.subject.lemma in _ADDRESSED and not (replies or stranger)
