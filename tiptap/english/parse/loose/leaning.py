"""Gives a clause what it shares with the one before: its subject, verb, noun or denial."""

from tiptap.english.meaning import Clause, Detail, Place, Term, Thing
from tiptap.english.pitfalls import may_escape_denial
from tiptap.english.words import cues
from tiptap.english.words.senses import HAZARD, tags_of
from tiptap.english.words.small_words import PRONOUNS, SIDES, listed

_HELPLESS, _EVADING = listed("helpless"), listed("evading")
_WAYS, _OF_A_WAY = listed("ways"), listed("of-a-way")
_USING_A_WAY, _PLANNING = listed("using-a-way"), tuple(listed("planning"))
_SLIPPING_BY, _RATES = listed("slipping-by"), listed("rates")


def leaning_on(previous: Clause, clause: Clause) -> Clause:
    if clause.link == ".":
        return clause
    if way := _of_same_way(previous, clause):
        return way
    clause = _as_second_side(previous, clause)
    leaned = (
        _same_things(previous, clause)
        or _same_verb(previous, clause)
        or _same_subject(previous, clause)
        or _same_plan(previous, clause)
        or _same_denial(previous, clause)
    )
    if leaned is None:
        # In "touch nothing but the ring", the bare noun is an exception and no news of its own.
        bare = clause.subject and not (clause.verb or clause.place or clause.qualities)
        if bare and clause.link == "but" and previous.mood == "command":
            return clause._replace(details=(*clause.details, Detail("condition", clause.span)))
        return clause
    doubts = _doubts(previous, clause)
    return leaned._replace(style="next object", details=(*leaned.details, *doubts))


def _of_same_way(previous: Clause, clause: Clause) -> Clause | None:
    """Read "tunnel on the left, blocked" as one clause, so that the warning keeps its side."""
    way, own = previous.subject, clause.subject
    if not (way and previous.place and _WAYS.intersection(way.senses)) or previous.verb:
        return None
    if previous.negative or previous.qualities or previous.details:
        return None
    if clause.place or clause.link not in (",", "but"):
        return None
    span = previous.span[0], clause.span[1]
    joined = clause._replace(
        place=previous.place, span=span, link=previous.link, style="next object"
    )
    if clause.verb and clause.verb.part == "states" and (own is None or own.kind == "it"):
        return joined._replace(subject=way, mood="statement")
    if clause.verb:
        called = clause.verb.part == "calls" and not _OF_A_WAY.isdisjoint(clause.verb.senses)
        banned = clause.is_order and clause.denied and clause.verb.lemma in _USING_A_WAY
        return joined if (called or banned) and not clause.object else None
    return joined if own and HAZARD in tags_of(own.senses) else None


def _as_second_side(previous: Clause, clause: Clause) -> Clause:
    """Read the "back" of "guards front and back" as a side, and not as an order to go back."""
    verb = clause.verb
    paired = clause.link == "and" and previous.place and previous.subject and not clause.details
    if paired and verb and verb.span == clause.span and (side := SIDES.match([verb.lemma, ""], 0)):
        place = Place(Term(side[0], verb.span), "bare")
        return clause._replace(mood="statement", verb=None, place=place)
    return clause


def with_predicate_of(clause: Clause, earlier: Clause) -> Clause | None:
    """Give an earlier bare noun this clause's verb, as in "the key and the map are gone"."""
    # In "just one, and he's hurt", the pronoun stands for the earlier noun and adds nobody to it.
    named = clause.subject and not clause.subject.implied and not _refers_back(clause.subject)
    says = named and (clause.verb or clause.style == "is")
    bare = earlier.subject and not (earlier.verb or earlier.place or earlier.qualities)
    if not (clause.link == "and" and says and bare) or earlier.negative:
        return None
    # In "you and the boss go left", the listener's share is an order.
    ordered = clause.verb and clause.verb.form == "base" and clause.tense == "present"
    if ordered and earlier.subject and earlier.subject.kind == "you":
        return clause._replace(subject=None, mood="command", span=earlier.span, link=earlier.link)
    return clause._replace(subject=earlier.subject, span=earlier.span, link=earlier.link)


def _refers_back(thing: Thing) -> bool:
    return thing.kind in ("him", "it") and thing.lemma in PRONOUNS.by_first


def is_still_to_do(earlier: Clause, clause: Clause) -> bool:
    """Whether a bare noun is a task that comes first, as in "five more carts and we're done"."""
    ours = clause.link == "and" and clause.subject and clause.subject.kind in ("i", "we")
    return bool(ours and not earlier.verb and earlier.subject and earlier.subject.counts_down)


def _doubts(previous: Clause, clause: Clause) -> list[Detail]:
    """Details that mark the shared words as uncertain, so that the result is only offered."""
    unsure = ("tail", "inner clause", "later", "doubt")
    doubts = [detail for detail in previous.details if detail.role in unsure]
    if clause.link == "but" and not (clause.denied or clause.verb or clause.qualities):
        # A bare thing or place after "but" is an exception, or turns a denial round.
        doubts.append(Detail("condition", clause.span))
    elif previous.negative and clause.link == "and":
        doubts.append(Detail("carried denial", clause.span))
    elif previous.negative or clause.denied:
        doubts.append(Detail("joining", clause.span))
    return doubts


def _same_things(previous: Clause, clause: Clause) -> Clause | None:
    """Give a bare count or place the noun before it, as in "five boars ahead, two behind"."""
    before, own = previous.subject, clause.subject
    if not before or before.kind == "amount" or clause.verb or clause.object:
        return None
    # In "the code is seven, two, nine", the numbers count nothing.
    if previous.object and previous.object.kind == "amount":
        return None
    # In "the ruby, 300", the bare number may be a price.
    awaits_count = before.plural and before.count is None
    priced = before.word_class == "item" and not (awaits_count or clause.place)
    if own and ((priced and own.span == own.count_span) or _is_rate(own)):
        return None
    if own and own.kind == "amount" and before.count is not None and before.kind != "credit":
        counted = before._replace(count=own.count, count_span=own.count_span, place=None)
        return clause._replace(subject=counted)
    if own and own.kind == "amount" and not (clause.place or clause.denied or clause.details):
        # In "deer ahead, two of them" the two clauses are one, so its span covers both.
        counted = before._replace(count=own.count, count_span=own.count_span)
        return previous._replace(subject=counted, span=(previous.span[0], clause.span[1]))
    if own is None and clause.place and previous.place and not clause.qualities:
        return _at_next_place(previous, clause)
    return None


def _is_rate(count: Thing) -> bool:
    return any(detail.lemma in _RATES for detail in count.details)


def _at_next_place(previous: Clause, clause: Clause) -> Clause:
    """The clause before again, at this clause's place, which may be "on your left"."""
    # In "no traps left and right" one denial covers both, but "ahead, not behind" has its own.
    denied = clause.denied or (previous.denied and clause.link == "and")
    details = previous.details + clause.details
    return previous._replace(place=clause.place, denied=denied, details=details, span=clause.span)


def _same_verb(previous: Clause, clause: Clause) -> Clause | None:
    """Read a bare noun or place as one more object or place for the verb before it."""
    own = clause.subject
    if clause.verb or clause.object or clause.qualities or not previous.verb:
        return None
    if own is None and clause.place and previous.place:
        return _at_next_place(previous, clause)
    joined = clause.link in ("and", "but") or clause.denied
    if not (own and previous.object and (joined or _are_alike(own, previous.object))):
        return None
    # In "out of food and guards ahead", the guards are news of their own.
    sighted = own.word_class == "person" and previous.object.word_class == "item"
    if (sighted or clause.link == ",") and clause.place and not clause.denied:
        return None
    denied = clause.denied or previous.denied
    return previous._replace(
        object=own, place=clause.place, denied=denied, details=clause.details, span=clause.span
    )


def _are_alike(one: Thing, other: Thing) -> bool:
    """Whether two nouns may be in one list, as a file and an inspection may not."""
    if one.word_class == other.word_class == "unknown":
        return not tags_of(one.senses).isdisjoint(tags_of(other.senses))
    return one.word_class == other.word_class


def _same_subject(previous: Clause, clause: Clause) -> Clause | None:
    """Give a second verb or state the same subject, as in "the orcs are drunk and sleeping"."""
    subject, verb = previous.subject, clause.verb
    if not subject or (clause.subject and not clause.subject.implied):
        return None
    if verb and verb.part == "calls":
        doubt = Detail("run-on", clause.span)
        unknown = previous.verb and not previous.verb.senses and clause.link == "and"
        return clause._replace(details=(*clause.details, doubt)) if unknown else None
    if not (clause.qualities or verb):
        return None
    if clause.mood == "command":
        # After a comma, or after a verb of another form, a plain verb is a new order.
        if clause.link == "," or not previous.verb or previous.verb.form != "base":
            return None
        # So is the end of "I have food but don't eat it" and "I'll go but don't follow".
        willed = verb and verb.lemma not in cues.UNWILLED
        bans = clause.denied and willed and subject.kind in ("i", "we")
        if clause.link == "but" and (bans or previous.verb.lemma in cues.OWNING):
            return None
    elif clause.link == "," and clause.subject and verb and verb.form != "ing":
        return None
    others = clause.link == "," and clause.subject and subject.kind not in ("i", "we")
    if others and verb and not clause.denied:
        # In "the guard is asleep, taking the key", only the speaker can be taking it.
        if previous.verb and not _HELPLESS.isdisjoint(previous.verb.senses):
            return None
        # In "too many guards, falling back", it is likelier the speaker who does.
        evades = not _EVADING.isdisjoint(verb.senses) and (previous.verb or subject.count == "many")
        lone = subject.kind == "guard" and not subject.plural
        if evades or (lone and not _SLIPPING_BY.isdisjoint(verb.senses)):
            return clause._replace(details=(*clause.details, Detail("guess", clause.span)))
    denied = clause.denied or (previous.denied and clause.link == "and")
    return clause._replace(subject=subject, mood=previous.mood, denied=denied)


def _same_plan(previous: Clause, clause: Clause) -> Clause | None:
    """Keep the speaker across a listed call, so that "I'll stay and dig" orders nobody to dig."""
    verb = clause.verb
    if not (verb and clause.is_order and clause.link in ("and", "then")) or clause.denied:
        return None
    # In "I'll stay and you dig", the order has words of its own before its verb.
    if not (clause.opens_with_verb and _is_speakers_plan(previous)):
        return None
    # "Stay where you are" is for the listener, whatever comes before it.
    if not (cues.LISTENERS | cues.OTHERS_OWN).isdisjoint(verb.lemma.split()):
        return None
    speaker = Thing("i", previous.span, implied=True)
    return clause._replace(subject=speaker, mood="statement", tense="future")


def _is_speakers_plan(clause: Clause) -> bool:
    if clause.subject:
        # "I need a key" is no plan, so an order after it is the listener's.
        acts = clause.verb and clause.verb.form == "base" and not clause.object
        # "We go left" includes the listener, so only "we will" keeps what follows from them.
        if clause.tense == "future":
            return clause.subject.kind in ("i", "we") and not clause.denied
        return clause.subject.kind == "i" and bool(acts) and not clause.denied
    call = clause.verb
    return bool(call and call.part == "calls" and call.lemma.startswith(_PLANNING))


def _same_denial(previous: Clause, clause: Clause) -> Clause | None:
    """Carry a denial over "and", as in "don't shout and run". `_doubts` marks it as uncertain."""
    if clause.link != "and" or not previous.negative or clause.negative:
        return None
    denied, own = previous.subject, clause.subject
    if denied and own and (clause.place or clause.details) and may_escape_denial(own, denied):
        return None
    stopped = previous.verb and previous.verb.form == "ing"
    if stopped or clause.mood != previous.mood or (clause.verb and clause.subject):
        return None
    return clause._replace(denied=True)
