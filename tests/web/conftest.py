"""A real server, and a real Chromium to use it with."""

import os
import re
import shutil
from urllib.parse import urlsplit

import pytest


@pytest.fixture
def serve(spawn, tmp_path):
    """Start `tiptap serve`. Gives the process, with the URL that it printed as `url`."""

    def start(*args, port=0):
        process = spawn(
            "serve", "--no-browser", "--port", str(port), *args, env={"TIPTAP_HOME": str(tmp_path)}
        )
        process.url = re.search(r"http\S+", process.stdout.readline().decode())[0]
        process.port = urlsplit(process.url).port
        return process

    return start


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("TIPTAP_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def blank_page(browser):
    """A page on which any script error, or breach of the security policy, fails the test."""
    context = browser.new_context(has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on(
        "console", lambda line: errors.append(line.text) if "Security Policy" in line.text else None
    )
    yield page
    context.close()
    assert errors == []


@pytest.fixture
def page(blank_page, serve):
    blank_page.server = serve()
    blank_page.goto(blank_page.server.url)
    return blank_page
