"""`playkit init`, `translate` and `template`, and what all commands share."""

import json

import pypdfium2
import pytest

import playkit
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
    language = language_of(load_game(path).folder, "de")
    assert (language.missing(), "effects.grapple" in language.borrowed()) == ({}, True)
    assert run("translate", "de", path).exit_code == 1
    assert run("translate", "../de", path).exit_code == 2


def test_translate_shows_the_phrases_that_a_file_lacks(tmp_path):
    file = tmp_path / "languages" / "de.yaml"
    file.parent.mkdir()
    file.write_text(before := "board:\n  moon: Mond\n", encoding="utf-8")
    result = run("translate", "de", tmp_path)
    assert (result.exit_code, file.read_text(encoding="utf-8")) == (0, before)
    file.write_text(before + result.stdout, encoding="utf-8")
    assert language_of(tmp_path, "de").own == bundled_phrases("en") | {"board.moon": "Mond"}


def test_a_copied_template_replaces_the_bundled_one(tmp_path):
    path = write_game(tmp_path)
    assert "cards/face.svg" in run("template").stdout.split()
    assert run("template", "cards/face.svg", path).exit_code == 0
    copy = tmp_path / "templates" / "cards" / "face.svg"
    copy.write_bytes(copy.read_bytes().replace(b'data-box="kind"', b'data-box="name"'))
    assert run("template", "cards/face.svg", path).exit_code == 1
    assert run("template", "../cards.yaml", path).exit_code == 2
    [cards] = playkit.build(path, tmp_path, languages=["en"], cards=["hook"])
    assert "Movement" not in pypdfium2.PdfDocument(cards)[0].get_textpage().get_text_range()


def test_a_misspelt_command_gets_a_hint():
    result = run("biuld")
    assert (result.exit_code, "Did you mean `build`?" in result.stderr) == (2, True)


def test_a_phrase_that_does_not_fit_is_reported_at_its_line(tmp_path):
    path = write_game(tmp_path)
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages" / "en.yaml").write_text(f"\n\nextras.pawns.ghost: {'Verylong' * 5}\n")
    result = run("build", path, "-o", tmp_path, "--lang", "en", "--only", "extras")
    assert (result.exit_code, "en.yaml:3: error" in result.stderr) == (1, True)


def test_the_wrong_file_is_named_as_such(tmp_path):
    (tmp_path / "kit.pdf").write_bytes(b"%PDF-1.4\n\x93\x8c\x00")
    assert (
        "[record-unknown]"
        in run("build", bundle.GAME, "-o", tmp_path, "--since", tmp_path / "kit.pdf").stderr
    )
    assert "[no-scenarios]" in run("replay", bundle.GAME, "--game", bundle.GAME).stderr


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
