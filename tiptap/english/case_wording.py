"""Puts a case of a paraphrased sense into words, so that a trace needs no key to its syntax."""

_PARTS = {"who": "the subject", "what": "the object", "where": "the place", "at": "the landmark"}
# A value that is not listed here is an id, a sense or a tag, and is shown unchanged.
_VALUES = {
    "me": "the tapper",
    "you": "the listener (in a command)",
    "listener": '"you"',
    "third": 'a pronoun such as "they"',
    "it": '"it"',
    "person": "a person",
    "beast": "a beast",
    "item": "an item",
    "place": "a place",
    "amount": "an amount",
    "large-sum": "a sum too large to be a count",
    "direction": "a direction",
    "from": "a starting point",
    "to": "a destination",
    "my-body": "part of the tapper's body",
    "none": "not given",
    "any": "anything",
}
_FLAGS = {
    "not": "the clause is denied",
    "question": "the clause asks",
    "more": 'a noun has "more" before it',
    "verb": "the clause has a verb or a state",
    "placed": "it names a place that Tip Tap lacks",
    "inner": "it ends in a clause of its own",
    "tail": "it ends in words that were left unread",
    "delegated": "someone other than the listener is to do it",
    "call": "it is worded as a call",
    "state": "it is worded as a state",
    "alone": "no other words matter",
    "past": "the verb is in the past",
    "done": "the deed is done",
    "ongoing": "the verb ends in -ing",
    "criminal": "the register is criminal",
}
_SLOTS = {
    "WHO": "subject",
    "WHAT": "object",
    "WHERE": "place",
    "HOW": "adjectives",
    "WHICH": "its colour",
    "COUNT": "count",
    "NOT": "not, if denied",
    "!NOT": "not, unless denied",
}


def case_in_words(line: str) -> str:
    """`line` is a case as the files in `lexicon/english/paraphrase/` write it."""
    sure = "=>" in line
    conditions, _, listed = line.partition("=>" if sure else "?>")
    glosses = [_gloss(gloss) for gloss in listed.split("|") if gloss.strip()]
    tapped, offered = (glosses[:1], glosses[1:]) if sure else ([], glosses)
    steps = [f"tap {gloss}" for gloss in tapped]
    if offered:
        steps.append(f"offer {_either(offered)}")
    outcome = ", or else ".join(steps) or "offer nothing"
    if asked := [_condition(each) for each in conditions.split()]:
        return f"If {', and '.join(asked)}, {outcome}."
    return f"{outcome[0].upper()}{outcome[1:]}."


def _condition(condition: str) -> str:
    key, _, values = condition.partition("=")
    if not values:
        return _FLAGS.get(key, key)
    named = [_VALUES.get(value, value) for value in values.split("/")]
    return f"{_PARTS.get(key, key)} is {_either(named)}"


def _gloss(gloss: str) -> str:
    return f'"{" ".join(map(_slot, gloss.split()))}"'


def _slot(word: str) -> str:
    slot, _, default = word.partition("=")
    if slot not in _SLOTS:
        return word
    if slot == "WHICH" and default:
        return f"[{default} and {_SLOTS[slot]}, if it has one]"
    return f"[{_SLOTS[slot]}, or else {default}]" if default else f"[{_SLOTS[slot]}]"


def _either(parts: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
