"""A first look at a line, which refuses what no reading could save and names the cause."""

from tiptap.english import refusals
from tiptap.english.parse.optional_phrases import may_be_in_tail
from tiptap.english.parse.pasted import gloss_word
from tiptap.english.parse.tokens import PAUSES, STOPS, Token, is_name, tokenize
from tiptap.english.parse.unmarked_questions import asks_unmarked, may_ask_unmarked
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import (
    QUESTION_WORDS,
    REFUSED,
    REPORTS,
    REQUESTS,
    TAIL_OPENERS,
    TRIGGERS,
)
from tiptap.english.words.spelling import corrections
from tiptap.english.words.vocabulary import compound, look_up
from tiptap.language.notation import detect
from tiptap.language.numbers import MAX_DIGITS, has_too_many_digits
from tiptap.language.text import lost_glyphs

_BARRED = frozenset(REFUSED)
_SHORT_LINE, _SHORT_NAME = 60, 4


def screen(text: str, tokens: list[Token]) -> Token | None:
    """Refuse a question, a word that cannot be left out, or one that nothing covers.

    If all the words that Tip Tap lacks may lie in tails (see `optional_phrases.py`), the first of
    them is returned, to be blamed if the line is refused after all.
    """
    if span := lost_glyphs(text):
        raise Refusal(
            "lost-glyphs", span, "a wrong text encoding has destroyed {}; copy it again, as UTF-8"
        )
    if span := gloss_word(text):
        raise Refusal("unreadable", span, "{} is a word of Tip Tap, not of English")
    words = [token.word for token in tokens] + [""] * 4
    opens_question = words[0] in QUESTION_WORDS or words[0] in cues.QUESTION_VERBS
    if "?" in words or opens_question or may_ask_unmarked(words):
        _screen_question(tokens, words)
    if (barred := _first_barred(words)) is not None:
        raise _barred(text, tokens, words, barred)
    _screen_report(tokens, words)
    if not cues.RANGE_LINKS.isdisjoint(words):
        _screen_range(tokens)
    at = first = _next_lacking(text, tokens, words, 0)
    if first is None:
        return None
    while at is not None:
        if not may_be_in_tail(tokens, words, at):
            raise _lacking_word(text, tokens, words, first)
        at = _next_lacking(text, tokens, words, at + 1)
    return tokens[first]


def _next_lacking(text: str, tokens: list[Token], words: list[str], start: int) -> int | None:
    for at in range(start, len(tokens)):
        if not (tokens[at].entry.usable or _may_be_left_out(text, tokens, words, at)):
            return at
    return None


def _lacking_word(text: str, tokens: list[Token], words: list[str], first: int) -> Refusal:
    """The refusal for a lacking word, marked hopeless if a later word would be refused too."""
    refusal = unknown_word(text, tokens[first])
    if not refusal.edits or (first and any(word in TAIL_OPENERS for _, word in refusal.edits)):
        return refusal
    for at in range(first + 1, len(tokens)):
        if words[at] in TAIL_OPENERS:
            break
        entry = tokens[at].entry
        if at > first + 2 and entry.parts and not entry.usable:
            refusal.hopeless |= not _may_be_left_out(text, tokens, words, at)
    return refusal


def _first_barred(words: list[str]) -> int | None:
    if _BARRED.isdisjoint(words):
        return None
    for at, word in enumerate(words):
        if word in REFUSED and words[at - 1 : at + 1] not in cues.ALL_BUT:
            return at
    return None


def _screen_report(tokens: list[Token], words: list[str]) -> None:
    """Refuse "I see…" or "we can hear…", and offer the rest unless it is denied."""
    if words[0] not in cues.SPEAKERS:
        return
    at = 2 if words[1] in cues.BEFORE_REPORT else 1
    denied = words[at] in cues.DENIALS
    at += denied
    if words[at] in REPORTS and words[at + 1] not in ("", "."):
        span = tokens[at].start, tokens[at].end
        edits = [] if denied else [((tokens[0].start, span[1]), "")]
        message = "Tip Tap has no word for {}; tap only the news itself"
        raise Refusal("no-concept", span, message, *edits)


def _screen_range(tokens: list[Token]) -> None:
    for at in range(1, len(tokens) - 1):
        if tokens[at].word not in cues.RANGE_LINKS:
            continue
        low, high = tokens[at - 1], tokens[at + 1]
        if low.value is not None and high.value is not None:
            message = 'Tip Tap has no ranges such as {}; give one number, "few" or "many"'
            raise Refusal("no-concept", (low.start, high.end), message)


def _screen_question(tokens: list[Token], words: list[str]) -> None:
    start = 0
    for end, word in enumerate(words[: len(tokens) + 1]):
        if word in STOPS or not word:
            if end > start and asks(tokens, words, start, end):
                raise refusals.real_question((tokens[start].start, tokens[end - (not word)].end))
            start = end + 1


def asks(tokens: list[Token], words: list[str], start: int, end: int) -> bool:
    """Whether a sentence is a question, with or without its mark, and not a polite request."""
    marked = words[end] == "?" or asks_unmarked(words[start:end])
    if not (marked or _opens_a_question(tokens, words, start)):
        return False
    openings = [at for at in range(start, end) if words[at] in REQUESTS.by_first]
    requests = (REQUESTS.match(words, at) for at in openings)
    return not any(match and match[0] in ("asking", "wanting") for match in requests)


def _opens_a_question(tokens: list[Token], words: list[str], start: int) -> bool:
    first, second = words[start], words[start + 1]
    if first in QUESTION_WORDS:
        # "What a day" only exclaims, and "when he sleeps" sets a condition.
        plain = first not in cues.EXCLAIMING and first not in TRIGGERS
        return plain or second in cues.INVERTED or second in cues.CLITICS
    # "Should go" is a statement that lacks its subject.
    return first in cues.QUESTION_VERBS and not (second and tokens[start + 1].entry.verbs)


def _may_be_left_out(text: str, tokens: list[Token], words: list[str], at: int) -> bool:
    """Whether a word that Tip Tap lacks stands where it could be a modifier, owner or address."""
    token = tokens[at]
    if not token.word[0].isalpha():
        return False
    if words[at + 1] in cues.POSSESSIVE_ENDINGS:
        return True
    for start in range(max(at - 2, 0), at + 1):
        if (found := compound(words, start)) and found[1] > at:
            return True
    if "," in (words[at + 1], words[at - 1]) and is_name(text, token):
        return True
    if token.entry.adjective and cues.LIST_LINKS & {words[at + 1], words[at - 1]}:
        return True
    following = tokens[at + 1].entry if at + 1 < len(tokens) else None
    return bool(
        token.entry.parts
        and following
        and (following.noun or following.adjective or following.measure)
    )


def _barred(text: str, tokens: list[Token], words: list[str], at: int) -> Refusal:
    token = tokens[at]
    span, code = (token.start, token.end), REFUSED[token.word]
    if code == "third-person":
        message = "Tip Tap has no word for {}; name the person: a guard, my boss, someone"
        named = "the civilians" if token.word in cues.SEVERAL_OTHERS else "someone"
        pronoun = (token.start, token.start + len(token.word))
        mendable = _next_lacking(text, tokens, words, 0) is None
        return Refusal(code, pronoun, message, *([(pronoun, named)] if mendable else []))
    if code == "reversing-word":
        return refusals.reversing(span)
    if token.word in cues.ALTERNATIVES:
        # Under a denial, "or" means what our "and" does: neither.
        denied = token.word in cues.NEITHER_IF_DENIED and any(
            t.word in cues.ANY_DENIALS for t in tokens[:at]
        )
        message = "Tip Tap has no {}; give each part as a sentence of its own"
        return Refusal(code, span, message, *([(span, "and")] if denied else []))
    if token.word not in TRIGGERS:
        return Refusal(code, span, "Tip Tap has no {}; say what is so, in plain sentences")
    # Suggest the line without its "if" or "when" clause, to be tapped when the time comes.
    end = next((t for t in tokens[at:] if t.word in PAUSES), tokens[-1])
    clause = (token.start, end.start if end.word in STOPS else end.end)
    message = "Tip Tap has no {}; tap the plain message when the time comes"
    return Refusal(code, span, message, (clause, ""))


def unknown_word(text: str, token: Token) -> Refusal:
    span, entry = (token.start, token.end), token.entry
    if entry.reverses:
        return Refusal(
            "reversing-word", span, "Tip Tap has no word for {}, and it cannot be left out"
        )
    if not token.word[0].isalpha() and has_too_many_digits(token.word):
        return Refusal("no-concept", span, f"the number {{}} has more than {MAX_DIGITS} digits")
    if entry.parts or entry.noun or not token.word[0].isalpha():
        if not token.word.isascii() and detect(token.word):
            return Refusal(
                "no-concept", span, "{} is a tap glyph; English and taps cannot be mixed"
            )
        return refusals.no_word(span)
    named = is_name(text, token)
    meant = corrections(token.word) if not named or token.start == 0 or len(token.word) > 5 else []
    if named and len(token.word) <= _SHORT_NAME:
        meant = [word for word in meant if not _is_far_fetched(word)]
    if meant and not _may_be_typo(text, token):
        meant = []
    advice = "; a glossary can give it a meaning" if named or not meant else ""
    # In "Borin hold the lamp", the name may only lack its comma.
    if named and not token.start and _opens_with_plain_verb(text[token.end :]):
        meant = [*meant, f"{token.word},"]
    return Refusal(
        "unknown-word",
        span,
        "{} is not a word that Tip Tap's English knows" + advice,
        *((span, word) for word in meant),
    )


def _opens_with_plain_verb(text: str) -> bool:
    verbs = look_up("".join(text.lower().split()[:1])).verbs
    return {form for _, form in verbs} == {"base"}


def _is_far_fetched(correction: str) -> bool:
    """Whether a name is likelier than this noun with no article, as "Tom" is than "tome"."""
    entry = look_up(correction)
    return bool(entry.noun and not (entry.noun.exact or entry.noun.plural or entry.verbs))


def _may_be_typo(text: str, token: Token) -> bool:
    """Whether to suggest a correction for this word.

    Almost any short word is one slip from a known one, so it needs some real English beside it.
    """
    if len(text) > _SHORT_LINE:
        return True
    words = [each for each in tokenize(text) if each.word[0].isalnum()]
    if any(each.entry.usable or each.entry.parts for each in words):
        return True
    return len(token.word) > (3 if len(words) == 1 else 4)
