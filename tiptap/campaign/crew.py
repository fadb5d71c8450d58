"""Finds out whether the crew's dialect could say a line that was refused without it."""

from functools import cache

from tiptap.campaign.glossary import CREW, CREW_PATH, Glossary
from tiptap.english.reader import Reader
from tiptap.language.dialect import Dialect, per_dialect

HINT = f'; the glossary "{CREW}" can say it'


@cache
def crew_dialect() -> Dialect:
    return Glossary.load(CREW_PATH).dialect


@per_dialect
def _with_crew(dialect: Dialect) -> Dialect:
    return Dialect(crew_dialect().coined, dialect.names, dialect.criminal)


def crew_can_say(text: str, dialect: Dialect) -> bool:
    return Reader(_with_crew(dialect)).translates(text)
