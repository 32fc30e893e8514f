"""`export tts`, read the way that Tabletop Simulator reads a save."""

import json
import math
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from generator.export.run import export
from generator.export.tts.table import FELT
from generator.press.geometry import Box
from rules.loading import load_game
from tests.support import run, write_game

HOST = "https://example.com/my-game"


def read_save(folder):
    (path,) = folder.glob("*.json")
    return json.loads(path.read_text(encoding="utf-8"))


def everything(states):
    for state in states:
        yield state
        yield from everything(state.get("ContainedObjects", ()))


def named(save, kind):
    return [state for state in everything(save["ObjectStates"]) if state["Name"] == kind]


def addresses(value):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from [inner] if str(key).endswith("URL") else addresses(inner)


def picture_at(folder, address):
    return Image.open(folder / address.rpartition("/")[2])


def cell_of(picture, sheet, index):
    width, height = picture.width // sheet["NumWidth"], picture.height // sheet["NumHeight"]
    row, column = divmod(index, sheet["NumWidth"])
    return picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def faces_in(folder, save):
    """Each card with its face, cut from its sheet by its number."""
    sheets = {}
    for card in named(save, "Card"):
        key, index = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(key)]
        picture = sheets.setdefault(sheet["FaceURL"], picture_at(folder, sheet["FaceURL"]))
        assert 2 <= sheet["NumWidth"] <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        assert max(picture.size) <= 4096
        assert picture.width % sheet["NumWidth"] == picture.height % sheet["NumHeight"] == 0
        assert index < sheet["NumWidth"] * sheet["NumHeight"] - 1
        yield card, cell_of(picture, sheet, index)


def footprint(folder, state):
    place = state["Transform"]
    if state["Name"] == "Custom_Tile":
        picture, depth = picture_at(folder, state["CustomImage"]["ImageURL"]), 2 * place["scaleZ"]
        size = (depth * picture.width / picture.height, depth)
    else:
        size = (2.2 * place["scaleX"], 3.06 * place["scaleZ"]) if "CustomDeck" in state else (1, 1)
    return Box.around(place["posX"], place["posZ"], *size)


def assert_tidy(folder, save):
    """Nothing hangs off the table, and nothing overlaps but pawns and the round marker on their tracks."""
    boxes = [
        (state, footprint(folder, state)) for state in save["ObjectStates"] if state["Name"] != "HandTrigger"
    ]
    for _, box in boxes:
        assert FELT.x <= box.x < box.right <= FELT.right
        assert FELT.y <= box.y < box.top <= FELT.top
    overlaps = [
        (below["Locked"], above["Name"] == "Figurine_Custom" or above["Nickname"] == "Round")
        for (below, one), (above, other) in combinations(boxes, 2)
        if one.x < other.right and other.x < one.right and one.y < other.top and other.y < one.top
    ]
    assert overlaps == [(True, True)] * (len(named(save, "HandTrigger")) + 1)


def bare_game(folder, cards, players=2, program=3):
    def edit(data):
        for key in ("rulings", "assumptions", "settled", "rulebook", "examples", "traits"):
            data.pop(key, None)
        data |= {"cards": cards, "round": {"program": program}, "harm": {"wounds_per_damage": 2}}
        data["setup"] = {"start_cells": {players: [0] * players}}
        data["ending"]["damage_limit"] = 3

    return load_game(write_game(folder, edit))


@pytest.fixture(scope="module")
def folder(game, tmp_path_factory):
    return export(game, "tts", tmp_path_factory.mktemp("моя игра"), languages=["en"]).folders[0]


@pytest.fixture(scope="module")
def save(folder):
    return read_save(folder)


def test_every_physical_card_is_in_its_face_down_deck(save):
    decks = {deck["Nickname"]: deck for deck in named(save, "DeckCustom")}
    sizes = {name: len(deck["DeckIDs"]) for name, deck in decks.items()}
    assert sizes == {"Market": 26, "Traits": 5} | {f"Player {seat}": 10 for seat in range(1, 6)}
    assert Counter(card["Nickname"] for card in decks["Player 3"]["ContainedObjects"])["Move ×2"] == 2
    for deck in decks.values():
        assert deck["Transform"]["rotZ"] == 180
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        assert {str(number // 100) for number in deck["DeckIDs"]} == deck["CustomDeck"].keys()
    ids = [state["GUID"] for state in everything(save["ObjectStates"])]
    assert len(set(ids)) == len(ids)


def test_each_card_shows_its_own_face(game, folder, save, tmp_path):
    singles = export(game, "png", tmp_path, languages=["en"]).folders[0]
    pictures = {path.stem: Image.open(path).resize((93, 130)) for path in singles.glob("*.png")}
    expected = {"Grenade": "market-grenade", "Hook": "market-hook", "Duelist": "trait-duelist"}
    seen = {}
    for card, face in faces_in(folder, save):
        if card["Nickname"] in expected:
            small = face.resize((93, 130))
            distance = {
                name: sum(ImageStat.Stat(ImageChops.difference(small, one)).sum)
                for name, one in pictures.items()
            }
            seen[card["Nickname"]] = min(distance, key=distance.get)
    assert seen == expected


def test_hands_are_hidden(save):
    zones = named(save, "HandTrigger")
    assert len({zone["FogColor"] for zone in zones}) == 5
    bearings = [math.atan2(zone["Transform"]["posX"], zone["Transform"]["posZ"]) for zone in zones]
    clockwise = [(bearing - bearings[0]) % math.tau for bearing in bearings]
    assert clockwise == sorted(clockwise)
    backs = Counter()
    for card in named(save, "Card"):
        (sheet,) = card["CustomDeck"].values()
        assert card["HideWhenFaceDown"] is sheet["BackIsHidden"] is True
        backs[sheet["BackURL"], card["Hands"]] += 1
    assert sorted((count, in_hands) for (_, in_hands), count in backs.items()) == [(5, False), (76, True)]


def test_the_table_is_laid_with_pawns_on_their_start_cells(folder, save):
    assert_tidy(folder, save)
    pawns = [
        state["Transform"]["posX"] for state in named(save, "Figurine_Custom") if ":" not in state["Nickname"]
    ]
    assert pawns == pytest.approx([cell * pawns[-1] / 4 for cell in (-4, -2, 0, 2, 4)], abs=0.01)
    assert pawns[-1] > 0
    assert [bag["Nickname"] for bag in named(save, "Infinite_Bag")] == ["damage", "damage ×3", "wound"]


def test_without_an_address_every_picture_is_a_local_file(folder, save):
    used = {Path(address.removeprefix("file:///")).name for address in addresses(save)}
    assert all(address.startswith("file:///") and folder.as_posix() in address for address in addresses(save))
    assert used | {"Three-Steps-en.png"} == {path.name for path in folder.glob("*.png")}


def test_a_hosted_picture_changes_its_address_only_when_it_changes(save, tmp_path):
    def names(save):
        return {address.rpartition("/")[2] for address in addresses(save)}

    game = write_game(tmp_path, lambda data: data["traits"]["tough"].update(name="Giant [b]"))
    result = run("export", "tts", game, "-o", tmp_path, "--lang", "en", "--url", HOST + "/")
    assert result.exit_code == 0
    hosted = read_save(tmp_path / "en" / "tts")
    assert {address.rpartition("/")[0] for address in addresses(hosted)} == {HOST}
    assert [name[:7] for name in names(hosted) - names(save)] == ["sheet-2"]
    assert "Giant (b)" in [card["Nickname"] for card in named(hosted, "Card")]


@pytest.mark.parametrize(("count", "sheets"), [(69, 1), (70, 2), (71, 2), (200, 3)])
def test_large_decks_lose_no_card(tmp_path, count, sheets):
    cards = {
        f"c{number}": {"name": f"Card {number}", "text": "So.", "copies": {"market": 1}}
        for number in range(count)
    }
    folder = export(bare_game(tmp_path, cards), "tts", tmp_path, languages=["en"]).folders[0]
    save = read_save(folder)
    (deck,) = named(save, "DeckCustom")
    assert len(deck["CustomDeck"]) == sheets
    faces = {card["Nickname"]: face for card, face in faces_in(folder, save)}
    assert list(faces) == [f"Card {number}" for number in range(count)]
    assert len({hash(face.tobytes()) for face in faces.values()}) == count
    assert all(face.convert("L").getextrema()[0] < 100 for face in faces.values())


def test_eight_players_with_long_programs_fit_and_a_lone_card_is_no_deck(tmp_path):
    cards = {
        "hit": {"name": "Hit", "effects": [{"melee": {"damage": 1}}], "copies": {"standard": 10, "market": 1}}
    }
    folder = export(
        bare_game(tmp_path, cards, players=8, program=10), "tts", tmp_path, languages=["en"]
    ).folders[0]
    save = read_save(folder)
    assert_tidy(folder, save)
    assert [state["Nickname"] for state in save["ObjectStates"] if state["Name"] == "Card"] == ["Hit"]
    assert len({zone["FogColor"] for zone in named(save, "HandTrigger")}) == 8


def test_a_pawn_with_nowhere_to_stand_is_a_fault(tmp_path):
    game = write_game(tmp_path, lambda data: data["setup"]["start_cells"].update({2: [-2, 9]}))
    result = run("export", "tts", game, "-o", tmp_path / "out", "--players", 2)
    assert result.exit_code == 1
    assert "off-track" in result.stderr
    assert not (tmp_path / "out").exists()
