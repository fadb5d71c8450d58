"""The Learn view and the tap pad, on a phone and by keyboard."""

from datetime import date, timedelta

import pytest
from browsing import answer_rightly, open_course, press, serious_faults, start_drill, tap_keys
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}


@pytest.fixture
def phone(new_page, server_url):
    page = new_page(viewport=PHONE)
    page.goto(server_url)
    return page


def expect_on_screen(page, selector):
    """The tabs lie over the foot of the page."""
    expect(page.locator(selector).first).to_be_in_viewport(ratio=0.99)
    box = page.locator(selector).first.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#views").bounding_box()["y"] + 1


def with_progress(page, **changes):
    def amend(route):
        route.fulfill(json=route.fetch().json() | changes)

    page.route("**/api/progress?*", amend)


def test_a_name_is_asked_for_and_then_the_lesson_begins(phone):
    phone.get_by_role("link", name="Learn").click()
    phone.get_by_role("button", name="A warning").click()
    expect(phone.locator("#profile")).to_be_focused()
    expect_on_screen(phone, "#name-problem")
    expect(phone.locator("#round")).to_be_hidden()
    phone.keyboard.type("D'Arcy\n")
    expect(phone.locator("#round-title")).to_contain_text("Lesson 1: A warning")
    press(phone, "Back to the lessons")
    phone.reload()
    expect(phone.locator("#profile")).to_have_value("D'Arcy")


def test_a_refused_name_keeps_the_lessons_and_shows_no_others_progress(phone):
    start_drill(phone, "read")
    answer_rightly(phone, 1)
    press(phone, "Back to the lessons")
    expect(phone.locator("#progress")).to_contain_text("1 of 1")
    phone.fill("#profile", "a/b")
    for _ in range(2):
        expect(phone.locator("#name-problem")).to_contain_text("a/b")
        expect(phone.locator("#lessons li")).to_have_count(12)
        expect(phone.locator("#progress")).not_to_contain_text("1 of 1")
        expect(phone.locator("#unnamed-progress")).to_be_visible()
        phone.reload()


@pytest.mark.parametrize("by", ["finger", "key"])
def test_a_double_press_keeps_the_verdict_which_shows_what_was_typed(phone, by):
    phone.clock.install()
    start_drill(phone, "read")
    phone.get_by_label("Your answer").fill("<b>boss</b>")
    expect(phone.locator(".settling")).to_have_count(0)
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 60)
    phone.keyboard.press("Enter")
    expect(phone.locator("#typed")).to_have_text("You typed: <b>boss</b>")
    box = phone.get_by_role("button", name="Next").bounding_box()

    def press_next():
        if by == "key":
            phone.keyboard.press("Enter")
        else:
            phone.touchscreen.tap(box["x"] + 9, box["y"] + 9)

    press_next()
    phone.clock.run_for(1000)
    assert phone.locator("#verdict").is_visible()
    press_next()
    expect(phone.locator("#task")).to_contain_text("2 of")


def test_what_matters_is_on_a_small_screen(phone):
    phone.get_by_role("link", name="Tap pad").click()
    expect(phone.locator("#heard")).to_contain_text("when you stop")
    tap_keys(phone, ["guard", "2", "behind"], 80)
    for part in ("#heard .understood", "#free-pad .pad"):
        expect_on_screen(phone, part)
    open_course(phone)
    phone.locator("#lessons button").last.click()
    for part in ("#round-title", "#round-text p"):
        expect_on_screen(phone, part)
    press(phone, "To the exercise")
    expect_on_screen(phone, "#task")
    press(phone, "Back to the lessons")
    start_drill(phone, "listen")
    for part in ("#task", "#exercise .feet", "#exercise input", "#hint"):
        expect_on_screen(phone, part)


def test_a_long_rhythm_and_the_pad_are_on_a_small_screen_together(phone):
    def shortened(route):
        route.continue_(post_data=route.request.post_data_json | {"count": 2})

    open_course(phone)
    phone.route("**/api/rounds", shortened)
    phone.locator("#lessons button").last.click()
    press(phone, "To the exercise")
    phone.keyboard.press("f")
    press(phone, "Check")
    press(phone, "Next")
    expect(phone.locator("#task")).to_contain_text("the lesson's message")
    for part in ("#task", "#exercise .lanes", "#exercise .pad", "#exercise .primary"):
        expect_on_screen(phone, part)


def test_hint_is_two_tabs_or_one_key_away(phone):
    start_drill(phone, "listen")
    phone.get_by_label("Your answer").focus()
    for key in ("Tab", "Tab"):
        phone.keyboard.press(key)
    expect(phone.locator("#hint")).to_be_focused()
    expect(phone.locator("#hints li")).to_have_count(0)
    phone.get_by_label("Your answer").press("?")
    expect(phone.locator("#hints li").first).to_be_visible()
    expect(phone.get_by_label("Your answer")).to_have_value("")


def test_enter_ends_an_attempt_whichever_button_was_used_last(phone):
    start_drill(phone, "rhythm")
    press(phone, "Start again")
    phone.keyboard.press("f")
    with phone.expect_request("**/answer", timeout=2000) as sent:
        phone.keyboard.press("Enter")
    assert [tap["foot"] for tap in sent.value.post_data_json["taps"]] == ["L"]


def test_the_feet_are_places_on_the_keyboard(phone):
    phone.get_by_role("link", name="Tap pad").click()
    expect(phone.locator("#heard")).to_contain_text("when you stop")
    devtools = phone.context.new_cdp_session(phone)
    russian_left, dvorak_right, dvorak_f = (
        ("KeyF", "\N{CYRILLIC SMALL LETTER A}"),
        ("KeyJ", "h"),
        ("KeyY", "f"),
    )
    for code, key in (russian_left, dvorak_right, dvorak_f, ("", "j")):
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": key})
    expect(phone.locator("#free-pad .trail")).to_have_text("L R R")
    left = russian_left[1].upper()
    expect(phone.locator("#view-pad kbd")).to_have_text([left, "H", "D", "K", left, "H"])


def test_a_round_is_resumed_until_it_is_left(page):
    start_drill(page, "read")
    answer_rightly(page, 1)
    prompt = page.inner_text("#prompt")
    page.reload()
    expect(page.locator("#prompt")).to_have_text(prompt)
    answer_rightly(page, 2)
    press(page, "Back to the lessons")
    expect(page.locator("#progress")).to_contain_text("2 of 2")
    page.reload()
    expect(page.locator("#progress")).to_contain_text("2 of 2")
    expect(page.locator("#round")).to_be_hidden()
    expect(page.locator("#carry-on")).to_be_hidden()


def test_a_round_outlasts_a_restart(served_page, serve):
    page = served_page
    start_drill(page, "read")
    answer_rightly(page, 1)
    page.server.kill()
    page.server.wait()
    page.get_by_label("Your answer").fill("boss")
    press(page, "Check")
    expect(page.locator("#offline")).to_be_visible()
    serve(port=page.server.port)
    expect(page.locator("#typed")).to_have_text("You typed: boss")


def test_an_answer_whose_reply_was_lost_is_sent_again_and_counts_once(phone):
    def lose_reply(route):
        route.fetch()
        route.abort()

    start_drill(phone, "read")
    phone.route("**/answer", lose_reply, times=1)
    phone.get_by_label("Your answer").fill("boss")
    press(phone, "Check")
    expect(phone.locator("#typed")).to_have_text("You typed: boss")
    press(phone, "Back to the lessons")
    expect(phone.locator("#progress")).to_contain_text("of 1 answers")


def test_another_phone_is_offered_the_unfinished_round(phone, new_page, server_url):
    start_drill(phone, "read", "राम")
    answer_rightly(phone, 1)
    other = new_page()
    other.goto(server_url)
    open_course(other, "राम")
    other.click("#carry-on")
    expect(other.locator("#task")).to_contain_text("2 of 10")


def test_a_deaf_learner_says_so_once(phone):
    start_drill(phone, "listen")
    expect(phone.locator("#exercise .lanes")).to_be_hidden()
    phone.get_by_text("I can't hear it").click()
    press(phone, "Back to the lessons")
    phone.reload()
    start_drill(phone, "listen")
    expect(phone.locator("#exercise .lanes")).to_be_visible()


def test_the_final_test_gives_no_help(phone):
    open_course(phone)
    press(phone, "Final test")
    expect(phone.locator("#task")).to_contain_text("1 of")
    for name in ("Hint", "Hear it"):
        expect(phone.get_by_role("button", name=name)).to_have_count(0)


def test_review_is_suggested_once_the_course_is_done(phone):
    with_progress(phone, done=True, due=7, answers=240)
    open_course(phone)
    expect(phone.locator("#course .primary:visible")).to_have_text("Review (7 due)")
    expect(phone.locator("#lessons .next")).to_have_count(0)
    with phone.expect_request("**/rounds") as sent:
        phone.click("#review")
    assert sent.value.post_data_json["mode"] == "review"


@pytest.mark.parametrize("count", [0, 1, 200])
def test_the_charts_hold_any_number_of_points(new_page, server_url, count):
    page = new_page(viewport=PHONE, color_scheme="dark", timezone_id="America/Los_Angeles")
    days = [date(2026, 12, 25) + timedelta(each) for each in range(count)]
    with_progress(
        page,
        history=[{"day": str(day), "mastery": 0.5} for day in days],
        tests=[{"time": f"{day}T20:00:00+00:00", "follows": 90, "taps": 0} for day in days],
    )
    page.goto(server_url)
    open_course(page)
    expect(page.locator(".charts [role=img]")).to_have_count(2 if count else 0)
    expect(page.locator(".charts td:first-child")).to_have_count(2 * count)
    if count:
        expect(page.locator(".charts td").first).to_have_text("25 Dec 2026")
        expect(page.locator(".charts")).to_contain_text("You tap: not reached")
        mastery = page.locator(".charts [role=img]").first
        half_way = mastery.locator("line").nth(1).get_attribute("y1")
        expect(mastery.locator("circle")).to_have_attribute("cy", half_way)
    assert "NaN" not in page.inner_html(".charts")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert serious_faults(page) == []
