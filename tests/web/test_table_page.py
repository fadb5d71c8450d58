"""A game master and two players, each in a browser of their own."""

import re

import pytest
from browsing import SPY, press, serious_faults, tap_keys
from playwright.sync_api import expect

BUZZ = "window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms);"
MARKUP = "<i>Bo</i>"


@pytest.fixture
def table(new_page, serve):
    server, master = serve("--host"), new_page()
    master.goto(f"{server.url}#table")
    token = re.search(r"\?token=[\w-]+", master.inner_text(".code p"))[0]
    players = [new_page(viewport={"width": 360, "height": 640}) for _ in range(2)]
    for page, name in zip(players, ("Ann", MARKUP), strict=True):
        page.add_init_script(SPY + BUZZ)
        page.goto(server.url.split("?")[0] + token)
        page.get_by_role("textbox", name="Your name").fill(name)
        press(page, "Join")
        expect(master.get_by_role("switch", name=name, exact=True)).to_be_checked()
    return server, master, *players


def send(master, text):
    master.get_by_label("Message", exact=True).fill(text)
    press(master, "Send")


def test_a_secret_crosses_the_room_and_is_answered(table):
    _, master, ann, bo = table
    replies = []
    bo.on("requestfinished", lambda request: "/api/" in request.url and replies.append(request))
    master.get_by_role("switch", name=MARKUP, exact=True).uncheck()
    master.locator("#table").get_by_label("Tempo").select_option("120")
    master.reload()
    expect(master.get_by_role("switch", name=MARKUP, exact=True)).not_to_be_checked()
    send(master, "Three guards are behind me")
    expect(ann.locator(".log .word.now")).to_be_visible()
    expect(ann.get_by_role("button", name="Send taps")).to_be_in_viewport()
    expect(ann.locator(".log .playing")).to_have_count(0)
    assert ann.evaluate("started.length > 5 && buzzes.length > 3")

    tap_keys(ann, ["guard", "2"], 80)
    press(ann, "Send taps")
    expect(master.locator(".log li").first).to_contain_text("Two guards.")
    master.get_by_role("switch", name=MARKUP, exact=True).check()
    master.get_by_role("button", name="Pass it on").dblclick(delay=80)
    expect(bo.locator(".log > li")).to_contain_text(["From Ann"])
    bo.get_by_label("Your guess").fill("<b>orcs</b>")
    press(bo, "Guess")
    expect(master.locator(".log li").first).to_contain_text(f"{MARKUP} guessed")
    assert master.locator("#table i, #table b").count() == 0
    assert not any("guard" in request.response().text() for request in replies)
    master.once("dialog", lambda dialog: dialog.accept())
    master.get_by_role("button", name="Reveal").first.click()
    expect(bo.locator(".log")).to_contain_text("Two guards.")

    master.click(".doorway summary")
    master.get_by_label("Players may use Translate").uncheck()
    expect(ann.get_by_role("link", name="Translate")).to_be_hidden()
    assert serious_faults(master) == serious_faults(ann) == []
    assert ann.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_table_survives_a_lost_reply_a_reload_and_a_restart(table, serve):
    server, master, ann, _ = table

    def lose_reply(route):
        route.fetch()
        route.abort()

    master.route("**/api/table/send", lose_reply, times=1)
    master.set_input_files(
        "#table [type=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"\nflee"}
    )
    press(master, "2. flee")
    press(master, "Send")
    expect(ann.locator(".log > li")).to_have_count(1)
    expect(master.locator("form > .outbox")).to_be_empty()
    server.kill()
    server.wait()
    ann.get_by_label("Your guess").fill("run")
    press(ann, "Guess")
    ann.context.set_offline(True)
    serve("--host", port=server.port)
    master.reload()
    send(master, "Go left")
    expect(master.locator(".log > li")).to_have_count(2)
    ann.context.set_offline(False)
    ann.reload()
    for page in (master, ann):
        expect(page.locator(".log > li")).to_have_count(3)
        expect(page.locator(".log")).to_contain_text("run")
    expect(master.locator(".prepared")).to_have_text("2. flee")


def switch(page, name):
    return page.get_by_role("switch", name=name).filter(visible=True)


def test_every_browser_shows_the_words_that_taps_are_read_with(table, new_page):
    server, laptop, ann, _ = table
    file = {"name": "secret.toml", "mimeType": "text/plain", "buffer": b'Mordak = "guard red"'}
    laptop.set_input_files("#glossary", file)
    switch(laptop, "Crew's dialect").check()
    switch(laptop, "Thieves' money").check()
    expect(ann.locator("#crew")).to_be_checked()

    phone = new_page()
    phone.goto(f"{server.url}#table")
    expect(switch(phone, "Crew's dialect")).to_be_checked()
    expect(switch(phone, "Thieves' money")).to_be_checked()
    send(phone, "Go left")
    expect(ann.locator(".log > li")).to_have_count(1)
    switch(phone, "Crew's dialect").uncheck()
    for page in (laptop, ann):
        expect(page.locator("#crew")).not_to_be_checked()
    expect(switch(laptop, "Thieves' money")).to_be_checked()
    expect(phone.locator("#table")).to_contain_text("secret.toml, which this browser lacks")
    laptop.locator("#glossary-state").get_by_role("button", name="Remove").click()
    expect(phone.get_by_text("taps are read with")).to_be_hidden()


def test_only_the_game_master_replaces_the_tables_file(table, new_page):
    server, laptop, *_ = table
    phone = new_page()
    phone.goto(f"{server.url}#table")
    for page, other, name in ((phone, laptop, "old.toml"), (laptop, phone, "new.toml")):
        file = {"name": name, "mimeType": "text/plain", "buffer": b'Mordak = "guard red"'}
        page.set_input_files("#glossary", file)
        expect(other.get_by_text(f"read with {name}")).to_be_visible()
    phone.reload()
    switch(phone, "Thieves' money").check()
    expect(switch(laptop, "Thieves' money")).to_be_checked()
    expect(phone.get_by_text("with new.toml, which differs")).to_be_visible()
    press(phone, "Use this browser's words")
    expect(laptop.get_by_text("with old.toml, which differs")).to_be_visible()

    phone.route("**/api/table/words", lambda route: route.abort(), times=1)
    phone.locator("#glossary-state").get_by_role("button", name="Remove").click()
    press(phone, "Use this browser's words")
    expect(laptop.get_by_text("without this browser's new.toml")).to_be_visible()


def test_an_ended_link_says_what_to_do(table):
    server, _, ann, _ = table
    ann.context.clear_cookies()
    ann.goto(server.url.split("?")[0] + "?token=old")
    expect(ann.get_by_role("heading")).to_contain_text("This link has ended")


def test_a_new_table_takes_the_words_that_the_browser_remembers(new_page, serve):
    server, master = serve("--host"), new_page()
    master.add_init_script("localStorage.words = JSON.stringify({crew: true})")
    master.goto(f"{server.url}#table")
    ann = new_page()
    token = re.search(r"\?token=[\w-]+", master.inner_text(".code p"))[0]
    ann.goto(server.url.split("?")[0] + token)
    expect(ann.locator("#crew")).to_be_checked()


def test_a_copied_link_admits_a_player_and_no_more(table):
    _, master, *_ = table
    players_link = master.text_content(".code p").split()[0]
    master.evaluate("() => { navigator.clipboard.writeText = (text) => (window.copied = text); }")
    master.get_by_role("link", name="Translate").click()
    master.fill("#message", "Go left")
    master.click("#share")
    expect(master.locator("#toast")).to_contain_text("Copied")
    assert master.evaluate("copied").startswith(f"{players_link}#play?m=")


def test_a_refused_search_leaves_no_old_results(table):
    _, master, ann, _ = table
    master.get_by_label("Players may use Translate").uncheck()
    expect(ann.get_by_role("link", name="Translate")).to_be_hidden()
    ann.get_by_role("link", name="Dictionary").click()
    expect(ann.locator("#entries li")).not_to_have_count(0)
    ann.fill("#search", "⚏⚍")
    expect(ann.locator("#found")).to_contain_text("switched Translate off")
    expect(ann.locator("#entries li")).to_have_count(0)
