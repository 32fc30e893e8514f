"""`playkit init`: a copy of the game to start from."""

from __future__ import annotations

from pathlib import Path

import click

from generator.cli import options, terminal
from generator.starters import start_game
from rules.messages import Catalog

say = Catalog(__file__)


@click.command()
@click.argument("folder", metavar="DIR", type=options.FILE)
def init(folder: Path) -> None:
    """Copy the bundled game into DIR, to edit. Never overwrites."""
    terminal.tell(say("game-started", path=start_game(folder)))
