"""Settings and fixtures for every test. Being here also lets tests import `support`."""

import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tiptap.cli import cli

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("TIPTAP_TEST_EXAMPLES", "200")),
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the saved progress of whoever runs it."""
    monkeypatch.setenv("TIPTAP_HOME", str(tmp_path_factory.getbasetemp() / "home"))
    monkeypatch.delenv("TIPTAP_GLOSSARY", raising=False)


@pytest.fixture
def run():
    """Run the command in this process, which is quick."""

    def invoke(*args, stdin=None):
        return CliRunner().invoke(cli, list(map(str, args)), input=stdin, catch_exceptions=False)

    return invoke


@pytest.fixture
def spawn():
    """Start the command as a process, for what depends on real streams."""
    started = []
    # A shell starts background jobs with Ctrl-C ignored, and the command would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)

    def start(*args, env=None, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        process = subprocess.Popen(
            [sys.executable, "-m", "tiptap", *args],
            env=plain | {"TERM": "xterm"} | (env or {}),
            **(pipes | streams),
        )
        started.append(process)
        return process

    yield start
    signal.signal(signal.SIGINT, inherited)
    for process in started:
        with process:
            process.kill()
