"""Causeway, in examples/: another track, other cards and a third language, made with no Python."""

import json
import re
import shutil

import pypdfium2
import pytest

from tests.support import ROOT, run

GAME = ROOT / "examples" / "causeway"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("causeway")
    result = run("build", GAME, "-o", folder)
    assert result.exit_code == 0, result.stderr
    assert "warning" not in result.stderr
    return folder


def text_of(path):
    """A PDF's words on one line, without the hyphens that divide them."""
    with pypdfium2.PdfDocument(path) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return " ".join(text.replace("\ufffe", "").split())


def large_numbers(path):
    """The digits over 24 pt high, which on the board are the cells' numbers."""
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            text = page.get_textpage()
            for index in range(text.count_chars()):
                character = text.get_text_range(index, 1)
                _, bottom, _, top = text.get_charbox(index, loose=True)
                if character.isdigit() and top - bottom > 24:
                    yield int(character)


def test_the_board_has_eleven_cells(kit):
    once_for_each_side_of_the_table = [abs(cell) for cell in range(-5, 6)] * 2
    assert sorted(large_numbers(kit / "de" / "board.pdf")) == sorted(once_for_each_side_of_the_table)


@pytest.mark.parametrize(
    ("language", "names", "own_text"),
    [
        ("ru", ["Багор", "Туман", "Прыжок с шестом", "Птицелов"], "Перемахните на 3 клетки"),
        ("en", ["Boathook", "Fog", "Pole Vault", "Fowler"], "Vault 3 cells in either direction."),
        ("de", ["Bootshaken", "Nebel", "Stabsprung", "Vogeljäger"], "Spring 3 Felder nach links"),
    ],
)
def test_the_new_cards_are_printed(kit, language, names, own_text):
    cards = text_of(kit / language / "cards.pdf")
    assert [name for name in names if name not in cards] == []
    assert cards.count(own_text) == 3


def test_the_german_kit_is_german_throughout(kit):
    text = text_of(kit / "de" / "kit.pdf")
    assert "Drucken und ausschneiden" in text
    assert "Dann füge jedem Gegner auf deinem Feld 1 Wunde zu." in text
    assert "Nach Runde 6 wird der Damm überflutet" in text
    assert "Spieler 1 springt von Mond 2 auf Sonne 1." in text
    assert re.findall(r"\b(?:the|and|of|player|enemy|cells?)\b", text, re.IGNORECASE) == []


def test_the_check_finds_nothing_under_any_ruling():
    result = run("check", GAME, "--strict", "--all-rulings")
    assert result.exit_code == 0, result.stdout


def test_the_check_reads_the_german_cards(tmp_path):
    game = shutil.copytree(GAME, tmp_path / "game", ignore=shutil.ignore_patterns("output")) / "cards.yaml"
    source = game.read_text(encoding="utf-8")
    wrong = source.replace("erleidet {{ damage | damage }}", "erleidet {{ damage | wounds }}")
    game.write_text(wrong, encoding="utf-8")
    findings = json.loads(run("check", game, "--json").stdout)["findings"]
    found = {(one["code"], one["subject"], one["language"]) for one in findings}
    assert ("text-contradiction", "cards.vault", "de") in found


def test_bots_finish_before_the_tide():
    result = json.loads(run("simulate", GAME, "--games", 40, "--jobs", 1, "--json").stdout)
    assert (result["games"], result["unfinished"]) == (40, 0)
    assert max(map(int, result["rounds"]["counts"])) == 6
    assert all(result["cards"][card]["played"]["rate"] > 0 for card in ("boathook", "fog", "vault"))


def test_the_report_is_in_german():
    result = run("simulate", GAME, "--games", 40, "--jobs", 1, "--bots", "random", "--lang", "de")
    assert "Der Damm: Testbericht" in result.stdout
    assert "Eine Partie dauert im Schnitt" in result.stdout
