"""Builds the sentence for a clause that has a verb."""

from dataclasses import replace
from fractions import Fraction

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Term, Thing, Verb
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.denial import check_given_wish
from tiptap.english.transfer.details import note_details
from tiptap.english.transfer.phrases import Builder, typed_sense
from tiptap.english.transfer.rules import Ledger, by_rule
from tiptap.english.words import cues
from tiptap.english.words.kinds import KindClass
from tiptap.english.words.nouns import COINS
from tiptap.english.words.verbs import Frame
from tiptap.english.words.wording import WORDING
from tiptap.english.writer import word_in_english
from tiptap.language.notes import Span
from tiptap.language.sentence import Phrase, Sentence, Word

_IN_DANGER = {"flee": "the listener", "help": "the tapper"}
_LEAST_BARE_SUM = 10
_NAMED: tuple[KindClass, ...] = ("person", "item", "amount")


def action_sentence(build: Builder, clause: Clause, verb: Verb, frame: Frame) -> Sentence:
    ledger = build.ledger
    if ledger.dialect.criminal and _counts_goods(clause, verb):
        message = "in the criminal register {} would be a sum; name the things or the credits"
        raise by_rule("count-is-no-sum", Refusal("no-concept", clause.span, message))
    if ledger.dialect.criminal and _adds_to_a_sum(clause.object):
        raise by_rule("nothing-left", refusals.nothing_left(clause.span))
    plain_order = clause.is_order and not clause.place and not clause.wish
    if frame.signal and plain_order and not _is_calm(clause, frame):
        ledger.fire("quick-message", verb.span)
        if not frame.exact:
            note_danger(ledger, frame.signal, verb.span)
        sense = typed_sense(frame.signal, " ".join([frame.lemma, *frame.fixed]))
        return Sentence(signal=build.word(Term(frame.signal, verb.span, sense=sense)).id)
    ledger.fire("action", clause.span)
    wish, action, thing = _verbs(ledger, clause, verb, frame)
    subject, subject_place = _actor(build, clause, verb, frame)
    # A subject that is shared with a description may be unable to act: "it's hot and running".
    if subject and ledger.dialect.classes.get(subject.head.id) not in ("person", "item"):
        raise Refusal("no-concept", verb.span, "Tip Tap needs a person as the subject of {}")
    wish_word = build.word(wish) if wish else None
    verb_word = build.word(action)
    target, amount = _object(build, thing)
    place = build.place(clause.place or (thing.place if thing else None))
    built = Sentence(None, subject, subject_place, wish_word, verb_word, target, amount, place)
    return _with_given(built, frame.given, verb.span) if frame.given else built


def _counts_goods(clause: Clause, verb: Verb) -> bool:
    """Whether a bare number likely counts things, as in "buy ten" and "we only need two"."""
    thing = clause.object
    if not thing or thing.kind != "amount":
        return False
    small = isinstance(thing.count, Fraction) and thing.count < _LEAST_BARE_SUM
    return verb.lemma in cues.BUYING or (small and verb.lemma in cues.PICKING_GOODS)


def _adds_to_a_sum(thing: Thing | None) -> bool:
    """Whether it is like "another 100", whose taps would name 100 as the whole price."""
    if not (thing and isinstance(thing.count, Fraction)):
        return False
    money = thing.kind in ("amount", "credit") or thing.lemma in COINS
    return money and any(detail.role == "further" for detail in thing.details)


def _is_calm(clause: Clause, frame: Frame) -> bool:
    """Whether this is like "leave quietly" or "you may leave", and so is not the alarm `flee`."""
    lemmas = {detail.lemma for detail in clause.details}
    softened = not (cues.STEALTHY.isdisjoint(lemmas) and cues.PERMITTING.isdisjoint(lemmas))
    return softened and not frame.exact and frame.action is not None


def note_danger(ledger: Ledger, signal: str, span: Span) -> None:
    said = f'"{signal}", which signals that {_IN_DANGER[signal]} is in danger'
    ledger.tapped_as("signals-danger", span, said, "signals-danger")


def _verbs(
    ledger: Ledger, clause: Clause, verb: Verb, frame: Frame
) -> tuple[Term | None, Term, Thing | None]:
    """The wish, the action and the object. "Take a nap" has no object, as it becomes `relax`."""
    if frame.action is None:
        raise by_rule("command-only", refusals.command_only(verb.span))
    wish, thing = clause.wish, clause.object
    denied = clause.denied or bool(thing and thing.kind == "nothing")
    sense = frame.sense or typed_sense(frame.action, frame.lemma)
    action = Term(frame.coined or frame.action, verb.span, denied, sense=sense)
    if frame.wanting and denied:
        ledger.fire("unwanted", verb.span)
        action = Term("store", verb.span, sense="" if wish else _wish_sense("store"))
    _note_verb(ledger, frame, action, thing)
    if thing and thing.kind == "rest":
        return *_resting(ledger, wish, action, thing), None
    if wish and action.id == "take" and not frame.exact and not action.denied and thing:
        ledger.fire("wish-to-get", verb.span)
        return (
            None,
            wish._replace(span=action.span, sense="" if wish.denied else _wish_sense(wish.id)),
            thing,
        )
    return wish, action, thing


def _wish_sense(word_id: str) -> str:
    return str(WORDING["wishes"][word_id]["plain"])


def _resting(
    ledger: Ledger, wish: Term | None, action: Term, rest: Thing
) -> tuple[Term | None, Term]:
    """The wish and the action when the object is a nap, which Tip Tap has only as a verb."""
    note_details(rest.details, ledger)
    ledger.tapped_as("rest-as-action", rest.head_span, "relax")
    if action.id != "relax":
        if wish:
            raise by_rule("nested-wish", refusals.nested_wish(action.span))
        wish, action = action, action._replace(denied=False)
    return wish, Term("relax", rest.head_span, action.denied != (rest.count == 0))


def _note_verb(ledger: Ledger, frame: Frame, action: Term, thing: Thing | None) -> None:
    thrown = action.id == "go" and bool(frame.objects)
    if frame.exact:
        if thrown and not frame.given and not (thing and thing.word_class in _NAMED):
            message = "with no thing named, {} is heard as go"
            ledger.note("throw-as-go", "near-word", action.span, message)
    elif frame.rival:
        ledger.note("two-senses", "two-readings", action.span, f"{{}} is read as {frame.rival}")
    elif frame.mine:
        said = '"I want"' if action.id == "take" else '"I don\'t want"'
        ledger.tapped_as("give-me", action.span, said)
    elif frame.goes:
        ledger.tapped_as("near-verb", action.span, f"go {frame.goes}")
    else:
        said = (
            "throw" if thrown else word_in_english(action.id, ledger.dialect).removesuffix("/throw")
        )
        ledger.tapped_as("near-verb", action.span, said)


def _with_given(built: Sentence, given: Sentence, span: Span) -> Sentence:
    """Add what a glossary's verb says beyond its action."""
    assert built.verb is not None
    assert given.verb is not None
    check_given_wish(built, given, span)
    return replace(
        built,
        wish=built.wish or given.wish,
        verb=Word(given.verb.id, built.verb.denied != given.verb.denied),
        object=built.object or given.object,
        amount=built.amount or given.amount,
        place=built.place or given.place,
    )


def _actor(
    build: Builder, clause: Clause, verb: Verb, frame: Frame
) -> tuple[Phrase | None, Phrase | None]:
    if frame.mine:
        return Phrase(build.word(Term("i", verb.span))), None
    if clause.subject is None:
        return None, None
    return build.located(clause.subject, clause.subject_place or clause.subject.place)


def _object(build: Builder, thing: Thing | None) -> tuple[Phrase | None, tuple[str, ...]]:
    if thing is None:
        return None, ()
    if thing.word_class in _NAMED:
        amount = build.amount(thing)
        return (None, amount) if amount else (build.thing(thing), ())
    if thing.kind == "nothing":
        build.ledger.tapped_as("nothing-as-denial", thing.span, "a denial of the action")
    else:
        build.ledger.note("pronoun-object", "left-out", thing.span, "{} is left out")
    return None, ()
