"""Modifiers: how a trait changes its player's cards or health."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from rules.effects.base import Attack, Effect, Harmful, Term
from rules.effects.movements import Push, Stride
from rules.effects.stances import Guard
from rules.events import AttackKind
from rules.fields import ANY_CASE, AS_TYPED, Distance


class Modifier(Term):
    """One thing that a trait changes."""

    @property
    def health(self) -> int:
        """How much of the player's damage does not count towards their score."""
        return 0

    def apply(self, effect: Effect, first: bool) -> Effect:
        """The effect as this player plays it. `first`: no earlier effect in the program has its keyword."""
        return effect


class Health(Modifier):
    """Your score is your damage less this much."""

    keyword = "health"
    extra: Annotated[int, Field(ge=-1000, le=1000), AS_TYPED]
    """How much more health you have. Less than 0 makes a frail player."""

    @property
    def health(self) -> int:
        return self.extra


class Further(Modifier):
    """Your walks, jumps or pushes go further."""

    keyword = "further"
    movement: Annotated[Literal["walk", "jump", "push"], ANY_CASE]
    """Which effect goes further."""
    cells: Distance
    """By how many cells."""
    which: Annotated[Literal["first", "every"], ANY_CASE] = "first"
    """Only the first such effect in your program each round, or every one."""

    def apply(self, effect: Effect, first: bool) -> Effect:
        applies = effect.keyword == self.movement and (first or self.which == "every")
        if applies and isinstance(effect, Stride | Push):
            return effect.model_copy(update={"cells": effect.cells + self.cells})
        return effect


class HarmModifier(Modifier, Harmful):
    attack: Annotated[AttackKind, ANY_CASE]
    """Which of your attacks changes."""


class ExtraHarm(HarmModifier):
    """Your attack does this harm on top of its own."""

    keyword = "extra_harm"

    def apply(self, effect: Effect, first: bool) -> Effect:
        if isinstance(effect, Attack) and effect.keyword == self.attack:
            harm = {"damage": effect.damage + self.damage, "wounds": effect.wounds + self.wounds}
            return effect.model_copy(update=harm)
        return effect


class ReplaceHarm(HarmModifier):
    """Your attack does this harm instead of its own."""

    keyword = "replace_harm"

    def apply(self, effect: Effect, first: bool) -> Effect:
        return effect.model_copy(update=self.harm._asdict()) if effect.keyword == self.attack else effect


class StrikeBack(Modifier, Harmful):
    """When your guard stops a melee attack, the attacker takes this harm, and no other."""

    keyword = "strike_back"

    def apply(self, effect: Effect, first: bool) -> Effect:
        if isinstance(effect, Guard):
            return effect.model_copy(update={"strike_back": Harmful(damage=self.damage, wounds=self.wounds)})
        return effect
