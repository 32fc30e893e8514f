"""A table of what one step does to two pawns, filled in by running the engine.

The planner treats a round as a duel with each enemy. That overlooks a third pawn in the way, but it
keeps the table small for any number of players.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rules.effects.arena import NO_STANCE, Arena
from rules.engine.action import IDLE, Action
from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.playtest.bots.moves import Moves, Numbers
from rules.source.game import Game

ME, ENEMY = 0, 1
DAMAGE = 48
"""The points for 1 damage. Points are whole, so that sums do not depend on the processor."""
_THREAT_SHARE = 4
"""A blow that could be struck next counts for this many times less than one that has been."""
_MOST_ENTRIES = 5_000_000
"""Of 12 bytes each. A table that is full starts again."""


def outgrows_table(game: Game) -> bool:
    """Whether a game has more duels than are kept. A planner is then very slow, as it works them out anew."""
    referee = Referee(game)
    actions = referee.repertoire.actions(list(referee.repertoire.cards))
    moves = len({(action.effects, action.play.aim) for action in actions})
    stances = len({action.stance for action in actions}) if referee.stances_linger else 1
    return stances * 2 * game.track.cells**2 * moves**2 > _MOST_ENTRIES


class Duels:
    """A row holds one state and one enemy action; its columns are my actions.

    A state is a number for both cells, who goes first, and any stance left from the step before.
    """

    def __init__(self, referee: Referee, moves: Moves, most_entries: int = _MOST_ENTRIES) -> None:
        game = referee.game
        self._referee = referee
        self._actions = moves.actions
        self._end = game.track.end
        lingering = [action.stance for action in self._actions] if referee.stances_linger else []
        self._stances = list(dict.fromkeys([NO_STANCE, *lingering]))
        self._shape = (len(self._stances), 2, game.track.cells, game.track.cells)
        self._arena = referee.arena(Position([0, 0], [0, 0], [0, 0], (None, None), (ME, ENEMY)))
        self._threats = self._find_threats(moves)

        self._keys = int(np.prod(self._shape)) * len(self._actions)
        self._height = min(self._keys, most_entries // len(self._actions))
        self._clear(self._height)
        self._spare = self._points[:0]

    def state(self, my_cell: int, enemy_cell: int, first: int, stance: int = 0) -> int:
        cells = self._shape[-1]
        return ((stance * 2 + first) * cells + my_cell + self._end) * cells + enemy_cell + self._end

    def rows(self, states: Numbers, enemy_actions: Numbers) -> Numbers:
        """The rows for these states and actions. They hold good until the next call."""
        keys = states * len(self._actions) + enemy_actions
        rows = self._row_of.take(keys)
        if np.count_nonzero(rows) < rows.size:
            if self._rows_used + len(np.unique(keys[rows == 0])) > len(self._points):
                self._clear(max(self._height, keys.size))
            for key in np.unique(keys[self._row_of.take(keys) == 0]).tolist():
                self._add_row(key)
            rows = self._row_of.take(keys)
        return rows

    def points(self, rows: Numbers) -> NDArray[np.float32]:
        """For each row and each of my actions: those that I deal and take. They hold until the next call."""
        if len(self._spare) < rows.size:  # Asking the system for this much memory each time is slow.
            self._spare = np.empty((rows.size, *self._points.shape[1:]), np.float32)
        return self._points.take(rows.ravel(), 0, self._spare[: rows.size], "clip")

    def after(self, rows: Numbers, my_actions: Numbers) -> Numbers:
        """The states once the step has been played."""
        return self._following.take(rows * len(self._actions) + my_actions).astype(np.intp)

    def _clear(self, height: int) -> None:
        self._row_of = np.zeros(self._keys, np.intp)
        self._rows_used = 1  # Row 0 stands for "not worked out yet".
        self._points = np.zeros((height + 1, 2, len(self._actions)), np.float32)
        self._following = np.zeros((height + 1, len(self._actions)), np.int32)

    def _add_row(self, key: int) -> None:
        state, enemy_action = divmod(key, len(self._actions))
        stance, first, mine, theirs = map(int, np.unravel_index(state, self._shape))
        cells = (mine - self._end, theirs - self._end)
        dealt, taken, following = [], [], []
        for action in self._actions:
            arena = self._step(cells, first, stance, (action, self._actions[enemy_action]))
            threat = self._threats[arena.cells[ME], arena.cells[ENEMY]] - self._threats[cells]
            dealt.append(_points(arena, ENEMY) + threat)
            taken.append(_points(arena, ME))
            left = self._stances.index(arena.stances[1 - first]) if self._referee.stances_linger else 0
            following.append(self.state(arena.cells[ME], arena.cells[ENEMY], first, left))
        row = self._rows_used
        self._rows_used += 1
        self._points[row] = dealt, taken
        self._following[row] = following
        self._row_of[key] = row  # Last, so that Ctrl-C cannot leave a row half made.

    def _step(self, cells: tuple[int, int], first: int, stance: int, actions: Sequence[Action]) -> Arena:
        arena = self._arena
        arena.cells, arena.damage, arena.wounds = list(cells), [0, 0], [0, 0]
        arena.order = (first, 1 - first)
        arena.stances[first], arena.stances[1 - first] = NO_STANCE, self._stances[stance]
        self._referee.play_step(arena, actions)
        return arena

    def _find_threats(self, moves: Moves) -> dict[tuple[int, int], int]:
        """For each pair of cells, some credit for the best blow that a starting hand has from there."""
        hand = {move for card in self._referee.game.hand(0) for move in moves.of_kind[moves.kind[card]]}
        track = range(-self._end, self._end + 1)

        def best_blow(cells: tuple[int, int]) -> int:
            return max(_points(self._step(cells, ME, 0, (self._actions[move], IDLE)), ENEMY) for move in hand)

        pairs = [(mine, theirs) for mine in track for theirs in track]
        return {cells: best_blow(cells) // _THREAT_SHARE for cells in pairs}


def _points(arena: Arena, seat: int) -> int:
    return DAMAGE * arena.damage[seat] + DAMAGE * arena.wounds[seat] // arena.wounds_per_damage
