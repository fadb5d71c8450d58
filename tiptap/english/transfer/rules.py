"""The names of the transfer rules, and the record of those that fire on a line.

`lexicon/english/rules.toml` gives each rule's reason and an example, which a test runs.
"""

from functools import cache
from typing import Literal, NamedTuple

from tiptap.english.meaning import Clause
from tiptap.english.refusals import Refusal
from tiptap.english.transfer.notes import NoteCode, Remark
from tiptap.language.data import read_toml
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notes import Setting, Span

Rule = Literal[
    # Building a sentence
    "action",
    "description",
    "quick-message",
    "set-phrase",
    "unwanted",
    "wish-to-get",
    "someone-somewhere",
    "no-civilians",
    "sum",
    "asked",
    "put-off",
    "coined-manner",
    # Words that are only near
    "narrower-noun",
    "near-verb",
    "near-adjective",
    "near-place",
    "state",
    "unsafe-way",
    "we",
    "give-me",
    "plea",
    "request",
    "addressee",
    "one-denial",
    "nothing-as-denial",
    "rest-as-action",
    "throw-as-go",
    "signals-danger",
    "money-as-valuable",
    "vague-count",
    "sum-rounded",
    # Words that are lost
    "left-out",
    "lead-in",
    "pronoun-object",
    "only-present",
    "no-modals",
    # The likelier of two readings
    "unsaid-speaker",
    "unsaid-agent",
    "run-on",
    "missing-comma",
    "carried-denial",
    "right-as-filler",
    "left-as-direction",
    "left-as-remaining",
    "left-as-gone",
    "list-number",
    # Saying the point
    "paraphrase",
    "call",
    "aside",
    "folk-and-foes",
    "offer",
    "two-senses",
    # Refusals about denial
    "double-denial",
    "denial-too-wide",
    "denial-reach",
    "denial-target",
    "retraction",
    "correction",
    "denied-quick",
    "denied-presence",
    "denied-glossary-wish",
    "anyone",
    "contradiction",
    "moved-since",
    # Refusals about time and place
    "command-for-later",
    "plan-for-later",
    "plan-after-task",
    "routine",
    "threat",
    "one-place",
    "place-unfit",
    "place-needed",
    "counted-place",
    "come-which-way",
    "bare-right",
    "left-after-seeing",
    "left-unclear",
    # Refusals about idioms
    "nothing-handled",
    "left-alone",
    "here-we-go",
    "invitation",
    "real-question",
    # Other refusals
    "nothing-left",
    "own-people",
    "who-acts",
    "limited-order",
    "order-in-disguise",
    "enemy-caster",
    "command-only",
    "nested-wish",
    "amount-alone",
    "count-is-no-sum",
    "sum-unsayable",
]


class Description(NamedTuple):
    """`gives` is the example's gloss, or the code of its refusal."""

    reason: str
    example: str
    gives: str
    criminal: bool = False
    round_amounts: bool = False
    glossary: dict[str, str] | None = None
    # True if the example needs the crew's coined words.
    crew: bool = False


@cache
def descriptions() -> dict[str, Description]:
    """Each rule's description. Only a trace needs these, so no translation waits for the file."""
    table = read_toml("lexicon/english/rules.toml")
    return {name: Description(**row) for name, row in table.items()}


class Ledger:
    """One reading of a line: its options, its tree, the rules that fired and their remarks."""

    def __init__(self, dialect: Dialect = CANON, *, round_amounts: bool = False) -> None:
        self.dialect = dialect
        self.round_amounts = round_amounts
        self.tree: list[Clause] = []
        self.fired: list[tuple[Rule, Span]] = []
        self.remarks: list[Remark] = []
        # The cases of paraphrased senses that fitted: the sense, the case as written, the words.
        self.cases: list[tuple[str, str, Span]] = []
        self.refusal: Refusal | None = None

    def start_again(self) -> None:
        """Forget the rules of a reading that was refused."""
        self.fired, self.remarks = [], []

    def adopt(self, trial: "Ledger") -> None:
        """Keep another reading of the line in place of this one."""
        self.tree, self.cases = trial.tree, trial.cases
        self.fired, self.remarks = trial.fired, trial.remarks

    def fire(self, rule: Rule, span: Span) -> None:
        """Record a rule that loses nothing."""
        self.fired.append((rule, span))

    def note(
        self, rule: Rule, code: NoteCode, span: Span, message: str, setting: Setting | None = None
    ) -> None:
        """Record a rule with its remark. `{}` in the message stands for the quoted span."""
        self.fired.append((rule, span))
        self.remarks.append(Remark(code, span, message, setting))

    def tapped_as(self, rule: Rule, span: Span, said: str, code: NoteCode = "near-word") -> None:
        self.note(rule, code, span, f"{{}} is tapped as {said}")


def by_rule(rule: Rule, refusal: Refusal) -> Refusal:
    """The refusal, marked with the rule that gives it."""
    refusal.rule = rule
    return refusal
