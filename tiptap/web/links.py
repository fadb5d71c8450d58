"""A message as the fragment of a link, which static/link.js plays without any Python."""

import json
import zlib
from base64 import urlsafe_b64encode

from tiptap.api.playing import RISE, SENTENCE_GAPS, Timeline, spoken

_FORMAT = 1


def link_fragment(timeline: Timeline) -> str:
    """Pack a timeline into a link's fragment, which tells nothing of what the taps mean.

    Lists in place of objects keep a QR code small, and zlib's checksum shows damage.
    """
    pace = timeline.pace
    packed = [
        _FORMAT,
        [pace.bpm, pace.count_in, SENTENCE_GAPS * pace.gap, RISE],
        [[word.taps, word.start, word.sentence] for word in timeline.words],
        [[each.beat, each.foot, int(each.stomp)] for each in timeline.landings],
        spoken(timeline),
    ]
    text = json.dumps(packed, ensure_ascii=False, separators=(",", ":"))
    return "#play?m=" + urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
