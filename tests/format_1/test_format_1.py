"""What users stored in format 1 opens, whole. The files beside this one are never edited."""

import json
from pathlib import Path

import pypdfium2
import yaml

import playkit
from generator.kit.record import read_record
from tests.support import CASES, run

HERE = Path(__file__).parent
GAME = HERE / "cards.yaml"


def test_the_game_prints_every_card_trait_and_chapter(tmp_path):
    playkit.build(GAME, tmp_path, languages=["ru"], players=2)
    pages = pypdfium2.PdfDocument(tmp_path / "ru" / "kit.pdf")
    printed = " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
    stored = yaml.safe_load(GAME.read_bytes())
    names = [one["name"]["ru"] for section in ("cards", "traits") for one in stored[section].values()]
    titles = [chapter["title"]["ru"] for chapter in stored["rulebook"]]
    assert [name for name in names + titles if name.partition("{{")[0] not in printed] == []
    assert len(names) == 21


def test_the_game_means_what_it_meant():
    assert [finding for finding in playkit.check(GAME) if finding["severity"] == "error"] == []
    assert run("replay", CASES / "rules.yaml", "--game", GAME).exit_code == 0


def test_the_scenarios_end_as_they_did():
    result = run("replay", HERE / "scenarios.yaml", "--game", GAME, "--json")
    assert result.exit_code == 0
    assert [one["status"] for one in json.loads(result.stdout)] == ["continue", "won"]


def test_the_record_still_knows_its_cards(tmp_path):
    assert read_record(HERE / "kit.json").languages.keys() == {"ru", "en"}
    edited = tmp_path / "cards.yaml"
    edited.write_bytes(GAME.read_bytes().replace(b"icon: magnet", b"icon: lasso"))
    [cards, *_] = playkit.build(edited, tmp_path, languages=["en"], only=["cards"], since=HERE / "kit.json")
    [sheet] = pypdfium2.PdfDocument(cards)
    printed = sheet.get_textpage().get_text_range()
    assert (printed.count("Market"), "Hook" in printed) == (2, True)
