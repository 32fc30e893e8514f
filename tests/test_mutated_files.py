"""Whatever is done to a game file, the result is a kit or a diagnostic, never a crash."""

from random import Random

import pypdfium2
import pytest

import playkit
from generator.bundle import GAME
from rules.check import quick_findings
from rules.engine.match import Match
from rules.engine.referee import Referee
from rules.loading import load_game
from tests.support import write_game

LINES = GAME.read_text(encoding="utf-8").splitlines()
TYPED = [*":-{}[],\"'#&*!|>?%@`\t\\~ 09юЯ", "{{", "}}", "{%", ": ", "- ", "<<: ", "---", "null", "\u2603"]
VALUES = [
    None,
    0,
    1,
    2,
    3,
    7,
    -1,
    41,
    100,
    10**9,
    1.5,
    True,
    "",
    "no",
    "melee",
    "{{ x }}",
    "Ж" * 300,
    [],
    [1],
    {},
    {"a": 1},
]


def mistype(random):
    lines = LINES.copy()
    # The mechanics are at the top, and are where a slip can do the most.
    at = random.randrange(random.choice([400, len(lines)]))
    line, column = lines[at], random.randint(0, len(lines[at]))
    lines[at : at + 1] = random.choice(
        [
            [],
            [line, line],
            [line[1:]],
            [line[:column]],
            [line[:column] + line[column + 1 :]],
            [line[:column] + random.choice(TYPED) + line[column:]],
        ]
    )
    return "\n".join(lines)


def change_a_value(data, random):
    owner, key = data, random.choice(list(data))
    while isinstance(owner[key], dict | list) and owner[key] and random.random() < 0.9:
        owner = owner[key]
        key = random.choice(list(owner) if isinstance(owner, dict) else range(len(owner)))
    if random.random() < 0.25:
        del owner[key]
    else:
        owner[key] = random.choice(VALUES[:9] if isinstance(owner[key], int) else VALUES)


def assert_placed(error, path):
    assert error.findings
    for finding in error.findings:
        assert finding.place.file == path and finding.place.line, finding
        assert finding.message.render("en") != finding.message.render("ru")


def outcome(path, folder, prints):
    try:
        game = load_game(path)
        quick_findings(game)
        Match(Referee(game), game.setup.most_players, 1)
        if prints:
            playkit.build(path, folder, languages=game.game.languages[:1])
            assert len(pypdfium2.PdfDocument(folder / game.game.languages[0] / "kit.pdf")) > 3
    except playkit.InputError as error:
        assert_placed(error, path)
        return "refused"
    return "accepted"


@pytest.mark.parametrize("batch", range(2))
def test_a_mistyped_file(tmp_path, batch):
    random, path, outcomes = Random(batch), tmp_path / "cards.yaml", []
    for _ in range(40):
        path.write_text(mistype(random), encoding="utf-8")
        outcomes.append(outcome(path, tmp_path / "kit", prints=outcomes.count("accepted") < 2))
    assert set(outcomes) == {"accepted", "refused"}


@pytest.mark.parametrize("batch", range(2))
def test_a_changed_value(tmp_path, batch):
    random, outcomes = Random(batch), []
    for _ in range(30):
        path = write_game(tmp_path, lambda data: change_a_value(data, random))
        outcomes.append(outcome(path, tmp_path / "kit", prints=outcomes.count("accepted") < 5))
    assert set(outcomes) == {"accepted", "refused"}
