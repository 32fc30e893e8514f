"""The table at which bots play a batch of games."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.match import Match
from rules.events import Event
from rules.playtest.bots import Bot, Bots, Restricted, programs_of, take_turn
from rules.playtest.bots.chance import RandomBot
from rules.playtest.notebook import Notebook
from rules.playtest.record import Record
from rules.playtest.referees import EvenHandedReferee, RememberingReferee
from rules.playtest.trial import Terms, cards_in_play
from rules.source.game import Game


class StoppedError(Exception):
    """The games were called off before they ended."""


class Sitting(NamedTuple):
    """One game: the match, the bot in each seat, and the notes on it."""

    match: Match
    bots: Sequence[Bot]
    record: Record


class Table:
    """Keeps what the engine and the bots have worked out about a game. For one thread only."""

    def __init__(self, game: Game) -> None:
        self._cards = cards_in_play(game)
        self._referee = RememberingReferee(game)
        self._even_handed = EvenHandedReferee(game)
        self._bots = Bots(self._referee)

    def seat(self, terms: Terms, number: int, log: list[Event] | None = None) -> Sitting:
        """A game ready to start. All its luck follows from the seed and its number."""
        seed = f"{terms.seed}/{number}"
        match = Match(self._referee if terms.catch_up else self._even_handed, terms.players, seed, log)
        bots: list[Bot]
        if terms.is_blind:
            # A random bot remembers nothing, so one can play every seat, and seeding is slow.
            bots = [RandomBot(self._referee, Random(f"{seed}/all"))] * terms.players
        else:
            bots = [self._bots.new(name, f"{seed}/{seat}") for seat, name in enumerate(terms.seating(number))]
        if terms.banned is not None:
            seat = terms.restricted_seat(number)
            bots[seat] = Restricted(bots[seat], terms.banned)
        return Sitting(match, bots, Record(match, terms, number))

    def play(self, terms: Terms, numbers: range, stopped: Callable[[], bool]) -> Notebook:
        """Play games to their end or to the round cap. Raises StoppedError as soon as `stopped` says so."""
        notebook = Notebook(self._cards, numbers)
        sittings = (self.seat(terms, number) for number in numbers)
        for record in (_one_by_one if terms.is_blind else _side_by_side)(sittings, terms, stopped):
            notebook.add(record.readings(), record.piles())
        return notebook


def in_play(match: Match, terms: Terms) -> bool:
    return match.phase != "over" and match.position.round <= terms.round_cap


def _side_by_side(sittings: Iterator[Sitting], terms: Terms, stopped: Callable[[], bool]) -> Iterator[Record]:
    """A round of every game at a time, as planners think faster together."""
    games = playing = list(sittings)
    while playing := [one for one in playing if in_play(one.match, terms)]:
        if stopped():
            raise StoppedError
        turns = [(bots[seat], match.view(seat)) for match, bots, _ in playing for seat in match.waiting]
        programs = iter(programs_of(turns))
        for match, bots, record in playing:
            order = match.waiting
            for seat in order:
                record.held += match.hands[seat]
                match.program(seat, next(programs))
            record.round_played(order)
            _hold_market(match, bots, record)
    return (one.record for one in games)


def _hold_market(match: Match, bots: Sequence[Bot], record: Record) -> None:
    while match.phase in ("take", "discard"):
        [seat] = match.waiting
        if match.phase == "take":
            record.offered += match.market.row
            take_turn(match, seat, bots[seat])
        else:
            card = bots[seat].discard(match.view(seat))
            record.spare += match.hands[seat]
            record.discarded.append(card)
            match.discard(seat, card)


def _one_by_one(sittings: Iterator[Sitting], terms: Terms, stopped: Callable[[], bool]) -> Iterator[Record]:
    """The same games, only faster: a random bot needs its options, but no view."""
    for match, [bot, *_], record in sittings:
        assert isinstance(bot, RandomBot)
        hands, row = match.hands, match.market.row
        while in_play(match, terms):
            if stopped():
                raise StoppedError
            order = match.waiting
            for seat in order:
                record.held += hands[seat]
                match.program(seat, bot.lay(hands[seat], match.program_length))
            record.round_played(order)
            while match.phase in ("take", "discard"):
                [seat] = match.waiting
                if match.phase == "take":
                    record.offered += row
                    match.take(seat, bot.pick(row))
                else:
                    card = bot.pick(hands[seat])
                    record.spare += hands[seat]
                    record.discarded.append(card)
                    match.discard(seat, card)
        yield record
