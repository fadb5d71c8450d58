"""Reads what follows a subject: helping verbs and denials, then a main verb or a description."""

from tiptap.english import refusals
from tiptap.english.meaning import Detail, Term
from tiptap.english.parse import denials
from tiptap.english.parse.actions import read_action, read_passive
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.attempts import Attempts
from tiptap.english.parse.descriptions import read_description, read_nearing
from tiptap.english.parse.draft import NO_HELPERS, Draft, VerbGroup, changed
from tiptap.english.parse.pasted import senses_start
from tiptap.english.parse.segments import Segment
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import ADVERBS
from tiptap.english.words.kinds import VerbForm
from tiptap.english.words.verbs import (
    FRAMES,
    GIVING,
    HAVING,
    HELPERS,
    LINKING,
    NEARING,
    STAYING,
    WANTING,
    Frame,
    Helper,
)
from tiptap.language.notes import Span

_FINITE: tuple[VerbForm, ...] = ("base", "s", "past", "present")
_MAX_HELPERS = 6
# Only these may part a helper from its fixed words.
_BEFORE_FIXED = cues.PLAIN_DENIALS.union(ADVERBS.by_first)


def read_predicate(segment: Segment, at: int, clause: Draft, depth: int = 0) -> Draft:
    """Finish a clause whose subject, if any, and verb group so far are given."""
    group, at = read_middle(segment, at, clause.group)
    attempts = Attempts()
    for lemma, form in segment.tokens[at].entry.verbs if depth < _MAX_HELPERS else ():
        if form == group.expects or (group.expects == "finite" and form in _FINITE):
            try:
                return _from_verb(segment, at, changed(clause, group=group), lemma, form, depth)
            except Refusal as refusal:
                attempts.failed(refusal)
    raise attempts.refusal(segment, at)


def read_middle(segment: Segment, at: int, group: VerbGroup) -> tuple[VerbGroup, int]:
    """Read the adverbs and the denial that may stand before any verb."""
    while segment.words[at] in ADVERBS.by_first:
        match = ADVERBS.match(segment.words, at)
        if match and match[0] == "denying":
            span = segment.span(at, match[1])
            lost = () if segment.words[at] in cues.PLAIN_DENIALS else (Detail("denial", span),)
            group, at = denials.denied_once(group, span).adding(*lost), match[1]
        elif match and match[0] not in ("here", "elsewhere") and segment.words[match[1]]:
            found = read_adjuncts(segment.until(match[1]), at, places=False)
            if found.end == at or segment.words[at] in cues.GRADING:
                break
            group, at = group._replace(details=group.details + found.details), found.end
        else:
            break
    return group, at


def skip_middle(segment: Segment, at: int) -> int:
    return read_middle(segment, at, NO_HELPERS)[1]


def _from_verb(
    segment: Segment, at: int, clause: Draft, lemma: str, form: VerbForm, depth: int
) -> Draft:
    group = clause.group if clause.group.form else clause.group._replace(form=form)
    if form == "past":
        group = group.in_tense("past", segment.span(at, at + 1))
    clause = changed(clause, group=group)
    frames = _frames_at(segment, at, lemma)
    # Long phrases are tried before helping verbs, so "go to work" names the workplace.
    uses: list[Frame | Helper] = [frame for frame in frames if len(frame.fixed) > 1]
    uses += [*HELPERS.get(lemma, ()), *(frame for frame in frames if len(frame.fixed) <= 1)]
    attempts = Attempts()
    for use in uses:
        try:
            if isinstance(use, Frame):
                return read_action(segment, at, clause, use, form)
            if found := _after_helper(segment, at, clause, use, form, depth):
                return found
        except Refusal as refusal:
            attempts.failed(refusal)
    try:
        if found := _special_verb(segment, at, clause, lemma):
            return found
    except Refusal as refusal:
        attempts.failed(refusal)
    if lemma in GIVING and segment.words[at + 1] not in (*cues.NO_RECEIVERS, ""):
        message = 'Tip Tap cannot {} to someone else; it has only "give me"'
        attempts.failed(Refusal("receiver", segment.span(at, at + 1), message, rank=1))
    raise attempts.refusal(segment, at + 1)


def _frames_at(segment: Segment, at: int, lemma: str) -> list[Frame]:
    """The uses of this verb whose fixed words follow it."""
    words = segment.words
    frames = [] if words[at] in cues.POSSESSIVE_ENDINGS else FRAMES.get(lemma, [])
    # A line that ends in a list of senses is our own output, so it holds no idiom.
    if senses_start(segment.text):
        frames = [frame for frame in frames if not frame.rival]
    if given := segment.tokens[at].entry.frame:
        frames = [given]
    return [frame for frame in frames if words[at + 1 : at + 1 + len(frame.fixed)] == frame.fixed]


def _special_verb(segment: Segment, at: int, clause: Draft, lemma: str) -> Draft | None:
    if lemma in NEARING:
        return read_nearing(segment, at, clause)
    described = lemma in cues.COPULAS or lemma in LINKING or lemma in STAYING
    if not described and lemma not in cues.CONDITIONAL_HELPERS:
        return None
    group, start = read_middle(segment, at + 1, clause.group)
    if lemma in cues.CONDITIONAL_HELPERS:
        if segment.words[start] not in cues.LIKING:
            return None
        return read_action(segment, start, changed(clause, group=group), WANTING, "base")
    if lemma not in cues.COPULAS:
        group = group.adding(Detail("phase", segment.span(at, at + 1), lemma=segment.words[at]))
    clause = changed(clause, group=group)
    if lemma in cues.COPULAS and (passive := read_passive(segment, start, clause)):
        return passive
    return read_description(segment, start, clause, lemma)


def _after_helper(
    segment: Segment, at: int, clause: Draft, helper: Helper, form: VerbForm, depth: int
) -> Draft | None:
    words = segment.words
    group, start = clause.group, at + 1
    if helper.fixed and words[start] != helper.fixed[0] and words[start] not in _BEFORE_FIXED:
        return None
    bare_infinitive = len(helper.fixed) == 1 and helper.fixed[0] in cues.INFINITIVE_MARKS
    # A denial may stand inside a helping verb of several words, as in "is not going to".
    if helper.fixed and helper.lemma in cues.DENIED_INSIDE and not bare_infinitive:
        group, start = read_middle(segment, start, group)
    end = start + len(helper.fixed)
    # A denial may also stand between a helping verb and its "to", as in "try not to eat".
    inner_denial = (
        bare_infinitive
        and words[start] in cues.PLAIN_DENIALS
        and words[start + 1] == helper.fixed[0]
    )
    if inner_denial:
        end += 1
    elif words[start:end] != helper.fixed:
        return None
    if helper.denied == "always" and words[end] in cues.PLAIN_DENIALS and not group.denied:
        group, end = group._replace(denied=True), end + 1
    may_move = not cues.FUTURE_OR_MOTION.isdisjoint(helper.fixed[:1])
    if may_move and form != "past" and _names_place(words, end):
        return None
    following = skip_middle(segment, end)
    verbs = segment.tokens[following].entry.verbs
    if not verbs or not any(each == helper.then for _, each in verbs):
        return None
    if (
        helper.lemma in cues.OWNING
        and words[following] in cues.IDLE_AFTER_OWNING
        and not helper.fixed
    ):
        return _have_got(segment, end, changed(clause, group=group), depth)
    span = segment.span(at, end)
    group = _helped(group, helper, form, span)
    if inner_denial:
        group = denials.denied_once(group, span)
    return read_predicate(segment, end, changed(clause, group=group), depth + 1)


def _names_place(words: list[str], at: int) -> bool:
    """Whether the word after "going to" is a place, as in "I am going to work"."""
    frames = (frame for lemma in cues.FUTURE_HELPERS for frame in FRAMES[lemma])
    named = any(frame.goes and frame.fixed == words[at - 1 : at + 1] for frame in frames)
    return named and words[at + 1] not in cues.AFTER_WORKING


def _have_got(segment: Segment, at: int, clause: Draft, depth: int) -> Draft:
    """Read "have got" as "have", in the present."""
    group, at = read_middle(segment, at, clause.group)
    if segment.words[at + 1] in cues.INFINITIVE_MARKS:
        helper = HELPERS[segment.words[at]][0]
        found = _after_helper(segment, at, changed(clause, group=group), helper, "present", depth)
        if found:
            return found
    return read_action(segment, at, changed(clause, group=group), HAVING, "base")


def _helped(group: VerbGroup, helper: Helper, form: VerbForm, span: Span) -> VerbGroup:
    """The verb group with this helping verb's tense, wish or denial added."""
    ordered = group.to_you and helper.orders and form != "past"
    misplaced = (
        (helper.only == "command" and not group.command)
        or (helper.only == "present" and form == "past")
        or (helper.lemma in cues.FUTURE_HELPERS and form == "ing" and group.form == "past")
        or (helper.only == "you" and not ordered)
        or (helper.denied == "always" and not group.denied)
    )
    if misplaced or (helper.then == "participle" and (group.shaded or group.command)):
        raise Refusal(
            "unreal", span, "with {}, the action may not happen, and Tip Tap cannot say so"
        )
    denials.check_helper(group, helper, span, ordered=ordered)
    if helper.loses in ("past", "future"):
        group = group.in_tense(helper.loses, span)
    elif helper.loses:
        group = group.adding(Detail(helper.loses, span, lemma=helper.lemma))
    group = group._replace(
        expects=helper.then,
        helped=group.helped or bool(helper.fixed) or helper.lemma not in cues.PLAIN_HELPERS,
    )
    if ordered:
        return group._replace(command=True, to_you=False)
    if helper.wish:
        if group.wish:
            raise refusals.nested_wish(span)
        unwanted = group.denied and helper.wanting
        wish = Term("store" if unwanted else helper.wish, span, group.denied and not unwanted)
        return group._replace(wish=wish, denied=False)
    return group._replace(denied=not group.denied) if helper.denies else group
