"""The position that best shows what a card does, found by letting the engine play it in many."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from generator.components.diagram import Scene
from rules import events
from rules.effects import Effect
from rules.effects.arena import NO_STANCE, Arena
from rules.effects.attacks import Grenade, Melee, Ranged
from rules.effects.movements import Walk
from rules.engine.action import Action
from rules.engine.step import by_priority
from rules.events import LEFT, RIGHT, Event, Harm, Play
from rules.source.game import Game

YOU = 0
_IDLE = Action.of(Play(""), ())
_DISTANCES = (3, 2, 4, 1, 0)
"""How far off an enemy is tried, the clearest first."""


class _Trial(NamedTuple):
    """Where the pawns stand, yours first, and what the first enemy plays."""

    cells: tuple[int, ...]
    reply: Action


class Demonstrator:
    """Finds a scene for any list of effects. Cards with equal effects share one search."""

    def __init__(self, game: Game) -> None:
        self._game, self._end = game, game.track.end
        self._scenes: dict[tuple[Effect, ...], Scene | None] = {(): None}
        # What an enemy may try against a stance. The amounts are never shown.
        threats = (
            Ranged(wounds=1, sides="aimed"),
            Melee(wounds=1),
            Grenade(cells=2, wounds=1),
            Walk(cells=3),
        )
        self._threats = [Action.of(Play("", RIGHT), [threat]) for threat in threats]

    def scene(self, effects: tuple[Effect, ...]) -> Scene | None:
        """None for a card without effects."""
        if effects not in self._scenes:
            action = Action.of(Play("", LEFT), effects)  # An upright card is aimed at the moon.
            best = max(self._trials(action), key=lambda trial: self._merit(action, trial))
            happened = tuple(_without_borrowed_amounts(self._play(action, best)))
            self._scenes[effects] = Scene(self._end, best.cells, happened, you=YOU)
        return self._scenes[effects]

    def _trials(self, action: Action) -> Iterator[_Trial]:
        """You near the centre or far enough back, with no enemy, one, or one on each side.

        Starts and distances are counted along the aim.
        """
        replies = [_IDLE] if action.stance == NO_STANCE else self._threats
        ranges = [_range(effect) for effect in action.effects]
        reach = sum(ranges)
        starts = dict.fromkeys([-1, -2, 0, -3, -(reach // 2) - 1, -self._end])
        distances = dict.fromkeys([*_DISTANCES, *ranges, reach, reach + 1])
        enemies = [(), *((distance,) for distance in distances), (2, -2), (3, -2)]
        for start, offsets, reply in product(starts, enemies, replies):
            cells = tuple(LEFT * (start + offset) for offset in (0, *offsets))
            if all(abs(cell) <= self._end for cell in cells):
                yield _Trial(cells, reply)

    def _play(self, action: Action, trial: _Trial) -> list[Event]:
        log: list[Event] = []
        seats = range(len(trial.cells))
        arena = Arena(
            cells=list(trial.cells),
            damage=[0 for _ in seats],
            wounds=[0 for _ in seats],
            stances=[NO_STANCE for _ in seats],
            order=seats,
            end=self._end,
            bounce=self._game.track.at_end == "bounce",
            wounds_per_damage=self._game.harm.wounds_per_damage,
            log=log,
        )
        by_priority(arena, [action, trial.reply, _IDLE])
        return log

    def _merit(self, action: Action, trial: _Trial) -> tuple[int, ...]:
        """Above all each effect must tell; then each enemy must be needed; then the picture must be clear."""
        log = self._play(action, trial)
        result = _result(log)
        telling = sum(_result(self._play(lesser, trial)) != result for lesser in _without_one_effect(action))
        if not telling:
            return 0, -len(trial.cells)
        hit = {event.seat for event in log if isinstance(event, events.Harmed) and event.by == YOU} - {YOU}
        alone = _result(self._play(action, trial._replace(cells=trial.cells[:1])))
        needed = max(len(hit), alone != result)
        return telling, 2 * needed - len(trial.cells), len(hit), *_clarity(trial.cells, log)


def _clarity(cells: Sequence[int], log: Sequence[Event]) -> tuple[int, ...]:
    """Clear of the track's ends, with leaps long enough to see, pawns apart, and all near the middle."""
    moves = [event for event in log if isinstance(event, events.Moved)]
    after = (dict(enumerate(cells)) | {move.seat: move.path[-1] for move in moves}).values()
    return (
        -sum(move.met_end for move in moves),
        sum(min(abs(move.path[-1] - move.path[0]), 3) for move in moves if move.gait == "go"),
        len(set(after)) - len(after),
        -(abs(min(*cells, *after) + max(*cells, *after)) // 2),
    )


def _without_one_effect(action: Action) -> Iterator[Action]:
    for index in range(len(action.effects)):
        yield Action.of(action.play, action.effects[:index] + action.effects[index + 1 :])


def _range(effect: Effect) -> int:
    cells: int = getattr(effect, "cells", 0)
    return cells


def _without_borrowed_amounts(log: Sequence[Event]) -> Iterator[Event]:
    """A card shows its own numbers only, so that it need not be reprinted when another card changes."""
    for before, event in pairwise([Event(), *log]):
        is_reflected = isinstance(before, events.Foiled) and before.how == "reflected"
        if isinstance(event, events.Harmed) and (event.by != YOU or is_reflected):
            yield replace(event, harm=Harm())
        elif not isinstance(event, events.WoundsAddedUp):
            yield event


def _result(log: Sequence[Event]) -> list[object]:
    """Who went where, and who was hurt."""
    moves = [(event.seat, event.path) for event in log if isinstance(event, events.Moved)]
    return [*moves, *(event for event in log if isinstance(event, events.Harmed))]
