"""What is found in the game file itself."""

import subprocess
import sys

import pytest

from rules.check import ideas, quick_findings
from rules.loading import load_game
from tests.support import ROOT, line_of, write_game


def both(ru, en):
    return {"ru": ru, "en": en}


def findings_after(tmp_path, edit, **settings):
    return quick_findings(load_game(write_game(tmp_path, edit), settings))


def assume(text):
    return lambda data: data["assumptions"].append(text)


def add_rule(**rule):
    return lambda data: data["rulebook"][0]["rules"].append({"text": both("Да.", "Yes."), **rule})


def add_example(**example):
    players = [{"cell": 0, "program": ["move right"]}]
    return lambda data: data["examples"].append({"players": players, **example})


def change(path, value):
    def edit(data):
        *steps, last = path
        for step in steps:
            data = data[step]
        data[last] = value

    return edit


def test_the_shipped_game_is_clean(game):
    assert quick_findings(game) == []


@pytest.mark.parametrize(
    ("edit", "code", "severity"),
    [
        (change(["setup", "start_cells", 2], [-5, 2]), "off-track", "error"),
        (change(["market", "spare_cards"], 22), "market-too-small", "error"),
        (add_example(expect={"cells": [3]}), "expect-failed", "error"),
        (add_example(players=[{"cell": 0, "program": ["roll"]}]), "missing-card", "error"),
        (add_example(rule="nowhere"), "missing-rule", "error"),
        (add_example(set={"endng": "damage_5"}), "missing-ruling", "error"),
        (add_example(set={"ending": "damage_4"}), "missing-option", "error"),
        (add_rule(when={"ending": "damage_4"}), "missing-option", "error"),
        (add_rule(when={"cards.roll": "yes"}), "missing-subject", "error"),
        (add_rule(id="track"), "duplicate-rule-id", "error"),
        (assume(both("Да.", "Play the “Roll” card.")), "unknown-name", "warning"),
        (assume(both("Сыграйте карту «Кувырок».", "Yes.")), "unknown-name", "warning"),
        (assume({"*": "Move ×4 is slow."}), "unknown-name", "warning"),
        (assume(both("Да.", "See rule 40.2.")), "unknown-rule-number", "error"),
        (assume({"ru": "Только по-русски."}), "missing-translation", "warning"),
        (change(["cards", "hook", "name"], {"en": "Hook"}), "missing-translation", "warning"),
        (assume(both("Всего {{ track.cells }}.", "All of them.")), "placeholders-differ", "warning"),
        (assume(both("{{ rule('track') }}", "{{ rule('row') }}")), "placeholders-differ", "warning"),
        (assume(both("Думайте две минуты.", "Think for 3 minutes.")), "numbers-differ", "error"),
        (assume(both("Думайте недолго.", "Think for 3 minutes.")), "number-in-one-language", "warning"),
    ],
)
def test_a_slip_gives_just_its_finding(tmp_path, edit, code, severity):
    [finding] = findings_after(tmp_path, edit)
    assert (finding.code, finding.severity) == (code, severity)
    assert finding.place.line
    assert finding.message.render("ru") != finding.message.render("en")


@pytest.mark.parametrize(
    "edit",
    [
        change(["market", "spare_cards"], 21),
        add_example(set={"ending": "damage_5"}, expect={"cells": [3]}),
        add_rule(id="track", when={"ending": "damage_5"}),
        change(["cards", "hook", "text"], {"ru": "Притяните врага."}),
        assume(
            both("Сыграйте карту «Дальнюю атаку» или «Движение ×3».", "Play a “Ranged” card, or Move ×3.")
        ),
        assume(both("Думайте три минуты, см. правило 1.1.", "Think for 3 minutes; see rule 1.1.")),
        assume(both("Оба шага — на клетку.", "The 2 steps go 1 cell.")),
        assume(
            both("{{ track.cells | cells }}", "{% for one in [1] %}{{ track['cells'] + one }}{% endfor %}")
        ),
    ],
)
def test_what_is_sound_gives_none(tmp_path, edit):
    assert findings_after(tmp_path, edit) == []


def test_a_hand_too_small_is_said_once(tmp_path):
    def edit(data):
        data["examples"] = []
        for id in ("move", "dash", "jump", "melee"):
            data["cards"][id]["copies"]["standard"] = 0

    assert findings_after(tmp_path, edit) == []
    assert [one.code for one in findings_after(tmp_path, edit, ending="three_rounds")] == ["hand-too-small"]


def test_a_finding_points_at_the_language_and_line_to_mend(tmp_path):
    path = write_game(tmp_path, assume(both("Всего {{ track.cells }}.", "All of the cells.")))
    [finding] = quick_findings(load_game(path))
    assert (finding.language, finding.place.line) == ("en", line_of(path, "All of the cells."))


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("board.moon: Selene", []),
        ("board.mon: Selene", ["unused-phrase"]),
        ("extras.player: Player", ["phrase-lacks-placeholder"]),
        ('extras.player: "Player {{ seat }} of {{ players.most }}"', []),
        ('extras.player: "Player {{ seat }} {{ Platz }}"', ["phrase-unknown-placeholder"]),
        ('extras.player: "{{ „Player“ | bold }}"', ["placeholder-broken"]),
        ("extras.player: \"{{ seat }} {{ 9 ** 9 ** 9 }} {{ 'x' * 10**10 }}\"", []),
    ],
)
def test_a_slip_in_a_language_file(tmp_path, line, codes):
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages" / "en.yaml").write_text(f"\n{line}\n", encoding="utf-8")
    assert [(one.code, one.place.line) for one in findings_after(tmp_path, None)] == [
        (code, 2) for code in codes
    ]


def test_a_card_without_copies_is_pointed_out_unless_a_ruling_deals_it(tmp_path):
    def edit(data):
        del data["cards"]["hook"]["copies"], data["cards"]["invisibility"]["copies"]

    found = [(one.code, one.place.subject) for one in findings_after(tmp_path, edit)]
    assert found == [("card-not-printed", "cards.hook")]


def test_a_third_language_lacks_texts_and_borrows_phrases(tmp_path):
    findings = findings_after(tmp_path, change(["game", "languages"], ["ru", "en", "de"]))
    assert {one.code for one in findings} == {
        "missing-translation",
        "more-missing-translations",
        "borrowed-phrases",
    }
    assert {(one.language, one.severity) for one in findings} == {("de", "warning")}
    assert len(findings) < 50


def test_an_idea_is_listed_and_needs_only_its_translations(tmp_path):
    def edit(data):
        data["cards"]["smoke"] = {"name": "Smoke ×9", "text": both("На 2 шага.", "For 3 steps.")}
        data["cards"]["fog"] = {"name": "Fog", "text": {"ru": "Туман."}}
        data["cards"]["smoke"]["copies"] = data["cards"]["fog"]["copies"] = {"market": 1}

    game = load_game(write_game(tmp_path, edit))
    assert ideas(game) == ["cards.smoke", "cards.fog"]
    assert [(one.code, one.place.subject) for one in quick_findings(game)] == [
        ("missing-translation", "cards.fog")
    ]


def test_the_quick_findings_do_not_load_the_reader():
    script = (
        "import sys; from rules.check import quick_findings; from rules.loading import load_game;"
        "from pathlib import Path; quick_findings(load_game(Path('cards.yaml')));"
        "print([name for name in sys.modules if 'pymorphy' in name or 'check.reading' in name])"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert result.stdout.strip() == "[]"
