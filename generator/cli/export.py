"""`playkit export`: the cards as pictures, for a print shop, or for Tabletop Simulator."""

from __future__ import annotations

from pathlib import Path
from typing import get_args

import click

from generator.cli import options, terminal
from generator.cli.ticker import Ticker
from generator.export import Target
from rules.findings import InputError
from rules.messages import Catalog

say = Catalog(__file__, "export.messages.yaml")


@click.command()
@click.argument("target", type=click.Choice(get_args(Target), case_sensitive=False))
@options.game_argument
@options.output_option
@options.set_option
@options.lang_option
@click.option("--players", type=int, metavar="N", help="Export for this many players. By default, the most.")
@click.option(
    "--url", metavar="ADDRESS", help="For tts: the folder on the web where you will put the pictures."
)
def export(
    target: Target,
    game_path: Path | None,
    output: Path,
    settings: dict[str, str],
    languages: tuple[str, ...],
    players: int | None,
    url: str | None,
) -> None:
    """Make pictures of the cards, files for a print shop, or a table for Tabletop Simulator."""
    from generator.export.card_files import ORDER
    from generator.export.run import export as export_game

    _check_url(target, url)
    _, game = options.open_game(game_path, settings)
    with Ticker() as ticker:
        exported = export_game(
            game,
            target,
            output,
            languages=options.choose_languages(game, languages),
            players=options.choose_players(game, players),
            url=url,
            progress=ticker,
        )
    terminal.show_findings(exported.warnings)
    for folder in exported.folders:
        terminal.tell(
            say("exported", folder=folder, count=sum(file.parent == folder for file in exported.files))
        )
    if target == "tts":
        terminal.tell(say("tts-load"))
        terminal.tell(say("tts-upload", url=url) if url else say("tts-local"))
    else:
        terminal.tell(say("order-list", name=ORDER))


def _check_url(target: Target, url: str | None) -> None:
    from generator.export.tts.hosting import Hosting

    if url is not None and target != "tts":
        raise options.wrong_call(say("url-needs-tts"))
    try:
        Hosting(Path(), url)
    except InputError as error:
        raise options.wrong_call(error.findings[0].message) from None
