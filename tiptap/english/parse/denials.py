"""Refuses the denials that make one attempted reading of a clause impossible.

These are raised while readings are still being tried, so that another may succeed. Every other
denial is recorded in the tree, and `transfer/denial.py` judges it.
"""

from tiptap.english import refusals
from tiptap.english.meaning import Thing
from tiptap.english.parse.draft import VerbGroup
from tiptap.english.parse.segments import Segment
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.verbs import Helper
from tiptap.language.notes import Span

_FRESH_ORDERS = Phrases(dict.fromkeys(cues.FRESH_ORDERS, True))


def denied_once(group: VerbGroup, span: Span) -> VerbGroup:
    """The verb group with this denial added. A second denial is refused."""
    if group.denied:
        raise refusals.double_denial(span)
    return group._replace(denied=True)


def check_helper(group: VerbGroup, helper: Helper, span: Span, *, ordered: bool) -> None:
    """Refuse "don't have to go", which denies only the need and does not mean "don't go"."""
    if group.denied and (helper.denied == "never" or (ordered and helper.wish)):
        message = "denying {} does not deny the action, as the taps would"
        raise Refusal("denial-scope", span, message)


def check_absent(thing: Thing) -> None:
    """Refuse "there aren't two guards", which does not say that there are none."""
    if thing.count not in (None, 1) or thing.kind == "nobody":
        raise refusals.unclear_denial(thing.span)


def check_lone_noun(thing: Thing) -> None:
    """Refuse "not two guards", which may deny only the count."""
    if thing.count is not None or any(detail.limits for detail in thing.details):
        raise refusals.unclear_denial(thing.span)


def check_adjective_list(segment: Segment, link: int) -> None:
    """Refuse "not hot, wet and old", whose denial may cover one adjective or all."""
    words = segment.words
    if words[link] == "," and not cues.LIST_LINKS.isdisjoint(words[link + 1 :]):
        raise refusals.unclear_scope(segment.span(link + 1, segment.size))


def is_fresh_order(banned: str, words: list[str], *, bare: bool) -> bool:
    """Whether words after a banned verb and "and" escape the ban: "don't move and be quiet".

    `bare` is true if the banned verb has no object.
    """
    verb, second = banned.split()[0], words[0].strip()
    if verb in cues.LEADING_TO_DEED or f"{verb} and {second}" in cues.BANNED_TOGETHER:
        return False
    goes_on = words[0] in cues.KEEPING and words[1].endswith("ing")
    handles = bare and verb in cues.BANNED_ALONE and second in cues.HANDLING
    # "Don't move and take a step" would be nonsense as two orders.
    handles = handles and words[1] not in cues.INDEFINITE_ARTICLES
    listed = _FRESH_ORDERS.match(" ".join(words).split() + [""] * 3, 0)
    return goes_on or handles or bool(listed)
