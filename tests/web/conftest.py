"""A real server, a real static site, and a real Chromium to use them with."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hosting import hosted, lacking

from tiptap import TipTapError
from tiptap.web.site.build import build_site
from tiptap.web.site.runtime import fetch_runtime

SERVE = ("serve", "--no-browser", "--port")
_BROWSER_FIXTURES = {"browser", "firefox", "runtime", "url"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that need a browser, npm or Pyodide, before `-m` chooses among them."""
    for item in items:
        if _BROWSER_FIXTURES & set(item.fixturenames):
            item.add_marker("browser")


def _listening(process):
    process.url = re.search(r"http\S+", process.stdout.readline().decode())[0]
    process.port = urlsplit(process.url).port
    return process


@pytest.fixture
def serve(spawn, tmp_path):
    """Start a `tiptap serve` for one test. Gives the process, with its address as `url`."""

    def start(*args, port=0):
        return _listening(spawn(*SERVE, str(port), *args, env={"TIPTAP_HOME": str(tmp_path)}))

    return start


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    env = os.environ | {"TIPTAP_HOME": str(home), "TIPTAP_GLOSSARY": ""}
    command = [sys.executable, "-m", "tiptap", *SERVE, "0"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        process.home = home
        yield _listening(process)
        process.kill()


@pytest.fixture
def server_url(shared_server):
    for progress in shared_server.home.iterdir():
        progress.unlink(missing_ok=True)
    return shared_server.url


@pytest.fixture(scope="session")
def runtime(tmp_path_factory):
    if given := os.environ.get("TIPTAP_PYODIDE"):
        return Path(given)
    try:
        return fetch_runtime(tmp_path_factory.mktemp("pyodide"))
    except TipTapError as error:
        lacking(str(error))


@pytest.fixture(scope="session")
def site_folder(runtime, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "campaign"
    build_site(folder, runtime=runtime)
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    with hosted(site_folder) as url:
        yield url


@pytest.fixture(params=["server", "site"])
def url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("TIPTAP_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        lacking("Chromium is not installed")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def new_page(browser):
    """Opens a page as a new visitor. A script error or a breach of its policy fails the test."""
    contexts, errors = [], []

    def breach(line):
        if "Security Policy" in line.text:
            errors.append(line.text)

    def visit(**options):
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(browser.new_context(has_touch=True, permissions=permissions, **options))
        contexts[-1].on("weberror", lambda error: errors.append(error.error.message))
        contexts[-1].on("console", breach)
        return contexts[-1].new_page()

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def blank_page(new_page):
    return new_page()


@pytest.fixture
def page(blank_page, url):
    """The page on each of its two transports."""
    blank_page.goto(url)
    return blank_page


@pytest.fixture
def served_page(blank_page, serve):
    """The page on a server of its own, which the test may stop."""
    blank_page.server = serve()
    blank_page.goto(blank_page.server.url)
    return blank_page
