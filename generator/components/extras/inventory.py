"""How many pawns, tokens, markers and mats a game needs. Nothing here draws."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from rules.findings import InputError
from rules.source.game import Game

HEAVY_DAMAGE = 3
"""What a large damage token is worth. It only saves cutting: no rule knows of it."""
_MOST_OF_A_TOKEN_EACH = 10


@dataclass(frozen=True)
class Inventory:
    """The count of everything on the table but the cards and the board."""

    pawns: int
    ghosts: int
    damage: int
    heavy_damage: int
    wounds: int
    first_player: int
    round: int
    tie_break: int
    damaged: int
    round_tracks: int
    mats: int
    aids: int
    feedback_forms: int


def inventory(game: Game, players: int) -> Inventory:
    """What `extras.pdf` holds for this many players."""
    damage = _damage_to_last_a_game(game)
    wounds = game.harm.wounds_per_damage
    return Inventory(
        pawns=players,
        ghosts=players,
        damage=players * min(damage, HEAVY_DAMAGE + 1),
        heavy_damage=players * min(math.ceil(damage / HEAVY_DAMAGE), _MOST_OF_A_TOKEN_EACH),
        wounds=players * min(wounds, _MOST_OF_A_TOKEN_EACH) if wounds > 1 else 0,
        first_player=1,
        round=1,
        tie_break=min(game.ending.tie_break_rounds, 1),
        damaged=players,
        round_tracks=1,
        mats=players,
        aids=players,
        feedback_forms=players,
    )


def program_slots(game: Game) -> int:
    """The longest program under any one change of ruling, so that the same mats serve them all."""
    return max(max(variant.round.program) for variant in (game, *_with_other_programs(game)))


def _with_other_programs(game: Game) -> Iterator[Game]:
    for name, ruling in game.rulings.items():
        for choice, option in ruling.options.items():
            if any(path in ("round", "round.program") for path in option.changes):
                # A fault in an option that is not in force is for `playkit check` to report.
                with suppress(InputError):
                    yield game.under({name: choice})


def _damage_to_last_a_game(game: Game) -> int:
    """What one player holds at the limit; with no limit, after being hit in every other step."""
    if game.ending.damage_limit is not None:
        traits = game.traits.values() if game.setup.deal_traits else ()
        health = (sum(modifier.health for modifier in trait.modifiers) for trait in traits)
        return game.ending.damage_limit + max([0, *health])
    rounds, program = game.ending.last_round or 1, game.round.program
    steps = sum(program[:rounds]) + max(0, rounds - len(program)) * program[-1]
    return math.ceil(steps / 2)
