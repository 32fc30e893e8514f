"""`playkit schema`: the JSON Schema of a game file."""

from __future__ import annotations

import click

from rules.source.schema import game_schema


@click.command()
def schema() -> None:
    """Print the JSON Schema of a game file, for editors."""
    click.echo(game_schema().encode(), nl=False)
