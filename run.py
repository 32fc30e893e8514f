#!/usr/bin/env python3
"""Run playkit from a checkout, with nothing installed but Python.

python3 run.py build    make the kit in output/
python3 run.py test     run the tests; further arguments go to pytest
python3 run.py ...      any other playkit command
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Make .venv and install into it, unless that was done for this very pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed{done}" for done in (extras, "[dev]")]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing into .venv; this happens once. / Установка в .venv, один раз.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        step(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Could not make .venv. On Debian or Ubuntu, install python3-venv.\n"
            "Не удалось создать .venv. В Debian и Ubuntu установите пакет python3-venv.",
        )
    step(
        [*pip, "install", "--editable", f".{extras}"],
        "Could not install. Check the internet connection and try again.\n"
        "Установка не удалась. Проверьте подключение к интернету и повторите.",
    )
    stamps[0].write_text(wanted)


def step(command: list[str], advice: str) -> None:
    # Standard output is kept clean for `--json`.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(advice)


def hand_over(arguments: list[str]) -> int:
    """Become the environment's Python, so that Ctrl-C and other signals go straight to it."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "playkit needs Python {0}.{1} or newer. / Нужен Python {0}.{1} или новее.".format(*OLDEST_PYTHON)
        )
    if arguments[:1] == ["test"]:
        install("[dev]")
        os.chdir(ROOT)
        # A few tests take minutes, so an idle worker takes over what a busy one has queued.
        in_parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        return hand_over(["-m", "pytest", *in_parallel, *arguments[1:]])
    install("")
    return hand_over(["-P", "-m", "playkit", *(arguments or ["--help"])])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
