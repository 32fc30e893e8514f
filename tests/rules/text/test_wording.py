"""Numbers come from the mechanics, in good grammar, in any language."""

import pytest

from rules.findings import InputError
from rules.loading import load_game
from rules.text import marks
from rules.text.language import Language, bundled_phrases
from rules.text.wording import Wording
from tests.support import shipped_game, write_game


@pytest.mark.parametrize(
    "counted",
    ["1 клетку", "2 клетки", "4 клетки", "5 клеток", "11 клеток", "12 клеток", "21 клетку", "22 клетки"],
)
def test_a_cards_name_and_text_follow_its_number(tmp_path, counted):
    cells = int(counted.split()[0])
    game = load_game(
        write_game(tmp_path, lambda data: data["cards"]["move"]["effects"][0]["walk"].update(cells=cells))
    )
    assert Wording(game, "ru").name("cards", "move") == f"Движение ×{cells}"
    assert f" {counted} " in Wording(game, "ru").text("cards", "move")
    assert f" {cells} cell{'s' * (cells > 1)} " in Wording(game, "en").text("cards", "move")


def test_other_languages_have_their_own_plurals():
    assert [Language("pl").plural(n, "pole", "pola", "pól") for n in (1, 22, 21)] == [
        "1 pole",
        "22 pola",
        "21 pól",
    ]
    assert [Language("fr").plural(n, "case", "cases") for n in (0, 2)] == ["0 case", "2 cases"]


def test_a_ruling_changes_the_cards_that_it_touches():
    words = Wording(shipped_game(harm_conflict="traits"), "en")
    assert "1 wound" in words.text("cards", "melee") and "damage" not in words.text("cards", "melee_defence")
    assert "1 wound" in words.text("cards", "defence")


def with_move_text(folder, text):
    return load_game(write_game(folder, lambda data: data["cards"]["move"].update(text=text)))


def test_own_wording_in_one_language_leaves_the_other_made(tmp_path, game):
    own = with_move_text(tmp_path, {"ru": 'Шагните на {{ cells | plural("поле", "поля", "полей") }}.'})
    assert Wording(own, "ru").text("cards", "move") == "Шагните на 2 поля."
    assert Wording(own, "en").text("cards", "move") == Wording(game, "en").text("cards", "move")


def test_only_placeholders_make_marks(tmp_path):
    game = with_move_text(tmp_path, "<b>*a*</b> {{ icon('sun') }}{{ cards.melee.name | bold }}")
    assert marks.runs(Wording(game, "en").text("cards", "move")) == [
        marks.Run("<b>*a*</b> "),
        marks.Run(icon="sun"),
        marks.Run("Melee Attack", bold=True),
    ]


def in_german(folder, phrases):
    path = write_game(folder, lambda data: data["game"]["languages"].append("de"))
    (folder / "languages").mkdir()
    (folder / "languages" / "de.yaml").write_text(phrases, encoding="utf-8")
    return load_game(path)


def test_a_game_brings_a_third_language_and_borrows_what_it_lacks(tmp_path):
    phrases = "grammar:\n  counted: {cells: [Feld, Felder]}\neffects:\n  walk: Gehe {{ cells | cells }}.\n"
    words = Wording(in_german(tmp_path, phrases), "de")
    assert words.text("cards", "move") == "Gehe 2 Felder."
    assert words.text("cards", "melee").startswith("Deal 1 damage")
    assert "effects.melee" in words.language.borrowed() and "effects.walk" not in words.language.borrowed()


def test_a_fault_in_a_language_file_names_that_file(tmp_path):
    with pytest.raises(InputError, match=r"de\.yaml:2: Unknown placeholder `cels`"):
        in_german(tmp_path, "effects:\n  walk: Gehe {{ cels }}.\n")


def test_russian_has_every_phrase_that_english_has():
    # A table that a language's own phrases look words up in, such as `effects.moves`, is its own affair.
    english = {key for key in bundled_phrases("en") if not key.startswith("effects.moves.")}
    assert english - bundled_phrases("ru").keys() == set()
