"""Help, completion, missing extras and the progress bar."""

import os
import shlex
import sys

import click
import pytest

from tiptap.cli import cli


def commands(group=cli, path=()):
    yield path, group
    context = click.Context(group)
    for name in group.list_commands(context) if isinstance(group, click.Group) else ():
        yield from commands(group.get_command(context, name), (*path, name))


@pytest.mark.parametrize("path", [path for path, _ in commands()], ids=" ".join)
def test_every_help_has_an_example_that_parses(run, path):
    lines = [line.strip() for line in run(*path, "--help").stdout.splitlines()]
    examples = [line for line in lines if line.startswith("tiptap") and " ".join(path) in line]
    assert examples
    for example in examples:
        assert (
            run(*shlex.split(example.split("|")[-1].partition(">")[0])[1:], "--help").exit_code == 0
        )


def test_completion(spawn):
    environment = {
        "_TIPTAP_COMPLETE": "bash_complete",
        "COMP_WORDS": "tiptap translate --to mo",
        "COMP_CWORD": "3",
    }
    assert spawn(env=environment).communicate()[0].strip() == b"plain,monograms"


def test_every_file_name_is_completed():
    parameters = [each for _, command in commands() for each in command.params]
    files = [each for each in parameters if each.metavar in ("FILE", "[FILE]...", "DIR")]
    assert files
    assert all(isinstance(each.type, click.Path) for each in files)


def test_a_missing_extra_gives_its_install_command(run, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "soundfile", None)
    result = run("play", "guard", "-o", tmp_path / "a.wav")
    assert result.exit_code == 2
    assert 'pip install ".[sound]"' in result.stderr


def test_a_pipe_is_answered_line_by_line(spawn):
    process = spawn("translate", "--to", "gloss", env={"PYTHONUNBUFFERED": ""})
    for word in (b"guard\n", b"boss\n"):
        process.stdin.write(word)
        process.stdin.flush()
        assert process.stdout.readline().splitlines() == word.splitlines()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("piped", "shown"), [(False, b"100%"), (True, b"Bytes read")])
def test_a_long_input_has_a_progress_bar(spawn, tmp_path, piped, shown):
    text = (b"guard" + b" " * 9995 + b"\n") * 35
    (tmp_path / "long.txt").write_bytes(text)
    ours, theirs = os.openpty()
    process = spawn(
        "translate", *([] if piped else ["-i", str(tmp_path / "long.txt")]), stderr=theirs
    )
    assert len(process.communicate(text if piped else None)[0].splitlines()) == 35
    assert shown in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
