"""The `planner` bot."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from random import Random

from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.engine.view import View
from rules.events import Play
from rules.playtest.bots.guesses import Beliefs, Guesser
from rules.playtest.bots.search import Outlook, Search

_TRIAL_POSITIONS = 24
_DOUBT = 0.3
"""How far a pick may misjudge a card's worth, so that near equals are all tried."""


class Lore:
    """What the planners of one game share. It follows from the rules alone, never from games played."""

    def __init__(self, referee: Referee) -> None:
        self._game = referee.game
        self._first_hand = sorted(self._game.hand(0))
        self._longest = max(self._game.round.program)
        self.search = Search(referee)
        self.guesser = Guesser(referee, self.search)
        self._trials: dict[int, list[Outlook]] = {}
        self._strengths: dict[Hashable, float] = {}
        self._worths: dict[Hashable, float] = {}

    def planner(self, random: Random) -> Planner:
        return Planner(self, random)

    def worth(self, card: str, copy: int, trait: str | None, players: int) -> float:
        """How much better the best programs get when a starting hand gains this copy of a card."""
        key = (card, copy, trait, players)
        if key not in self._worths:
            more, fewer = (min(copies, self._longest) for copies in (copy, copy - 1))
            gain = self._strength(card, more, trait, players) - self._strength(card, fewer, trait, players)
            self._worths[key] = max(gain, 0) + 1
        return self._worths[key]

    def _strength(self, card: str, copies: int, trait: str | None, players: int) -> float:
        """The points of the best programs in the trial rounds, with this many of a card in the hand."""
        kind = self.guesser.kind
        hand = [other for other in self._first_hand if kind[other] != kind[card]] + [card] * copies
        key = (trait, players, *sorted(kind[one] for one in hand))
        if key not in self._strengths:
            # Sorted, so that the result does not depend on which card of a kind was asked about first.
            hand.sort(key=kind.__getitem__)
            trials = self._trial_rounds(players) if hand else []
            shortened = [trial._replace(enemy_actions=trial.enemy_actions[: len(hand)]) for trial in trials]
            self._strengths[key] = sum(self.search.best(hand, trait, trial)[1] for trial in shortened)
        return self._strengths[key]

    def _trial_rounds(self, players: int) -> list[Outlook]:
        """The same scattered positions for every card, so that luck does not tell between them."""
        if players not in self._trials:
            random = Random(players)
            self._trials[players] = [self._trial_round(players, random) for _ in range(_TRIAL_POSITIONS)]
        return self._trials[players]

    def _trial_round(self, players: int, random: Random) -> Outlook:
        end = self._game.track.end
        cells = [random.randint(-end, end) for _ in range(players)]
        order = turn_order(players, random.randrange(players))
        position = Position(cells, [0] * players, [0] * players, (None,) * players, order)
        beliefs = Beliefs(self.guesser, players)
        return self.guesser.outlook(position, 0, beliefs, self._game.round.program[-1], random)


class Planner:
    """Samples what the enemies may hold and play, and searches for its best answer."""

    def __init__(self, lore: Lore, random: Random) -> None:
        self._lore = lore
        self._random = random
        self._beliefs: Beliefs | None = None

    def program(self, view: View) -> Sequence[Play]:
        position, lore = view.position, self._lore
        self._beliefs = self._beliefs or Beliefs(lore.guesser, len(position.cells))
        self._beliefs.update(view)
        outlook = lore.guesser.outlook(position, view.seat, self._beliefs, view.program_length, self._random)
        hand = sorted(view.hand, key=lambda _: self._random.random())
        return lore.search.best(hand, position.traits[view.seat], outlook)[0]

    def take(self, view: View) -> str:
        return max(self._worths(view, view.row, more=1))[1]

    def discard(self, view: View) -> str:
        return min(self._worths(view, view.hand, more=0))[1]

    def _worths(self, view: View, cards: Sequence[str], more: int) -> list[tuple[float, str]]:
        """What the last copy of each card is worth, if this many more of it are had."""
        owned = [*view.hand, *[play.card for play in view.program]]
        trait, players = view.position.traits[view.seat], len(view.position.traits)
        worth, chance = self._lore.worth, self._random.random
        return [
            (worth(card, owned.count(card) + more, trait, players) * (1 + _DOUBT * chance()), card)
            for card in dict.fromkeys(cards)
        ]
