"""The page, in Chromium."""

import pytest
from browsing import (
    SPY,
    answer_rightly,
    hold,
    open_course,
    open_handout,
    press,
    serious_faults,
    start_drill,
    tap_keys,
)
from playwright.sync_api import expect

import tiptap


def test_translating_both_ways(page):
    page.fill("#message", "Two guards took the pickaxe")
    expect(page.locator("#words .taps")).to_have_text(["⚏⚍", "𝌅⚎", "𝌂⚏", "⚍𝌂"])
    expect(page.locator("#notes")).to_contain_text('"pickaxe" is tapped as tool')
    page.locator("#words a").last.hover()
    expect(page.locator("#marks mark")).to_have_text("pickaxe")
    press(page, "ascii")
    assert page.evaluate("navigator.clipboard.readText()") == "B-L BB-R RLR-B L-RLR"
    page.fill("#message", "⚏⚍𝌅⚎⚍")
    expect(page.locator("#understood")).to_have_text("Three guards.")
    expect(page.locator("#readings")).to_contain_text("No guards are on my left.")
    assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]


def test_an_error_is_marked_in_place_and_fixed_in_one_click(page):
    page.fill("#message", "𝌂𝌂 / 𝌁𝌅 ⚍𝌁")
    expect(page.locator("#marks .error")).to_have_text("𝌁𝌅")
    page.click("#notes button")
    expect(page.locator("#message")).to_have_value("𝌂𝌂 / ⚍𝌁 𝌁𝌅")
    expect(page.locator("#understood")).to_have_text("Work. The document is old.")


def test_an_offer_is_picked_in_one_press_and_the_typed_words_stay(page):
    page.fill("#message", "attack the guard")
    offer = page.locator("#offers button").first
    expect(offer).to_contain_text("work guard")
    expect(offer).to_contain_text('"attack"')
    expect(page.locator("#result")).to_be_hidden()
    offer.click()
    expect(page.locator("#words .taps")).to_have_text(["𝌂𝌂", "⚏⚍"])
    expect(page.locator("#picked")).to_contain_text("It loses")
    expect(page.locator("#message")).to_have_value("attack the guard")
    expect(offer).to_have_attribute("aria-pressed", "true")
    expect(offer).to_be_focused()
    press(page, "gloss")
    assert page.evaluate("navigator.clipboard.readText()") == "work guard"
    with page.expect_download() as download:
        press(page, "Picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    press(page, "Play")
    expect(page.locator(".word.now")).to_be_visible()
    offer.click()
    expect(page.locator("#result")).to_be_hidden()


def test_a_picked_offer_ends_with_the_text_that_it_stood_for(page):
    page.fill("#message", "attack the guard")
    page.locator("#offers button").first.click()
    expect(page.locator("#result")).to_be_visible()
    page.fill("#message", "distract the guard")
    expect(page.locator("#offers")).to_contain_text("distract")
    expect(page.locator("#result")).to_be_hidden()
    page.fill("#message", "guard")
    expect(page.locator("#understood")).to_have_text("The guard.")
    expect(page.locator("#offers-box")).to_be_hidden()
    expect(page.locator("#picked")).to_be_empty()


def test_an_offer_of_money_stays_money(page):
    page.check("#criminal")
    page.fill("#message", "I offer 5,000")
    page.locator("#offers button", has_text="many.1").click()
    expect(page.locator("#understood")).to_have_text("10,000 credits.")


def test_phrases_are_searched_and_loaded_in_their_register(page):
    page.select_option("#source", "gloss")
    page.get_by_role("link", name="Phrases").click()
    expect(page.locator("#phrases-found")).to_have_text(f"{len(tiptap.phrasebook())} phrases")
    expect(page.locator("#phrases-notice")).to_contain_text("not canon")
    page.select_option("#scene", "haggling")
    expect(page.locator("#phrase-groups h2")).to_have_count(1)
    page.fill("#phrase-search", "offer 300")
    expect(page.locator("#phrase-groups strong")).to_have_text(["I offer 300"])
    page.click("#phrase-groups button")
    expect(page.locator("#understood")).to_have_text("300 credits.")
    expect(page.locator("#message")).to_have_value("I offer 300")
    expect(page.locator("#criminal")).to_be_checked()


def test_a_search_that_finds_no_phrase_can_be_translated(page):
    page.get_by_role("link", name="Phrases").click()
    page.fill("#phrase-search", "<b>zzz</b>")
    expect(page.locator("#phrases-found")).to_contain_text("No phrase matches “<b>zzz</b>”")
    page.fill("#phrase-search", "Nine guards drink")
    expect(page.locator("#phrases-found")).to_contain_text("Nine guards")
    press(page, "Translate it")
    expect(page.locator("#understood")).to_have_text("Nine guards drink.")


def test_money_offers_the_nearest_amounts(page):
    page.check("#criminal")
    page.fill("#message", "I want 5,000 credits")
    expect(page.locator("#notes button")).to_have_text(["Use 1,515", "Use 10,000"])
    press(page, "Use 10,000")
    expect(page.locator("#understood")).to_have_text("I want 10,000 credits.")


def test_the_palette_types_words_and_beats(page):
    for name in ("guard", "R: right", "L: left"):
        press(page, name)
    expect(page.locator("#understood")).to_have_text("The guard is on my left.")


def test_markup_stays_text(page):
    markup = "<script>document.title = 1</script><img src=x>"
    page.set_input_files(
        "#glossary", {"name": "<b>.csv", "mimeType": "text/csv", "buffer": b"Borin,boss"}
    )
    expect(page.locator("#glossary-state")).to_contain_text("<b>.csv")
    page.fill("#message", markup)
    expect(page.locator("#notes")).to_contain_text('"<"')
    expect(page.locator("#marks")).to_have_text(markup)
    assert page.locator("main script, main img, main b").count() == 0
    page.fill("#message", "Borin eats")
    expect(page.locator("#understood")).to_have_text("My boss eats.")


def test_sounds_are_scheduled_on_the_audio_clock_and_loop(page):
    page.evaluate(f"() => {{ {SPY} }}")
    page.fill("#message", "junk")
    page.fill("#bpm", "120")
    page.check("#loop")
    press(page, "Play")
    for _ in range(200):
        if len(started := page.evaluate("started")) >= 6:
            break
        page.wait_for_timeout(100)
    press(page, "Stop")
    assert [2 * (when - started[0]) for when in started[:6]] == pytest.approx(
        [0, 1, 2.5, 3.5, 7.5, 8.5]
    )


def test_typing_cancels_a_message_that_was_about_to_play(page):
    page.fill("#message", "junk")
    release = hold(page, "timeline")
    press(page, "Play")
    page.fill("#message", "guard")
    expect(page.locator("#understood")).to_have_text("The guard.")
    release()
    assert page.evaluate("import('./static/api.js').then(api => api.player.run)") is None


def test_a_stopped_server_leaves_no_stale_result_and_the_glossary_survives(served_page, serve):
    page = served_page
    page.set_input_files(
        "#glossary", {"name": "crew.csv", "mimeType": "text/csv", "buffer": b"Borin,boss"}
    )
    page.fill("#message", "Borin eats")
    expect(page.locator("#understood")).to_have_text("My boss eats.")
    page.server.kill()
    page.server.wait()
    page.fill("#message", "Borin drinks")
    expect(page.locator("#result")).to_be_hidden()
    serve(port=page.server.port)
    expect(page.locator("#understood")).to_have_text("My boss drinks.")


def test_tapped_keys_are_read_back(page):
    page.get_by_role("link", name="Tap pad").click()
    expect(page.locator("#heard")).to_contain_text("when you stop")
    tap_keys(page, ["guard", "2", "behind"], 80)
    expect(page.locator("#heard .understood")).to_have_text("Two guards are behind me.")


def test_two_thumbs_at_once_are_two_taps(page):
    page.get_by_role("link", name="Tap pad").click()
    expect(page.locator("#heard")).to_contain_text("when you stop")
    boxes = [page.locator(f"#free-pad .{foot}").bounding_box() for foot in "LR"]
    thumbs = [{"x": box["x"] + 30, "y": box["y"] + 30} for box in boxes]
    page.context.new_cdp_session(page).send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": thumbs}
    )
    expect(page.locator("#free-pad .trail")).to_have_text("L R")


def test_an_attempt_is_drawn_against_its_target(page):
    open_course(page)
    page.get_by_role("button", name="A warning").click()
    expect(page.locator("#exercise .prompt")).to_have_text("The guard.")
    tap_keys(page, ["civilian"], 50)
    expect(page.locator("#verdict")).to_contain_text('you tapped "civilian" instead')
    expect(page.locator(".lanes small")).to_have_text(["guard"])
    assert [page.locator(f".lanes .{kind}").count() for kind in ("wanted", "played", "fault")] == [
        3,
        2,
        1,
    ]


def test_a_hint_keeps_what_was_typed(page):
    start_drill(page, "pairs")
    page.get_by_label("Your answer").fill("gua")
    press(page, "Hint")
    expect(page.locator("#exercise .notes li")).to_have_count(2)
    expect(page.get_by_label("Your answer")).to_have_value("gua")
    assert serious_faults(page) == []


def test_a_late_verdict_does_not_land_in_the_next_round(page):
    start_drill(page, "read")
    release = hold(page, "/answer")
    page.get_by_label("Your answer").fill("boss")
    press(page, "Check")
    press(page, "Back to the lessons")
    start_drill(page, "rhythm")
    release()
    expect(page.locator("#exercise .pad")).to_be_visible()


def test_taps_from_before_a_visit_to_another_view_are_forgotten(page):
    start_drill(page, "rhythm")
    page.keyboard.press("f")
    expect(page.locator("#exercise .trail")).to_have_text("L")
    page.get_by_role("link", name="Dictionary").click()
    expect(page.locator("#search")).to_be_visible()
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("#exercise .trail")).to_be_empty()


def test_a_finished_drill_is_there_after_a_restart(served_page, serve):
    page = served_page
    start_drill(page, "read")
    for number in range(1, 11):
        answer_rightly(page, number)
    expect(page.locator("#verdict")).to_contain_text("10 of 10 right")
    page.server.kill()
    page.server.wait()
    expect(page.get_by_role("alert")).to_contain_text("The server has stopped")
    serve(port=page.server.port)
    expect(page.locator("#offline")).to_be_hidden()
    page.reload()
    expect(page.locator("#progress")).to_contain_text("10 of 10 answers right")


def test_the_dictionary_is_searched(page):
    page.get_by_role("link", name="Dictionary").click()
    expect(page.locator("#entries li")).to_have_count(45)
    page.fill("#search", "pickaxe")
    expect(page.locator("#entries strong")).to_have_text(["tool"])
    page.click("#entries button")
    expect(page.locator("#entries .now")).to_be_visible()


def test_a_handout_plays_from_disk_and_keeps_its_secret(page, tmp_path):
    page.fill("#message", "The guard eats food")
    with page.expect_download() as download:
        press(page, "Handout")
    download.value.save_as(path := tmp_path / "handout.html")
    assert "guard" not in path.read_text("utf-8")
    page = open_handout(page, path)
    expect(page.locator("#words .taps")).to_have_text(["⚏⚍", "𝌂𝌅⚎", "⚍𝌅⚎"])
    press(page, "Play")
    expect(page.locator(".word.now")).to_be_visible()
    assert page.evaluate("started.length") > 2
    assert serious_faults(page) == []


def test_a_token_opens_the_page(blank_page, serve):
    blank_page.goto(serve("--host").url)
    blank_page.reload()
    blank_page.fill("#message", "guard")
    expect(blank_page.locator("#understood")).to_have_text("The guard.")
    assert "token" not in blank_page.url


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1440, "light")])
def test_every_view_is_accessible_and_fits(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.fill("#message", "grab 15 old gems, 2 guards left")
    steps = [
        ("link", "Translate", "#notes li"),
        ("link", "Phrases", "#phrase-groups li"),
        ("button", "Attack the guard", "#picked:not(:empty)"),
        ("link", "Tap pad", "#heard span"),
        ("link", "Dictionary", "#entries li"),
        ("link", "Learn", "#lessons li"),
        ("button", "A warning", "#exercise .pad"),
    ]
    open_course(page)
    for role, name, ready in steps:
        page.get_by_role(role, name=name).click()
        expect(page.locator(ready).first).to_be_visible()
        assert serious_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
