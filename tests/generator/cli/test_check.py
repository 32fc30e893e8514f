"""`playkit check`, as a designer and a script use it."""

import json
import re

import pytest

from generator import bundle
from tests.support import line_of, run, write_game

IDEA = {"name": "Smoke", "copies": {"market": 1}, "text": {"ru": "Ничего не видно.", "en": "Nobody sees."}}


def test_the_shipped_game_passes_strictly():
    result = run("check", bundle.GAME, "--strict")
    assert result.exit_code == 0
    assert "No errors and no warnings" in result.stdout


def test_the_dead_brawler_is_all_that_any_rulings_bring():
    result = run("check", bundle.GAME, "--all-rulings", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["combinations"]) == (1, {"checked": 1296, "total": 1296})
    [finding] = report["findings"]
    assert (finding["subject"], finding["severity"]) == ("traits.brawler", "error")
    assert finding["rulings"] == [{"harm_conflict": ["literal"]}]
    assert finding["line"] == line_of(bundle.GAME, "  brawler:")


def test_findings_stand_under_their_rulings_in_the_users_language(game):
    fixed = [f"--set={name}={option}" for name, option in game.in_force.items() if name != "harm_conflict"]
    lines = run("check", bundle.GAME, "--all-rulings", *fixed, "--messages", "ru").stdout.splitlines()
    assert lines[0] == "При harm_conflict=literal"
    assert "ошибка: traits.brawler" in lines[2]
    assert lines[-2:] == ["Сочетаний спорных правил: 3 из 3.", "Ошибок: 1. Предупреждений: 0."]


def test_a_contradiction_comes_with_a_round_that_shows_it(tmp_path):
    path = write_game(tmp_path, lambda data: data["cards"]["move"].update(text={"en": "Walk 3 cells."}))
    result = run("check", path)
    assert result.exit_code == 1
    assert f"{path}:{line_of(path, 'Walk 3 cells.')}: error: cards.move (en)" in result.stdout
    assert re.search(r"player 1 stands on cell -?\d and plays move", result.stdout)


def test_only_strict_fails_on_a_warning(tmp_path):
    path = write_game(tmp_path, lambda data: data["assumptions"].append({"ru": "Без перевода."}))
    assert [run("check", path, *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_ideas_are_listed_and_fail_nothing(tmp_path):
    path = write_game(tmp_path, lambda data: data["cards"].update(smoke=IDEA))
    result = run("check", path, "--strict")
    assert (result.exit_code, "cards.smoke" in result.stdout) == (0, True)
    report = json.loads(run("check", path, "--json").stdout)
    assert (report["findings"], report["ideas"]) == ([], ["cards.smoke"])


@pytest.mark.parametrize("flags", [[], ["--all-rulings"]])
def test_faults_that_stop_loading_are_findings_too(tmp_path, flags):
    path = write_game(tmp_path, lambda data: data["cards"]["move"].update(text="Like {{ cards.roll.name }}."))
    result = run("check", path, "--json", *flags)
    finding = json.loads(result.stdout)["findings"][0]
    assert (result.exit_code, finding["code"], finding["subject"]) == (1, "unknown-placeholder", "cards.move")


def test_a_missing_file_is_a_fault_and_an_unknown_ruling_a_wrong_call(tmp_path):
    assert run("check", tmp_path / "none.yaml").exit_code == 1
    assert run("check", bundle.GAME, "--set", "ending=never").exit_code == 2
