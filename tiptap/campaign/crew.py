"""Finds out whether the crew's dialect could say a line that was refused without it."""

from functools import cache

from tiptap.campaign.glossary import CREW, Glossary, rows_in
from tiptap.english.reader import Reader
from tiptap.language.data import data_path
from tiptap.language.dialect import Dialect, per_dialect

HINT = f'; the glossary "{CREW}" can say it'


@cache
def _crew() -> Dialect:
    return Glossary.of_rows(
        rows_in(data_path("lexicon/crew.toml").read_bytes(), "crew.toml")
    ).dialect


@per_dialect
def _with_crew(dialect: Dialect) -> Dialect:
    return Dialect(_crew().coined, dialect.names, dialect.criminal)


def crew_can_say(text: str, dialect: Dialect) -> bool:
    return Reader(_with_crew(dialect)).translates(text)
