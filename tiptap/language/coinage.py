"""The shape of a coined word, which is known even without its glossary."""

import re

_BEAT = "[⚍⚎⚏𝌁𝌂𝌅]"
# A coined word has three or four beats, and the first tells its class. A signal starts with 𝌅 as
# numbers do, but its next two beats are ones that no number or amount has.
_SHAPE = re.compile(f"[⚏⚍⚎𝌁𝌂]{_BEAT}{{2,3}}|𝌅[⚏𝌅][⚏𝌅]{_BEAT}?")


def has_coined_shape(taps: str) -> bool:
    return bool(_SHAPE.fullmatch(taps))
