"""How fast and how strong the bots are, beside OpenSpiel in the same run.

    python benchmarks/simulate.py [random] [planner] [strength] [--without-peer]

`random` is decisions a second of CPU time on one core, taking turns with OpenSpiel's C++ goofspiel, which
gets an environment of its own in benchmarks/.peers/. Its `playkit simulate` rows are the whole command, from
start-up to the last statistic. Its `engine alone` rows keep no statistics, as the peer keeps none; no command
plays so. `planner` times the whole command on two processes. `strength` is the planner's two-player win rate
under every option of every ruling. Linux and macOS only.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from processes import HERE, Command, peer_python, run

from generator import bundle
from rules.engine.match import Match
from rules.engine.referee import Referee
from rules.loading import load_game
from rules.playtest.bots.chance import RandomBot
from rules.playtest.referees import RememberingReferee
from rules.playtest.simulation import cores, simulate
from rules.source.game import Game

PEER = "open_spiel==2.0.2"
PARTS = ("random", "planner", "strength")
TURNS = 3
PEER_SECONDS = 2.0
COMMAND_GAMES, ENGINE_GAMES = 30_000, 10_000
DECISIONS = ("played", "taken", "discarded")


def goofspiel_rate(python: Path) -> float:
    return float(subprocess.check_output([python, HERE / "goofspiel.py", str(PEER_SECONDS)]))


def simulation(bot: str, players: int, games: int, jobs: int) -> Command:
    options = [f"--bots={bot}", f"--players={players}", f"--games={games}", f"--jobs={jobs}", "--json"]
    return [sys.executable, "-m", "playkit", "simulate", bundle.GAME, *options]


def command_rate(players: int) -> float:
    cost, output = run(simulation("random", players, COMMAND_GAMES, jobs=1))
    decisions = sum(card[use]["times"] for card in json.loads(output)["cards"].values() for use in DECISIONS)
    return decisions / cost.cpu_seconds


def engine_rate(referee: Referee, players: int, random: Random) -> float:
    """Of whole games through the engine's Match, with the lab's referee and bot.

    The referee remembers two players' steps, so their first turn is the slowest.
    """
    bot = RandomBot(referee, random)
    decisions = 0
    start = time.process_time()
    for _ in range(ENGINE_GAMES):
        match = Match(referee, players, random.getrandbits(32))
        hands, row = match.hands, match.market.row
        while match.phase != "over":
            seat = match.waiting[0]
            if match.phase == "program":
                decisions += match.program_length * len(match.waiting)
                for seat in match.waiting:
                    match.program(seat, bot.lay(hands[seat], match.program_length))
            elif match.phase == "take":
                decisions += 1
                match.take(seat, bot.pick(row))
            else:
                decisions += 1
                match.discard(seat, bot.pick(hands[seat]))
    return decisions / (time.process_time() - start)


def random_play(game: Game, with_peer: bool) -> None:
    rows: dict[str, Callable[[], float]] = {}
    if with_peer:
        rows["OpenSpiel goofspiel, 2 players, no statistics"] = partial(goofspiel_rate, peer_python(PEER))
    for players in (2, 4):
        title = f"`playkit simulate --bots random`, {players} players, {COMMAND_GAMES:,} games, whole command"
        rows[title] = partial(command_rate, players)
    for players in (2, 4):
        title = f"engine alone, {players} players, no statistics"
        rows[title] = partial(engine_rate, RememberingReferee(game), players, Random(0))
    turns = [[measure() for measure in rows.values()] for _ in range(TURNS)]
    print(f"\n| random play | decisions a second: median of {TURNS} | range |\n|---|---|---|")
    for title, rates in zip(rows, zip(*turns, strict=True), strict=True):
        print(f"| {title} | {statistics.median(rates):,.0f} | {min(rates):,.0f}–{max(rates):,.0f} |")


def planner_games() -> None:
    print("\n| four-player planner games, 2 jobs | seconds | CPU seconds | MiB, largest process |")
    print("|---|---|---|---|")
    for games in (1000, 10_000):
        cost, _ = run(simulation("planner", 4, games, jobs=2))
        print("| {:,} | {:.1f} | {:.1f} | {:.0f} |".format(games, *cost), flush=True)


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
        rates = [one.tally.estimates("bot")["planner"] for one in runs]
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
