"""Unicode's kinds of character, for patterns that `re` can match.

`re` cannot name a Unicode category, and its own classes take ½ for a letter and leave accents out
of words. So these patterns are matched against `with_stand_ins(text)`, in which one character
stands for each such kind. Positions in it are those of the text.
"""

import re
import unicodedata
from functools import lru_cache

_MARK, _CONNECTOR, _SKIN_TONE, _OTHER = "\u0300", "\u203f", "\U0001f3fb", "\ufffd"
_NOT_PLAIN = re.compile(r"[^\x00-\x1b -~]")
# These modify the emoji before them: skin tones, and the tags that spell a region's flag.
_EMOJI_MODIFIER = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")

LETTER = r"[^\W\d_]"
LETTER_OR_DIGIT = r"[^\W_]"
WORD_CHARACTER = rf"[\w{_MARK}{_CONNECTOR}]"
# This matches what a reader sees as one character, such as a flag or a letter with its accents.
WHOLE_CHARACTER = rf"(?:[\U0001f1e6-\U0001f1ff]{{2}}|.)[{_MARK}{_SKIN_TONE}]*"


def with_stand_ins(text: str) -> str:
    return _NOT_PLAIN.sub(lambda found: _stand_in(found[0]), text)


@lru_cache(maxsize=1024)
def _stand_in(char: str) -> str:
    category = unicodedata.category(char)
    if category.startswith("M"):
        return _MARK
    # Like an underscore, Roman numerals and circled letters belong in a word but are no letters.
    if category in ("Pc", "Nl") or (category == "So" and (char.isupper() or char.islower())):
        return _CONNECTOR
    # `re` would take a fraction for a letter, and ASCII's four separators for spaces.
    if category == "No" or "\x1c" <= char <= "\x1f":
        return _OTHER
    return _SKIN_TONE if _EMOJI_MODIFIER.match(char) else char
