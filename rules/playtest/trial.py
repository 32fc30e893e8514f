"""The conditions under which games are played."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rules.engine.readiness import obstacles
from rules.findings import Finding, InputError
from rules.messages import Catalog
from rules.playtest.bots import BOT_NAMES
from rules.source.game import Game
from rules.source.slips import suggest

say = Catalog(__file__)

ROUND_CAP = 200


@dataclass(frozen=True)
class Terms:
    """All that decides a game, but for its rules and its number. Games are numbered from 1."""

    players: int
    bots: tuple[str, ...] = ("planner",)
    seed: int = 0
    round_cap: int = ROUND_CAP
    banned: str | None = None
    """A card that one seat, each in turn, must do without."""
    catch_up: bool = True
    """Whether the market favours those who are behind. If not, all draft in turn order and all discard."""

    @cached_property
    def is_blind(self) -> bool:
        """Whether every choice is made at random."""
        return set(self.bots) == {"random"} and self.banned is None

    def seating(self, number: int) -> list[str]:
        """The bot in each seat. They move round by one seat each game."""
        return [self.bots[(number - 1 + seat) % len(self.bots)] for seat in range(self.players)]

    def restricted_seat(self, number: int) -> int:
        return (number - 1) % self.players

    def check(self, game: Game) -> None:
        """Raise InputError if this game cannot be played on these terms."""
        findings = list(obstacles(game, self.players))
        for name in self.bots or ("",):
            if name not in BOT_NAMES:
                findings.append(Finding(say("unknown-bot", name=name, hint=suggest(name, BOT_NAMES))))
        if findings:
            raise InputError(findings)


@dataclass(frozen=True)
class Trial:
    """A game, and the terms on which it is played."""

    game: Game
    terms: Terms


def usual_players(game: Game) -> int:
    """The middle one of the numbers of players that a game allows."""
    counts = game.setup.player_counts
    return counts[len(counts) // 2]


def cards_in_play(game: Game) -> list[str]:
    """The cards that are in a hand or in the market, in the file's order."""
    dealt = {*game.hand(0), *game.hand(1), *game.market_deck()}
    return [card for card in game.cards if card in dealt]
