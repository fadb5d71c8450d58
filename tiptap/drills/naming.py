"""Tells which of a campaign's names some typed text is."""

from tiptap.drills.subjects import names_of
from tiptap.english.terms import term_words
from tiptap.english.words.vocabulary import singulars
from tiptap.language.dialect import Dialect, Name, per_dialect

_ARTICLES = ("a", "an")


def name_typed(text: str, dialect: Dialect) -> Name | None:
    """The name that is the whole text, give or take its case, an article and a plural."""
    if not dialect.names or not (words := term_words(text)):
        return None
    spellings = [words, *((*words[:-1], singular) for singular in singulars(words[-1]))]
    if words[0] in _ARTICLES:
        spellings.append(words[1:])
    names = _by_words(dialect)
    return next((names[each] for each in spellings if each in names), None)


@per_dialect
def _by_words(dialect: Dialect) -> dict[tuple[str, ...], Name]:
    return {term_words(name.term): name for name in names_of(dialect)}
