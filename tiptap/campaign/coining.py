"""Coins a word: finds or checks its taps, and adds it to a glossary file."""

import contextlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tiptap.campaign.coined_words import as_one_token, class_of, id_of, morpheme_of
from tiptap.campaign.confusion import Neighbour, Neighbours
from tiptap.campaign.crew import crew_dialect
from tiptap.campaign.editing import with_entry
from tiptap.campaign.entries import Coined, Row, senses_in
from tiptap.campaign.glossary import Glossary, is_shipped, read_bytes, rows_at, rows_in
from tiptap.english.reader import Reader
from tiptap.formats.files import write_file
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.lexicon import Morpheme
from tiptap.language.notation import spell
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote

_Path = str | os.PathLike[str]
_CLASH = "so this glossary cannot be used with crew"


@dataclass(frozen=True, slots=True)
class Coinage:
    """The result of coining a word.

    It holds the new word, the words most like it, and the glossary with the word added. `data` is
    the new contents of the glossary's file.
    """

    word: Morpheme
    nearest: tuple[Neighbour, ...]
    warnings: tuple[str, ...]
    glossary: Glossary
    data: bytes

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.word.to_dict(),
            "ascii": spell(self.word.taps, "ascii"),
            "nearest": [each._asdict() for each in self.nearest],
            "warnings": list(self.warnings),
        }


def coin(
    word: str,
    word_class: str,
    *,
    taps: str | None = None,
    senses: Iterable[str] = (),
    data: bytes = b"",
    name: str = "campaign.toml",
    beside: Glossary | None = None,
) -> Coinage:
    """Add a word to the contents of a glossary file, which may be empty. Nothing is written.

    Without `taps`, those that are hardest to mistake are picked. The words of `beside` are avoided.
    """
    return _coin(word, word_class, taps, senses, data, name, beside.rows if beside else ())


def coin_into(
    paths: Sequence[_Path],
    word: str,
    word_class: str,
    *,
    taps: str | None = None,
    senses: Iterable[str] = (),
) -> tuple[Coinage, _Path]:
    """Coin a word into the last file that is not the crew's, and return it with that path."""
    own = [path for path in paths if not is_shipped(path)]
    if not own:
        raise TipTapError(
            "the shipped crew glossary cannot be changed; name a file of your own too"
        )
    path = own[-1]
    others = [row for each in paths if each != path for row in rows_at(each)]
    data = read_bytes(path) if os.path.exists(path) else b""
    coinage = _coin(word, word_class, taps, senses, data, os.fspath(path), others)
    write_file(os.fspath(path), coinage.data)
    return coinage, path


def _coin(
    word: str,
    word_class: str,
    taps: str | None,
    senses: Iterable[str],
    data: bytes,
    name: str,
    others: Sequence[Row],
) -> Coinage:
    word_id, word_class = id_of(word), class_of(word_class, word)
    before = Glossary.of_rows([*others, *rows_in(data, name)])
    if earlier := next((row for row in before.rows if _is_entry_of(row, word_id)), None):
        raise TipTapError(f"{earlier.where}: {quote(word)} is in the glossary already")
    neighbours = Neighbours(before.dialect)
    more = tuple(sense for listing in senses for sense in senses_in(listing))
    asked = Coined(word_class, _safest(word_class, before.dialect) if taps is None else taps, more)
    new = morpheme_of(word, asked, before.dialect.id_of_taps)
    longer = with_entry(data, name, word_id, asked._replace(taps=new.taps))
    # Reading the new file back shows that it is sound before anything is saved.
    after = Glossary.of_rows([*others, *rows_in(longer, name)])
    if after.dialect.taps.get(word_id) != new.taps or len(after) != len(before) + 1:
        raise TipTapError(f"{name}: the word cannot be added safely; give the file a header row")
    nearest = tuple(neighbours.nearest(new.taps))
    warnings = before.warnings + _warnings(new, nearest if taps else (), before.dialect)
    return Coinage(new, nearest, warnings, after, longer)


def _safest(word_class: str, dialect: Dialect) -> str:
    """The free taps that are hardest to mistake for another word.

    The crew's taps are avoided while others are left, so that a table can add that glossary later.
    """
    with contextlib.suppress(TipTapError):
        return Neighbours(Dialect(crew_dialect().coined + dialect.coined)).safest(word_class)
    return Neighbours(dialect).safest(word_class)


def _is_entry_of(row: Row, word_id: str) -> bool:
    return as_one_token(row.term) == word_id


def _warnings(word: Morpheme, nearest: Iterable[Neighbour], before: Dialect) -> tuple[str, ...]:
    warnings = [
        f"{word.taps} differs from {quote(each.id)} only by {each.slip}"
        for each in nearest
        if each.slip != "several slips"
    ]
    crew = crew_dialect()
    if crew.taps.get(word.id, word.taps) != word.taps:
        warnings.append(f"the crew has other taps for {quote(word.id)}, {_CLASH}")
    elif (owner := crew.id_of_taps.get(word.taps, word.id)) != word.id:
        warnings.append(f"{word.taps} is the crew's {quote(owner)}, {_CLASH}")
    warnings += [
        f"{quote(sense)} is a canon word, and is still tapped as that"
        for sense in word.senses
        if sense in CANON.classes
    ]
    if said := Reader(before).read_line(word.senses[0]).sentences:
        gloss = " / ".join(each.sentence.gloss for each in said)
        warnings.append(f"until now {quote(word.senses[0])} was tapped as {quote(gloss)}")
    return tuple(warnings)
