"""Marks a campaign's names in a line's tokens. They win over the built-in words."""

from collections.abc import Iterator
from fractions import Fraction

from tiptap.english.parse.tokens import STOPS, Token, tokenize
from tiptap.english.words import cues
from tiptap.english.words.function_words import CLOSED
from tiptap.english.words.given import OWN, entry_of, is_action
from tiptap.english.words.kinds import VerbForm
from tiptap.english.words.verbs import MODALS, inflections
from tiptap.english.words.vocabulary import look_up, singulars
from tiptap.english.words.wording import WORDING
from tiptap.language.dialect import Dialect, Name, per_dialect
from tiptap.language.numbers import amount_value

Words = tuple[str, ...]


def term_words(term: str) -> Words:
    """A term as it is matched, so that two terms with the same words are one."""
    words = tuple(token.word for token in tokenize(term))
    while words and words[-1] in STOPS:
        words = words[:-1]
    return words[1:] if len(words) > 1 and words[0] in cues.DEFINITE_ARTICLES else words


class Terms:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._names = {words: name for name in dialect.names if (words := term_words(name.term))}
        self._longest = max(map(len, self._names), default=0)
        # Each inflection of a verb: its words as given, and the forms that it can be.
        self._inflected: dict[Words, tuple[Words, list[VerbForm]]] = {}
        for words, name in list(self._names.items()):
            if is_action(name.sentences):
                for spelling, form in inflections(words[0]):
                    inflected = spelling, *words[1:]
                    self._inflected.setdefault(inflected, (words, []))[1].append(form)
            elif name.is_money:
                for singular in singulars(words[-1]):
                    self._names.setdefault((*words[:-1], singular), name)

    def mark(self, text: str, tokens: list[Token]) -> list[Token]:
        """Replace each name by one token that carries its meaning."""
        marked, at = [], 0
        while at < len(tokens):
            for end in range(min(at + self._longest, len(tokens)), at, -1):
                if token := self._token(text, tokens[at:end]):
                    marked.append(token)
                    at = end
                    break
            else:
                marked.append(tokens[at])
                at += 1
        return marked

    def _token(self, text: str, tokens: list[Token]) -> Token | None:
        start, end = tokens[0].start, tokens[-1].end
        typed = tuple(token.word for token in tokens)
        for words, plural, forms in self._spellings(typed):
            name = self._names[words]
            # A name that is also a small word needs its capital, so "I will go" does not name Will.
            small_word = len(words) == 1 and (words[0] in MODALS or words[0] in CLOSED)
            if small_word and name.term.istitle() and not text.startswith(name.term.strip(), start):
                return None
            if name.is_money:
                money = WORDING["money"]["several"]
                return Token(money, start, end, look_up(money))
            lemma = OWN + " ".join(words)
            entry = entry_of(lemma, name.sentences, self._dialect, plural=plural, forms=forms)
            if entry.noun or not plural:
                return Token(OWN + " ".join(typed), start, end, entry, _count(name))
        return None

    def _spellings(self, typed: Words) -> Iterator[tuple[Words, bool, list[VerbForm]]]:
        if typed in self._inflected:
            words, forms = self._inflected[typed]
            if typed == words or typed not in self._names:
                yield words, False, forms
        if typed in self._names:
            yield typed, False, []
        for singular in singulars(typed[-1]):
            if (*typed[:-1], singular) in self._names:
                yield (*typed[:-1], singular), True, []


@per_dialect
def terms_of(dialect: Dialect) -> Terms:
    plain = dialect.in_register(criminal=False)
    return Terms(dialect) if plain is dialect else terms_of(plain)


def _count(name: Name) -> Fraction | None:
    first, *others = name.sentences
    if others or not first.gloss.isdigit():
        return None
    return Fraction(amount_value(first.amount, criminal=False) or 0)
