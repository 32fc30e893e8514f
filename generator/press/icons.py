"""The lucide icons, read from the zip inside their package."""

from __future__ import annotations

import difflib
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZipFile

from generator.press.fonts import bundled_fonts
from generator.press.lineart import LineArt
from generator.press.svg import parse_svg, to_vectors, view_box
from rules.findings import Place, fault
from rules.messages import Catalog

if TYPE_CHECKING:
    from reportlab.graphics.shapes import Drawing

say = Catalog(__file__)


def icon_names() -> list[str]:
    return sorted(name.removesuffix(".svg") for name in _archive().namelist())


def icon_source(name: str, place: Place | None = None) -> str:
    """The icon's SVG, 24 units square, stroked in `currentColor`."""
    try:
        return _archive().read(f"{name}.svg").decode()
    except KeyError:
        similar = difflib.get_close_matches(name[:40], icon_names(), cutoff=0.4) or ["star"]
        raise fault(say("icon-unknown", name=name, similar=similar), place) from None


def icon_drawing(name: str, colour: str, weight: float, fill: str | None, place: Place) -> LineArt | Drawing:
    source = icon_source(name, place).replace("currentColor", colour)
    source = source.replace('stroke-width="2"', f'stroke-width="{weight}"')
    source = source.replace('fill="none"', f'fill="{fill or "none"}"', 1)
    root = parse_svg(source, name, place)
    return to_vectors(root, view_box(root, name, place), bundled_fonts(), name, place)


@cache
def _archive() -> ZipFile:
    package = find_spec("lucide")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("lucide")
    return ZipFile(BytesIO(Path(package.origin).with_name("lucide.zip").read_bytes()))
