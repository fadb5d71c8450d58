"""A first look at a line, which refuses what no reading could save and names the cause."""

from tiptap.english.function_words import QUESTION_WORDS, REFUSED, REPORTS, REQUESTS
from tiptap.english.spelling import corrections
from tiptap.english.syntax import NounPhrase, Refusal
from tiptap.english.tokens import STOPS, Token
from tiptap.english.vocabulary import compound
from tiptap.language.notation import detect
from tiptap.language.notes import Span
from tiptap.language.text import lost_glyphs

_AUXILIARIES = frozenset({"is", "are", "am", "was", "were", "does", "did", "will", "should", "has"})
_OPENERS = STOPS | {","}


def screen(text: str, tokens: list[Token]) -> None:
    """Refuse a question, a word that cannot be left out, or one that nothing covers."""
    if span := lost_glyphs(text):
        raise Refusal(
            "lost-glyphs", span, "a wrong text encoding has destroyed {}; copy it again, as UTF-8"
        )
    words = [token.word for token in tokens] + [""] * 4
    if "?" in words or words[0] in QUESTION_WORDS or words[0] in _AUXILIARIES:
        _screen_question(tokens, words)
    hopeless = barred = None
    for at, token in enumerate(tokens):
        if token.word in REFUSED:
            if barred is None and words[at - 1 : at + 1] != ["other", "than"]:
                barred = at
        elif (
            hopeless is None
            and not token.entry.usable
            and not _may_be_left_out(text, tokens, words, at)
        ):
            hopeless = token
    if barred is None and words[0] in ("i", "we") and (verb := _report(words)):
        span = tokens[verb].start, tokens[verb].end
        message = "Tip Tap has no word for {}; tap only the news itself"
        raise Refusal("no-concept", span, message, ((tokens[0].start, span[1]), ""))
    if barred is not None:
        raise _barred(tokens, barred, mendable=hopeless is None)
    if hopeless:
        raise _unknown(text, hopeless)


def real_question(span: Span) -> Refusal:
    return Refusal("question", span, "Tip Tap cannot ask questions; say what you know or want")


def uncovered(phrase: NounPhrase, rank: int = 2) -> Refusal:
    """The refusal for a subject or object that no concept covers."""
    span = phrase.head_span if phrase.head_span[1] else phrase.span
    return Refusal("no-concept", span, "Tip Tap has no word for {}", rank=rank)


def is_name(text: str, token: Token) -> bool:
    entry = token.entry
    capital = text[token.start].isupper() and text[token.start : token.end][1:].islower()
    return capital and not (entry.usable or entry.adjective or set(entry.parts) & set("vVr"))


def _report(words: list[str]) -> int | None:
    """The index of the verb in "I see…" or "we can hear…"."""
    at = 2 if words[1] in ("can", "just", "have") else 1
    return at if words[at] in REPORTS and words[at + 1] not in ("", ".") else None


def _screen_question(tokens: list[Token], words: list[str]) -> None:
    start = 0
    for at, word in enumerate(words[: len(tokens) + 1]):
        if word in STOPS or not word:
            asks = word == "?" or words[start] in QUESTION_WORDS or words[start] in _AUXILIARIES
            if words[start] in ("what", "how") and word != "?":
                asks = False
            requests = (REQUESTS.match(words, index) for index in range(start, at))
            if (
                asks
                and at > start
                and not any(m and m[0] in ("asking", "wanting") for m in requests)
            ):
                if not (word != "?" and tokens[start + 1 : at] and tokens[start + 1].entry.verbs):
                    raise real_question((tokens[start].start, tokens[at - (not word)].end))
            start = at + 1


def _may_be_left_out(text: str, tokens: list[Token], words: list[str], at: int) -> bool:
    """Whether a word that Tip Tap lacks stands where it could be a modifier, owner or address."""
    token = tokens[at]
    if not token.word[0].isalpha():
        return False
    if words[at + 1] == "'s" or compound(words, at):
        return True
    if any(
        start >= 0 and (found := compound(words, start)) and found[1] > at
        for start in (at - 1, at - 2)
    ):
        return True
    if is_name(text, token) and "," in (words[at + 1], words[at - 1]):
        return True
    if token.entry.adjective and {"and", ","} & {words[at + 1], words[at - 1]}:
        return True
    following = tokens[at + 1].entry if at + 1 < len(tokens) else None
    return bool(
        token.entry.parts
        and following
        and (following.noun or following.adjective or following.measure)
    )


def _barred(tokens: list[Token], at: int, *, mendable: bool) -> Refusal:
    token = tokens[at]
    span, code = (token.start, token.end), REFUSED[token.word]
    if code == "third-person":
        message = "Tip Tap has no word for {}; name the person: a guard, my boss, someone"
        named = "the civilians" if token.word == "they" else "someone"
        pronoun = (token.start, token.start + len(token.word))
        return Refusal(code, pronoun, message, *([(pronoun, named)] if mendable else []))
    if code == "reversing-word":
        return Refusal(code, span, "leaving out {} would turn the message round")
    if token.word in ("or", "nor", "neither"):
        # Under a denial, "or" means what our "and" does: neither.
        denied = token.word == "or" and any(t.word in ("not", "never", "no") for t in tokens[:at])
        message = "Tip Tap has no {}; give each part as a sentence of its own"
        return Refusal(code, span, message, *([(span, "and")] if denied else []))
    # The part that stands without the clause may be worth sending at the right moment.
    end = next((t for t in tokens[at:] if t.word in _OPENERS), tokens[-1])
    clause = (token.start, end.start if end.word in STOPS else end.end)
    message = "Tip Tap has no {}; tap the plain message when the time comes"
    return Refusal(code, span, message, (clause, ""))


def _unknown(text: str, token: Token) -> Refusal:
    span, entry = (token.start, token.end), token.entry
    if entry.adjective and entry.adjective.kind == "reversing":
        return Refusal(
            "reversing-word", span, "Tip Tap has no word for {}, and it cannot be left out"
        )
    if entry.parts or entry.noun or not token.word[0].isalpha():
        if not token.word.isascii() and detect(token.word):
            return Refusal(
                "no-concept", span, "{} is a tap glyph; English and taps cannot be mixed"
            )
        return Refusal("no-concept", span, "Tip Tap has no word for {}")
    named = is_name(text, token)
    meant = corrections(token.word) if not named or token.start == 0 or len(token.word) > 5 else []
    advice = "; a glossary can give it a meaning" if named or not meant else ""
    return Refusal(
        "unknown-word",
        span,
        "{} is not a word that Tip Tap's English knows" + advice,
        *((span, word) for word in meant),
    )
