"""The OpenType features of TipTap Type, which turn typed word ids into taps."""

from collections.abc import Iterable, Mapping

from tiptap.language.lexicon import TAPS

# An id joined to other letters by one of these is part of a longer word and stays as text, as in
# "guard's", "left-hand" or "many.16".
_JOINERS = "'’-."
# A number that touches one of these is prose and stays as text, as in "$5" or "10%".
_UNITS = "$£€¥¢%°#"


def word_glyph(word_id: str) -> str:
    """The name of the blank glyph that stands for a whole word.

    OpenType cannot swap many glyphs for many in one step, so letters become this glyph, and it
    becomes the beats.
    """
    return f"word.{word_id}"


def feature_text(names: Mapping[str, str], extra_space: int) -> str:
    """The source of the font's OpenType features.

    `names` gives the glyph of each character in the font, and `extra_space` widens a space that
    follows taps.
    """

    def group(chars: Iterable[str]) -> str:
        return f"[{' '.join(names[char] for char in chars if char in names)}]"

    beats = sorted(set("".join(TAPS.values())))
    in_words = (c for c in names if c.isalnum() or c in "_@\u00ad" or "\u0300" <= c <= "\u036f")
    merges: list[str] = []
    rules, splits = [], []
    for word_id in sorted(TAPS, key=lambda word_id: -len(word_id)):
        # Word processors capitalise the first word of a sentence unasked.
        typed = [
            group(dict.fromkeys((word_id[0], word_id[0].upper()))),
            *(names[c] for c in word_id[1:]),
        ]
        marked = " ".join(f"{each}'" for each in typed)
        neighbours = [
            f"@word {marked}",
            f"{marked} @word",
            f"@word @joiner {marked}",
            f"{marked} @joiner @word",
        ]
        if word_id.isdigit():
            neighbours += [f"@digit @separator {marked}", f"{marked} @separator @digit"]
            neighbours += [f"@unit {marked}", f"{marked} @unit"]
        lookup = f"merge{len(merges)}"
        merges.append(
            f"lookup {lookup} {{ sub {' '.join(typed)} by {word_glyph(word_id)}; }} {lookup};"
        )
        rules.append(f"ignore sub {', '.join(neighbours)};")
        first, _, rest = marked.partition("'")
        rules.append(f"sub {first}' lookup {lookup}{rest};")
        splits.append(
            f"sub {word_glyph(word_id)} by {' '.join(names[glyph] for glyph in TAPS[word_id])};"
        )
    return "\n".join(
        [
            "languagesystem DFLT dflt;",
            "languagesystem latn dflt;",
            f"@word = {group(in_words)};",
            f"@digit = {group('0123456789')};",
            f"@joiner = {group(_JOINERS)};",
            f"@separator = {group(',:/')};",
            f"@unit = {group(_UNITS)};",
            *merges,
            "feature liga {",
            "lookup words {",
            *rules,
            "} words;",
            "lookup beats {",
            *splits,
            "} beats;",
            "} liga;",
            # A space that suits letters is too narrow to part words of taps, or sentences.
            f"feature kern {{ pos {group([*beats, '/'])} {names[' ']} {extra_space}; }} kern;",
        ]
    )
