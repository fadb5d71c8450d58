"""Turns an English clause into Tip Tap sentences, or refuses it if those would mislead."""

from dataclasses import replace
from typing import NamedTuple

from tiptap.english import refusals
from tiptap.english.parse.draft import (
    Clause,
    Loss,
    NounPhrase,
    Place,
    Term,
    concept_loss,
    left_out,
    tapped_as,
)
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.bare_left import with_left_resolved
from tiptap.english.transfer.phrases import Builder
from tiptap.english.transfer.safeguards import check_clause
from tiptap.english.words.verbs import Frame
from tiptap.english.writer import word_in_english
from tiptap.language.notes import Span
from tiptap.language.sentence import Phrase, Sentence, Word

Spanned = tuple[Sentence, tuple[Span | None, ...]]

_DANGERS = {"flee": "the listener", "help": "the tapper"}
_NAMED = ("person", "item", "amount")
_BLURRING = ("narrower-noun", "left-out")


class Meaning(NamedTuple):
    """One clause's sentences, and what they do not carry."""

    clause: Clause
    sentences: list[Spanned]
    losses: list[Loss]


def meaning_of(clause: Clause, *, criminal: bool, round_amounts: bool) -> Meaning:
    clause = with_left_resolved(clause)
    check_clause(clause)
    build = Builder(criminal=criminal, round_amounts=round_amounts)
    build.losses += clause.group.losses + clause.losses
    if clause.fixed:
        if clause.style == "near" and clause.fixed[0].signal in _DANGERS:
            build.losses.append(_danger(clause.fixed[0].signal, clause.verb_span))
        given: list[Spanned] = [(s, (clause.verb_span,) * len(s.ids)) for s in clause.fixed]
        return Meaning(clause, given, build.losses)
    built = [_action(build, clause, clause.frame)] if clause.frame else _description(build, clause)
    return Meaning(clause, [(each, build.take_spans(each.ids)) for each in built], build.losses)


def check_contrasts(meanings: list[Meaning]) -> None:
    """Refuse "take the ruby, not the emerald", whose taps would both affirm and deny one thing."""
    seen: dict[tuple[tuple[str, ...], bool], bool] = {}
    for clause, sentences, losses in meanings:
        ids = [word_id for word_id in sentences[0][0].ids if word_id not in ("not", "0")]
        unwanted = clause.group.negative and (
            clause.group.wish or (clause.frame and clause.frame.wanting)
        )
        if unwanted and "store" in ids:
            ids[ids.index("store")] = "take"
        blurred = any(loss.code in _BLURRING for loss in losses)
        opposite = seen.get((tuple(ids), not clause.negative))
        if opposite is not None and (blurred or opposite):
            message = (
                "in taps, {} would contradict what comes before; "
                "tell the two apart by a colour or a place"
            )
            raise Refusal("denial-scope", clause.span, message)
        seen[tuple(ids), clause.negative] = blurred


def _danger(signal: str, span: Span) -> Loss:
    said = f'"{signal}", which signals that {_DANGERS[signal]} is in danger'
    return tapped_as(span, said, "signals-danger")


def _action(build: Builder, clause: Clause, frame: Frame) -> Sentence:
    group, span = clause.group, clause.verb_span
    if frame.signal and group.command and not clause.place and not group.wish:
        if not frame.exact:
            build.losses.append(_danger(frame.signal, span))
        return Sentence(signal=build.word(Term(frame.signal, span)).id)
    wish, verb, thing = _verbs(build, clause, frame)
    subject, subject_place = _actor(build, clause, frame)
    wish_word = build.word(wish) if wish else None
    verb_word = build.word(verb)
    target, amount = _object(build, thing)
    place = build.place(clause.place or (thing.place if thing else None))
    built = Sentence(None, subject, subject_place, wish_word, verb_word, target, amount, place)
    return _with_given(built, frame.given, span) if frame.given else built


def _verbs(
    build: Builder, clause: Clause, frame: Frame
) -> tuple[Term | None, Term, NounPhrase | None]:
    """The wish, the action, and the object unless the action has taken it in."""
    if frame.action is None:
        raise refusals.command_only(clause.verb_span)
    wish, thing = clause.group.wish, clause.object
    denied = clause.group.denied or bool(thing and thing.kind == "nothing")
    verb = Term(frame.action, clause.verb_span, denied)
    if frame.wanting and denied:
        verb = Term("store", verb.span)
    build.losses += _verb_losses(frame, verb, thing)
    if thing and thing.kind == "rest":
        build.losses += [*thing.losses, tapped_as(thing.head_span, "relax")]
        if verb.id != "relax":
            if wish:
                raise refusals.nested_wish(verb.span)
            wish, verb = verb, verb._replace(denied=False)
        return wish, Term("relax", thing.head_span, verb.denied != (thing.count == 0)), None
    if wish and verb.id == "take" and not frame.exact and not verb.denied and thing:
        # "I want to get a key" is "I want a key".
        return None, wish._replace(span=verb.span), thing
    return wish, verb, thing


def _verb_losses(frame: Frame, verb: Term, thing: NounPhrase | None) -> list[Loss]:
    thrown = verb.id == "go" and bool(frame.objects)
    if frame.exact:
        if frame.lemma == "throw" and thrown and not (thing and thing.word_class in _NAMED):
            return [Loss("near-word", verb.span, "with no thing named, {} is heard as go")]
        return []
    if frame.mine:
        said = '"I want"' if verb.id == "take" else '"I don\'t want"'
    elif frame.goes:
        said = f"go {frame.goes}"
    else:
        said = "throw" if thrown else word_in_english(verb.id).removesuffix("/throw")
    return [tapped_as(verb.span, said)]


def _with_given(built: Sentence, given: Sentence, span: Span) -> Sentence:
    """Add what a glossary's verb says beyond its action."""
    assert built.verb is not None
    assert given.verb is not None
    if given.wish and (built.wish or built.verb.denied):
        message = "the glossary makes {} a wish, which cannot be denied or wished for here"
        raise Refusal("unreadable", span, message)
    return replace(
        built,
        wish=built.wish or given.wish,
        verb=Word(given.verb.id, built.verb.denied != given.verb.denied),
        object=built.object or given.object,
        amount=built.amount or given.amount,
        place=built.place or given.place,
    )


def _actor(build: Builder, clause: Clause, frame: Frame) -> tuple[Phrase | None, Phrase | None]:
    if frame.mine:
        return Phrase(build.word(Term("i", clause.verb_span))), None
    if clause.subject is None:
        return None, None
    return build.located(clause.subject, clause.subject_place or clause.subject.place)


def _object(build: Builder, thing: NounPhrase | None) -> tuple[Phrase | None, tuple[str, ...]]:
    if thing is None:
        return None, ()
    if thing.word_class in _NAMED:
        amount = build.amount(thing)
        return (None, amount) if amount else (build.thing(thing), ())
    nothing = thing.kind == "nothing"
    build.losses.append(
        tapped_as(thing.span, "a denial of the action") if nothing else left_out(thing.span)
    )
    return None, ()


def _description(build: Builder, clause: Clause) -> list[Sentence]:
    subject, qualities = clause.subject, clause.qualities
    place = clause.place or clause.subject_place or (subject.place if subject else None)
    if clause.group.denied and place and not qualities:
        place = place.negated()
    if subject is None or subject.kind == "it":
        return _setting(build, clause, place)
    subject = subject._replace(qualities=subject.qualities + qualities)
    if subject.word_class == "place":
        build.losses += subject.losses + concept_loss(subject, subject.kind)
        head = Term(subject.kind, subject.head_span, subject.denied)
        return [Sentence(place=build.place(Place(head, "at", subject.qualities)))]
    if amount := build.amount(subject):
        if place or qualities:
            message = "an amount such as {} can only stand alone or be an object"
            raise Refusal("no-concept", subject.span, message)
        return [Sentence(amount=amount)]
    thing, where = build.located(subject, place)
    return [Sentence(subject=thing, place=where)]


def _setting(build: Builder, clause: Clause, place: Place | None) -> list[Sentence]:
    """As in "it is dark ahead", "it is hot", "it is safe on the left"."""
    if place is None:
        return [Sentence(qualities=build.qualities(clause.qualities))]
    places = [place._replace(qualities=place.qualities + clause.qualities)]
    if clause.place and clause.subject_place:
        places.append(clause.subject_place)
    return [Sentence(place=build.place(each)) for each in places]
