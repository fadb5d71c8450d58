"""What the tests of the page do in the browser."""

import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tiptap
from tiptap.rhythm.timeline import Pace, timeline_of

# Notes when each sound is scheduled, on the audio clock.
SPY = """
window.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) { started.push(at); start.call(this, at); };
"""
# Keeps back the next request whose path has this ending, on its way to a server or to the worker.
_HOLD = """ending => {
    const [send, post] = [window.fetch, Worker.prototype.postMessage];
    window.release = null;
    const wanted = (path) => !window.release && String(path).split("?")[0].endsWith(ending);
    window.fetch = (path, options) => !wanted(path) ? send(path, options) : new Promise((done) => {
        window.release = () => send(path, options).then(done);
    });
    Worker.prototype.postMessage = function (message) {
        if (!wanted(message.path)) return post.call(this, message);
        window.release = () => new Promise((done) => {
            this.addEventListener("message", ({ data }) => data.id === message.id && done());
            post.call(this, message);
        });
    };
}"""


def hold(page, ending):
    """Keep the next request to a route waiting. Gives a function that lets it through."""
    page.evaluate(_HOLD, ending)

    def release():
        while not page.evaluate("Boolean(window.release)"):
            page.wait_for_timeout(10)
        page.evaluate("async () => { await window.release(); }")
        # One more round trip gives the page its turn to act on the reply.
        page.evaluate("import('./static/api.js').then(({ api }) => api('health'))")

    return release


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_handout(page, path):
    """Open a saved handout in a tab of its own, with a spy on its sounds.

    In the page's tab, Chromium may still ask for the page's icon after the handout has loaded,
    and reports that as a breach of the handout's policy.
    """
    tab = page.context.new_page()
    tab.add_init_script(SPY)
    tab.goto(path.as_uri())
    return tab


def open_course(page, name="default"):
    page.get_by_role("link", name="Learn").click()
    page.fill("#profile", name)
    expect(page.locator("#progress .charts")).to_be_visible()


def start_drill(page, kind, name="default"):
    open_course(page, name)
    page.select_option("#drill-kind", kind)
    press(page, "Start a drill of ten")
    expect(page.locator("#exercise h2")).to_contain_text("1 of 10")


def answer_rightly(page, number):
    """Answer one question of a reading drill."""
    expect(page.locator("#exercise h2")).to_contain_text(f"{number} of 10")
    page.get_by_label("Your answer").fill(
        tiptap.translate(page.inner_text("#exercise .prompt")).english
    )
    page.keyboard.press("Enter")
    press(page, "Next")


def tap_keys(page, ids, bpm):
    """Key events carry their own times, so a busy machine cannot spoil the rhythm."""
    devtools, start = page.context.new_cdp_session(page), time.time()
    for tap in timeline_of([ids], Pace(bpm)).taps():
        for kind in ("keyDown", "keyUp"):
            key = {"L": "f", "R": "j"}[tap.foot]
            event = {"type": kind, "key": key, "code": f"Key{key.upper()}"}
            devtools.send("Input.dispatchKeyEvent", event | {"timestamp": start + tap.time})


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
