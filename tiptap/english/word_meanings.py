"""What each word means where it stands. In the criminal register, a number may be money."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tiptap.english.writer import word_in_english, write_english
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.sentence import Sentence


def in_credits(ids: Iterable[str], dialect: Dialect = CANON) -> str:
    return write_english(
        [Sentence(amount=tuple(ids))], dialect.in_register(criminal=True)
    ).text.removesuffix(".")


def word_meanings(
    sentence: Sentence, dialect: Dialect, *, senses: Mapping[str, Sequence[str]] | None = None
) -> list[str]:
    """The English of each word. `senses` narrows a word to those that it has here."""
    # A count and an amount can be the same word, so only its position tells which is money.
    amount_start = len(replace(sentence, amount=(), place=None).ids)
    money = range(amount_start, amount_start + len(sentence.amount)) if dialect.criminal else ()
    meanings = []
    for index, word_id in enumerate(sentence.ids):
        if index in money and word_id not in ("few", "many"):
            meanings.append(in_credits([word_id], dialect))
        elif senses and word_id in senses:
            meanings.append("/".join(senses[word_id]))
        else:
            meanings.append(word_in_english(word_id, dialect))
    return meanings
