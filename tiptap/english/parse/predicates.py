"""Reads what follows a subject: helping verbs and denials, then a main verb or a description."""

from tiptap.english import refusals
from tiptap.english.meaning import Detail, Term
from tiptap.english.parse.actions import read_action, read_passive
from tiptap.english.parse.adjuncts import read_adjuncts
from tiptap.english.parse.attempts import Attempts
from tiptap.english.parse.descriptions import read_description, read_nearing
from tiptap.english.parse.draft import Draft, VerbGroup, changed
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
            if group.denied:
                raise refusals.double_denial(span)
            lost = () if segment.words[at] == "not" else (Detail("denial", span),)
            group, at = group._replace(denied=True, details=group.details + lost), match[1]
        elif match and match[0] not in ("here", "elsewhere") and segment.words[match[1]]:
            found = read_adjuncts(segment.until(match[1]), at, places=False)
            if found.end == at or segment.words[at] in cues.GRADING:
                break
            group, at = group._replace(details=group.details + found.details), found.end
        else:
            break
    return group, at


def skip_middle(segment: Segment, at: int) -> int:
    return read_middle(segment, at, VerbGroup())[1]


def _from_verb(
    segment: Segment, at: int, clause: Draft, lemma: str, form: VerbForm, depth: int
) -> Draft:
    group = clause.group._replace(form=clause.group.form or form)
    if form == "past":
        group = group.in_tense("past", segment.span(at, at + 1))
    clause = changed(clause, group=group)
    frames = [] if segment.words[at] == "'s" else FRAMES.get(lemma, [])
    # Our own "Take five. (or: keep, want)" is meant word for word.
    if senses_start(segment.text):
        frames = [frame for frame in frames if not frame.rival]
    if given := segment.tokens[at].entry.frame:
        frames = [given]
    # A long set phrase comes before a helper: "go to work" is not "go", then "work".
    uses: list[Frame | Helper] = [frame for frame in frames if len(frame.fixed) > 1]
    uses += [*HELPERS.get(lemma, ()), *(frame for frame in frames if len(frame.fixed) <= 1)]
    attempts = Attempts()
    for use in uses:
        try:
            if isinstance(use, Helper):
                if found := _after_helper(segment, at, clause, use, form, depth):
                    return found
            elif segment.words[at + 1 : at + 1 + len(use.fixed)] == use.fixed:
                return read_action(segment, at, clause, use, form)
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


def _special_verb(segment: Segment, at: int, clause: Draft, lemma: str) -> Draft | None:
    if lemma in NEARING:
        return read_nearing(segment, at, clause)
    if lemma not in ("be", "would") and lemma not in LINKING and lemma not in STAYING:
        return None
    group, start = read_middle(segment, at + 1, clause.group)
    if lemma == "would":
        if segment.words[start] not in cues.LIKING:
            return None
        return read_action(segment, start, changed(clause, group=group), WANTING, "base")
    if lemma != "be":
        group = group.adding(Detail("phase", segment.span(at, at + 1)))
    clause = changed(clause, group=group)
    if lemma == "be" and (passive := read_passive(segment, start, clause)):
        return passive
    return read_description(segment, start, clause, lemma)


def _after_helper(
    segment: Segment, at: int, clause: Draft, helper: Helper, form: VerbForm, depth: int
) -> Draft | None:
    words = segment.words
    group, start = clause.group, at + 1
    # "Is not going to", "would not like to": the denial stands inside the pattern.
    if helper.fixed and helper.lemma in cues.DENIED_INSIDE and helper.fixed != ["to"]:
        group, start = read_middle(segment, start, group)
    end = start + len(helper.fixed)
    # A denial may also part a helper from its "to": "try not to eat".
    inner_denial = helper.fixed == ["to"] and words[start : start + 2] == ["not", "to"]
    if inner_denial:
        end += 1
    elif words[start:end] != helper.fixed:
        return None
    if helper.denied == "always" and words[end] == "not" and not group.denied:
        group, end = group._replace(denied=True), end + 1
    if helper.fixed[:1] == ["going"] and form != "past" and _names_place(words, end):
        return None
    following = skip_middle(segment, end)
    if not any(each == helper.then for _, each in segment.tokens[following].entry.verbs):
        return None
    if helper.lemma == "have" and words[following] == "got" and not helper.fixed:
        return _have_got(segment, end, changed(clause, group=group), depth)
    span = segment.span(at, end)
    group = _helped(group, helper, form, span)
    if inner_denial:
        if group.denied:
            raise refusals.double_denial(span)
        group = group._replace(denied=True)
    return read_predicate(segment, end, changed(clause, group=group), depth + 1)


def _names_place(words: list[str], at: int) -> bool:
    """Whether the word after "going to" is a place, as in "I am going to work"."""
    named = any(frame.goes and frame.fixed == words[at - 1 : at + 1] for frame in FRAMES["go"])
    return named and words[at + 1] not in cues.AFTER_WORKING


def _have_got(segment: Segment, at: int, clause: Draft, depth: int) -> Draft:
    """Read "have got" as "have", in the present."""
    group, at = read_middle(segment, at, clause.group)
    if segment.words[at + 1] == "to":
        found = _after_helper(
            segment, at, changed(clause, group=group), HELPERS["got"][0], "present", depth
        )
        if found:
            return found
    return read_action(segment, at, changed(clause, group=group), HAVING, "base")


def _helped(group: VerbGroup, helper: Helper, form: VerbForm, span: Span) -> VerbGroup:
    """The verb group once this helper has had its say."""
    ordered = group.to_you and helper.orders and form != "past"
    misplaced = (
        (helper.only == "command" and not group.command)
        or (helper.only == "present" and form == "past")
        or (helper.lemma == "go" and form == "ing" and group.form == "past")
        or (helper.only == "you" and not ordered)
        or (helper.denied == "always" and not group.denied)
    )
    if misplaced or (helper.then == "participle" and (group.shaded or group.command)):
        raise Refusal(
            "unreal", span, "with {}, the action may not happen, and Tip Tap cannot say so"
        )
    if group.denied and (helper.denied == "never" or (ordered and helper.wish)):
        raise Refusal(
            "denial-scope", span, "denying {} does not deny the action, as the taps would"
        )
    if helper.loses in ("past", "future"):
        group = group.in_tense(helper.loses, span)
    elif helper.loses:
        group = group.adding(Detail(helper.loses, span))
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
