"""`playkit simulate` and `playkit compare`, as the designer calls them."""

import json
from collections import Counter

import pytest

from generator import bundle
from tests.rules.playtest.support import PEACE, add_smoke, only_cards
from tests.support import run, write_game

QUICK = ("--bots", "random", "--games", 40)


def as_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def words(result):
    assert result.exit_code == 0, result.stderr
    return " ".join(result.stdout.split())


def test_the_json_has_its_fixed_keys():
    result = as_json("simulate", bundle.GAME, "--players", 3, "--bots", "Greedy, random", "--games", 40)
    assert (result["games"], result["unfinished"], len(result["seats"])) == (40, 0, 3)
    assert result["rounds"]["low"] < result["rounds"]["mean"] < result["rounds"]["high"]
    assert list(result["bots"]) == ["greedy", "random"]
    for rate in (*result["seats"], *result["turn_order"], *result["bots"].values()):
        assert 0 <= rate["low"] < rate["win_rate"] < rate["high"] <= 1
    assert sum(seat["win_rate"] for seat in result["seats"]) == pytest.approx(1)
    assert result["cards"]["melee"].keys() == {"taken", "discarded", "played", "effective", "worth"}


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            ["Wins by seat", "Wins by trait", "Melee Attack", "A game lasts", "Bots are not people", "Smoke"],
        ),
        ("ru", ["Победы по местам", "Здоровяк", "Ближняя атака", "партия длится", "Боты — не люди", "«Дым»"]),
    ],
)
def test_the_tables_and_findings_are_in_the_language_asked_for(tmp_path, language, expected):
    path = write_game(tmp_path, add_smoke)
    shown = words(run("simulate", path, *QUICK, "--set", "traits=dealt", "--lang", language))
    assert [phrase for phrase in expected if phrase not in shown] == []


def test_progress_goes_to_standard_error():
    result = run("simulate", bundle.GAME, "--bots", "greedy", "--games", 60, "--players", 2, "--json")
    assert result.stderr == "Games played: 50 of 60.\n"
    assert json.loads(result.stdout)["games"] == 60


def test_worth_is_measured_unless_only_a_number_of_games_is_asked_for(tmp_path):
    path = write_game(tmp_path, only_cards(bow=(3, [{"ranged": {"damage": 3}}]), nap=(3, ["redirect"])))
    call = ("simulate", path, "--bots", "random", "--players", 2, "--jobs", 1)
    whole, short = as_json(*call), as_json(*call, "--games", 40)
    assert whole["cards"]["bow"]["worth"]["significant"]
    assert whole["cards"]["bow"]["worth"]["loss"] > 0.4
    assert short["cards"]["bow"]["worth"] is None
    assert "Add --worth" in short["notes"][-1]
    assert as_json(*call, "--games", 40, "--worth", 40)["cards"]["bow"]["worth"]["loss"] > 0.4


@pytest.mark.parametrize("bots", ["random", "greedy,random"])
def test_each_game_can_be_replayed_from_its_number(bots):
    call = ("simulate", bundle.GAME, "--players", 3, "--bots", bots, "--seed", 9)
    together = as_json(*call, "--games", 4)
    games = [as_json(*call, "--replay", number) for number in (1, 2, 3, 4)]
    assert Counter(str(game["rounds"]) for game in games) == together["rounds"]["counts"]
    for seat, rate in enumerate(together["seats"], 1):
        wins = sum((seat in game["winners"]) / len(game["winners"]) for game in games)
        assert rate["win_rate"] == pytest.approx(wins / 4)
    assert sum(line.startswith("Step 1.") for line in games[0]["narration"]) == games[0]["rounds"]


def test_a_replay_is_told_in_words(tmp_path):
    told = words(
        run("simulate", write_game(tmp_path, PEACE), "--replay", 7, "--round-cap", 2, "--lang", "ru")
    )
    assert told.startswith("Партия 7, зерно 0. Игрок 1: planner.")
    assert "Раунд 2" in told
    assert "Раунд 3" not in told
    assert told.endswith("За 2 раунда партия не закончилась и считается недоигранной.")


def test_compare_says_what_differs_and_by_how_much():
    call = ("compare", bundle.GAME, "--ruling", "ending", *QUICK)
    result = as_json(*call)
    assert list(result["variants"]) == ["damage_3", "damage_5", "three_rounds"]
    [longer] = [
        one for one in result["differences"] if (one["variant"], one["measure"]) == ("damage_5", "rounds")
    ]
    assert longer["significant"]
    assert f"longer than damage_3: {longer['after']:.1f} rounds against {longer['before']:.1f}" in words(
        run(*call)
    )
    assert "При three_rounds партии короче" in words(run(*call, "--lang", "ru"))


def test_compare_names_two_games_by_their_folders(tmp_path):
    old, new = write_game(tmp_path / "old"), write_game(tmp_path / "new", PEACE)
    shown = words(run("compare", old, "--against", new, *QUICK, "--round-cap", 30))
    assert "With new/cards.yaml: 40 of 40 games had not ended after 30 rounds" in shown


def test_a_game_too_vast_for_the_planner_brings_a_warning(tmp_path):
    path = write_game(tmp_path, lambda data: data["track"].update(cells=41))
    call = (
        "simulate",
        path,
        "--set",
        "resolution=turn_order",
        "--games",
        1,
        "--round-cap",
        1,
        "--players",
        2,
    )
    assert "may take many minutes" in run(*call).stderr
    assert run(*call, "--bots", "greedy").stderr == ""


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["simulate", "--bots", "planer"], "Did you mean `planner`"),
        (["simulate", "--bots", ""], "does not exist"),
        (["simulate", "--players", 6], "6"),
        (["simulate", "--games", 0], "--games"),
        (["simulate", "--lang", "de"], "`de`"),
        (["simulate", "--report", "cards.yaml"], "must name a PDF"),
        (["simulate", "--replay", 1, "--report", "r.pdf"], "writes no report"),
        (["compare"], "resolution, ending"),
        (["compare", "--ruling", "ending", "--against", "other.yaml"], "either"),
        (["compare", "--ruling", "endnig"], "Did you mean `ending`"),
    ],
)
def test_a_wrong_call_is_explained(arguments, complaint):
    result = run(*arguments, bundle.GAME)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_a_game_that_cannot_start_is_a_fault_in_the_input(tmp_path):
    result = run("simulate", write_game(tmp_path, only_cards(nap=(2, ["guard"]))), "--json")
    assert result.exit_code == 1
    assert {finding["code"] for finding in json.loads(result.stdout)["findings"]} == {"hand-too-small"}
