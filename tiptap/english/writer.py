"""Puts a Sentence into English, choosing the likeliest sense of each word."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tiptap.english.words.wordbook import (
    DIRECT,
    LATER,
    MOVING,
    QUESTION,
    Forms,
    Wordbook,
    third_person,
    wordbook_of,
)
from tiptap.english.words.wording import WORDING
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.lexicon import CLASS, MORPHEMES, someone_place
from tiptap.language.numbers import amount_value
from tiptap.language.sentence import Phrase, Sentence, Word

_PLACES = WORDING["places"]
_NOUN_SENSES: dict[str, Forms] = WORDING["noun_senses"]
_UNITS: list[str] = WORDING["numbers"]["units"].split()


# Pairs of a word's id and one of its senses.
TypedSenses = Iterable[tuple[str, str]]
# Under this key, typed senses name the place that was typed as a destination.
WHITHER = "<whither>"


class Rendering(NamedTuple):
    """`chosen` maps words to the senses that `text` uses. A noun in its first sense is left out."""

    text: str
    chosen: dict[str, list[str]]


def write_english(
    sentences: Iterable[Sentence], dialect: Dialect = CANON, *, typed: Iterable[TypedSenses] = ()
) -> Rendering:
    """`typed` gives each sentence's senses if it came from English. They win over the likeliest."""
    return write_with(wordbook_of(dialect), sentences, dialect, typed)


def write_with(
    book: Wordbook, sentences: Iterable[Sentence], dialect: Dialect, typed: Iterable[TypedSenses]
) -> Rendering:
    """Write with a wordbook that may hold more than the dialect's own."""
    writer, senses = _Writer(book, criminal=dialect.criminal), iter(typed)
    if not dialect.coined:
        texts = [writer.sentence(each, next(senses, ())) for each in sentences]
        return Rendering(" ".join(texts), writer.chosen)
    groups: list[tuple[Sentence, TypedSenses, list[str]]] = []
    for each in sentences:
        own = next(senses, ())
        if each.signal and groups and _may_follow(each.signal, groups[-1][0], groups[-1][2]):
            groups[-1][2].append(each.signal)
        else:
            groups.append((each, own, []))
    return Rendering(" ".join([writer.sentence(*group) for group in groups]), writer.chosen)


def _may_follow(signal: str, sentence: Sentence, signals: list[str]) -> bool:
    """Whether English can say this signal within the sentence that it follows."""
    if sentence.signal or QUESTION in signals:
        return False
    return signal == QUESTION or (signal == LATER and not signals and bool(sentence.verb))


def word_in_english(word_id: str, dialect: Dialect = CANON) -> str:
    """One word by itself, with every sense that changes its meaning."""
    if dialect.is_coined(word_id):
        return word_id
    if place := someone_place(word_id):
        return f"someone {_PLACES[place]['at']}"
    if CLASS[word_id] == "money":
        return _sum(amount_value([word_id], criminal=True) or 0, wordbook_of(dialect).money)
    if word_id.isdigit():
        return _UNITS[int(word_id)]
    senses = MORPHEMES[word_id].senses
    return senses[0] if CLASS[word_id] in ("person", "item") else "/".join(senses)


def listing(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def _is_me(thing: Phrase) -> bool:
    return thing.head.id == "i" and not thing.head.denied and thing.count is None


class _Writer:
    def __init__(self, book: Wordbook, *, criminal: bool) -> None:
        self._book, self.criminal = book, criminal
        self._asked = False
        self.chosen: dict[str, list[str]] = {}
        self._typed: dict[str, str] = {}

    def sentence(self, sentence: Sentence, typed: TypedSenses, signals: Sequence[str] = ()) -> str:
        self._typed, self._asked = dict(typed), QUESTION in signals
        if sentence.signal:
            if own := self._book.own.get(sentence.signal):
                return f"{own[0].upper()}{own[1:]}{'' if own[-1] in '.!?' else '.'}"
            if sentence.signal != "not" and (sense := self._typed.get(sentence.signal)):
                self._choose(sentence.signal, sense)
                return f"{sense[0].upper()}{sense[1:]}!"
            text: str = WORDING["signals"][sentence.signal]
            if sentence.signal != "not":
                self._choose(sentence.signal, text.rstrip("!").lower())
            return text
        if sentence.verb:
            text = self._clause(sentence, sentence.verb)
        elif sentence.subject:
            text = self._description(sentence.subject, sentence.place)
        elif sentence.place:
            text = self._lone_place(sentence.place)
        elif sentence.amount:
            text = self._amount(sentence.amount)
        else:
            text = f"it is {listing(self._adjectives(sentence.qualities, 'nothing'))}"
        when = f" {LATER}" if LATER in signals else ""
        return f"{text[0].upper()}{text[1:]}{when}{'?' if self._asked else '.'}"

    def _is_plural(self, thing: Phrase) -> bool:
        if thing.head.denied:
            return False
        typed = _NOUN_SENSES.get(self._typed.get(thing.head.id, ""))
        forms = typed or self._book.nouns.get(thing.head.id, {})
        if thing.count is None:
            return "plural" in forms and bool(self._book.nouns[thing.head.id]["plural"])
        return thing.count != "1" and not ("mass" in forms and thing.count in ("0", "few", "many"))

    def _be(self, thing: Phrase) -> str:
        return "am" if _is_me(thing) else "are" if self._is_plural(thing) else "is"

    def _topic_is(self, topic: str, thing: Phrase, said: str) -> str:
        if self._asked and not (thing.head.denied or thing.count == "0"):
            return f"{self._be(thing)} {topic} {said}"
        return f"{topic} {self._be(thing)} {said}"

    def _choose(self, word_id: str, sense: str) -> str:
        # A campaign's word is shown by itself, since it may have dozens of senses.
        if word_id in self._book.own:
            return sense
        senses = self.chosen.setdefault(word_id, [])
        if sense not in senses:
            senses.append(sense)
        return sense

    def _adjectives(self, words: Iterable[Word], noun: str) -> list[str]:
        found = []
        for word in words:
            if own := self._book.own.get(word.id):
                found.append(f"not {own}" if word.denied else own)
                continue
            by_noun = WORDING["adjectives"][word.id]
            sense = (
                self._typed.get(word.id)
                or by_noun.get(noun)
                or by_noun.get(self._book.classes.get(noun))
            )
            sense = self._choose(word.id, sense or MORPHEMES[word.id].senses[0])
            found.append(f"not {sense}" if word.denied else sense)
        return found

    def _clause(self, sentence: Sentence, verb: Word) -> str:
        subject = sentence.subject
        singular = bool(subject and not _is_me(subject) and not self._is_plural(subject))
        sense = self._choose(verb.id, self._verb_sense(sentence, verb))
        parts = []
        # "Doesn't the guard eat?" would expect a yes, so a denied question keeps statement order.
        if self._asked and subject and not (sentence.wish or {"not", "0"} & set(sentence.ids)):
            parts.append("does" if singular else "do")
            singular = False
        if subject:
            parts.append(self._thing(subject, "subject"))
        if sentence.subject_place:
            parts.append(self._place(sentence.subject_place, "at"))
        if wish := sentence.wish:
            wishing = WORDING["wishes"][wish.id]["denied" if wish.denied else "plain"]
            self._choose(wish.id, WORDING["wishes"][wish.id]["plain"])
            parts += [_conjugate(wishing, singular), "not to" if verb.denied else "to", sense]
        else:
            parts.append(_conjugate(f"don't {sense}" if verb.denied else sense, singular))
        if sentence.object or sentence.amount:
            links = WORDING["linking"].get(self._book.own.get(verb.id, verb.id), {})
            parts.append(
                links.get(
                    sentence.object.head.id if sentence.object else "amount", links.get("any")
                )
            )
        if sentence.object:
            parts.append(self._thing(sentence.object, verb.id))
        elif sentence.amount:
            amount = self._amount(sentence.amount)
            parts.append("none" if amount == _UNITS[0] else amount)
        elif verb.id in WORDING["wishes"]:
            parts.append("it")
        text = " ".join(filter(None, parts))
        if not (place := sentence.place):
            return text
        goals = ("home", "safety", self._typed.get(WHITHER))
        carried = verb.id == "take" and place.head.id in goals
        moves = self._book.own.get(verb.id) in MOVING
        where = self._place(place, "to" if verb.id == "go" or carried or moves else "at")
        if not place.head.denied:
            direct = self._acts_on(verb, place) and not (sentence.object or sentence.amount)
            return f"{text} {where.partition(' ')[2] if direct else where}"
        negative = verb.denied or bool(wish and wish.denied != (wish.id == "store"))
        return (
            f"{text}, except {where.removeprefix('not ')}" if negative else f"{text}, but {where}"
        )

    def _acts_on(self, verb: Word, place: Phrase) -> bool:
        """Whether English makes the place an object: "open the door", but "wait at the door"."""
        own, where = self._book.own, place.head.id
        return own.get(verb.id) in DIRECT and where in own and "noun" in self._book.places[where]

    def _verb_sense(self, sentence: Sentence, verb: Word) -> str:
        if own := self._book.own.get(verb.id):
            return own
        if verb.id == "go":
            return "throw" if sentence.object or sentence.amount else "go"
        if verb.id in self._typed:
            return self._typed[verb.id]
        subject = sentence.subject
        # When the tapper is the subject, or a sum is the object, `take` usually means "want".
        wished = subject and (subject.head.id == "i" or (self.criminal and sentence.amount))
        plain = not (verb.denied or sentence.wish or sentence.place)
        if wished and plain and verb.id in WORDING["wishes"]:
            return str(WORDING["wishes"][verb.id]["plain"])
        if verb.id == "store" and not sentence.place:
            return "drop"
        return MORPHEMES[verb.id].senses[0]

    def _description(self, thing: Phrase, place: Phrase | None) -> str:
        qualities = thing.qualities + thing.late_qualities
        if thing.head.denied and not _is_nobody(thing):
            what = self._thing(Phrase(Word(thing.head.id), qualities, thing.count), "alone")
            return f"it is not {what} {self._place(place, 'at')}" if place else f"not {what}"
        if place:
            state = None if place.qualities else self._book.places[place.head.id].get("state")
            if state and self._book.classes[thing.head.id] == "person" and not _is_nobody(thing):
                where = f"not {state}" if place.head.denied else state
            else:
                where = self._place(place, "at")
            return self._topic_is(self._thing(thing, "topic"), thing, where)
        pronoun = "subject" in self._book.nouns.get(thing.head.id, ())
        if qualities and (thing.count is None or pronoun or any(word.denied for word in qualities)):
            bare = Phrase(thing.head, (), thing.count)
            adjectives = listing(self._adjectives(qualities, thing.head.id))
            return self._topic_is(self._thing(bare, "topic"), thing, adjectives)
        if (where := someone_place(thing.head.id)) and not qualities:
            who = self._thing(Phrase(Word("someone", thing.head.denied), (), thing.count), "topic")
            return self._topic_is(who, thing, _PLACES[where]["at"])
        return self._thing(thing, "alone")

    def _thing(self, thing: Phrase, role: str) -> str:
        """`role` is "subject", "topic" (of "is"), "alone", or the action whose object this is."""
        head = thing.head.id
        qualities = thing.qualities + thing.late_qualities
        before, after = self._around(qualities, head) if qualities else ("", "")
        if thing.head.denied and not _is_nobody(thing):
            plain = self._thing(Phrase(Word(head), qualities, thing.count), "alone")
            other = "something" if self._book.classes[head] == "item" else "someone"
            return f"{other} other than {plain}"
        forms = self._book.nouns.get(head, {})
        if (sense := self._typed.get(head, "")) in _NOUN_SENSES:
            forms = _NOUN_SENSES[self._choose(head, sense)]
        if head == "i" or "subject" in forms:
            acts = role in ("subject", "topic")
            me = (forms["subject"] if acts else head) if forms else "I" if acts else "me"
            if thing.count:
                count = "none" if thing.count == "0" else _number(thing.count)
                me = f"{count} of {head if forms else 'us'}"
            return f"{me} ({listing(self._adjectives(qualities, head))})" if qualities else me
        if (head.startswith("someone") and not forms) or thing.head.denied:
            place = someone_place(head)
            where = f" {_PLACES[place]['at']}" if place else ""
            if thing.count:
                noun = "people" if self._is_plural(thing) else "person"
                who = f"{_number(thing.count)} {before}{noun}"
            else:
                who = f"{'nobody' if thing.head.denied else 'someone'} {before}".rstrip()
            return who + where + (f" who {self._be(thing)} {after}" if after else "")
        relative = f" that {'are' if self._is_plural(thing) else 'is'} {after}" if after else ""
        return _noun(forms, thing.count, before, role) + relative

    def _around(self, qualities: Sequence[Word], noun: str) -> tuple[str, str]:
        """The adjectives that go before a noun, and the denied ones, which follow in "that is"."""
        before = self._adjectives([word for word in qualities if not word.denied], noun)
        after = self._adjectives([word for word in qualities if word.denied], noun)
        return (" ".join(before) + " " if before else ""), (listing(after) if after else "")

    def _place(self, place: Phrase, relation: str) -> str:
        wording = self._book.places[place.head.id]
        text: str = wording.get(relation) or wording["at"]
        if place.qualities:
            before, after = self._around(place.qualities, place.head.id)
            noun = wording.get("noun") or f"place {wording['at']}"
            text = f"{'to' if relation == 'to' else 'in'} the {before}{noun}"
            text += f" that is {after}" if after else ""
        return f"not {text}" if place.head.denied else text

    def _lone_place(self, place: Phrase) -> str:
        wording = self._book.places[place.head.id]
        if place.head.denied or not place.qualities:
            if "state" in wording and not place.qualities:
                return f"it is {'not ' if place.head.denied else ''}{wording['state']}"
            return self._place(place, "at")
        adjectives = listing(self._adjectives(place.qualities, place.head.id))
        if "noun" in wording:
            return f"the {wording['noun']} is {adjectives}"
        return f"it is {adjectives} {wording['at']}"

    def _amount(self, ids: Sequence[str]) -> str:
        value = amount_value(ids, criminal=self.criminal)
        if self.criminal and value is not None:
            return _sum(value, self._book.money)
        return _UNITS[0] if value == 0 else _number(ids[0])


def _sum(value: int, money: Forms) -> str:
    return f"{value:,} {money['one' if value == 1 else 'several']}"


def _is_nobody(thing: Phrase) -> bool:
    anyone = thing.head.id == "civilian" or thing.head.id.startswith("someone")
    return anyone and thing.head.denied and thing.count is None


def _number(count: str) -> str:
    if count.isdigit():
        return _UNITS[int(count)] if int(count) else "no"
    return "a few" if count == "few" else count


def _noun(forms: Forms, count: str | None, adjectives: str, role: str) -> str:
    if count is None:
        if "named" in forms:
            return f"{'' if forms['proper'] else 'the '}{adjectives}{forms['named']}"
        noun = forms.get("mass", forms["one"])
        if role == noun:
            noun = forms.get("after_its_verb", noun)
        if forms.get("bare") and not adjectives and role not in ("subject", "topic"):
            return str(noun)
        return f"{'my' if forms.get('mine') else 'the'} {adjectives}{noun}"
    if "mass" in forms and count in ("0", "few", "many"):
        amount = {"0": "no", "few": "a little", "many": "a lot of"}[count]
        return f"{amount} {adjectives}{forms['mass']}"
    if forms.get("mine"):
        return f"{'none' if count == '0' else _number(count)} of my {adjectives}{forms['several']}"
    measure, of, noun = forms["one" if count == "1" else "several"].rpartition(" of ")
    return f"{_number(count)} {measure}{of}{adjectives}{noun}"


def _conjugate(verb: str, singular: bool) -> str:
    return third_person(verb) if singular else verb
