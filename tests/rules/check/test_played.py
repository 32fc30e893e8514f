"""What only playing shows."""

from itertools import product

import pytest

from rules.check.played.cards import alike_cards, alike_groups
from rules.check.played.options import dead_options
from rules.check.played.traits import dead_traits
from rules.check.played.trials import Effort, OutOfBreathError
from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.source.cards import Card, Trait
from rules.source.file import Source
from tests.support import shipped_game, shipped_source, write_game

PLENTY = 10**6


def card(*effects):
    return Card.model_validate({"name": "New", "copies": {"market": 1}, "effects": list(effects)})


def with_cards(game, **cards):
    return game.model_copy(update={"cards": game.cards | cards})


def found(search, game):
    return [finding.place.subject for finding in search(Referee(game), Effort(PLENTY))]


@pytest.mark.parametrize("option", ["cards", "traits", "literal"])
@pytest.mark.parametrize("traits", ["unused", "dealt"])
def test_only_the_literal_brawler_is_dead(option, traits):
    game = shipped_source().game({"harm_conflict": option, "traits": traits})
    assert found(dead_traits, game) == (["traits.brawler"] if option == "literal" else [])
    assert found(alike_cards, game) == []


@pytest.mark.parametrize(
    ("modifiers", "settings", "dead"),
    [
        ([{"health": {"extra": 1}}, {"health": {"extra": -1}}], {}, True),
        ([{"replace_harm": {"attack": "melee", "wounds": 2}}], {}, True),
        ([{"replace_harm": {"attack": "melee", "wounds": 2}}], {"wounds_per_damage": 3}, False),
        ([{"strike_back": {"wounds": 1}}], {"harm_conflict": "traits"}, True),
        ([{"strike_back": {"wounds": 1}}], {}, False),
        ([{"health": {"extra": -1}}], {"ending": "three_rounds"}, False),
        ([{"health": {"extra": 500}}], {"ending": "damage_5"}, False),
        ([{"further": {"movement": "push", "cells": 1}}], {}, False),
        ([{"extra_harm": {"attack": "grenade", "wounds": 1}}], {}, False),
    ],
)
def test_invented_traits(modifiers, settings, dead):
    traits = {"tough": Trait.model_validate({"name": "New", "modifiers": modifiers})}
    game = shipped_source().game(settings).model_copy(update={"traits": traits})
    assert found(dead_traits, game) == ["traits.tough"] * dead


def test_a_trait_dies_with_the_cards_that_it_improves(game):
    unprinted = game.cards["jump"].model_copy(update={"copies": Card.model_fields["copies"].default})
    assert found(dead_traits, with_cards(game, jump=unprinted)) == ["traits.jumper"]
    too_far = card({"jump": {"cells": 8}})
    assert found(dead_traits, with_cards(game, jump=too_far)) == ["traits.jumper"]


WALK_1 = {"walk": {"cells": 1}}


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        (["hook"], ["hook"], True),
        ([{"melee": {"damage": 3}}], [{"melee": {"damage": 1, "wounds": 4}}], True),
        (["redirect", "mirror"], ["mirror", "redirect"], True),
        (["mirror", "mirror", WALK_1], [WALK_1], True),
        ([{"jump": {"cells": 8}}], [{"jump": {"cells": 9}}], True),
        ([{"grenade": {"cells": 9, "damage": 1}}, "mirror", "redirect"], ["mirror", "redirect"], True),
        # Only with both pawns on the end cells.
        ([{"grenade": {"cells": 8, "damage": 1}}, "mirror", "redirect"], ["mirror", "redirect"], False),
        # Only with a third player behind.
        ([{"guard": {"against": ["ranged"]}}], [{"dodge": {"against": ["ranged"]}}], False),
        # Only against Redirect.
        ([WALK_1, WALK_1], [{"walk": {"cells": 2}}], False),
        # Only for a Duelist.
        ([{"guard": {"against": ["melee"]}}], [{"dodge": {"against": ["melee"]}}], False),
        # Only when the enemy's card looks for a pawn.
        ([{"dodge": {"against": ["melee", "ranged", "grenade"]}}], ["invisible"], False),
    ],
)
def test_invented_cards(game, one, other, alike):
    groups = alike_groups(Referee(with_cards(game, one=card(*one), other=card(*other))), Effort(PLENTY))
    assert any({"one", "other"} <= set(group) for group in groups) == alike


def test_what_a_third_player_would_show_does_not_count_in_a_duel(game):
    duel = game.model_copy(update={"setup": game.setup.model_copy(update={"start_cells": {2: (-2, 2)}})})
    pair = {
        "one": card({"guard": {"against": ["ranged"]}}),
        "other": card({"dodge": {"against": ["ranged"]}}),
    }
    assert list(alike_groups(Referee(with_cards(duel, **pair)), Effort(PLENTY))) == [["one", "other"]]


def test_a_difference_at_one_distance_on_a_long_track(game):
    long = game.model_copy(update={"track": game.track.model_copy(update={"cells": 41})})
    cards = {
        "grenade": card({"grenade": {"cells": 37, "damage": 1}}),
        "one": card({"guard": {"against": ["grenade"]}}),
        "other": card({"reflect": {"against": ["grenade"]}}),
    }
    assert found(alike_cards, with_cards(long, **cards)) == []


@pytest.mark.parametrize("resolution", ["priority", "simultaneous", "turn_order"])
def test_no_position_at_all_parts_the_cards_that_are_called_alike(resolution):
    """Every card of one or two effects in a small game, against every position of three players."""
    effects = ["mirror", "teleport", "grapple", "hook", WALK_1, {"push": {"cells": 1}}]
    makes = [*product(effects), *product(effects, repeat=2)]
    cards = {f"c{number}": card(*make) for number, make in enumerate(makes)}
    game = shipped_game(resolution=resolution)
    others = {id: game.cards[id] for id in ("redirect", "invisibility", "move")}
    track = game.track.model_copy(update={"cells": 5})
    referee = Referee(game.model_copy(update={"cards": cards | others, "track": track, "traits": {}}))
    plays = referee.repertoire.plays

    def cells_after(id, cells, enemies):
        position = Position(list(cells), [0] * 3, [0] * 3, (None,) * 3, (1, 0, 2))
        referee.play_round(position, [[plays[id][-1]], *([plays[enemy][-1]] for enemy in enemies)])
        return position.cells

    groups = list(alike_groups(referee, Effort(PLENTY)))
    assert groups
    for group, cells, enemies in product(groups, product(range(-2, 3), repeat=3), product(others, repeat=2)):
        assert len({tuple(cells_after(id, cells, enemies)) for id in group}) == 1


def test_a_search_stops_when_its_effort_is_spent(game):
    with pytest.raises(OutOfBreathError):
        list(alike_cards(Referee(game), Effort(10)))


def dead_among(tmp_path, options, edit=None):
    """The dead options of the shipped game with one more ruling."""

    def with_ruling(data):
        changes = {name: {"changes": changes} for name, changes in options.items()}
        data["rulings"]["new"] = {"default": next(iter(options)), "options": changes}
        if edit:
            edit(data)

    game = Source(write_game(tmp_path, with_ruling)).game()
    return [finding.details["option"] for finding in dead_options(game, Effort(PLENTY))]


@pytest.mark.parametrize(
    ("changes", "dead"),
    [
        ({}, True),
        ({"track.cells": 9}, True),
        ({"cards.grenade.effects": ["mirror", "mirror", {"grenade": {"cells": 2, "damage": 1}}]}, True),
        ({"cards.defence.effects.guard.against": ["grenade", "ranged", "melee"]}, True),
        ({"cards.hook.copies.market": 3}, False),
        ({"cards.hook.copies.even_seats": 1}, False),
        ({"setup.start_cells.4": [-3, -1, 3, 1]}, False),
        ({"setup.start_cells.5": None}, False),
        ({"market.spare_cards": 2}, False),
        ({"ending.tie_break_rounds": 4}, False),
        ({"ending.last_round": 40}, False),
        ({"round.program": [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 3]}, False),
        ({"traits.tough.modifiers.health.extra": 2}, False),
        ({"traits.extra": {"name": "Extra", "modifiers": [{"health": {"extra": 2}}]}}, False),
        # Only on a second step.
        ({"traits.jumper.modifiers.further.which": "every"}, False),
        # Only with three players.
        ({"cards.jump.effects": [{"jump": {"cells": 1}}, {"guard": {"against": ["ranged"]}}]}, False),
        # Only in combination with another ruling.
        ({"cards.grenade.effects.grenade": {"cells": 2, "wounds": 2}}, False),
        ({"track.at_end": "stop"}, False),
        # Not meant to change the play.
        ({"cards.hook.name": "Lasso"}, False),
    ],
)
def test_invented_options(tmp_path, changes, dead):
    assert dead_among(tmp_path, {"old": {}, "new": changes}) == ["new"] * dead


def test_two_options_may_be_like_each_other_and_unlike_the_default(tmp_path):
    longer = {"track.cells": 11}
    assert dead_among(tmp_path, {"old": {}, "long": longer, "longer": longer}) == ["longer"]


def test_to_swap_a_card_for_its_twin_changes_nothing(tmp_path):
    def edit(data):
        data["cards"]["a_lasso"] = {"name": "Lasso", "effects": ["hook"]}

    swap = {"cards.hook.copies.market": 0, "cards.a_lasso.copies.market": 2}
    assert dead_among(tmp_path, {"old": {}, "new": swap}, edit) == ["new"]


def test_a_ruling_may_switch_only_the_rulebook(tmp_path):
    def edit(data):
        data["rulebook"][0]["rules"].append({"when": {"new": "silence"}, "text": "Do not talk."})

    assert dead_among(tmp_path, {"talk": {}, "silence": {}}, edit) == []
