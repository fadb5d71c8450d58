"""The command as a real process: locales, pipes, terminals and signals."""

import contextlib
import json
import os
import re
import select
import signal
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX terminals and signals")
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture
def terminal():
    """Our end of a pseudo-terminal, and the command's."""
    ends = os.openpty()
    yield ends
    for end in ends:
        os.close(end)


def read_until(descriptor, pattern):
    seen = b""
    while not re.search(pattern.encode(), seen, re.DOTALL):
        assert select.select([descriptor], [], [], 20)[0], seen
        chunk = os.read(descriptor, 4096)
        assert chunk, seen
        seen += chunk
    return seen


@pytest.mark.parametrize("env", [C_LOCALE, {"PYTHONIOENCODING": "latin-1"}], ids=["C", "latin-1"])
def test_text_is_utf8_in_any_locale(spawn, env):
    expected = ("⚏⚍ 𝌂𝌂\n".encode(), b"")
    assert spawn("translate", "--to", "glyphs", "⚏⚍𝌂𝌂", env=env).communicate() == expected
    assert (
        spawn("translate", "--to", "glyphs", env=env).communicate("⚏⚍𝌂𝌂".encode()) == expected
    )


def test_closed_pipe_ends_quietly(spawn, tmp_path):
    path = tmp_path / "many.txt"
    path.write_text("B-L RLR-RLR\n" * 50_000)
    process = spawn("translate", "-i", path)
    assert process.stdout.readline() == b"The guard works.\n"
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("descriptor", [1, 2])
def test_stream_closed_from_the_start(spawn, descriptor):
    process = spawn("translate", "BB-L-R", preexec_fn=lambda: os.close(descriptor))
    assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 0


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_full_disk_is_one_line_and_exit_2(spawn):
    with open("/dev/full", "wb") as full:
        process = spawn("translate", "B-L", stdout=full)
        assert len(process.communicate()[1].splitlines()) == 1
    assert process.returncode == 2


def test_a_pipe_is_answered_line_by_line_and_ctrl_c_ends_quietly(spawn):
    # A shell starts background jobs with Ctrl-C ignored, and the command would inherit that.
    process = spawn("translate", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    process.stdin.write(b"B-L RLR-RLR\n")
    process.stdin.flush()
    read_until(process.stdout.fileno(), "The guard works.")
    process.send_signal(signal.SIGINT)
    assert (process.stderr.read(), process.wait()) == (b"", 130)


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(spawn, terminal, env, coloured):
    ours, theirs = terminal
    spawn("validate", "𝌁𝌅 ⚍𝌁", env=env, stdout=theirs, stderr=theirs)
    assert (b"\x1b[" in read_until(ours, "try")) == coloured


def test_no_colour_in_a_pipe(spawn):
    _, notes = spawn("validate", "𝌁𝌅 ⚍𝌁").communicate()
    assert notes.startswith(b"1:1: error[")
    assert b"\x1b" not in notes


@pytest.mark.parametrize("env", [{}, C_LOCALE], ids=["default", "C"])
def test_prompt_on_a_terminal(spawn, terminal, env):
    ours, theirs = terminal
    process = spawn("translate", env=env, stdin=theirs, stdout=theirs, stderr=theirs)
    read_until(ours, "tiptap> ")
    for typed, answer in [("RR-BB L-RR", "try L-RR RR-BB"), ("⚏⚍ 𝌂𝌂", "The guard works.")]:
        os.write(ours, f"{typed}\n".encode())
        read_until(ours, f"{answer}.*tiptap> ")
    os.write(ours, b"\x04")
    assert process.wait(20) == 0


@pytest.mark.parametrize(
    ("options", "typed", "printed"),
    [
        ([], ["attack the guard", "1"], ["work guard"]),
        ([], ["attack the guard", " 1 ", "1"], ["work guard", "1"]),
        ([], ["attack the guard", "", "1"], ["1"]),
        ([], ["attack the guard", "guard", "1"], ["guard", "1"]),
        ([], ["attack the guard", "9"], ["9"]),
        ([], ["1"], ["1"]),
        (["--criminal"], ["I offer 5,000", "1", "I offer 5,000", "2"], ["15 few.15", "many.1"]),
    ],
)
def test_a_number_picks_an_offer_only_right_after_it(spawn, terminal, options, typed, printed):
    process = spawn("translate", "--to", "gloss", *options, stdin=terminal[1])
    os.write(terminal[0], "".join(f"{line}\n" for line in typed).encode() + b"\x04")
    out, err = process.communicate(timeout=20)
    assert out.decode().splitlines() == printed
    assert (b"to pick an offer. To translate a number, press Enter" in err) == (len(typed) > 1)


def test_a_number_picks_no_offer_in_json(spawn, terminal):
    process = spawn("translate", "--json", stdin=terminal[1])
    os.write(terminal[0], b"attack the guard\n1\n\x04")
    lines = process.communicate(timeout=20)[0].splitlines()
    assert [json.loads(line)["gloss"] for line in lines] == [None, "1"]


def test_other_commands_do_not_wait_on_a_terminal(spawn, terminal):
    process = spawn("validate", stdin=terminal[1])
    assert b"Give some text" in process.communicate(timeout=20)[1]
    assert process.returncode == 2


@pytest.mark.parametrize("bad_line", [None, 1490, 2999])
def test_a_long_json_run_keeps_its_order_and_exit_code(spawn, tmp_path, bad_line):
    lines = ["2 guard" if n == bad_line else f"guard {n % 16} left" for n in range(3000)]
    (tmp_path / "long.txt").write_text("\n".join(lines))
    process = spawn("validate", "--json", "-i", tmp_path / "long.txt")
    results = [json.loads(line) for line in process.communicate()[0].splitlines()]
    assert [(each["line"], each["input"]) for each in results] == list(enumerate(lines, 1))
    assert process.returncode == (bad_line is not None)


@pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs a second core"
)
def test_a_killed_helper_costs_no_line(spawn):
    process = spawn("validate", "--json")
    for _ in range(2):
        process.stdin.write(b"guard left\n" * 500)
        process.stdin.flush()
        assert all(b"guard left" in process.stdout.readline() for _ in range(500))
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if stat.read_text().rpartition(")")[2].split()[1] == str(process.pid):
                os.kill(int(stat.parent.name), signal.SIGKILL)
                break
    else:
        pytest.fail("no helper was started")
    output, errors = process.communicate(b"guard left\n" * 500)
    assert [json.loads(line)["line"] for line in output.splitlines()] == list(range(1001, 1501))
    assert (errors, process.returncode) == (b"", 0)
