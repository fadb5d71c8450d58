"""The shape of a coined word, which is known even without its glossary."""

import re

_BEAT = "[⚍⚎⚏𝌁𝌂𝌅]"
# The first beat tells the class. A signal begins as no number or amount does.
_SHAPE = re.compile(f"[⚏⚍⚎𝌁𝌂]{_BEAT}{{2,3}}|𝌅[⚏𝌅][⚏𝌅]{_BEAT}?")


def has_coined_shape(taps: str) -> bool:
    return bool(_SHAPE.fullmatch(taps))
