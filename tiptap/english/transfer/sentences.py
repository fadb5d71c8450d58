"""Transfer's entry: from the meaning tree to Tip Tap sentences, unless those would mislead."""

from collections.abc import Sequence

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Place, SetPhrase, Term
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.actions import action_sentence, note_danger
from tiptap.english.transfer.bare_left import with_left_settled
from tiptap.english.transfer.checks import check_clause, false_plenty
from tiptap.english.transfer.denial import Claim, check_contrasts, check_settled
from tiptap.english.transfer.details import note_details
from tiptap.english.transfer.idioms import check_farewell
from tiptap.english.transfer.lead_ins import without_lead_ins
from tiptap.english.transfer.notes import NoteCode
from tiptap.english.transfer.phrases import Builder, Spanned, typed_sense
from tiptap.english.transfer.places import check_bare_right
from tiptap.english.transfer.rules import Ledger, by_rule
from tiptap.english.transfer.signals import split_signals, with_coined_place, with_times_shared
from tiptap.english.transfer.times import check_not_moved, check_tasks
from tiptap.english.words import cues
from tiptap.language.sentence import Sentence

_BLURRING: tuple[NoteCode, ...] = ("narrower-noun", "left-out")


def transfer(tree: Sequence[Clause], ledger: Ledger) -> list[Spanned]:
    """The sentences of a line's clauses. The ledger gains their remarks. Raises Refusal."""
    if len(tree) == 1:
        return transfer_clause(tree[0], ledger)
    check_settled(tree[-1])
    check_tasks(tree)
    check_not_moved(tree)
    tree = with_times_shared(tree, ledger)
    found, claims = [], []
    for clause in without_lead_ins(tree, ledger):
        before = len(ledger.remarks)
        sentences = transfer_clause(clause, ledger)
        blurred = any(remark.code in _BLURRING for remark in ledger.remarks[before:])
        claims.append(Claim(clause, sentences[0].sentence, blurred))
        found += sentences
    check_contrasts(claims)
    return found


def transfer_clause(clause: Clause, ledger: Ledger) -> list[Spanned]:
    if not ledger.dialect.coined:
        return _sentences(clause, ledger)
    check_farewell(clause)
    clause, signals = split_signals(with_coined_place(clause, ledger), ledger)
    sentences = _sentences(clause, ledger)
    # `question` asks only about the sentence before it, so an earlier one would be heard as true.
    several = len(sentences) > 1 and not clause.set_phrase
    # A stomp is acted on at once, so "need help?" would raise the alarm before it could ask.
    stomped = ledger.dialect.classes.get(sentences[0].sentence.signal or "") == "quick"
    if clause.mood == "question" and (several or stomped):
        raise by_rule("real-question", refusals.real_question(clause.span))
    return sentences + signals


def _sentences(clause: Clause, ledger: Ledger) -> list[Spanned]:
    if way := _unsafe_way(clause):
        return [_keep_away(clause, way, ledger)]
    note_details(clause.details, ledger)
    clause = with_left_settled(clause, ledger)
    check_clause(clause)
    if clause.set_phrase:
        return _set_phrase(clause.set_phrase, ledger)
    build = Builder(ledger)
    if clause.verb and clause.verb.frame:
        built = [action_sentence(build, clause, clause.verb, clause.verb.frame)]
    else:
        ledger.fire("description", clause.span)
        built = _description(build, clause)
    if only := false_plenty(built[0], clause):
        raise refusals.reversing(only.span)
    return list(map(build.spanned, built))


def _unsafe_way(clause: Clause) -> Place | None:
    """The place of which the clause says that it is not safe, or asks whether it is."""
    way, state, subject = clause.subject_place, clause.place, clause.subject
    if not (way and state and subject) or clause.verb or clause.qualities:
        return None
    # Nobody goes to "here", so "is it safe here?" stays a question about safety.
    asked = clause.mood == "question" and way.head.id not in cues.PRESENTING
    if not (clause.denied or asked):
        return None
    unsafe = subject.kind == "it" and state.head.id == "safety"
    return way if unsafe and not way.head.denied else None


def _keep_away(clause: Clause, way: Place, ledger: Ledger) -> Spanned:
    check_clause(clause)
    check_bare_right(way)
    note_details([detail for detail in clause.details if detail.role != "state"], ledger)
    build = Builder(ledger)
    verb = build.word(Term("go", clause.span, clause.denied))
    sentence = Sentence(verb=verb, place=build.place(way))
    ledger.tapped_as("unsafe-way", clause.span, f'"{sentence.gloss}"', "paraphrase")
    return build.spanned(sentence)


def _set_phrase(phrase: SetPhrase, ledger: Ledger) -> list[Spanned]:
    first = phrase.sentences[0]
    if phrase.exact:
        ledger.fire("set-phrase", phrase.span)
    elif first.signal and ledger.dialect.classes[first.signal] == "quick":
        note_danger(ledger, first.signal, phrase.span)
    else:
        ledger.tapped_as("set-phrase", phrase.span, f'"{first.gloss}"')
    sense = first.signal and typed_sense(first.signal, phrase.words)
    senses = ((first.signal, sense),) if first.signal and sense else ()
    return [Spanned(each, (phrase.span,) * len(each.ids), senses) for each in phrase.sentences]


def _description(build: Builder, clause: Clause) -> list[Sentence]:
    subject, qualities = clause.subject, clause.qualities
    place = clause.place or clause.subject_place or (subject.place if subject else None)
    if clause.denied and place and not qualities:
        place = place.negated()
    if subject is None or subject.kind == "it":
        return _setting(build, clause, place)
    subject = subject._replace(qualities=subject.qualities + qualities)
    if subject.word_class == "place":
        note_details(subject.details, build.ledger)
        head = Term(
            subject.coined or subject.kind, subject.head_span, subject.denied, subject.exact
        )
        return [Sentence(place=build.place(Place(head, "at", subject.qualities, subject.lemma)))]
    # Coins with a place, as in "5 coins on the left", are things and not a sum of money.
    if not (place and subject.kind == "valuable") and (amount := build.amount(subject)):
        # "200 more" is no price of 200.
        if build.ledger.dialect.criminal and clause.has("further"):
            raise by_rule("nothing-left", refusals.nothing_left(subject.span))
        if place or qualities:
            message = "an amount such as {} can only stand alone or be an object"
            raise by_rule("amount-alone", Refusal("no-concept", subject.span, message))
        return [Sentence(amount=amount)]
    thing, where = build.located(subject, place)
    return [Sentence(subject=thing, place=where)]


def _setting(build: Builder, clause: Clause, place: Place | None) -> list[Sentence]:
    """Build a clause such as "it is cold", whose "it" has no taps.

    The adjectives describe the place if there is one, and otherwise stand alone.
    """
    if place is None:
        return [Sentence(qualities=build.qualities(clause.qualities))]
    places = [place._replace(qualities=place.qualities + clause.qualities)]
    if clause.place and clause.subject_place:
        places.append(clause.subject_place)
    return [Sentence(place=build.place(each)) for each in places]
