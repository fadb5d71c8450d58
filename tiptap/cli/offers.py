"""Prints the offers under a refusal, and lets a number pick one at the prompt."""

from tiptap import Offer, Translation
from tiptap.api.messages import take_offer
from tiptap.api.text import printable
from tiptap.cli import report


def tell_offers(refused: Translation, form: str = "glyphs") -> None:
    """Each offer by number, with its taps in this form, or in glyphs if it is English."""
    for number, offer in enumerate(refused.offers, 1):
        taps = offer.taps
        if form not in ("glyphs", "english"):
            taps = take_offer(refused, offer, form).output or taps
        report.tell(f"offer {number}: {taps}")
        report.tell(f"    a receiver understands: {offer.english}")
        report.tell(f"    it loses: {printable(offer.loses)}")


def tell_offers_with_use(refused: Translation, form: str = "glyphs") -> None:
    """Print the offers and how to use one, for a command that has no prompt to pick them at."""
    if refused.offers:
        tell_offers(refused, form)
        report.tell(
            "To use an offer, give its taps in place of the message, "
            f'as in "{refused.offers[0].taps}".'
        )


class Picker:
    """Holds a refusal's offers for the very next line of the prompt, and for no later one."""

    def __init__(self) -> None:
        self._held: tuple[int, Translation] | None = None

    def hold(self, line: int, result: Translation) -> None:
        if result.offers:
            self._held = line, result
            *others, last = map(str, range(1, len(result.offers) + 1))
            choices = f"{', '.join(others)} or {last}" if others else last
            report.tell(
                f"Type {choices} to pick an offer. To translate a number, press Enter first."
            )

    def picked(self, line: int, typed: str) -> tuple[Translation, Offer] | None:
        """The refusal and the offer that this line picks, if it picks one."""
        held, self._held, typed = self._held, None, typed.strip().rstrip(".)")
        if held is None or line != held[0] + 1 or not (len(typed) == 1 and "0" <= typed <= "9"):
            return None
        refused = held[1]
        if 1 <= int(typed) <= len(refused.offers):
            return refused, refused.offers[int(typed) - 1]
        report.tell(f"There is no offer {typed}, so this is the number {typed}.")
        return None
