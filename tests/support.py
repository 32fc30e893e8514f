"""What many tests need: the shipped game, edited copies of it, and the command line."""

import copy
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from generator import bundle
from generator.cli import playkit
from rules.loading import load_from
from rules.messages import FastLoader
from rules.source.file import Source

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
LEARNED_WORDINGS = ROOT / "training" / "wordings.yaml"


@cache
def shipped_source():
    return Source(bundle.GAME)


def shipped_game(**settings):
    return load_from(shipped_source(), settings)


@cache
def _shipped_data():
    return yaml.load(bundle.GAME.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def corpus(name):
    """Labelled wordings, by the name of a file of cases or by a whole path."""
    return yaml.load((CASES / name).read_bytes(), FastLoader)


def write_game(folder, edit=None):
    """Write the shipped game to a folder, after `edit(data)` has changed its plain dicts and lists."""
    data = copy.deepcopy(_shipped_data())
    if edit:
        edit(data)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "cards.yaml"
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    path.write_text(yaml.dump(data, Dumper=dumper, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path


def line_of(path, fragment):
    """The number of the first line of a file that holds this text."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if fragment in line)


def run(*arguments):
    """Run `playkit` in this process. The result has `exit_code`, `stdout` and `stderr`; a crash raises."""
    environment = {"PLAYKIT_MESSAGES": "en"}
    return CliRunner().invoke(
        playkit, [str(one) for one in arguments], env=environment, catch_exceptions=False
    )


def run_process(*arguments, env=None, **options):
    """Run `playkit` as a process of its own."""
    command = [sys.executable, "-m", "playkit", *map(str, arguments)]
    environment = {**os.environ, "PLAYKIT_MESSAGES": "en", **(env or {})}
    options = {"encoding": "utf-8", "timeout": 300, **options}
    return subprocess.run(command, env=environment, capture_output=True, **options)


def require(available, reason):
    """Skip on a user's machine that lacks something; fail in CI, which must have it."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
