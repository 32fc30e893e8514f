"""The table at which bots play one game after another."""

from __future__ import annotations

from collections.abc import Sequence

from rules.engine.match import Match
from rules.events import Event
from rules.playtest.bots import Bot, Bots, Restricted, take_turn
from rules.playtest.bots.chance import RandomBot
from rules.playtest.measures import Readings
from rules.playtest.record import WIN, Record, shares_of_win
from rules.playtest.referees import EvenHandedReferee, RememberingReferee
from rules.playtest.trial import Terms
from rules.source.game import Game

EFFECT_GAMES = 1000
"""Cards' effects are watched only in the games up to this number: it takes a replay of each step a card."""


class Table:
    """Keeps what the engine and the bots have worked out about a game. For one thread only."""

    def __init__(self, game: Game) -> None:
        self._referee = RememberingReferee(game)
        self._even_handed = EvenHandedReferee(game)
        self._bots = Bots(self._referee)

    def seat(self, terms: Terms, number: int, log: list[Event] | None = None) -> tuple[Match, list[Bot]]:
        """A game ready to start. All its luck follows from the seed and its number."""
        seed = f"{terms.seed}/{number}"
        match = Match(self._referee if terms.catch_up else self._even_handed, terms.players, seed, log)
        bots = [self._bots.new(name, f"{seed}/{seat}") for seat, name in enumerate(terms.seating(number))]
        if terms.banned is not None:
            seat = terms.restricted_seat(number)
            bots[seat] = Restricted(bots[seat], terms.banned)
        return match, bots

    def play(self, terms: Terms, number: int) -> Readings:
        """Play a game to its end or to the round cap, and measure it."""
        match, bots = self.seat(terms, number)
        if terms.banned is not None:
            return _play_restricted(match, bots, terms, number)
        record = Record(match, watch_effects=number <= EFFECT_GAMES and terms.catch_up)
        blind = [bot for bot in bots if isinstance(bot, RandomBot)]
        while in_play(match, terms):
            if len(blind) == len(bots):
                _play_blind_round(match, blind, record)
            else:
                _play_recorded_round(match, bots, record)
        return record.readings(terms.seating(number))


def in_play(match: Match, terms: Terms) -> bool:
    return match.phase != "over" and match.position.round <= terms.round_cap


def _play_restricted(match: Match, bots: Sequence[Bot], terms: Terms, number: int) -> Readings:
    while in_play(match, terms):
        seat = match.waiting[0]
        take_turn(match, seat, bots[seat])
    readings: Readings = {("unfinished", ""): (match.phase != "over", 1)}
    if match.phase == "over":
        readings["without", ""] = (shares_of_win(match)[terms.restricted_seat(number)], WIN)
    return readings


def _play_recorded_round(match: Match, bots: Sequence[Bot], record: Record) -> None:
    order = match.position.order
    for seat in order:
        record.held += match.hands[seat]
        take_turn(match, seat, bots[seat])
    record.round_played(order)
    while match.phase in ("take", "discard"):
        seat = match.waiting[0]
        if match.phase == "take":
            record.offered += match.market.row
            take_turn(match, seat, bots[seat])
        else:
            card = bots[seat].discard(match.view(seat))
            record.spare += match.hands[seat]
            record.discarded.append(card)
            match.discard(seat, card)


def _play_blind_round(match: Match, bots: Sequence[RandomBot], record: Record) -> None:
    """The same round, only faster: a random bot needs its options, but no view."""
    order, hands, row = match.position.order, match.hands, match.market.row
    for seat in order:
        record.held += hands[seat]
        match.program(seat, bots[seat].lay(hands[seat], match.program_length))
    record.round_played(order)
    while match.phase == "take":
        [seat] = match.waiting
        record.offered += row
        match.take(seat, bots[seat].pick(row))
        if match.phase == "discard":  # type: ignore[comparison-overlap]
            card = bots[seat].pick(hands[seat])
            record.spare += hands[seat]
            record.discarded.append(card)
            match.discard(seat, card)
