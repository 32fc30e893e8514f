"""The `planner` bot."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from random import Random

import numpy as np

from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.engine.view import View
from rules.events import Play
from rules.playtest.bots.guesses import Guesser, Suspect
from rules.playtest.bots.search import Outlook, Search

_ATTACK_LIKING = 3.0
_HABIT = 1.0
"""How much more readily a card is played for each time that it has been."""
_TRIAL_POSITIONS = 24
_DOUBT = 0.3
"""How far a pick may misjudge a card's worth, so that near equals are all tried."""


class Lore:
    """What the planners of one game share. It follows from the rules alone, never from games played."""

    def __init__(self, referee: Referee) -> None:
        game = referee.game
        self._referee = referee
        self.search = Search(referee)
        self.guesser = Guesser(referee, self.search)
        self.first_hands = [sorted(game.hand(seat)) for seat in range(game.setup.most_players)]
        self.liking = {
            name: _ATTACK_LIKING if "attack" in card.kinds else 1.0 for name, card in game.cards.items()
        }
        self._trials: dict[int, list[Outlook]] = {}
        self._strengths: dict[Hashable, float] = {}

    def planner(self, random: Random) -> Planner:
        return Planner(self, random)

    def worth(self, card: str, copy: int, trait: str | None, players: int) -> float:
        """How much better the best programs get when a starting hand gains this copy of a card."""
        if copy > max(self._referee.game.round.program):
            return 0.0
        return self._strength(card, copy, trait, players) - self._strength(card, copy - 1, trait, players)

    def _strength(self, card: str, copies: int, trait: str | None, players: int) -> float:
        key = (card, copies, trait, players)
        if key not in self._strengths:
            hand = [other for other in self.first_hands[0] if other != card] + [card] * copies
            points = [
                self.search.best(hand, trait, trial._replace(enemy_actions=trial.enemy_actions[: len(hand)]))[
                    1
                ]
                for trial in (self._trial_rounds(players) if hand else ())
            ]
            self._strengths[key] = sum(points)
        return self._strengths[key]

    def _trial_rounds(self, players: int) -> list[Outlook]:
        """The same scattered positions for every card, so that luck does not tell between them."""
        if players not in self._trials:
            random = np.random.default_rng(players)
            self._trials[players] = [self._trial_round(players, random) for _ in range(_TRIAL_POSITIONS)]
        return self._trials[players]

    def _trial_round(self, players: int, random: np.random.Generator) -> Outlook:
        game = self._referee.game
        cells = random.integers(-game.track.end, game.track.end + 1, players).tolist()
        order = turn_order(players, int(random.integers(players)))
        position = Position(cells, [0] * players, [0] * players, (None,) * players, order)
        suspects = [
            Suspect(seat, hand, [1.0] * len(hand), [self.liking[card] for card in hand])
            for seat, hand in enumerate(self.first_hands[1:players], 1)
        ]
        return self.guesser.outlook(position, 0, suspects, game.round.program[-1], random)


class Planner:
    """Samples what the enemies may hold and play, and searches for its best answer."""

    def __init__(self, lore: Lore, random: Random) -> None:
        self._lore = lore
        self._random = random
        self._sampler = np.random.default_rng(random.getrandbits(64))
        self._seen: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def program(self, view: View) -> Sequence[Play]:
        position = view.position
        suspects = [self._suspect(view, seat) for seat in position.order if seat != view.seat]
        outlook = self._lore.guesser.outlook(
            position, view.seat, suspects, view.program_length, self._sampler
        )
        hand = sorted(view.hand, key=lambda _: self._random.random())
        return self._lore.search.best(hand, position.traits[view.seat], outlook)[0]

    def take(self, view: View) -> str:
        return max(dict.fromkeys(view.row), key=lambda card: self._worth(view, card, more=1))

    def discard(self, view: View) -> str:
        return min(dict.fromkeys(view.hand), key=lambda card: self._worth(view, card, more=0))

    def _worth(self, view: View, card: str, more: int) -> float:
        owned = view.hand.count(card) + [play.card for play in view.program].count(card)
        traits = view.position.traits
        worth = self._lore.worth(card, owned + more, traits[view.seat], len(traits))
        return (worth + 1) * (1 + _DOUBT * self._random.random())

    def _suspect(self, view: View, seat: int) -> Suspect:
        """Note an enemy's last program, and sum up what is known of their hand."""
        shown = [play.card for play in view.revealed[seat]]
        seen = self._seen[seat]
        seen.update(shown)
        unsure = [*self._lore.first_hands[seat], *view.taken[seat]]
        for card in shown:
            unsure.remove(card)
        # A card on the table cannot be discarded; any of the others may have been.
        kept = (view.hand_sizes[seat] - len(shown)) / max(len(unsure), 1)
        cards = shown + unsure
        liking = [self._lore.liking[card] + _HABIT * seen.get(card, 0) for card in cards]
        return Suspect(seat, cards, [1.0] * len(shown) + [kept] * len(unsure), liking)
