"""Sizes and boxes, in points, with the origin at the bottom left as in PDF."""

from __future__ import annotations

from typing import NamedTuple

MM = 72 / 25.4
UNPRINTABLE = 6.35 * MM
"""The rim of a sheet that a home printer may leave blank."""


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float

    @property
    def turned(self) -> Size:
        return Size(self.height, self.width)

    def in_millimetres(self) -> str:
        return f"{round(self.width / MM, 1):g}×{round(self.height / MM, 1):g}"


PAPERS = {"a4": Size(210 * MM, 297 * MM), "letter": Size(612, 792)}


class Box(NamedTuple):
    """An upright rectangle, given by its bottom left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> Box:
        """The box centred on a point; a square unless `height` is given."""
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def inset(self, across: float, down: float | None = None) -> Box:
        """The box with each side moved inwards; negative amounts grow it."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, right: float, up: float) -> Box:
        return Box(self.x + right, self.y + up, self.width, self.height)

    def fitted(self, size: Size, *, cover: bool = False) -> Box:
        """A centred box with the proportions of `size`, just inside this one or just covering it."""
        scales = (self.width / size.width, self.height / size.height)
        scale = max(scales) if cover else min(scales)
        return Box.around(*self.centre, size.width * scale, size.height * scale)
