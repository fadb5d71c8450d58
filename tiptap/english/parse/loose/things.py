"""Reads a noun phrase whose noun or modifiers Tip Tap may lack."""

from collections.abc import Iterator
from dataclasses import replace

from tiptap.english.meaning import Detail, Place, Role, Term, Thing, Verb
from tiptap.english.parse.loose.determiners import (
    PARTITIVE,
    WHICH_ONE,
    bare_count,
    with_determiners,
)
from tiptap.english.parse.loose.found import Found, noting
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.parse.tokens import is_name
from tiptap.english.words import cues
from tiptap.english.words.function_words import CLOSED, DETERMINERS, PREPOSITIONS
from tiptap.english.words.kinds import KindClass
from tiptap.english.words.nouns import CURATED_NOUNS, TWO_SENSES
from tiptap.english.words.senses import (
    NOUN_STARTS,
    SENSES,
    is_call,
    noun_senses,
    state_senses,
    tags_of,
    verb_forms,
)
from tiptap.english.words.small_words import (
    ARTICLES,
    BOUNDS,
    DETAILS,
    HELPERS,
    PRONOUNS,
    RELATIVES,
    SIDES,
    listed,
)
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import STATES, Noun, compound
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

_CONTRASTING, _SIDED = listed("contrasting"), listed("sided")
_RIVALS = listed("rivals")
# The tags of nouns that name people. "Aid" covers "medic" and "backup".
_PEOPLE = frozenset({"person", "aid"})
_ATTRIBUTIVE, _POINTING = listed("attributive"), listed("pointing")
_BEFORE_ADJECTIVE = listed("before-adjective")
_SMALL_WORDS = CLOSED.union(HELPERS.by_first).difference(CURATED_NOUNS)
_OPENERS = NOUN_STARTS.union(*(each.by_first for each in (PRONOUNS, DETERMINERS, BOUNDS, SIDES)))
# Before these, "right" may mean "correct", as in "the right key" and "the right man".
_PICKED: tuple[KindClass, ...] = ("item", "person")
_MAX_MODIFIERS = 4
# What it costs a reading to take a word as each of these. A piece of any length costs 1.
_STATE, _MODIFIER, _NOUN_MODIFIER, _UNKNOWN_MODIFIER, _UNKNOWN_NOUN = 0.4, 0.8, 1.3, 2.5, 2.2


def things_at(stretch: Stretch, at: int) -> list[Found]:
    """Every noun phrase that begins at this word."""
    found: list[Found] = []
    word = stretch.words[at]
    if word in _SMALL_WORDS and word not in _OPENERS and not noun_senses(word)[0]:
        return found
    if pronoun := PRONOUNS.match(stretch.words, at):
        span = stretch.span(at, pronoun[1])
        lemma = stretch.words[at]
        found.append(Found(Thing(pronoun[0], span, span, lemma), pronoun[1]))
        if pronoun[0] == "everything":
            found += _with_relative(stretch, found[0])
        if word in _BEFORE_ADJECTIVE:
            found += _with_adjective_after(stretch, found[0])
        if word in CLOSED and word not in DETERMINERS.by_first:
            return found
    opened = with_determiners(stretch, Found(Thing("unknown", stretch.span(at, at + 1)), at))
    if opened.thing.count is not None and opened.thing.count != 0:
        found.append(bare_count(stretch, at, opened))
    found += _nominals(stretch, at, opened, _MAX_MODIFIERS)
    return found


def _with_adjective_after(stretch: Stretch, pronoun: Found) -> Iterator[Found]:
    """Read "something sharp" or "something big"."""
    adjective, at = stretch.tokens[pronoun.end].entry.adjective, pronoun.end
    if adjective and (adjective.kind in CLASS or adjective.kind == "physical"):
        thing = pronoun.thing._replace(span=stretch.span(at - 1, at + 1))
        yield from _modifiers(stretch, Found(thing, at))


def _nominals(stretch: Stretch, first: int, found: Found, room: int) -> Iterator[Found]:
    at = found.end
    if not stretch.words[at] or room < 0:
        return
    if stretch.tokens[at].entry.measure and stretch.words[at + 1] in PARTITIVE:
        measured = noting(found.thing, Detail("quantity", stretch.span(at, at + 2)))
        yield from _nominals(
            stretch, first, with_determiners(stretch, Found(measured, at + 2, found.cost)), room - 1
        )
    for headed in _heads(stretch, first, found):
        yield headed
        yield from _with_contents(stretch, first, headed, room)
        yield from _leading_back(stretch, headed)
        yield from _with_relative(stretch, headed)
        if longer := _as_modifier(stretch, first, found, headed):
            yield from (
                _qualified_by(each, headed.thing) for each in _nominals(stretch, first, longer, 1)
            )
    for modified in _modifiers(stretch, found) if stretch.words[at + 1] else ():
        yield from _nominals(stretch, first, modified, room - 1)


def _with_contents(stretch: Stretch, first: int, headed: Found, room: int) -> Iterator[Found]:
    """Read a noun with "of": "a pack of wolves" is many wolves, "the edge of the pit" an edge."""
    if stretch.words[headed.end] not in PARTITIVE or headed.thing.absent:
        return
    start = with_determiners(stretch, Found(Thing("unknown", headed.thing.span), headed.end + 1))
    for inner in _nominals(stretch, first, start, room - 2):
        cost = headed.cost + inner.cost + _MODIFIER
        if "multitude" in headed.thing.senses:
            many = inner.thing._replace(count="many", count_span=headed.thing.span)
            yield Found(many, inner.end, cost)
        elif not inner.thing.absent:
            # The point of "two carts of coal" is the coal, so losing an item allows only an offer.
            role: Role = "unknown" if inner.thing.word_class == "item" else "modifier"
            lost = Detail(role, stretch.span(headed.end, inner.end), limits=True)
            yield Found(noting(headed.thing, lost), inner.end, cost, headed.state)


def _with_relative(stretch: Stretch, headed: Found) -> list[Found]:
    """Read "all the food you can carry", whose closing words only tell which or how much."""
    match = RELATIVES.match(stretch.words, headed.end)
    if not match or match[1] < stretch.size or headed.thing.absent:
        return []
    lost = Detail("modifier", stretch.span(headed.end, match[1]), limits=True)
    return [Found(noting(headed.thing, lost), match[1], headed.cost + _MODIFIER, headed.state)]


def _leading_back(stretch: Stretch, headed: Found) -> Iterator[Found]:
    """Read "the way back" as a way that is behind the tapper."""
    side = SIDES.match(stretch.words, headed.end)
    if not (side and side[0] == "behind" and "way" in headed.thing.senses) or headed.thing.place:
        return
    # With no article, "turn back" is a verb.
    if headed.thing.determiner or not verb_forms(headed.thing.lemma):
        place = Place(Term(side[0], stretch.span(headed.end, side[1])))
        yield Found(headed.thing._replace(place=place), side[1], headed.cost, headed.state)


def _heads(stretch: Stretch, first: int, found: Found) -> Iterator[Found]:
    at, words, token = found.end, stretch.words, stretch.tokens[found.end]
    # In "take mine", the bare last word is a pronoun and no place.
    if token.word in cues.OWNED_PRONOUNS and 0 < first == at == stretch.size - 1:
        if words[at - 1] not in PREPOSITIONS.by_first:
            return
    # With no article, "keep" in "keep watching" is the helping verb and no tower.
    if at == first and (helper := HELPERS.match(words, at)) and helper[0] == "try":
        if not HELPERS.match(words, helper[1]):
            return
    # Nor is the "does" of "doesn't" a herd of deer.
    if words[at] in cues.DO_FORMS and words[at + 1] in cues.DENIALS:
        return
    literal = {at + 1: token.entry.noun}
    if listed_compound := compound(words, at):
        literal[listed_compound[1]] = listed_compound[0]
    ends = (at + 3, at + 2, at + 1) if words[at] in NOUN_STARTS else literal
    known = False
    for end in ends:
        senses, plural = noun_senses(" ".join(words[at:end]).replace("-", " "))
        if words[end - 1] and (senses or literal.get(end)):
            noun = _noun(" ".join(words[at:end]), literal.get(end), senses, plural)
            known = True
            yield _headed(stretch, first, found, noun, senses, end)
    lacking = "n" in token.entry.parts or not (token.entry.parts or token.entry.usable)
    # Whatever else a word can be, it is a noun in "behind the palisade".
    lacking = lacking or (words[at - 1] in ARTICLES and at > first and token.entry.parts == "v")
    if lacking and not (known or words[at] in CLOSED or words[at] in HELPERS.by_first):
        if token.value is None and token.word[0].isalpha():
            named = is_name(stretch.text, token) and not token.entry.parts
            noun = Noun(token.word, "him" if named and at == first else "unknown")
            yield _headed(stretch, first, found, noun, (), at + 1)


def _noun(lemma: str, literal: Noun | None, senses: tuple[str, ...], plural: bool) -> Noun:
    """Prefer a paraphrase sense to a noun from WordNet, whose meaning may be the wrong one."""
    if literal and literal.lemma in TWO_SENSES and not literal.given:
        return Noun(lemma, "unknown", plural=plural)
    if literal and (literal.given or literal.lemma in CURATED_NOUNS or not senses):
        return literal
    return Noun(lemma, "unknown", plural=plural)


def _headed(
    stretch: Stretch, first: int, found: Found, noun: Noun, senses: tuple[str, ...], end: int
) -> Found:
    head_span = stretch.span(found.end, end)
    pointed = stretch.words[first] in _POINTING
    thing = found.thing._replace(
        kind=noun.kind,
        span=stretch.span(first, end),
        head_span=head_span,
        lemma=noun.lemma,
        exact=noun.exact,
        plural=noun.plural,
        senses=senses,
        given=noun.given,
        site=_site(found.thing, noun, senses, head_span, pointed),
    )
    if thing.place and not _SIDED.isdisjoint(tags_of(senses)):
        # The left of "my left pocket" is no direction.
        thing = noting(thing._replace(place=None), Detail("other's side", thing.place.head.span))
    elif thing.place and thing.word_class in _PICKED and _may_mean_correct(stretch, thing.place):
        thing = noting(thing, Detail("guess", thing.place.head.span))
    unknown = noun.kind in ("unknown", "him") and not senses
    return Found(thing, end, found.cost + _UNKNOWN_NOUN * unknown, found.state)


def _may_mean_correct(stretch: Stretch, place: Place) -> bool:
    return stretch.text[slice(*place.head.span)].lower() in cues.SIDE_OR_FILLER


def _site(
    thing: Thing, noun: Noun, senses: tuple[str, ...], span: Span, pointed: bool
) -> Place | None:
    """The place that a noun names, if Tip Tap has one for it. Someone else's home is not home."""
    if (thing.determiner == "theirs" or pointed) and noun.kind != "workplace":
        return None
    # The tapper has one home, so "every hut" and "the houses" are other people's.
    if noun.kind == "home" and (noun.plural or any(d.role == "quantity" for d in thing.details)):
        return None
    for word_id in (noun.kind, *[SENSES[name].gloss for name in senses]):
        if CLASS.get(word_id) == "place":
            return Place(Term(word_id, span, exact=noun.exact), "at", thing.qualities)
    return None


def _as_modifier(stretch: Stretch, first: int, found: Found, headed: Found) -> Found | None:
    """The phrase so far, with this noun as the owner or the modifier of one that follows."""
    end, thing = headed.end, headed.thing
    if stretch.words[end] in cues.POSSESSIVE_ENDINGS:
        # In "the tunnel's flooding", "'s" means "is".
        if any(form == "ing" for _, form in verb_forms(stretch.words[end + 1])):
            return None
        # So it does in "the tunnel's safe now", where no other verb follows.
        last = end + 2 == stretch.size or DETAILS.match(stretch.words, end + 2)
        if first == 0 and last and stretch.words[end + 1] in STATES.by_first:
            return None
        owner = Detail("owner", stretch.span(first, end + 1))
        owned = Thing("unknown", thing.span, determiner="theirs", details=(owner,))
        return Found(owned, end + 1, headed.cost + _NOUN_MODIFIER) if thing.count != 0 else None
    # A "rival crew" is someone else's, as "their crew" is.
    if thing.lemma in _RIVALS and not thing.plural and stretch.words[end]:
        owner = Detail("unknown", thing.head_span)
        theirs = noting(found.thing._replace(determiner="theirs"), owner)
        return Found(theirs, end, headed.cost + _NOUN_MODIFIER)
    # "Keep the gold safe" is not about a kind of safe.
    if stretch.words[end] in STATES.by_first:
        return None
    # Nor does a noun run on into the next message, as in "on the path keep right".
    rest = stretch.words[end : stretch.size]
    if rest and (_opens_order(rest) or stretch.tokens[end].value is not None):
        return None
    # "Fake" cannot be left out. "Enemy" is not lost, since an "enemy mage" is tapped as a guard.
    reverses = stretch.tokens[end - 1].entry.reverses
    reverses = reverses and not (thing.kind == "guard" and _names_a_person(stretch, end))
    if thing.plural or not stretch.words[end] or reverses:
        return None
    known = thing.senses or thing.kind not in ("unknown", "him")
    if not known and (thing.kind == "him" or "V" in stretch.tokens[end - 1].entry.parts):
        return None
    known = known and thing.lemma not in _CONTRASTING
    role: Role = "modifier" if known else "unknown"
    modifier = Detail(role, thing.head_span, limits=True, senses=thing.senses)
    return Found(noting(found.thing, modifier), end, headed.cost + _NOUN_MODIFIER, found.state)


def _names_a_person(stretch: Stretch, at: int) -> bool:
    noun = stretch.tokens[at].entry.noun
    tags = tags_of(noun_senses(stretch.words[at])[0])
    return bool((noun and CLASS.get(noun.kind) == "person") or tags & _PEOPLE)


def _opens_order(words: list[str]) -> bool:
    verb = has_base(verb_forms(words[0]))
    return len(words) > 1 and ((verb and words[1] in cues.SIDES) or is_call(words))


def _qualified_by(found: Found, modifier: Thing) -> Found:
    """Let a modifier change the noun: an enemy's people are guards, and their camp is unsafe."""
    thing = found.thing
    tags = tags_of(thing.senses)
    if modifier.kind == "guard" and thing.determiner != "theirs":
        if thing.word_class == "person" or tags & _PEOPLE:
            return replace(found, thing=thing._replace(kind="guard", senses=(), exact=False))
        if thing.word_class != "item" and not tags & {"door", "item"}:
            lost = Detail("unknown", thing.head_span)
            guards = thing._replace(
                kind="guard", senses=(), site=None, head_span=modifier.head_span
            )
            return replace(found, thing=noting(guards, lost), cost=found.cost + _MODIFIER)
    if thing.kind in ("unknown", "spot") and tags <= {"store", "store-place", "spot"}:
        if modifier.word_class == "item" and thing.determiner != "theirs":
            # "Powder barrels" and "an ale cask" are tapped as what they hold.
            holder = Detail("unknown", thing.head_span)
            return replace(found, thing=noting(thing._replace(kind=modifier.kind), holder))
    owns = any(d.role == "owner" and d.span[1] >= modifier.head_span[1] for d in thing.details)
    if thing.word_class == "item" and modifier.word_class in ("person", "creature") and not owns:
        # In "bring the dog water", the dog receives the water and cannot safely be left out.
        return replace(found, thing=noting(thing, Detail("unknown", modifier.head_span)))
    if thing.word_class == "place" and modifier.word_class in ("person", "creature", "item"):
        return replace(found, thing=thing._replace(kind="spot", site=None))
    return found


def _modifiers(stretch: Stretch, found: Found) -> Iterator[Found]:
    """The phrase so far with the word at its end as an adjective, in each way that it can be."""
    thing, at, cost, state = found.thing, found.end, found.cost, found.state
    token, span = stretch.tokens[at], stretch.span(at, at + 1)
    adjective = token.entry.adjective
    if side := SIDES.match(stretch.words, at):
        if not thing.place:
            placed = thing._replace(place=Place(Term(side[0], stretch.span(at, side[1]))))
            yield Found(placed, side[1], cost + _MODIFIER, state)
        return
    if adjective and adjective.kind in CLASS:
        words = adjective.given or ()
        terms = [Term(w.id, span, w.denied) for w in words] or [
            Term(adjective.kind, span, exact=adjective.exact, sense=adjective.sense)
        ]
        yield Found(
            thing._replace(qualities=(*thing.qualities, *terms)), at + 1, cost + _STATE, state
        )
        return
    # With no article, "lower" in "lower shaft is flooded" still tells which, but "next" may not.
    opens = at == 0 and token.word not in DETAILS.by_first
    if token.word in WHICH_ONE and (thing.determiner or opens):
        lost = Detail("unknown", span, limits=True)
        yield Found(noting(thing, lost), at + 1, cost + _MODIFIER, state)
        return
    if token.word in CLOSED:
        return
    senses = state_senses(token.word)
    if senses and not state and (token.word.endswith("ed") or token.word in _ATTRIBUTIVE):
        yield Found(
            thing, at + 1, cost + _STATE, Verb(token.word, span, senses=senses, part="states")
        )
    if adjective and adjective.kind == "physical" and token.word not in _CONTRASTING:
        lost = Detail("modifier", span, limits=True)
        yield Found(noting(thing, lost), at + 1, cost + _MODIFIER, state)
    elif (senses or adjective) and not token.entry.reverses:
        lost = Detail("unknown", span, limits=True)
        yield Found(noting(thing, lost), at + 1, cost + _UNKNOWN_MODIFIER, state)
