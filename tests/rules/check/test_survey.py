"""Checking every combination of rulings."""

from itertools import product
from random import Random

import pytest

from rules.check import check_all_rulings, check_game, survey
from rules.check.combinations import Causes, nearest_first
from rules.check.proofreader import Proofreader
from rules.loading import load_game
from rules.source.file import Source
from tests.support import write_game


def small_game(tmp_path, edit):
    """The shipped rulings, with only the cards that they need."""

    def shrink(data):
        data["cards"] = {
            id: data["cards"][id]
            for id in ("move", "melee", "ranged", "defence", "reflection", "invisibility")
        }
        data["traits"] = {"brawler": data["traits"]["brawler"]}
        data["setup"]["start_cells"] = {2: [-2, 2]}
        data["rulebook"], data["examples"], data["assumptions"] = [], [], []
        edit(data)

    return write_game(tmp_path, shrink)


def all_but(game, *open_rulings):
    return [name for name in game.rulings if name not in open_rulings]


def causes(game, *open_rulings):
    result = check_all_rulings(game, all_but(game, *open_rulings))
    return {finding.code: finding.details["rulings"] for finding in result.findings}


def test_findings_are_put_down_to_the_fewest_rulings(tmp_path):
    def edit(data):
        data["setup"]["start_cells"][2] = [-9, 2]
        data["assumptions"] = ["The limit: {{ ending.damage_limit | damage }}.", "Lay 5 cards face down."]

    game = load_game(small_game(tmp_path, edit))
    expected = {
        "off-track": [{}],
        "trait-changes-nothing": [{"harm_conflict": ["literal"]}],
        "too-few-traits": [{"traits": ["dealt"]}],
        "plural-needs-number": [{"ending": ["three_rounds"]}],
        "number-disagrees": [{"ending": ["damage_3", "damage_5"]}],
    }
    found = causes(game, "ending", "harm_conflict", "traits")
    assert {code: found.get(code) for code in expected} == expected


def test_faults_that_need_two_rulings(tmp_path):
    def edit(data):
        options = data["rulings"]["draft_tie"]["options"]
        options["reverse_turn_order"]["changes"]["cards.melee.effects"] = [
            {"grenade": {"cells": 1, "damage": 1}}
        ]
        data["rulebook"] = [
            {"id": "one", "title": "One", "when": {"wounds_per_damage": 2}},
            {"id": "two", "title": "After {{ rule('one') }}", "when": {"tenth_card": "asymmetric"}},
        ]

    found = causes(
        load_game(small_game(tmp_path, edit)), "draft_tie", "harm_conflict", "wounds_per_damage", "tenth_card"
    )
    assert found["bad-change"] == [{"draft_tie": ["reverse_turn_order"], "harm_conflict": ["traits"]}]
    assert found["unknown-rule"] == [{"tenth_card": ["asymmetric"], "wounds_per_damage": ["3"]}]


def test_it_finds_what_checking_each_combination_afresh_finds(tmp_path):
    def edit(data):
        data["cards"]["sling"] = {
            "name": "Sling",
            "copies": {"market": 1},
            "effects": [{"melee": {"wounds": 2}}],
        }
        data["cards"]["melee"]["text"] = {"en": "Deal 1 damage to each enemy on your cell."}
        data["game"]["languages"] = ["en"]
        data["assumptions"] = ["Two wounds become one damage."]

    game = load_game(small_game(tmp_path, edit))
    fixed = all_but(game, "harm_conflict", "wounds_per_damage")
    afresh = {one for rulings in nearest_first(game, fixed, 100) for one in check_game(game.under(rulings))}
    assert {"cards-alike", "text-contradiction", "number-disagrees"} <= {one.code for one in afresh}
    assert set(check_all_rulings(game, fixed).findings) == afresh


def test_remembered_prose_is_never_stale(tmp_path):
    def edit(data):
        data["rulings"]["track_end"]["options"]["bounce"]["changes"]["cards.hook.name"] = {"en": "Lasso"}
        data["assumptions"] += [
            "{% if harm.wounds_per_damage == 3 %}The track has 7 cells.{% endif %}",
            "{{ 1 // cards.reflection.copies.standard }} {{ cards.hook.name }}",
            "{% if rulings.traits == 'dealt' %}{{ nothing }}{% endif %}",
            "{{ 1 // cards.melee.damage }}",
        ]

    game = Source(write_game(tmp_path, edit)).game()
    proofreader = Proofreader(game)
    for rulings in nearest_first(game, (), 40):
        variant = game.under(rulings)
        assert list(proofreader.findings(variant)) == list(Proofreader(variant).findings(variant))


def test_too_many_combinations_are_sampled_and_said_to_be(tmp_path, monkeypatch):
    def edit(data):
        for number in range(40):
            options = {"a": {}, "b": {"changes": {"game.version": str(number)}}}
            data["rulings"][f"r{number}"] = {"default": "a", "options": options}

    monkeypatch.setattr(survey, "MOST_COMBINATIONS", 60)
    game = load_game(small_game(tmp_path, edit))
    result = check_all_rulings(game, ["resolution", "track_end"])
    assert (result.checked, result.total) == (60, 216 * 2**40)
    found = {finding.code: finding.details["rulings"] for finding in result.findings}
    assert found["too-many-combinations"] == [{}]
    assert found["trait-changes-nothing"] == [{"harm_conflict": ["literal"]}]


def test_the_shipped_game_has_1296_combinations(game):
    combinations = list(nearest_first(game, (), survey.MOST_COMBINATIONS))
    assert len({tuple(one.values()) for one in combinations}) == len(combinations) == 1296


@pytest.mark.parametrize("seed", range(20))
def test_causes_cover_exactly_what_they_explain(seed):
    combinations = [dict(zip("abc", options, strict=True)) for options in product("xyz", "xy", "xyz")]
    everything = (1 << len(combinations)) - 1
    found = Random(seed).randint(1, everything)
    explanation = Causes(combinations).of(found, everything & ~found)
    for number, combination in enumerate(combinations):
        holds = any(
            all(combination[name] in options for name, options in cause.items()) for cause in explanation
        )
        assert holds == bool(found >> number & 1)
