"""Every recorded round comes out as recorded."""

import pytest

from rules.engine.referee import Referee
from rules.engine.replay import replay
from rules.source.scenario import ScenarioFile
from rules.text.narration import Narrator
from rules.text.wording import Wording
from tests.support import CASES, shipped_source

RULES = ScenarioFile(CASES / "rules.yaml").scenarios
RANDOM = ScenarioFile(CASES / "random.json").scenarios


def play(scenario):
    return replay(Referee(shipped_source().game(scenario.set)), scenario)


@pytest.mark.parametrize("scenario", RULES + RANDOM, ids=lambda scenario: scenario.name.best("en"))
def test_a_round_ends_as_expected(scenario):
    expected = scenario.expect.model_dump(mode="json", exclude_none=True)
    result = play(scenario).result
    assert expected
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_event_can_be_told(language):
    silent = set()
    for scenario in RULES + RANDOM[:40]:
        played = play(scenario)
        narrator = Narrator(Wording(played.game, language))
        silent |= {type(event).__name__ for event in played.events if not narrator.tell(event).endswith(".")}
    assert silent == {"StepEnded"}
