"""Playing a scenario, and comparing it with what was expected."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.events import Event, Play, Verdict
from rules.findings import Finding, InputError, Place
from rules.messages import Catalog, Message
from rules.source.game import Game
from rules.source.scenario import Player, Scenario
from rules.source.slips import suggest
from rules.source.tree import KeyPath

say = Catalog(__file__)

PlaceOf = Callable[..., Place]
"""Takes a path within the scenario, such as `"players", 0, "cell"`."""


def _nowhere(*_: object) -> Place:
    return Place()


@dataclass(frozen=True)
class Replay:
    """A scenario that has been played."""

    game: Game
    scenario: Scenario
    start: Position
    end: Position
    verdict: Verdict
    events: list[Event]

    @property
    def result(self) -> dict[str, Any]:
        """The outcome under the keys of `expect`. Seats count from 1."""
        seats = {
            key: [seat + 1 for seat in getattr(self.verdict, key)] for key in ("winners", "out", "draft")
        }
        end = self.end
        return {
            "cells": end.cells,
            "damage": end.damage,
            "wounds": end.wounds,
            "status": self.verdict.status,
            **seats,
        }

    def surprises(self, place_of: PlaceOf = _nowhere) -> list[Finding]:
        """A finding for each key of `expect` that came out otherwise."""
        result = self.result
        return [
            Finding(
                say("expect-failed", key=key, expected=str(expected), found=str(result[key])),
                place_of("expect", key),
            )
            for key, expected in self.scenario.expect.model_dump(mode="json", exclude_none=True).items()
            if expected != result[key]
        ]


def replay(referee: Referee, scenario: Scenario, place_of: PlaceOf = _nowhere) -> Replay:
    """Play a scenario under the referee's rulings, whatever its `set`. Raises InputError if it cannot be."""
    game, players = referee.game, scenario.players
    faults = [
        Finding(message, place_of("players", seat, *path))
        for seat, player in enumerate(players)
        for message, path in _faults(game, player)
    ]
    if faults:
        raise InputError(faults)
    start = Position(
        cells=[player.cell for player in players],
        damage=[player.damage for player in players],
        wounds=[player.wounds for player in players],
        traits=tuple(player.trait for player in players),
        order=turn_order(len(players), scenario.first - 1),
        round=scenario.round,
        tie_break=scenario.tie_break,
    )
    # A card that is not aimed works either way up, so an aim given for it is harmless.
    programs = [
        [play if game.cards[play.card].aimed else Play(play.card) for play in one.program] for one in players
    ]
    end = start.copy()
    log: list[Event] = []
    return Replay(game, scenario, start, end, referee.play_round(end, programs, log), log)


def _faults(game: Game, player: Player) -> Iterator[tuple[Message, KeyPath]]:
    if abs(player.cell) > game.track.end:
        yield say("off-track", cell=player.cell, end=game.track.end), ("cell",)
    if player.wounds >= game.harm.wounds_per_damage:
        yield say("too-many-wounds", wounds=player.wounds, limit=game.harm.wounds_per_damage), ("wounds",)
    if player.trait is not None and player.trait not in game.traits:
        yield say("missing-trait", name=player.trait, hint=suggest(player.trait, game.traits)), ("trait",)
    for index, play in enumerate(player.program):
        card = game.cards.get(play.card)
        if card is None:
            yield say("missing-card", name=play.card, hint=suggest(play.card, game.cards)), ("program", index)
        elif card.is_idea:
            yield say("idea-played", card=play.card), ("program", index)
        elif card.aimed and not play.aim:
            yield say("missing-aim", card=play.card), ("program", index)
