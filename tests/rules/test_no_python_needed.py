"""A designer extends the game in cards.yaml alone."""

import pytest

from rules.engine.match import Match
from rules.engine.referee import Referee
from rules.engine.replay import replay
from rules.loading import load_game
from rules.source.scenario import Scenario
from rules.text.wording import Wording
from tests.support import write_game


def result(game, *players):
    return replay(Referee(game), Scenario.model_validate({"players": list(players)})).result


def with_card(folder, **card):
    card = {"name": "New", "copies": {"market": 1}, **card}
    return load_game(write_game(folder, lambda data: data["cards"].update(new=card)))


def test_a_new_card_from_existing_effects(tmp_path):
    game = with_card(tmp_path, effects=[{"walk": {"cells": 1}}, {"melee": {"damage": 1}}])
    played = result(game, {"cell": 0, "program": ["new right"]}, {"cell": 1, "program": ["redirect"]})
    assert (played["cells"], played["damage"]) == ([1, 1], [0, 1])
    assert Wording(game, "en").text("cards", "new") == (
        "Walk 1 cell in the chosen direction. Then deal 1 damage to each enemy on your cell."
    )
    assert Wording(game, "ru").text("cards", "new") == (
        "Пройдите 1 клетку в выбранном направлении. Затем нанесите 1 урон каждому врагу на вашей клетке."
    )


@pytest.mark.parametrize(
    ("effect", "aim", "cells", "wounds"),
    [
        ({"walk": {"cells": 2, "direction": "away_from_enemy"}}, "", [-1, 2], [0, 0]),
        ({"jump": {"cells": 3, "direction": "centre"}}, "", [-2, 2], [0, 0]),
        ({"push": {"cells": 1}}, " left", [1, 2], [0, 0]),
        ({"ranged": {"wounds": 1, "sides": "aimed"}}, " left", [1, 2], [0, 0]),
        ({"ranged": {"wounds": 1, "sides": "aimed"}}, " right", [1, 2], [0, 1]),
    ],
)
def test_parameters_that_the_shipped_cards_do_not_use(tmp_path, effect, aim, cells, wounds):
    game = with_card(tmp_path, effects=[effect])
    played = result(game, {"cell": 1, "program": [f"new{aim}"]}, {"cell": 2, "program": ["melee"]})
    assert (played["cells"], played["wounds"]) == (cells, wounds)


def test_an_idea_card_is_kept_but_left_out_of_play(tmp_path):
    game = with_card(tmp_path, text={"ru": "Дым."}, copies={"standard": 1, "market": 1})
    match = Match(Referee(game), 2, 1)
    assert Wording(game, "en").text("cards", "new") == "Дым."
    assert "new" in game.hand(0, ideas=True)
    assert "new" not in match.hands[0] + match.market.deck + match.market.row


def test_a_new_trait(tmp_path):
    sniper = {"name": "Sniper", "modifiers": [{"replace_harm": {"attack": "ranged", "damage": 2}}]}
    game = load_game(write_game(tmp_path, lambda data: data["traits"].update(sniper=sniper)))
    played = result(
        game, {"cell": 0, "trait": "sniper", "program": ["ranged"]}, {"cell": 3, "program": ["ranged"]}
    )
    assert (played["damage"], played["wounds"]) == ([0, 2], [1, 0])
    assert "2 damage" in Wording(game, "en").text("traits", "sniper")


def test_a_new_ruling(tmp_path):
    fast = {
        "changes": {"cards.move.effects.walk.cells": 5, "cards.jump.effects.dodge": None, "cards.hook": None}
    }

    def edit(data):
        data["rulings"]["pace"] = {"default": "slow", "options": {"slow": None, "fast": fast}}
        data.update(rulebook=[], examples=[])

    path = write_game(tmp_path, edit)
    players = (
        {"cell": -4, "program": ["move right", "ranged"]},
        {"cell": 4, "program": ["melee", "jump left"]},
    )
    slow, quick = load_game(path), load_game(path, {"pace": "fast"})
    assert (result(slow, *players)["cells"], result(slow, *players)["wounds"]) == ([-2, 3], [0, 0])
    assert (result(quick, *players)["cells"], result(quick, *players)["wounds"]) == ([1, 3], [0, 1])
    assert Wording(quick, "ru").name("cards", "move") == "Движение ×5"
    assert "hook" in slow.cards and "hook" not in quick.cards


def test_a_longer_track(tmp_path):
    game = load_game(write_game(tmp_path, lambda data: data["track"].update(cells=13)))
    played = result(
        game, {"cell": 5, "program": ["move right"]}, {"cell": -6, "program": ["mirror_teleport"]}
    )
    assert played["cells"] == [6, 6]


def test_same_as_follows_the_card_that_it_names(tmp_path):
    game = load_game(
        write_game(tmp_path, lambda data: data["cards"]["melee"]["effects"][0]["melee"].update(damage=2))
    )
    played = result(game, {"cell": 0, "program": ["melee_defence"]}, {"cell": 0, "program": ["melee"]})
    assert played["damage"] == [0, 2]
