"""What an onlooker notes during one game, and the readings that it gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import lcm

from rules.engine.match import Match
from rules.engine.position import Position
from rules.events import Play
from rules.playtest.influence import effective_cards
from rules.playtest.measures import Readings, Topic
from rules.source.table import MAX_PLAYERS

WIN = lcm(*range(1, MAX_PLAYERS + 1))
"""A whole win, in units that any number of winners can share evenly."""


class Record:
    """The lists hold a card each time that it could have been chosen, or was."""

    def __init__(self, match: Match, watch_effects: bool) -> None:
        self._match = match
        self._first_order = match.position.order
        self._start = match.position.copy()
        self._standings = [_standing(match.position)]
        self._effective: list[str] | None = [] if watch_effects else None
        self.held: list[str] = []
        self.offered: list[str] = []
        self.spare: list[str] = []
        self.discarded: list[str] = []
        self._programs: list[tuple[Play, ...]] = []

    def round_played(self, order: tuple[int, ...]) -> None:
        """Note the round that has just been played in this turn order."""
        match = self._match
        self._programs += match.revealed
        self._standings.append(_standing(match.position))
        if self._effective is not None:
            self._start.order = order
            self._effective += effective_cards(match.referee, self._start, match.revealed)
            self._start = match.position.copy()

    def readings(self, seating: Sequence[str]) -> Readings:
        """Call it when the game is over or has reached the round cap."""
        match = self._match
        readings: Readings = {("unfinished", ""): (match.phase != "over", 1)}
        self._read_pace(readings)
        taken = [card for cards in match.taken for card in cards]
        played = [play.card for program in self._programs for play in program]
        _read_cards(readings, "taken", taken, self.offered)
        _read_cards(readings, "discarded", self.discarded, self.spare)
        _read_cards(readings, "played", played, self.held)
        if self._effective is not None:
            _read_cards(readings, "effective", self._effective, played)
        if match.phase == "over":
            self._read_ending(readings, seating)
        return readings

    def _read_pace(self, readings: Readings) -> None:
        rounds = len(self._standings) - 1
        still = [now[0] == then[0] for then, now in pairwise(self._standings) if now[1] == then[1]]
        readings["quiet_rounds", ""] = (len(still), rounds)
        readings["still_rounds", ""] = (sum(still), rounds)

    def _read_ending(self, readings: Readings, seating: Sequence[str]) -> None:
        position = self._match.position
        wins = shares_of_win(self._match)
        readings["rounds", ""] = (position.round, 1)
        readings["tie_breaks", ""] = (position.tie_break > 0, 1)
        readings["shared_wins", ""] = (WIN not in wins, 1)
        for place, seat in enumerate(self._first_order, 1):
            reading = (wins[seat], WIN)
            readings["seat", str(seat + 1)] = readings["turn", str(place)] = reading
            if trait := position.traits[seat]:
                readings["trait", trait] = reading
            won, seats = readings.get(("bot", seating[seat]), (0, 0))
            readings["bot", seating[seat]] = (won + wins[seat], seats + WIN)
        if (leader := self._early_leader()) is not None:
            readings["early_leader_loses", ""] = (WIN - wins[leader], WIN)

    def _early_leader(self) -> int | None:
        """Whoever was alone in front, by score and then wounds, when half the rounds had been played."""
        end = self._match.position
        half = end.round // 2
        cells, harm, order = self._standings[half]
        position = Position(cells, harm[: len(cells)], harm[len(cells) :], end.traits, order)
        ranks = [(self._match.referee.score(position, seat), position.wounds[seat]) for seat in order]
        best = min(ranks)
        return order[ranks.index(best)] if half and ranks.count(best) == 1 else None


def _standing(position: Position) -> tuple[list[int], list[int], tuple[int, ...]]:
    """The cells, the damage followed by the wounds, and who is in. Quicker than a copy of the position."""
    return position.cells.copy(), position.damage + position.wounds, position.order


def shares_of_win(match: Match) -> list[int]:
    """By seat, out of WIN."""
    winners = match.verdict.winners if match.verdict else ()
    return [WIN // len(winners) if seat in winners else 0 for seat in range(len(match.hands))]


def _read_cards(readings: Readings, topic: Topic, chosen: list[str], possible: list[str]) -> None:
    times = Counter(chosen)
    for card, chances in Counter(possible).items():
        readings[topic, card] = (times.get(card, 0), chances)
