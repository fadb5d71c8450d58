"""Turns a refusal into an error note, with a rewrite of the line if one is known to translate."""

import re
from collections.abc import Callable

from tiptap.english.parse.pasted import gloss_word
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.notes import fill
from tiptap.language.lexicon import TAPS
from tiptap.language.notes import Note, Setting

# Reads a text, or raises Refusal.
Read = Callable[[str], object]

# A rewrite may itself need mending, as when a line has two typos.
_REWRITE_DEPTH = 2
_MAX_REWRITTEN = 400
_GLOSSARY_ADVICE = "; a glossary"
_GLOSS_WORDS = frozenset([*TAPS, "/"])
_LOOSE_ENDS = r"^[\s,:]+|[\s,]+(?=[.!?,]|$)"


def explain(text: str, refusal: Refusal, read: Read, *, advise: bool) -> Note:
    message = fill(refusal.message, text, refusal.span)
    rewrite = _rewrite(text, refusal, read, _REWRITE_DEPTH) if refusal.edits else None
    if refusal.code == "unknown-word" and refusal.edits:
        meant = rewrite[1] if rewrite else refusal.edits[0][1]
        if meant.endswith(","):
            message = message.replace(";", "; to call someone by name, put a comma after it;", 1)
        elif rewrite or text[refusal.span[0]].islower():
            message = f'{message.partition(";")[0]}; did you mean "{meant}"?'
    setting: Setting | None = "round" if refusal.code == "amount-unsayable" else None
    if _GLOSSARY_ADVICE in message:
        setting = "glossary"
    if rewrite is None and advise and (advice := _advice(text, refusal)):
        message, setting = message.partition(_GLOSSARY_ADVICE)[0] + advice, "glossary"
    if _looks_like_gloss(text) or gloss_word(text):
        message, setting = f"{message}; if this is a gloss, read it as one", "from-gloss"
    suggestion, replaces = (rewrite[0], (0, len(text))) if rewrite else (None, None)
    return Note(
        refusal.code, "error", *refusal.span, message, suggestion, replaces, setting=setting
    )


def _advice(text: str, refusal: Refusal) -> str:
    """The nearest words to one that Tip Tap lacks, and the glossary line that would teach it."""
    typed = text[slice(*refusal.span)]
    lacking = refusal.code in ("no-concept", "unknown-word") and not refusal.edits
    if not (lacking and typed.replace("-", "").isalpha() and typed.isascii()):
        return ""
    # This loads the paraphrase vocabulary, which a line that translates literally does not need.
    from tiptap.english.nearest import advice_on

    return advice_on(typed, text[: refusal.span[0]])


def _rewrite(text: str, refusal: Refusal, read: Read, depth: int) -> tuple[str, str] | None:
    """The first of the refusal's edits that leads to a translation: the text, and the edit."""
    if refusal.hopeless or len(text) > _MAX_REWRITTEN:
        return None
    for (start, end), replacement in refusal.edits:
        cased = replacement.capitalize() if text[start].isupper() else replacement
        edited = " ".join(re.sub(_LOOSE_ENDS, "", text[:start] + cased + text[end:]).split())
        try:
            read(edited)
        except Refusal as again:
            if depth > 1 and (further := _rewrite(edited, again, read, depth - 1)):
                return further[0], replacement
        else:
            return edited, replacement
    return None


def _looks_like_gloss(text: str) -> bool:
    words = text.lower().split()
    return text in TAPS or (len(words) > 1 and _GLOSS_WORDS.issuperset(words))
