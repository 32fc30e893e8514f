"""The JSON Schema helps an editor without crying wolf."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from generator import bundle
from rules.source.schema import game_schema
from tests.support import ROOT, write_game

SCHEMA = json.loads(game_schema())


def complaints(path):
    data = json.loads(json.dumps(yaml.safe_load(path.read_bytes())))
    return [error.message for error in Draft202012Validator(SCHEMA).iter_errors(data)]


def test_the_checkouts_schema_is_current():
    stored = json.loads((ROOT / "cards.schema.json").read_bytes())
    assert stored == SCHEMA, "run: playkit schema > cards.schema.json"


def test_the_shipped_game_is_valid():
    Draft202012Validator.check_schema(SCHEMA)
    assert complaints(bundle.GAME) == []


@pytest.mark.parametrize(
    "slip",
    [
        {"copise": {}},
        {"copies": {"market": "many"}},
        {"effects": [{"wlak": {}}]},
        {"effects": [{"walk": {}}]},
    ],
)
def test_a_slip_is_noticed(tmp_path, slip):
    assert complaints(write_game(tmp_path, lambda data: data["cards"]["move"].update(slip)))


def test_every_key_is_explained():
    blocks = {"Game": SCHEMA, **SCHEMA["$defs"]}
    keys = [
        (name, key, about)
        for name, block in blocks.items()
        for key, about in block.get("properties", {}).items()
    ]
    assert [(name, key) for name, key, about in keys if not {"description", "$ref"} & about.keys()] == []
    assert all(block.get("description") for block in blocks.values())
