"""What leaves the page on either transport: files, links and progress."""

import json
import sqlite3
import wave
import zlib
from array import array
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import closing
from pathlib import Path

import pytest
from browsing import SPY, answer_rightly, press, serious_faults, start_drill
from playwright.sync_api import expect

import tiptap
from tiptap.rhythm.timeline import Pace, timeline_of
from tiptap.web.links import link_fragment

TIMELINE = timeline_of([["guard", "2"], ["help"]], Pace(150, 2, 1))


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value


def unpacked(link):
    return zlib.decompress(urlsafe_b64decode(link.split("m=")[1] + "==")).decode()


def packed(lists):
    return "#play?m=" + urlsafe_b64encode(zlib.compress(json.dumps(lists).encode())).decode()


def test_a_sound_has_each_foot_on_its_side_at_its_time(page):
    page.fill("#message", "junk")
    page.uncheck("#count-in")
    with wave.open(str(saved(page, "Sound").path())) as sound:
        rate, samples = sound.getframerate(), array("h", sound.readframes(sound.getnframes()))
    tap = tiptap.timeline("junk").taps()[0]
    at = 2 * round(tap.time * rate)
    assert not any(samples[: at - 200])
    assert max(samples[at : at + rate : 2]) > 3 * max(samples[at + 1 : at + rate : 2]) > 0


def test_a_link_plays_at_one_press_and_holds_no_meaning(page, new_page):
    page.fill("#message", "Two guards are behind me")
    page.fill("#bpm", "120")
    press(page, "Copy a link that plays it")
    expect(page.locator("#toast")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert not any(word in unpacked(link) for word in ("guard", "behind"))
    player = new_page(viewport={"width": 360, "height": 640})
    # Python never starts for this visitor.
    player.add_init_script(f"Worker.prototype.postMessage = () => {{}}; {SPY}")
    player.goto(link)
    expect(player.locator("#link-words .taps")).to_have_text(["⚏⚍", "𝌅⚎", "⚎𝌅"])
    expect(player.locator("#link-play")).to_be_in_viewport()
    press(player, "Play")
    expect(player.locator(".word.now")).to_be_visible()
    started = player.evaluate("started")
    assert [2 * (when - started[0]) for when in started[:4]] == pytest.approx([0, 1, 2.5, 2.5])
    assert serious_faults(player) == []


def test_a_damaged_link_says_so_and_its_text_stays_text(blank_page, server_url):
    page, whole = blank_page, link_fragment(TIMELINE)
    lists = json.loads(unpacked(whole))
    swapped = whole[:40] + ("A" if whole[40] != "A" else "B") + whole[41:]
    shapeless = [[1], [1, ["x"] * 4, *lists[2:]], [*lists[:3], [[0, "X", 0]], ""], None]
    for damaged in ("#play", whole[:-6], swapped, "#play?m=%%%", *map(packed, shapeless)):
        page.goto(f"{server_url}{whole}).")
        expect(page.locator("#link-bpm-shown")).to_have_text("150 bpm")
        expect(page.locator("#link-problem")).to_be_hidden()
        page.goto(server_url + damaged)
        expect(page.locator("#link-problem")).to_contain_text("damaged")
        expect(page.locator("#link-play")).to_be_hidden()
    lists[2][0][0] = lists[4] = "<img src=x>"
    page.goto(server_url + packed(lists))
    expect(page.locator("#link-words .taps").first).to_have_text("<img src=x>")
    assert page.locator("main img").count() == 0


def test_progress_goes_to_the_command_and_comes_back(page, run, tmp_path, monkeypatch):
    monkeypatch.setenv("TIPTAP_HOME", str(home := tmp_path / "laptop"))
    start_drill(page, "read")
    answer_rightly(page, 1)
    press(page, "Back to the lessons")
    download = saved(page, "Export progress")
    download.save_as(home / download.suggested_filename)
    assert json.loads(run("progress", "--json").stdout)["answers"] == 1

    with closing(sqlite3.connect(released := tmp_path / "old.sqlite3")) as database:
        database.executescript((Path(__file__).parents[1] / "drills/progress-v1.sql").read_text())
        (answers,) = database.execute("SELECT count(*) FROM answers").fetchone()
    page.set_input_files(
        "#progress-import", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"x" * 200}
    )
    expect(page.locator("#progress-file")).to_contain_text('"a.txt" is damaged')
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.set_input_files("#progress-import", released)
    expect(page.locator("#progress-file")).to_have_text("Nothing was imported.")
    expect(page.locator("#progress")).to_contain_text("1 of 1 answers right")
    page.once("dialog", lambda dialog: dialog.accept())
    page.set_input_files("#progress-import", released)
    expect(page.locator("#progress-file")).to_contain_text(f"Imported {answers} answers")
    page.reload()
    expect(page.locator("#progress")).to_contain_text(f"of {answers} answers right")
