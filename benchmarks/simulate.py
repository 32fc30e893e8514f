"""How fast and how strong the bots are, beside OpenSpiel in the same run.

    python benchmarks/simulate.py [random] [planner] [strength] [--without-peer]

`random` is decisions a second of CPU time on one core, taking turns with OpenSpiel's C++ goofspiel, which
gets an environment of its own in benchmarks/.peers/. `planner` times the whole command on two processes.
`strength` is the planner's two-player win rate under every option of every ruling. Linux and macOS only.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import time
import venv
from pathlib import Path

from generator import bundle
from rules.loading import load_game
from rules.playtest.simulation import cores, simulate
from rules.playtest.table import EFFECT_GAMES, Table
from rules.playtest.trial import Terms
from rules.source.game import Game

HERE = Path(__file__).resolve().parent
PEER = "open_spiel==2.0.2"
PARTS = ("random", "planner", "strength")
TURNS = 5
SECONDS = 1.0
WARM_UP_GAMES = 20_000
DECISIONS = ("played", "taken", "discarded")


def peer_python() -> Path:
    home = HERE / ".peers" / "open_spiel"
    python = home / "bin" / "python"
    if not python.exists():
        venv.create(home, with_pip=True)
    if subprocess.run([python, "-c", "import pyspiel"], capture_output=True).returncode:
        subprocess.run([python, "-m", "pip", "install", "--quiet", PEER], check=True)
    return python


def goofspiel_rate(python: Path) -> float:
    return float(subprocess.check_output([python, HERE / "goofspiel.py", str(SECONDS)]))


def simulate_rate(game: Game, players: int, games: int, seed: int) -> float:
    """Of the library's `simulate`, with every statistic that it keeps."""
    start = time.process_time()
    tally = simulate(game, players=players, games=games, bots=["random"], seed=seed).tally
    seconds = time.process_time() - start
    return sum(sums.x for (topic, _), sums in tally.sums.items() if topic in DECISIONS) / seconds


def play_rate(table: Table, players: int, games: int, seed: int) -> float:
    """Of whole games through the engine's Match, keeping only the count, as the peer does."""
    terms = Terms(players, ("random",), seed)
    decisions = 0
    start = time.process_time()
    for number in range(1, games + 1):
        match, bots = table.seat(terms, number)
        hands, row = match.hands, match.market.row
        while match.phase != "over":
            decisions += len(match.waiting) * match.program_length
            for seat in match.waiting:
                match.program(seat, bots[seat].lay(hands[seat], match.program_length))
            while match.phase == "take":
                [seat] = match.waiting
                match.take(seat, bots[seat].pick(row))
                decisions += 1
                if match.phase == "discard":
                    match.discard(seat, bots[seat].pick(hands[seat]))
                    decisions += 1
    return decisions / (time.process_time() - start)


def random_play(game: Game, with_peer: bool) -> None:
    python = peer_python() if with_peer else None
    table = Table(game)
    rates = {
        f"playkit, 2 players, its first {WARM_UP_GAMES:,} games": [play_rate(table, 2, WARM_UP_GAMES, 0)]
    }
    for seed in range(1, TURNS + 1):
        if python:
            rates.setdefault("OpenSpiel goofspiel, 2 players", []).append(goofspiel_rate(python))
        for players in game.setup.player_counts:
            rates.setdefault(f"playkit, {players} players", []).append(play_rate(table, players, 2000, seed))
    games = 20 * EFFECT_GAMES
    rates[f"`simulate`, 2 players, {games:,} games, all statistics"] = [simulate_rate(game, 2, games, 0)]
    print("\n| random play | decisions a second |\n|---|---|")
    for title, figures in rates.items():
        print(f"| {title} | {statistics.median(figures):,.0f} |", flush=True)


def planner_games() -> None:
    print(
        "\n| four-player planner games, 2 jobs | seconds | CPU seconds | MiB, largest process |\n|---|---|---|---|"
    )
    for games in (1000, 10_000):
        options = ["--players", "4", "--games", str(games), "--jobs", "2", "--json"]
        command = [sys.executable, "-m", "playkit", "simulate", bundle.GAME, *options]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"{command} failed")
        memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(
            f"| {games:,} | {seconds:.1f} | {usage.ru_utime + usage.ru_stime:.1f} | {memory:.0f} |",
            flush=True,
        )


def strength(game: Game) -> None:
    print("\n| planner's wins in 1,000 games | against random | against greedy |\n|---|---|---|")
    variants = {"default rulings": game} | {
        f"{name}={option}": game.under({name: option})
        for name, ruling in game.rulings.items()
        for option in ruling.options
        if option != ruling.default
    }
    for title, variant in variants.items():
        runs = [
            simulate(variant, players=2, games=1000, bots=["planner", rival], jobs=cores())
            for rival in ("random", "greedy")
        ]
        rates = [run.tally.estimates("bot")["planner"] for run in runs]
        cells = [f"{rate.value:.1%} ({100 * rate.low:.1f}–{100 * rate.high:.1f})" for rate in rates]
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--without-peer", action="store_true")
    arguments = parser.parse_args()
    parts = arguments.parts or PARTS
    if not set(parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    game = load_game(bundle.GAME, {})
    # A child process starts with its parent's peak memory, so this comes before any games are played here.
    if "planner" in parts:
        planner_games()
    if "random" in parts:
        random_play(game, not arguments.without_peer)
    if "strength" in parts:
        strength(game)


if __name__ == "__main__":
    main()
