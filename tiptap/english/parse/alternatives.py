"""Writes out the choices that are none: "no food or water", "go left instead of right"."""

from tiptap.english.parse.tokens import PAUSES, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import CLOSED, SIDES
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import look_up

_INSTEAD = Phrases(dict.fromkeys(cues.INSTEAD, True))
_SIGNS = cues.NEITHER_IF_DENIED.union(_INSTEAD.by_first)


def with_alternatives_denied(tokens: list[Token]) -> list[Token]:
    """The tokens, with a denial of its own before the second of two alternatives."""
    words = [token.word for token in tokens]
    if _SIGNS.isdisjoint(words) or "?" in words:
        return tokens
    words += ["", "", ""]
    start = 0
    for at in range(1, len(tokens) - 1):
        if words[at] in PAUSES or words[at] in cues.CLAUSE_BREAKS:
            start = at + 1
        elif found := _neither(tokens, words, start, at) or _instead(words, start, at):
            written, end = found
            first, last = tokens[at].start, tokens[end - 1].end
            denial = [Token(word, first, last, look_up(word)) for word in written]
            return tokens[:at] + denial + tokens[end:]
    return tokens


def _neither(
    tokens: list[Token], words: list[str], start: int, at: int
) -> tuple[list[str], int] | None:
    """The words that replace this "or", and the index after it. The clause begins at `start`."""
    if words[at] not in cues.NEITHER_IF_DENIED or at - start < 2:
        return None
    following = tokens[at + 1]
    if words[at - 2] in cues.DENYING_DETERMINERS and _is_bare_noun(tokens[at - 1]):
        # In "no gold or we leave" and "no gold or leave", "or" means "otherwise".
        plain = _is_bare_noun(following) and not _orders(tokens, words, at + 1)
        return ([*cues.ADDING, words[at - 2]], at + 1) if plain else None
    ban = words[start : start + 2]
    if ban[0] not in cues.EMPTY_HELPERS or ban[1] not in cues.DENIALS or at - start < 3:
        return None
    if words[at - 1] in SIDES and following.word in SIDES:
        return [",", *words[start : at - 1]], at + 1
    # "Don't move or die" and "don't move or get shot" tell what will happen otherwise.
    second = _is_verb(following) and following.word not in cues.CONSEQUENCES | cues.SUFFERING
    return ([",", *ban], at + 1) if second else None


def _instead(words: list[str], start: int, at: int) -> tuple[list[str], int] | None:
    match = _INSTEAD.match(words, at)
    if not match or at == start or not cues.NEGATIVES.isdisjoint(words[start:at]):
        return None
    sided = words[at - 1] in SIDES and words[match[1]] in SIDES
    named = words[match[1]] in cues.NOUN_OPENERS and words[at - 2] in cues.NOUN_OPENERS
    return ([",", *cues.PLAIN_DENIALS], match[1]) if sided or named else None


def _is_bare_noun(token: Token) -> bool:
    named = token.entry.noun or "n" in token.entry.parts.lower()
    return bool(named) and token.word not in CLOSED and token.word not in cues.NEVER_COUNTED


def _is_verb(token: Token) -> bool:
    closed = token.word in CLOSED or token.word in cues.NEVER_COUNTED
    return (has_base(token.entry.verbs) or "v" in token.entry.parts) and not closed


def _orders(tokens: list[Token], words: list[str], at: int) -> bool:
    """Whether this word is likelier a verb than a noun."""
    entry = tokens[at].entry
    return has_base(entry.verbs) and (entry.noun is None or words[at + 1] in cues.NOUN_OPENERS)
