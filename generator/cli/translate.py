"""`playkit translate`: a language file to fill in."""

from __future__ import annotations

from pathlib import Path

import click

from generator.cli import options, terminal
from generator.starters import as_lines, start_language
from rules.messages import Catalog
from rules.source.localized import is_language
from rules.text.language import language_of

say = Catalog(__file__)


@click.command()
@click.argument("code")
@options.game_argument
def translate(code: str, game_path: Path | None) -> None:
    """Write playkit's phrases to languages/CODE.yaml, to translate; or show those that it lacks."""
    code = code.lower()
    if not is_language(code):
        raise options.wrong_call(say("not-a-language", name=code))
    folder = options.folder_of(game_path)
    language = language_of(folder, code)
    if language.own and (missing := language.missing()):
        click.echo(as_lines(missing), nl=False)
        terminal.note(say("phrases-to-add", path=folder / "languages" / f"{code}.yaml"))
    else:
        terminal.tell(say("language-started", path=start_language(folder, code), code=code))
