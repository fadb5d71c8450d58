"""`tiptap site`, and what only the static site does."""

import json
import os
import shutil
import time

import pytest
from browsing import answer_rightly, open_course, press, start_drill
from hosting import hosted, lacking
from playwright.sync_api import expect

from tiptap.web.site.runtime import FILES


def test_without_npm_or_a_runtime_it_says_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("site", "-o", tmp_path / "site")
    assert result.exit_code == 2
    assert "install Node.js" in result.stderr
    assert not (tmp_path / "site").exists()


def test_a_wrong_runtime_is_named(run, tmp_path):
    build = ("site", "-o", tmp_path / "site", "--runtime", tmp_path)
    assert "lacks pyodide.mjs" in run(*build).stderr
    for name in FILES:
        (tmp_path / name).touch()
    (tmp_path / "package.json").write_text('{"version": "0.27.0"}')
    assert "this is Pyodide 0.27.0" in run(*build).stderr


def test_a_folder_with_a_page_of_its_own_is_left_alone(run, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = run("site", "-o", tmp_path)
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (2, "mine")
    assert "would replace" in result.stderr


def test_it_works_offline_and_updates_when_republished(
    blank_page, site_folder, runtime, run, tmp_path
):
    page, asked = blank_page, []
    folder = shutil.copytree(site_folder, tmp_path / "table")
    (folder / "CNAME").write_text("mine")
    (glossary := tmp_path / "names.toml").write_text('# Borin is the traitor.\nBorin = "boss"')
    page.context.on("request", lambda request: asked.append(request.url))
    with hosted(folder) as url:
        page.goto(url)
        expect(page.locator("#kept")).to_contain_text("now works offline")
        devtools = page.context.new_cdp_session(page)
        problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in problems} <= {"in-incognito"}
        # A file's date is all that this host compares, and only to the second.
        for path in folder.rglob("*"):
            os.utime(path, (0, time.time() - 60))
        result = run(
            "site", "-o", folder, "--runtime", runtime, "--glossary", glossary, "--glossary", "crew"
        )
        assert result.exit_code == 0
        page.reload()
        with page.expect_navigation():
            press(page, "Reload")
    listed = {*json.loads((folder / "tiptap-site.json").read_text()), "tiptap-site.json", "CNAME"}
    assert {
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    } == listed

    page.goto(f"{url}index.html")
    page.fill("#message", "Can you see Borin?")
    expect(page.locator("#words")).to_contain_text("question")
    expect(page.locator("#crew")).to_be_disabled()
    with page.expect_download() as download:
        press(page, "Picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    start_drill(page, "read")
    answer_rightly(page, 1)
    assert [each for each in asked if not each.startswith((url, "blob:", "data:"))] == []


def test_two_tabs_lose_no_answer(blank_page, site_url):
    tabs = [blank_page, blank_page.context.new_page()]
    for tab in tabs:
        tab.goto(site_url)
        open_course(tab)
    for tab in tabs:
        tab.select_option("#drill-kind", "read")
        press(tab, "Start a drill of ten")
        for number in (1, 2):
            answer_rightly(tab, number)
    tabs[0].reload()
    press(tabs[0], "Back to the lessons")
    expect(tabs[0].locator("#progress")).to_contain_text("4 of 4 answers right")


def test_full_storage_is_told_and_the_answers_wait_for_room(blank_page, site_url):
    page, origin = blank_page, site_url.rsplit("/", 2)[0]
    devtools = page.context.new_cdp_session(page)
    page.goto(site_url)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100})
    start_drill(page, "read")
    answer_rightly(page, 1)
    expect(page.locator("#unsaved")).to_contain_text("storage is full")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    answer_rightly(page, 2)
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    press(page, "Back to the lessons")
    expect(page.locator("#progress")).to_contain_text("2 of 2 answers right")


def test_refused_storage_is_told_and_lessons_go_on(blank_page, site_url):
    page = blank_page
    page.goto(site_url)
    expect(page.locator("#loading")).to_be_hidden()
    page.workers[0].evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; }"
    )
    start_drill(page, "read")
    answer_rightly(page, 1)
    expect(page.locator("#unsaved")).to_contain_text("does not allow storage")
    press(page, "Back to the lessons")
    expect(page.locator("#progress")).to_contain_text("1 of 1 answers right")


def test_a_site_with_a_missing_file_says_so(blank_page, site_folder, tmp_path):
    folder = shutil.copytree(
        site_folder, tmp_path / "table", ignore=shutil.ignore_patterns("*.wasm")
    )
    with hosted(folder) as url:
        blank_page.goto(url)
        expect(blank_page.locator("#offline")).to_contain_text("pyodide.asm.wasm is missing")


def test_what_needs_the_toolkit_is_named(blank_page, site_url):
    blank_page.goto(site_url)
    blank_page.fill("#message", "guard")
    expect(blank_page.locator(".takeaway")).to_contain_text(
        "need the installed toolkit", use_inner_text=True
    )
    expect(blank_page.get_by_role("button", name="PDF")).to_be_hidden()


@pytest.fixture
def firefox(tmp_path):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        lacking("Firefox is not installed")
    try:
        from marionette_driver.marionette import Marionette
    except ImportError:
        lacking("marionette_driver, of the dev extra, is not installed")
    driver = Marionette(bin=path, headless=True, port=0, gecko_log=str(tmp_path / "firefox.log"))
    driver.start_session()
    driver.timeout.implicit = 60
    yield driver
    driver.cleanup()


def test_firefox_translates_and_saves_progress(firefox, site_url, server_url):
    def shows(name, text):
        return firefox.find_element("xpath", f"//*[@id='{name}'][contains(., '{text}')]").text

    for url in (site_url, server_url):
        firefox.navigate(url)
        firefox.find_element("id", "message").send_keys("Two guards took the pickaxe")
        assert shows("understood", "take the tool") == "Two guards take the tool."
        firefox.navigate(f"{url}#learn")
        firefox.find_element("id", "profile").send_keys("Borin")
        shows("progress", "Nothing practised")
        firefox.find_element("xpath", "//option[.='read']").click()
        firefox.find_element("id", "drill").click()
        firefox.find_element("css selector", "#exercise input").send_keys("boss\ue007")
        firefox.find_element("id", "verdict")
        firefox.refresh()
        shows("task", "2 of")
        firefox.find_element("css selector", "#view-learn:not(.settling) #leave").click()
        assert "of 1 answers right" in shows("progress", "answers right")
