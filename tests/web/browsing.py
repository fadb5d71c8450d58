"""What the tests of the page do in the browser."""

import time

from axe_playwright_python.sync_playwright import Axe

from tiptap.rhythm.timeline import Pace, timeline_of


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap_keys(page, ids, bpm):
    """Key events carry their own times, so a busy machine cannot spoil the rhythm."""
    devtools, start = page.context.new_cdp_session(page), time.time()
    for tap in timeline_of([ids], Pace(bpm)).taps():
        for kind in ("keyDown", "keyUp"):
            key = {"L": "f", "R": "j"}[tap.foot]
            devtools.send(
                "Input.dispatchKeyEvent", {"type": kind, "key": key, "timestamp": start + tap.time}
            )


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
