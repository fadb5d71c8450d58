"""Cuts a line's tokens at stops, commas and conjunctions."""

from tiptap.english.function_words import LINKS
from tiptap.english.syntax import Refusal, Segment
from tiptap.english.tokens import STOPS, Token
from tiptap.english.vocabulary import DEGREES, STATES
from tiptap.language.lexicon import CLASS

# Where links meet (", and", "and then"), the one that shares least with the clause before wins.
_STRENGTH = {",": 0, "and": 1, "then": 2, "but": 3, ".": 4}
_AS_LINK = {"so": "then", "while": "then", "plus": "and", "also": "and"}
_KEPT_TOGETHER = (["try"], ["come"], ["go", "ahead"])
_SIDES = ("left", "right")


def cut_segments(text: str, tokens: list[Token]) -> list[Segment]:
    words = [token.word for token in tokens] + [""] * 4
    segments: list[Segment] = []
    link, start, at, sentence_start = ".", 0, 0, 0
    while at <= len(tokens):
        found = _link_at(tokens, words, at, start)
        if found is None:
            at += 1
            continue
        if at > start:
            segments.append(Segment(text, tokens[start:at], link, False))
            link = ","
        if words[at] == "?":
            for segment in segments[sentence_start:]:
                segment.question = True
        if found[0] == ".":
            if link in ("and", "but"):
                span = tokens[at - 1].start, tokens[at - 1].end
                raise Refusal("incomplete", span, "nothing follows {}")
            sentence_start = len(segments)
        link = max(link, found[0], key=_STRENGTH.__getitem__)
        start = found[1]
        at = max(found[1], at + 1)
    return segments


def _link_at(tokens: list[Token], words: list[str], at: int, start: int) -> tuple[str, int] | None:
    word = words[at]
    if word in STOPS or at == len(tokens):
        return ".", at + 1
    if word == "not" and at > start:
        # "Go left not right", "take the gem not the key".
        sides = words[at - 1] in _SIDES and words[at + 1] in _SIDES
        nouns = tokens[at - 1].entry.noun and words[at + 1] in ("the", "my", "a")
        return (",", at) if sides or (nouns and words[at - 1] not in ("'s", "is")) else None
    match = (",", at + 1) if word == "," else LINKS.match(words, at)
    if match is None:
        return None
    if word == "so" and (
        DEGREES.match(words, at) and at > start and words[at + 1] not in ("i", "we")
    ):
        if at + 1 == len(tokens) or not tokens[at + 1].entry.verbs:
            return None
    if word == "while" and words[at - 1] in ("a", "little"):
        return None
    if word == "while":
        span = tokens[at].start, tokens[at].end
        raise Refusal("condition", span, "Tip Tap cannot join clauses with {}")
    if word in (",", "and") and at > start and _joins_adjectives(tokens, words, at):
        return None
    if word == "and" and any(words[max(at - len(kept), 0) : at] == kept for kept in _KEPT_TOGETHER):
        return None
    return _AS_LINK.get(match[0], match[0]), match[1]


def _joins_adjectives(tokens: list[Token], words: list[str], at: int) -> bool:
    """As in "cold and wet" and "an old, wet map" stay in one segment."""
    after = at + 1 + (words[at + 1] == "not")
    while degree := DEGREES.match(words, after):
        after = degree[1]
    if after >= len(tokens) or STATES.match(words, after) or STATES.match(words, at - 1):
        return False
    first, second = tokens[at - 1].entry, tokens[after].entry
    if not (first.adjective and second.adjective):
        return False
    if any(entry.noun and entry.noun.kind in CLASS for entry in (first, second)):
        return False
    if second.verbs and second.adjective.kind not in CLASS:
        return False
    # In "the soup is cold and old guards are ahead", the second adjective opens a new clause.
    after_is = any(word in ("is", "are", "'s", "am") for word in words[max(at - 3, 0) : at - 1])
    opens_phrase = after + 1 < len(tokens) and tokens[after + 1].entry.noun
    return not (after_is and opens_phrase and words[at - 2] not in ("a", "an", "the"))
