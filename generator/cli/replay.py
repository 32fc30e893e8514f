"""`playkit replay`: play scenarios and tell what happens."""

from __future__ import annotations

from pathlib import Path

import click

from generator.cli import options, terminal
from rules.engine.replay import Replay
from rules.events import StepBegan, Verdict
from rules.scenarios import replay_file
from rules.text import marks
from rules.text.narration import Narrator
from rules.text.wording import Wording


@click.command()
@click.argument("scenarios", type=options.FILE)
@click.option("--game", "game_path", metavar="GAME", type=options.FILE, help="The game file to play by.")
@click.option("--lang", "language", metavar="L", help="The language of the narration.")
@terminal.json_option
def replay(scenarios: Path, game_path: Path | None, language: str | None, as_json: bool) -> None:
    """Play the rounds in a scenario file, step by step."""
    source, game = options.open_game(game_path, {})
    language = options.one_language(game, language)
    replays, surprises = replay_file(source, scenarios)
    if as_json:
        terminal.print_json([played.result for played in replays])
    else:
        terminal.tell("\n\n".join(_story(played, Wording(played.game, language)) for played in replays))
    terminal.show_findings(surprises)
    if surprises:
        raise SystemExit(1)


def _story(played: Replay, wording: Wording) -> str:
    narrator = Narrator(wording)
    seats = range(len(played.start.cells))
    name = played.scenario.name
    lines = [click.style(name.best(wording.code), bold=True)] if name else []
    lines += [narrator.standing(played.start, seat) for seat in seats]
    for event in played.events:
        if isinstance(event, Verdict):
            lines += [narrator.standing(played.end, seat) for seat in seats]
        if told := narrator.tell(event):
            lines.append(told if isinstance(event, StepBegan | Verdict) else f"  {told}")
    return marks.plain("\n".join(lines))
