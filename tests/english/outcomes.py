"""A line's result as one short text, for tables of cases."""

import tiptap

CREW = tiptap.Glossary.load("crew")


def outcome(text, glossary=None):
    """The translation, or else a question mark and the first offer. `$` marks a haggle."""
    english, criminal = text.removeprefix("$"), text.startswith("$")
    result = tiptap.translate(english, source="english", glossary=glossary, criminal=criminal)
    return result.gloss or " ".join(["?", *(offer.gloss for offer in result.offers[:1])])
