"""`playkit template`: a bundled template to restyle."""

from __future__ import annotations

from pathlib import Path

import click

from generator.cli import options, terminal
from generator.starters import start_template, template_names
from rules.messages import Catalog
from rules.source.slips import suggest

say = Catalog(__file__)


@click.command()
@click.argument("name", required=False)
@options.game_argument
def template(name: str | None, game_path: Path | None) -> None:
    """Copy a bundled template into the game's templates/ folder. Without NAME, list them."""
    names = template_names()
    if name is None:
        click.echo("\n".join(names))
    elif name in names:
        terminal.tell(say("template-started", path=start_template(options.folder_of(game_path), name)))
    else:
        raise options.wrong_call(say("not-a-template", name=name, hint=suggest(name, names)))
