"""Measuring a whole process, and giving a peer an environment of its own. Linux and macOS only."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

Command = Sequence[str | Path]


class Cost(NamedTuple):
    """CPU time includes the process's workers, and memory is that of the largest of them."""

    seconds: float
    cpu_seconds: float
    mebibytes: float


def run(command: Command, status: int = 0) -> tuple[Cost, bytes]:
    """What a command cost, and its standard output."""
    # An installed program has its bytecode cached, as a peer's is.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=log, env=environment)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(ending) != status:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode(errors='replace')}")
        output.seek(0)
        printed = output.read()
    memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, memory), printed


def median_cost(
    command: Command, runs: int, status: int = 0, prepare: Callable[[], None] | None = None
) -> Cost:
    costs = []
    for _ in range(runs):
        if prepare:
            prepare()
        costs.append(run(command, status)[0])
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def peer_python(requirement: str) -> Path:
    """The Python of an environment that holds only this peer. It is made on first use."""
    home = HERE / ".peers" / requirement.partition("==")[0]
    python, ready = home / "bin" / "python", home / "ready"
    if not ready.exists():
        venv.create(home, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", requirement], check=True)
        ready.touch()
    return python
