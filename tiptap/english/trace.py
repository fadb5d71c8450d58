"""Shows how a line was read: its meaning tree, and the rules that fired with their reasons."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any, Literal

from tiptap.english.case_wording import case_in_words
from tiptap.english.transfer.rules import Ledger, descriptions
from tiptap.english.words.verbs import Frame
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence
from tiptap.language.text import quote

_Node = dict[str, Any]


@dataclass(frozen=True, slots=True)
class FiredRule:
    name: str
    reason: str
    words: str
    start: int
    end: int
    # A sense is a table of the paraphrase data, and its `reason` tells which case fitted.
    kind: Literal["rule", "sense"] = "rule"


@dataclass(frozen=True, slots=True)
class Trace:
    """`tree` holds a dict for each clause, with defaults left out and spans as the typed words.

    It is empty if the line could not be parsed.
    """

    tree: tuple[_Node, ...]
    rules: tuple[FiredRule, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"tree": list(self.tree), "rules": [asdict(rule) for rule in self.rules]}

    def lines(self) -> list[str]:
        if not self.tree:
            return ["no tree: the line was refused while it was being read"]
        lines = [line for clause in self.tree for line in _outline("clause", clause, "")]
        return lines + [f"{r.kind} {r.name} {quote(r.words)}: {r.reason}" for r in self.rules]


def trace_of(text: str, ledger: Ledger) -> Trace:
    refusal = ledger.refusal
    fired: list[tuple[str, Span]] = list(dict.fromkeys(ledger.fired))
    if refusal and refusal.rule:
        fired.insert(0, (refusal.rule, refusal.span))
    rules = [
        FiredRule(name, descriptions()[name].reason, text[start:end], start, end)
        for name, (start, end) in fired
    ]
    rules += [
        FiredRule(sense, case_in_words(case), text[start:end], start, end, "sense")
        for sense, case, (start, end) in ledger.cases
    ]
    return Trace(tuple(_plain(clause, text) for clause in ledger.tree), tuple(rules))


def _plain(value: Any, text: str) -> Any:
    """A part of the tree as JSON can hold it."""
    if isinstance(value, Frame):
        return value.coined or value.action or value.signal
    if isinstance(value, Sentence):
        return value.gloss
    if isinstance(value, Fraction):
        return str(value)
    if hasattr(value, "_fields"):
        defaults = value._field_defaults
        return {
            name: text[slice(*field)] if name.endswith("span") else _plain(field, text)
            for name, field in value._asdict().items()
            if name not in defaults or field != defaults[name]
        }
    return [_plain(each, text) for each in value] if isinstance(value, tuple) else value


def _outline(label: str, node: _Node, indent: str) -> Iterator[str]:
    """A line with the node's words and plain fields, then its parts, indented."""
    fields = [quote(node["span"])] if "span" in node else []
    parts = []
    for name, value in node.items():
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, dict):
                parts.append((name, each))
            elif name != "span":
                plain = not isinstance(each, str) or (each.isalnum() and not name.endswith("span"))
                fields.append(f"{name}={each if plain else quote(each)}")
    yield " ".join([indent + label, *fields])
    for name, part in parts:
        yield from _outline(name, part, indent + "  ")
