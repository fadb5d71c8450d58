"""Spots the clauses whose plainest taps would mislead. Literal and loose readings both ask."""

from collections.abc import Sequence

from tiptap.english.meaning import Clause, Detail, Thing, Verb
from tiptap.english.words import cues
from tiptap.english.words.function_words import ANYONE, DIRECTION_IDS
from tiptap.english.words.given import OWN
from tiptap.english.words.nouns import COINS
from tiptap.english.words.verbs import NEARING
from tiptap.english.words.vocabulary import look_up
from tiptap.english.words.wordbook import is_adverb

_PERSONAL = frozenset({"i", "we", "you", "him", "it", "something", *ANYONE})


def limit_of(clause: Clause) -> Detail | None:
    """The word that limits an order, as in "take only the ring" and "go left twice"."""
    for detail in clause.all_details if clause.is_order else ():
        only = detail.lemma in cues.BELITTLING_ANYWHERE and _is_singled_out(clause.object, detail)
        if only or detail.lemma in cues.REPEATING:
            return detail
    return None


def may_be_passive(clause: Clause) -> bool:
    """Whether its verb may tell what was done to the subject, as in "enemy killed"."""
    subject, verb, place = clause.subject, clause.verb, clause.place
    if not (subject and verb) or clause.object or clause.denied:
        return False
    lemma = verb.lemma.strip()
    if lemma not in cues.DONE_TO:
        return False
    # The past of "hit" has no ending, so "guard hit" is in the past too.
    unchanged = verb.form == "base" and verb.is_also_past
    if verb.form != "past" and (subject.plural or not unchanged):
        return False
    # An article, a pronoun or a name shows a whole sentence, and no terse report.
    named = subject.lemma.startswith(OWN) and not subject.coined
    pronoun = subject.kind in _PERSONAL or subject.is_coined_pronoun
    if subject.determiner or named or pronoun:
        return False
    # So do words such as "the mine", "from the left", "at us" and "again" after the verb.
    aimed = place and (place.relation == "from" or (place.lemma and not is_adverb(place.head.id)))
    told = any(each.role not in ("tense", "spot", "here") for each in clause.details)
    return not (aimed or told or subject.implied)


def acts_on_speaker(clause: Clause) -> bool:
    """Whether its unsaid subject may well not be the speaker, as in "chasing us"."""
    subject, verb, thing = clause.subject, clause.verb, clause.object
    if not (subject and subject.implied and subject.kind == "i"):
        return False
    if not (verb and verb.form == "ing"):
        return False
    if thing:
        return thing.kind in ("i", "we") and thing.lemma not in cues.REFLEXIVES
    # Whoever is "coming from the left" is seen from where the speaker stands.
    if verb.lemma.split()[0] in NEARING and clause.place:
        return clause.place.relation == "from"
    # "Fighting upstairs" and "building ahead" tell what is heard or seen.
    if verb.lemma.strip() in cues.HEARD_OR_SEEN and (clause.place or clause.has("spot")):
        return True
    if verb.lemma.strip() in cues.ONLY_HEARD:
        return True
    # "There coming" is likely a slip for "they're coming".
    if any(d.lemma in cues.DUMMY_PLACES and d.span < verb.span for d in clause.details):
        return True
    aims = (each for each in clause.details if each.role in ("here", "unknown"))
    return any(each.lemma in cues.AT_SPEAKER for each in aims)


def declines(clause: Clause) -> bool:
    """Whether it is like "no ale for me", which does not tell that none is left."""
    thing = clause.subject
    lacking = thing and thing.word_class == "item" and clause.negative and not clause.verb
    lacking = lacking and clause.style != "there" and not (clause.place or clause.has("frame"))
    return bool(lacking) and any(each.lemma in cues.FOR_SPEAKER for each in clause.details)


def summons_of(clause: Clause) -> Detail | None:
    """The "over here" of an order such as "run over here", if it has no other place."""
    if not clause.is_order or clause.denied or clause.place or clause.object:
        return None
    return next((each for each in clause.details if each.lemma in cues.HITHER), None)


def avoided(clause: Clause) -> Detail | None:
    """The "from the orcs" of "run from the orcs ahead", whose side is the one to keep off."""
    place, verb, frame = clause.place, clause.verb, clause.frame
    if not (place and verb and place.head.id in DIRECTION_IDS) or place.relation == "from":
        return None
    if frame:
        shuns = frame.action == "store" or (frame.motion and not clause.object)
    else:
        shuns = not cues.GETTING_AWAY.isdisjoint(verb.senses)
    for detail in clause.details if shuns else ():
        # "Around the pit on the left" may tell which way round, but "ahead" cannot.
        skirted = place.head.id == "front" and detail.lemma.partition(" ")[0] in cues.SKIRTING
        away = detail.away or ((skirted or detail.role == "from") and _is_shunned(detail, verb))
        if away and detail.span[1] + 1 == place.head.span[0]:
            return detail
    return None


def _is_shunned(origin: Detail, verb: Verb) -> bool:
    """Whether it is a danger. "From the door to the left" only tells where a way begins."""
    word = origin.lemma.rpartition(" ")[2]
    noun = look_up(word).noun
    named = noun.lemma if noun else word
    living = noun is not None and noun.kind in ("guard", "creature")
    return living or named in cues.PERILS | cues.DANGERS or verb.lemma.endswith(tuple(cues.AWAY))


def is_threat(order: Clause, sequel: Clause) -> bool:
    """Whether the order is really a warning not to, as in "drink it and you die"."""
    verb, subject = sequel.verb, sequel.subject
    if not (order.is_order and verb and sequel.link == "and") or order.negative or sequel.negative:
        return False
    lemma = verb.lemma.strip()
    if verb.form == "ing" or sequel.tense == "past":
        return False
    # "Hide and I'll shoot" promises cover, so only a few orders make it a threat.
    if subject and subject.kind == "i":
        provoking = order.verb and order.verb.lemma.strip() in cues.PROVOKING
        aimed = sequel.object and sequel.object.lemma.strip() not in cues.LISTENERS
        return lemma in cues.THREATENING and bool(provoking) and not aimed
    if subject and subject.is_foe and lemma in cues.REACTING:
        return True
    # With an object or a place, as in "run and collapse the tunnel", it is one more order.
    return lemma in cues.CONSEQUENCES and not (sequel.object or sequel.place)


def may_be_called_on(first: Clause, order: Clause) -> bool:
    """Whether the noun of "archers, go left" may name who is to act, and warn of nobody."""
    who = first.subject
    if not who or first.verb or first.place or first.qualities or first.all_details:
        return False
    bare = who.lemma in cues.TROOPS and not (who.determiner or who.count or who.place)
    fleeing = order.frame and (order.frame.signal or order.frame.goes)
    called = order.verb and order.verb.part == "calls"
    return bare and order.link == "," and order.is_order and not (fleeing or called)


def is_warning_and_order(clause: Clause) -> bool:
    """Whether it is like "guard hide your weapons". As news of one guard, it would have "hides"."""
    who, verb, thing = clause.subject, clause.verb, clause.object
    if not (who and verb and thing) or clause.mood != "statement" or thing.determiner != "yours":
        return False
    if thing.word_class != "item":
        return False
    one = who.kind in ("guard", "creature") and not (who.plural or who.is_coined_pronoun)
    lemma = verb.lemma.strip().partition(" ")[0]
    plain = verb.form == "base" and not verb.is_also_past
    return one and plain and lemma not in cues.OWNING and verb.span[0] == who.span[1] + 1


def may_escape_denial(thing: Thing, denied: Thing) -> bool:
    """Whether the "no" of "no food and guards ahead" may stop short of the second noun."""
    return any(test(thing) != test(denied) for test in (_is_living, _is_peril))


def _is_living(thing: Thing) -> bool:
    return thing.word_class in ("person", "creature")


def _is_peril(thing: Thing) -> bool:
    return thing.coined in cues.PERILS or thing.lemma in cues.PERILS


def step_of_a_plan(clauses: Sequence[Clause]) -> Clause | None:
    """The "dig" of "I'll go left, dig, then run", which may be the speaker's step or an order."""
    for plan, step, following in zip(clauses, clauses[1:], clauses[2:], strict=False):
        planned = plan.subject and plan.tense == "future" and not plan.denied
        if planned and step.link == "," and step.is_order and step.opens_with_verb:
            listed = following.link == "," and following.opens_with_verb
            return step if listed or following.link == "then" else None
    return None


def lends_a_hand(before: Clause, sequel: Clause) -> bool:
    """Whether the "help" of "go left and help" is help to give, and calls nobody to the tapper."""
    verb, frame = sequel.verb, sequel.frame
    if not (before.verb and verb and frame and frame.signal == "help" and sequel.link == "and"):
        return False
    if verb.span != sequel.span or frame.lemma in cues.COMING:
        return False
    goes = before.place or (before.frame and before.frame.motion)
    sent_away = goes and before.verb.lemma.strip().partition(" ")[0] not in cues.COMING
    planned = before.tense == "future" or before.verb.form == "base"
    return bool(sent_away if before.is_order else planned)


def _is_singled_out(thing: Thing | None, only: Detail) -> bool:
    """Whether taps for the thing would cover more than "only" allows."""
    if thing is None or thing.count is not None:
        return False
    # In "the only key", the word tells that there is no other.
    if thing.span[0] < only.span[0] < thing.span[1]:
        return False
    # "Only the gold" and "only the jewels" already name all that `valuable` does.
    return not (thing.kind == "valuable" and (thing.plural or thing.lemma in COINS))
