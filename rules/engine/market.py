"""The market's cards: the deck, the face-up row and the discard pile."""

from __future__ import annotations

from random import Random


class MarketCards:
    __slots__ = ("_random", "deck", "discards", "row")

    def __init__(self, cards: list[str], random: Random) -> None:
        self._random = random
        self.deck = cards
        self.row: list[str] = []
        self.discards: list[str] = []
        random.shuffle(self.deck)

    def refill(self, size: int) -> bool:
        """Lay cards until the row is this long, or none are left. Returns whether it had to reshuffle."""
        reshuffled = False
        while len(self.row) < size and (self.deck or self.discards):
            if not self.deck:
                self.deck, self.discards = self.discards, []
                self._random.shuffle(self.deck)
                reshuffled = True
            self.row.append(self.deck.pop())
        return reshuffled
