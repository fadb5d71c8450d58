"""The JSON API and its guards."""

import base64
import http.client
import json

import pytest

from tiptap.api.faults import MOST_NOTES
from tiptap.rhythm.timeline import timeline_of
from tiptap.web.app import MAX_REQUEST_BYTES, create_app
from tiptap.web.guard import Guard


@pytest.fixture
def client(tmp_path, monkeypatch, _own_home):
    monkeypatch.setenv("TIPTAP_HOME", str(tmp_path))
    return create_app(Guard()).test_client()


def test_translate_agrees_with_the_command(client, run):
    text = "Two guards took the pickaxe."
    served = client.post("/api/translate", json={"text": text}).json
    printed = json.loads(run("translate", "--json", text).stdout)
    for field in ("status", "gloss", "taps", "english", "senses"):
        assert served[field] == printed[field]


def test_every_refusal_carries_the_offers(client, run):
    body = {"text": "attack the guard", "format": "svg"}
    offers = json.loads(run("translate", "--json", body["text"]).stdout)["offers"]
    assert offers[0]["gloss"] == "work guard"
    assert client.post("/api/translate", json=body).json["offers"] == offers
    for route in ("timeline", "export"):
        reply = client.post(f"/api/{route}", json=body)
        assert (reply.status_code, reply.json["error"]["offers"]) == (422, offers)


def test_the_phrasebook_agrees_with_the_command(client, run):
    served = client.get("/api/phrasebook?q=lock&scene=prison").json
    printed = run("phrasebook", "lock", "--scene", "prison", "--format", "json").stdout
    assert served["needs"] == json.loads(printed)
    found = {scene["id"]: scene["found"] for scene in served["scenes"] if scene["found"]}
    assert found == {"prison": list(range(len(served["needs"])))}
    assert "not canon" in served["notice"]
    assert client.get("/api/phrasebook?q=zzz&scene=").json["needs"] == []
    unknown = client.get("/api/phrasebook?scene=moon")
    assert unknown.status_code == 400
    assert "haggling" in unknown.json["error"]["message"]


@pytest.mark.parametrize(
    ("gloss", "criminal", "labels"),
    [
        ("guard 2 take 2", True, "guard, two, want, 200 credits"),
        ("take many.1 5 few.1 home", True, "take, 10,000 credits, 500 credits, 1 credit, home"),
        ("take 5", False, "take, five"),
        ("go junk / go home", False, "throw, junk, go, home"),
    ],
)
def test_a_word_is_labelled_with_what_it_means_there(client, gloss, criminal, labels):
    body = {"text": gloss, "from": "gloss", "criminal": criminal}
    sentences = client.post("/api/translate", json=body).json["sentences"]
    assert ", ".join(word["english"] for each in sentences for word in each["words"]) == labels


def test_a_heard_amount_is_labelled_as_money(client):
    played = timeline_of([["i", "take", "5"], ["guard", "behind"]])
    taps = [{"time": tap.time, "foot": tap.foot} for tap in played.taps()]
    words = client.post("/api/listen", json={"taps": taps, "criminal": True}).json["words"]
    assert words[2]["english"] == "500 credits"
    assert [word["sentence"] for word in words] == [0, 0, 0, 1, 1]


def test_a_line_full_of_faults_gets_a_short_reply(client):
    reply = client.post("/api/translate", json={"text": "⚍" * 1000})
    assert len(reply.json["notes"]) == MOST_NOTES
    assert reply.json["more_notes"] > 0
    assert len(reply.data) < 500_000


def test_an_error_is_not_lost_among_other_notes(client):
    reply = client.post("/api/translate", json={"text": "⚏⚍𝌅⚎⚍ / " * 30 + "𝌁𝌅 ⚍𝌁"}).json
    assert reply["more_notes"] > 0
    assert reply["notes"][0]["severity"] == "error"


@pytest.mark.parametrize(
    ("ending", "start"),
    [("svg", b"<svg"), ("png", b"\x89PNG"), ("pdf", b"%PDF"), ("wav", b"RIFF"), ("mid", b"MThd")],
)
def test_exports(client, ending, start):
    assert client.post("/api/export", json={"text": "guard", "format": ending}).data.startswith(
        start
    )


def test_a_handout_has_its_meaning_only_if_asked(run, tmp_path):
    path = tmp_path / "a.html"
    run("render", "the boss is cold", "--title", "</title><script>", "-o", path)
    assert "boss" not in path.read_text("utf-8")
    assert "</title><script>" not in path.read_text("utf-8")
    run("render", "the boss is cold", "--meaning", "-o", path)
    assert "My boss is cold." in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        ("translate", "{", 400),
        ("translate", "[]", 400),
        ("translate", "[" * 100_000, 400),
        ("translate", '{"text": 3}', 400),
        ("translate", '{"text": "a", "from": ["x"]}', 400),
        ("translate", '{"text": "a", "glossary": "/etc/passwd"}', 404),
        ("translate", " " * (MAX_REQUEST_BYTES + 1), 413),
        ("timeline", '{"text": "guard", "bpm": NaN}', 400),
        ("timeline", '{"text": "dragon"}', 422),
        ("export", '{"text": "guard", "format": "../x"}', 400),
        ("export", json.dumps({"text": "guard. " * 500, "format": "wav"}), 422),
        ("listen", '{"taps": [{"time": 1, "foot": "X"}]}', 400),
        ("listen", '{"taps": [3]}', 400),
        ("listen", json.dumps({"taps": [{"time": 1, "foot": "L"}] * 1001}), 413),
        ("glossary", '{"data": "é"}', 400),
        ("glossary", json.dumps({"data": base64.b64encode(b"a,bos").decode()}), 422),
        ("rounds", '{"profile": "../x"}', 422),
        ("rounds", '{"lesson": 1.5}', 400),
        ("rounds/none/answer", "{}", 404),
        ("nothing", "{}", 404),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_requests_get_json_errors(client, route, body, status):
    response = client.post(f"/api/{route}", data=body, content_type="application/json")
    assert response.status_code == status
    assert response.json["error"]["message"]


def test_a_lone_surrogate_is_only_a_refusal(client):
    assert client.post("/api/translate", json={"text": "a \ud800"}).json["status"] == "refused"


def test_a_question_is_answered_once(client):
    key = client.post("/api/rounds", json={"kind": "read"}).json["id"]
    statuses = [
        client.post(f"/api/rounds/{key}/answer", json={"number": 1, "text": "boss"}).status_code
        for _ in range(2)
    ]
    assert statuses == [200, 200]
    assert client.get("/api/progress").json["answers"] == 1


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "192.0.2.1"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.get("/", headers=headers).status_code == 403


def test_files_are_served_only_by_their_routes_and_with_a_strict_policy(client):
    assert "default-src 'none'" in client.get("/").headers["Content-Security-Policy"]
    assert client.get("/static/../app.py").status_code == 404
    assert client.post("/api/translate", data='{"text": "a"}').status_code == 415


def test_without_the_token_nothing_is_served():
    client = create_app(Guard("secret")).test_client()
    for path in ("/", "/?token=wrong", "/?token=é", "/static/main.js", "/api/health", "/nothing"):
        assert client.get(path).status_code == 403
    assert client.get("/api/health", headers={"Authorization": "Bearer secret"}).status_code == 200
    assert client.get("/?token=secret", headers={"Host": "other.example"}).status_code == 403


def test_a_shared_server_prints_a_token_and_a_qr_code(serve):
    server = serve("--host", "0.0.0.0")
    server.stderr.readline()
    server.kill()
    assert "?token=" in server.url
    assert "█" in server.stdout.read().decode()


def test_a_port_in_use_is_explained(serve, run):
    result = run("serve", "--no-browser", "--port", serve().port)
    assert result.exit_code == 2
    assert "is in use" in result.stderr


def test_a_huge_request_is_refused_unread(serve):
    connection = http.client.HTTPConnection("127.0.0.1", serve().port)
    connection.request("POST", "/api/translate", headers={"Content-Length": str(10**10)})
    response = connection.getresponse()
    assert response.status == 413
    connection.close()


@pytest.mark.parametrize("round_", [{"lesson": 1}, {"lesson": 9}, {"lesson": 12}, {"mode": "test"}])
def test_a_canon_round_outlasts_a_change_of_words(client, round_):
    begun = client.post("/api/rounds", json=round_).json
    resumed = create_app(Guard()).test_client().get("/api/rounds/current?crew=true").json
    assert resumed["round"]["question"] == begun["question"]


def test_a_round_and_its_last_verdict_outlast_the_server(client):
    begun = client.post("/api/rounds", json={"profile": "राम", "lesson": 13, "crew": True}).json
    route, answer = f"/api/rounds/{begun['id']}", {"number": 1, "text": "L", "crew": True}
    first = client.post(f"{route}/answer", json=answer).json
    restarted = create_app(Guard()).test_client()
    assert restarted.post(f"{route}/answer", json={**answer, "text": "R"}).json == first
    assert restarted.post(f"{route}/answer", json={**answer, "number": 3}).status_code == 409
    assert restarted.post(f"{route}/hint", json={}).status_code == 404
    current = "/api/rounds/current?profile=राम&crew=true"
    assert restarted.get(current).json["round"]["question"] == first["question"]
    restarted.post(f"{route}/leave", json={"crew": True})
    assert restarted.get(current).json == {"round": None}
