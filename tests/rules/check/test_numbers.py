"""Numbers typed into prose and names."""

import re

import pytest
import yaml

from rules.check import quick_findings
from rules.check.numbers.cues import cues_of
from rules.check.numbers.quantities import QUANTITIES, UNITS
from rules.check.written.passages import rules_in_force
from rules.loading import load_game
from rules.source.localized import Localized
from rules.text import marks
from rules.text.wording import Wording
from tests.support import CASES, line_of, shipped_game, write_game

SENTENCES = yaml.safe_load((CASES / "prose_numbers.yaml").read_text(encoding="utf-8"))
CHOICE = re.compile(r"\[(.*?)\|(.*?)\]")


def cases(kind):
    return [(language, sentence) for language, some in SENTENCES[kind].items() for sentence in some]


def findings_on(game, language, *texts):
    """The findings on the game when these are all its prose."""
    prose = {
        "assumptions": tuple(Localized({language: text}) for text in texts),
        "rulebook": (),
        "examples": (),
    }
    about = game.game.model_copy(update={"languages": (language,)})
    return quick_findings(game.model_copy(update={**prose, "game": about}))


@pytest.mark.parametrize(("language", "sentence"), cases("stated"))
def test_a_true_number_passes_and_a_false_one_is_an_error(game, language, sentence):
    assert findings_on(game, language, CHOICE.sub(r"\1", sentence)) == []
    [finding] = findings_on(game, language, CHOICE.sub(r"\2", sentence))
    assert (finding.code, finding.severity, finding.language) == ("number-disagrees", "error", language)
    assert CHOICE.sub(r"\2", sentence) in finding.message.render(language)


@pytest.mark.parametrize(("language", "sentence"), cases("innocent"))
def test_other_numbers_raise_no_alarm(game, language, sentence):
    assert findings_on(game, language, sentence) == []


def typed_out(game, language):
    """The shipped prose as if its author had typed every number."""
    return [marks.plain(Wording(game, language).fill(text)) for text in rules_in_force(game)]


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize(
    ("settings", "section", "key", "value", "quantity"),
    [
        ({}, "track", "cells", 11, "track_cells"),
        ({}, "round", "program", (4,), "program"),
        ({}, "harm", "wounds_per_damage", 4, "wounds_per_damage"),
        ({}, "market", "spare_cards", 2, "spare_cards"),
        ({}, "ending", "damage_limit", 4, "damage_limit"),
        ({}, "ending", "tie_break_rounds", 2, "tie_break_rounds"),
        ({"ending": "three_rounds", "traits": "dealt"}, "ending", "last_round", 4, "last_round"),
    ],
)
def test_the_shipped_prose_goes_stale_if_its_numbers_are_typed(
    language, settings, section, key, value, quantity
):
    game = shipped_game(**settings)
    changed = game.model_copy(update={section: getattr(game, section).model_copy(update={key: value})})
    before = typed_out(game, language)
    stale = [old for old, new in zip(before, typed_out(changed, language), strict=True) if old != new]

    def disagreeing(game, *texts):
        findings = findings_on(game, language, *texts)
        return {
            one.details["quantity"]
            for one in findings
            if one.code == "number-disagrees" and not one.place.line
        }

    assert disagreeing(game, *before) == set()
    assert disagreeing(changed, *stale) == {quantity}


def test_a_limit_is_wrong_in_a_game_that_has_none():
    [finding] = findings_on(shipped_game(ending="three_rounds"), "en", "The game ends at 3 damage.")
    assert "no such number" in str(finding)


def test_an_option_is_held_to_its_own_rule_and_a_question_to_any(tmp_path):
    def edit(data):
        ruling = data["rulings"]["ending"]
        ruling["question"] = {"en": "Does the game end at 5 damage?", "ru": "Игра кончается при 5 уронах?"}
        ruling["options"]["damage_5"]["text"] = {
            "en": "When someone has taken three damage.",
            "ru": "Когда кто-то набрал три урона.",
        }

    path = write_game(tmp_path, edit)
    findings = quick_findings(load_game(path))
    assert [(one.code, one.place.subject) for one in findings] == [("number-disagrees", "rulings.ending")] * 2
    assert findings[0].place.line == line_of(path, "taken three damage")


@pytest.mark.parametrize(
    ("section", "id", "name", "wrong"),
    [
        ("cards", "move", "Move ×3", True),
        ("cards", "move", "Move x2", False),
        ("cards", "move", "Движение х3", True),
        ("cards", "move", "Move 3", True),
        ("cards", "move", "Бег на три клетки", True),
        ("cards", "move", "Card 17", False),
        ("cards", "move", "Phoenix 7", False),
        ("cards", "push", "Push ×2", False),
        ("cards", "melee", "Melee ×2", True),
        ("cards", "melee", "One-Two Punch", False),
        ("cards", "defence", "Defence ×1", False),
        ("traits", "tough", "Health +2", True),
        ("traits", "tough", "Здоровье +1", False),
    ],
)
def test_a_number_in_a_name(game, section, id, name, wrong):
    subjects = dict(getattr(game, section))
    subjects[id] = subjects[id].model_copy(update={"name": Localized({"*": name})})
    findings = quick_findings(game.model_copy(update={section: subjects}))
    assert {finding.code for finding in findings} == ({"name-disagrees"} if wrong else set())


@pytest.mark.parametrize("language", ["ru", "en"])
def test_each_language_has_cues_for_every_quantity(language):
    cues = cues_of(language)
    assert {*cues.under("counts"), *cues.under("thresholds")} == QUANTITIES.keys()
    assert cues.topics(" ".join(cues.under("topics"))) == {*QUANTITIES, *UNITS}
