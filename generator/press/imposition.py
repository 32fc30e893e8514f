"""Where cards go on sheets: arithmetic only."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.press.geometry import MM, Box, Size
from rules.source.printing import Flip, Layout

Side = Literal["front", "back"]

GUTTER = 6 * MM
"""Between a front and its back, across the fold."""
_ROUNDING = 1e-6


class Placement(NamedTuple):
    """One side of the card numbered `card`, turned anticlockwise by `turn` degrees to fill `box`."""

    card: int
    side: Side
    box: Box
    turn: int = 0


class Page(NamedTuple):
    """One side of the sheet numbered `sheet`, from 1."""

    sheet: int
    placements: list[Placement]


@dataclass(frozen=True)
class Imposition:
    """A way to lay cards on portrait paper. `offset` moves duplex backs right and up."""

    card: Size
    paper: Size
    layout: Layout = "single"
    margin: float = 6 * MM
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)

    def cells(self) -> tuple[list[Box], int]:
        """The boxes of a sheet's fronts, and their turn. There are none if the card does not fit."""
        area = Box(0, 0, *self.paper).inset(self.margin)
        if self.layout != "fold":
            choices = [(grid(self.card, area), 0), (grid(self.card.turned, area), 90)]
        else:
            half = area._replace(width=(area.width - GUTTER) / 2)
            choices = [(_against_fold(self.card.turned, half), 90), (_against_fold(self.card, half), 0)]
        return max(choices, key=lambda choice: len(choice[0]))

    def pages(self, count: int) -> list[Page]:
        """The pages for `count` cards, in print order. The card must fit the paper."""
        boxes, turn = self.cells()
        pages = []
        for sheet, first in enumerate(range(0, count, len(boxes)), start=1):
            cards = zip(range(first, count), boxes, strict=False)
            fronts = [Placement(card, "front", box, turn) for card, box in cards]
            backs = [] if self.layout == "single" else [self._behind(front) for front in fronts]
            sides = [fronts, backs] if self.layout == "duplex" else [fronts + backs]
            pages += [Page(sheet, placements) for placements in sides]
        return pages

    def _behind(self, front: Placement) -> Placement:
        if self.layout == "duplex" and self.flip == "short":
            box, turn = front.box._replace(y=self.paper.height - front.box.top), 180 - front.turn
        else:
            box, turn = front.box._replace(x=self.paper.width - front.box.right), -front.turn
        return Placement(
            front.card, "back", box.moved(*self.offset) if self.layout == "duplex" else box, turn % 360
        )


def grid(item: Size, area: Box, gap: float = 0) -> list[Box]:
    """As many boxes as fit, centred in `area`, in reading order. An exact fit counts."""
    across, down = item.width + gap, item.height + gap
    columns = math.floor((area.width + gap) / across + _ROUNDING)
    rows = math.floor((area.height + gap) / down + _ROUNDING)
    block = Box.around(*area.centre, columns * across - gap, rows * down - gap)
    return [
        Box(block.x + column * across, block.top - item.height - row * down, *item)
        for row in range(rows)
        for column in range(columns)
    ]


def _against_fold(item: Size, half: Box) -> list[Box]:
    boxes = grid(item, half)
    return [box.moved(half.right - boxes[-1].right, 0) for box in boxes]
