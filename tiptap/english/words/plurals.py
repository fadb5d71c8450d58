"""Writes a campaign's noun as a singular and as a plural, whichever of the two it was given as."""

from tiptap.english.words.nouns import IRREGULAR_PLURALS
from tiptap.english.words.phrases import items
from tiptap.english.words.wording import WORDING

_PLURAL_OF = {one: several for several, one in IRREGULAR_PLURALS.items()}
_UNCHANGING, _REGULAR = (
    frozenset(items(WORDING["coined"][name])) for name in ("unchanging", "regular")
)
_HISSES = ("s", "x", "z", "ch", "sh")


def one_and_several(noun: str) -> tuple[str, str]:
    head, of, rest = noun.partition(" of ")
    before, space, word = head.rpartition(" ")
    one, several = _forms(word.lower())
    start, end = before + space, of + rest
    return start + _cased(one, word) + end, start + _cased(several, word) + end


def _cased(form: str, word: str) -> str:
    """The form with the capitals of the word, as far as the two agree."""
    kept = (old if old.lower() == new else new for old, new in zip(word, form, strict=False))
    return "".join(kept) + form[len(word) :]


def _forms(word: str) -> tuple[str, str]:
    if word in _UNCHANGING:
        return word, word
    if word in IRREGULAR_PLURALS:
        return IRREGULAR_PLURALS[word], word
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return _singular(word), word
    return word, _plural(word)


def _singular(word: str) -> str:
    if word[:-1] in _REGULAR:
        return word[:-1]
    if word.endswith("ies") and len(word) > len("pies"):
        return word[:-3] + "y"
    if word.endswith("lves"):
        return word[:-3] + "f"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def _plural(word: str) -> str:
    if word in _REGULAR:
        return word + "s"
    if word in _PLURAL_OF:
        return _PLURAL_OF[word]
    if word.endswith("man"):
        return word[:-3] + "men"
    if word.endswith(("lf", "arf", "ife")):
        return word.removesuffix("e")[:-1] + "ves"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(_HISSES) else "s")
