"""Designers' own wordings: what is read, what is not, and how each is reported."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.check import check_game
from rules.check.claims import WordingCheck, check_wording
from rules.check.claims.checker import subjects
from rules.check.claims.hearing import verdict_of
from rules.check.claims.remarks import FACTS
from rules.engine.referee import Referee
from rules.engine.replay import replay
from rules.loading import load_game
from rules.source.scenario import Scenario
from tests.support import ROOT, corpus, line_of, shipped_game, write_game


@pytest.fixture(scope="module")
def check(game):
    return WordingCheck(game)


def verdict(check, case, **options):
    return verdict_of(check.text(case["subject"], case["lang"], case["text"], **options))


def codes(check, subject, text, language="en"):
    return [(one.code, one.severity) for one in check.text(subject, language, text)]


@pytest.mark.parametrize("case", corpus("wording.yaml"), ids=lambda case: case["text"])
def test_a_sample_of_each_kind(check, case):
    assert verdict(check, case) == case["verdict"]


@pytest.mark.parametrize(("language", "plainer"), [("ru", 5485 // 3), ("en", 3531 // 3)])
def test_the_grammar_reads_a_third_of_the_corpus_and_misjudges_none(check, language, plainer):
    """It opens with its plainer wordings, of which more must be read. benchmarks/wording.py scores it all."""
    cases = [case for case in corpus("wording_corpus.yaml") if case["lang"] == language][::3]
    verdicts = [verdict(check, case, grammar_only=True) for case in cases]
    pairs = list(zip(cases, verdicts, strict=True))
    assert [case for case, found in pairs if found not in (case["verdict"], "unread")] == []
    right = [found == case["verdict"] for case, found in pairs]
    assert sum(right[:plainer]) >= 0.94 * plainer
    assert sum(right) >= 0.92 * len(cases)


@pytest.mark.parametrize(
    ("subject", "language", "text", "true", "false"),
    [
        ("cards.move", "ru", "если выбрал лево то 2 шага влево, если право то {} вправо", "2", "3"),
        ("cards.dash", "en", "Dash 3 cells toward the closest enemy. You must move all {}.", "3", "5"),
        ("cards.ranged", "ru", "ранит {} слева и справа", "ближайших", "дальних"),
        (
            "cards.reflection",
            "en",
            "Shots bounce back at the shooter. {} are unaffected.",
            "Grenades",
            "Shots",
        ),
        ("traits.brawler", "en", "Your Melee deals a wound on top of its {}.", "1 damage", "2 damage"),
        ("traits.brawler", "en", "Your Melee deals a wound on top of its {}.", "damage", "1 wound"),
        ("traits.brawler", "en", "Your Melee deals an extra wound. It still deals {} damage.", "1", "2"),
        ("traits.brawler", "ru", "Вместо {} урона ваша ближняя атака наносит 1 урон и 1 ранение.", "1", "3"),
    ],
)
def test_what_is_said_in_passing_is_tested_too(check, subject, language, text, true, false):
    assert codes(check, subject, text.format(true), language) == []
    assert codes(check, subject, text.format(false), language)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "ru",
            "бл дл не берут, навестись и телепортнуться к тебе нельзя, достает только граната",
        ),
        (
            "en",
            "Only a Grenade hits you. Enemies cannot push, hook, grapple, teleport to or home in on you.",
        ),
    ],
)
def test_a_denial_covers_its_own_list_and_no_more(check, language, text):
    assert ("text-contradiction", "error") not in codes(check, "cards.invisibility", text, language)


@pytest.mark.parametrize(
    ("subject", "language", "text", "expected"),
    [
        ("cards.reflection", "en", "Shots bounce back at the shooter. Nobody behind you is hit.", "agrees"),
        ("cards.melee", "ru", "враги в клетке от вас получают 1 урон", "disagrees"),
    ],
)
def test_a_place_measured_from_you_is_not_you(check, subject, language, text, expected):
    assert verdict_of(check.text(subject, language, text, grammar_only=True)) == expected


def test_the_facts_that_can_be_read_are_those_that_can_be_played():
    folder = ROOT / "rules" / "check" / "reading"
    reader = [*folder.rglob("*.py"), *folder.rglob("*.yaml")]
    source = " ".join(path.read_text(encoding="utf-8") for path in reader)
    assert set(re.findall(r'(?:\bfact:|denied:|Remark\(")(\w\w+)', source)) == FACTS.keys()


def test_a_contradiction_shows_the_smallest_round(game, check):
    [finding] = check.text("cards.melee", "en", "Each enemy on your cell takes 1 wound.")
    assert "With both pawns on cell 0, the enemy takes 1 damage." in str(finding.message)
    scenario = Scenario.model_validate(finding.details["counter_example"])
    result = replay(Referee(game), scenario).result
    assert (result["cells"], result["damage"][1], result["wounds"][1]) == ([0, 0], 1, 0)


def test_an_omission_is_an_error_until_a_sentence_is_unread(check):
    jump = "Jump 1 cell in the chosen direction."
    assert codes(check, "cards.jump", jump) == [("text-omission", "error")]
    assert codes(check, "cards.jump", f"{jump} Whistle if it is Tuesday.") == [
        ("text-unread", "warning"),
        ("text-possible-omission", "warning"),
    ]


def test_an_unread_sentence_is_quoted_and_hides_no_contradiction(check):
    unread, wrong = check.text(
        "cards.move", "ru", "Свистните во вторник. Пройдите 3 клетки влево или вправо."
    )
    assert "Свистните во вторник." in str(unread.message)
    assert (unread.severity, wrong.severity) == ("warning", "error")


def test_a_card_need_not_repeat_what_the_other_card_states(tmp_path):
    def findings(ranged):
        def edit(data):
            data["cards"]["defence"]["text"] = {"en": "Melee attacks and grenades do you no harm."}
            data["cards"]["ranged"]["text"] = {"en": ranged}

        return [one.place.subject for one in check_wording(load_game(write_game(tmp_path, edit)))]

    shot = "Deal 1 wound to the nearest enemies on both sides."
    assert findings(shot) == ["cards.defence"]
    assert findings(f"{shot} Defence stops it.") == []


def test_a_game_teaches_the_reader_its_own_words(tmp_path):
    def edit(data):
        data["cards"]["move"]["text"] = {"ru": "Прошаркайте 2 плитки в выбранную сторону."}
        data["cards"]["melee"]["text"] = {"en": "Bonk each enemy on your cell for 2 damage."}
        data["vocabulary"] = {
            "ru": {"прошаркать": "пройти", "плитка": "клетка"},
            "en": {"bonk": "hit", "zork": "frobnicate"},
        }

    path = write_game(tmp_path, edit)
    found = [(one.code, one.place.line) for one in check_game(load_game(path))]
    assert found == [
        ("text-contradiction", line_of(path, "Bonk each")),
        ("vocabulary-unexplained", line_of(path, "zork")),
    ]


def test_a_language_without_a_vocabulary_is_never_passed(check):
    assert codes(check, "cards.move", "Gehe 2 Felder.", "de") == [("text-language-unread", "warning")]


EFFECTS = [
    {"walk": {"cells": 1}},
    {"walk": {"cells": 2, "direction": "away_from_enemy"}},
    {"walk": {"cells": 2, "direction": "centre"}},
    {"jump": {"cells": 3, "direction": "nearest_enemy"}},
    {"push": {"cells": 3}},
    {"melee": {"damage": 2, "wounds": 1}},
    {"ranged": {"damage": 1, "sides": "aimed"}},
    {"grenade": {"cells": 1, "wounds": 2}},
    *("grapple", "hook", "mirror", "teleport", "redirect"),
]
# One to a card: of two against the same attack, the second does nothing, and its sentence is false.
SHIELDS = [
    {"guard": {"against": ["melee"], "strike_back": {"damage": 1}}},
    {"dodge": {"against": ["melee", "grenade"]}},
    {"reflect": {"against": ["grenade"]}},
    "invisible",
]


@pytest.mark.parametrize("resolution", ["priority", "simultaneous", "turn_order"])
def test_the_text_made_for_an_invented_card_is_never_called_wrong(tmp_path, resolution):
    random = Random(resolution)
    makes = [[effect] for effect in EFFECTS + SHIELDS]
    makes += [[random.choice(EFFECTS + SHIELDS), random.choice(EFFECTS)] for _ in range(25)]
    cards = {f"new{number}": {"name": "New", "effects": make} for number, make in enumerate(makes)}
    game = load_game(
        write_game(tmp_path, lambda data: data["cards"].update(cards)), {"resolution": resolution}
    )
    assert [str(one) for one in check_wording(game) if one.severity == "error"] == []


SUBJECTS = [str(subject) for subject in subjects(shipped_game())]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_salad_of_known_words_is_a_finding_and_never_a_crash(check, language):
    random = Random(language)
    texts = [case["text"] for case in corpus("wording_corpus.yaml") if case["lang"] == language]
    words = re.findall(r"\w+|\S", " ".join(texts))
    passed = 0
    for _ in range(250):
        starts = [random.randrange(len(words)) for _ in range(random.randint(1, 5))]
        text = " ".join(word for start in starts for word in words[start : start + random.randint(1, 5)])
        findings = check.text(random.choice(SUBJECTS), language, text)
        assert all(one.message.render("ru") for one in findings)
        passed += not findings
    assert passed < 10


@settings(max_examples=100)
@given(st.text(), st.sampled_from(SUBJECTS), st.sampled_from(["ru", "en"]))
def test_random_text_never_passes(check, text, subject, language):
    assert check.text(subject, language, text)
