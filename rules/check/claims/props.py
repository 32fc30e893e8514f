"""Props: plain one-effect cards for the enemies, and for a trait's owner, to play on the bench."""

from __future__ import annotations

from rules.effects import Effect, attacks, movements, stances
from rules.source.game import Game

_SPARE_PROPS: dict[str, Effect] = {
    "melee": attacks.Melee(damage=1),
    "ranged": attacks.Ranged(wounds=1),
    "grenade": attacks.Grenade(cells=1, damage=1),
    "guard": stances.Guard(),
    "dodge": stances.Dodge(),
    "reflect": stances.Reflect(),
    "redirect": stances.Redirect(),
    "invisible": stances.Invisible(),
    "walk": movements.Walk(cells=1),
    "jump": movements.Jump(cells=1),
    "push": movements.Push(cells=1),
    "homing": movements.Walk(cells=1, direction="nearest_enemy"),
    "hook": movements.Hook(),
    "grapple": movements.Grapple(),
    "teleport": movements.Teleport(),
}


class Props:
    """The other cards that a text may speak of: one effect of each kind, as this game has it."""

    def __init__(self, game: Game) -> None:
        self.effects = dict(_SPARE_PROPS)
        self.cards: dict[str, str] = {}
        """For each kind that the game has, the plainest card with it."""
        self.lengths: dict[str, set[int]] = {}
        """How far the game's walks, jumps and pushes go."""
        for name, card in sorted(game.cards.items(), key=lambda item: len(item[1].effects)):
            for effect in card.effects:
                self._add(name, effect)

    def _add(self, card: str, effect: Effect) -> None:
        kind = effect.keyword
        if isinstance(effect, movements.Stride | movements.Push):
            self.lengths.setdefault(kind, set()).add(effect.cells)
            if isinstance(effect, movements.Stride) and effect.direction.endswith("enemy"):
                self.cards.setdefault("homing", card)
        if kind not in self.cards:
            self.cards[kind] = card
            if effect.kind != "movement":
                self.effects[kind] = effect

    def with_its_stances(self, prop: str) -> tuple[str, ...]:
        """The prop, and the stances that are on the same card in this game, as a Jump's dodge is."""
        kind = prop.partition(":")[0]
        beside = (
            other for other, card in self.cards.items() if card == self.cards.get(kind) and other != kind
        )
        return (prop, *(other for other in beside if self.effects[other].kind == "stance"))

    def effect(self, prop: str) -> Effect:
        """`walk` is a walk of the usual length for a prop, and `walk:3` one of 3 cells."""
        kind, _, cells = prop.partition(":")
        return self.effects[kind].model_copy(update={"cells": int(cells)}) if cells else self.effects[kind]
