"""Writes out the choices that are none: "no food or water", "go left instead of right"."""

from itertools import pairwise

from tiptap.english.parse.tokens import PAUSES, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import CLOSED, SIDES
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.vocabulary import is_likely_plain_verb, look_up
from tiptap.language.lexicon import CLASS

_INSTEAD = Phrases(dict.fromkeys(cues.INSTEAD, True))
_NO_NOUNS = CLOSED | cues.NEVER_COUNTED
_SIGNS = cues.NEITHER_IF_DENIED.union(_INSTEAD.by_first)


def with_alternatives_denied(tokens: list[Token]) -> list[Token]:
    """The tokens, with a denial of its own before the second of two alternatives."""
    words = [token.word for token in tokens]
    if _SIGNS.isdisjoint(words) or "?" in words:
        return tokens
    breaks = [at for at, word in enumerate(words) if word in PAUSES or word in cues.CLAUSE_BREAKS]
    for before, end in pairwise([-1, *breaks, len(tokens)]):
        clause = tokens[before + 1 : end]
        if rewritten := _neither(clause) or _instead(clause):
            return tokens[: before + 1] + rewritten + tokens[end:]
    return tokens


def _neither(clause: list[Token]) -> list[Token] | None:
    words = [token.word for token in clause]
    at = next((n for n, word in enumerate(words[:-1]) if word in cues.NEITHER_IF_DENIED), 0)
    # In "no noise or guards will come", "or" means "otherwise", as the later verb shows.
    if at < 2 or any(_is_finite(token) for token in clause[at + 2 :]):
        return None
    first, second = clause[at - 1], clause[at + 1]
    if words[at - 2] in cues.DENYING_DETERMINERS and _is_noun(first) and _is_noun(second):
        acts = any(map(_may_be_verb, clause[at + 2 :]))
        return None if acts else _replaced(clause, at, at + 1, [*cues.ADDING, words[at - 2]])
    banned = words[0] in cues.EMPTY_HELPERS and words[1] in cues.DENIALS and at > 2
    # In "don't forget to eat or sleep", the "or" belongs to a later verb than the banned one.
    if not banned or any(map(_is_verb, clause[3:at])):
        return None
    if first.word in SIDES and second.word in SIDES:
        ends = at + 2 == len(clause)
        return _replaced(clause, at, at + 1, [",", *words[: at - 1]]) if ends else None
    # "Don't move or die" and "don't move or get shot" tell what will happen otherwise.
    deed = _is_verb(second) and second.word not in cues.CONSEQUENCES | cues.SUFFERING
    paired = at > 3 and _is_noun(first) and _is_noun(second) and at + 2 == len(clause)
    return _replaced(clause, at, at + 1, [",", *words[:2]]) if deed and not paired else None


def _instead(clause: list[Token]) -> list[Token] | None:
    words = [*(token.word for token in clause), "", ""]
    for at in range(1, len(clause)) if cues.NEGATIVES.isdisjoint(words) else ():
        if (match := _INSTEAD.match(words, at)) and match[1] < len(clause):
            old, new = clause[at - 1], clause[-1]
            sided = old.word in SIDES and words[match[1]] in SIDES
            if sided or (words[match[1]] in cues.NOUN_OPENERS and _are_unlike_items(old, new)):
                return _replaced(clause, at, match[1], [",", *cues.PLAIN_DENIALS])
    return None


def _replaced(clause: list[Token], at: int, end: int, words: list[str]) -> list[Token]:
    first, last = clause[at].start, clause[end - 1].end
    return [
        *clause[:at],
        *(Token(each, first, last, look_up(each)) for each in words),
        *clause[end:],
    ]


def _are_unlike_items(one: Token, other: Token) -> bool:
    kinds = {noun.kind for noun in (one.entry.noun, other.entry.noun) if noun}
    return len(kinds) == 2 and all(CLASS.get(kind) == "item" for kind in kinds)


def _is_noun(token: Token) -> bool:
    named = token.entry.noun or "n" in token.entry.parts.lower()
    return bool(named) and token.word not in _NO_NOUNS


def _is_verb(token: Token) -> bool:
    small = token.word in _NO_NOUNS or token.word in SIDES
    return not small and is_likely_plain_verb(token.entry)


def _may_be_verb(token: Token) -> bool:
    small = token.word in CLOSED or token.word in SIDES
    return bool(token.entry.verbs or "v" in token.entry.parts) and not small


def _is_finite(token: Token) -> bool:
    if token.word in SIDES:
        return False
    inflected = any(form in ("s", "present") for _, form in token.entry.verbs)
    return (
        inflected
        or token.word in cues.INVERTED
        or ("V" in token.entry.parts and not token.entry.noun)
    )
