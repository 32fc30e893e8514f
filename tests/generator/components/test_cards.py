from collections import Counter

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from generator.components.cards import card_face, draw_back, draw_face, faces, render
from generator.components.edition import open_edition
from generator.press.geometry import MM, Box, Size
from rules.findings import InputError
from rules.loading import load_game
from rules.text import marks
from tests.support import line_of, shipped_game, write_game

CARD = Size(63 * MM, 88 * MM)


def edition_of(folder, edit, **options):
    return open_edition(load_game(write_game(folder, edit)), "en", **options)


def page_with(edition, draw, what, bleed=0):
    document = edition.press.document("", Size(CARD.width + 2 * bleed, CARD.height + 2 * bleed))
    draw(document, edition, what, Box(bleed, bleed, *CARD), bleed)
    return pypdfium2.PdfDocument(document.finish())[0]


def grey(page):
    """Four pixels to a millimetre."""
    return page.render(4 / MM - 1e-4).to_pil().convert("L")


def squeezed(text):
    return "".join(marks.plain(text).replace("\ufffe", "").split())


def text_in(page, box):
    return squeezed(page.get_textpage().get_text_bounded(box.x, box.y, box.right, box.top))


def test_the_kit_holds_every_hand_the_market_and_the_traits(game):
    decks = Counter((face.deck, face.seat) for face in faces(open_edition(game, "ru")))
    assert decks == {("standard", seat): 10 for seat in range(1, 6)} | {
        ("market", None): 26,
        ("trait", None): 5,
    }
    asymmetric = faces(open_edition(shipped_game(tenth_card="asymmetric"), "ru", players=3))
    assert [face.seat for face in asymmetric if face.id == "invisibility"] == [2, None]


@pytest.mark.parametrize(("language", "paper"), [("ru", "a4"), ("en", "letter")])
def test_each_card_on_the_sheets_has_its_words_and_version(game, language, paper):
    edition = open_edition(game, language, paper=paper)
    cards, pdf = faces(edition), pypdfium2.PdfDocument(render(edition))
    assert edition.press.check() == []
    assert len(pdf) == 9
    for page, plan in zip(pdf, edition.imposition.pages(len(cards)), strict=True):
        assert "resolution=priority" in page.get_textpage().get_text_range()
        for placement in plan.placements:
            face, found = cards[placement.card], text_in(page, placement.box)
            assert squeezed(face.name) in found
            assert squeezed(face.text) in found
            assert edition.version in found


def test_an_aimed_card_can_be_read_from_both_ends(game):
    edition = open_edition(game, "en")
    page = page_with(edition, draw_face, card_face(edition, "hook"))
    assert "moon" in text_in(page, Box(0, 77 * MM, CARD.width, 11 * MM))
    assert sorted(text_in(page, Box(0, 0, CARD.width, 11 * MM))) == sorted("HookTothesun")


def test_faces_are_light_on_ink(game):
    edition = open_edition(game, "ru")
    for id in game.cards:
        assert (
            ImageStat.Stat(grey(page_with(edition, draw_face, card_face(edition, id)))).mean[0] > 0.88 * 255
        )


@pytest.mark.parametrize("back", ["action", "trait"])
def test_a_back_is_the_same_upside_down_and_blank_at_its_rim(game, back):
    image = grey(page_with(open_edition(game, "ru"), draw_back, back))
    soft = image.filter(ImageFilter.GaussianBlur(3))
    assert ImageChops.difference(soft, soft.rotate(180)).getextrema()[1] < 24
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 4 * 6


@pytest.mark.parametrize("layout", ["duplex", "fold"])
def test_a_part_filled_sheet_with_two_decks_has_the_right_backs(game, layout):
    edition = open_edition(game, "en", layout=layout)
    pdf = pypdfium2.PdfDocument(render(edition, faces(edition)[-6:-4]))
    action, trait, empty = (
        box._replace(x=edition.press.paper.width - box.right) for box in edition.imposition.cells()[0][:3]
    )
    assert len(pdf) == (2 if layout == "duplex" else 1)
    backs = pdf[len(pdf) - 1]
    assert [sorted(text_in(backs, box)) for box in (action, trait, empty)] == [
        sorted("ThreeSteps" * 2),
        sorted("Trait" * 2),
        [],
    ]


def test_cut_marks_stay_out_of_the_faces(game):
    edition = open_edition(game, "en")
    image = grey(pypdfium2.PdfDocument(render(edition, faces(edition)[:9]))[0])
    for box in edition.imposition.cells()[0]:
        x, y = round(box.x / MM * 4), round((edition.press.paper.height - box.top) / MM * 4)
        left, top, right, bottom = ImageChops.invert(image.crop((x + 2, y + 2, x + 250, y + 350))).getbbox()
        assert min(left, top, 248 - right, 348 - bottom) >= 4
    x, y = round(10.5 * 4), round(14.5 * 4)
    assert image.crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 150


def test_a_card_larger_than_the_paper_is_refused(tmp_path):
    edition = edition_of(
        tmp_path, lambda data: data.update(print={"card": {"width": 250, "height": "300,5"}})
    )
    with pytest.raises(InputError, match=r"250×300\.5 mm card does not fit"):
        render(edition)


@pytest.mark.parametrize("size", [(63.5, 88.9), (57, 89), (44, 68), (70, 120), (88, 63)])
def test_other_card_sizes_hold_the_shipped_game(tmp_path, size):
    card = {"width": size[0], "height": size[1]}
    edition = edition_of(tmp_path, lambda data: data.update(print={"card": card}), players=2, layout="duplex")
    render(edition)
    assert edition.press.check() == []


def test_an_idea_is_marked(tmp_path):
    idea = {"name": "Smoke", "text": "Hide.", "copies": {"market": 1}}
    edition = edition_of(tmp_path, lambda data: data["cards"].update(smoke=idea))
    assert (
        "Idea" in page_with(edition, draw_face, card_face(edition, "smoke")).get_textpage().get_text_range()
    )


def test_all_faults_of_all_cards_are_reported_with_their_lines(tmp_path):
    def edit(data):
        data["cards"]["move"]["text"] = {"en": "Far too long. " * 80}
        data["cards"]["hook"]["name"]["en"] = "Hook 🪝"
        data["cards"]["push"].update(icon="hnad", art="none.png")

    edition = edition_of(tmp_path, edit)
    render(edition)
    path = tmp_path / "cards.yaml"
    assert {(one.code, one.place.subject, one.place.line) for one in edition.press.findings} == {
        ("text-overflow", "cards.move", line_of(path, "Far too long")),
        ("missing-glyph", "cards.hook", line_of(path, 'en: "Hook \\U')),
        ("icon-unknown", "cards.push", line_of(path, "hnad")),
        ("asset-missing", "cards.push", line_of(path, "none.png")),
    }


def test_artwork_for_a_back_fills_the_bleed_and_is_checked_for_symmetry(tmp_path):
    def edit(data):
        data["look"] = {"back": "back.png"}

    art = Image.new("RGB", (900, 1200), "black")
    art.save(tmp_path / "back.png")
    edition = edition_of(tmp_path, edit)
    assert grey(page_with(edition, draw_back, "action", bleed=3 * MM)).getpixel((1, 1)) == 0
    assert edition.press.findings == []
    art.paste("white", (300, 100, 600, 300))
    art.save(tmp_path / "back.png")
    edition = edition_of(tmp_path, edit)
    page_with(edition, draw_back, "action")
    assert [finding.code for finding in edition.press.check()] == ["back-shows-aim"]


def test_a_game_brings_its_own_frame_colours_and_art(tmp_path):
    def edit(data):
        data["look"] = {"colours": {"attack": "#000"}}
        data["cards"]["melee"]["art"] = "рисунок 1.png"

    (tmp_path / "templates/cards").mkdir(parents=True)
    (tmp_path / "templates/cards/face.svg").write_text("""<svg viewBox="0 0 63 88">
        <rect x="-9" y="-9" width="90" height="20" fill="{{ colours[kinds[0]] }}"/>
        <rect data-box="art" x="0" y="60" width="63" height="28"/>
        <rect data-box="name" x="5" y="30" width="50" height="10"/></svg>""")
    Image.new("L", (800, 400), 100).save(tmp_path / "рисунок 1.png")
    edition = edition_of(tmp_path, edit)
    page = page_with(edition, draw_face, card_face(edition, "melee"), bleed=3 * MM)
    assert page.get_textpage().get_text_range() == "Melee Attack"
    assert [grey(page).getpixel(point) for point in ((1, 1), (130, 300))] == [0, 100]
