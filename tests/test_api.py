"""The public API gives what the commands give."""

import json
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest

import playkit
from generator.bundle import GAME
from tests.support import CASES, run, write_game


def printed(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_build(tmp_path):
    rulings = {"harm_conflict": "traits"}
    [cards] = playkit.build(
        str(GAME), tmp_path, languages=["en"], cards=["melee"], paper="letter", rulings=rulings
    )
    page = pypdfium2.PdfDocument(cards)[0]
    assert page.get_size() == (612, 792)
    assert "1 wound" in page.get_textpage().get_text_range()


def test_export(tmp_path):
    files = playkit.export(GAME, "png", tmp_path, languages=["ru"], players=2)
    assert sorted(files) == sorted((tmp_path / "ru" / "png").iterdir())


def test_check(tmp_path):
    rulings = {"harm_conflict": "literal"}
    assert [finding["subject"] for finding in playkit.check(GAME, rulings=rulings)] == ["traits.brawler"]
    broken = write_game(tmp_path, lambda data: data.update(trak=1))
    assert playkit.check(broken) == printed("check", broken)["findings"] != []


def test_replay():
    assert playkit.replay(GAME, CASES / "rules.yaml") == printed(
        "replay", CASES / "rules.yaml", "--game", GAME
    )


def test_simulate_and_compare_on_any_executor():
    options = {"games": 60, "bots": ["random"], "players": 3, "seed": 4, "worth": 5, "round_cap": 9}
    flags = ["--games", 60, "--bots", "random", "--players", 3, "--seed", 4, "--jobs", 1]
    flags += ["--worth", 5, "--round-cap", 9]
    with ThreadPoolExecutor(2) as executor:
        simulated = playkit.simulate(GAME, executor=executor, **options)
        compared = playkit.compare(GAME, ruling="ending", executor=executor, **options)
    assert json.loads(json.dumps(simulated)).items() <= printed("simulate", GAME, *flags).items()
    assert (
        json.loads(json.dumps(compared)).items()
        <= printed("compare", GAME, "--ruling", "ending", *flags).items()
    )
    assert simulated["games"] == 60 and simulated["unfinished"] and simulated["cards"]["melee"]["worth"]


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a3"},
        {"only": "cards"},
        {"languages": ["fr"]},
        {"players": 9},
        {"rulings": {"ending": "never"}},
    ],
)
def test_a_wrong_argument(tmp_path, options):
    with pytest.raises(ValueError, match=next(iter(options))[:5]):
        playkit.build(GAME, tmp_path, **options)
    assert list(tmp_path.iterdir()) == []


def test_a_fault_in_the_file(tmp_path):
    with pytest.raises(playkit.InputError, match="no such file"):
        playkit.simulate(tmp_path / "cards.yaml")
