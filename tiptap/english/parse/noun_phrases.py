"""Reads a noun phrase: determiners, a count, adjectives, compounds, possessors and measures."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter
from typing import cast

from tiptap.english import refusals
from tiptap.english.meaning import Count, Detail, Place, Term, Thing
from tiptap.english.parse.adjectives import adjective_at, qualities_of
from tiptap.english.parse.determiners import Found, bare_counts, read_determiners
from tiptap.english.parse.segments import Segment
from tiptap.english.parse.tokens import Token, tokenize
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import ANYONE, CLOSED, PRONOUNS, WAYS
from tiptap.english.words.kinds import Kind
from tiptap.english.words.nouns import DETERMINED, GROUPS, PORTIONS, TWO_SENSES
from tiptap.english.words.verbs import FRAMES, HELPERS, IRREGULAR_LEMMAS
from tiptap.english.words.vocabulary import STATES, Adjective, Noun, compound, singulars
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span
from tiptap.language.sentence import Phrase, Sentence

_MAX_WORDS = 24


def noun_phrases(segment: Segment, at: int) -> list[Found]:
    """Every noun phrase that begins at this word, with the index after it, longest first."""
    if at not in segment.phrases:
        segment.phrases[at] = _noun_phrases(segment, at)
    return segment.phrases[at]


def _noun_phrases(segment: Segment, at: int) -> list[Found]:
    words = segment.words
    if words[at] in cues.BEFORE_OTHER_THAN and words[at + 1 : at + 3] in cues.ALL_BUT:
        return [(p._replace(denied=not p.denied), end) for p, end in noun_phrases(segment, at + 3)]
    found = list(_pronouns(segment, at))
    phrase, after = read_determiners(segment, at, Thing("unknown", segment.span(at, at + 1)))
    if phrase.count is not None:
        found += bare_counts(segment, at, phrase, after)
    found += _nominals(segment, at, phrase, after)
    for each in found[:]:
        if longer := _with_complement(segment, *each):
            found.append(longer)
    found.sort(key=itemgetter(1), reverse=True)
    return found


def _pronouns(segment: Segment, at: int) -> Iterator[Found]:
    match = PRONOUNS.match(segment.words, at)
    if not match:
        return
    kind, end = match
    span = segment.span(at, end)
    lemma = segment.words[end - 1 if segment.words[end - 1] in cues.WHOLE_OF else at]
    phrase = Thing(kind, span, span, lemma, determiner="definite", plural=kind == "we")
    yield phrase, end
    if kind not in ("something", "nothing", *ANYONE):
        return
    while (found := adjective_at(segment, end)) and found[0].kind in CLASS:
        terms = qualities_of(found[0], segment.span(found[2], found[3]))
        phrase = phrase._replace(
            qualities=phrase.qualities + terms, details=phrase.details + found[1]
        )
        end = found[3]
        yield phrase, end
    if (
        kind not in ANYONE
        and segment.words[end] in cues.INFINITIVE_MARKS
        and segment.words[end + 1] in cues.PURPOSES
    ):
        span = segment.span(at, end + 2)
        count = Fraction(0) if kind == "nothing" else None
        concept = cues.PURPOSES[segment.words[end + 1]]
        yield (
            phrase._replace(kind=concept, span=span, head_span=span, exact=False, count=count),
            end + 2,
        )


def _nominals(segment: Segment, first: int, phrase: Thing, at: int) -> Iterator[Found]:
    words, tokens = segment.words, segment.tokens
    after_noun = False
    while at < segment.size and at - first < _MAX_WORDS:
        entry = tokens[at].entry
        noun, end = compound(words, at) or (entry.noun or _unknown_noun(tokens[at]), at + 1)
        if entry.measure and words[at + 1] in cues.PARTITIVES and end == at + 1:
            measured = _measured(segment, at, phrase, entry.measure)
            phrase, at = read_determiners(segment, at + 2, measured)
            continue
        if noun:
            # A closing state or adverb is not the noun, like "safe" in "keep the gold safe".
            described = noun.alone and bool(phrase.qualities or phrase.details or phrase.determiner)
            if not (described or (after_noun and words[at] in STATES.by_first)):
                yield _headed(segment, first, phrase, noun, at, end), end
            if words[end] in cues.POSSESSIVE_ENDINGS and words[end + 1]:
                # In "the book's mine", the ending is the verb "is" and marks no owner.
                owned = words[end + 1 + (words[end + 1] in cues.WHOLE_OF)]
                is_person = CLASS.get(noun.kind) == "person"
                owned_mine = owned in cues.OWNED_PRONOUNS and (noun.alone or not is_person)
                if phrase.count == 0 or noun.kind == "time" or owned_mine:
                    return
                owner = Detail("owner", segment.span(first, end + 1))
                start = Thing("unknown", phrase.span, determiner="theirs", details=(owner,))
                phrase, at = read_determiners(segment, end + 1, start)
                after_noun = False
                continue
        found = None if after_noun or end > at + 1 else adjective_at(segment, at)
        if found and not (noun and noun.kind in CLASS and found[0].kind == "other"):
            modified = _with_adjective(segment, phrase, *found)
            at = found[3]
            if words[at] in cues.LIST_LINKS and adjective_at(segment, at + 1):
                at += 1
        elif words[at] in cues.SIDES and phrase.determiner and not phrase.place:
            modified, at = _with_side(segment, phrase, at), at + 1
        elif noun and not after_noun:
            modified = _with_noun_modifier(segment, phrase, noun, at, end)
            at, after_noun = end, True
        else:
            return
        if modified is None:
            return
        phrase = modified


def _unknown_noun(token: Token) -> Noun | None:
    """A noun that no concept covers, or a word that no dictionary has."""
    entry = token.entry
    if token.word in CLOSED or token.value is not None:
        return None
    if "n" in entry.parts or not (entry.parts or entry.usable):
        return Noun(token.word, "unknown", plural=token.word.endswith("s"))
    return None


def _with_side(segment: Segment, phrase: Thing, at: int) -> Thing | None:
    """Give the phrase the side that stands before its noun, as in "the left key"."""
    span, following = segment.span(at, at + 1), segment.tokens[at + 1]
    # In "someone on my left drinks", the side is a place and the verb comes next.
    if at > 2 and segment.words[at - 2] in cues.BEFORE_SIDE and following.entry.verbs:
        noun = following.entry.noun
        if segment.words[at - 1] in cues.OWN_OWNERS or (noun and CLASS.get(noun.kind) == "item"):
            return None
    if segment.words[at] in cues.SIDE_OR_FILLER and (
        following.word not in WAYS or following.word in cues.CORRECT_WAYS
    ):
        if not following.entry.noun or following.word in cues.SIDED:
            return None
        message = '{} may mean "correct"; for the direction, write "on the right" after the noun'
        raise Refusal("two-readings", span, message)
    return phrase._replace(place=Place(Term(cues.SIDES[segment.words[at]], span)))


def _measured(segment: Segment, at: int, phrase: Thing, measure: str) -> Thing:
    span = segment.span(at, at + 2)
    phrase = phrase._replace(lemma=measure, measured=phrase.count is not None)
    if measure in GROUPS and isinstance(phrase.count, Fraction) and phrase.count:
        span = (phrase.count_span[0], span[1])
        phrase = phrase._replace(count="many" if phrase.count > 1 else None)
    following = segment.tokens[at + 2].entry.noun
    if measure in cues.TWO_OF_A_KIND and following and CLASS.get(following.kind) == "person":
        if not isinstance(phrase.count, str):
            pairs = Fraction(1) if phrase.count is None else phrase.count
            return phrase._replace(count=2 * pairs, count_span=span, measured=False)
    if measure in PORTIONS:
        return phrase
    return phrase._replace(details=(*phrase.details, Detail("quantity", span)))


def _headed(segment: Segment, first: int, phrase: Thing, noun: Noun, at: int, end: int) -> Thing:
    span = segment.span(at, end)
    kind, rival = _sense_in(segment.text, noun) if noun.lemma in TWO_SENSES else (noun.kind, None)
    bare = at == first and not noun.plural
    if (
        bare
        and noun.lemma in DETERMINED
        and (kind != "workplace" or segment.words[at - 1] not in cues.BEFORE_BARE_WORKPLACE)
    ):
        kind = "unknown"
    # Before a singular, as in "both the gem and the key", "both" does not count two.
    if phrase.count == 2 and segment.words[first] in cues.BOTH_OF_TWO and not noun.plural:
        lost = Detail("quantity", phrase.count_span, limits=True)
        phrase = phrase._replace(count=None, details=(*phrase.details, lost))
    if noun.given:
        phrase = _with_given(phrase, noun.given, span)
    return phrase._replace(
        kind=kind,
        span=segment.span(first, end),
        head_span=span,
        lemma=f"{phrase.lemma} of {noun.lemma}" if phrase.lemma else noun.lemma,
        exact=noun.exact,
        plural=noun.plural,
        rival=rival,
        coined=noun.coined,
    )


# This is cached because a long line may repeat the noun, and each call reads the whole line.
@lru_cache(maxsize=4)
def _sense_in(text: str, noun: Noun) -> tuple[Kind, Kind | None]:
    """The kind of a noun with two senses, and the other kind unless the line rules it out."""
    words = {form for token in tokenize(text) for form in (token.word, *singulars(token.word))}
    senses = TWO_SENSES[noun.lemma]
    shown = [kind for kind, signs in senses.items() if signs & words]
    if len(shown) == 1:
        return shown[0], None
    return noun.kind, next(kind for kind in senses if kind != noun.kind)


def given_place(place: Phrase, span: Span, *, exact: bool = True) -> Place:
    """A place as a glossary gives it."""
    terms = [Term(word.id, span, word.denied) for word in (place.head, *place.qualities)]
    return Place(terms[0]._replace(exact=exact), "at", tuple(terms[1:]))


def _with_given(phrase: Thing, given: Sentence, span: Span) -> Thing:
    """Add what a glossary's noun says beyond its head."""
    thing = given.subject or given.place
    assert thing is not None
    terms = (Term(word.id, span, word.denied) for word in thing.qualities + thing.late_qualities)
    phrase = phrase._replace(qualities=(*terms, *phrase.qualities), denied=thing.head.denied)
    if thing.count and phrase.count is not None and (phrase.count or thing.count == "0"):
        raise Refusal("unreadable", span, "the glossary gives {} a count, so it takes no other")
    if thing.count and phrase.count is None:
        count = Fraction(thing.count) if thing.count.isdigit() else cast(Count, thing.count)
        phrase = phrase._replace(count=count, count_span=span)
    if given.subject and given.place:
        phrase = phrase._replace(place=given_place(given.place, span))
    return phrase


def _with_adjective(
    segment: Segment,
    phrase: Thing,
    adjective: Adjective,
    details: tuple[Detail, ...],
    at: int,
    end: int,
) -> Thing | None:
    span = segment.span(at, end)
    entry = segment.tokens[at].entry
    if adjective.kind in CLASS:
        terms = qualities_of(adjective, span)
        qualities = phrase.qualities + terms
        return phrase._replace(qualities=qualities, details=phrase.details + details)
    if adjective.kind == "reversing":
        if segment.tokens[end].entry.noun:
            raise refusals.reversing(span)
        return None
    opened = bool(phrase.determiner or phrase.count is not None)
    # With no article or count before it, the word may be a verb, as in "have lost money".
    inflected = "V" in entry.parts or any(form != "base" for _, form in entry.verbs)
    if not opened and inflected and not _is_participle_in_object(segment, at):
        return None
    doubtful = adjective.kind == "other" or (not opened and "v" in entry.parts)
    start = details[0].span[0] if details else span[0]
    lost = Detail("modifier", (start, span[1]), lemma=segment.words[at])
    return phrase._replace(details=(*phrase.details, lost), doubtful=phrase.doubtful or doubtful)


def _is_participle_in_object(segment: Segment, at: int) -> bool:
    """Whether a participle here is an adjective, like "dried" in "buy dried fish"."""
    before = segment.tokens[at - 1].entry
    helper = any(lemma in HELPERS for lemma, _ in before.verbs)
    return bool(before.verbs) and not (helper or before.noun or segment.words[at].endswith("ing"))


def _with_noun_modifier(
    segment: Segment, phrase: Thing, noun: Noun, at: int, end: int
) -> Thing | None:
    """The phrase with the first noun of a compound left out, or None if it cannot be one."""
    head = segment.tokens[end].entry
    if head.noun is None or head.noun.alone or noun.alone:
        return None
    span = segment.span(at, end)
    head_class, own_class = CLASS.get(head.noun.kind), CLASS.get(noun.kind, noun.kind)
    entry = segment.tokens[at].entry
    opened = bool(phrase.determiner or phrase.count is not None)
    if noun.plural:
        # This may be an owner typed without the apostrophe, as in "the guards key".
        if own_class == "person" and phrase.determiner and not head.verbs and head_class == "item":
            return phrase._replace(details=(*phrase.details, Detail("owner", span)), doubtful=True)
        return None
    # A person before a thing may be its receiver, as in "bring the guard ale", so it must stay.
    if own_class in ("person", "creature") and head_class != "person":
        return None
    # "Orc hunters" are foes, which `civilian` would not tell.
    if noun.kind == "guard" and head.noun.kind != "guard":
        return None
    if not (entry.parts or entry.usable) and not opened:
        return None
    # "Hit" in "we have hit water" is a participle, though it has no ending to show it.
    helped = any(lemma in cues.OWNING for lemma, _ in segment.tokens[at - 1].entry.verbs)
    if not opened and ("V" in entry.parts or (helped and segment.words[at] in IRREGULAR_LEMMAS)):
        return None
    # With no article, a word that may be a verb starts no compound, like "go" in "food go left".
    if not opened and own_class not in ("person", "place"):
        if any(lemma in FRAMES for lemma, _ in entry.verbs):
            return None
    plain = own_class in ("item", "place", "spot", "material", "person", "creature")
    may_be_verb = (not opened and ("v" in entry.parts or bool(entry.verbs))) or "V" in head.parts
    if not plain and head.noun.kind not in ("document", "food", "beverage", "consumable", "tool"):
        return None
    doubtful = phrase.doubtful or not plain or (may_be_verb and own_class != "material")
    if doubtful and noun.kind == "valuable" and head.noun.kind == "valuable":
        doubtful = phrase.doubtful
    lost = Detail("modifier", span, lemma=noun.lemma)
    return phrase._replace(details=(*phrase.details, lost), doubtful=doubtful)


def _with_complement(segment: Segment, phrase: Thing, at: int) -> Found | None:
    """Extend the noun phrase with what follows it, such as "that is not old" or "of the mine"."""
    words = segment.words
    if phrase.word_class not in ("person", "item", "place", "spot"):
        return None
    if words[at] in cues.RELATIVES and words[at + 1] in cues.BE_RELATIVE:
        return _with_relative(segment, phrase, at + 2)
    if words[at] in cues.INFINITIVE_MARKS and cues.PURPOSES.get(words[at + 1]) == phrase.kind:
        lost = Detail("aside", segment.span(at, at + 2))
        return phrase._replace(details=(*phrase.details, lost)), at + 2
    # In "the key to the vault", "to" names what the key opens and not where it goes.
    opens = words[at] in cues.BEFORE_OPENED and phrase.lemma in cues.OPENING_TOOLS
    if (words[at] in cues.PARTITIVES or opens) and phrase.word_class in ("item", "person", "spot"):
        owner, start = read_determiners(segment, at + 1, Thing("unknown", phrase.span))
        for found, end in _nominals(segment, at + 1, owner, start):
            located = found.word_class in (
                ("spot", "item") if opens else ("spot", "place", "person", "material")
            )
            if located and found.count != 0 and phrase.kind not in ("junk", *ANYONE):
                lost = Detail("modifier", segment.span(at, end))
                return phrase._replace(details=(*phrase.details, lost)), end
    return None


def _with_relative(segment: Segment, phrase: Thing, at: int) -> Found | None:
    longest = None
    while True:
        denied = segment.words[at] in cues.PLAIN_DENIALS
        found = adjective_at(segment, at + denied)
        if not found or found[0].kind not in CLASS:
            return longest
        terms = qualities_of(found[0], segment.span(found[2], found[3]), denied=denied)
        phrase = phrase._replace(
            qualities=phrase.qualities + terms,
            details=phrase.details + found[1],
        )
        longest = phrase, found[3]
        if segment.words[found[3]] not in cues.LIST_LINKS:
            return longest
        at = found[3] + 1
