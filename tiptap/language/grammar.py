"""Runs `grammar/tiptap.lark`, a word at a time for the splitter or whole to build a Sentence."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from tiptap.language.data import read_text
from tiptap.language.dialect import CANON, Dialect, per_dialect
from tiptap.language.lexicon import WISHES
from tiptap.language.sentence import Phrase, Sentence, Word

if TYPE_CHECKING:
    from lark import Lark, Token, Tree
    from lark.parsers.lalr_interactive_parser import InteractiveParser

_PHRASE_FIELDS = ("subject", "subject_place", "object", "place")
_FIELDS = frozenset(Sentence.__dataclass_fields__)


def _kind(word_id: str, word_class: str) -> str:
    if word_class == "money":
        return word_id.partition(".")[0].upper() + "_TERM"
    if word_class == "number" and not word_id.isdigit():
        return "VAGUE"
    if word_class == "negation":
        return "NOT"
    return "WISH" if word_id in WISHES else word_class.upper()


@per_dialect
def word_kinds(dialect: Dialect) -> Mapping[str, str]:
    """The grammar's terminal for each word id."""
    return {word_id: _kind(word_id, found) for word_id, found in dialect.classes.items()}


@cache
def parser() -> "Lark":
    # Lark is imported here because it is slow to load, and English input never needs it.
    from lark import Lark

    return Lark(read_text("grammar/tiptap.lark"), parser="lalr", lexer="basic")


@cache
def _stand_ins() -> dict[str, str]:
    """Map each terminal to the first terminal that every rule treats in the same way.

    Sentences that differ only in such terminals can then share one cached parse.
    """
    uses: dict[str, set[object]] = {}
    for rule in parser().rules:
        names = tuple(symbol.name for symbol in rule.expansion)
        for at, name in enumerate(names):
            if rule.expansion[at].is_term:
                uses.setdefault(name, set()).add((rule.origin, names[:at], names[at + 1 :]))
    first: dict[object, str] = {}
    return {name: first.setdefault(frozenset(found), name) for name, found in uses.items()}


def _feed(before: "InteractiveParser", terminal: str) -> "InteractiveParser | None":
    from lark import Token, UnexpectedToken

    after: InteractiveParser = before.copy(deepcopy_values=False)  # type: ignore[no-untyped-call]
    try:
        after.feed_token(Token(_stand_ins().get(terminal, terminal), ""))
    except UnexpectedToken:
        return None
    return after


class State(dict[str, "State | None"]):
    """A point in a sentence: maps a kind of word to the next state, or to None if it cannot come.

    Each is a stack of Lark's LALR parser. Moves are worked out when first asked for, and equal
    stacks share one State, which lets the splitter merge its paths.
    """

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(
        self, lalr: "InteractiveParser", known: dict[object, "State"], *, denying: bool = False
    ) -> None:
        super().__init__()
        self._lalr = lalr
        self._known = known
        self._denying = denying
        ended = _feed(lalr, "NOT") if denying else lalr
        self.complete = ended is not None and _feed(ended, "$END") is not None

    def __missing__(self, kind: str) -> "State | None":
        state = None
        if kind == "NOT":
            state = None if self._denying else State(self._lalr, self._known, denying=True)
        elif after := _feed(self._lalr, f"NOT_{kind}" if self._denying else kind):
            stack = tuple(after.parser_state.state_stack)
            if stack not in self._known:
                self._known.setdefault(stack, State(after, self._known))
            state = self._known[stack]
        # Threads that race must end up with the same state.
        return self.setdefault(kind, state)


@cache
def start_state() -> State:
    return State(parser().parse_interactive(), {})


def first_misfit(ids: Sequence[str], dialect: Dialect) -> int | None:
    """The index of the first word that cannot stand where it is, or None for a good sentence."""
    state, kinds = start_state(), word_kinds(dialect)
    for index, word_id in enumerate(ids):
        following = state[kinds[word_id]]
        if following is None:
            return index
        state = following
    return None if state.complete else max(len(ids) - 1, 0)


def is_sentence(ids: Sequence[str], dialect: Dialect = CANON) -> bool:
    return first_misfit(ids, dialect) is None


@lru_cache(maxsize=4096)
def _field_places(kinds: tuple[str, ...]) -> list[tuple[str, slice]]:
    """For a sentence with these kinds of word, each field that it fills and its slice of words."""
    terminals = []
    # `ends` holds the index of the word after each terminal. A terminal such as NOT_ITEM covers two
    # words.
    ends = [0]
    for after, kind in enumerate(kinds, 1):
        if kind != "NOT" or after == len(kinds):
            terminals.append(_stand_ins()[kind if after == ends[-1] + 1 else f"NOT_{kind}"])
            ends.append(after)
    places, used = [], 0
    for field, size in _field_sizes(tuple(terminals)):
        places.append((field, slice(ends[used], ends[used + size])))
        used += size
    return places


@lru_cache(maxsize=4096)
def _field_sizes(terminals: tuple[str, ...]) -> list[tuple[str, int]]:
    from lark import Token

    lalr = parser().parse_interactive()
    for terminal in terminals:
        lalr.feed_token(Token(terminal, ""))
    return list(_fields(lalr.feed_token(Token("$END", ""))))


def _fields(tree: "Tree[Token]") -> Iterable[tuple[str, int]]:
    if tree.data in _FIELDS:
        yield str(tree.data), sum(1 for _ in tree.scan_values(lambda _: True))
    else:
        for child in tree.children:
            if not isinstance(child, str):
                yield from _fields(child)


def build_sentence(ids: Sequence[str], dialect: Dialect = CANON) -> Sentence:
    """The Sentence for ids that `is_sentence` accepts."""
    ids = tuple(ids)
    places = _field_places(tuple(map(word_kinds(dialect).__getitem__, ids)))
    value = _field_values(dialect)
    return Sentence(**{field: value(field, ids[place]) for field, place in places}, dialect=dialect)


@per_dialect
def _field_values(dialect: Dialect) -> Callable[[str, tuple[str, ...]], Any]:
    return lru_cache(maxsize=8192)(partial(_field_value, dialect.classes))


def _field_value(classes: Mapping[str, str], field: str, ids: tuple[str, ...]) -> Any:
    if field in ("signal", "amount"):
        return ids if field == "amount" else ids[0]
    pairs = zip(("", *ids), ids, strict=False)
    words = tuple(Word(word_id, before == "not") for before, word_id in pairs if word_id != "not")
    if field in _PHRASE_FIELDS:
        return _phrase(words, classes)
    return words if field == "qualities" else words[0]


def _phrase(words: tuple[Word, ...], classes: Mapping[str, str]) -> Phrase:
    # The head is found by class, so that a grammar with another order still fills the fields.
    head = next((w for w in words if classes[w.id] not in ("adjective", "number")), words[0])
    rest = [word for word in words if word is not head]
    for index, word in enumerate(rest):
        if classes[word.id] == "number":
            return Phrase(head, tuple(rest[:index]), word.id, tuple(rest[index + 1 :]))
    return Phrase(head, tuple(rest))
