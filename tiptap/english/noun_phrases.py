"""Reads a noun phrase: determiners, a count, adjectives, compounds, possessors and measures."""

from collections.abc import Iterator
from fractions import Fraction

from tiptap.english.function_words import CLOSED, DETERMINERS, PRONOUNS, WAYS
from tiptap.english.syntax import Loss, NounPhrase, Place, Refusal, Segment, Term, left_out
from tiptap.english.vocabulary import (
    DEGREES,
    DETERMINED,
    GROUPS,
    LONG_QUALITIES,
    PORTIONS,
    Adjective,
    Noun,
    compound,
)
from tiptap.english.writer import word_in_english
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span
from tiptap.language.sentence import Phrase, Sentence, Word

Found = tuple[NounPhrase, int]

_COUNTS: dict[str, Fraction | str] = {
    "none": Fraction(0),
    "one": Fraction(1),
    "two": Fraction(2),
    "few": "few",
    "many": "many",
}
_OWNERS = ("ours", "yours", "theirs")
_SIDES = {
    "left": "left",
    "left-hand": "left",
    "right-hand": "right",
    "leftmost": "left",
    "rightmost": "right",
}
# "Something to eat".
_PURPOSES = {"eat": "food", "drink": "beverage", "read": "document"}
_MAX_WORDS = 24
_ANYONE = ("someone", "anyone", "nobody")


def noun_phrases(segment: Segment, at: int) -> list[Found]:
    """Every noun phrase that begins at this word, with the index after it, longest first."""
    words = segment.words
    if words[at] in ("someone", "something") and words[at + 1 : at + 3] == ["other", "than"]:
        return [(p._replace(denied=True), end) for p, end in noun_phrases(segment, at + 3)]
    found = list(_pronouns(segment, at))
    phrase, after = _determined(segment, at, NounPhrase("", segment.span(at, at + 1)))
    if phrase.count is not None:
        found += _bare_count(segment, at, phrase, after)
    found += _nominals(segment, at, phrase, after)
    found += [longer for each in found if (longer := _with_complement(segment, *each))]
    found.sort(key=lambda each: -each[1])
    return found


def adjective_at(segment: Segment, at: int) -> tuple[Adjective, tuple[Loss, ...], int, int] | None:
    """An adjective after any words of degree: it, the losses, its first index and the next."""
    losses: tuple[Loss, ...] = ()
    first = at
    while (degree := DEGREES.match(segment.words, at)) and segment.words[degree[1]]:
        losses = (left_out(segment.span(first, degree[1]), limits=degree[0] == "excess"),)
        at = degree[1]
    for start, lost in ((at, losses), (first, ())):
        if long := LONG_QUALITIES.match(segment.words, start):
            return long[0], lost, start, long[1]
        if adjective := segment.tokens[start].entry.adjective:
            return adjective, lost, start, start + 1
    return None


def qualities_of(
    adjective: Adjective, span: Span, *, denied: bool = False
) -> tuple[tuple[Term, ...], tuple[Loss, ...]]:
    """The terms for an adjective that Tip Tap has, with the loss if it is only near."""
    words = adjective.given or (Word(adjective.kind),)
    terms = tuple([Term(word.id, span, word.denied != denied) for word in words])
    if adjective.exact:
        return terms, ()
    message = f"{{}} is tapped as {word_in_english(adjective.kind)}"
    return terms, (Loss("near-word", span, message),)


def _pronouns(segment: Segment, at: int) -> Iterator[Found]:
    match = PRONOUNS.match(segment.words, at)
    if not match:
        return
    kind, end = match
    span = segment.span(at, end)
    phrase = NounPhrase(
        kind, span, span, segment.words[at], determiner="definite", plural=kind == "we"
    )
    yield phrase, end
    if kind not in ("something", "nothing", *_ANYONE):
        return
    while (found := adjective_at(segment, end)) and found[0].kind in CLASS:
        terms, losses = qualities_of(found[0], segment.span(found[2], found[3]))
        phrase = phrase._replace(
            qualities=phrase.qualities + terms, losses=phrase.losses + found[1] + losses
        )
        end = found[3]
        yield phrase, end
    if kind not in _ANYONE and segment.words[end] == "to" and segment.words[end + 1] in _PURPOSES:
        span = segment.span(at, end + 2)
        count = Fraction(0) if kind == "nothing" else None
        concept = _PURPOSES[segment.words[end + 1]]
        yield (
            phrase._replace(kind=concept, span=span, head_span=span, exact=False, count=count),
            end + 2,
        )


def _determined(segment: Segment, at: int, phrase: NounPhrase) -> Found:
    """Read what comes before the adjectives."""
    words = segment.words
    while True:
        value = segment.tokens[at].value
        count: Fraction | str | None = value
        kind, end = "", at + 1
        if value is not None:
            end += words[end] == "of"
        elif match := DETERMINERS.match(words, at):
            kind, end = match
            count = _COUNTS.get(kind)
            # "A little key" is small, where "a little food" is not much.
            if words[end - 1] == "little" and _is_countable(segment, end):
                kind, end, count = "indefinite", end - 1, None
                if end == at or words[at] != "a":
                    return phrase, at
        elif words[at] in ("other", "last", "first") and segment.tokens[at + 1].value is not None:
            kind = "loose"
        else:
            return phrase, at
        span = segment.span(at, end)
        if count is not None:
            if phrase.count is not None and (kind or words[at - 1] != "of"):
                return phrase, at
            if phrase.count is None or phrase.count == 1:
                whole = () if phrase.count is None else (left_out(phrase.count_span),)
                phrase = phrase._replace(count=count, count_span=span, losses=phrase.losses + whole)
            else:
                phrase = phrase._replace(losses=(*phrase.losses, left_out(span)))
        elif kind == "rough" and segment.tokens[end].value is None:
            return phrase, at
        elif kind in ("loose", "rough", "partial"):
            phrase = phrase._replace(
                losses=(*phrase.losses, left_out(span, limits=kind == "partial"))
            )
        elif phrase.determiner and words[at - 1] != "of":
            return phrase, at
        else:
            lost = (left_out(span),) if kind in _OWNERS else ()
            phrase = phrase._replace(determiner=kind, losses=phrase.losses + lost)
        at = end


def _is_countable(segment: Segment, at: int) -> bool:
    noun = segment.tokens[at].entry.noun
    if noun is None:
        return bool(segment.tokens[at].entry.adjective)
    uncounted = ("food", "beverage", "junk", "consumable", "valuable", "rest")
    return (
        noun.plural
        or noun.kind not in uncounted
        or segment.words[at - 2] in ("the", "my", "this", "that")
    )


def _bare_count(segment: Segment, first: int, phrase: NounPhrase, at: int) -> Iterator[Found]:
    words = segment.words
    phrase = phrase._replace(plural=phrase.count != 1)
    if words[at - 1] != "of":
        if not phrase.determiner and words[at - 1] != "no":
            yield phrase._replace(kind="amount", span=segment.span(first, at)), at
    elif words[at] in ("them", "these", "those", "us"):
        kind = "i" if words[at] == "us" else "amount"
        span = segment.span(first, at + 1)
        yield phrase._replace(kind=kind, span=span, head_span=span, lemma=words[at]), at + 1


def _nominals(segment: Segment, first: int, phrase: NounPhrase, at: int) -> Iterator[Found]:
    words, tokens = segment.words, segment.tokens
    after_noun = False
    while at < segment.size and at - first < _MAX_WORDS:
        entry = tokens[at].entry
        noun, end = compound(words, at) or (entry.noun, at + 1)
        if entry.measure and words[at + 1] == "of" and end == at + 1:
            phrase, at = _determined(segment, at + 2, _measured(segment, at, phrase, entry.measure))
            continue
        if noun is None and words[at] not in CLOSED and tokens[at].value is None:
            if "n" in entry.parts or not (entry.parts or entry.usable):
                noun = Noun(words[at], "unknown", plural=words[at].endswith("s"))
        if noun:
            yield _headed(segment, first, phrase, noun, at, end), end
            if words[end] == "'s" and words[end + 1]:
                # "The book's mine" has no owner in it.
                owned_mine = words[end + 1] == "mine" and CLASS.get(noun.kind) != "person"
                if phrase.count == 0 or noun.kind == "time" or owned_mine:
                    return
                owner = left_out(segment.span(first, end + 1))
                start = NounPhrase("", phrase.span, determiner="theirs", losses=(owner,))
                phrase, at = _determined(segment, end + 1, start)
                after_noun = False
                continue
        found = None if after_noun or end > at + 1 else adjective_at(segment, at)
        if found and not (noun and noun.kind in CLASS and found[0].kind == "other"):
            modified = _with_adjective(segment, phrase, *found)
            at = found[3]
            if words[at] in (",", "and") and adjective_at(segment, at + 1):
                at += 1
        elif words[at] in _SIDES and phrase.determiner and not phrase.place:
            side = Place(Term(_SIDES[words[at]], segment.span(at, at + 1)))
            modified, at = phrase._replace(place=side), at + 1
        elif words[at] == "right" and phrase.determiner and tokens[at + 1].entry.noun:
            if words[at + 1] not in WAYS:
                if words[at + 1] in ("side", "hand", "corner", "wall"):
                    return
                message = (
                    '{} may mean "correct"; for the direction, write "on the right" after the noun'
                )
                raise Refusal("two-readings", segment.span(at, at + 1), message)
            side = Place(Term("right", segment.span(at, at + 1)))
            modified, at = phrase._replace(place=side), at + 1
        elif noun and not after_noun:
            modified = _with_noun_modifier(segment, phrase, noun, at, end)
            at, after_noun = end, True
        else:
            return
        if modified is None:
            return
        phrase = modified


def _measured(segment: Segment, at: int, phrase: NounPhrase, measure: str) -> NounPhrase:
    span = segment.span(at, at + 2)
    phrase = phrase._replace(lemma=measure)
    if measure in GROUPS and isinstance(phrase.count, Fraction) and phrase.count:
        span = (phrase.count_span[0], span[1])
        phrase = phrase._replace(count="many" if phrase.count > 1 else None)
    following = segment.tokens[at + 2].entry.noun
    if measure == "pair" and phrase.count is None and following:
        if CLASS.get(following.kind) == "person":
            return phrase._replace(count=Fraction(2), count_span=span)
    if measure in PORTIONS:
        return phrase
    return phrase._replace(losses=(*phrase.losses, left_out(span)))


def _headed(
    segment: Segment, first: int, phrase: NounPhrase, noun: Noun, at: int, end: int
) -> NounPhrase:
    span = segment.span(at, end)
    kind = noun.kind
    bare = at == first and not noun.plural
    if bare and noun.lemma in DETERMINED and (kind != "workplace" or segment.words[at - 1] != "in"):
        kind = "unknown"
    if noun.given:
        phrase = _with_given(phrase, noun.given, span)
    return phrase._replace(
        kind=kind,
        span=segment.span(first, end),
        head_span=span,
        lemma=f"{phrase.lemma} of {noun.lemma}" if phrase.lemma else noun.lemma,
        exact=noun.exact,
        plural=noun.plural,
    )


def given_place(place: Phrase, span: Span) -> Place:
    """A place as a glossary gives it."""
    terms = [Term(word.id, span, word.denied) for word in (place.head, *place.qualities)]
    return Place(terms[0], "at", tuple(terms[1:]))


def _with_given(phrase: NounPhrase, given: Sentence, span: Span) -> NounPhrase:
    """Add what a glossary's noun says beyond its head."""
    thing = given.subject or given.place
    assert thing is not None
    terms = (Term(word.id, span, word.denied) for word in thing.qualities + thing.late_qualities)
    phrase = phrase._replace(qualities=(*terms, *phrase.qualities), denied=thing.head.denied)
    if thing.count and phrase.count is None:
        count = Fraction(thing.count) if thing.count.isdigit() else thing.count
        phrase = phrase._replace(count=count, count_span=span)
    if given.subject and given.place:
        phrase = phrase._replace(place=given_place(given.place, span))
    return phrase


def _with_adjective(
    segment: Segment,
    phrase: NounPhrase,
    adjective: Adjective,
    losses: tuple[Loss, ...],
    at: int,
    end: int,
) -> NounPhrase | None:
    span = segment.span(at, end)
    entry = segment.tokens[at].entry
    if adjective.kind in CLASS:
        terms, near = qualities_of(adjective, span)
        qualities = phrase.qualities + terms
        return phrase._replace(qualities=qualities, losses=phrase.losses + losses + near)
    if adjective.kind == "reversing":
        if segment.tokens[end].entry.noun:
            raise Refusal("reversing-word", span, "leaving out {} would turn the message round")
        return None
    opened = bool(phrase.determiner or phrase.count is not None)
    # With nothing before it, it may be a verb: "have lost money", "open lock".
    if not opened and ("V" in entry.parts or any(form != "base" for _, form in entry.verbs)):
        return None
    doubtful = adjective.kind == "other" or (not opened and "v" in entry.parts)
    lost = left_out((losses[0].span[0] if losses else span[0], span[1]), kind="modifier")
    return phrase._replace(losses=(*phrase.losses, lost), doubtful=phrase.doubtful or doubtful)


def _with_noun_modifier(
    segment: Segment, phrase: NounPhrase, noun: Noun, at: int, end: int
) -> NounPhrase | None:
    """The phrase with the first noun of a compound left out, or None if it cannot be one."""
    head = segment.tokens[end].entry
    if head.noun is None:
        return None
    span = segment.span(at, end)
    head_class, own_class = CLASS.get(head.noun.kind), CLASS.get(noun.kind, noun.kind)
    entry = segment.tokens[at].entry
    opened = bool(phrase.determiner or phrase.count is not None)
    if noun.plural:
        # A possessor typed without its apostrophe: "the guards key".
        if own_class == "person" and phrase.determiner and not head.verbs and head_class == "item":
            return phrase._replace(losses=(*phrase.losses, left_out(span)), doubtful=True)
        return None
    # "Bring the guard ale" gives to someone; "guard tower" is a building.
    if own_class in ("person", "creature") and head_class != "person":
        return None
    if not (entry.parts or entry.usable) and not opened:
        return None
    if "V" in entry.parts and not opened:
        return None
    plain = own_class in ("item", "place", "spot", "material", "person", "creature")
    may_be_verb = (not opened and ("v" in entry.parts or bool(entry.verbs))) or "V" in head.parts
    if not plain and head.noun.kind not in ("document", "food", "beverage", "consumable", "tool"):
        return None
    doubtful = phrase.doubtful or not plain or (may_be_verb and own_class != "material")
    if doubtful and noun.kind == "valuable" and head.noun.kind == "valuable":
        doubtful = phrase.doubtful
    lost = left_out(span, kind="modifier")
    return phrase._replace(losses=(*phrase.losses, lost), doubtful=doubtful)


def _with_complement(segment: Segment, phrase: NounPhrase, at: int) -> Found | None:
    """Add "that is not old", "of the mine" or "to eat"."""
    words = segment.words
    if phrase.word_class not in ("person", "item", "place", "spot"):
        return None
    if words[at] in ("that", "which", "who") and words[at + 1] in ("is", "are", "'s"):
        return _with_relative(segment, phrase, at + 2)
    if words[at] == "to" and _PURPOSES.get(words[at + 1]) == phrase.kind:
        lost = left_out(segment.span(at, at + 2))
        return phrase._replace(losses=(*phrase.losses, lost)), at + 2
    # "The key to the vault", but "take the key to the mine" tells where to.
    opens = words[at] == "to" and phrase.lemma == "key"
    if (words[at] == "of" or opens) and phrase.word_class in ("item", "person", "spot"):
        owner, start = _determined(segment, at + 1, NounPhrase("", phrase.span))
        for found, end in _nominals(segment, at + 1, owner, start):
            located = found.word_class in (
                ("spot", "item") if opens else ("spot", "place", "person", "material")
            )
            if located and found.count != 0 and phrase.kind not in ("junk", *_ANYONE):
                lost = left_out(segment.span(at, end), kind="modifier")
                return phrase._replace(losses=(*phrase.losses, lost)), end
    return None


def _with_relative(segment: Segment, phrase: NounPhrase, at: int) -> Found | None:
    longest = None
    while True:
        denied = segment.words[at] == "not"
        found = adjective_at(segment, at + denied)
        if not found or found[0].kind not in CLASS:
            return longest
        terms, losses = qualities_of(found[0], segment.span(found[2], found[3]), denied=denied)
        phrase = phrase._replace(
            qualities=phrase.qualities + terms,
            losses=phrase.losses + found[1] + losses,
        )
        longest = phrase, found[3]
        if segment.words[found[3]] not in (",", "and"):
            return longest
        at = found[3] + 1
