"""Says a clause's details with coined words: a place, a manner, `later` and `question`."""

from collections.abc import Sequence

from tiptap.english import refusals
from tiptap.english.meaning import Clause, Detail
from tiptap.english.transfer.phrases import Spanned
from tiptap.english.transfer.rules import Ledger
from tiptap.english.transfer.times import times_to_come
from tiptap.english.words import cues
from tiptap.english.words.wordbook import LATER, QUESTION, has_signal
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence


def with_times_shared(tree: Sequence[Clause], ledger: Ledger) -> Sequence[Clause]:
    """Give each clause the time of the one before, as in "at midnight take the key and go"."""
    if not has_signal(ledger.dialect, LATER):
        return tree
    shared: list[Clause] = []
    for clause in tree:
        follows = shared and clause.verb and clause.link not in (".", "but")
        if follows and not any(each.role in ("later", "aside") for each in clause.details):
            before, times = shared[-1], times_to_come(shared[-1])
            # After news such as "we attack at dawn", an order may be for now ("get some sleep").
            news = before.verb and not before.is_order
            if times and news and clause.link == "," and clause.is_order:
                raise refusals.unattached(clause.span)
            clause = clause._replace(details=(*clause.details, *times))
        shared.append(clause)
    return shared


def split_signals(clause: Clause, ledger: Ledger) -> tuple[Clause, list[Spanned]]:
    """The clause without what a signal can say, and the signals that follow it."""
    clause, signals = _split_manners(clause, ledger)
    if has_signal(ledger.dialect, LATER) and (times := _times_put_off(clause, ledger)):
        for time in times:
            if time.timing == "vague":
                ledger.fire("put-off", time.span)
            else:
                ledger.tapped_as("put-off", time.span, f'"{LATER}", without the exact time')
        kept = (each for each in clause.details if each not in times and each.role != "tense")
        clause = clause._replace(details=tuple(kept))
        signals.append(_signal(LATER, times[0].span))
    only_asks = clause.set_phrase and clause.set_phrase.sentences[-1].signal == QUESTION
    if clause.mood == "question" and not only_asks:
        ledger.fire("asked", clause.span)
        signals.append(_signal(QUESTION, clause.span))
        if clause.verb and not clause.subject:
            clause = clause._replace(mood="command")
    return clause, signals


def with_coined_place(clause: Clause, ledger: Ledger) -> Clause:
    """News whose "above us" has become the coined place `up`, and so is not left out."""
    subject = clause.subject
    if not subject or clause.verb or clause.place or subject.place or clause.subject_place:
        return clause
    for detail in (each for each in clause.details if each.role == "spot" and each.lemma):
        # The paraphrase data is slow to load, so only news with such a phrase waits for it.
        from tiptap.english.transfer.paraphrase.coined import place_of

        if place := place_of(detail, ledger.dialect):
            kept = tuple(each for each in clause.details if each is not detail)
            return clause._replace(place=place, details=kept)
    return clause


def _split_manners(clause: Clause, ledger: Ledger) -> tuple[Clause, list[Spanned]]:
    """An order without the manners that a coined adjective says, as `quiet` says "quietly"."""
    # `flee` and `help` are acted on at once, so nothing may follow them.
    alarm = clause.frame and clause.frame.signal and not clause.place
    if alarm or clause.negative or not (clause.is_order and clause.has("manner")):
        return clause, []
    # The paraphrase data is slow to load, so only a clause with a manner waits for it.
    from tiptap.english.transfer.paraphrase.coined import manner_of

    kept, said = [], []
    for detail in clause.details:
        if detail.role == "manner" and (manner := manner_of(detail.lemma, ledger.dialect)):
            ledger.tapped_as("coined-manner", detail.span, f'"{manner.gloss}"')
            said.append(Spanned(manner, (detail.span,) * len(manner.ids)))
        else:
            kept.append(detail)
    return clause._replace(details=tuple(kept)), said


def _times_put_off(clause: Clause, ledger: Ledger) -> list[Detail]:
    # `flee` and `help` are acted on at once, and a deadline like "before dark" may well mean now.
    alarm = clause.frame and clause.frame.signal and not clause.subject and not clause.place
    # "Only one guard tonight" may well tell of now.
    belittled = not clause.verb and clause.subject and clause.belittled
    if alarm or belittled or (clause.set_phrase and clause.set_phrase.sentences[0].signal):
        return []
    if bans_from_now(clause) or _may_be_no_time(clause, criminal=ledger.dialect.criminal):
        return []
    return [time for time in times_to_come(clause) if time.timing != "deadline"]


def _may_be_no_time(clause: Clause, *, criminal: bool) -> bool:
    """Whether an hour may be a direction ("orcs at nine o'clock") or a price ("sell at nine")."""
    sighted = clause.subject and clause.subject.word_class == "person" and not clause.verb
    priced = criminal and clause.verb and clause.verb.lemma.strip() in cues.TRADING
    return bool(sighted or priced) and any(each.timing == "dial" for each in clause.details)


def bans_from_now(clause: Clause) -> bool:
    """Whether it is a ban that `later` would wrongly put off, such as "no killing tonight"."""
    opener = clause.verb.lemma.partition(" ")[0] if clause.verb else ""
    bans = clause.mood == "command" and (clause.denied or opener in cues.DENYING_DETERMINERS)
    return bans and any(detail.lemma in cues.UNDER_WAY for detail in clause.details)


def _signal(word_id: str, span: Span) -> Spanned:
    return Spanned(Sentence(signal=word_id), (span,))
