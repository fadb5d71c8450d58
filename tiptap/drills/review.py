"""A round over every word that is due, from whichever lesson."""

from random import Random

from tiptap.drills import schedule
from tiptap.drills.questions import Question, Verdict
from tiptap.drills.store import Card, Store
from tiptap.drills.subjects import key_of
from tiptap.drills.tally import Item
from tiptap.drills.trainer import Round

SHORTEST_REVIEW = 10
_MIX = ("listen", "tap", "listen", "write", "listen", "read")


class Review(Round):
    heading = "Review"
    text = "Every word that is due comes up, and then those that you are likeliest to forget."

    @property
    def outcome(self) -> str:
        left = len(self.tally.waiting)
        return (
            f"Still waiting for review: {left}." if left else "All that was due has been reviewed."
        )

    def _next_item(self, cards: dict[str, Card], random: Random) -> Item:
        tally, now = self.tally, self.clock()
        spare = tally.planned - tally.asked - len(tally.waiting)
        if spare > 0 and (item := self.comeback(spare)):
            return item
        if tally.waiting:
            word = tally.waiting[0]
        else:
            met = [key for key in self.subjects if key in cards]
            words = [key for key in met if key != tally.last] or met
            (word,) = random.choices(words, [schedule.urgency(cards[key], now) for key in words])
        tally.last, kinds = word, tally.kinds or _MIX
        return Item(self.doable(kinds[tally.asked % len(kinds)]), word, random.getrandbits(32))

    def _conclude(self, store: Store, question: Question, verdict: Verdict) -> None:
        asked = {key_of(subject, self.dialect) for subject in question.exercise.subjects}
        self.tally.waiting = [key for key in self.tally.waiting if key not in asked]
