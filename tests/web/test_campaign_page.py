"""A campaign's words on the page, in Chromium."""

import pytest
from browsing import open_course, press, serious_faults, tap_keys
from playwright.sync_api import expect


def upload(page, text, name="mine.toml"):
    page.set_input_files(
        "#glossary", {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )


def go(page, view):
    page.get_by_role("link", name=view, exact=True).click()


def test_a_refusal_turns_the_crew_on_for_every_view(page):
    page.fill("#message", "Can you see the guard?")
    expect(page.locator("#notes")).to_contain_text("crew")
    expect(page.locator("#notes")).not_to_contain_text("--")
    press(page, "Turn on the crew's dialect")
    expect(page.locator("#words")).to_contain_text("question")
    expect(page.locator("#crew")).to_be_checked()
    expect(page.locator("#palette-groups")).to_contain_text("coined words (not canon)")
    with page.expect_download():
        press(page, "Score")
    open_course(page)
    page.locator("#lessons button", has_text="not canon").first.click()
    expect(page.locator("#round-title")).to_contain_text("Lesson 13")
    go(page, "Translate")
    page.uncheck("#crew")
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator("#palette-groups")).not_to_contain_text("not canon")


def test_served_names_are_read_back_as_text(blank_page, serve, tmp_path):
    page, path = blank_page, tmp_path / "table.toml"
    path.write_text('"<i>dragon</i>" = "guard red"')
    page.goto(serve("--glossary", str(path), "--glossary", "crew").url)
    expect(page.locator("#crew")).to_be_disabled()
    expect(page.locator("#crew")).to_be_checked()
    page.locator("#palette-groups button", has_text="dragon").click()
    expect(page.locator("#understood")).to_have_text("The guard is red.")
    expect(page.locator("#names")).to_contain_text("<i>dragon</i>")
    go(page, "Tap pad")
    expect(page.locator("#heard")).to_contain_text("when you stop")
    tap_keys(page, ["guard", "red"], 80)
    expect(page.locator("#heard .names")).to_contain_text("<i>dragon</i>")
    go(page, "Dictionary")
    expect(page.locator("#entries li", has_text="<i>dragon</i>")).to_contain_text("not canon")
    assert page.locator("main i").count() == 0


def test_a_bad_file_leaves_the_glossary_in_use(page):
    upload(page, 'Borin = "boss"')
    expect(page.locator("#glossary-state")).to_contain_text("Using 1 word from mine.toml")
    upload(page, 'Mira = "guard"\nBorin = "bos"', "bad.toml")
    expect(page.locator("#glossary-error")).to_contain_text("bad.toml, line 2")
    page.fill("#message", "Borin eats")
    expect(page.locator("#understood")).to_have_text("My boss eats.")
    press(page, "Remove")
    expect(page.locator("#result")).to_be_hidden()


def test_an_entry_above_the_header_is_pointed_out(page):
    upload(page, "Anna,guard\nword,gloss\nZed,boss", "mine.csv")
    expect(page.locator("#glossary-state")).to_contain_text('"Anna" is above the header')


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1440, "light")])
def test_a_coined_word_is_used_downloaded_and_remembered(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    upload(page, '# For Björn.\nBorin = "boss"\n')
    go(page, "Dictionary")
    page.click("#coin summary")
    page.select_option("#coin-class", "item")
    page.fill("[name=word]", "guard")
    press(page, "Coin it")
    expect(page.locator("#coined .error")).to_contain_text("unchanged")
    page.fill("[name=word]", "ladder")
    press(page, "Coin it")
    expect(page.locator("#coined")).to_contain_text("Nearest words")
    expect(page.locator("#entries li", has_text="ladder")).to_contain_text("not canon")
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    with page.expect_event("dialog"):
        page.once("dialog", lambda dialog: dialog.dismiss())
        press(page, "Remove")
    with page.expect_download() as download:
        press(page, "Download mine.toml")
    text = download.value.path().read_text("utf-8")
    assert text.startswith("# For Björn.\n")
    assert "ladder" in text
    page.reload()
    go(page, "Translate")
    page.fill("#message", "Borin takes the ladders")
    expect(page.locator("#understood")).to_contain_text("ladder")


def test_a_second_tab_does_not_undo_the_glossary(page):
    other = page.context.new_page()
    other.goto(page.url)
    upload(page, 'Borin = "boss"')
    expect(other.locator("#glossary-state")).to_contain_text("mine.toml")
    other.check("#crew")
    expect(page.locator("#crew")).to_be_checked()
    page.reload()
    expect(page.locator("#glossary-state")).to_contain_text("mine.toml")


def test_a_file_that_has_come_to_clash_can_still_be_downloaded(served_page, serve, tmp_path):
    page, mine = served_page, 'Borin = "boss"'
    upload(page, mine)
    expect(page.locator("#glossary-state")).to_contain_text("mine.toml")
    page.server.kill()
    page.server.wait()
    (table := tmp_path / "table.toml").write_text('Borin = "guard"')
    serve("--glossary", str(table), port=page.server.port)
    page.reload()
    expect(page.locator("#glossary-error")).to_contain_text("not in use")
    page.check("#crew")
    expect(page.locator("#glossary-error")).to_be_empty()
    page.reload()
    with page.expect_download() as download:
        press(page, "Download it")
    assert download.value.path().read_text() == mine


def test_no_file_is_lost_or_blamed_when_the_served_words_clash(new_page, serve, tmp_path):
    page, path, server = new_page(), tmp_path / "table.toml", serve()
    state = page.locator("#glossary-state")

    def load(text):
        upload(page, text)
        expect(state).to_contain_text("Using 1 word")

    def serve_instead(text):
        server.kill()
        server.wait()
        path.write_text(text, encoding="utf-8")
        restarted = serve("--glossary", str(path), port=server.port)
        page.reload()
        return restarted

    page.goto(server.url)
    page.check("#crew")
    load('Borin = "boss"')
    server = serve_instead('door = "lock"')
    expect(page.locator("#glossary-error")).to_contain_text("crew's dialect is switched off")
    expect(state).to_contain_text("Using 1 word from mine.toml")

    server = serve_instead('Borin = "guard"')
    expect(state).to_contain_text("mine.toml is not in use")
    load('Dagna = "boss"')
    expect(state).to_contain_text("mine.toml (old copy 1) is not in use")
    server = serve_instead('Dagna = "guard"')
    expect(state.get_by_role("button", name="Download it")).to_have_count(2)
    load('Borin = "boss"')
    expect(state.get_by_role("button", name="Download it")).to_have_count(1)
