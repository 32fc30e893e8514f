"""`playkit replay`."""

import json

import pytest

from tests.support import CASES, run, run_process, write_game

HOOK = """\
name: Hook, then Melee
players:
  - {cell: -4, program: [hook right, melee], trait: runner}
  - {cell: 4, damage: 1, wounds: 1, program: [defence, ranged]}
expect: {cells: [-4, -4], damage: [0, 2]}
"""


def replay(folder, text, *flags):
    (path := folder / "round.yaml").write_text(text, encoding="utf-8")
    return run("replay", path, *flags)


def test_json(tmp_path):
    result = replay(tmp_path, HOOK, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == [
        {
            "cells": [-4, -4],
            "damage": [0, 2],
            "wounds": [0, 1],
            "status": "continue",
            "winners": [],
            "out": [],
            "draft": [2, 1],
        }
    ]


def test_narration_in_both_languages(tmp_path):
    assert "Player 1 pulls player 2 from sun 4 to moon 4." in replay(tmp_path, HOOK).stdout
    assert "Игрок 2 получает 1 урон." in replay(tmp_path, HOOK, "--lang", "ru").stdout


def test_a_failed_expectation_still_prints_the_result(tmp_path):
    result = replay(tmp_path, HOOK.replace("[0, 2]", "[0, 1]"), "--json")
    assert (result.exit_code, json.loads(result.stdout)[0]["damage"]) == (1, [0, 2])
    assert "round.yaml:5" in result.stderr and "`damage: [0, 1]`" in result.stderr


def test_another_game(tmp_path):
    game = write_game(
        tmp_path, lambda data: data["cards"]["melee"].update(effects=[{"melee": {"damage": 5}}])
    )
    assert json.loads(replay(tmp_path, HOOK, "--json", "--game", game).stdout)[0]["damage"] == [0, 6]


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("hook right", "hook", 3, "`hook left` or `hook right`"),
        ("hook right", "hook up", 3, "`left` or `right`"),
        ("hook right", "hok right", 3, "Did you mean `hook`?"),
        ("runner", "runer", 3, "Did you mean `runner`?"),
        ("cell: 4", "cell: 5", 4, "off the track"),
        ("wounds: 1", "wounds: 2", 4, "as damage"),
        (", ranged]", "]", 2, "equally long"),
        ("name: Hook, then Melee", "first: 3", 1, "no seat 3"),
        ("name: Hook, then Melee", "set: {ending: never}", 1, "`damage_3`"),
        ("expect", "expcet", 5, "Did you mean `expect`?"),
        (HOOK, "", 1, "no scenario"),
    ],
)
def test_a_bad_scenario_is_refused(tmp_path, old, new, line, advice):
    result = replay(tmp_path, HOOK.replace(old, new))
    assert result.exit_code == 1
    assert f"round.yaml:{line}: error" in result.stderr and advice in result.stderr


def test_a_fault_in_json_has_its_line_too(tmp_path):
    scenarios = [{"players": [{"cell": cell, "program": ["melee"]}]} for cell in (0, 9)]
    (path := tmp_path / "rounds.json").write_text(json.dumps(scenarios, indent="\t"))
    [finding] = json.loads(run("replay", path, "--json").stdout)["findings"]
    assert '"cell": 9' in path.read_text().splitlines()[finding["line"] - 1]


@pytest.mark.parametrize("encoding", ["ascii", "cp866", "cp1252"])
def test_a_console_that_is_not_utf8(encoding):
    result = run_process(
        "replay", CASES / "rules.yaml", "--lang", "ru", env={"PYTHONIOENCODING": encoding}, encoding="latin-1"
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "Move walks two cells" in result.stdout
