"""The table's routes: who may use them, what each side sees, and what survives."""

import json
from base64 import b64encode

import pytest

import tiptap
from tiptap import TipTapError
from tiptap.web.app import create_app
from tiptap.web.guard import Guard
from tiptap.web.routes import ROUTES
from tiptap.web.table import state
from tiptap.web.table.operations import TABLE_ROUTES
from tiptap.web.table.records import MAX_SEATS
from tiptap.web.table.state import Table
from tiptap.web.table.storage import Storage

CHROMIUM_ACCEPTS = "text/html,image/avif,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7"


class Visitor:
    def __init__(self, app, token, name=""):
        self.client, self.seat = app.test_client(), f"secret of the seat {name}"
        self.client.get(f"/?token={token}")

    def post(self, route, **fields):
        return self.client.post(f"/api/table/{route}", json={"seat": self.seat, **fields})

    def sees(self, route="news"):
        return self.client.get(f"/api/table/{route}", query_string={"seat": self.seat}).json


class Night:
    def __init__(self, path, *names, served=None):
        self.table = Table(Storage(path))
        self.app = create_app(Guard("gm", table=self.table), served, lambda: ["http://x/"])
        self.master = Visitor(self.app, "gm")
        self.players = [self.visitor(name) for name in names]
        for player, name in zip(self.players, names, strict=True):
            player.post("join", name=name)
        self.ids = [seat["id"] for seat in self.master.sees("log")["seats"]]

    def visitor(self, name):
        return Visitor(self.app, self.table.settings.players_token, name)


@pytest.fixture
def night(tmp_path):
    return Night(tmp_path / "table", "Ann", "Bo")


def taps(text):
    return [tap._asdict() for tap in tiptap.timeline(text).taps()]


def test_nothing_reaches_a_player_before_it_is_revealed(night):
    ann, bo = night.players
    night.master.post("send", text="Three orcs are behind me", players=night.ids[:1], by_ear=True)
    ann.post("tap", taps=taps("flee"))
    ann.post("guess", text="wolves")
    seen = json.dumps(ann.sees(), ensure_ascii=False)
    assert [entry["kind"] for entry in ann.sees()["entries"]] == ["message", "taps", "guess"]
    assert not any(secret in seen.lower() for secret in ("orc", "guard", "behind", "flee", "⚏⚍"))
    assert bo.sees()["entries"] == night.visitor("stranger").sees()["entries"] == []
    night.master.post("reveal", number=1)
    assert ann.sees()["entries"][0]["meaning"] == "Three guards are behind me."
    assert bo.sees()["entries"] == []


def test_a_failed_roll_garbles_one_copy_and_does_not_show(night):
    night.master.post("send", text="guard", garbled=night.ids[1:], severity="heavy", bpm=40)
    (true,), (garbled,) = (player.sees()["entries"] for player in night.players)
    assert true["timeline"]["bpm"] == garbled["timeline"]["bpm"] == 40
    assert true["timeline"]["landings"] != garbled["timeline"]["landings"] != []
    assert {**true, "timeline": None} == {**garbled, "timeline": None}


def test_taps_are_read_in_the_masters_words_and_passed_on(night):
    ann, bo = night.players
    night.master.post("words", crew=True)
    played = tiptap.timeline("Wait", glossary=tiptap.Glossary.load("crew"))
    ann.post("tap", taps=[tap._asdict() for tap in played.taps()])
    ann.post("tap", taps=[{"time": at / 7, "foot": "L"} for at in range(40)])
    assert [entry["meaning"] for entry in night.master.sees("log")["entries"]] == ["Wait.", None]
    for number in (1, 2):
        night.master.post("pass", number=number)
    waited, rhythm = bo.sees()["entries"]
    assert (waited["sender"], waited["meaning"]) == ("Ann", None)
    assert waited["timeline"]["words"][0]["taps"] == played.words[0].taps
    assert len(rhythm["timeline"]["cues"]) == 40
    assert [entry["kind"] for entry in ann.sees()["entries"]] == ["taps", "taps"]


def test_the_players_link_opens_no_route_of_the_masters(night):
    player = night.players[0].client
    closed = {
        route.path
        for route in TABLE_ROUTES
        if player.open(f"/api/{route.path}", method=route.method, json={}).status_code == 403
    }
    open_to_all = {f"table/{name}" for name in ("news", "join", "tap", "guess")}
    assert closed == {route.path for route in TABLE_ROUTES} - open_to_all
    assert player.get("/api/health?role=master").json["role"] == "player"


def test_translate_can_be_switched_off_for_players_alone(night):
    body = {"text": "⚏⚍", "format": "svg", "meaning": True, "taps": taps("guard")}
    body["name"] = "heist"
    routes = [f"/api/{route.path}" for route in ROUTES if route.translates]
    player = night.players[0].client
    assert {player.post(route, json=body).status_code for route in routes} == {200}
    night.master.post("settings", translate=False)
    assert {player.post(route, json=body).status_code for route in routes} == {403}
    for search in ("lexicon", "phrasebook"):
        assert [player.get(f"/api/{search}?q={q}").status_code for q in ("⚏⚍", "go")] == [
            403,
            200,
        ]
    assert {night.master.client.post(route, json=body).status_code for route in routes} == {200}


def test_a_repeated_request_adds_nothing_even_after_a_restart(night, tmp_path):
    for table in (night, Night(tmp_path / "table")):
        table.master.post("send", text="guard", key="one")
        table.visitor("Ann").post("join", name="Ann")
        table.visitor("Ann").post("guess", text="a", key="one")
        again = Night(tmp_path / "table").master.sees("log")
        assert ([seat["name"] for seat in again["seats"]], len(again["entries"])) == (
            ["Ann", "Bo"],
            2,
        )


def test_a_name_is_taken_until_its_seat_is_freed(night):
    night.master.post("send", text="guard")
    phone = night.visitor("a new phone")
    assert phone.post("join", name=" ANN\u200b").json["error"]["code"] == "name-taken"
    assert phone.post("join", name=" ").json["error"]["code"] == "no-name"
    night.master.post("unseat", id=night.ids[0], keep_place=True)
    phone.post("join", name="ann")
    assert (len(phone.sees()["entries"]), night.players[0].sees()["name"]) == (1, None)


def test_limits_are_named(night, monkeypatch):
    for number in range(MAX_SEATS - 1):
        last = night.visitor(number).post("join", name=f"राम {number}")
    assert f"at most {MAX_SEATS} players" in last.json["error"]["message"]
    monkeypatch.setattr(state, "MAX_ENTRIES", 1)
    night.master.post("send", text="guard")
    assert night.master.post("send", text="guard").json["error"]["code"] == "log-full"


def test_a_new_table_ends_the_old_links_but_not_its_masters(night):
    ended = night.master.sees("log")["id"]
    night.master.post("settings", translate=False)
    night.master.post("new", id=ended)
    assert not night.table.settings.translate
    night.visitor("Cy").post("join", name="Cy")
    night.master.post("new", id=ended)
    assert night.players[0].sees()["error"]["code"] == "bad-token"
    assert [seat["name"] for seat in night.master.sees("log")["seats"]] == ["Cy"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_keeps_its_line_numbers(night, encoding):
    data = "Go left\r\n\r\nWho has the key?\r\n⚏⚍\r\n".encode(encoding)
    night.master.post("list", data=b64encode(data).decode())
    prepared = night.master.sees("log")["prepared"]
    assert [(each["line"], bool(each["problem"])) for each in prepared] == [
        (1, False),
        (3, True),
        (4, False),
    ]


def test_a_list_follows_the_words_and_another_device_does_not_drop_them(night):
    file = {"name": "a.toml", "data": b64encode(b'Borin = "boss"').decode()}
    night.master.post("list", data=b64encode(b"Borin eats").decode())
    night.master.post(
        "words", glossary=night.master.client.post("/api/glossary", json=file).json["id"]
    )
    night.master.post("send", text="guard")
    night.players[0].post("tap", taps=taps("My boss eats"))
    seen = night.master.sees("log")
    assert seen["prepared"][0]["problem"] is None
    assert "Borin" in seen["entries"][1]["meaning"]


def test_a_damaged_file_is_left_as_it_was(tmp_path):
    (path := tmp_path / "table").write_bytes(b"not a table" * 20)
    with pytest.raises(TipTapError, match="cannot be read"):
        Storage(path)
    assert path.read_bytes() == b"not a table" * 20


def glossary_at(night, text):
    file = {"name": "secret.toml", "data": b64encode(text.encode()).decode()}
    return night.master.client.post("/api/glossary", json=file).json["id"]


def revealed(night):
    for entry in night.master.sees("log")["entries"]:
        night.master.post("reveal", number=entry["number"])
    return [entry["meaning"] for entry in night.players[0].sees()["entries"]]


def test_reveal_shows_a_secret_name_only_if_it_was_typed(tmp_path):
    night = Night(tmp_path / "table", "Ann", served=tiptap.Glossary({"Borin": "boss"}))
    secret = glossary_at(night, 'Mordak = "guard red"')
    for text in ("The red guard eats", "mordak eats", "My boss eats"):
        night.master.post("send", text=text, glossary=secret)
    night.players[0].post("tap", taps=taps("The red guard eats"))
    assert ["Mordak" in each for each in revealed(night)] == [False, True, False, False]
    assert "Borin" in revealed(night)[2]
    log = night.master.sees("log")["entries"]
    assert ["Mordak" in entry["meaning"] for entry in log] == [True, True, False, True]
    assert [entry["told"] for entry in log] == revealed(night)


def test_a_name_counts_as_typed_only_where_it_is_read_as_one(night):
    secret = glossary_at(night, 'Will = "guard red"\ndragon = "guard green"')
    for text in ("The red guard will eat", "Two dragons eat"):
        night.master.post("send", text=text, glossary=secret)
    plain, named = revealed(night)
    assert "Will" not in plain
    assert "dragons" in named


def test_a_gloss_is_revealed_in_the_sense_that_was_typed(night):
    for typed in ("Hide the loot", "Eat the loot"):
        night.master.post("send", text="store valuable", typed=typed, **{"from": "gloss"})
    assert [each.partition(" (")[0] for each in revealed(night)] == [
        "Store the valuable.",
        "Drop the valuable.",
    ]


def test_a_file_that_clashes_after_a_restart_costs_no_taps_and_tells_no_player(night, tmp_path):
    night.master.post("words", crew=True, glossary=glossary_at(night, 'Mordak = "guard red"'))
    later = Night(tmp_path / "table", "Ann", served=tiptap.Glossary({"Mordak": "boss red"}))
    played = tiptap.timeline("Wait", glossary=tiptap.Glossary.load("crew"))
    assert (
        later.players[0].post("tap", taps=[t._asdict() for t in played.taps()]).status_code == 200
    )
    (entry,) = later.master.sees("log")["entries"]
    assert entry["meaning"] == "Wait."
    assert entry["doubts"][0].startswith("secret.toml is not in use: ")
    assert "Mordak" not in json.dumps(later.players[0].sees())
    later.master.post("words", keep_file=True)
    assert later.master.sees("log")["file"] is None


@pytest.mark.parametrize(("keep_file", "file"), [(True, "secret.toml"), (False, None)])
def test_a_switch_on_another_device_may_keep_the_file(night, keep_file, file):
    night.master.post("words", glossary=glossary_at(night, 'Mordak = "guard red"'))
    night.master.post("words", crew=True, keep_file=keep_file)
    seen = night.master.sees("log")
    assert (seen["crew"], seen["file"] and seen["file"]["name"]) == (True, file)


def test_an_ended_link_is_a_page_in_a_browser_and_json_elsewhere(night):
    client, browser = night.app.test_client(), {"Accept": CHROMIUM_ACCEPTS}
    page = client.get("/?token=old", headers=browser)
    assert (page.status_code, page.mimetype) == (403, "text/html")
    assert "scan" in page.text
    for reply in (client.get("/"), client.get("/api/health", headers=browser)):
        assert reply.json["error"]["code"] == "bad-token"
