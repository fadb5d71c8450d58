"""A campaign's words in the JSON API."""

from base64 import b64decode, b64encode

import pytest

import tiptap
from tiptap.rhythm.timeline import timeline_of
from tiptap.web.app import create_app
from tiptap.web.guard import Guard

NOTES = '# Keep me.\nBorin = "boss"  # and me\n'


@pytest.fixture
def client(tmp_path, monkeypatch, _own_home):
    monkeypatch.setenv("TIPTAP_HOME", str(tmp_path))
    return create_app(Guard(), tiptap.Glossary({"dragon": "guard red"})).test_client()


def upload(client, text, name="mine.toml", **fields):
    body = {"name": name, "data": b64encode(text.encode()).decode(), **fields}
    return client.post("/api/glossary", json=body)


def gloss(client, text, **fields):
    return client.post("/api/translate", json={"text": text, **fields}).json["gloss"]


def coin(client, word="ladder", **fields):
    return client.post("/api/coin", json={"word": word, "class": "item", **fields})


def test_the_served_words_the_upload_and_the_crew_work_together(client):
    words = {"glossary": upload(client, NOTES).json["id"], "crew": True}
    assert gloss(client, "Borin sees the dragon", **words) == "boss see guard red"
    for route in ("timeline", "export"):
        body = {"text": "Borin sees the dragon", "format": "html", **words}
        assert client.post(f"/api/{route}", json=body).status_code == 200
    query = {**words, "crew": "true"}
    found = client.get("/api/lexicon", query_string=query).json
    assert {"dragon", "Borin"} <= {name["id"] for name in found["names"]}
    assert {each["id"]: each["canon"] for each in found["morphemes"]}["see"] is False
    palette = client.get("/api/palette", query_string=query).json
    assert {each["id"]: each["canon"] for each in palette["words"]}["see"] is False
    assert {"dragon", "Borin"} <= {name["id"] for name in palette["names"]}
    needs = client.get("/api/phrasebook", query_string={**query, "q": "attack the guard"}).json
    assert needs["needs"][0]["gloss"] == "attack guard"


def test_visitors_do_not_affect_each_other(client):
    first = upload(client, 'Borin = "boss"').json["id"]
    second = upload(client, 'Borin = "guard"').json["id"]
    coin(client, glossary=first, crew=True)
    said = [gloss(client, "Borin", glossary=each) for each in (first, second, None)]
    assert said == ["boss", "guard", None]
    assert gloss(client, "ladder", glossary=first) == "tool"
    assert "see" not in {each["id"] for each in client.get("/api/palette").json["words"]}


def test_names_follow_the_plain_meaning(client):
    taps = tiptap.translate("guard red", source="gloss").taps
    read = client.post("/api/translate", json={"text": taps}).json
    assert (read["english"], read["names"]["terms"]) == ("The guard is red.", ["dragon"])
    landings = [
        {"time": tap.time, "foot": tap.foot} for tap in timeline_of([["guard", "red"]]).taps()
    ]
    assert client.post("/api/listen", json={"taps": landings}).json["names"] == read["names"]


def test_a_refusal_offers_the_crew_without_naming_an_option(client):
    refusal = client.post("/api/translate", json={"text": "Can you see the guard?"}).json
    assert refusal["crew_can_say"]
    assert not any("--" in note["message"] for note in refusal["notes"])


def test_a_coined_word_is_in_use_and_the_comments_are_kept(client):
    made = coin(client, glossary=upload(client, NOTES).json["id"], senses="rungs, rope ladder").json
    assert made["name"] == "mine.toml"
    assert b64decode(made["data"]).decode().startswith(NOTES)
    assert made["nearest"]
    assert gloss(client, "Borin takes the rope ladder", glossary=made["id"]) == "boss take ladder"


@pytest.mark.parametrize("word_class", ["person", "place", "action", "signal"])
def test_coined_taps_leave_room_for_the_crew(client, word_class):
    made = coin(client, "zorp", **{"class": word_class}).json
    assert client.get(f"/api/campaign?crew=true&glossary={made['id']}").json["uploaded"] == 1


def test_a_first_word_begins_a_file_without_the_served_words(client):
    made = coin(client, taps="L-R-B").json
    assert made["word"]["notations"]["ascii"] == "L-R-B"
    assert b"dragon" not in b64decode(made["data"])


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"word": "guard"}, 422),
        ({"word": "dragon"}, 422),
        ({"word": ""}, 422),
        ({"word": 'a"\nb'}, 422),
        ({"taps": "B-L"}, 422),
        ({"taps": "hello"}, 422),
        ({"class": "verb"}, 400),
        ({"crew": "yes"}, 400),
        ({"glossary": "unknown"}, 404),
    ],
)
def test_what_cannot_be_coined_is_refused(client, fields, status):
    assert coin(client, **fields).status_code == status


@pytest.mark.parametrize("second", ['dragon = "boss"', 'Mira = "bos"'])
def test_a_bad_upload_names_its_line(client, second):
    reply = upload(client, f'Borin = "boss"\n{second}\n')
    assert reply.status_code == 422
    assert "mine.toml, line 2" in reply.json["error"]["message"]


def test_the_campaign_has_lessons(client):
    words = {"glossary": coin(client).json["id"]}
    course = client.get("/api/progress", query_string=words).json["lessons"]
    assert [each["canon"] for each in course[:13]] == [True] * 12 + [False]
    state = client.post("/api/rounds", json={"lesson": 13, **words}).json
    reply = client.post(f"/api/rounds/{state['id']}/answer", json={"number": 1, "text": "L"})
    assert reply.json["asked"] == 1
    assert len(client.get("/api/progress?crew=true").json["lessons"]) > 13


@pytest.mark.parametrize("gloss", ["guard green", "guard 2 front / flee"])
def test_a_lesson_teaches_a_name_of_several_words(gloss):
    client = create_app(Guard()).test_client()
    words = {"glossary": upload(client, f'wyrm = "{gloss}"').json["id"]}
    state = client.post("/api/rounds", json={"lesson": 13, **words}).json
    route = f"/api/rounds/{state['id']}"
    (hint,) = client.post(f"{route}/hint", json=words).json["question"]["hints"]
    assert hint["spoken"].count("pause") == len(gloss.replace("/", "").split()) - 1
    taps = [tap._asdict() for tap in timeline_of([["guard"]]).taps()]
    assert client.post(f"{route}/answer", json={"number": 1, "taps": taps}).json["asked"] == 1
