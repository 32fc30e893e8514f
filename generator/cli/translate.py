"""`playkit translate`: a language file to fill in."""

from __future__ import annotations

from pathlib import Path

import click

from generator.cli import options, terminal
from generator.starters import start_language
from rules.messages import Catalog
from rules.source.localized import is_language

say = Catalog(__file__)


@click.command()
@click.argument("code")
@options.game_argument
def translate(code: str, game_path: Path | None) -> None:
    """Write playkit's phrases to languages/CODE.yaml, to translate."""
    code = code.lower()
    if not is_language(code):
        raise options.wrong_call(say("not-a-language", name=code))
    named = game_path or Path()
    path = start_language(named if named.is_dir() else named.parent, code)
    terminal.tell(say("language-started", path=path, code=code))
