"""The JSON API and its guards."""

import base64
import http.client
import json

import pytest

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
    assert statuses == [200, 409]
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
    assert (response.status, json.load(response)["error"]["code"]) == (
        413,
        "request-entity-too-large",
    )
    connection.close()
