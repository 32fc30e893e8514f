"""Stances: how a card protects its player."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from rules.effects.arena import Stance
from rules.effects.base import ATTACK_KINDS, AttackKinds, Harmful, StanceEffect

_SomeAttacks = Annotated[AttackKinds, Field(min_length=1)]


class Guard(StanceEffect):
    """These attacks do you no harm. A shot still stops at your cell."""

    keyword = "guard"
    against: _SomeAttacks = ATTACK_KINDS
    """Which attacks are stopped. All of them, if left out."""
    strike_back: Harmful | None = None
    """The harm that an enemy takes when the guard stops their melee attack."""

    def add_to(self, stance: Stance) -> Stance:
        answer = self.strike_back.harm if self.strike_back else stance.strike_back
        return replace(stance, guards=stance.guards.union(self.against), strike_back=answer)


class Dodge(StanceEffect):
    """These attacks treat you as absent, so a shot flies on to whoever is behind you."""

    keyword = "dodge"
    against: _SomeAttacks = ("ranged",)
    """Which attacks miss you."""

    def add_to(self, stance: Stance) -> Stance:
        return replace(stance, dodges=stance.dodges.union(self.against))


class Reflect(StanceEffect):
    """These attacks do their harm to the attacker instead of you."""

    keyword = "reflect"
    against: _SomeAttacks = ("ranged",)
    """Which attacks are sent back."""

    def add_to(self, stance: Stance) -> Stance:
        return replace(stance, reflects=stance.reflects.union(self.against))


class Redirect(StanceEffect):
    """An enemy who walks onto your cell turns round."""

    keyword = "redirect"

    def add_to(self, stance: Stance) -> Stance:
        return replace(stance, redirects=True)


class Invisible(StanceEffect):
    """Enemies' cards treat you as absent."""

    keyword = "invisible"
    hit_by: AttackKinds = ()
    """The attacks that hit you all the same."""

    def add_to(self, stance: Stance) -> Stance:
        missing = frozenset(ATTACK_KINDS).difference(self.hit_by)
        return replace(stance, unseen=True, dodges=stance.dodges | missing)
