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
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if done.returncode not in allowed:
        raise SystemExit(f"{command} exited with {done.returncode}\n{done.stderr}")
    return time.perf_counter() - started


def measure(command: list[str], *, allowed: tuple[int, ...] = (0,)) -> tuple[float, float]:
    """Run a command, and return its wall-clock seconds and peak memory in MB. Linux only."""
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _WATCHER, *command], stdout=subprocess.PIPE)
    if done.returncode not in allowed:
        raise SystemExit(f"{command} exited with {done.returncode}")
    return time.perf_counter() - started, int(done.stdout) / 1024
