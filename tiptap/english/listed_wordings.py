"""Finds the literal readings that break up a wording which the paraphrase data lists.

That data is slow to load, so each check imports it only when a clause may need it.
"""

from collections.abc import Sequence

from tiptap.english.meaning import Clause
from tiptap.english.parse.tokens import Token, padded

# Longer clauses are not looked up as calls.
_LONGEST_CALL = 4


def is_listed_whole(clause: Clause, tokens: list[Token]) -> bool:
    """Whether a short clause is a listed call, or ends in a listed noun.

    One more word may follow the call, as in "all clear here" or "back to work lads".
    """
    start, end = clause.span
    # The "right" of "turn left then right" is one more side for the verb, and no call.
    if clause.verb and clause.place and clause.place.head.span == clause.span:
        return False
    # In "man down at the stairs", the call ends with the word that was left out.
    cuts = [each.span[1] for each in clause.details if each.span[0] > start]
    early = min(cuts) if cuts and clause.style == "fragment" and clause.place else end
    return any(_is_listed(clause, tokens, each) for each in {early, end})


def is_joined_call(tree: Sequence[Clause], tokens: list[Token]) -> bool:
    """Whether clauses that "and" joins are one listed call, such as "rock and stone"."""
    last = tree[-1]
    whole = last._replace(span=(tokens[0].start, last.span[1]))
    return last.link == "and" and _is_listed(whole, tokens, last.span[1])


def _is_listed(clause: Clause, tokens: list[Token], end: int) -> bool:
    words = [token.word for token in tokens if clause.span[0] <= token.start < end]
    if len(words) > _LONGEST_CALL:
        return False
    import tiptap.english.words.senses as senses
    from tiptap.english.words.small_words import VOCATIVES

    placed = any(each.role == "here" and each.span[1] == end for each in clause.details)
    addressed = VOCATIVES.match([*words[-1:], ""], 0)
    bare = bool(placed or addressed) and len(words) > 2 and senses.is_call(words[:-1])
    return bare or senses.is_call(words) or senses.ends_in_owned_noun(words)


def cuts_a_wording(clause: Clause, tokens: list[Token]) -> bool:
    """Whether some words that were left out belong to a listed verb or state."""
    own = [token for token in tokens if clause.span[0] <= token.start < clause.span[1]]
    if _takes_particle_for_noun(clause):
        return True
    if not (clause.details and own):
        return False
    own = padded(own, 3)
    return _cuts_a_state(clause, own) or _cuts_a_verb(clause, own)


def _takes_particle_for_noun(clause: Clause) -> bool:
    """Whether the supposed object belongs to the verb, as in "take the chief hostage"."""
    if not (clause.verb and clause.object and clause.has("modifier")):
        return False
    from tiptap.english.words.senses import wordings

    return any(each.particle == (clause.object.lemma,) for each in wordings(clause.verb.lemma))


def _cuts_a_state(clause: Clause, tokens: list[Token]) -> bool:
    """Whether a state such as "sold out" or "down to" has lost its second word."""
    from tiptap.english.parse.loose.stretch import wordings_at

    words = [token.word for token in tokens]
    cuts = {detail.span[0] for detail in clause.details if detail.role in ("to", "from")}
    return any(
        wording.part == "states" and wording.rest
        for at, token in enumerate(tokens[:-3])
        if tokens[at + 1].start in cuts
        for wording, _ in wordings_at(words, at, token.word)
    )


def _cuts_a_verb(clause: Clause, tokens: list[Token]) -> bool:
    """Whether a verb has lost its end, as in "works for us" or "keep them off the mage"."""
    from tiptap.english.words.senses import LITERAL_SENSES, wordings

    if not clause.verb:
        return False
    person = clause.object and clause.object.word_class == "person"
    first, last = clause.verb.span
    particles = tuple(token.word for token in tokens if first < token.start < last)
    for start, end in (detail.span for detail in clause.details):
        lost = tuple(token.word for token in tokens if start <= token.start < end)
        for wording in wordings(clause.verb.lemma) if lost else ():
            # "For us" is the whole rest of "work for us".
            whole = len(lost) > 1 and wording.rest == lost
            # The "with" of "run off with" makes another verb of "run off".
            whole = whole or (
                start == last + 1 and bool(particles) and wording.rest == (*particles, lost[0])
            )
            # A particle matters after a person, or where it changes the verb: "keep it quiet".
            own_sense = wording.particle == lost and LITERAL_SENSES.isdisjoint(wording.senses)
            parted = wording.particle[:1] == lost[:1] and (person or own_sense)
            if wording.part == "verbs" and (whole or parted):
                return True
    return False
