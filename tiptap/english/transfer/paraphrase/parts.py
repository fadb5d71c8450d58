"""Judges the parts of a line together: which are needed, and whether one undoes another."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, permutations
from typing import NamedTuple

from tiptap.english.meaning import Clause, Detail
from tiptap.english.pitfalls import may_be_called_on, step_of_a_plan
from tiptap.english.transfer.denial import Claim, takes_and_leaves
from tiptap.english.transfer.paraphrase.contradictions import contradicts, undoes
from tiptap.english.transfer.paraphrase.points import Rendering
from tiptap.english.words import cues
from tiptap.english.words.senses import SENSES, is_ongoing
from tiptap.english.words.small_words import listed
from tiptap.language.fields import sentence_of
from tiptap.language.sentence import Sentence, Word

_URGENT = tuple(map(sentence_of, [("flee",), ("help",), ("go", "safety")]))
_MIXED_ORDERS = frozenset(map(sentence_of, [("not", "go", "front"), ("go",)]))
_UNHURT, _ALL_SAFE = sentence_of(("i", "safety")), sentence_of(("safety",))
_GOOD_NEWS = (["guard", "0"], ["safety"])
_WARNINGS = frozenset(map(sentence_of, [("not", "safety"), ("not", "relax")]))
_WAITING = frozenset({"wait", "wait-for"})
_KEEPING_OFF, _GOING_ON = listed("keeping-off"), listed("going-on")
_OTHERS = listed("narrating")
_HUNDRED = 100


class Part(NamedTuple):
    """One clause of a line, with its renderings, best first. It may have none."""

    clause: Clause
    renderings: Sequence[Rendering]

    @property
    def is_sure(self) -> bool:
        return bool(self.renderings) and not self.renderings[0].lost

    @property
    def is_aside(self) -> bool:
        """Whether it adds nothing to a line that says more."""
        clause = self.clause
        if clause.verb:
            more = clause.denied or clause.place or clause.object or _has_unread(clause)
            called = clause.verb.part == "calls" and not more
            return called and any(SENSES[name].aside for name in clause.verb.senses)
        if clause.set_phrase or clause.subject or clause.place or clause.qualities or clause.denied:
            return False
        return all(detail.role in ("aside", "address", "here") for detail in clause.details)

    @property
    def tells_how(self) -> bool:
        """Whether a coined adjective says it, as `fast` does "hurry"."""
        first = self.renderings[0].sentences[0] if self.is_sure else None
        return bool(first and first.dialect.is_coined(first.ids[-1]) and first.qualities)


def _has_unread(clause: Clause) -> bool:
    return any(detail.role not in ("aside", "here", "manner") for detail in clause.details)


def needed(parts: Sequence[Part]) -> list[Part]:
    """The parts that the message needs. An urgent call needs no reason beside it."""
    if len(parts) > 1:
        parts = [part for part in parts if not _bans_again(part, parts)]
        parts = [part for part in parts if not _alarms_needlessly(part, parts)]
        parts = [part for part in parts if not _says_it_again(part, parts)]
        # In "I'm hurt, go without me", the news is only the reason, and must not call for help.
        if _wants_no_help(parts):
            parts = [part for part in parts if not (_is_news(part) and _calls_for_help(part))]
    # In "last offer, then we leave", the aside tells that the rest is not for now.
    before_then = [one for one, other in pairwise(parts) if other.clause.link == "then"]
    kept = [p for p in parts if not p.is_aside or (p.renderings and p in before_then)]
    # "Be careful" is needed beside good news, which would otherwise tell the listener to relax.
    if any(map(_reassures, kept)):
        kept = [part for part in parts if part in kept or _warns(part)]
    if not any(map(_speaks_for_itself, kept)):
        # The rest says too little, so asides are kept, like "look out" in "look out, a cart".
        kept = [part for part in parts if part.renderings or not part.is_aside]
    if any(part.is_sure and part.renderings[0].sentences[0] in _URGENT for part in kept):
        return [
            part for part in kept if part.is_sure or _is_plan(part) or not _is_reason(part.clause)
        ]
    kept = [part for part in parts if part in kept or part.tells_how]
    if any(map(_is_sure_order, kept)):
        return [part for part in kept if part.is_sure or not _is_bare_reason(part.clause)]
    return kept


def _wants_no_help(parts: Sequence[Part]) -> bool:
    """Whether the listener is told to flee, to leave the tapper, or only to keep off."""
    orders = [part for part in parts if not (_is_news(part) or part.is_aside)]
    flees = any(p.is_sure and p.renderings[0].sentences[0].signal == "flee" for p in orders)
    if flees or any(_has_sense(part, "leave-me") for part in parts):
        return True
    # Any other order, such as "throw me a rope", may need the listener to come after all.
    return bool(orders) and all(map(_keeps_off, orders))


def _keeps_off(part: Part) -> bool:
    clause = part.clause
    if not (clause.is_order and clause.verb and part.renderings):
        return False
    # "Don't come alone" and "stay back from the edge" still expect the listener to come.
    wordings = cues.COMING if clause.denied else _KEEPING_OFF
    barred = clause.verb.lemma.strip() in wordings and not (clause.details or clause.object)
    return barred or _has_sense(part, "do-not-come")


def _is_news(part: Part) -> bool:
    """Whether it tells how things are, as "I'm hurt" and "they got me" do, and asks for nothing."""
    verb = part.clause.verb
    if not verb or verb.part != "calls":
        return part.clause.mood != "command" and not (verb and verb.lemma in cues.NEEDING)
    return verb.lemma.partition(" ")[0] in _OTHERS


def _calls_for_help(part: Part) -> bool:
    return any(each.sentences[0].signal == "help" for each in part.renderings[:1])


def _reassures(part: Part) -> bool:
    return any(each.sentences[0].ids[:2] in _GOOD_NEWS for each in part.renderings[:1])


def _warns(part: Part) -> bool:
    return any(not _WARNINGS.isdisjoint(each.sentences) for each in part.renderings[:1])


def is_bad_news(part: Part) -> bool:
    """Whether it warns, bars a way, calls for flight or reports guards."""
    first = part.renderings[0].sentences[0] if part.renderings else None
    if first is None or _reassures(part):
        return False
    barred = first.verb == Word("go", denied=True)
    return barred or first.ids[0] in ("flee", "guard") or _warns(part)


def _is_sure_order(part: Part) -> bool:
    ordered = part.is_sure and part.clause.mood == "command"
    return ordered and part.renderings[0].sentences[0].signal != "not"


def with_sequel_put_off(parts: Sequence[Part]) -> list[Part]:
    """In "wait for dark, then move", all that follows the waiting is not for now."""
    for at, (before, part) in enumerate(pairwise(parts), 1):
        waits = before.clause.verb and not _WAITING.isdisjoint(before.clause.verb.senses)
        told = before.clause.mood == "command" and not before.clause.denied
        if waits and told and part.clause.link == "then":
            return [*parts[:at], *(Part(_as_later(each.clause), []) for each in parts[at:])]
    return list(parts)


def _as_later(clause: Clause) -> Clause:
    return Clause(clause.span, details=(Detail("later", clause.span),), link=clause.link)


def _bans_again(part: Part, parts: Sequence[Part]) -> bool:
    """Whether this only repeats a warning, like "stay out" in "gas on the left, stay out"."""
    others = [each for each in parts if each is not part and each.clause.place]
    return not part.clause.place and _bans_a_way(part) and any(map(_bans_a_way, others))


def _says_it_again(part: Part, parts: Sequence[Part]) -> bool:
    """Whether its best guess is an order that another part gives, as in "lie flat and wait"."""
    if part.is_sure or not part.renderings:
        return False
    best = part.renderings[0]
    first = best.sentences[0]
    # "500 now, 500 on delivery" names two payments.
    if first.subject or first.signal == "help" or (first.amount and not first.verb):
        return False
    guessed = all(detail.role == "guess" for detail in best.lost)
    # "It's dark" is news, and does not stand for an order to put out the lights.
    sure = (p for p in parts if p.is_sure and not (part.clause.is_order and p.clause.qualities))
    return guessed and any(p.renderings[0].sentences == best.sentences for p in sure)


def _alarms_needlessly(part: Part, parts: Sequence[Part]) -> bool:
    """Whether it is the "come here" of "come here and look", whose other part calls calmly."""
    verb = part.clause.verb
    if not (verb and verb.lemma.partition(" ")[0] in cues.COMING and part.renderings):
        return False
    others = (each.renderings[0].sentences[0] for each in parts if each.is_sure)
    calm = any(each.ids[0] in cues.COMING for each in others)
    return calm and _calls_for_help(part)


def _bans_a_way(part: Part) -> bool:
    first = part.renderings[0].sentences[0] if part.is_sure else None
    return bool(first and first.verb == Word("go", denied=True) and first.place)


def _speaks_for_itself(part: Part) -> bool:
    """Whether it is an order, an alarm, a sum, or news of guards or of the tapper."""
    for sentence in (each.sentences[0] for each in part.renderings[:1]):
        who = sentence.subject.head.id if sentence.subject else None
        if who is None:
            return bool(sentence.signal or sentence.verb or sentence.amount)
        return who in ("guard", "boss", "i") or who.startswith("someone")
    return False


def _is_plan(part: Part) -> bool:
    """Whether it tells what the tapper will do, as in "I'll draw them off, take cover"."""
    first = part.renderings[0].sentences[0] if part.renderings else None
    return part.clause.tense == "future" and bool(first and first.verb and first.ids[0] == "i")


def _is_reason(clause: Clause) -> bool:
    said = bool(clause.verb.senses if clause.verb else clause.subject)
    # Words that follow a call with no comma may be part of it, as in "leave that one locked up".
    apart = all(detail.role != "run-on" for detail in clause.details)
    counted = any(thing.count is not None for thing in clause.things)
    tells_more = clause.place or clause.denied or counted
    # In "the guard shouted, help", the call is only quoted.
    verb = clause.verb
    quotes = verb and "tell" in verb.senses and verb.form != "ing" and not clause.object
    return clause.mood == "statement" and said and apart and not (tells_more or quotes)


def _is_bare_reason(clause: Clause) -> bool:
    """Whether this is a reason that names no thing, like the end of "leave it, it's too heavy"."""
    subject, verb = clause.subject, clause.verb
    unnamed = (subject is None or subject.kind == "it") and not clause.has("unknown")
    return _is_reason(clause) and unnamed and verb is not None and verb.part == "states"


def is_translation(parts: Sequence[Part]) -> bool:
    """Whether every part is sure, and none undoes another, as in "not yet, keep crawling"."""
    if not all(part.is_sure for part in parts):
        return False
    if step_of_a_plan([part.clause for part in parts]):
        return False
    if any(may_be_called_on(one.clause, other.clause) for one, other in pairwise(parts)):
        return False
    said = first_choices(parts)
    # "The ice is thin, go slowly" would both forbid the way ahead and send the listener on.
    if contradicts(said) or _MIXED_ORDERS.issubset(said) or _denies_its_object(said):
        return False
    if _clears_a_reported_guard(said):
        return False
    pulled = any(_pulls_against(*pair) for pair in permutations(parts, 2))
    misheard = (_is_order_heard_as_news(*p) or _may_be_ban(*p) for p in pairwise(parts))
    return not (pulled or any(misheard))


def _clears_a_reported_guard(said: Sequence[Sentence]) -> bool:
    """Whether it is like "guard left, all clear" or "no traps, guards ahead"."""
    reports = [each for each in said if each.ids[0] == "guard" and each.place and not each.verb]
    if any(undoes(denial, each) for each in reports for denial in said if denial.subject):
        return True
    return _ALL_SAFE in said and any("0" not in each.ids for each in reports)


def _may_be_ban(before: Part, part: Part) -> bool:
    """Whether "no torches" may forbid them, as it does after "I smell gas"."""
    thing = part.clause.subject
    lacking = thing and thing.absent and thing.word_class == "item" and not part.clause.verb
    return bool(lacking) and (_bans_a_way(before) or _warns(before))


def _denies_its_object(said: Sequence[Sentence]) -> bool:
    """Whether two things have become one word, as in "pay in silver, not gold"."""
    objects = [each.object.ids for each in said if each.object and not each.subject]
    return any(each.ids[0] == "not" and not each.verb and each.ids[1:] in objects for each in said)


def _pulls_against(news: Part, part: Part) -> bool:
    """Whether news that is tapped as an alarm would undo the order in another part."""
    alarm, order = news.renderings[0].sentences[0].signal, part.renderings[0].sentences[0]
    # Nobody can both come to help and leave the tapper behind.
    goes_on = part.clause.verb is not None and part.clause.verb.lemma in _GOING_ON
    if alarm == "help" and (_has_sense(part, "leave-me") or (goes_on and _is_news(news))):
        return True
    # Nor does "I'm hit, I'm fine" ask anyone to come.
    if alarm == "help" and news.clause.mood == "statement" and order == _UNHURT:
        return True
    # A call such as "taking fire" is news too.
    told = news.clause.mood == "statement" or is_ongoing(news.clause.call)
    if not told or order.subject or not order.verb:
        return False
    # `help` calls the listener here, but "we are lost, turn back" sends them elsewhere.
    if alarm == "help":
        return order.verb.id == "go" and order.place is not None and not order.object
    # Whoever flees cannot stay to work or fetch, as "bring timber, the wall is cracking" asks.
    return alarm == "flee" and not (order.verb.denied or order.verb.id in ("go", "store"))


def _is_order_heard_as_news(before: Part, part: Part) -> bool:
    """Whether a call that is no order follows one: "breach and clear", "back off and heal"."""
    verb, said = part.clause.verb, part.renderings[0].sentences[0]
    called = verb is not None and verb.part == "calls" and " " not in verb.lemma
    ordered = before.clause.mood == "command" and part.clause.link == "and"
    reports = said.signal == "help" or (said.subject is not None and not said.verb)
    return ordered and called and reports


def first_choices(parts: Sequence[Part]) -> tuple[Sentence, ...]:
    return tuple(sentence for part in parts for sentence in part.renderings[0].sentences)


def is_unsafe(parts: Sequence[Part]) -> bool:
    """Whether some part sets a condition on the rest, takes it back, or misleads beside it."""
    if any(part.clause.has("condition") for part in parts):
        return True
    if len(parts) == 1:
        return False
    claims = [Claim(p.clause, r.sentences[0], True) for p in parts for r in p.renderings[:1]]
    pairs = pairwise(parts)
    return takes_and_leaves(claims) or any(_takes_back(*p) or _shortens_sum(*p) for p in pairs)


def _shortens_sum(before: Part, part: Part) -> bool:
    """Whether a price may lean on the one before: "ask five hundred, settle for three" is 300."""
    first, second = _bare_number(before.clause), _bare_number(part.clause)
    return first >= _HUNDRED and 0 < second * _HUNDRED <= first * 2


def _bare_number(clause: Clause) -> Fraction:
    thing = clause.object or clause.subject
    count = thing.count if thing and thing.kind == "amount" else None
    return count if isinstance(count, Fraction) else Fraction(0)


def _takes_back(before: Part, part: Part) -> bool:
    """Whether a later part may cancel an earlier one, as in "go left, no" or "run, but not yet"."""
    clause = part.clause
    alarmed = any(each.sentences[0].signal in ("flee", "help") for each in before.renderings[:1])
    # "Move and you die" forbids what it seems to order.
    threatens = clause.link == "and" and before.clause.mood == "command" and not part.renderings
    if (alarmed and clause.link == "but") or (threatens and _may_be_statement(clause)):
        return True
    # "No more" only stresses the number in "200, no more", but it denies in "arrows, no more".
    if _is_no_further(clause):
        return not _sets_a_limit(before)
    if not part.renderings:
        # "Don't slip" after news or a warning has no order before it to take back.
        advises = clause.verb and (before.is_aside or before.clause.mood == "statement")
        # Nor does the reason for a ban, as in "stay off the ice, it won't bear your weight".
        explains = not clause.verb and _bans_a_way(before) and clause.link == ","
        return clause.denied and not (clause.subject or clause.object or advises or explains)
    first = part.renderings[0]
    put_off = _has_sense(part, "not-now") and orders_a_deed(before)
    # "Not yet... now!" ends the waiting.
    released = _has_sense(part, "this-instant") and _has_sense(before, "not-now")
    repeats = any(each.sentences == first.sentences for each in before.renderings[:1])
    return (first.sentences[0].signal == "not" and not repeats) or put_off or released


def _sets_a_limit(part: Part) -> bool:
    """Whether it gives a number as it stands now, stops something, or is itself "no more"."""
    clause = part.clause
    counted = any(thing.count is not None for thing in clause.things)
    current = clause.tense != "past" and clause.mood != "question"
    stops = any("not" in each.sentences[0].ids for each in part.renderings[:1])
    return (counted and current) or stops or _is_no_further(clause)


def _is_no_further(clause: Clause) -> bool:
    return clause.verb is not None and "no-further" in clause.verb.senses


def _has_sense(part: Part, sense: str) -> bool:
    return any(each.case and each.case.sense == sense for each in part.renderings[:1])


def _may_be_statement(clause: Clause) -> bool:
    return bool(clause.subject and (clause.verb or clause.subject.kind == "you"))


def orders_a_deed(part: Part) -> bool:
    verbs = [each.sentences[0].verb for each in part.renderings[:1]]
    return part.clause.mood == "command" and not any(verb and verb.denied for verb in verbs)
