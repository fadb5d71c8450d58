"""Measures a whole process."""

import subprocess
import sys
import time
from pathlib import Path

TIPTAP = [str(Path(sys.executable).with_name("tiptap"))]
# A child inherits its parent's peak memory, so the command is started from this small script.
_WATCHER = """
import resource, subprocess, sys
code = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(code)
"""


def timed(command: list[str], *, allowed: tuple[int, ...] = (0, 1)) -> float:
    """Run a command, and return its seconds on the wall clock."""
    started = time.perf_counter()
    _run(command, allowed, subprocess.DEVNULL)
    return time.perf_counter() - started


def measure(command: list[str], *, allowed: tuple[int, ...] = (0,)) -> tuple[float, float]:
    """Run a command, and return its wall-clock seconds and peak memory in MB. Linux only."""
    started = time.perf_counter()
    peak = _run([sys.executable, "-c", _WATCHER, *command], allowed, subprocess.PIPE)
    return time.perf_counter() - started, int(peak) / 1024


def _run(command: list[str], allowed: tuple[int, ...], output: int) -> str:
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True)
    # A crash exits with 1, just as a refusal does, and must not be timed as a quick run.
    if done.returncode not in allowed or "Traceback (most recent call last)" in done.stderr:
        raise SystemExit(f"{command} exited with {done.returncode}\n{done.stderr}")
    return done.stdout
