"""The board, read back from its PDF."""

import re

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops

from generator.components import board
from generator.components.board.plan import Plan
from generator.components.edition import open_edition
from generator.press.geometry import MM, PAPERS, UNPRINTABLE, Box
from rules.loading import load_game
from tests.support import write_game

PAWN = 20 * MM


def printed(game, language="en", **options):
    edition = open_edition(game, language, **options)
    pdf = pdfium.PdfDocument(board.render(edition))
    assert edition.press.check() == []
    return pdf


def with_track(folder, cells, start_cells=None, **sections):
    def edit(data):
        data["track"]["cells"] = cells
        data["setup"]["start_cells"] = start_cells or {2: [-1, 1]}
        data.update({"rulebook": [], "examples": [], **sections})

    return load_game(write_game(folder, edit))


def whole(game, language="en"):
    edition = open_edition(game, language)
    document = edition.press.document("", board.board_size(edition))
    board.draw_board(document, edition, document.page)
    pdf = pdfium.PdfDocument(document.finish())
    assert edition.press.check() == []
    return edition, pdf[0]


def words_in(page, box):
    return " ".join(page.get_textpage().get_text_bounded(box.x, box.y, box.right, box.top).split())


def ink(page):
    picture = page.render(scale=1, grayscale=True).to_pil()
    return picture.size, ImageChops.invert(picture).getbbox()


@pytest.mark.parametrize(("language", "names"), [("en", "Moon Centre Sun"), ("ru", "Луна Центр Солнце")])
def test_the_moon_the_centre_and_the_sun_are_named_for_both_sides(game, language, names):
    text = " ".join(page.get_textpage().get_text_range() for page in printed(game, language))
    assert [text.count(name) for name in names.split()] == [2, 2, 2]


def test_each_cell_bears_its_number_on_both_sides(game):
    edition, page = whole(game)
    for cell in range(-4, 5):
        assert re.findall(r"\d+", words_in(page, board.cell_box(edition, cell))) == [str(abs(cell))] * 2


def test_the_far_side_reads_the_other_way_up(game):
    edition, page = whole(game)
    box = board.cell_box(edition, 0)
    picture = page.render(scale=2, crop=(box.x, 0, page.get_width() - box.right, 0), grayscale=True).to_pil()
    difference = ImageChops.difference(picture, picture.rotate(180)).histogram()
    assert sum(difference[200:]) < 0.004 * sum(difference)


def test_every_start_cell_is_marked_beside_its_cell(game):
    edition, page = whole(game)
    marked = set()
    for cell in range(-4, 5):
        box = board.cell_box(edition, cell)
        tags = re.findall(r"Start, (\d) players ?(\d)", words_in(page, Box(box.x, 0, box.width, box.y)))
        marked |= {(int(players), int(seat), cell) for players, seat in tags}
    starts = game.setup.start_cells
    assert marked == {(n, seat, cell) for n in starts for seat, cell in enumerate(starts[n], 1)}


@pytest.mark.parametrize("paper", PAPERS)
def test_every_track_is_shared_among_sheets_with_room_for_five_pawns(paper):
    sheet = PAPERS[paper].turned
    for end in range(1, 21):
        plan = Plan.fitted(end, sheet)
        assert [cell for cells in plan.sheets for cell in cells] == list(range(-end, end + 1))
        assert all(plan.stretch(cells).width <= sheet.width - 2 * UNPRINTABLE for cells in plan.sheets)
        assert (plan.cell(0).width // PAWN) * (plan.cell(0).height // PAWN) >= 5
        assert len(plan.sheets) <= (2 * end + 1) // 5 + 2


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("cells", [3, 9, 41])
def test_all_ink_is_within_the_printable_area(tmp_path, paper, cells):
    pdf = printed(with_track(tmp_path, cells), "ru", paper=paper)
    for page in pdf:
        assert page.get_size() == pytest.approx(PAPERS[paper].turned, abs=0.01)
        (width, height), (left, top, right, bottom) = ink(page)
        assert min(left, top, width - right, height - bottom) >= UNPRINTABLE - 1


def test_sheets_say_how_they_join_and_a_lone_sheet_does_not(game, tmp_path):
    first, second = (page.get_textpage().get_text_range() for page in printed(game))
    assert "Glue" in first and "sheet 1 of 2" in first and "Cut along" not in first
    assert "Cut along" in second and "Glue" not in second
    [lone] = printed(with_track(tmp_path, 3))
    assert not re.search("Glue|Cut along|joins", lone.get_textpage().get_text_range())


def test_eight_players_may_all_start_on_one_cell_or_off_the_track(tmp_path):
    starts = {players: [0] * players for players in range(2, 9)} | {2: [0, 7]}
    text = printed(with_track(tmp_path, 3, starts), "ru")[0].get_textpage().get_text_range()
    assert text.count("Старт") == 2 * 7


def test_artwork_runs_on_from_sheet_to_sheet(tmp_path):
    picture = Image.new("RGB", (300, 100), "#00ff00")
    picture.paste("#ff0000", (0, 0, 100, 100))
    picture.save(tmp_path / "under.png")
    game = with_track(tmp_path, 9, look={"board": "under.png"})
    pages = pdfium.PdfDocument(board.render(open_edition(game, "en")))
    seen = [page.render().to_pil().convert("RGB").getpixel((200, 70)) for page in pages]
    assert [red > green for red, green, _ in seen] == [True, False]
    assert all(blue < 20 for _, _, blue in seen)


def test_the_same_game_gives_the_same_bytes(game):
    assert board.render(open_edition(game, "ru")) == board.render(open_edition(game, "ru"))
