"""Scenes on the page."""

from browsing import press, serious_faults, tap_keys
from playwright.sync_api import expect

from tiptap.api.scenes import scene_bytes


def open_learn(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("link", name="Learn").click()


def test_the_story_follows_the_taps_on_a_small_phone(page):
    open_learn(page)
    page.get_by_role("button", name="The counting house").click()
    for part in (".scene-story", ".scene-question", ".scene .pad"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".scene")).not_to_contain_text("The guard is on my left")
    press(page, "Meaning")
    expect(page.locator(".scene")).to_contain_text("The guard is on my left")
    tap_keys(page, ["eat", "food"], 90)
    press(page, "Send my taps")
    expect(page.locator(".scene-reaction")).to_contain_text("Eat food. Brann freezes")
    assert serious_faults(page) == []
    page.locator(".scene-story").focus()
    tap_keys(page, ["go", "left"], 90)
    page.keyboard.press("Enter")
    expect(page.locator(".scene-story")).to_contain_text("watchman")
    page.get_by_role("button", name="Save yourself").click()
    expect(page.locator(".scene-question")).to_have_text("The end: a mixed one.")
    page.go_back()
    expect(page.locator(".scene")).not_to_have_attribute("open", "")


def test_a_visitors_own_file_stays_text_and_its_fault_has_a_line(page):
    def choose(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        page.get_by_label("Play your own scene").set_input_files(file)

    open_learn(page)
    heist = scene_bytes("heist").decode()
    choose(heist.replace("guard left", "xyzzy"))
    expect(page.locator(".scene-fault")).to_contain_text("mine.toml, line 14")
    choose(heist.replace("Midnight", "<b>Noon</b>"))
    expect(page.locator(".scene-story")).to_contain_text("<b>Noon</b>")


def test_a_request_cannot_name_a_file_on_the_server(blank_page, server_url, tmp_path):
    (path := tmp_path / "private.toml").write_bytes(scene_bytes("heist"))
    route = f"{server_url.rstrip('/')}/api/scenes/play"
    assert blank_page.request.post(route, data={"name": "heist"}).status == 200
    assert blank_page.request.post(route, data={"name": str(path)}).status == 400
