import os
import select
import sys

import click
import pytest
from click.testing import CliRunner

from tiptap.cli import keyboard, keys


@click.command()
@keys.foot_keys
def show(foot_keys):
    click.echo(foot_keys.help)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("аовл", "А is the left foot and О the right (В and Л stomp)"),
        ("U, H", "U is the left foot and H the right (D and K stomp)"),
        ("dk", "D is the left foot and K the right\n"),
        (",.", ", is the left foot and . the right"),
        ("er", "R starts again, so it cannot be a foot"),
        ("fF", "F is given twice"),
        ("fjd", "give two keys"),
    ],
)
def test_keys_are_chosen_by_option_or_environment(text, said):
    assert said in CliRunner().invoke(show, ["--foot-keys", text]).output
    assert said in CliRunner().invoke(show, env={"TIPTAP_FOOT_KEYS": text}).output


def test_another_layout_is_pointed_to_the_option_once(capsys):
    presses = iter("аоf\r")
    keys.collect_taps(lambda timeout: next(presses), [], enough=9, quiet=None)
    assert (
        capsys.readouterr().err.count("А is no foot. Use F and J, or choose with --foot-keys") == 1
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_keys_of_any_script_are_read_whole(monkeypatch):
    ours, terminal = os.openpty()
    taps = []
    with open(ours, "wb", buffering=0) as typing, open(terminal, encoding="utf-8") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        with keyboard.single_keys() as read:
            typing.write("аरfА\n".encode())
            keys.collect_taps(read, taps, enough=0, quiet=2, foot_keys=keys.FootKeys("а", "र"))
    assert [tap.foot for tap in taps] == ["L", "R", "L"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("special", ["\x1b[D", "\x1bOF", "\x1b[6~", "\x1b[1;99D"])
def test_early_presses_and_special_keys_are_no_feet(monkeypatch, special):
    ours, terminal = os.openpty()
    with open(ours, "wb", buffering=0) as typing, open(terminal, encoding="utf-8") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        typing.write(b"jj\n")
        select.select([terminal], [], [], 20)
        with keyboard.single_keys() as read:
            typing.write(f"f{special}".encode())
            assert [read(20), read(0.05)] == ["f", None]
            typing.write(b"\x03")
            with pytest.raises(KeyboardInterrupt):
                read(20)
