"""However a file was saved or typed, it is the same game."""

import json
import unicodedata

import pytest
import yaml

from generator import bundle
from rules.findings import InputError
from rules.loading import load_game
from rules.source.scenario import ScenarioFile
from rules.text.wording import Wording

TEXT = bundle.GAME.read_text(encoding="utf-8")
SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\u00a0\n").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "document marks": lambda text: f"---\n{text}\n---\n".encode(),
}


def load(folder, data):
    path = folder / "моя игра" / "карты.yml"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_game(path)


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_saved_game_is_the_same_game(tmp_path, game, save):
    assert load(tmp_path, save(TEXT)).model_dump() == game.model_dump()


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("form", ["yaml", "json"])
def test_a_saved_scenario_is_the_same_scenario(tmp_path, save, form):
    written = {"name": "Ёж и йод", "players": [{"cell": -1, "program": ["move left"]}]}
    text = yaml.safe_dump(written, allow_unicode=True) if form == "yaml" else json.dumps(written, indent="\t")
    (path := tmp_path / f"round.{form}").write_bytes(save(text + "\n"))
    [scenario] = ScenarioFile(path).scenarios
    assert (scenario.name.best("ru"), scenario.players[0].program) == ("Ёж и йод", (("move", -1),))


def test_an_emoji_that_json_has_escaped(tmp_path):
    name = "Кубик 🎲, а не \\ud83c\\udfb2"
    written = {"name": name, "players": [{"cell": 0, "program": ["melee"]}]}
    (path := tmp_path / "round.json").write_text(json.dumps(written))
    assert ScenarioFile(path).scenarios[0].name.best("ru") == name


def test_windows_1251(tmp_path):
    data = TEXT.encode("cp1251", "replace")
    assert load(tmp_path, data).model_dump() == load(tmp_path, data.decode("cp1251")).model_dump()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("koi8-r", "replace"),
        TEXT.encode("cp866", "replace"),
        TEXT.encode().replace("шага".encode(), b"\xff", 1),
        "format: 1\ngame: {title: Drei Züge für zwölf}".encode("cp1252"),
    ],
    ids=["koi8-r", "cp866", "damaged utf-8", "western"],
)
def test_another_encoding_is_not_guessed_at(tmp_path, data):
    with pytest.raises(InputError, match="save it as UTF-8"):
        load(tmp_path, data)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("walk: {cells: 2}", 'walk: {cells: "2"}'),
        ("walk: {cells: 2}", "Walk: {CELLS: 02}"),
        ("direction: nearest_enemy", "direction: Nearest_Enemy"),
        ("default: priority", "default: PRIORITY"),
        ("languages: [ru, en]", "languages: [RU, En]"),
        ("2: [-2, 2]", '"2": [−2, +2]'),
        ("      - redirect\n", "      - redirect:\n"),
        ("dodge: {against: [ranged]}", "dodge: {against: ranged}"),
        ("    icon: footprints\n", "    icon: footprints\n    text:\n"),
        ("copies: {standard: 2, market: 2}", "copies: {<<: {standard: 9, market: 2}, standard: 2}"),
    ],
)
def test_another_way_to_type_the_same(tmp_path, game, old, new):
    assert load(tmp_path, edited(old, new)).model_dump() == game.model_dump()


def test_anchors_and_merge_keys(tmp_path):
    text = edited("  move:\n", "  move: &move\n").replace(
        "  dash:\n", "  stroll: {icon: dog, <<: *move}\n  dash:\n", 1
    )
    cards = load(tmp_path, text).cards
    assert (cards["stroll"].icon, cards["stroll"].effects) == ("dog", cards["move"].effects)


@pytest.mark.parametrize(
    "typed",
    [
        "no",
        "on",
        "1.10",
        "010",
        "1:30",
        "2026-01-02",
        "a < b & <img src='x'/>",
        "Їжак і ґава є",
        "«а» — “b” – *c*",
        "{# d #}",
    ],
)
def test_text_stays_as_typed(tmp_path, typed):
    value = f'"{typed}"' if typed.startswith("{") else typed
    game = load(
        tmp_path,
        edited('version: "0.1"', f"version: {value}").replace("icon: footprints", f"text: {value}", 1),
    )
    assert game.game.version == Wording(game, "ru").text("cards", "move") == typed
