"""`playkit check`: do the words and the mechanics agree?"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import click

from generator.cli import options, terminal
from generator.cli.check_report import Report
from rules.check import check_all_rulings, check_game
from rules.findings import InputError


@click.command()
@options.game_argument
@options.set_option
@click.option(
    "--all-rulings", is_flag=True, help="Check every combination of the rulings not named by --set."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@terminal.json_option
def check(
    game_path: Path | None, settings: Mapping[str, str], all_rulings: bool, strict: bool, as_json: bool
) -> None:
    """Test what the cards and the rulebook say by playing the game."""
    report = _report(game_path, settings, all_rulings)
    if as_json:
        terminal.print_json(report.as_json(terminal.language()))
    else:
        terminal.tell(report.as_text(terminal.language(), strict))
    if report.count("error") or (strict and report.count("warning")):
        raise SystemExit(1)


def _report(game_path: Path | None, settings: Mapping[str, str], all_rulings: bool) -> Report:
    try:
        _, game = options.open_game(game_path, settings)
    except InputError as error:
        return Report(error.findings)
    if not all_rulings:
        return Report(check_game(game), game)
    survey = check_all_rulings(game, fixed=[name.lower() for name in settings])
    return Report(survey.findings, game, {"checked": survey.checked, "total": survey.total})
