"""What `simulate` and `compare` share: their options, the progress bar, and showing the result."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import click

from generator.cli import options, terminal
from rules.messages import Catalog
from rules.playtest.bots import BOT_NAMES
from rules.playtest.bots.duels import outgrows_table
from rules.playtest.comparison import Comparison
from rules.playtest.simulation import GAMES, Simulation, cores
from rules.playtest.summary import Summary, summarize
from rules.playtest.trial import ROUND_CAP, usual_players
from rules.source.game import Game
from rules.source.slips import suggest

say = Catalog(__file__, "playtest.messages.yaml")

Command = TypeVar("Command", bound=Callable[..., None])

_INTERRUPTED = 130
"""The usual status of a program stopped by Ctrl-C."""
_MOST_JOBS = 61
"""The most that a process pool may have on Windows."""
_GAMES_WORTH_A_PROCESS = 100


@dataclass(frozen=True)
class Call:
    """The shared options, as they were given."""

    players: int | None
    games: int | None
    bots: tuple[str, ...]
    seed: int
    worth: int | None
    round_cap: int
    jobs: int | None
    language: str | None
    report: Path | None
    as_json: bool

    def table_size(self, game: Game) -> int:
        return options.choose_players(game, self.players or usual_players(game))

    def arguments(self, game: Game) -> dict[str, Any]:
        """For the library's `simulate` and `compare`."""
        games = self.games or GAMES
        is_short = games < _GAMES_WORTH_A_PROCESS and not self.worth
        return {
            "players": self.table_size(game),
            "games": games,
            "bots": self.bots,
            "seed": self.seed,
            "round_cap": self.round_cap,
            "jobs": self.jobs or (1 if is_short else min(cores(), _MOST_JOBS)),
        }


def warn_if_slow(game: Game, call: Call) -> None:
    if "planner" in call.bots and outgrows_table(game):
        terminal.note(say("planner-is-slow"))


def _read_bots(_: click.Context, __: click.Parameter, names: str) -> tuple[str, ...]:
    bots = tuple(name.strip().lower() for name in names.split(","))
    for name in bots:
        if name not in BOT_NAMES:
            raise options.wrong_call(say("bot-not-known", name=name, hint=suggest(name, BOT_NAMES)))
    return bots


def _read_report(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path is not None and (path.suffix.lower() != ".pdf" or path.is_dir()):
        raise options.wrong_call(say("report-not-pdf", name=str(path)))
    return path


def _number(name: str, least: int, help: str, default: int | None = None, most: int | None = None) -> Any:
    kind = click.IntRange(least, most)
    return click.option(name, type=kind, metavar="N", default=default, show_default=True, help=help)


_OPTIONS = (
    options.game_argument,
    options.set_option,
    _number("--players", 1, "How many play. By default, the middle of the game's range."),
    _number("--games", 1, f"How many games to play. By default, {GAMES}."),
    click.option(
        "--bots",
        metavar="A,B,..",
        default="planner",
        show_default=True,
        callback=_read_bots,
        help=f"Who plays: {', '.join(BOT_NAMES)}. Several are rotated through the seats.",
    ),
    _number("--seed", 0, "The same seed gives the same games.", default=0),
    _number("--worth", 0, "Measure each card's worth with this many games in which one bot may not use it."),
    _number("--round-cap", 1, "A game that outlasts this many rounds is unfinished.", default=ROUND_CAP),
    _number("--jobs", 1, "How many processes to use. By default, one for each core.", most=_MOST_JOBS),
    click.option("--lang", "language", metavar="L", help="The language of the findings and the report."),
    click.option(
        "--report",
        type=options.FILE,
        metavar="FILE.pdf",
        callback=_read_report,
        help="Also write a PDF report.",
    ),
    terminal.json_option,
)


def shared_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], object]]:
    """Shown on standard error: a bar on a terminal, and a line for each quarter elsewhere."""
    if not sys.stderr.isatty():
        yield _Milestones()
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn(say("playing").render(terminal.language())),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda played, planned: bar.update(task, completed=played, total=planned)


class _Milestones:
    def __init__(self) -> None:
        self._quarters = -1

    def __call__(self, played: int, planned: int) -> None:
        if played < planned and (quarters := 4 * played // planned) > self._quarters:
            self._quarters = quarters
            terminal.note(say("played-so-far", played=played, planned=planned))


def deliver(result: Simulation | Comparison, game: Game, call: Call, language: str) -> None:
    """Print the result, write the report, and exit as the run ended."""
    summary = summarize(result, language)
    if call.as_json:
        findings = [finding.text for finding in summary.findings]
        terminal.print_json(result.as_json() | {"conclusions": findings, "notes": summary.notes})
    else:
        from generator.cli.tables import show_summary

        show_summary(summary, with_charts=isinstance(result, Simulation))
    if call.report is not None:
        _write_report(summary, game, language, call.report)
    if result.interrupted:
        raise SystemExit(_INTERRUPTED)


def _write_report(summary: Summary, game: Game, language: str, path: Path) -> None:
    from generator.components.edition import open_edition
    from generator.components.report import render
    from generator.press.publish import publish

    press = open_edition(game, language).press
    pdf = render(summary, press)
    terminal.show_findings(press.check())
    publish(path.parent, {path.name: pdf})
    terminal.note(say("report-written", name=str(path)))
