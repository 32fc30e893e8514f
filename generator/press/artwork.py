"""The designer's pictures: SVG, PNG or JPEG, made ready for a box of a given size."""

from __future__ import annotations

import math
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image, ImageChops, ImageOps
from reportlab.lib.utils import ImageReader

from generator.press.files import read_limited
from generator.press.fonts import Fonts
from generator.press.geometry import Box, Size
from generator.press.lineart import LineArt
from generator.press.patience import rendered
from generator.press.pixels import open_image
from generator.press.svg import parse_svg, to_vectors, view_box, with_view
from rules.findings import Finding, Place
from rules.messages import Catalog, Message

if TYPE_CHECKING:
    from reportlab.graphics.shapes import Drawing

say = Catalog(__file__)

PRINT_DPI = 300
LOWEST_DPI = 200
_FINEST_DPI = 450
_LONGEST_SIDE = 6000
_PLAIN_DIFFERENCE = 32
"""Out of 255, between two patches of a picture."""


@dataclass(frozen=True)
class Artwork:
    """A picture, and where it lies in a box whose bottom left corner is the origin."""

    picture: ImageReader | LineArt | Drawing
    area: Box
    warning: Finding | None = None


def load_artwork(path: Path, room: Size, cover: bool, fonts: Fonts, place: Place) -> Artwork:
    """Read a picture that is to cover `room`, or to lie wholly inside it."""
    data = read_limited(path, place)
    if path.suffix.lower() == ".svg":
        return _from_svg(data, path.name, Box(0, 0, *room), cover, fonts, place)
    image = open_image(data, path.name, place)
    is_photograph = image.format != "PNG"
    ImageOps.exif_transpose(image, in_place=True)
    area = Box(0, 0, *room).fitted(Size(*image.size), cover=cover)
    dpi = round(image.width / area.width * 72)
    width, height = _pixels(area.size, PRINT_DPI)
    coarse = say("image-low-resolution", name=path.name, dpi=dpi, width=width, height=height)
    warning = _warning(coarse, place) if dpi < LOWEST_DPI else None
    return Artwork(_embeddable(image, area.size, is_photograph), area, warning)


def is_lopsided(artwork: Artwork) -> bool:
    """Whether a picture plainly changes when turned upside down. Vectors drawn without Cairo pass unseen."""
    if not isinstance(artwork.picture, ImageReader):
        return False
    picture: Any = artwork.picture
    data = picture.getRGBData()
    small = Image.frombytes(picture.mode, picture.getSize(), data).resize((24, 24), Image.Resampling.BOX)
    return max(ImageChops.difference(small, small.rotate(180)).tobytes()) > _PLAIN_DIFFERENCE


def _embeddable(image: Image.Image, size: Size, is_photograph: bool) -> ImageReader:
    """The picture in RGB, with no more pixels than a printer can use."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)  # Pillow would clip 16-bit grey to white.
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail(_pixels(size, _FINEST_DPI), Image.Resampling.LANCZOS)
    if not is_photograph:
        return ImageReader(image)
    compressed = BytesIO()
    image.save(compressed, "JPEG", quality=92)
    return ImageReader(BytesIO(compressed.getvalue()))


def _from_svg(data: bytes, name: str, box: Box, cover: bool, fonts: Fonts, place: Place) -> Artwork:
    root = parse_svg(data, name, place)
    view = view_box(root, name, place)
    area = box.fitted(view.size, cover=cover)
    try:
        import cairosvg
    except (ImportError, OSError):
        warning = _warning(say("cairo-missing", name=name), place)
        return Artwork(to_vectors(root, view, fonts, name, place), area, warning)
    width, height = _pixels(area.size, _FINEST_DPI)
    source = with_view(root, view)
    png = rendered(lambda: cairosvg.svg2png(source, output_width=width, output_height=height), name, place)
    return Artwork(ImageReader(open_image(png, name, place)), area)


def _pixels(size: Size, dpi: float) -> tuple[int, int]:
    scale = min(dpi / 72, _LONGEST_SIDE / max(size))
    return math.ceil(size.width * scale), math.ceil(size.height * scale)


def _warning(message: Message, place: Place) -> Finding:
    return Finding(message, place, severity="warning")
