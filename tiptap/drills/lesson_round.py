"""A round of one lesson: its new words, mixed exercises, and last the lesson's message."""

import math
from random import Random

from tiptap.drills import schedule
from tiptap.drills.lessons import MOST_INTRODUCED
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.questions import Question, Verdict
from tiptap.drills.standing import save_pass
from tiptap.drills.store import Card, Store
from tiptap.drills.subjects import key_of
from tiptap.drills.tally import Item
from tiptap.drills.trainer import Round

_PASS_SHARE, _EAR_SHARE = 0.7, 1 / 3
_BY_EAR = ("listen", "listen", "pairs", "listen")
_OTHERS = ("tap", "read", "write", "tap", "error", "read", "write", "rhythm")
_BY_CLASS = {"number": ("numbers",) * 3, "money": ("money",) * 8}
_TRIES_FOR_KNOWN_WORDS = 8


class LessonRound(Round):
    @property
    def heading(self) -> str:
        return f"Lesson {self.lesson.number}: {self.lesson.title}"

    @property
    def text(self) -> str:
        return self.lesson.text

    @property
    def pass_mark(self) -> int | None:
        """The right answers needed to pass, or None if the round is too short or narrow."""
        planned = self.tally.planned
        long_enough = planned > min(len(self.lesson.subjects), MOST_INTRODUCED)
        return math.ceil(_PASS_SHARE * planned) if long_enough and not self.tally.kinds else None

    @property
    def _ear_mark(self) -> int:
        return self.tally.ear_asked // 2 + 1

    @property
    def outcome(self) -> str:
        tally, number = self.tally, self.lesson.number
        if self.pass_mark is None:
            return ""
        ear = f"By ear, {tally.ear_right} of {tally.ear_asked} were right without a hint."
        if tally.passed:
            return f"Lesson {number} is passed. {ear}"
        within = f" of the first {tally.planned}" if tally.asked > tally.planned else ""
        wanted = f"{self.pass_mark} right{within} will pass lesson {number}"
        return f"{ear} {wanted}, with {self._ear_mark} of those by ear."

    def _conclude(self, store: Store, question: Question, verdict: Verdict) -> None:
        tally, mark = self.tally, self.pass_mark
        if question.is_goal and mark and tally.right >= mark and tally.ear_right >= self._ear_mark:
            tally.passed = True
            save_pass(store, self.lesson, self.dialect)

    def _next_item(self, cards: dict[str, Card], random: Random) -> Item:
        tally, lesson = self.tally, self.lesson
        if tally.kinds:
            kind = tally.kinds[tally.asked % len(tally.kinds)]
            return self.comeback(tally.planned - tally.asked) or self._on_a_word(
                kind, cards, random
            )
        slots = tally.planned - 1 - tally.asked
        if not slots and tally.asked:
            goal = key_of(lesson.names[0], self.dialect) if lesson.names else lesson.goal
            return Item(self.doable("tap"), goal, role="goal")
        owed = math.ceil(_EAR_SHARE * tally.planned) - tally.ear_asked
        must_listen = slots <= owed and self.pass_mark is not None
        own = (key_of(subject, self.dialect) for subject in lesson.subjects)
        unseen = [key for key in own if key not in cards]
        if unseen and len(tally.introduced) < MOST_INTRODUCED and not must_listen:
            tally.introduced.append(unseen[0])
            return Item(self.doable("tap"), unseen[0], role="new")
        if item := self.comeback(slots, only_by_ear=must_listen):
            return item
        # The listening exercises that are still owed are spread at random over the questions that
        # are left.
        by_ear = must_listen or (owed > 0 and random.random() * slots < owed)
        return self._on_a_word(self._kind(random, by_ear=by_ear), cards, random)

    def _kind(self, random: Random, *, by_ear: bool) -> str:
        new = self.lesson.new
        special = _BY_CLASS.get(self.dialect.classes[new[-1]], ()) if new else ()
        can_make = ExerciseMaker(self.stock, random).can_make
        kinds = list(filter(can_make, _BY_EAR if by_ear else (*_OTHERS, *special)))
        if special and not by_ear:
            return random.choice(kinds)
        tally = self.tally
        others = tally.asked - tally.ear_asked - len(tally.introduced)
        return kinds[(tally.ear_asked if by_ear else others) % len(kinds)]

    def _on_a_word(self, kind: str, cards: dict[str, Card], random: Random) -> Item:
        """An exercise of this kind on one of the words, with weak words picked more often.

        Listening exercises have no hints, so they keep to words already met where they can.
        """
        tally = self.tally
        for _ in range(_TRIES_FOR_KNOWN_WORDS):
            word = self._next_word(cards, random)
            item = Item(
                self.doable(kind), word, random.getrandbits(32), tally.asked / tally.planned
            )
            exercise = self.exercise(item)
            met = all(key_of(each, self.dialect) in cards for each in exercise.subjects)
            if met or not exercise.by_ear or tally.kinds:
                break
        tally.last = word
        return item

    def _next_word(self, cards: dict[str, Card], random: Random) -> str:
        now, new = self.clock(), [key_of(each, self.dialect) for each in self.lesson.subjects]
        # The last word is not asked again at once, unless it is the lesson's only word and would
        # otherwise not get its share.
        last = self.tally.last if new != [self.tally.last] else None
        known = [key for key in self.subjects if key != last]
        # However many older words there are, the lesson's own get half of the turns.
        share = max(len(known) / len(new) - 1, 1)
        weights = [
            schedule.urgency(cards.get(key), now) * (share if key in new else 1) for key in known
        ]
        return random.choices(known, weights)[0]
