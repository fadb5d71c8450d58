"""What Windows and macOS do differently from Linux. Most of these tests run on every system."""

import errno
import json
import socket
import stat
import sys

import pytest


@pytest.mark.parametrize("message", ["go?", "*", "~", "%PATH%", "$PATH"])
def test_a_message_is_never_taken_for_a_file_or_a_variable(spawn, tmp_path, message):
    (tmp_path / "god").touch()
    answer, _ = spawn("translate", "--json", message, cwd=tmp_path).communicate()
    assert json.loads(answer)["input"] == message


def test_a_path_may_start_in_the_home_folder(run, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    for typed, name in ("~/a.txt", "a.txt"), ("~b.txt", "~b.txt"):
        (tmp_path / name).write_bytes(b"B-L RLR-RLR")
        assert run("translate", "-i", typed).stdout == "The guard works.\n"


def test_listen_takes_a_pattern_unless_a_file_has_that_name(run, tmp_path, monkeypatch):
    def heard(name):
        lines = run("listen", "--json", name).stdout.splitlines()
        return [json.loads(line)["file"] for line in lines]

    monkeypatch.chdir(tmp_path)
    for name in ("a.csv", "[a].csv"):
        assert run("play", "guard works", "-o", name).exit_code == 0
    assert heard("*.csv") == ["[a].csv", "a.csv"]
    assert heard("[a].csv") == ["[a].csv"]
    assert run("listen", "*.wav").exit_code == 2


def test_closed_pipe_ends_quietly(spawn, tmp_path):
    path = tmp_path / "many.txt"
    path.write_text("B-L RLR-RLR\n" * 50_000)
    process = spawn("translate", "-i", path)
    assert process.stdout.readline().strip() == b"The guard works."
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks an open file")
def test_a_file_open_in_another_program_is_kept(run, tmp_path):
    path = tmp_path / "guard.svg"
    path.write_bytes(b"earlier")
    with path.open("rb"):
        assert "open in another program" in run("render", "guard", "-o", path).stderr
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"earlier", [path])


def test_nothing_is_left_beside_a_read_only_file(run, tmp_path):
    path = tmp_path / "guard.svg"
    path.touch(stat.S_IREAD)
    run("render", "guard", "-o", path)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        pytest.param(-2, "no such address", id="Linux"),
        pytest.param(8, "no such address", id="macOS"),
        pytest.param(11001, "no such address", id="Windows"),
        pytest.param(errno.EACCES, "Permission denied", id="reserved-port"),
    ],
)
def test_an_address_that_cannot_be_used_is_explained(run, monkeypatch, number, cause):
    def refuse(*args, **options):
        raise OSError(number, "refused")

    monkeypatch.setattr(socket, "create_server", refuse)
    assert cause in run("serve", "--no-browser").stderr
