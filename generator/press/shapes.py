"""The outlines that tell players apart without colour."""

from __future__ import annotations

import math

from generator.press.theme import Shape

Point = tuple[float, float]


def outline(shape: Shape) -> list[Point]:
    """The corners of a shape about the origin, within 1 of it each way. A circle has none."""
    arm = 0.36
    quarter = [(arm, arm), (arm, 0.95), (-arm, 0.95)]
    outlines: dict[Shape, list[Point]] = {
        "circle": [],
        "square": _ring(4, 1.16, start=45),
        "triangle": [(0, 1), (-1, -0.78), (1, -0.78)],
        "diamond": _ring(4, 1),
        "star": [
            point for pair in zip(_ring(5, 1.05), _ring(5, 0.56, start=126), strict=True) for point in pair
        ],
        "hexagon": _ring(6, 1, start=0),
        "pentagon": _ring(5, 1),
        "cross": [_turned(point, 90 * turn) for turn in range(4) for point in quarter],
    }
    return outlines[shape]


def _ring(corners: int, radius: float, start: float = 90) -> list[Point]:
    return [_turned((radius, 0), start + 360 * corner / corners) for corner in range(corners)]


def _turned(point: Point, degrees: float) -> Point:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine
