"""The vocabulary of cards and traits: each word's parameters and mechanics, together."""

from rules.effects.attacks import Grenade, Melee, Ranged
from rules.effects.base import KINDS, Attack, Effect, Kind, Movement, StanceEffect, Term
from rules.effects.modifiers import ExtraHarm, Further, Health, Modifier, ReplaceHarm, StrikeBack
from rules.effects.movements import Grapple, Hook, Jump, Mirror, Push, Teleport, Walk
from rules.effects.stances import Dodge, Guard, Invisible, Redirect, Reflect

__all__ = [
    "EFFECTS",
    "KINDS",
    "MODIFIERS",
    "Attack",
    "Effect",
    "Kind",
    "Modifier",
    "Movement",
    "StanceEffect",
    "Term",
]

EFFECTS: tuple[type[Effect], ...] = (
    *(Guard, Dodge, Reflect, Redirect, Invisible),
    *(Walk, Jump, Push, Grapple, Hook, Mirror, Teleport),
    *(Melee, Ranged, Grenade),
)
MODIFIERS: tuple[type[Modifier], ...] = (Health, Further, ExtraHarm, ReplaceHarm, StrikeBack)
