"""Comparing options and games: real differences are found, and noise is called noise."""

import pytest

from rules.findings import InputError
from rules.playtest.comparison import compare
from rules.playtest.simulation import simulate
from rules.playtest.summary import summarize
from tests.rules.playtest.support import LUNGE, edited
from tests.support import shipped_game

AT_RANDOM = {"players": 2, "bots": ["random"]}


def findings(result, language="en"):
    return " ".join(finding.text for finding in summarize(result, language).findings)


def real(comparison):
    return {one.measure: one for one in comparison.differences if one.significant}


def test_a_game_seldom_differs_from_itself_on_other_seeds():
    game = shipped_game(ending="three_rounds")
    runs = [
        compare(game, against=game, games=50, seed=seed, against_seed=seed + 100, **AT_RANDOM)
        for seed in range(40)
    ]
    assert sum(bool(real(run)) for run in runs) <= 3
    assert "is within the noise" in findings(next(run for run in runs if not real(run)))


def test_a_game_on_the_same_seeds_is_said_to_be_the_same(game):
    run = compare(game, ruling="harm_conflict", games=150, **AT_RANDOM)
    assert list(run.variants) == ["cards", "traits", "literal"]
    assert "literal and cards gave exactly the same figures" in findings(run)
    assert "traits makes games longer than cards" in findings(run)


def test_each_option_is_the_simulation_that_it_would_be_alone(game):
    run = compare(game.under({"ending": "damage_5"}), ruling="ending", games=60, seed=2, **AT_RANDOM)
    assert run.baseline == "damage_5"
    for option, variant in run.variants.items():
        alone = simulate(game.under({"ending": option}), games=60, seed=2, **AT_RANDOM)
        assert variant.as_json() == alone.as_json()
    shorter = next(one for one in run.differences if (one.variant, one.measure[0]) == ("damage_3", "rounds"))
    assert shorter.significant
    assert shorter.change.low < shorter.after - shorter.before < shorter.change.high < -5


def test_the_same_seeds_sharpen_a_comparison(game):
    def margin(**seeds):
        run = compare(game, ruling="wounds_per_damage", games=100, **seeds, **AT_RANDOM)
        change = next(one.change for one in run.differences if one.measure[0] == "rounds")
        return change.high - change.value

    assert margin() < 0.7 * margin(against_seed=1)


def test_an_option_that_is_a_number_is_named_with_its_ruling(game):
    run = compare(game, ruling="wounds_per_damage", games=100, **AT_RANDOM)
    assert list(run.variants) == ["2", "3"]
    assert "between wounds_per_damage=3 and wounds_per_damage=2 is within the noise" in findings(run)


def test_a_planted_overpowered_card_is_found(game, tmp_path):
    run = compare(game, against=edited(tmp_path, LUNGE), players=2, games=200, round_cap=15)
    planted = list(run.variants.values())[1]
    assert planted.cards_that_matter == {"lunge"}
    assert real(run)["rounds", ""].change.value < 0
    assert "the game turns on New lunge" in findings(run)
    assert "has New lunge" in findings(run)


def test_a_ruling_must_exist_and_have_options(game, tmp_path):
    def settle(data):
        del data["rulings"]["draft_tie"]["options"]["reverse_turn_order"]
        data.update(rulebook=[], examples=[])

    with pytest.raises(InputError, match="Did you mean `ending`"):
        compare(game, ruling="endnig")
    with pytest.raises(InputError, match="only one option"):
        compare(edited(tmp_path, settle), ruling="draft_tie")
