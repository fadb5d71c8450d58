"""Measures a whole process."""

import os
import subprocess
import sys
import time
from pathlib import Path

TIPTAP = [str(Path(sys.executable).with_name("tiptap"))]


def measure(command: list[str], *, allowed: tuple[int, ...] = (0,)) -> tuple[float, float]:
    """Its seconds on the wall clock, and its peak memory in MB. Linux only."""
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in allowed:
        raise SystemExit(f"{command} exited with {process.returncode}")
    return time.perf_counter() - started, usage.ru_maxrss / 1024
