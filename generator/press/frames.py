"""SVG frames: the fixed drawing of a component, and the named boxes in which its text and pictures go."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element

from generator.press.fonts import Fonts
from generator.press.geometry import Box, Size
from generator.press.lineart import LineArt
from generator.press.svg import parse_svg, to_vectors, view_box
from generator.press.typeset import Style
from rules.findings import Place, fault
from rules.messages import Catalog

if TYPE_CHECKING:
    from reportlab.graphics.shapes import Drawing

say = Catalog(__file__)

_LARGEST_TYPE = 200
_ALIGNMENTS: dict[str, Any] = {"start": "left", "middle": "centre", "end": "right"}
_LEVELS: dict[str, Any] = {"top": "top", "middle": "middle", "bottom": "bottom"}
_TURNS = {"0": 0, "90": 90, "180": 180, "270": 270}


@dataclass(frozen=True)
class Slot:
    """A `<rect data-box="name">` of a frame. What goes in it is turned anticlockwise by `turn` degrees."""

    box: Box
    style: Style
    turn: int = 0

    @property
    def room(self) -> Size:
        """The box as its contents see it."""
        return self.box.size.turned if self.turn % 180 else self.box.size


@dataclass(frozen=True)
class Frame:
    """A drawing that covers `area`, which is the component and its bleed. Several slots may share a name."""

    digest: str
    drawing: LineArt | Drawing
    area: Box
    slots: Mapping[str, list[Slot]]


def read_frame(source: str, size: Size, bleed: float, fonts: Fonts, place: Place) -> Frame:
    """Stretch an SVG's view box over `size`, and take its boxes out of the drawing."""
    name = place.file.name if place.file else ""
    root = parse_svg(source.strip(), name, place)
    view = view_box(root, name, place)
    slots: dict[str, list[Slot]] = {}
    for parent in list(root.iter()):
        for element in [child for child in parent if "data-box" in child.attrib]:
            parent.remove(element)
            box_name = element.attrib["data-box"]
            try:
                slots.setdefault(box_name, []).append(_slot(element, view, size))
            except (KeyError, ValueError) as error:
                raise fault(say("frame-box", name=name, box=box_name), place) from error
    shown = view.inset(-bleed * view.width / size.width, -bleed * view.height / size.height)
    area = Box(0, 0, *size).inset(-bleed)
    digest = hashlib.sha256(f"{area}{source}".encode()).hexdigest()
    return Frame(digest, to_vectors(root, shown, fonts, name, place), area, slots)


def _slot(element: Element, view: Box, size: Size) -> Slot:
    x, y, width, height = (float(element.get(key, 0)) for key in ("x", "y", "width", "height"))
    across, down = size.width / view.width, size.height / view.height
    box = Box(
        (x - view.x) * across, size.height - (y - view.y + height) * down, width * across, height * down
    )
    style = Style(
        size=float(element.get("data-size", 10)),
        bold=element.get("font-weight") == "bold",
        colour=element.get("fill"),
        align=_ALIGNMENTS[element.get("text-anchor", "start")],
        valign=_LEVELS[element.get("data-valign", "top")],
        leading=float(element.get("data-leading", 1.2)),
        hyphenate=element.get("data-hyphenate") != "no",
    )
    is_sane = all(abs(number) < 1e5 for number in box) and 0 < style.size <= _LARGEST_TYPE
    if not (is_sane and 1 <= style.leading <= 5 and re.fullmatch("#[0-9a-fA-F]{6}|", style.colour or "")):
        raise ValueError(element.attrib)
    return Slot(box, style, _TURNS[element.get("data-turn", "0")])
