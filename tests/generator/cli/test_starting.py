"""`playkit init` and `translate`, and what all commands share."""

import json

import pytest

from generator import bundle
from rules.loading import load_game
from rules.text.language import bundled_phrases, language_of
from tests.support import CASES, run, run_process, write_game


def test_init_copies_the_game_and_the_schema_that_it_names(tmp_path):
    folder = tmp_path / "моя игра"
    assert run("init", folder).exit_code == 0
    assert (folder / "cards.yaml").read_bytes() == bundle.GAME.read_bytes()
    named = (folder / "cards.yaml").read_text(encoding="utf-8").splitlines()[0].partition("$schema=")[2]
    assert json.loads((folder / named).read_bytes()) == json.loads(run("schema").stdout)


def test_init_never_overwrites(tmp_path):
    (tmp_path / "cards.schema.json").write_text("mine")
    assert run("init", tmp_path).exit_code == 0
    (tmp_path / "cards.yaml").write_text("mine")
    again = run("init", tmp_path)
    assert again.exit_code == 1 and "will not overwrite" in again.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine", "mine"]


def test_init_into_a_file_is_a_message(tmp_path):
    (tmp_path / "file").touch()
    result = run("init", tmp_path / "file")
    assert result.exit_code == 1 and "Check the path" in result.stderr


def test_translate_writes_every_phrase(tmp_path):
    path = write_game(tmp_path, lambda data: data["game"]["languages"].append("de"))
    assert language_of(tmp_path, "de").borrowed() == list(bundled_phrases("en"))
    assert run("translate", "de", path).exit_code == 0
    assert language_of(load_game(path).folder, "de").borrowed() == []
    assert run("translate", "de", path).exit_code == 1
    assert run("translate", "../de", path).exit_code == 2


def test_without_a_game_the_bundled_one_is_used_and_said(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("replay", CASES / "rules.yaml", "--json")
    assert "bundled game" in result.stderr and json.loads(result.stdout)
    write_game(tmp_path).rename("cards.yml")
    assert run("replay", CASES / "rules.yaml", "--json").stderr == ""


@pytest.mark.parametrize(
    ("flags", "environment"),
    [(["--messages", "ru"], {}), ([], {"PLAYKIT_MESSAGES": "", "LC_ALL": "ru_RU.UTF-8", "PYTHONUTF8": "1"})],
    ids=["flag", "locale"],
)
def test_faults_in_russian(tmp_path, flags, environment):
    path = write_game(tmp_path, lambda data: data["cards"]["move"].update(copise=1))
    result = run_process("replay", CASES / "rules.yaml", "--game", path, *flags, env=environment)
    assert result.returncode == 1 and "Может быть, `copies`?" in result.stderr


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--set", "ending"], "needs a ruling and an option"),
        (["--set", "endng=damage_5"], "Did you mean `ending`?"),
        (["--set", "ending=never"], "`three_rounds`"),
        (["--lang", "fr"], "`ru`, `en`"),
        (["--players", "9"], "2, 3, 4, 5"),
    ],
)
def test_a_wrong_call_has_status_2(tmp_path, flags, advice):
    result = run("build", bundle.GAME, "-o", tmp_path, *flags)
    assert result.exit_code == 2 and advice in result.stderr
