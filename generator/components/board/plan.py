"""Where the board's cells lie, and how they are shared among sheets. Nothing here draws."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import count

from generator.press.geometry import MM, UNPRINTABLE, Box, Size

HEIGHT = 176 * MM
GLUE_TAB = 8 * MM
_CELL_HEIGHT = 104 * MM
_NARROWEST_CELL, _WIDEST_CELL = 45 * MM, 64 * MM
"""Even the narrowest holds pawns with 20 mm bases two abreast and three deep."""
_END_SHARE = 0.6
"""The width of the moon's end, or the sun's, in cells."""
_MARGIN = UNPRINTABLE + 0.5 * MM


@dataclass(frozen=True)
class Plan:
    """A board of cells -`end` to `end`, with its origin at the bottom left corner."""

    end: int
    cell_width: float
    sheets: tuple[range, ...]
    """The cells on each sheet. The first sheet also has the moon's end, and the last the sun's."""

    @classmethod
    def fitted(cls, end: int, paper: Size) -> Plan:
        """As few sheets as hold the track, and then cells as wide as those allow."""
        for sheets in count(1):
            shares = _share(end, sheets)
            width = min(_widest_cell(cells, end, paper) for cells in shares)
            if width >= _NARROWEST_CELL or sheets > 2 * end:
                break
        return cls(end, min(width, _WIDEST_CELL), shares)

    @property
    def size(self) -> Size:
        return Size((2 * self.end + 1 + 2 * _END_SHARE) * self.cell_width, HEIGHT)

    def cell(self, cell: int) -> Box:
        x = (_END_SHARE + self.end + cell) * self.cell_width
        return Box(x, (HEIGHT - _CELL_HEIGHT) / 2, self.cell_width, _CELL_HEIGHT)

    @property
    def moon(self) -> Box:
        return self.cell(0)._replace(x=0, width=_END_SHARE * self.cell_width)

    @property
    def sun(self) -> Box:
        return self.moon._replace(x=self.cell(self.end).right)

    def stretch(self, cells: range) -> Box:
        """The part of the board that holds these cells, and an end of the track that is next to them."""
        left = 0 if -self.end in cells else self.cell(cells[0]).x
        right = self.size.width if self.end in cells else self.cell(cells[-1]).right
        return Box(left, 0, right - left, HEIGHT)


def _share(end: int, sheets: int) -> tuple[range, ...]:
    """The cells in runs of nearly equal length, counting each end of the track as part of its run."""
    length = 2 * end + 1 + 2 * _END_SHARE
    joins = [math.floor(length * sheet / sheets - _END_SHARE + 0.49) - end for sheet in range(1, sheets)]
    runs = (range(first, last) for first, last in zip([-end, *joins], [*joins, end + 1], strict=True))
    return tuple(run for run in runs if run)


def _widest_cell(cells: range, end: int, paper: Size) -> float:
    is_first, is_last = -end in cells, end in cells
    room = paper.width - 2 * _MARGIN - (0 if is_last else GLUE_TAB)
    return room / (len(cells) + _END_SHARE * (is_first + is_last))
