"""What a new user would trip over on the page, in Chromium."""

import pytest
from browsing import hold, open_handout, press
from hosting import breaking_off
from playwright.sync_api import expect

SAFARI = "navigator.audioSession = { type: 'auto' }"


def upload(page, text):
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#glossary", file)


def test_a_reload_keeps_the_message_its_settings_and_the_glossary(page):
    page.get_by_text("What goes in it?").click()
    upload(page, page.inner_text("#glossary-help pre"))
    expect(page.locator("#glossary-state")).to_contain_text("Using 3 words")
    upload(page, "Borin = bos")
    expect(page.locator("#glossary-error")).to_contain_text("did you mean boss")
    page.check("#criminal")
    page.select_option("#source", "english")
    page.fill("#message", "Borin wants 300 credits")
    page.reload()
    expect(page.locator("#understood")).to_have_text("My boss wants 300 credits.")
    expect(page.locator("#source")).to_have_value("english")
    expect(page.locator("#glossary-state")).not_to_contain_text("cannot store")


def test_a_glossary_that_cannot_be_stored_says_so(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    upload(page, "Borin = boss")
    expect(page.locator("#glossary-state")).to_contain_text("a reload will drop it")


def test_old_taps_cannot_be_used_for_new_text(page):
    page.fill("#message", "Take the gold")
    expect(page.locator("#words a")).to_have_count(2)
    press(page, "gloss")
    release = hold(page, "translate")
    page.fill("#message", "Don't take the gold")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.evaluate("navigator.clipboard.writeText('untouched')")
    page.eval_on_selector_all("#result button", "all => all.forEach(each => each.click())")
    expect(page.locator("#pending")).to_be_visible()
    expect(page.locator("#result")).to_be_hidden()
    release()
    expect(page.locator("#words a")).to_have_count(3)
    expect(page.locator("#pending")).to_be_hidden()
    assert (downloads, page.evaluate("navigator.clipboard.readText()")) == ([], "untouched")


def test_a_fix_keeps_the_words_and_can_be_undone(page):
    page.fill("#message", "The guard")
    page.locator("#palette-groups button").filter(has_text="𝌃").first.click()
    page.locator("#notes button", has_text="Remove").click()
    expect(page.locator("#message")).to_have_value("The guard")
    press(page, "Undo")
    expect(page.locator("#message")).to_have_value("The guard𝌃")
    expect(page.locator("#undo")).to_be_hidden()


def test_faults_on_two_lines_are_marked_and_mended_one_by_one(page):
    page.fill("#message", "The gaurd eats\nThe bos drinks")
    expect(page.locator("#marks .error")).to_have_text(["gaurd", "bos"])
    press(page, "Use The boss drinks")
    expect(page.locator("#message")).to_have_value("The gaurd eats\nThe boss drinks")
    page.keyboard.press("Control+z")
    expect(page.locator("#marks .error")).to_have_text(["gaurd", "bos"])


@pytest.mark.parametrize("width", [1280, 360])
def test_keys_stay_still_and_their_fault_is_in_sight(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.reload()
    expect(page.locator("#palette-groups button").first).to_be_attached()
    if width < 960:
        page.click("#palette summary")
    for count, word in enumerate(("guard", "food", "eat"), 1):
        key = page.get_by_role("button", name=word, exact=True)
        key.scroll_into_view_if_needed()
        before = key.bounding_box()
        key.click()
        expect(page.locator("#pending")).to_be_hidden()
        assert len(page.input_value("#message").split()) == count
        assert key.bounding_box() == pytest.approx(before, abs=1)
    expect(page.locator("#notes button")).to_be_in_viewport(ratio=1)
    expect(page.locator("#marks .error")).to_be_in_viewport(ratio=1)


def test_the_keys_are_drawn_once_when_the_page_opens(blank_page, url):
    blank_page.add_init_script(
        """window.drawn = [];
        const replace = Element.prototype.replaceChildren;
        Element.prototype.replaceChildren = function (...children) {
          if (children.length) drawn.push(this.id);
          return replace.apply(this, children);
        };"""
    )
    blank_page.goto(url)
    expect(blank_page.locator("#palette-groups button").first).to_be_attached()
    # This reply comes after those to any requests that were made while the page opened.
    blank_page.evaluate(
        """import(new URL("campaign.js", document.querySelector("script[type=module]").src))
          .then(({ get }) => get("palette"))"""
    )
    assert blank_page.evaluate("drawn").count("palette-groups") == 1


def test_large_text_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.fill("#message", "Two guards took the pickaxe")
    for view, ready in [
        ("Translate", "#words a"),
        ("Phrases", "#phrase-groups li"),
        ("Tap pad", "#heard span"),
        ("Learn", "#lessons li"),
        ("Dictionary", "#entries li"),
    ]:
        tab = page.get_by_role("link", name=view, exact=True)
        expect(tab).to_be_in_viewport(ratio=1)
        tab.click()
        expect(page.locator(ready).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_dictionary_follows_typing_and_typos(page):
    page.get_by_role("link", name="Dictionary").click()
    page.fill("#search", "wat")
    expect(page.locator("#entries strong")).to_have_text(["drink, water"])
    page.fill("#search", "gaurd")
    page.locator("#found button", has_text="guard").click()
    expect(page.locator("#entries strong").first).to_contain_text("protector")


def test_the_page_and_a_handout_sound_despite_a_silent_switch(page, tmp_path):
    page.evaluate(SAFARI)
    page.fill("#message", "guard")
    press(page, "Play")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    with page.expect_download() as download:
        press(page, "Handout")
    download.value.save_as(path := tmp_path / "handout.html")
    page = open_handout(page, path)
    page.evaluate(SAFARI)
    press(page, "Play")
    assert page.evaluate("navigator.audioSession.type") == "playback"


def test_a_note_about_a_setting_has_a_button_for_it(page):
    page.fill("#message", "I want 500 credits")
    press(page, "Turn on “Thieves' money”")
    expect(page.locator("#understood")).to_have_text("I want 500 credits.")
    page.fill("#message", "many.3")
    press(page, "Read as gloss")
    expect(page.locator("#source")).to_have_value("gloss")


def test_a_reply_that_breaks_off_is_a_lost_connection(served_page):
    page = served_page
    with breaking_off() as elsewhere:
        page.route("**/api/*", lambda route: route.continue_(url=elsewhere))
        page.fill("#message", "The guard eats")
        expect(page.locator("#offline")).to_contain_text("out of reach")
        page.unroute_all(behavior="wait")
    expect(page.locator("#understood")).to_have_text("The guard eats.")


@pytest.mark.parametrize("file", ["index.json", "left.wav"])
def test_a_sound_that_breaks_off_is_reported(served_page, file):
    page = served_page
    page.fill("#message", "The guard eats")
    with breaking_off() as elsewhere:
        page.route(f"**/sounds/{file}", lambda route: route.continue_(url=elsewhere))
        press(page, "Play")
        expect(page.locator("#toast")).to_contain_text("sounds could not be loaded")
