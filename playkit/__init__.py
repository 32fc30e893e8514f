"""playkit's public API: one function for each command. Everything in `rules` and `generator` is private.

Each function takes the path of a game file, and imports only what it needs. A fault in a file raises
InputError; an argument that the game does not allow raises ValueError.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from rules.findings import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rules.source.game import Game

__all__ = ["InputError", "build", "check", "compare", "export", "replay", "simulate"]

_Path = str | PathLike[str]
_Rulings = Mapping[str, object] | None


def build(
    game: _Path,
    output: _Path = "output",
    *,
    rulings: _Rulings = None,
    languages: Sequence[str] = (),
    paper: Literal["a4", "letter"] | None = None,
    layout: Literal["single", "duplex", "fold"] | None = None,
    players: int | None = None,
    only: Collection[Literal["cards", "board", "rulebook", "extras"]] = (),
    cards: Collection[str] = (),
    since: _Path | None = None,
) -> list[Path]:
    """Print a kit, and return the files written."""
    from generator.kit.build import build as build_kit
    from generator.kit.record import PARTS
    from rules.source.printing import Layout, Paper

    _allow("paper", [paper], get_args(Paper))
    _allow("layout", [layout], get_args(Layout))
    _allow("only", only, PARTS)
    return build_kit(
        _load(game, rulings, languages, players),
        Path(output),
        languages=languages,
        paper=paper,
        layout=layout,
        players=players,
        only=only,
        cards=cards,
        since=None if since is None else Path(since),
    ).files


def export(
    game: _Path,
    target: Literal["png", "tts", "gamecrafter", "mpc"],
    output: _Path = "output",
    *,
    rulings: _Rulings = None,
    languages: Sequence[str] = (),
    players: int | None = None,
    url: str | None = None,
) -> list[Path]:
    """Export pictures of the cards, and return the files written."""
    from generator.export import Target
    from generator.export.run import export as export_pictures

    _allow("target", [target], get_args(Target))
    loaded = _load(game, rulings, languages, players)
    return export_pictures(loaded, target, Path(output), languages=languages, players=players, url=url).files


def check(game: _Path, *, rulings: _Rulings = None, all_rulings: bool = False) -> list[dict[str, Any]]:
    """The `findings` of `playkit check --json`. Faults that stop the file from loading are among them."""
    from rules.check import check_all_rulings, check_game

    try:
        loaded = _load(game, rulings)
        findings = (
            check_all_rulings(loaded, list(rulings or ())).findings if all_rulings else check_game(loaded)
        )
    except InputError as error:
        findings = error.findings
    return [finding.as_json() for finding in findings]


def replay(game: _Path, scenarios: _Path) -> list[dict[str, Any]]:
    """The results of `playkit replay --json`, one for each scenario, whatever its `expect`."""
    from rules.scenarios import replay_file
    from rules.source.file import Source

    replays, _ = replay_file(Source(Path(game)), Path(scenarios))
    return [played.result for played in replays]


def simulate(
    game: _Path,
    *,
    rulings: _Rulings = None,
    players: int | None = None,
    games: int = 2000,
    bots: Sequence[str] = ("planner",),
    seed: int = 0,
    worth: int = 0,
    round_cap: int = 200,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> dict[str, Any]:
    """The result of `playkit simulate --json`. Games run here, on `jobs` processes, or on `executor`."""
    from rules.playtest.simulation import simulate as simulate_games

    loaded = _load(game, rulings, players=players)
    return simulate_games(
        loaded,
        players=players,
        games=games,
        bots=bots,
        seed=seed,
        worth_games=worth,
        round_cap=round_cap,
        jobs=jobs,
        executor=executor,
    ).as_json()


def compare(
    game: _Path,
    *,
    ruling: str | None = None,
    against: _Path | None = None,
    rulings: _Rulings = None,
    players: int | None = None,
    games: int = 2000,
    bots: Sequence[str] = ("planner",),
    seed: int = 0,
    worth: int | None = None,
    round_cap: int = 200,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> dict[str, Any]:
    """The result of `playkit compare --json`, for the options of `ruling` or `against` another game."""
    from rules.playtest.comparison import compare as compare_games

    if (ruling is None) == (against is None):
        raise ValueError("give either `ruling` or `against`")
    return compare_games(
        _load(game, rulings, players=players),
        ruling=ruling,
        against=None if against is None else _load(against, rulings),
        players=players,
        games=games,
        bots=bots,
        seed=seed,
        worth_games=worth,
        round_cap=round_cap,
        jobs=jobs,
        executor=executor,
    ).as_json()


def _load(path: _Path, rulings: _Rulings, languages: Sequence[str] = (), players: int | None = None) -> Game:
    from rules.loading import load_game

    game = load_game(Path(path), rulings)
    _allow("languages", languages, game.game.languages)
    _allow("players", [players], game.setup.player_counts)
    return game


def _allow(name: str, given: Collection[object], allowed: Collection[object]) -> None:
    if isinstance(given, str):
        raise ValueError(f"{name} must be a list, such as [{given!r}]")
    for value in given:
        if value is not None and value not in allowed:
            raise ValueError(f"{name} cannot be {value!r}; choose from {list(allowed)}")
