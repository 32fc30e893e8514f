"""Playing a file of scenarios, each under the rulings that it sets."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from rules.engine.referee import Referee
from rules.engine.replay import Replay, replay
from rules.findings import Finding, InputError
from rules.source.file import Source, UnknownRulingError
from rules.source.scenario import ScenarioFile


def replay_file(source: Source, path: Path) -> tuple[list[Replay], list[Finding]]:
    """Every scenario played, and the expectations that failed. Raises InputError if any cannot be played."""
    file = ScenarioFile(path)
    referees: dict[tuple[str, ...], Referee] = {}
    replays: list[Replay] = []
    faults: list[Finding] = []
    surprises: list[Finding] = []
    for index, scenario in enumerate(file.scenarios):
        place_of = partial(file.place, index)
        try:
            options = tuple(source.choose(scenario.set).values())
            if options not in referees:
                referees[options] = Referee(source.game(scenario.set))
            replays.append(replay(referees[options], scenario, place_of))
            surprises += replays[-1].surprises(place_of)
        except UnknownRulingError as error:
            faults.append(Finding(error.message, place_of("set")))
        except InputError as error:
            faults += error.findings
    if faults:
        raise InputError(faults)
    return replays, surprises
