"""`playkit simulate`: let bots play the game, and say what came of it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from generator.cli import options, playtest, terminal
from rules.messages import Catalog
from rules.playtest import simulation
from rules.playtest.story import tell_game
from rules.playtest.trial import Terms, cards_in_play
from rules.source.game import Game
from rules.text.wording import Wording

say = Catalog(__file__, "playtest.messages.yaml")

_WORTH_BUDGET = 6400
"""Games shared among the cards when no number is asked for, so that the run takes about a minute."""
_FEWEST_WORTH_GAMES, _MOST_WORTH_GAMES = 100, 1000


@click.command()
@playtest.shared_options
@click.option(
    "--replay", "number", type=click.IntRange(1), metavar="N", help="Only tell the game with this number."
)
def simulate(game_path: Path | None, settings: dict[str, str], number: int | None, **shared: Any) -> None:
    """Let bots play the game many times, and report its balance.

    Without --games, it also measures what each card is worth.
    """
    call = playtest.Call(**shared)
    _, game = options.open_game(game_path, settings)
    language = options.one_language(game, call.language)
    playtest.warn_if_slow(game, call)
    if number is not None:
        _replay(Wording(game, language), call, number)
        return
    with playtest.progress_bar() as progress:
        result = simulation.simulate(
            game, worth_games=_worth_games(game, call), progress=progress, **call.arguments(game)
        )
    playtest.deliver(result, game, call, language)


def _worth_games(game: Game, call: playtest.Call) -> int:
    if call.worth is not None or call.games is not None:
        return call.worth or 0
    share = _WORTH_BUDGET // max(1, len(cards_in_play(game)))
    return min(share, _MOST_WORTH_GAMES) if share >= _FEWEST_WORTH_GAMES else 0


def _replay(wording: Wording, call: playtest.Call, number: int) -> None:
    if call.report is not None:
        raise options.wrong_call(say("replay-has-no-report"))
    terms = Terms(call.table_size(wording.game), call.bots, call.seed, call.round_cap)
    lines, match = tell_game(wording, terms, number)
    if call.as_json:
        winners = [seat + 1 for seat in match.verdict.winners] if match.verdict else []
        rounds = min(match.position.round, terms.round_cap)
        terminal.print_json({"game": number, "rounds": rounds, "winners": winners, "narration": lines})
    else:
        terminal.tell("\n".join(lines))
