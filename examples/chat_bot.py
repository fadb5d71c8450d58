"""The heart of a chat bot: English in, a picture and a sound out.

Call `handle` from your chat library's message event, and send the reply's text and files.
To try it: python examples/chat_bot.py "Two guards are behind me"
"""

import sys
from dataclasses import dataclass, field

import tiptap

# The table's own words. Add your campaign's file after "crew".
GLOSSARY = tiptap.Glossary.load("crew")


@dataclass
class Reply:
    """`text` may quote the player, so send it as plain text with mentions switched off."""

    text: str
    files: dict[str, bytes] = field(default_factory=dict)


def handle(text: str) -> Reply:
    message = tiptap.translate(text, glossary=GLOSSARY)
    try:
        files = {
            "taps.png": tiptap.picture(message),
            "taps.ogg": tiptap.sound(message, format="ogg", count_in=2),
        }
    except tiptap.RefusedError as refusal:
        return Reply("\n".join([f"I cannot tap that: {refusal}", *map(_offer, refusal.offers)]))
    except tiptap.TipTapError as error:
        return Reply(f"I cannot send that: {error}")
    # The taps may say less than the English did, so the player sees what will arrive.
    return Reply(f"Understood as: {message.english_with_senses}", files)


def _offer(offer: tiptap.Offer) -> str:
    # Chat apps often lack the glyphs, and ascii can be sent back as the next message.
    taps = tiptap.translate(offer.gloss, source="gloss", target="ascii", glossary=GLOSSARY).output
    return f'Send {taps} for "{offer.english}" It loses {offer.loses}.'


if __name__ == "__main__":
    reply = handle(" ".join(sys.argv[1:]))
    print(reply.text)
    for name, content in reply.files.items():
        print(f"{name}: {len(content):,} bytes")
