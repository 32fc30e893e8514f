import pytest

from generator.press.geometry import MM, PAPERS, Size
from generator.press.imposition import Imposition

CARD = Size(63 * MM, 88 * MM)
A4 = PAPERS["a4"]


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("card", [CARD, Size(63.5 * MM, 88.9 * MM)])
@pytest.mark.parametrize(("layout", "count"), [("single", 9), ("duplex", 9), ("fold", 4)])
def test_cards_to_a_sheet(paper, card, layout, count):
    assert len(Imposition(card, paper, layout).cells()[0]) == count


def test_an_exact_fit_keeps_its_last_column():
    assert len(Imposition(Size(70 * MM, 99 * MM), A4, margin=0).cells()[0]) == 9


@pytest.mark.parametrize(("count", "pages"), [(0, 0), (1, 1), (9, 1), (10, 2), (18, 2)])
def test_a_full_last_sheet_adds_no_page(count, pages):
    assert len(Imposition(CARD, A4).pages(count)) == pages
    assert len(Imposition(CARD, A4, "duplex").pages(count)) == 2 * pages


def test_a_card_larger_than_the_paper_has_no_cell():
    for layout in ("single", "fold"):
        assert Imposition(Size(220 * MM, 300 * MM), A4, layout).cells()[0] == []


@pytest.mark.parametrize("count", [1, 4, 9])
def test_a_long_edge_flip_reverses_the_columns(count):
    fronts, backs = Imposition(CARD, A4, "duplex", offset=(2, -3)).pages(count)
    for front, back in zip(fronts.placements, backs.placements, strict=True):
        assert (back.card, back.turn) == (front.card, 0)
        assert back.box[:2] == pytest.approx((A4.width - front.box.right + 2, front.box.y - 3))


def test_a_short_edge_flip_reverses_the_rows_and_turns_the_backs():
    fronts, backs = Imposition(CARD, A4, "duplex", flip="short").pages(4)
    for front, back in zip(fronts.placements, backs.placements, strict=True):
        assert back.turn == 180
        assert back.box[:2] == pytest.approx((front.box.x, A4.height - front.box.top))


def test_a_folded_back_lands_on_its_front_whatever_the_duplex_offset():
    (page,) = Imposition(CARD, A4, "fold", offset=(5, 5)).pages(3)
    for front, back in zip(page.placements[:3], page.placements[3:], strict=True):
        assert front.box.right < A4.width / 2 < back.box.x
        assert back.box[:2] == pytest.approx((A4.width - front.box.right, front.box.y))
        assert (front.turn, back.turn) == (90, 270)
