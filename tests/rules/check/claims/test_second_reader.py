"""The learned reader: what it settles, what it doubts, and where it must keep quiet."""

import re
from collections import Counter

import pytest

from rules.check.claims import WordingCheck, check_wording
from rules.check.claims.checker import subjects
from rules.check.claims.hearing import verdict_of
from rules.check.claims.remarks import FACTS
from rules.check.reading.learned import MOST_TOKENS, REPERTOIRE, Gloss, Guesses, typical_glosses
from rules.check.reading.meaning import Remark
from rules.engine.referee import Referee
from rules.engine.replay import replay
from rules.loading import load_game
from rules.source.scenario import Scenario
from tests.support import CASES, LEARNED_WORDINGS, corpus, line_of, write_game

TWO_STEPS = "хочешь налево хочешь направо но на 2 клетки"
THREE_STEPS = "хочешь налево хочешь направо но на 3 клетки"


@pytest.fixture(scope="module")
def check(game):
    return WordingCheck(game)


def codes(check, text, subject="cards.move", language="ru", **options):
    return [one.code for one in check.text(subject, language, text, **options)]


@pytest.mark.parametrize("name", ["wording_held_out.yaml", "wording_held_out_designer.yaml"])
def test_nine_in_ten_unseen_wordings_are_judged_right_and_none_misjudged(check, name):
    """It only counts, so that a failure does not show the wordings to whoever tunes the readers."""
    pairs = Counter(
        (case["verdict"], verdict_of(check.text(case["subject"], case["lang"], case["text"])))
        for case in corpus(name)
    )
    right = pairs["agrees", "agrees"] + pairs["disagrees", "disagrees"]
    assert right >= 0.9 * sum(count for (label, _), count in pairs.items() if label != "unread")
    assert pairs["agrees", "disagrees"] + pairs["disagrees", "agrees"] == 0
    assert pairs["unread", "agrees"] + pairs["unread", "disagrees"] == 0


def test_no_held_out_wording_was_learned_from():
    def keys(*names):
        return {
            (case["subject"], *re.findall(r"\w+|[+-]", case["text"].lower().replace("ё", "е")))
            for name in names
            for case in corpus(name)
        }

    held_out = keys(*CASES.glob("wording_held_out*.yaml"))
    assert held_out
    assert len(held_out & keys("wording.yaml", "wording_corpus.yaml", LEARNED_WORDINGS)) == 0


def test_it_settles_what_the_grammar_cannot_read(check):
    assert "text-unread" in codes(check, TWO_STEPS, grammar_only=True)
    assert "text-unread" in codes(check, THREE_STEPS, grammar_only=True)
    assert codes(check, TWO_STEPS) == []
    assert codes(check, THREE_STEPS) == ["text-mismatch"]


def test_a_mismatch_quotes_the_text_and_shows_a_round(tmp_path):
    path = write_game(tmp_path, lambda data: data["cards"]["move"].update(text={"ru": THREE_STEPS}))
    game = load_game(path)
    [finding] = check_wording(game)
    assert (finding.severity, finding.place.line) == ("error", line_of(path, THREE_STEPS[:20]))
    assert THREE_STEPS in finding.message.render("ru")
    scenario = Scenario.model_validate(finding.details["counter_example"])
    assert abs(replay(Referee(game), scenario).result["cells"][0] - scenario.players[0].cell) == 2


def test_a_game_s_own_word_is_unread_until_it_is_explained(check, tmp_path):
    text = TWO_STEPS.replace("клетки", "кочки")
    assert "text-unread" in codes(check, text)
    path = write_game(tmp_path, lambda data: data.update(vocabulary={"ru": {"кочка": "клетка"}}))
    assert codes(WordingCheck(load_game(path)), text) == []


def test_a_long_text_is_left_to_the_grammar(check):
    long = " ".join([TWO_STEPS] * (MOST_TOKENS // 4))
    assert "text-unread" in codes(check, long)
    tokens = check.hearing("cards.move", "ru").tokens(f"{TWO_STEPS}. " * (MOST_TOKENS // 4))
    assert list(Guesses(tokens[:MOST_TOKENS]))
    assert not list(Guesses(tokens[: MOST_TOKENS + 1]))


@pytest.mark.parametrize(
    ("subject", "text", "by_grammar"),
    [
        ("cards.defence", "атаки не вредят и сдвинуть тебя тоже нельзя", "agrees"),
        ("cards.move", "переставь себя по стрелке на две клетки, идешь по одной", "disagrees"),
    ],
)
def test_where_the_grammar_misjudges_and_the_readers_differ_there_is_a_warning(
    check, subject, text, by_grammar
):
    assert verdict_of(check.text(subject, "ru", text, grammar_only=True)) == by_grammar
    assert codes(check, text, subject) == ["text-ambiguous"]


def test_chatter_in_the_game_s_own_words_does_not_pass(check):
    case = "Enemies on your cell take 1 damage. This card is a hit with players.", "cards.melee", "en"
    assert codes(check, *case, grammar_only=True) == []
    assert codes(check, *case) == ["text-unread"]


def test_it_passes_nothing_on_a_card_unlike_those_it_learned_from(tmp_path):
    path = write_game(tmp_path, lambda data: data["cards"]["move"].update(effects=[{"walk": {"cells": 4}}]))
    check = WordingCheck(load_game(path))
    assert codes(check, TWO_STEPS) == ["text-mismatch"]
    assert "text-unread" in codes(check, THREE_STEPS)


def test_the_repertoire_is_stored_as_today_s_claims_are_written():
    """A change to `meaning.py` that fails this needs `python -m training`."""
    lines = REPERTOIRE.read_text(encoding="utf-8").splitlines()
    assert [Gloss.from_line(line).as_line() for line in lines] == lines


def test_it_knows_each_bundled_card_and_trait(game, check):
    for subject in subjects(game):
        hearing = check.hearing(str(subject), "en")
        readings = (gloss.reading() for gloss in typical_glosses(hearing.of_trait))
        assert [] in map(hearing.findings, readings), subject


def test_any_remark_can_be_guessed_of_any_card_or_trait(game, check):
    """The grammar never says most of these, but a guess may. None is enough to pass."""
    glosses = [Gloss((Remark(fact, holds),)) for fact in FACTS for holds in (True, False)]
    for subject in subjects(game):
        hearing = check.hearing(str(subject), "en")
        assert all(hearing.findings(gloss.reading()) for gloss in glosses), subject
