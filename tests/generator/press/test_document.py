import shutil
import sys
import threading
from io import BytesIO

import font_source_sans_pro
import pypdfium2
import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader
from reportlab.platypus import SimpleDocTemplate, Table

from generator.press.binding import Section, bind, page_ranges
from generator.press.fonts import Fonts, own_font
from generator.press.geometry import Box, Size
from generator.press.paragraph import Paragraph
from generator.press.patience import rendered
from generator.press.press import Press
from generator.press.typeset import Style
from rules.findings import InputError, Place
from rules.text import marks

SQUARE = Size(100, 100)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
RED = '<rect width="100" height="100" fill="#ff0000"/>'


def pixels(document, scale=1):
    return pypdfium2.PdfDocument(document.finish())[0].render(scale).to_pil().convert("RGB")


def with_template(folder, name, text):
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "templates" / name).write_text(text, encoding="utf-8")
    return Press(folder=folder)


def artwork(folder, name):
    press = Press(folder=folder)
    document = press.document("", SQUARE)
    document.artwork(name, document.page)
    return pixels(document).getpixel((50, 50)), [finding.code for finding in press.findings]


def test_gradients_and_opacity_survive_in_nested_forms(tmp_path):
    shapes = """<defs><linearGradient id="g">
        <stop offset="0" stop-color="#f00"/><stop offset="1" stop-color="#00f"/>
        </linearGradient></defs><rect width="100" height="50" fill="url(#g)"/>
        <rect y="50" width="100" height="50" fill-opacity="0.5"/>"""
    press = with_template(tmp_path, "t.svg", SVG.format(shapes))
    document = press.document("", SQUARE)
    document.stamp("outer", document.page, lambda: document.frame(press.frame("t.svg", SQUARE)))
    image = pixels(document)
    assert image.getpixel((2, 25)) == pytest.approx((250, 0, 5), abs=10)
    assert image.getpixel((97, 25)) == pytest.approx((5, 0, 250), abs=10)
    assert image.getpixel((50, 75)) == pytest.approx((128, 128, 128), abs=3)


def test_an_icon_in_text_stands_on_the_baseline():
    def bottom(text):
        document = Press().document("", SQUARE)
        document.label(text, 10, 30, Style(size=40))
        return ImageOps.invert(pixels(document, 2)).getbbox()[3]

    assert bottom(marks.icon("square")) == pytest.approx(bottom("H"), abs=1.5)


def test_only_embedded_fonts_appear_even_in_tables_and_svg_text(tmp_path):
    press = with_template(tmp_path, "t.svg", SVG.format('<text y="50" font-family="Courier">Текст</text>'))
    file = BytesIO()
    SimpleDocTemplate(file).build(
        [Table([["ячейка"]]), Paragraph(press, "слово " * 2000, Style(), bullet="•", indent=9)],
        onFirstPage=lambda document, _: document.frame(press.frame("t.svg", SQUARE)),
        canvasmaker=press.canvasmaker("title"),
    )
    pages = PdfReader(file).pages
    fonts = [font.get_object() for font in pages[0]["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    text = "".join(page.extract_text() for page in pages)
    assert len(pages) > 1
    assert [text.count(word) for word in ("слово", "•", "ячейка", "Текст")] == [2000, 1, 1, 1]


def test_a_games_own_font_is_embedded_and_checked(tmp_path):
    shutil.copy(font_source_sans_pro.font_files_ttf["SourceSansProIt"], tmp_path / "own.ttf")
    font = own_font(tmp_path / "own.ttf", Place())
    press = Press(fonts=Fonts(font, font))
    document = press.document("")
    document.label("Latin and кириллица", 0, 0, Style())
    assert b"SourceSansPro-It" in document.finish()
    assert [finding.code for finding in press.findings] == ["missing-glyph"]
    (tmp_path / "own.ttf").write_bytes(b"\0\1\0\0 not a font")
    with pytest.raises(InputError, match="TrueType"):
        own_font(tmp_path / "own.ttf", Place())


@pytest.mark.parametrize("name", ["art.png", "art.jpg"])
@pytest.mark.parametrize(("side", "codes"), [(500, []), (50, ["image-low-resolution"])])
def test_pictures_are_drawn_and_coarse_ones_warned_of(tmp_path, name, side, codes):
    Image.new("RGB", (side, side), "red").save(tmp_path / name)
    assert artwork(tmp_path, name) == (pytest.approx((255, 0, 0), abs=3), codes)


def test_svg_artwork_is_drawn_with_or_without_cairo(tmp_path, monkeypatch):
    (tmp_path / "art.svg").write_text(SVG.format(RED))
    assert artwork(tmp_path, "art.svg")[0] == (255, 0, 0)
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    assert artwork(tmp_path, "art.svg") == ((255, 0, 0), ["cairo-missing"])


USES = "".join(f'<g id="g{level + 1}">' + f'<use href="#g{level}"/>' * 10 + "</g>" for level in range(9))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("<svg><rect></svg>", "svg-broken"),
        ('<!DOCTYPE svg [<!ENTITY a "aaa">]>' + SVG.format("&a;"), "svg-broken"),
        ("<svg/>", "svg-no-size"),
        (SVG.format('<image href="../other.png"/>'), "svg-reaches-outside"),
        (SVG.format('<rect style="fill: url(other.svg#a)"/>'), "svg-reaches-outside"),
        (SVG.format('<style>@import "other.css";</style>'), "svg-reaches-outside"),
        (SVG.format(f'<rect id="g0"/>{USES}'), "svg-too-complex"),
        (SVG.format("<g>" * 5000 + "</g>" * 5000), "svg-too-complex"),
    ],
    ids=range(8),
)
def test_bad_svg_is_refused(tmp_path, source, code):
    (tmp_path / "art.svg").write_text(source)
    assert artwork(tmp_path, "art.svg")[1] == [code]


def test_a_renderer_that_never_ends_is_given_up_on():
    released = threading.Event()
    with pytest.raises(InputError, match="still not drawn"):
        rendered(released.wait, "slow.svg", Place(), seconds=0.01)
    released.set()


def test_huge_broken_missing_and_outside_pictures_are_refused(tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    Image.effect_noise((200, 200), 50).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:900])
    codes = [artwork(tmp_path, name)[1] for name in ("huge.png", "cut.png", "none.png", "../art.png")]
    assert codes == [["image-too-large"], ["image-broken"], ["asset-missing"], ["outside-folder"]]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("{{ nothing }}", "template-fault"),
        ("{% if %}", "template-fault"),
        ("{{ tint.__globals__ }}", "template-fault"),
        ("{{ 'x' * 10**10 }}", "template-too-much-work"),
        ("{% include 'none.svg' %}", "template-missing"),
        ("{% include '../../secret.txt' %}", "outside-folder"),
    ],
)
def test_a_fault_in_a_template_gives_its_file_and_line(tmp_path, line, code):
    with pytest.raises(InputError) as raised:
        with_template(tmp_path, "t.svg", f"<svg>\n{line}\n</svg>").frame("t.svg", SQUARE)
    (finding,) = raised.value.findings
    assert (finding.code, finding.place.file.name, finding.place.line) == (code, "t.svg", 2)


def test_a_games_theme_changes_only_what_it_names(tmp_path):
    theme = with_template(tmp_path, "theme.yaml", 'colours: {attack: "#123456"}').theme
    assert (theme.colours.attack, theme.colours.ink) == ("#123456", Press().theme.colours.ink)
    with pytest.raises(InputError, match=r"colours\.attack"):
        with_template(tmp_path, "theme.yaml", "colours: {attack: reddish}")


def test_players_differ_in_shape_as_well_as_colour():
    theme = Press().theme
    assert len({theme.player(seat).shape for seat in range(1, 9)}) == 8
    assert len({theme.player(seat) for seat in range(1, 21)}) == 20


def test_binding_keeps_links_bookmarks_and_pairs():
    def part(name, count):
        document = Press().document(name)
        document.link("last", Box(0, 0, 50, 50))
        for number in range(1, count + 1):
            document.label(f"{name}{number}", 50, 50, Style())
            if number == count:
                document.bookmark(f"{name}) 999 0 R (", key="last")
            document.showPage()
        return document.finish()

    sections = [Section("A", part("a", 1)), Section("B", part("b", 4), 2), Section("C", part("c", 3), None)]
    volume = PdfReader(BytesIO(bind(sections, "kit", "en", "DuplexFlipLongEdge")), strict=True)
    texts = [page.extract_text().strip() for page in volume.pages]
    assert texts == ["a1", "", "b1", "b2", "b3", "", "b4", "", "c1", "c2", "c3", ""]
    assert list(page_ranges(sections, "DuplexFlipLongEdge")) == [range(1, 3), range(3, 9), range(9, 13)]
    assert volume.get_destination_page_number(volume.outline[3][0]) == texts.index("b4")
    assert volume.outline[3][0].title == "b) 999 0 R ("
    target = volume.pages[2]["/Annots"][0].get_object()["/Dest"][0]
    assert target.get_object() == volume.pages[texts.index("b4")]
    assert volume.viewer_preferences.print_scaling == "/None"
