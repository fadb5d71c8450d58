import pytest

from tiptap.listening.listener import Listener
from tiptap.rhythm.timeline import timeline_of


@pytest.mark.parametrize("gloss", ["guard behind", "guard", "left", "lock", "i take food"])
def test_a_pad_left_on_stomp_is_read_as_toes(gloss):
    taps = [tap._replace(stomp=True) for tap in timeline_of([gloss.split()]).taps()]
    heard = Listener(bpm=60).to_taps(taps)
    assert (heard.status, heard.gloss) == ("approximate", gloss)
    assert "switch Stomp off" in heard.notes[0].message


@pytest.mark.parametrize("word", ["flee", "help"])
def test_a_quick_message_is_meant_to_be_stomped(word):
    heard = Listener().to_taps(timeline_of([[word]]).taps())
    assert (heard.gloss, heard.notes) == (word, [])
