"""The words on the finished paper, read back and played."""

import ctypes
import re
from itertools import groupby

import pypdfium2
import pypdfium2.raw as raw
import pytest

import playkit
from generator.bundle import GAME
from generator.components.cards import faces
from generator.components.edition import open_edition
from rules.check.claims import WordingCheck
from rules.check.claims.checker import subjects
from rules.text import marks
from tests.support import shipped_game


def styled_letters(page, box=None):
    """Each letter on the page, or within a box of it, with its font, size and colour."""
    text = page.get_textpage()
    style = None
    for at in range(text.count_chars()):
        if not raw.FPDFText_IsGenerated(text, at):
            left, bottom, *_ = text.get_charbox(at)
            is_inside = box is None or (box.x < left < box.right and box.y < bottom < box.top)
            font, colour = ctypes.create_string_buffer(80), [ctypes.c_uint() for _ in "rgba"]
            raw.FPDFText_GetFontInfo(text, at, font, len(font), None)
            raw.FPDFText_GetFillColor(text, at, *colour)
            style = is_inside and (font.value, raw.FPDFText_GetFontSize(text, at), *(c.value for c in colour))
        if style:
            yield style, chr(raw.FPDFText_GetUnicode(text, at))


def passages(letters):
    """The runs of text in one style, with their lines joined."""
    runs = ("".join(letter for _, letter in run) for _, run in groupby(letters, lambda pair: pair[0]))
    return [" ".join(re.sub("[\ufffe\x02]\\s*", "", run).split()) for run in runs]


@pytest.fixture(scope="module", params=[("ru", "cards"), ("en", "cards"), ("en", "traits")], ids="-".join)
def printed(request, tmp_path_factory):
    language, harm_conflict = request.param
    rulings, folder = {"harm_conflict": harm_conflict}, tmp_path_factory.mktemp("kit")
    playkit.build(GAME, folder, rulings=rulings, languages=[language], only=["cards", "rulebook"])
    return open_edition(shipped_game(**rulings), language), folder / language


def assert_all_agree(edition, texts):
    check = WordingCheck(edition.game)
    assert texts.keys() == {str(subject) for subject in subjects(edition.game)}
    for subject, text in texts.items():
        assert check.text(subject, edition.language, text) == [], text
    assert check.text("cards.move", edition.language, texts["cards.dash"])


def test_every_card_on_the_sheets_says_what_the_engine_does(printed):
    edition, folder = printed
    cards, texts = faces(edition), {}
    pages = zip(
        pypdfium2.PdfDocument(folder / "cards.pdf"), edition.imposition.pages(len(cards)), strict=True
    )
    for page, plan in pages:
        for placement in plan.placements:
            face = cards[placement.card]
            [text] = [one for one in passages(styled_letters(page, placement.box)) if one.endswith(".")]
            assert texts.setdefault(f"{face.section}.{face.id}", text) == text
    assert_all_agree(edition, texts)


def test_every_card_in_the_rulebook_says_what_the_engine_does(printed):
    edition, folder = printed
    pdf = pypdfium2.PdfDocument(folder / "rulebook.pdf")
    found = [one for page in pdf for one in passages(styled_letters(page))]
    texts = {}
    for subject in subjects(edition.game):
        name = " ".join(marks.plain(edition.wording.name(subject.section, subject.id)).split())
        # In the list of cards, a line of kinds and counts stands between the name and the text.
        skipped = 2 if subject.section == "cards" else 1
        [texts[str(subject)]] = [
            found[at + skipped]
            for at, passage in enumerate(found)
            if passage == name and (skipped == 1 or " · " in found[at + 1])
        ]
    assert_all_agree(edition, texts)
