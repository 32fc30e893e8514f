"""Where the parts of a scene go, in cell widths: movement above the track, attacks below it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from generator.components.diagram.scene import Arrow, Pawn, Scene

TRACK_HEIGHT = 0.86
TRACK_END_WIDTH = 0.9
"""The room for the moon or the sun."""
GAP_WIDTH = 0.6
"""The room for the dots that stand for the cells left out of a long track."""
MOVE_LANE, ATTACK_LANE, OUTCOME_ROW = 0.72, 0.5, 0.78
_ABREAST = 2
_MOST_CELLS_ON_CARD, _MOST_CELLS = 11, 15


class Plan:
    """The origin is the middle of the centre cell's top edge."""

    def __init__(self, scene: Scene) -> None:
        pawns = scene.pawns()
        self.moves, self.attacks = _in_lanes(scene.moves()), _in_lanes(scene.attacks())
        is_tall = _count(self.moves) + _count(self.attacks) > 1
        self.figure = 1 if is_tall or scene.you is None else 1.4
        """How much larger pawns are drawn, when few arrows need the height."""
        self.pawn_height = 0.66 if scene.you is None else 1.2 * self.figure
        self.struck = scene.struck()
        self.pawns = self._stand(pawns)
        outcomes = scene.outcomes()
        self.outcomes = list(zip(outcomes, _ranks([outcome.cell for outcome in outcomes]), strict=True))
        busy = [pawn.cell for pawn in pawns] + [arrow.end for arrow, _ in self.moves]
        self.cells = _window(scene.end, busy, _MOST_CELLS if scene.you is None else _MOST_CELLS_ON_CARD)
        self.gap = GAP_WIDTH if len(self.cells) <= 2 * scene.end else 0

        self.heads = max((y + self.pawn_height for _, _, y in self.pawns), default=0) + 0.16
        self.top = self.heads + MOVE_LANE * _count(self.moves)
        self.outcomes_top = -TRACK_HEIGHT - ATTACK_LANE * _count(self.attacks) - 0.12
        self.bottom = self.outcomes_top - OUTCOME_ROW * _count(self.outcomes)

    @property
    def width(self) -> float:
        return len(self.cells) + 2 * (TRACK_END_WIDTH + self.gap)

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def _stand(self, pawns: list[Pawn]) -> list[tuple[Pawn, float, float]]:
        """Pawns that share a cell stand two abreast, and then on one another."""
        crowds = Counter(pawn.cell for pawn in pawns)
        spots = []
        for pawn, rank in zip(pawns, _ranks([pawn.cell for pawn in pawns]), strict=True):
            row, column = divmod(rank, _ABREAST)
            abreast = min(_ABREAST, crowds[pawn.cell] - row * _ABREAST)
            spots.append(
                (
                    pawn,
                    pawn.cell + (column - (abreast - 1) / 2) * 0.58 * self.figure,
                    0.06 + row * self.pawn_height,
                )
            )
        return spots


def _window(end: int, busy: Sequence[int], most: int) -> range:
    """The cells to show: the whole track, or of a long one the stretch where things happen."""
    first, last = max(min(busy, default=0), -end), min(max(busy, default=0), end)
    count = min(2 * end + 1, max(most, last - first + 1))
    start = max(-end, min(math.ceil((first + last - count + 1) / 2), end - count + 1))
    return range(start, start + count)


def _in_lanes(arrows: Sequence[Arrow]) -> list[tuple[Arrow, int]]:
    """Each arrow in the lane nearest the track where it crosses no other."""
    placed: list[tuple[Arrow, int]] = []
    for arrow in arrows:
        taken = {lane for other, lane in placed if _overlap(arrow, other)}
        placed.append((arrow, min(set(range(len(taken) + 1)) - taken)))
    return placed


def _overlap(one: Arrow, other: Arrow) -> bool:
    (one_left, one_right), (left, right) = sorted((one.start, one.end)), sorted((other.start, other.end))
    return one_left < right and left < one_right


def _ranks(cells: Sequence[int]) -> list[int]:
    return [cells[:index].count(cell) for index, cell in enumerate(cells)]


def _count(rows: Sequence[tuple[object, int]]) -> int:
    return max((row + 1 for _, row in rows), default=0)
