"""The `greedy` bot."""

from __future__ import annotations

from random import Random

from rules.engine.action import IDLE
from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.engine.view import View
from rules.events import Play
from rules.playtest.bots.base import Bot, Program


class GreedyBot(Bot):
    """Supposes that the enemies stand still. Hits if it can; else closes in, or in a crowd takes a stance."""

    def __init__(self, referee: Referee, random: Random) -> None:
        self._referee = referee
        self._random = random

    def program(self, view: View) -> Program:
        hand = list(view.hand)
        position = view.position
        program: list[Play] = []
        for _ in range(view.program_length):
            plays = [play for card in dict.fromkeys(hand) for play in self._referee.repertoire.plays[card]]
            self._random.shuffle(plays)
            outcomes = {play: self._imagine(position, view.seat, [*program, play]) for play in plays}
            merits = {play: self._merit(outcomes[play], view.seat, play) for play in plays}
            best = max(plays, key=merits.__getitem__)
            program.append(best)
            hand.remove(best.card)
            position = outcomes[best]
        return program

    def take(self, view: View) -> str:
        return max(view.row, key=self._appeal)

    def discard(self, view: View) -> str:
        return min(view.hand, key=self._appeal)

    def _imagine(self, position: Position, seat: int, program: Program) -> Position:
        """The position after the last card of a program, if nobody else does anything."""
        after = position.copy()
        actions = [IDLE] * len(after.cells)
        actions[seat] = self._referee.repertoire.actions(program, after.traits[seat])[-1]
        self._referee.play_step(self._referee.arena(after), actions)
        return after

    def _merit(self, position: Position, seat: int, play: Play) -> tuple[int, ...]:
        enemies = [other for other in position.order if other != seat]
        nearness = -min(abs(position.cells[enemy] - position.cells[seat]) for enemy in enemies)
        is_stance = "stance" in self._referee.game.cards[play.card].kinds
        return (
            sum(position.damage[enemy] for enemy in enemies),
            sum(position.wounds[enemy] for enemy in enemies),
            *((nearness, is_stance) if len(enemies) == 1 else (is_stance, -nearness)),
        )

    def _appeal(self, card: str) -> tuple[bool, int, float]:
        """Attacks are best, then cards that do several things."""
        kinds = self._referee.game.cards[card].kinds
        return "attack" in kinds, len(kinds), self._random.random()
