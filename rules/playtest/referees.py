"""Referees for the lab. Both leave all play to the engine."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from itertools import product
from typing import TypeVar

from rules.engine.position import Position
from rules.engine.referee import Programs, Referee, Step
from rules.events import Event, Verdict
from rules.source.game import Game

Key = TypeVar("Key")
Fact = TypeVar("Fact")

MOST_MEMORIES = 100_000
"""Each takes up to about 400 bytes. With more, all are forgotten."""
_SPOTS_A_MEMORY = 16


class EvenHandedReferee(Referee):
    """Shows what the catch-up rule does by leaving it out: all draft in turn order, and all discard."""

    def judge(self, position: Position, damaged: tuple[int, ...]) -> Verdict:
        verdict = super().judge(position, ())
        return replace(verdict, draft=tuple(seat for seat in position.order if seat in verdict.draft))


class RememberingReferee(Referee):
    """Plays a step, or judges a position, only once. Only two pawns meet the same ones often.

    A spot is a number for both cells and who goes first.
    """

    def __init__(self, game: Game, most_memories: int = MOST_MEMORIES) -> None:
        super().__init__(game)
        track = range(-game.track.end, game.track.end + 1)
        self._cells = list(product(track, track)) * 2
        self._spots = {key: spot for spot, key in enumerate(product((0, 1), track, track))}
        self._harmless: dict[Step, list[int | None]] = {}
        """By step and spot: the next spot, if nobody is harmed."""
        self._blows: dict[Hashable, tuple[int, ...]] = {}
        """By step, spot and wounds held: the next spot, the damage that each takes, and their wounds."""
        self._verdicts: dict[Hashable, Verdict] = {}
        self._most_memories = most_memories
        self._memories = 0

    def play_round(self, position: Position, programs: Programs, log: list[Event] | None = None) -> Verdict:
        if log is not None or len(position.cells) != 2 or self.stances_linger:
            return super().play_round(position, programs, log)
        actions, traits, cells = self.repertoire.actions, position.traits, position.cells
        damage_before = position.damage.copy()
        spot = self._spots[position.order[0], cells[0], cells[1]]
        for step in zip(actions(programs[0], traits[0]), actions(programs[1], traits[1]), strict=True):
            following = (self._harmless.get(step) or self._meet(step))[spot]
            spot = self._play(position, spot, step) if following is None else following
        cells[:] = self._cells[spot]

        damage, wounds = position.damage, position.wounds
        damaged = position.damaged_since(damage_before)
        stage = (self._last_round and position.round, position.tie_break)
        key = (spot, damage[0], damage[1], wounds[0], wounds[1], damaged, traits, stage)
        return self._verdicts.get(key) or self._remember(self._verdicts, key, self.judge(position, damaged))

    def _meet(self, step: Step) -> list[int | None]:
        unknown: list[int | None] = [None] * len(self._spots)
        return self._remember(self._harmless, step, unknown, len(unknown) // _SPOTS_A_MEMORY)

    def _play(self, position: Position, spot: int, step: Step) -> int:
        """Add a step's harm to the position, and return the spot where it leaves the pawns."""
        damage, wounds = position.damage, position.wounds
        key = (step, spot, wounds[0], wounds[1])
        blow = self._blows.get(key)
        if blow is None:
            after = Position(list(self._cells[spot]), [0, 0], wounds.copy(), position.traits, position.order)
            self.play_step(self.arena(after), step)
            end = self._spots[after.order[0], after.cells[0], after.cells[1]]
            if after.wounds == wounds and not any(after.damage):
                self._harmless[step][spot] = end
                return end
            blow = self._remember(self._blows, key, (end, *after.damage, *after.wounds))
        end, first, second, wounds[0], wounds[1] = blow
        damage[0] += first
        damage[1] += second
        return end

    def _remember(self, memory: dict[Key, Fact], key: Key, fact: Fact, size: int = 1) -> Fact:
        self._memories += size
        if self._memories > self._most_memories:
            self._memories = size
            for one in (self._harmless, self._blows, self._verdicts):
                one.clear()
        memory[key] = fact
        return fact
