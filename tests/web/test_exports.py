"""Saved files: what they hold, what they are called, and what they keep secret."""

import json
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from browsing import hold, open_handout, press, serious_faults
from playwright.sync_api import expect
from pypdf import PdfReader

import tiptap
from tiptap.api.pictures import PICTURE_FORMATS, STYLES
from tiptap.api.playing import Pace
from tiptap.api.video import VIDEO_FORMATS
from tiptap.rhythm.timeline import timeline_of_runs
from tiptap.typeset.drawing import Text
from tiptap.typeset.lettering import width_of
from tiptap.typeset.pictures import picture
from tiptap.web.app import create_app
from tiptap.web.file_names import file_name
from tiptap.web.guard import Guard
from tiptap.web.handout import handout_html
from tiptap.web.operations.exports import FORMATS

DRAWN = (*PICTURE_FORMATS, *VIDEO_FORMATS)
CAMPAIGN = """
{name} = "guard red"
{word} = {{ class = "item", taps = "L-L-RR" }}
"""


def exported(glossary=None, **fields):
    reply = create_app(Guard(), glossary).test_client().post("/api/export", json=fields)
    assert reply.status_code == 200, reply.text
    return reply


def svg_texts(content):
    return [each.text for each in ElementTree.fromstring(content).iterfind(".//{*}text")]


def saved(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


@pytest.mark.parametrize(
    ("ending", "style"),
    [(each, style) for each in FORMATS for style in (STYLES if each in DRAWN else ["glyphs"])],
)
def test_no_export_leaks_the_meaning(ending, style, tmp_path):
    """Two campaigns give the same taps other meanings, so even pixels must be the same."""
    files = []
    for name, word in (("Smaug", "ladder"), ("Borin", "trumpet")):
        (path := tmp_path / f"{name}.toml").write_text(CAMPAIGN.format(name=name, word=word))
        fields = {"format": ending, "style": style, "meaning": False, "bpm": 300}
        reply = exported(tiptap.Glossary.load(path), text=f"{name} takes the {word}", **fields)
        content, told = reply.data, reply.headers["Content-Disposition"]
        if ending == "pdf":
            # A PDF holds the time when it was made.
            pdf = PdfReader(BytesIO(content))
            told += f"{pdf.metadata} {pdf.pages[0].extract_text()}"
            content = pdf.pages[0].get_contents().get_data()
        elif ending == "html":
            # Its script and style are the same for every message.
            told += re.sub(r'(?s)<style>.*?</style>|<script type="module">.*', "", reply.text)
        else:
            told += content.decode("latin-1")
        assert not re.search(rf"(?i)\b(guard|takes?|{name}|{word})\b", told)
        files.append((reply.headers["Content-Disposition"], content))
    assert files[0] == files[1]


def test_a_score_names_its_words_only_with_the_meaning(run, tmp_path):
    path = tmp_path / "a.svg"
    run("render", "guard", "--style", "score", "-o", path)
    assert svg_texts(path.read_bytes()) == ["L", "R", "1", "2"]
    run("render", "guard", "--style", "score", "--meaning", "-o", path)
    assert svg_texts(path.read_bytes()) == ["L", "R", "1", "2", "guard", "The guard."]


def test_a_gloss_that_is_asked_for_alone_has_its_words():
    assert svg_texts(exported(text="guard", format="svg", style="gloss").data) == ["guard"]


def test_long_labels_of_a_score_do_not_touch():
    page = picture([timeline_of_runs([[("an uncommonly long coined word", "⚍⚍")] * 3])], "score")
    labels = [mark for mark in page.marks if isinstance(mark, Text) and "coined" in mark.text]
    ends = [x for mark in labels for x in (mark.x, mark.x + width_of(mark.text, mark.size))]
    assert len(labels) == 3
    assert ends == sorted(ends)


@pytest.mark.parametrize(
    ("title", "meaning", "name"),
    [
        ("", False, "message-TAG.png"),
        ("", True, "the-guard-TAG-key.png"),
        ("Björn's  wall: part 2/3?", False, "björns-wall-part-2-3-TAG.png"),
        ("East wall", True, "east-wall-TAG-key.png"),
        ("...", False, "message-TAG.png"),
        ("龍" * 200, False, "龍" * 48 + "-TAG.png"),
        ("stones " * 20, False, "stones-" * 6 + "TAG.png"),
    ],
)
def test_file_names(title, meaning, name):
    guard, boss = (
        file_name(tiptap.translate(text), "png", title, meaning=meaning, score=False)
        for text in ("guard", "boss")
    )
    assert re.sub("[0-9a-f]{6}", "TAG", guard) == name
    assert guard != boss


def test_a_handout_counts_in_unless_told_not_to():
    for fields, count_in in (({}, 2), ({"count_in": 0}, 0)):
        html = exported(text="guard", format="html", **fields).text
        data = json.loads(re.search('type="application/json">(.*?)</script>', html)[1])
        assert data["timelines"][0]["count_in"] == count_in


def test_the_page_names_its_files_and_labels_them_as_on_screen(page, tmp_path):
    page.fill("#message", "I want 500 credits")
    page.check("#criminal")
    assert svg_texts(saved(page, "Score", tmp_path).read_bytes())[-1].isdigit()
    for label, ending in (("Picture", "png"), ("Sound", "wav")):
        assert re.fullmatch(rf"message-\w{{6}}\.{ending}", saved(page, label, tmp_path).name)
    page.check("#with-meaning")
    score = saved(page, "Score", tmp_path)
    assert re.fullmatch(r"i-want-.*-score-key\.svg", score.name)
    words = [text for text in svg_texts(score.read_bytes())[2:] if not text.isdigit()]
    assert words[:-1] == page.locator("#words small").all_inner_texts()
    assert words[-1].startswith(page.inner_text("#understood"))
    page.fill("#file-title", "龍")
    assert saved(page, "Picture", tmp_path).name.startswith("龍-")
    expect(page.locator("#toast")).to_contain_text("no letters for")


def test_a_handout_has_the_pace_title_and_dictionary_on_screen(page, tmp_path):
    page.fill("#message", "Two guards")
    page.fill("#bpm", "120")
    page.fill("#gap", "3")
    page.uncheck("#count-in")
    page.fill("#file-title", "East <wall>")
    page.check("#with-dictionary")
    path = saved(page, "Handout", tmp_path)
    assert path.name.startswith("east-wall-")
    page = open_handout(page, path)
    expect(page.locator("h1")).to_have_text("East <wall>")
    expect(page.locator("main")).to_contain_text("protector")
    press(page, "Play")
    times = [tap.time for tap in tiptap.timeline("Two guards", bpm=120, gap=3).taps()]
    while len(started := page.evaluate("started")) < len(times):
        page.wait_for_timeout(50)
    assert [at - started[0] for at in started] == pytest.approx([at - times[0] for at in times])
    assert serious_faults(page) == []


def test_the_page_says_that_it_is_making_a_file(page):
    page.fill("#message", "guard")
    release = hold(page, "export")
    press(page, "Score")
    expect(page.locator("#making")).to_contain_text("Score")
    with page.expect_download():
        release()
    expect(page.locator("#making")).to_be_empty()


def test_the_served_page_saves_files_for_a_chat(blank_page, server_url, tmp_path):
    blank_page.goto(server_url)
    blank_page.fill("#message", "guard")
    for label, mark in (("MP3", b"ID3"), ("Video", b"ftyp"), ("GIF", b"GIF89a")):
        assert mark in saved(blank_page, label, tmp_path).read_bytes()[:200]


def test_a_soundboard_plays_each_line_by_keyboard_on_a_phone(new_page, tmp_path):
    messages = [tiptap.translate(text) for text in ("guard", "Two old guards are behind me")]
    assert "guard" not in handout_html(messages)
    html = handout_html(messages, meaning=True, pace=Pace(12.5), numbers=[2, 14], dictionary=True)
    (path := tmp_path / "night.html").write_text(html, "utf-8")
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(path.as_uri())
    buttons, rows = page.get_by_role("button"), page.locator(".board li")
    expect(buttons).to_have_text(["Play 2", "Play 14"])
    expect(page.locator("#bpm-shown")).to_have_text("12.5 bpm")
    buttons.first.press("Enter")
    expect(buttons).to_have_text(["Stop 2", "Play 14"])
    buttons.last.press("Space")
    expect(buttons).to_have_text(["Play 2", "Stop 14"])
    expect(rows.last.locator(".word.now")).to_be_visible()
    expect(rows.first.locator(".word.now")).to_have_count(0)
    buttons.last.press("Enter")
    expect(buttons).to_have_text(["Play 2", "Play 14"])
    rows.first.locator("summary").press("Enter")
    expect(page.get_by_text("The guard.", exact=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_faults(page) == []
