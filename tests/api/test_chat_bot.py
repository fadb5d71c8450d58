import runpy
from pathlib import Path

import tiptap

handle = runpy.run_path(str(Path(__file__).parents[2] / "examples/chat_bot.py"))["handle"]


def test_a_message_gets_a_picture_and_its_sound():
    reply = handle("Two guards are behind me")
    assert "Two guards are behind me" in reply.text
    assert reply.files["taps.png"].startswith(b"\x89PNG")
    assert tiptap.listen(reply.files["taps.ogg"]).gloss == "guard 2 behind"


def test_a_refusal_gets_offers_that_can_be_sent_back():
    reply = handle("The guard sings")
    assert not reply.files
    offered = reply.text.partition("Send ")[2].partition(" for ")[0]
    assert handle(offered).files


def test_too_much_gets_a_reply_too():
    assert "I cannot send that" in handle("The guard works. " * 1000).text
