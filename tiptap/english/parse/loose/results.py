"""Reads an order that names only its result, as "the lock needs picking" and "get it shut" do."""

from collections.abc import Iterator

from tiptap.english.meaning import Clause, Verb
from tiptap.english.parse.loose.pieces import Pieces
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.senses import verb_forms, wordings
from tiptap.english.words.small_words import listed

_BEFORE_THING, _AFTER_THING = (
    Phrases(dict.fromkeys(listed(name), True)) for name in ("wanting-done", "needing-doing")
)
_DEEDS, _RESULTS = listed("deeds-to-things"), listed("results")


def ordered_by_result(pieces: Pieces) -> Iterator[Clause]:
    stretch, words = pieces.stretch, pieces.stretch.words
    last = stretch.size - 1
    verb = _deed(stretch, last)
    if stretch.asks or not verb:
        return
    # A plain form may be a noun, as in "get the gold stash".
    done = verb.form in ("past", "participle") or words[last] in _RESULTS
    doing = verb.form == "ing" and words[last - 1] not in cues.COPULAS
    opener = _BEFORE_THING.match(words, 0)
    for thing, end in pieces.plain_things(opener[1] if opener else 0):
        link = _AFTER_THING.match(words, end)
        fits = end == last and done if opener else link and link[1] == last and (done or doing)
        if fits and thing.determiner == "definite":
            yield Clause(
                stretch.whole,
                "command",
                verb=verb._replace(form="base"),
                object=thing,
                place=thing.place,
                link=stretch.link,
            )


def _deed(stretch: Stretch, at: int) -> Verb | None:
    for lemma, form in verb_forms(stretch.words[at]):
        for wording in wordings(lemma) if lemma in _DEEDS and form != "s" else ():
            if wording.part == "verbs" and not (wording.rest or wording.particle):
                return Verb(lemma, stretch.span(at, at + 1), None, form, wording.senses)
    return None
