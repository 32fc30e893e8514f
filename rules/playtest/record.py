"""What an onlooker notes during one game, and the readings that it gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import lcm

from rules.engine.match import Match
from rules.engine.position import Position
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
        self._standings: list[Position] = [match.position.copy()]
        self._effective: list[str] | None = [] if watch_effects else None
        self.held: list[str] = []
        self.offered: list[str] = []
        self.spare: list[str] = []
        self.discarded: list[str] = []
        self._played: list[str] = []

    def round_played(self, order: tuple[int, ...]) -> None:
        """Note the round that has just been played in this turn order."""
        match = self._match
        self._played += [play.card for program in match.revealed for play in program]
        if self._effective is not None:
            start = self._standings[-1]
            start.order = order
            self._effective += effective_cards(match.referee, start, match.revealed)
        self._standings.append(match.position.copy())

    def readings(self, seating: Sequence[str]) -> Readings:
        """Call it when the game is over or has reached the round cap."""
        match = self._match
        readings: Readings = {("unfinished", ""): (match.phase != "over", 1)}
        self._read_pace(readings)
        taken = [card for cards in match.taken for card in cards]
        _read_cards(readings, "taken", taken, self.offered)
        _read_cards(readings, "discarded", self.discarded, self.spare)
        _read_cards(readings, "played", self._played, self.held)
        if self._effective is not None:
            _read_cards(readings, "effective", self._effective, self._played)
        if match.phase == "over":
            self._read_ending(readings, seating)
        return readings

    def _read_pace(self, readings: Readings) -> None:
        rounds = list(zip(self._standings, self._standings[1:], strict=False))
        quiet = [
            before.cells == after.cells
            for before, after in rounds
            if before.damage == after.damage and before.wounds == after.wounds
        ]
        readings["quiet_rounds", ""] = (len(quiet), len(rounds))
        readings["still_rounds", ""] = (sum(quiet), len(rounds))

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
        half = self._match.position.round // 2
        position = self._standings[half]
        ranks = [
            (self._match.referee.score(position, seat), position.wounds[seat]) for seat in position.order
        ]
        best = min(ranks)
        return position.order[ranks.index(best)] if half and ranks.count(best) == 1 else None


def shares_of_win(match: Match) -> list[int]:
    """By seat, out of WIN."""
    winners = match.verdict.winners if match.verdict else ()
    return [WIN // len(winners) if seat in winners else 0 for seat in range(len(match.hands))]


def _read_cards(readings: Readings, topic: Topic, chosen: list[str], possible: list[str]) -> None:
    times = Counter(chosen)
    for card, chances in Counter(possible).items():
        readings[topic, card] = (times.get(card, 0), chances)
