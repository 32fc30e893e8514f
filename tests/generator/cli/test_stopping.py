"""Stopping a real `playkit simulate`: what it reports, and that no worker is left."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from generator import bundle
from tests.rules.playtest.support import PEACE
from tests.support import write_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds workers through /proc")

PATIENCE = 120


@contextmanager
def simulating(path, *options):
    """In a group of its own, as a terminal would start it."""
    command = [sys.executable, "-m", "playkit", "simulate", str(path), "--json", *map(str, options)]
    with subprocess.Popen(
        command,
        env={**os.environ, "PLAYKIT_MESSAGES": "en"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        process_group=0,
        # A job that a script has put in the background would pass its deafness on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def workers(process):
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (
                os.getpgid(int(entry.name)) == process.pid
                and b"spawn_main" in (entry / "cmdline").read_bytes()
            ):
                found.append(int(entry.name))
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def endless(tmp_path):
    return simulating(write_game(tmp_path, PEACE), "--bots", "greedy", "--round-cap", 10**9, "--jobs", 2)


@pytest.mark.parametrize(("jobs", "started"), [(1, 0), (2, 2)])
def test_ctrl_c_reports_the_games_finished_and_leaves_no_workers(jobs, started):
    with simulating(bundle.GAME, "--bots", "greedy", "--games", 10**7, "--jobs", jobs) as process:
        assert process.stderr.readline().startswith("Games played")
        assert len(workers(process)) == started
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=PATIENCE)
        assert workers(process) == []
    result = json.loads(output)
    assert (process.returncode, errors, result["interrupted"]) == (130, "", True)
    assert 0 < result["games"] == sum(result["rounds"]["counts"].values()) < 10**7
    assert f"for the {result['games']} games played" in result["conclusions"][0]


def test_ctrl_c_stops_workers_that_have_just_started_games_without_end(tmp_path):
    with endless(tmp_path) as process:
        wait_until(lambda: len(workers(process)) == 2)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=PATIENCE)
        assert workers(process) == []
    assert (process.returncode, errors, json.loads(output)["games"]) == (130, "", 0)


def test_workers_do_not_outlive_a_command_that_is_killed(tmp_path):
    with endless(tmp_path) as process:
        wait_until(lambda: len(workers(process)) == 2)
        process.kill()
        wait_until(lambda: not workers(process))


def test_a_lost_worker_is_reported_without_a_traceback():
    with simulating(bundle.GAME, "--bots", "greedy", "--games", 10**7, "--jobs", 2) as process:
        process.stderr.readline()
        os.kill(workers(process)[0], signal.SIGKILL)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 1
    assert errors.endswith("[worker-lost]\n")
    assert "Traceback" not in errors
