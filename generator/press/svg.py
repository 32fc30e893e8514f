"""SVG read strictly: well formed, of a sane size, and with no reference to anything outside itself."""

from __future__ import annotations

import base64
import logging
import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml.ElementTree import fromstring

from generator.press.fonts import Fonts, spelled_out
from generator.press.geometry import Box
from generator.press.lineart import LineArt, line_art
from generator.press.patience import rendered
from generator.press.pixels import open_image
from rules.findings import Place, fault
from rules.messages import Catalog

if TYPE_CHECKING:
    from reportlab.graphics.shapes import Drawing

say = Catalog(__file__)

MOST_ELEMENTS = 50_000
DEEPEST = 100
_NAMESPACE = "http://www.w3.org/2000/svg"
_URL = re.compile(r"""url\(\s*['"]?\s*([^'")\s]*)|(@import)""", re.IGNORECASE)
_EMBEDDED_PICTURE = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
_LENGTH = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|mm|cm|in|)\s*")
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def parse_svg(source: bytes | str, name: str, place: Place) -> Element:
    """The root of an SVG that is safe to hand to a renderer."""
    try:
        root: Element = fromstring(source)
    except (ParseError, ValueError, LookupError) as error:
        raise fault(say("svg-broken", name=name, reason=str(error)), place) from error
    if tag(root) != "svg":
        raise fault(say("svg-broken", name=name, reason=f"<{tag(root)}>"), place)
    for element in root.iter():
        for target in _references(element):
            if picture := _EMBEDDED_PICTURE.match(target):
                _check_embedded(picture.group(1), name, place)
            elif not target.startswith("#"):
                raise fault(say("svg-reaches-outside", name=name, target=target[:60]), place)
    if _is_too_complex(root):
        raise fault(say("svg-too-complex", name=name, elements=MOST_ELEMENTS, depth=DEEPEST), place)
    return root


def tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def view_box(root: Element, name: str, place: Place) -> Box:
    """The area that the SVG shows, in its own units, with y running down."""
    try:
        if "viewBox" in root.attrib:
            box = Box(*map(float, root.attrib["viewBox"].replace(",", " ").split()))
        else:
            box = Box(0, 0, _pixels(root.attrib["width"]), _pixels(root.attrib["height"]))
    except (KeyError, TypeError, ValueError) as error:
        raise fault(say("svg-no-size", name=name), place) from error
    if not (all(abs(number) < 1e7 for number in box) and min(box.size) > 1e-3):
        raise fault(say("svg-no-size", name=name), place)
    return box


def with_view(root: Element, view: Box) -> bytes:
    """The SVG's source, made to show exactly `view`, one pixel to a unit."""
    root.attrib |= {"viewBox": " ".join(map(str, view)), "width": str(view.width), "height": str(view.height)}
    root.attrib.setdefault("font-family", "sans-serif")
    # svglib overlooks `<defs>` unless SVG is the default namespace.
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
    root.attrib["xmlns"] = _NAMESPACE
    source: bytes = tostring(root)
    return source


def to_vectors(root: Element, view: Box, fonts: Fonts, name: str, place: Place) -> LineArt | Drawing:
    """The `view` of an SVG that `parse_svg` has passed, ready for `Pdf.vectors`."""
    if art := line_art(root, view):
        return art
    words = "".join("".join(element.itertext()) for element in root.iter() if tag(element) == "text")
    if lacking := [letter for letter in words if letter not in fonts.regular.widths and not letter.isspace()]:
        raise fault(say("svg-missing-glyph", name=name, characters=spelled_out(lacking)), place)
    return rendered(partial(_through_svglib, with_view(root, view), fonts), name, place)


def _through_svglib(source: bytes, fonts: Fonts) -> Drawing:
    from reportlab.graphics import renderPDF
    from reportlab.pdfgen.canvas import Canvas
    from svglib.fonts import FontMap
    from svglib.svglib import svg2rlg

    class OnlyOurFonts(FontMap):
        """svglib's own map would search the machine for any family that an SVG names."""

        def find_font(
            self, font_name: str, weight: str = "normal", style: str = "normal"
        ) -> tuple[str, bool]:
            return fonts.pick(weight == "bold").name, True

    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    drawing: Drawing | None = svg2rlg(BytesIO(source), font_map=OnlyOurFonts())
    if drawing is None:
        raise ValueError("svglib")
    # Some faults show only in drawing, and must not be met half way down a real page.
    renderPDF.draw(drawing, Canvas(BytesIO()), 0, 0)
    return drawing


def _references(element: Element) -> Iterator[str]:
    for attribute, value in element.attrib.items():
        if attribute.rpartition("}")[2] != "href":
            yield from _urls(value)
        elif tag(element) != "a":
            yield value.strip()
    if tag(element) == "style":
        yield from _urls("".join(element.itertext()))


def _urls(css: str) -> Iterator[str]:
    # CSS may spell a letter as an escape, as in `\75rl(`.
    css = re.sub(r"\\([0-9a-fA-F]{1,6})\s?", lambda escape: chr(int(escape.group(1), 16) % 128), css)
    return (url or rule for url, rule in _URL.findall(css.replace("\\", "")))


def _check_embedded(encoded: str, name: str, place: Place) -> None:
    try:
        data = base64.b64decode(unquote(encoded))
    except ValueError as error:
        raise fault(say("image-broken", name=name), place) from error
    open_image(data, name, place)


def _is_too_complex(root: Element) -> bool:
    """Whether the SVG is too large or too deep once each reference is replaced by what it names."""
    named: dict[str, list[Element]] = {}
    for element in root.iter():
        if "id" in element.attrib:
            named.setdefault(f"#{element.attrib['id']}", []).append(element)
    waiting = [(root, 0)]
    count = 0
    while waiting:
        element, depth = waiting.pop()
        used = [found for target in _references(element) for found in named.get(target, ())]
        count += len(element) + len(used)
        if count > MOST_ELEMENTS or depth > DEEPEST:
            return True
        waiting += [(inner, depth + 1) for inner in (*element, *used)]
    return False


def _pixels(length: str) -> float:
    if not (match := _LENGTH.fullmatch(length)):
        raise ValueError(length)
    return float(match.group(1)) * _PIXELS_PER[match.group(2)]
