import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.press.geometry import Box, Size
from generator.press.press import Press
from generator.press.typeset import Style
from rules.findings import InputError, Place
from rules.text import marks


@pytest.fixture
def press():
    return Press("ru")


def lines(block):
    return ["".join(piece.text for piece in line.pieces) for line in block.lines]


def test_text_shrinks_to_fit_but_never_below_seven_points(press):
    galley = press.galley("слово " * 30, Style(size=12, smallest=2))
    blocks = [galley.fit(Size(150, height)) for height in range(5, 200, 3)]
    sizes = [block.size for block in blocks if block]
    assert blocks[0] is None
    assert sizes == sorted(sizes)
    assert (sizes[0], sizes[-1]) == (7, 12)


def test_a_long_word_in_guillemets_is_divided_with_a_hyphen(press):
    first, second = lines(press.galley("«Перенаправление»", Style()).flow(60))
    assert first.endswith("-")
    assert first[:-1] + second == "«Перенаправление»"


def test_a_title_shrinks_before_it_is_divided(press):
    block = press.fit("Перенаправление", Size(80, 60), Style(size=14, hyphenate=False))
    assert lines(block) == ["Перенаправление"]


def test_a_soft_hyphen_chooses_the_break_and_is_otherwise_unseen(press):
    galley = press.galley("Пе\u00adренаправление", Style())
    assert lines(galley.flow(500)) == ["Перенаправление"]
    assert lines(galley.flow(75)) == ["Пе-", "ренаправление"]


@pytest.mark.parametrize("width", range(60, 160, 7))
def test_a_number_stays_with_its_noun_and_a_preposition_with_its_word(press, width):
    text = f"Пройдите ровно {marks.bold('2')} шага в ту же сторону — и 3 шага к луне"
    for line in lines(press.galley(text, Style()).flow(width)):
        assert line.split()[-1] not in ("2", "3", "в", "к", "и")
        assert not line.startswith("—")


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text("абвгдеёжзик лмноп 12 .,«»\n\u00a0", max_size=200), st.integers(25, 200), st.integers(5, 200))
def test_fitted_text_stays_in_its_box_and_loses_nothing(text, width, height):
    galley = Press("ru").galley(text, Style())
    for block, most_height in ((galley.fit(Size(width, height)), height), (galley.flow(width), 1e9)):
        if block:
            assert block.width <= width + 0.01
            assert block.height <= most_height + 0.01
            assert "".join("".join(lines(block)).replace("-", "").split()) == "".join(text.split())


def test_text_is_printed_as_typed_and_can_be_searched(press):
    document = press.document("")
    text = "a < b & <img src='x'/> 2\u00a0клетки по\u2011русски и\u0306 ґїє\u200b “q”"
    document.text(text, Box(20, 20, 500, 50), Style())
    found = pypdfium2.PdfDocument(document.finish())[0].get_textpage().get_text_range()
    assert found == "a < b & <img src='x'/> 2 клетки по-русски й ґїє “q”"
    assert press.check() == []


def test_every_overflow_and_missing_glyph_is_reported_with_its_place(press):
    document = press.document("")
    document.text("много слов " * 50, Box(0, 0, 50, 20), Style(), Place(None, 3, "cards.long"))
    document.text("Дракон 🐉", Box(0, 0, 200, 20), Style(), Place(None, 9, "cards.dragon"))
    with pytest.raises(InputError) as raised:
        press.check()
    overflow, glyph = raised.value.findings
    assert (overflow.code, overflow.place.line) == ("text-overflow", 3)
    assert "много слов" in str(overflow)
    assert glyph.place.subject == "cards.dragon"
    assert "U+1F409" in str(glyph)
