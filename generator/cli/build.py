"""`playkit build`: the print-and-play kit."""

from __future__ import annotations

from pathlib import Path
from typing import get_args

import click

from generator.cli import options, terminal
from generator.cli.ticker import Ticker
from generator.kit.record import PARTS, Part
from rules.messages import Catalog
from rules.source.printing import Layout, Paper

say = Catalog(__file__, "build.messages.yaml")


@click.command()
@options.game_argument
@options.output_option
@options.set_option
@options.lang_option
@click.option(
    "--paper", type=click.Choice(get_args(Paper), case_sensitive=False), help="The paper in the printer."
)
@click.option(
    "--layout",
    type=click.Choice(get_args(Layout), case_sensitive=False),
    help="Fronts only, backs on the other side, or backs beside a fold.",
)
@click.option("--players", type=int, metavar="N", help="Print for this many players. By default, the most.")
@click.option(
    "--only",
    type=click.Choice(PARTS, case_sensitive=False),
    multiple=True,
    help="Only this part. May repeat.",
)
@click.option("--card", "cards", metavar="ID", multiple=True, help="Only this card or trait. May repeat.")
@click.option(
    "--since", type=options.FILE, metavar="KIT_JSON", help="Only what differs from that earlier kit."
)
def build(
    game_path: Path | None,
    output: Path,
    settings: dict[str, str],
    languages: tuple[str, ...],
    paper: Paper | None,
    layout: Layout | None,
    players: int | None,
    only: tuple[Part, ...],
    cards: tuple[str, ...],
    since: Path | None,
) -> None:
    """Make the cards, board, extras and rulebook, ready to print."""
    from generator.kit.build import build as build_kit

    _, game = options.open_game(game_path, settings)
    with Ticker() as ticker:
        built = build_kit(
            game,
            output,
            languages=options.choose_languages(game, languages) if languages else (),
            paper=paper,
            layout=layout,
            players=None if players is None else options.choose_players(game, players),
            only=only,
            cards=[id.lower() for id in cards],
            since=since,
            progress=ticker,
        )
    terminal.show_findings(built.warnings)
    for changes in built.changes:
        for message in changes.messages():
            terminal.tell(message)
    for path in built.files:
        terminal.tell(say("wrote", path=path))
    if whole := [path for path in built.files if path.name == "kit.pdf"]:
        terminal.tell(say("print-this", paths=whole))
