"""`playkit compare`: play the options of a ruling, or two games, and say what differs."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from generator.cli import options, playtest
from rules.messages import Catalog
from rules.playtest import comparison
from rules.source.slips import suggest

say = Catalog(__file__, "playtest.messages.yaml")


@click.command()
@click.option("--ruling", metavar="RULING", help="Play each option of this ruling.")
@click.option("--against", type=options.FILE, metavar="OTHER_GAME", help="Play this other game file too.")
@playtest.shared_options
def compare(
    game_path: Path | None, settings: dict[str, str], ruling: str | None, against: Path | None, **shared: Any
) -> None:
    """Play the options of a ruling, or two games, on the same seeds, and say what differs."""
    call = playtest.Call(**shared)
    _, game = options.open_game(game_path, settings)
    language = options.one_language(game, call.language)
    if (ruling is None) == (against is None):
        raise options.wrong_call(say("what-to-compare", rulings=list(game.rulings)))
    ruling = ruling and ruling.lower()
    if ruling is not None and ruling not in game.rulings:
        raise options.wrong_call(say("ruling-not-in-game", name=ruling, hint=suggest(ruling, game.rulings)))
    other = options.open_game(against, settings)[1] if against else None
    playtest.warn_if_slow(other or game, call)
    with playtest.progress_bar() as progress:
        result = comparison.compare(
            game,
            ruling=ruling,
            against=other,
            worth_games=call.worth,
            progress=progress,
            **call.arguments(game),
        )
    playtest.deliver(result, game, call, language)
