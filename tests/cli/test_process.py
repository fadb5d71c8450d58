"""The command as a real process: locales, pipes, terminals and signals."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time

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
    process = spawn("translate")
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
        ([], ["attack the guard", "1."], ["work guard"]),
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


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("args", ["--help", "--version", "play --help", "goblin check -h"])
def test_help_on_a_full_disk_is_one_line(spawn, args):
    with open("/dev/full", "wb") as full:
        process = spawn(*args.split(), stdout=full)
        assert process.communicate()[1] == b"tiptap: No space left on device\n"
    assert process.returncode == 2


def test_losing_the_reader_of_the_notes_loses_no_result(spawn):
    process = spawn("translate", "--to", "gloss")
    process.stderr.close()
    results, _ = process.communicate(b"The guard ate\n" * 500)
    assert (results, process.returncode) == (b"guard eat\n" * 500, 0)


@pytest.mark.parametrize("loading", ["click", "tiptap.language.notes", "tiptap.cli.play"])
def test_ctrl_c_while_starting_is_quiet(spawn, tmp_path, loading):
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "class Interrupting:\n"
        "    def find_spec(name, *rest):\n"
        f"        if name == {loading!r}:\n"
        "            raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupting)\n"
    )
    process = spawn("--help", env={"PYTHONPATH": str(tmp_path)})
    assert (process.communicate(), process.returncode) == ((b"", b""), 130)


SIGNALLED_IN_CLEAN_UP = """
import signal, sys, time
from tiptap.cli import process

class Doomed:
    def __del__(self):
        signal.raise_signal(number)

number = int(sys.argv[1])
signal.signal(number, signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL)
process.prepare()
try:
    Doomed()
    for _ in range(2000):
        time.sleep(0.01)
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_during_a_clean_up_callback_still_ends_the_command(ending):
    number = getattr(signal, ending)
    command = [sys.executable, "-c", SIGNALLED_IN_CLEAN_UP, str(int(number))]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.stderr, done.returncode) == (b"", 128 + number)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_stopped_write_leaves_no_file(spawn, tmp_path, ending):
    number = getattr(signal, ending)
    process = spawn(
        *("play", "guard 2 take tool", "--repeat", "1000", "-o", tmp_path / "long.ogg"),
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    while process.poll() is None and not any(tmp_path.iterdir()):
        time.sleep(0.01)
    process.send_signal(number)
    assert (process.communicate()[1], process.returncode) == (b"", 128 + number)
    assert not any(tmp_path.iterdir())
