"""A whole game, from set-up to the winner, one choice at a time."""

from __future__ import annotations

from collections.abc import Sequence
from operator import add
from random import Random

from rules import events
from rules.engine.market import MarketCards
from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.engine.view import Phase, View
from rules.events import Event, Play, Verdict
from rules.messages import Catalog, Message

say = Catalog(__file__)


class IllegalChoiceError(ValueError):
    """The rules do not allow this choice. The match is unchanged."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Match:
    """The seats in `waiting` must `program`, `take` or `discard`, as `phase` says. Seats count from 0.

    Pass a list as `log` to have the events added to it.
    """

    def __init__(
        self, referee: Referee, players: int, seed: int | str, log: list[Event] | None = None
    ) -> None:
        opening = referee.opening(players)
        random = Random(seed)
        self.referee = referee
        self.log = log
        self.market = MarketCards(opening.deck.copy(), random)
        self.hands = [hand.copy() for hand in opening.hands]
        order = turn_order(players, random.randrange(players))
        traits: Sequence[str | None] = [None] * players
        if opening.traits:
            traits = random.sample(opening.traits, players)
        cells = list(referee.game.setup.start_cells[players])
        self.position = Position(cells, [0] * players, [0] * players, tuple(traits), order)
        self.programs: list[tuple[Play, ...]] = [()] * players
        self.revealed: tuple[tuple[Play, ...], ...] = ((),) * players
        self.taken: list[tuple[str, ...]] = [()] * players
        self.verdict: Verdict | None = None
        self.phase: Phase = "program"
        self.waiting: tuple[int, ...] = ()
        self.program_length = 0
        self._drafters: list[int] = []
        self._begin_round()

    def view(self, seat: int) -> View:
        """What this seat may know."""
        return View(
            seat=seat,
            phase=self.phase,
            waiting=self.waiting,
            position=self.position.copy(),
            program_length=self.program_length,
            hand=tuple(self.hands[seat]),
            program=self.programs[seat],
            hand_sizes=tuple(map(add, map(len, self.hands), map(len, self.programs))),
            revealed=self.revealed,
            taken=tuple(self.taken),
            row=tuple(self.market.row),
            deck_size=len(self.market.deck),
            discard_size=len(self.market.discards),
            verdict=self.verdict,
        )

    def program(self, seat: int, plays: Sequence[Play]) -> None:
        """Lay a program. When the last one is laid, the round is played."""
        if self.phase != "program" or seat not in self.waiting:
            raise IllegalChoiceError(say("not-now"))
        if len(plays) != self.program_length:
            raise IllegalChoiceError(say("wrong-length", length=self.program_length))
        hand = self.hands[seat].copy()
        cards = self.referee.repertoire.cards
        for play in plays:
            try:
                hand.remove(cards[play])
            except (KeyError, ValueError):
                raise IllegalChoiceError(_why_not(play, hand)) from None
        self.hands[seat], self.programs[seat] = hand, tuple(plays)
        place = self.waiting.index(seat)
        self.waiting = self.waiting[:place] + self.waiting[place + 1 :]
        if not self.waiting:
            self._resolve()

    def take(self, seat: int, card: str) -> None:
        """Take a card from the row."""
        if self.phase != "take" or seat not in self.waiting:
            raise IllegalChoiceError(say("not-now"))
        try:
            self.market.row.remove(card)
        except ValueError:
            raise IllegalChoiceError(say("not-in-row", card=card)) from None
        self.hands[seat].append(card)
        self.taken[seat] += (card,)
        if self.log is not None:
            self.log.append(events.Took(seat, card))
        if self.verdict and seat in self.verdict.damaged:
            self._next_drafter()
        else:
            self.phase = "discard"

    def discard(self, seat: int, card: str) -> None:
        """Discard from the hand. This round's program is still on the table, so its cards cannot go."""
        if self.phase != "discard" or seat not in self.waiting:
            raise IllegalChoiceError(say("not-now"))
        try:
            self.hands[seat].remove(card)
        except ValueError:
            raise IllegalChoiceError(say("not-in-hand", card=card)) from None
        self.market.discards.append(card)
        if self.log is not None:
            self.log.append(events.Discarded(seat))
        self._next_drafter()

    def _begin_round(self) -> None:
        position = self.position
        reshuffled = self.market.refill(len(position.order) + self.referee.spare_cards)
        self.program_length = self.referee.program_length(position.round, position.tie_break)
        self.phase, self.waiting = "program", position.order
        if self.log is not None:
            if reshuffled:
                self.log.append(events.Reshuffled())
            self.log.append(events.RoundBegan(position.round, position.tie_break, position.order[0]))

    def _resolve(self) -> None:
        self.revealed = tuple(self.programs)
        self.verdict = self.referee.play_round(self.position, self.programs, self.log)
        if self.verdict.status == "won":
            self.phase = "over"
            return
        for seat in self.verdict.out:
            self.hands[seat], self.programs[seat] = [], ()
        self._drafters = list(self.verdict.draft)
        self._next_drafter()

    def _next_drafter(self) -> None:
        if self._drafters and self.market.row:
            self.phase, self.waiting = "take", (self._drafters.pop(0),)
        elif self.verdict:
            self._clean_up(self.verdict)

    def _clean_up(self, verdict: Verdict) -> None:
        position = self.position
        for seat in position.order:
            for play in self.programs[seat]:
                self.hands[seat].append(play.card)
            self.programs[seat] = ()
        position.order = position.order[1:] + position.order[:1]
        if verdict.out:
            position.order = tuple(seat for seat in position.order if seat not in verdict.out)
        position.round += 1
        position.tie_break += verdict.status == "tie_break"
        self._begin_round()


def _why_not(play: Play, hand: Sequence[str]) -> Message:
    if play.card not in hand:
        return say("not-in-hand", card=play.card)
    return say("needless-aim" if play.aim else "missing-aim", card=play.card)
