"""What an onlooker notes during one game, and the readings that it gives."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from math import lcm

from rules.engine.match import Match
from rules.events import Play
from rules.playtest.influence import effective_cards
from rules.playtest.measures import Readings
from rules.playtest.notebook import Piles
from rules.playtest.trial import Terms
from rules.source.table import MAX_PLAYERS

WIN = lcm(*range(1, MAX_PLAYERS + 1))
"""A whole win, in units that any number of winners can share evenly."""
EFFECT_GAMES = 1000
"""Cards' effects are watched only in the games up to this number: it takes a replay of each step a card."""


class Record:
    """Whoever runs the game adds to the four public piles, which are those of `Piles`."""

    def __init__(self, match: Match, terms: Terms, number: int) -> None:
        self._match, self._terms, self._number = match, terms, number
        self._is_watching = number <= EFFECT_GAMES and terms.catch_up and terms.banned is None
        self._first_order = match.position.order
        self._before = match.position.copy()
        """As the last round left it."""
        self._rounds = self._quiet_rounds = self._still_rounds = 0
        self._early_leader: int | None = None
        self._programs: list[tuple[Play, ...]] = []
        self._effective: list[str] = []
        self.held: list[str] = []
        self.offered: list[str] = []
        self.spare: list[str] = []
        self.discarded: list[str] = []

    def round_played(self, order: tuple[int, ...]) -> None:
        """Note the round that has just been played in this turn order."""
        match, before, now = self._match, self._before, self._match.position
        self._programs += match.revealed
        self._rounds += 1
        if self._is_watching:
            before.order = order
            self._effective += effective_cards(match.referee, before, match.revealed)
        if now.damage == before.damage and now.wounds == before.wounds:
            self._quiet_rounds += 1
            self._still_rounds += now.cells == before.cells
            before.cells[:] = now.cells
        else:
            self._before = now.copy()
            if self._early_leader is None:
                self._early_leader = _sole_leader(match)

    def piles(self) -> Piles:
        taken = list(chain(*self._match.taken))
        played = [play.card for program in self._programs for play in program]
        watched = played if self._is_watching else []
        return Piles(
            self.offered, taken, self.spare, self.discarded, self.held, played, watched, self._effective
        )

    def readings(self) -> Readings:
        """Call it when the game is over or has reached the round cap."""
        verdict = self._match.verdict
        winners = verdict.winners if verdict else ()
        readings: Readings = {
            ("unfinished", ""): (not winners, 1),
            ("quiet_rounds", ""): (self._quiet_rounds, self._rounds),
            ("still_rounds", ""): (self._still_rounds, self._rounds),
        }
        if winners:
            readings["rounds", ""] = (self._rounds, 1)
            readings["tie_breaks", ""] = (self._match.position.tie_break > 0, 1)
            readings["shared_wins", ""] = (len(winners) > 1, 1)
            wins = [WIN // len(winners) if seat in winners else 0 for seat in range(self._terms.players)]
            self._read_wins(readings, wins)
        return readings

    def _read_wins(self, readings: Readings, wins: Sequence[int]) -> None:
        traits, seating = self._match.position.traits, self._terms.seating(self._number)
        for place, seat in enumerate(self._first_order, 1):
            reading = (wins[seat], WIN)
            readings["seat", str(seat + 1)] = readings["turn", str(place)] = reading
            if trait := traits[seat]:
                readings["trait", trait] = reading
            won, seats = readings.get(("bot", seating[seat]), (0, 0))
            readings["bot", seating[seat]] = (won + wins[seat], seats + WIN)
        if self._early_leader is not None:
            readings["early_leader_loses", ""] = (WIN - wins[self._early_leader], WIN)
        if self._terms.banned is not None:
            readings["without", ""] = (wins[self._terms.restricted_seat(self._number)], WIN)


def _sole_leader(match: Match) -> int | None:
    """Whoever is alone in front, by score and then wounds, unless the game has come to its end."""
    position = match.position
    if match.verdict and match.verdict.status != "continue":
        return None
    ranks = [(match.referee.score(position, seat), position.wounds[seat]) for seat in position.order]
    best = min(ranks)
    return position.order[ranks.index(best)] if ranks.count(best) == 1 else None
