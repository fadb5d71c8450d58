"""The static site's size and speed in Chromium: python benchmarks/static_site.py [RUNTIME]"""

import gzip
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from tiptap.web.site.build import build_site
from tiptap.web.site.runtime import checked_runtime, fetch_runtime

ROUNDS, LATER_MESSAGES = 7, 200
FIRST_MESSAGES = ("The guard eats food", "Spotted three orcs on my left", "Who has the key?")
# Pyodide as npm has it, in a worker, until it has run one line.
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
BARE_PAGE = """<script>window.answered = new Promise((done) => {
    new Worker("worker.mjs", { type: "module" }).onmessage = () => done(performance.now());
});</script>"""
TYPE_AT_ONCE = """
window.answered = new Promise((done, fail) => addEventListener("DOMContentLoaded", () => {
    setTimeout(fail, 30000, "the page gave no answer");
    window.typed = performance.now();
    const box = document.getElementById("message");
    box.value = %r;
    box.dispatchEvent(new Event("input"));
    for (const id of ["words", "offers"]) {
        const list = document.getElementById(id);
        new MutationObserver(() => list.children.length && done(performance.now()))
            .observe(list, { childList: true });
    }
}));"""
ASK = """async (text) => {
    const { api } = await import("./static/api.js");
    const started = performance.now();
    await api("translate", { text });
    return performance.now() - started;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def first_answer(browser: Browser, url: str, message: str = "") -> tuple[float, float]:
    """Milliseconds from a first visit until the page takes typing, and until it has answered."""
    with browser.new_context() as visitor:
        page = visitor.new_page()
        if message:
            page.add_init_script(TYPE_AT_ONCE % message)
        page.goto(url)
        return page.evaluate("window.typed ?? 0"), page.evaluate("window.answered")


def later_answers(browser: Browser, url: str) -> list[float]:
    rows = (Path(__file__).parent / "cases/first-sight.tsv").read_text("utf-8").splitlines()
    column = rows[0].split("\t").index("sentence")
    with browser.new_context() as visitor:
        page = visitor.new_page()
        page.goto(url)
        page.get_by_text("now works offline").wait_for()
        page.wait_for_timeout(4000)
        return [page.evaluate(ASK, row.split("\t")[column]) for row in rows[1:][:LATER_MESSAGES]]


def measure(browser: Browser, host: str) -> None:
    bare, runs = [], {message: list[tuple[float, float]]() for message in FIRST_MESSAGES}
    for _ in range(ROUNDS):
        bare.append(first_answer(browser, f"{host}/bare/")[1])
        for message, times in runs.items():
            times.append(first_answer(browser, f"{host}/site/", message))
    print(f"bare Pyodide starts in {median(bare):.0f} ms")
    for message, times in runs.items():
        typing, answer = map(median, zip(*times, strict=True))
        print(
            f"{message}: takes typing at {typing:.0f} ms, "
            f"answers at {answer:.0f} ms, {answer / median(bare):.2f} times that"
        )
    later = later_answers(browser, f"{host}/site/")
    print(
        f"later answers: median {median(later):.0f} ms, "
        f"95th percentile {quantiles(later, n=20)[-1]:.0f} ms, slowest {max(later):.0f} ms"
    )


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        runtime = checked_runtime(Path(sys.argv[1])) if sys.argv[1:] else fetch_runtime(root)
        build_site(root / "site", runtime=runtime)
        files = filter(Path.is_file, (root / "site").rglob("*"))
        print(f"{sum(len(gzip.compress(f.read_bytes(), 6)) for f in files) / 1e6:.1f} MB with gzip")
        shutil.copytree(runtime, root / "bare")
        (root / "bare/worker.mjs").write_text(BARE_WORKER)
        (root / "bare/index.html").write_text(BARE_PAGE)
        ThreadingHTTPServer.request_queue_size = 64
        host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=scratch))
        Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        measure(browser, f"http://127.0.0.1:{host.server_port}")


if __name__ == "__main__":
    main()
