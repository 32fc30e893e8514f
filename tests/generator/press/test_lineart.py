import pypdfium2
import pytest
from PIL import ImageChops

from generator.press.geometry import Box, Size
from generator.press.icons import icon_names, icon_source
from generator.press.lineart import LineArt
from generator.press.press import Press
from generator.press.svg import parse_svg, to_vectors
from rules.findings import Place

VIEW = Box(0, 0, 24, 24)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{}</svg>'
ODDITIES = [
    '<path d="M2 20Q6 2 12 12T22 4l-1e0 18-3-2zm4-9h2v2z" fill="#336699" stroke="#000000"/>',
    '<path d="M4 12A3 7 30 1 0 12 9a1 1 0 0110 8" fill="none" stroke="#ff0000" stroke-dasharray="2 1"/>',
    '<g transform="translate(3 2) scale(0.8) rotate(20 12 12)"><rect width="16" height="9" ry="6"/></g>',
]


def vectors(source):
    return to_vectors(parse_svg(source, "", Place()), VIEW, Press().fonts, "", Place())


def picture(drawing):
    document = Press().document("", Size(72, 72))
    document.vectors(drawing, document.page)
    return pypdfium2.PdfDocument(document.finish())[0].render().to_pil().convert("L")


@pytest.mark.parametrize("source", [*icon_names()[::40], *ODDITIES])
def test_line_art_looks_as_svglib_draws_it(source):
    source = SVG.format(source) if "<" in source else icon_source(source).replace("currentColor", "#000000")
    ours, theirs = vectors(source), vectors(source.replace("</svg>", "<desc/></svg>"))
    assert isinstance(ours, LineArt)
    assert not isinstance(theirs, LineArt)
    assert picture(ours).getextrema()[0] < 128
    assert ImageChops.difference(picture(ours), picture(theirs)).getextrema()[1] < 90


@pytest.mark.parametrize(
    "shape",
    [
        '<rect width="50%" height="9"/>',
        '<circle r="9" opacity="0.5"/>',
        '<circle r="9" fill="red"/>',
        '<path d="M1"/>',
    ],
)
def test_anything_richer_is_left_to_svglib(shape):
    assert not isinstance(vectors(SVG.format(shape)), LineArt)
