"""The final test: whole messages with no hints, at a tempo that climbs while they are right."""

from random import Random

from tiptap.drills.questions import Question, Verdict
from tiptap.drills.store import Card, Store
from tiptap.drills.tally import Item
from tiptap.drills.trainer import FIRST_BPM, Round, in_range

# This is enough messages for listening and tapping each to climb from the first tempo to the
# fastest.
TEST_LENGTH = 16
_STEP = 10
_WHOLE_MESSAGE = 3
_TRIES = 30


class FinalTest(Round):
    unaided = True
    heading = "Final test"
    text = (
        "You hear whole messages and tap others, with no hints. Each right answer speeds up the "
        "next of its kind, and each wrong one slows it down."
    )

    def speed(self, kind: str) -> float | None:
        """The fastest right answer's tempo, provided that most at or below it were right.

        It is 0 if there is no such tempo, and None if this kind was not tested.
        """
        tried = [(bpm, right) for each, bpm, right in self.tally.results if each == kind]

        def is_steady(tempo: float) -> bool:
            verdicts = [right for bpm, right in tried if bpm <= tempo]
            return 2 * sum(verdicts) > len(verdicts)

        steady = (bpm for bpm, right in tried if right and is_steady(bpm))
        return max(steady, default=0) if tried else None

    @property
    def _is_whole(self) -> bool:
        return self.tally.planned >= TEST_LENGTH

    @property
    def outcome(self) -> str:
        def told(kind: str, verb: str) -> str:
            if speed := self.speed(kind):
                return f"You {verb} whole messages at {speed:.0f} bpm."
            return f"You do not yet {verb} whole messages steadily."

        untapped = "Tapping was not tested, since that needs a terminal."
        parts = [told("listen", "follow"), told("tap", "tap") if self.tally.feet else untapped]
        if not self._is_whole:
            parts.append(f"A test of fewer than {TEST_LENGTH} messages is not recorded.")
        return " ".join(parts)

    def _tempo(self, store: Store, item: Item) -> float:
        tempo: float = FIRST_BPM
        for kind, _, right in self.tally.results:
            if kind == item.kind:
                tempo = in_range(tempo + (_STEP if right else -_STEP))
        return self.tally.fixed_bpm or tempo

    def _next_item(self, cards: dict[str, Card], random: Random) -> Item:
        kind = "tap" if self.tally.feet and self.tally.asked % 2 else "listen"
        words = [word for word in self.lesson.known if not word.isdigit()]
        for _ in range(_TRIES):
            item = Item(kind, random.choice(words), random.getrandbits(32))
            if len(self.exercise(item).word_ids) >= _WHOLE_MESSAGE:
                break
        return item

    def _conclude(self, store: Store, question: Question, verdict: Verdict) -> None:
        # A clean attempt at another tempo is right too, and counts at the tempo that it really had.
        tempo = verdict.score.bpm if verdict.score and verdict.right else question.pace.bpm
        self.tally.results.append((question.exercise.kind, round(tempo), verdict.right))
        if self.finished and self._is_whole:
            store.add_test(self.clock(), self.speed("listen"), self.speed("tap"))
