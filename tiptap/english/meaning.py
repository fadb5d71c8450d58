"""Turns an English clause into Tip Tap sentences, or refuses it if those would mislead."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from tiptap.english.adjuncts import concept_loss
from tiptap.english.safeguards import check_clause, with_remaining_resolved
from tiptap.english.syntax import Clause, Loss, NounPhrase, Place, Refusal, Term, left_out
from tiptap.english.verbs import Frame
from tiptap.english.writer import word_in_english
from tiptap.language.notes import Span
from tiptap.language.numbers import say_count, say_money
from tiptap.language.sentence import Phrase, Sentence, Word

Spanned = tuple[Sentence, tuple[Span | None, ...]]

_DANGERS = {"flee": "the listener", "help": "the tapper"}
_ANYONE = ("someone", "anyone", "nobody")


class Meaning:
    """Builds one clause's sentences. `losses` then holds what they do not carry."""

    def __init__(self, clause: Clause, *, criminal: bool, round_amounts: bool) -> None:
        self.clause = clause = with_remaining_resolved(clause)
        self.criminal = criminal
        self.round_amounts = round_amounts
        self.losses = [*clause.group.losses, *clause.losses]
        self._spans: dict[str, list[Span]] = {}

    def sentences(self) -> list[Spanned]:
        clause = self.clause
        check_clause(clause)
        if clause.fixed:
            if clause.style == "near" and clause.fixed[0].signal in _DANGERS:
                self._danger(clause.fixed[0].signal)
            return [(each, (clause.verb_span,) * len(each.ids)) for each in clause.fixed]
        built = [self._action(clause.frame)] if clause.frame else self._description()
        return [(each, tuple([self._span_of(word_id) for word_id in each.ids])) for each in built]

    def _span_of(self, word_id: str) -> Span | None:
        spans = self._spans.get(word_id)
        return spans.pop(0) if spans else None

    def _word(self, term: Term) -> Word:
        self._spans.setdefault(term.id, []).append(term.span)
        return Word(term.id, term.denied)

    def _qualities(self, terms: Iterable[Term]) -> tuple[Word, ...]:
        return tuple(dict.fromkeys([self._word(term) for term in terms]))

    def _place(self, place: Place | None) -> Phrase | None:
        return Phrase(self._word(place.head), self._qualities(place.qualities)) if place else None

    def _danger(self, signal: str) -> None:
        message = (
            f'{{}} is tapped as "{signal}", which signals that {_DANGERS[signal]} is in danger'
        )
        self.losses.append(Loss("signals-danger", self.clause.verb_span, message))

    def _action(self, frame: Frame) -> Sentence:
        clause = self.clause
        group, span, thing = clause.group, clause.verb_span, clause.object
        if frame.signal and group.command and not clause.place and not group.wish:
            if not frame.exact:
                self._danger(frame.signal)
            self._word(Term(frame.signal, span))
            return Sentence(signal=frame.signal)
        if frame.action is None:
            raise Refusal("no-concept", span, "{} can be tapped only as a command")
        action, wish = frame.action, group.wish
        denied = group.denied or bool(thing and thing.kind == "nothing")
        if frame.wanting and denied:
            action, denied = "store", False
        if not frame.exact:
            said = "throw" if action == "go" and frame.objects else word_in_english(action)
            said = '"I want"' if frame.mine else f"go {frame.goes}" if frame.goes else said
            self.losses.append(
                Loss("near-word", span, f"{{}} is tapped as {said.removesuffix('/throw')}")
            )
        elif (
            action == "go"
            and frame.lemma == "throw"
            and not (thing and thing.word_class in ("item", "person", "amount"))
        ):
            self.losses.append(Loss("near-word", span, "with no thing named, {} is heard as go"))
        if thing and thing.kind == "rest":
            self.losses += [
                *thing.losses,
                Loss("near-word", thing.head_span, "{} is tapped as relax"),
            ]
            if action != "relax":
                if wish:
                    raise Refusal(
                        "unreadable", span, "Tip Tap cannot put one wish inside another: {}"
                    )
                wish, denied = Term(action, span, denied), False
            action, span = "relax", thing.head_span
            denied, thing = denied != (thing.count == 0), None
        elif wish and action == "take" and not frame.exact and not denied and thing:
            # "I want to get a key" is "I want a key".
            action, denied, wish = wish.id, wish.denied, None
        subject, subject_place = self._actor(frame)
        wish_word = self._word(wish) if wish else None
        verb = self._word(Term(action, span, denied))
        target, amount = self._object(thing)
        place = self._place(clause.place or (thing.place if thing else None))
        built = Sentence(None, subject, subject_place, wish_word, verb, target, amount, place)
        return self._with_given(built, frame.given) if frame.given else built

    def _with_given(self, built: Sentence, given: Sentence) -> Sentence:
        """Add what a glossary's verb says beyond its action."""
        assert built.verb is not None
        assert given.verb is not None
        if given.wish and (built.wish or built.verb.denied):
            message = "the glossary makes {} a wish, which cannot be denied or wished for here"
            raise Refusal("unreadable", self.clause.verb_span, message)
        return replace(
            built,
            wish=built.wish or given.wish,
            verb=Word(given.verb.id, built.verb.denied != given.verb.denied),
            object=built.object or given.object,
            amount=built.amount or given.amount,
            place=built.place or given.place,
        )

    def _actor(self, frame: Frame) -> tuple[Phrase | None, Phrase | None]:
        clause = self.clause
        if frame.mine:
            return Phrase(self._word(Term("i", clause.verb_span))), None
        if clause.subject is None:
            return None, None
        subject, place = self._located(clause.subject, clause.subject_place or clause.subject.place)
        return subject, self._place(place)

    def _object(self, thing: NounPhrase | None) -> tuple[Phrase | None, tuple[str, ...]]:
        if thing is None:
            return None, ()
        if thing.word_class not in ("person", "item", "amount"):
            if thing.kind != "nothing":
                self.losses.append(left_out(thing.span))
            else:
                self.losses.append(
                    Loss("near-word", thing.span, "{} is tapped as a denial of the action")
                )
            return None, ()
        amount = self._amount(thing)
        return (None, amount) if amount else (self._thing(thing), ())

    def _amount(self, thing: NounPhrase) -> tuple[str, ...]:
        """The ids if the phrase is a bare number, or money in the criminal register."""
        count = thing.count
        is_money = self.criminal and isinstance(count, Fraction) and not thing.qualities
        if thing.kind != "amount" and not (thing.kind == "credit" and is_money):
            return ()
        self.losses += thing.losses
        if not is_money or not isinstance(count, Fraction):
            return (self._count(thing) or "",)
        if thing.kind == "amount" and thing.lemma:
            raise Refusal(
                "no-concept",
                thing.span,
                "in the criminal register {} would be money; name the things",
            )
        ids, note = say_money(count, thing.count_span, rounded=self.round_amounts)
        if note and not ids:
            raise Refusal(
                note.code, thing.count_span, note.message, (thing.count_span, note.suggestion or "")
            )
        if note:
            self.losses.append(Loss(note.code, thing.count_span, note.message))
        for word_id in ids:
            self._word(Term(word_id, thing.count_span))
        return ids

    def _count(self, thing: NounPhrase) -> str | None:
        if thing.count is None:
            return None
        if isinstance(thing.count, str):
            word_id = thing.count
        else:
            word_id, note = say_count(thing.count, thing.count_span)
            if note:
                self.losses.append(Loss(note.code, thing.count_span, note.message))
        return self._word(Term(word_id, thing.count_span)).id

    def _thing(self, thing: NounPhrase, head: str | None = None) -> Phrase:
        span, denied = thing.head_span, thing.denied or thing.kind == "nobody"
        self.losses += thing.losses
        if head is None:
            head = self._head(thing)
        # `civilian 0` is `someone.behind` but for a pause.
        if head == "civilian" and thing.count == 0:
            thing, denied = thing._replace(count=None), True
        word = self._word(Term(head, span, denied))
        return Phrase(word, self._qualities(thing.qualities), self._count(thing))

    def _head(self, thing: NounPhrase) -> str:
        span = thing.head_span
        if thing.kind == "we":
            self.losses.append(Loss("near-word", span, '{} is tapped as "I"'))
            return "i"
        if thing.kind == "credit":
            advice = (
                "" if self.criminal else "; the criminal register (--criminal) can give amounts"
            )
            self.losses.append(
                Loss("money-as-valuable", span, f"{{}} is tapped as valuable{advice}")
            )
            return "valuable"
        head = (
            "civilian"
            if thing.kind in _ANYONE
            else "beverage"
            if thing.kind == "waters"
            else thing.kind
        )
        self.losses += concept_loss(thing._replace(exact=thing.exact and head == thing.kind), head)
        return head

    def _located(self, thing: NounPhrase, place: Place | None) -> tuple[Phrase, Place | None]:
        """The thing, and its place unless the two make one `someone.<place>`."""
        if thing.kind in _ANYONE and place and not place.qualities and not place.head.denied:
            whole = thing._replace(
                head_span=(
                    min(thing.span[0], place.head.span[0]),
                    max(thing.span[1], place.head.span[1]),
                )
            )
            return self._thing(whole, f"someone.{place.head.id}"), None
        return self._thing(thing), place

    def _description(self) -> list[Sentence]:
        clause = self.clause
        subject, qualities = clause.subject, clause.qualities
        place = clause.place or clause.subject_place or (subject.place if subject else None)
        if clause.group.denied and place and not qualities:
            place = place._replace(head=place.head._replace(denied=True))
        if subject is None or subject.kind == "it":
            return self._setting(place, qualities)
        if subject.word_class == "place":
            self.losses += subject.losses + concept_loss(subject, subject.kind)
            head = Term(subject.kind, subject.head_span, subject.denied)
            return [Sentence(place=self._place(Place(head, "at", subject.qualities + qualities)))]
        if amount := self._amount(subject):
            if place or qualities:
                raise Refusal(
                    "no-concept",
                    subject.span,
                    "an amount such as {} can only stand alone or be an object",
                )
            return [Sentence(amount=amount)]
        thing, place = self._located(
            subject._replace(qualities=subject.qualities + qualities), place
        )
        return [Sentence(subject=thing, place=self._place(place))]

    def _setting(self, place: Place | None, qualities: tuple[Term, ...]) -> list[Sentence]:
        """As in "it is dark ahead", "it is hot", "it is safe on the left"."""
        if place is None:
            return [Sentence(qualities=self._qualities(qualities))]
        first = Sentence(place=self._place(place._replace(qualities=place.qualities + qualities)))
        if self.clause.place and self.clause.subject_place:
            return [first, replace(first, place=self._place(self.clause.subject_place))]
        return [first]
