"""How taps are put into English, from `lexicon/english/wording.toml`."""

from tiptap.language.data import read_toml

WORDING = read_toml("lexicon/english/wording.toml")
