"""Reads a line that the literal rules refused, part by part, for its point."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Detail, Role
from tiptap.english.outcomes import Point
from tiptap.english.parse.loose.leaning import is_still_to_do, with_predicate_of
from tiptap.english.parse.loose.readings import loose_readings, unread_clause
from tiptap.english.parse.loose.screening import is_story, worth_reading
from tiptap.english.parse.loose.stretch import Stretch, cut_stretches
from tiptap.english.parse.pasted import gloss_word
from tiptap.english.parse.tokens import Token, is_name
from tiptap.english.pitfalls import is_threat
from tiptap.english.refusals import Refusal, RefusalCode
from tiptap.english.transfer.notes import Remark
from tiptap.english.transfer.paraphrase.contradictions import without_repeats
from tiptap.english.transfer.paraphrase.fillers import SMALL_CHANGE
from tiptap.english.transfer.paraphrase.limits import within_limits
from tiptap.english.transfer.paraphrase.losses import describe_losses
from tiptap.english.transfer.paraphrase.offers import best_offers
from tiptap.english.transfer.paraphrase.parts import (
    Part,
    is_translation,
    is_unsafe,
    needed,
    with_sequel_put_off,
)
from tiptap.english.transfer.paraphrase.points import Rendering, renderings_of
from tiptap.english.transfer.paraphrase.sequels import without_false_orders
from tiptap.english.transfer.phrases import Builder, Spanned, typed_sense
from tiptap.english.transfer.rules import Ledger, Rule
from tiptap.english.words import cues
from tiptap.english.words.function_words import SIDES
from tiptap.english.words.kinds import Person
from tiptap.english.words.senses import LITERAL_SENSES, is_listed
from tiptap.english.words.small_words import VOCATIVES, listed
from tiptap.english.words.wordbook import LATER, QUESTION
from tiptap.language.fields import sentence_of

# Reads some of a line's tokens by the literal rules, or raises Refusal.
ReadLiterally = Callable[[str, list[Token], Ledger], tuple[list[Spanned], list[Remark]]]

_ADDRESSED = listed("addressed")
_TITLES: tuple[Person, ...] = ("boss", "colleague", "subordinate")
_FIGURE = "figure-of-speech"
_NO_IDIOM, _SHAPING = listed("no-idiom"), listed("shaping")
_MAX_WORDS, _MAX_STRETCHES = 60, 10
# These refusals mean that the literal rules understood the line and found it unsafe to tap. A loose
# reading with the same verbs is then no safer.
_UNDERSTOOD: tuple[RefusalCode, ...] = (
    "about-you", "denial-scope", "denied-quick", "double-denial", "identity", "idiom", "later",
    "no-subject", "nothing-left", "receiver", "reversing-word", "two-readings", "unreal",
)  # fmt: skip
# After these refusals a loose reading is only ever offered, so that the user judges it.
_NEVER_TRANSLATED: tuple[RefusalCode, ...] = ("condition", "denial-scope", "double-denial")
_ONLY_OFFERED: tuple[Rule, ...] = ("left-after-seeing", "limited-order")
# After a refusal by one of these rules, no loose reading is even tried.
_DECIDING: tuple[Rule, ...] = (
    "contradiction", "correction", "count-is-no-sum", "moved-since", "plan-after-task", "threat",
)  # fmt: skip


class _Literal(NamedTuple):
    sentences: list[Spanned]
    ledger: Ledger


class Paraphraser:
    """Reads one line. The rules that fire, and a translation's remarks, go to the ledger."""

    def __init__(self, text: str, ledger: Ledger, read_literally: ReadLiterally) -> None:
        self._text, self._ledger, self._read_literally = text, ledger, read_literally
        self._parts: list[Part] = []
        # The parts that the literal rules could read by themselves, by their span.
        self._literal: dict[tuple[int, int], _Literal] = {}
        self._unsayable_sum: Refusal | None = None

    @property
    def has_searched(self) -> bool:
        """Whether the line looked enough like a message to be read part by part."""
        return bool(self._parts)

    def point(self, tokens: list[Token], refusal: Refusal) -> Point:
        if len(tokens) > _MAX_WORDS:
            return Point()
        stretches = [] if is_story(self._text, tokens) else cut_stretches(self._text, tokens)
        if not 0 < len(stretches) <= _MAX_STRETCHES:
            return Point()
        # Here "but" means "except", as in "everyone but the boss", and no offer could keep that.
        if refusal.code == "condition" and any(each.link == "but" for each in stretches):
            return Point()
        likely = worth_reading(stretches, questions=QUESTION in self._ledger.dialect.classes)
        if not any(likely):
            return Point()
        for at, (stretch, is_likely) in enumerate(zip(stretches, likely, strict=True)):
            if is_likely and len(stretches) > 1 and _only_calls_someone(stretches, at):
                self._parts.append(_left_out(stretch, "address"))
            elif is_likely:
                self._read(stretch, refusal if len(stretches) == 1 else None)
            else:
                self._parts.append(Part(unread_clause(stretch), []))
        for order, sequel in pairwise(part.clause for part in self._parts):
            if is_threat(order, sequel):
                return Point(cause=refusals.threat(sequel.span))
        self._parts = without_false_orders(self._parts)
        if not any(part.renderings for part in self._parts):
            return Point()
        parts = with_sequel_put_off(needed(self._parts))
        if not any(part.renderings for part in parts) or is_unsafe(self._parts):
            return Point()
        self._ledger.tree = [part.clause for part in self._parts]
        # Parts that each have a literal reading were refused for the way that they are joined.
        only_joined = len(self._literal) == len(self._parts)
        if only_joined and refusal.code in _UNDERSTOOD:
            return Point()
        parts = [self._with_sum_settled(part) for part in parts]
        if is_translation(parts) and not only_joined:
            # No other reading of "only drink water" makes its "only" harmless.
            barred = refusal.code in _NEVER_TRANSLATED or refusal.rule in _ONLY_OFFERED
            if not barred or _is_accounted_for(refusal, parts):
                return Point(self._translation(parts))
        cause = self._unsayable_sum or _others_side(parts, refusal)
        if self._ledger.dialect.criminal:
            words = [token.word for token in tokens]
            parts = [within_limits(part, words) for part in parts]
        return self._offers(parts, refusal)._replace(cause=cause)

    def _with_sum_settled(self, part: Part) -> Part:
        """If a part loses only its exact sum, round it on request, or else note why it fails."""
        lost = part.renderings[0].lost if part.renderings else ()
        thing = part.clause.object or part.clause.subject
        if [detail.role for detail in lost] != ["sum"] or not thing:
            return part
        if not isinstance(thing.count, Fraction) or SMALL_CHANGE in thing.senses:
            return part
        try:
            Builder(self._ledger).money(thing._replace(details=()), thing.count)
        except Refusal as refusal:
            self._unsayable_sum = refusal.detached()
            return part
        return part._replace(renderings=[part.renderings[0]._replace(lost=())])

    def _read(self, stretch: Stretch, refusal: Refusal | None) -> None:
        """Add the parts of a stretch. `refusal` is its literal result, if that is known."""
        previous = next((p.clause for p in reversed(self._parts) if not p.is_aside), None)
        if stretch.after_so and self._parts and _is_purpose(stretch, self._parts[-1]):
            role: Role = "unknown" if _tells_how(stretch, self._parts[-1]) else "aside"
            self._parts.append(_left_out(stretch, role))
            return
        parts = self._loose_parts(stretch, previous)
        leans = parts[0].clause.style == "next object" or parts[0].clause.has("condition")
        if previous and parts[0].clause.span[0] == previous.span[0]:
            self._parts = [part for part in self._parts if part.clause is not previous]
            self._literal.pop(previous.span, None)
        self._share_backwards(parts[0].clause)
        if refusal is None and not (leans or parts[0].is_aside or stretch.asks):
            try:
                self._parts.append(self._literal_part(stretch, parts[0].clause))
            except Refusal as own:
                refusal = own.detached()
            else:
                return
        understood = refusal is not None and (refusal.code in _UNDERSTOOD or refusal.rule)
        # A line that was refused only for its future time is safe if the dialect has `later`.
        lifted = refusal and refusal.code == "later" and LATER in self._ledger.dialect.classes
        self._parts += map(_doubted, parts) if understood and not lifted else parts

    def _share_backwards(self, clause: Clause) -> None:
        """Give earlier bare nouns this clause's verb, as in "the key and the map are gone"."""
        for at in reversed(range(len(self._parts))):
            earlier = self._parts[at].clause
            if is_still_to_do(earlier, clause):
                self._parts[at] = Part(
                    earlier._replace(details=(Detail("condition", earlier.span),)), []
                )
                return
            if not (shared := with_predicate_of(clause, earlier)):
                return
            self._literal.pop(earlier.span, None)
            self._parts[at] = Part(shared, renderings_of(shared, self._ledger.dialect))
            if earlier.link == ".":
                return

    def _loose_parts(self, stretch: Stretch, previous: Clause | None) -> list[Part]:
        """The first reading whose clauses can all be rendered, or else the likeliest."""
        likeliest = None
        for clauses in loose_readings(stretch, previous):
            parts = [Part(each, renderings_of(each, self._ledger.dialect)) for each in clauses]
            if all(part.renderings or part.is_aside for part in parts):
                return parts
            likeliest = likeliest or [Part(clauses[0]._replace(span=stretch.whole), [])]
            if _is_set_wording(clauses[0]):
                break
        return likeliest or [Part(unread_clause(stretch), [])]

    def _literal_part(self, stretch: Stretch, loose: Clause) -> Part:
        ledger = Ledger(self._ledger.dialect, round_amounts=self._ledger.round_amounts)
        sentences, _ = self._read_literally(self._text, stretch.original, ledger)
        clause = ledger.tree[0]._replace(span=stretch.whole, link=stretch.link)
        # Beside another message "come here" is no alarm, if the dialect has those words.
        dialect = self._ledger.dialect
        if dialect.coined and stretch.words[0] in cues.COMING and sentences[0].sentence.signal:
            ids = tuple(word for word in stretch.words if word in dialect.classes)
            if (calm := sentence_of(ids, dialect)) and calm.verb and calm.place:
                return Part(clause, [Rendering((calm,), 0, ())])
        self._literal[stretch.whole] = _Literal(sentences, ledger)
        rendering = Rendering(tuple(each.sentence for each in sentences), 0, ())
        # The next clause may need the senses of the loose verb. It must not lean on a coined noun
        # of the literal tree, whose kind only stands in for it.
        leanable = not (loose.verb or any(thing.coined for thing in clause.things))
        return Part(clause if leanable else loose._replace(span=stretch.whole), [rendering])

    def _translation(self, parts: list[Part]) -> list[Spanned]:
        ledger, found = self._ledger, []
        renderings = {part.clause.span: part.renderings[0] for part in parts}
        for part in self._parts:
            span = part.clause.span
            if not (rendering := renderings.get(span)):
                ledger.note("aside", "left-out", span, "{} is left out")
            elif literal := self._literal.get(span):
                ledger.fired += literal.ledger.fired
                ledger.remarks += literal.ledger.remarks
                found += literal.sentences
            else:
                self._note_paraphrase(part, rendering)
                typed = _typed_senses(part.clause)
                found += [Spanned(s, (span,) * len(s.ids), typed) for s in rendering.sentences]
        kept = list(without_repeats([each.sentence for each in found]))
        return [each for each in found if kept[:1] == [each.sentence] and kept.pop(0)]

    def _note_paraphrase(self, part: Part, rendering: Rendering) -> None:
        ledger, span = self._ledger, part.clause.span
        gloss = " / ".join(sentence.gloss for sentence in rendering.sentences)
        self._record_case(rendering, span)
        ledger.note("paraphrase", "paraphrase", span, f'the point of {{}} is tapped as "{gloss}"')
        for detail in rendering.harmless:
            ledger.note("left-out", "left-out", detail.span, "{} is left out")

    def _record_case(self, rendering: Rendering, span: tuple[int, int]) -> None:
        if rendering.case:
            self._ledger.cases.append((rendering.case.sense, rendering.case.line, span))

    def _offers(self, parts: list[Part], refusal: Refusal) -> Point:
        for part in parts:
            for rendering in part.renderings[:1]:
                self._record_case(rendering, part.clause.span)
                self._ledger.fire("offer", part.clause.span)
        joining = (Detail("joining", refusal.span),)
        best = best_offers(parts)
        offers = [
            (each.sentences, describe_losses(self._text, each.lost or joining)) for each in best
        ]
        return Point(offers=offers, unread=best[0].unread if best else 0)


def _others_side(parts: list[Part], refusal: Refusal) -> Refusal | None:
    """The cause if all that is lost is whose side it is, as in "spotted orcs on your left"."""
    lost = [detail for part in parts for each in part.renderings[:1] for detail in each.lost]
    if refusal.code != "no-concept" or [detail.role for detail in lost] != ["other's side"]:
        return None
    return refusals.not_my_direction(lost[0].span)


def _typed_senses(clause: Clause) -> tuple[tuple[str, str], ...]:
    """The senses that were typed, such as hot for `red`, so that they are the ones shown back."""
    nouns = [(thing.kind, typed_sense(thing.kind, thing.lemma)) for thing in clause.things]
    qualities = [*clause.qualities, *(term for each in clause.things for term in each.qualities)]
    typed = [*nouns, *((term.id, term.sense) for term in qualities)]
    return tuple((word_id, sense) for word_id, sense in typed if sense)


def _is_set_wording(clause: Clause) -> bool:
    """Whether it is a figure of speech or a denied phrase, which must not be read word by word."""
    verb = clause.verb
    return bool(verb and (_FIGURE in verb.senses or (clause.denied and " " in verb.lemma)))


def _is_accounted_for(refusal: Refusal, parts: list[Part]) -> bool:
    """Whether the refused word sets no condition after all.

    It may lie in a listed call, as in "go without me", or only urge, as in "rest while you can".
    """
    at, verbs = refusal.span[0], (part.clause.verb for part in parts)
    calls = (verb.span for verb in verbs if verb and verb.part == "calls")
    urging = (d.span[0] for part in parts for d in part.clause.details if d.timing == "urgent")
    return refusal.code == "condition" and (any(a < at < b for a, b in calls) or at in urging)


def is_final(text: str, refusal: Refusal) -> bool:
    """Whether the line is no English at all, or would mislead however it was read."""
    return refusal.rule in _DECIDING or refusal.code == "lost-glyphs" or bool(gloss_word(text))


def _only_calls_someone(stretches: list[Stretch], at: int) -> bool:
    """Whether the stretch is only a name or title, as in "Borin, run". "Guards!" is a warning."""
    stretch, closing = stretches[at], at > 0
    token = stretch.tokens[0]
    # In "you and the boss go left", "you" is one of those who go.
    joined = at + 1 < len(stretches) and stretches[at + 1].link == "and"
    if joined and token.word in cues.LISTENERS:
        return False
    noun = token.entry.noun
    titled = noun and (closing or not noun.plural) and noun.kind in _TITLES
    titled = titled or token.word in _ADDRESSED
    called = closing and VOCATIVES.match(stretch.words, 0)
    named = is_name(stretch.text, token) and not token.entry.parts and not is_listed(token.word)
    whole = " ".join(stretch.words[: stretch.size])
    return bool(titled or called or named) if stretch.size == 1 else whole in _ADDRESSED


def _is_purpose(stretch: Stretch, before: Part) -> bool:
    """Whether it only tells why, as in "burn the boats so they can't follow", and is no news."""
    # "Guard ahead" may be worded like an order, but its taps have a subject.
    reports = any(each.sentences[0].subject for each in before.renderings[:1])
    ordered = before.clause.mood == "command" and not (reports or before.is_aside)
    return ordered and set(SIDES).isdisjoint(stretch.words)


def _tells_how(purpose: Stretch, order: Part) -> bool:
    """Whether the order needs its purpose, as "make his sword so it breaks" does."""
    shapes = order.clause.verb is not None and not _SHAPING.isdisjoint(order.clause.verb.senses)
    return shapes and purpose.words[0] in cues.DUMMY_SUBJECTS


def _left_out(stretch: Stretch, role: Role) -> Part:
    return Part(Clause(stretch.whole, details=(Detail(role, stretch.whole),)), [])


def _doubted(part: Part) -> Part:
    # The literal rules call "take the cloak" or "get me a doctor" an idiom only for its noun.
    if part.clause.object and not _NO_IDIOM.isdisjoint(part.clause.object.senses):
        return part
    # A listed phrase such as "get hold of" accounts for the idiom.
    verb, thing = part.clause.verb, part.clause.object
    if verb and " " in verb.lemma and thing and thing.word_class == "item":
        return part
    doubt = Detail("guess", part.clause.span)
    return part._replace(
        renderings=[
            each._replace(lost=(doubt,))
            if not each.lost and each.case and each.case.sense in LITERAL_SENSES
            else each
            for each in part.renderings
        ]
    )
