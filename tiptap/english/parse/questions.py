"""Turns a yes/no question into its statement, for a dialect that can then mark it as asked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise, product

from tiptap.english import refusals
from tiptap.english.meaning import Clause
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.noun_phrases import noun_phrases
from tiptap.english.parse.screening import asks
from tiptap.english.parse.segments import Segment
from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import QUESTION_WORDS
from tiptap.english.words.given import OWN
from tiptap.english.words.vocabulary import look_up
from tiptap.language.notes import Span

_MAX_STATEMENTS = 6


def question_spans(tokens: list[Token]) -> list[Span]:
    """The span of each question in a line, with its question mark. Polite requests are skipped."""
    words = [token.word for token in tokens] + [""] * 4
    spans, start = [], 0
    for end, word in enumerate(words[: len(tokens) + 1]):
        if word and word not in STOPS:
            continue
        openings = [at for at in range(start, end) if at == start or words[at - 1] == ","]
        if openings:
            first = next((at for at in openings if words[at] in cues.INVERTED), openings[-1])
            if asks(tokens, words, start, end) or _asks_what_is_sensed(words, first):
                # A closing tag such as ", right?" is not a question by itself.
                if first == start or words[first] not in cues.TAGS:
                    spans.append((tokens[first].start, tokens[end - (not word)].end))
        start = end + 1
    return spans


def _asks_what_is_sensed(words: list[str], at: int) -> bool:
    """Whether this is a real question such as "can you see", and no request like "can you go"."""
    sensed = not cues.SENSING.isdisjoint(words[at + 2 : at + 4])
    return words[at] in cues.ABLE and words[at + 1] in cues.LISTENERS and sensed


def statements(text: str, tokens: list[Token], asked: Sequence[Span]) -> Iterator[list[Token]]:
    """The line with its questions as statements, once for each place where a subject may end."""
    parts: list[list[list[Token]]] = []
    at = 0
    for start, end in asked:
        inside = [n for n, token in enumerate(tokens) if start <= token.start < end]
        if inside:
            question = tokens[inside[0] : inside[-1] + 1]
            parts += [[tokens[at : inside[0]]], list(_orders(text, question))]
            at = inside[-1] + 1
    for chosen in islice(product(*parts), _MAX_STATEMENTS):
        yield [token for part in chosen for token in part] + tokens[at:]


def _orders(text: str, question: list[Token]) -> Iterator[list[Token]]:
    words = [token.word for token in question]
    if not QUESTION_WORDS.isdisjoint(words) or _asks_around(words):
        yield question
        return
    tokens = [_as_stated(token) for token in question]
    if not _is_inverted(tokens):
        yield tokens
        return
    ends = [end for end in _subject_ends(Segment(text, tokens, ".")) if end < len(tokens)]
    for end in ends:
        yield [*tokens[1:end], tokens[0], *tokens[end:]]
    if not ends:
        yield question


def _asks_around(words: list[str]) -> bool:
    """Whether this asks the party, as "anyone have a rope?" and "anyone seen the key?" do."""
    # "Can anyone see us?" asks about strangers instead.
    verbs = cues.HAVING | cues.ASKED_VERBS if cues.AT_SPEAKER.isdisjoint(words) else cues.HAVING
    pairs = pairwise(word.removeprefix(OWN) for word in words)
    return any(word in cues.ASKED_AROUND and verb in verbs for word, verb in pairs)


def _is_inverted(question: list[Token]) -> bool:
    """Whether a helping verb comes before the subject, as in "is he here?" but not "don't go?"."""
    words = [token.word for token in question[:2]]
    return len(words) == 2 and words[0] in cues.INVERTED and words[1] not in cues.DENIALS


def _as_stated(token: Token) -> Token:
    if word := cues.STATED.get(token.word):
        return replace(token, word=word, entry=token.entry if word in STOPS else look_up(word))
    return token


def _subject_ends(segment: Segment) -> list[int]:
    if segment.words[1] in cues.PRESENTING and segment.words[0] in cues.BE_FORMS:
        return [2]
    ends: list[int] = []
    with suppress(Refusal):
        ends += sorted({end for _, end in noun_phrases(segment, 1)})
        ends += [read_adjuncts(segment, end).end for end in ends]
    return [end for end in dict.fromkeys(ends) if segment.words[end] not in STOPS]


def as_asked(tree: list[Clause], tokens: list[Token], asked: Sequence[Span]) -> list[Clause]:
    """The tree of a line's statements, with the mood of those that were questions."""
    if tree[-1].unsettled:
        return tree
    tree, typed = list(tree), sorted(tokens, key=lambda token: token.start)
    for start, end in asked:
        inside = [n for n, each in enumerate(tree) if each.span[0] < end and start < each.span[1]]
        inverted = _is_inverted([token for token in typed if token.start >= start])
        if not inside or any(_loses_subject(tree[n], inverted=inverted) for n in inside):
            raise refusals.real_question((start, end))
        for n in inside:
            tree[n] = tree[n]._replace(mood="question")
    return tree


def _loses_subject(clause: Clause, *, inverted: bool) -> bool:
    """Whether a question was misread: "do you go?" as an order, or "hungry?" as "I am hungry"."""
    subject = clause.subject
    guessed = bool(subject and subject.implied and subject.kind == "i")
    unsaid = any(detail.role == "unsaid speaker" for detail in clause.details)
    signal = bool(clause.frame and clause.frame.signal and clause.is_order)
    # "Can someone come?" is a request, but "can anyone see it?" asks.
    sensed = bool(clause.frame and clause.frame.coined in cues.SENSING)
    request = bool(subject and subject.kind == "someone" and clause.has("modal")) and not sensed
    return guessed or unsaid or signal or request or (inverted and clause.is_order)
