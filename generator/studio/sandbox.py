"""“What happens if?”: one round from any position. All of it lives in the page's address."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice

from generator.studio.steps import Step, standing, steps_of, told
from rules.engine.referee import Referee
from rules.engine.replay import Replay, replay
from rules.events import Play
from rules.findings import InputError, fault
from rules.messages import Catalog
from rules.source import spelling
from rules.source.game import Game
from rules.source.scenario import Player, Scenario, write_play
from rules.source.table import MAX_PROGRAM
from rules.text.wording import Wording

say = Catalog(__file__)

_PLAIN = {"first": 1, "round": 1, "tie_break": 0, "damage": 0, "wounds": 0, "trait": None}
"""What a scenario need not say."""


@dataclass(frozen=True)
class Trial:
    """A scenario played under one set of rulings."""

    played: Replay
    language: str

    @classmethod
    def of(cls, game: Game, scenario: Scenario, language: str) -> Trial:
        return cls(replay(Referee(game), scenario), language)

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.played.game, self.language)

    @cached_property
    def steps(self) -> list[Step]:
        start = standing(self.played.start, self.played.game.track.end)
        return [start, *steps_of(self.played.events, self.wording)]

    @property
    def verdict(self) -> str:
        return " ".join(told([self.played.verdict], self.wording))

    @cached_property
    def differences(self) -> dict[tuple[str, str], Trial]:
        """The same round under each other option that changes how it ends, by ruling and option."""
        return {flip: other for flip, other in self._flipped() if other.played.result != self.played.result}

    def parts_from(self, other: Trial) -> int:
        """The first step after which two trials differ; the last, if only their verdicts do."""
        for ours, theirs in zip(self.steps, other.steps, strict=True):
            if (ours.scene.pawns(), ours.damage, ours.wounds) != (
                theirs.scene.pawns(),
                theirs.damage,
                theirs.wounds,
            ):
                break
        return ours.number

    def as_example(self, name: str) -> str:
        """The round as an item of `examples:`, pinned to every ruling that it depends on."""
        game, scenario = self.played.game, self.played.scenario
        decisive = {ruling for ruling, _ in self.differences}
        settings = {
            ruling: option
            for ruling, option in game.in_force.items()
            if ruling in decisive or option != game.rulings[ruling].default
        }
        data = scenario.model_dump(mode="json")
        head = {"name": name, "set": settings, **{key: data[key] for key in ("first", "round", "tie_break")}}
        lines = [f"{key}: {_spelt(value)}" for key, value in _without_plain(head).items()]
        lines += ["players:", *(f"  - {_spelt(_without_plain(player))}" for player in data["players"])]
        lines.append(f"expect: {_spelt(_without_plain(self.played.result))}")
        return "  - " + textwrap.indent("\n".join(lines), "    ").lstrip() + "\n"

    def _flipped(self) -> Iterator[tuple[tuple[str, str], Trial]]:
        game = self.played.game
        for name, ruling in game.rulings.items():
            for option in ruling.options:
                try:
                    if option != game.in_force[name]:
                        other = game.under({name: option})
                        yield (name, option), Trial.of(other, self.played.scenario, self.language)
                except InputError:
                    continue  # The position cannot arise under that option.


def plays_of(game: Game) -> dict[str, Play]:
    """Every way to play a card, as a scenario spells it."""
    return {write_play(play): play for plays in Referee(game).repertoire.plays.values() for play in plays}


def read_scenario(game: Game, query: Mapping[str, str]) -> Scenario:
    """The scenario in an address. What is missing, or no longer fits the game, is made up."""
    counts = game.setup.player_counts
    players = _number(query, "players", counts[0], range(1, counts[-1] + 1))
    length = _number(query, "length", game.round.program[0], range(1, MAX_PROGRAM + 1))
    plays = plays_of(game)
    if not plays:
        raise fault(say("nothing-to-play"), game.place("cards"))
    return Scenario(
        first=_number(query, "first", 1, range(1, players + 1)),
        round=_number(query, "round", 1, range(1, 1000)),
        tie_break=_number(query, "tie_break", 0, range(game.ending.tie_break_rounds + 1)),
        players=tuple(_player(game, query, plays, seat, players, length) for seat in range(players)),
    )


def write_scenario(scenario: Scenario) -> dict[str, object]:
    """The address's part that `read_scenario` reads, with the scenario's rulings."""
    query: dict[str, object] = {f"set.{ruling}": option for ruling, option in scenario.set.items()}
    query |= {"players": len(scenario.players), "length": len(scenario.players[0].program)}
    query |= {"first": scenario.first, "round": scenario.round, "tie_break": scenario.tie_break}
    for seat, player in enumerate(scenario.players, 1):
        query |= {f"{key}{seat}": getattr(player, key) for key in ("cell", "damage", "wounds", "trait")}
        query |= {f"play{seat}.{step}": write_play(play) for step, play in enumerate(player.program, 1)}
    return query


def _player(
    game: Game, query: Mapping[str, str], plays: Mapping[str, Play], seat: int, players: int, length: int
) -> Player:
    end, number = game.track.end, seat + 1
    start = game.setup.start_cells.get(players, (0,) * players)[seat]
    cell = _number(query, f"cell{number}", max(-end, min(end, start)), range(-end, end + 1))
    inwards = [play for play in plays.values() if play.aim * start <= 0]
    suggested = islice(cycle(inwards), seat * (length + 1), None)
    program = [
        plays.get(query.get(f"play{number}.{step + 1}", ""), next(suggested)) for step in range(length)
    ]
    trait = query.get(f"trait{number}")
    return Player(
        cell=cell,
        program=tuple(program),
        damage=_number(query, f"damage{number}", 0, range(1000)),
        wounds=_number(query, f"wounds{number}", 0, range(game.harm.wounds_per_damage)),
        trait=trait if trait in game.traits else None,
    )


def _number(query: Mapping[str, str], key: str, default: int, allowed: range) -> int:
    try:
        return max(allowed[0], min(allowed[-1], int(query[key])))
    except (KeyError, ValueError):
        return default


def _without_plain(block: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in block.items() if value not in ([], {}, _PLAIN.get(key))}


def _spelt(value: object) -> str:
    return spelling.inline(value, "utf-8")
