"""Flat line art, as icons and the bundled frames are, turned straight into PDF operators.

Loading and running svglib takes a third of a whole build, so it is kept for SVG that needs more than this.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.press.geometry import Box
from generator.press.paths import path_operators

_INHERITED = {
    "fill": "#000000",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
}
_GEOMETRY = {
    "g": "",
    "path": "d",
    "rect": "x y width height rx ry",
    "circle": "cx cy r",
    "ellipse": "cx cy rx ry",
    "line": "x1 y1 x2 y2",
    "polyline": "points",
    "polygon": "points",
}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")


class LineArt(NamedTuple):
    """Operators that draw `view`, in the SVG's own units, with y running down."""

    code: str
    view: Box


def line_art(root: Element, view: Box) -> LineArt | None:
    """None if the SVG uses anything but plain shapes in solid colours."""
    try:
        _admit(root, "viewBox width height")
        paint = _paint(root, _INHERITED)
        return LineArt(" ".join(["4 M", *(code for child in root for code in _draw(child, paint))]), view)
    except (KeyError, ValueError, TypeError, ArithmeticError):
        return None


def _admit(element: Element, names: str) -> None:
    if unknown := element.attrib.keys() - {*_INHERITED, *names.split(), "id"}:
        raise KeyError(unknown)


def _paint(element: Element, inherited: Mapping[str, str]) -> dict[str, str]:
    return {name: element.get(name, value) for name, value in inherited.items()}


def _draw(element: Element, inherited: Mapping[str, str]) -> Iterator[str]:
    kind = element.tag.rpartition("}")[2]
    _admit(element, f"{_GEOMETRY[kind]} transform")
    paint = _paint(element, inherited)
    yield "q"
    for name, arguments in _TRANSFORM.findall(element.get("transform", "")):
        yield _matrix(name, _numbers(arguments))
    if kind == "g":
        for child in element:
            yield from _draw(child, paint)
    else:
        yield _painted(path_operators(_outline(kind, element)), paint)
    yield "Q"


def _outline(kind: str, element: Element) -> str:
    """Any shape as path data."""
    if kind == "path":
        return element.attrib["d"]
    if kind in ("polyline", "polygon"):
        return f"M{element.attrib['points']}{'z' * (kind == 'polygon')}"
    size = {name: float(element.get(name, 0)) for name in _GEOMETRY[kind].split()}
    if kind == "line":
        return "M{x1} {y1}L{x2} {y2}".format_map(size)
    if kind != "rect":
        rx, ry = (size["r"], size["r"]) if kind == "circle" else (size["rx"], size["ry"])
        return f"M{size['cx'] - rx} {size['cy']}a{rx} {ry} 0 0 1 {2 * rx} 0a{rx} {ry} 0 0 1 {-2 * rx} 0z"
    width, height = size["width"], size["height"]
    rx, ry = min(size["rx"] or size["ry"], width / 2), min(size["ry"] or size["rx"], height / 2)
    corner, across, down = f"a{rx} {ry} 0 0 1", width - 2 * rx, height - 2 * ry
    return (
        f"M{size['x'] + rx} {size['y']}h{across}{corner} {rx} {ry}v{down}{corner} {-rx} {ry}"
        f"h{-across}{corner} {-rx} {-ry}v{-down}{corner} {rx} {-ry}z"
    )


def _painted(path: str, paint: Mapping[str, str]) -> str:
    (width,) = _numbers(paint["stroke-width"])
    fills, strokes = paint["fill"] != "none", paint["stroke"] != "none" and width > 0
    code = [f"{pdf_colour(paint['fill'])} rg"] if fills else []
    if strokes:
        dashes = [] if paint["stroke-dasharray"] == "none" else _numbers(paint["stroke-dasharray"])
        cap, join = _CAPS.index(paint["stroke-linecap"]), _JOINS.index(paint["stroke-linejoin"])
        code.append(
            f"{pdf_colour(paint['stroke'])} RG {width:.3f} w {cap} J {join} j [{_spaced(dashes)}] 0 d"
        )
    return " ".join([*code, path, "nfSB"[fills + 2 * strokes]])


def _matrix(name: str, numbers: list[float]) -> str:
    match name, numbers:
        case "translate", [x, y]:
            matrix = [1, 0, 0, 1, x, y]
        case "scale", [scale]:
            matrix = [scale, 0, 0, scale, 0, 0]
        case "rotate", [degrees, *centre]:
            cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            x, y = centre or (0, 0)
            matrix = [cosine, sine, -sine, cosine, x - cosine * x + sine * y, y - sine * x - cosine * y]
        case _:
            raise ValueError(name)
    return f"{_spaced(matrix)} cm"


@lru_cache(maxsize=256)
def pdf_colour(text: str) -> str:
    """`#rrggbb` as three operands."""
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError(text)
    return _spaced([channel / 255 for channel in bytes.fromhex(text[1:])])


def _numbers(text: str) -> list[float]:
    numbers = [float(number) for number in text.replace(",", " ").split()]
    if not all(abs(number) < 1e7 for number in numbers):
        raise ValueError(text)
    return numbers


def _spaced(numbers: list[float]) -> str:
    return " ".join(f"{number:.4f}" for number in numbers)
