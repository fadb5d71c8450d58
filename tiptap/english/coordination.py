"""Joins a line's segments into clauses, repeating in each what English says only once."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from tiptap.english.actions import finish, with_object
from tiptap.english.adjuncts import read_adjuncts
from tiptap.english.clauses import read_clause
from tiptap.english.descriptions import read_description
from tiptap.english.noun_phrases import adjective_at, noun_phrases
from tiptap.english.predicates import read_middle, read_predicate
from tiptap.english.screening import is_name, real_question
from tiptap.english.syntax import Clause, Loss, NounPhrase, Refusal, Segment, VerbGroup, left_out
from tiptap.english.verbs import FRAMES
from tiptap.english.vocabulary import STATES
from tiptap.language.lexicon import CLASS

_BARE = ("", "indefinite")


def read_clauses(segments: list[Segment]) -> list[Clause]:
    clauses: list[Clause] = []
    # What an aside or an opening place has left for the next clause.
    pending = Clause((0, 0))
    asked = False
    for index, segment in enumerate(segments):
        following = segments[index + 1] if index + 1 < len(segments) else None
        listed = _list_goes_on(segments, index)
        previous = clauses[-1] if clauses and segment.link != "." else None
        clause = _address(segment, following, previous) or _read(segment, previous, listed)
        if previous and clause.fixed and clause.fixed[0].signal == "not":
            message = "cannot tell what {} takes back; send only the corrected message"
            raise Refusal("denial-scope", segment.whole, message)
        if (
            previous
            and segment.link != ","
            and _is_aside(clause)
            and not clause.place
            and clause.losses
        ):
            raise Refusal("no-concept", segment.whole, "Tip Tap has no word for {}")
        asked = clause.group.asking or (asked and segment.link != ".")
        ends_sentence = following is None or following.link == "."
        if segment.question and ends_sentence and not asked:
            raise real_question(segment.whole)
        if _is_aside(clause) and (not clause.place or _opens(clause, previous, following)):
            if clauses and ends_sentence:
                clauses[-1].losses += clause.losses
            else:
                pending = replace(
                    clause,
                    losses=pending.losses + clause.losses,
                    place=clause.place or pending.place,
                )
            continue
        if pending.place and (clause.place or clause.fixed):
            clauses.append(replace(pending, losses=()))
        clause = replace(clause, losses=pending.losses + clause.losses, link=segment.link)
        clause.place = clause.place or (None if clause.fixed else pending.place)
        pending = Clause((0, 0))
        if previous and _is_aside(clause) and segment.link == "," and _lacks_place(previous):
            clauses[-1] = replace(
                previous, place=clause.place, losses=previous.losses + clause.losses
            )
        else:
            clauses.append(clause)
            _share_backwards(clauses)
    if not clauses:
        span = segments[0].whole[0], segments[-1].whole[1]
        raise Refusal("no-concept", span, "Tip Tap has no word for {}")
    return clauses


def _is_aside(clause: Clause) -> bool:
    return not (clause.subject or clause.frame or clause.fixed)


def _lacks_place(clause: Clause) -> bool:
    return not (clause.place or clause.fixed or (clause.frame and clause.frame.place == "none"))


def _opens(clause: Clause, previous: Clause | None, following: Segment | None) -> bool:
    """Whether a place by itself belongs to the next clause: "On the left, two guards"."""
    if previous or not following or following.link != "," or not clause.place:
        return False
    if clause.place.relation == "bare" and clause.place.head.id == "right":
        raise Refusal(
            "two-readings",
            clause.span,
            '{} may be a direction or just "OK"; write "on the right" or leave it out',
            (clause.span, ""),
        )
    return clause.place.relation != "bare"


def _list_goes_on(segments: list[Segment], index: int) -> bool:
    """Whether commas from here on lead to an "and", as in a list."""
    for segment in segments[index + 1 : index + 12]:
        if segment.link != ",":
            return segment.link == "and"
    return False


def _address(segment: Segment, following: Segment | None, previous: Clause | None) -> Clause | None:
    """A name or title that only calls the listener: "Borin, go home", "run, boss"."""
    token = segment.tokens[segment.size - 1]
    noun = token.entry.noun
    # "Guards, run!" is a warning, but other people are named only to call them.
    titled = noun and CLASS.get(noun.kind) == "person" and noun.kind != "guard"
    described = segment.size == 2 and (
        segment.words[0] == "my" or segment.tokens[0].entry.adjective
    )
    if not (segment.size == 1 or described) or not (titled or is_name(segment.text, token)):
        return None
    before = segment.link == "." and following is not None and following.link == ","
    if (
        before
        and following
        and following.tokens[0].entry.noun
        and not following.tokens[0].entry.verbs
    ):
        return None
    closing = following is None or following.link == "."
    after = segment.link == "," and closing and (previous is None or previous.style != "fragment")
    return Clause(segment.whole, losses=(left_out(segment.whole),)) if before or after else None


def _read(segment: Segment, previous: Clause | None, listed: bool) -> Clause:
    if previous is None or previous.fixed:
        return read_clause(segment)
    readings = [_next_verb, _next_object]
    # "Food and drink" is two nouns, where "take the ale and drink" is two verbs.
    if previous.object and not previous.object.determiner and not previous.group.command:
        readings.reverse()
    for reading in (*readings, _next_place, _next_count, _next_quality):
        if found := reading(segment, previous, listed):
            return found
    clause = read_clause(segment)
    subject = clause.subject
    if clause.style != "fragment" or not subject or clause.qualities:
        return clause
    if segment.link == "but" and not clause.place and subject.count != 0 and not subject.denied:
        raise Refusal("condition", segment.whole, 'Tip Tap cannot say "except", as in "but" {}')
    if previous.object and not clause.place and subject.word_class == previous.object.word_class:
        if subject.count != 0:
            raise Refusal(
                "unreadable", segment.whole, "cannot tell whether the verb before applies to {}"
            )
    if previous.frame and segment.link == "and" and not clause.place:
        raise Refusal(
            "unreadable", segment.whole, "cannot tell how {} fits in; give it its own verb"
        )
    before = previous.subject
    if before and before.count == 0 and not previous.frame and segment.link == "and":
        if subject.count is None and not subject.determiner and not previous.place:
            clause.subject = subject._replace(count=Fraction(0), count_span=before.count_span)
    if previous.style == "there" and previous.place and not clause.place and segment.link == "and":
        if before and previous.place.head.span < before.span:
            clause.place = previous.place
    return clause


def _next_verb(segment: Segment, previous: Clause, listed: bool) -> Clause | None:
    """A second verb for the same subject, under the same helpers if it has the same form."""
    at = read_middle(segment, 0, VerbGroup())[1]
    forms = {form for _, form in segment.tokens[at].entry.verbs}
    group, subject = previous.group, previous.subject
    if not forms or previous.style in ("fragment", "there") or (subject and subject.kind == "it"):
        return None
    words = segment.words
    if words[at] == "left" and segment.size == at + 1:
        return None
    joined = segment.link == "and" or (segment.link == "," and listed)
    own_helper = words[at] in (
        "do",
        "does",
        "did",
        "have",
        "has",
        "had",
        "need",
        "want",
        "can",
        "will",
    )
    start = Clause(segment.whole, subject, previous.subject_place, link=segment.link)
    if group.expects in forms and previous.frame and not own_helper:
        denial = group.denied or (group.wish and (group.wish.id == "store" or group.wish.denied))
        if segment.link == "," and denial and listed:
            raise Refusal("denial-scope", segment.whole, "cannot tell whether the denial covers {}")
        carried = joined or (not denial and (segment.link == "then" or group.expects != "base"))
        if carried and not (at and group.denied and words[at - 1] in ("not", "never")):
            start.group = group
            if group.denied and segment.link == "and":
                lost = Loss(
                    "two-readings",
                    segment.whole,
                    "the denial is taken to cover {} too; if not, use two sentences",
                )
                start.losses = (lost,)
            return _attempt(segment, start)
    if subject is None or group.command:
        return None
    plural = subject.plural or subject.kind == "i"
    agrees = bool(forms & {"past", "present"}) or ("base" if plural else "s") in forms
    if not agrees:
        return None
    # After a comma a base form is most often a command: "I'm leaving, take the gold".
    if "base" in forms and not forms & {"past"} and not (own_helper and words[at] != "do"):
        same_form = group.form == "base" and not (group.denied and segment.link != "but")
        if segment.link == "," and not listed:
            return None
        if not same_form and not own_helper:
            if segment.link == "then":
                return None
            raise Refusal(
                "unreadable",
                segment.whole,
                "cannot tell whether {} is a command; use two sentences",
            )
    # "Never" before the first verb covers the second: "he never eats and drinks".
    if group.denied and group.expects == "finite" and previous.frame and joined:
        start.group = VerbGroup(denied=True)
    return _attempt(segment, start)


def _attempt(segment: Segment, start: Clause) -> Clause | None:
    try:
        return read_predicate(segment, 0, start)
    except Refusal as refusal:
        # A word such as "store" or "drink" may yet open a clause of its own as a noun.
        if segment.tokens[0].entry.noun or (
            refusal.rank == 0 and not start.group.denied and not start.subject
        ):
            return None
        raise


def _next_object(segment: Segment, previous: Clause, listed: bool) -> Clause | None:
    """A second object for the same verb: "and the letter", "but not the key"."""
    frame, first = previous.frame, previous.object
    if not frame or not first or frame.lemma == "be":
        return None
    denied = segment.words[0] == "not"
    group = previous.group
    negative = (
        group.denied or first.kind == "nothing" or bool(group.wish and group.wish.id == "store")
    )
    for phrase, end in noun_phrases(segment, denied):
        found = _with_next_object(segment, end, previous, phrase)
        if found is None:
            continue
        if (phrase.word_class == "person") != (first.word_class == "person") or (
            phrase.doubtful and segment.tokens[0].entry.verbs
        ):
            return None
        if denied and negative:
            raise Refusal(
                "double-denial", segment.whole, "{} denies a denial; say it without either"
            )
        if segment.link == "but" and not denied and phrase.count != 0:
            return None
        if segment.link in (",", "then") and not (listed or denied):
            moved = previous.place and frame.action != "take"
            if negative or (found.place and not moved):
                return None
        if first.count == 0 and phrase.count is None and not phrase.determiner:
            found.object = phrase._replace(count=Fraction(0), count_span=first.count_span)
        found.group = group._replace(denied=True) if denied else group
        found.losses += tuple(loss for loss in previous.losses if loss.kind == "later")
        return replace(found, span=segment.whole, style="next object")
    return None


def _with_next_object(
    segment: Segment, end: int, previous: Clause, phrase: NounPhrase
) -> Clause | None:
    frame = previous.frame
    assert frame is not None
    # "Have tea and biscuits" drinks the one and eats the other.
    frames = [f for f in FRAMES["have"] if f.only] if frame.only == "dining" else [frame]
    for each in frames:
        with suppress(Refusal):
            start = replace(previous, frame=each, place=None, losses=())
            return with_object(finish(segment, end, start), phrase)
    return None


def _next_place(segment: Segment, previous: Clause, listed: bool) -> Clause | None:
    """The same clause with another place: "go left, then right", "guards left and right"."""
    denied = segment.words[0] == "not"
    found = read_adjuncts(segment, denied)
    if not (previous.place and found.place and found.end == segment.size):
        return None
    if previous.group.denied and (denied or segment.link != "and"):
        raise Refusal("denial-scope", segment.whole, "cannot tell whether the denial covers {}")
    group = previous.group._replace(denied=True) if denied else previous.group
    return replace(
        previous, place=found.place, group=group, losses=found.losses, span=segment.whole
    )


def _next_count(segment: Segment, previous: Clause, listed: bool) -> Clause | None:
    """More of the same things elsewhere: "two guards left and one right"."""
    subject, count = previous.subject, segment.tokens[0].value
    if count is None or previous.frame or not (subject and subject.count and previous.place):
        return None
    found = read_adjuncts(segment, 1)
    if not found.place or found.end < segment.size:
        return None
    counted = subject._replace(count=count, count_span=segment.span(0, 1))
    return replace(
        previous, subject=counted, place=found.place._replace(relation="at"), losses=found.losses
    )


def _next_quality(segment: Segment, previous: Clause, listed: bool) -> Clause | None:
    """More about the same subject: "is old and tired", "is hot, not cold"."""
    if previous.style != "is" and not (previous.frame and previous.frame.lemma == "be"):
        return None
    try:
        group, at = read_middle(segment, 0, VerbGroup())
        if not (
            adjective_at(segment, at)
            or STATES.match(segment.words, at)
            or "ing" in segment.words[at][-3:]
        ):
            return None
        if previous.group.denied and segment.link == "and":
            group = group._replace(denied=True)
        start = Clause(segment.whole, previous.subject, previous.subject_place, group)
        if segment.tokens[at].entry.verbs:
            return read_predicate(segment, at, replace(start, group=group._replace(expects="ing")))
        return read_description(segment, at, start)
    except Refusal:
        return None


def _share_backwards(clauses: list[Clause]) -> None:
    """Give earlier conjuncts the predicate, object or place that only the last one has."""
    last = clauses[-1]
    if last.link != "and":
        return
    for index in range(len(clauses) - 2, -1, -1):
        earlier = clauses[index]
        shared = _shared_predicate(earlier, last) or _shared_ending(earlier, last)
        if shared is None:
            return
        clauses[index] = shared
        if earlier.link not in (",", "and"):
            return


def _shared_predicate(earlier: Clause, last: Clause) -> Clause | None:
    """As in "the guard and the boss are eating"."""
    subject = earlier.subject
    bare = earlier.style in ("fragment", "there") and not (earlier.qualities or earlier.frame)
    if not (bare and subject and last.subject) or last.subject.kind in ("it", "amount"):
        return None
    verbless = last.style == "fragment"
    if (
        last.group.form == "s"
        or last.style == "there"
        or (earlier.style == "there" and not verbless)
    ):
        return None
    if earlier.place and (verbless or not last.frame):
        return None
    if last.frame and subject.word_class != "person":
        raise Refusal("idiom", subject.span, "in Tip Tap only people act, so {} cannot")
    losses = earlier.losses + last.losses
    return replace(
        last,
        subject=subject,
        subject_place=earlier.place,
        losses=losses,
        link=earlier.link,
        style=earlier.style if verbless else last.style,
    )


def _shared_ending(earlier: Clause, last: Clause) -> Clause | None:
    """As in "store the gold and the map at home", "eat and drink at home", "take and eat the bread"."""
    frame = earlier.frame
    if not frame or not last.frame or earlier.subject != last.subject or earlier.place:
        return None
    if last.style == "next object":
        if frame is not last.frame:
            return None
        # "The red gem and the key on the left" may locate the key alone; a verb of putting cannot.
        limits = tuple(loss for loss in last.losses if loss.kind and loss.kind != "modifier")
        return replace(earlier, place=last.place, losses=earlier.losses + limits)
    if earlier.object or frame.motion or frame.signal or last.frame.motion:
        return None
    if last.object and frame.action in ("take", "store"):
        return replace(with_object(earlier, last.object), place=last.place)
    if last.place and not last.object and frame.lemma != "be":
        return replace(earlier, place=last.place)
    return None
