"""The three kinds of effect, and what they share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import model_validator

from rules.effects.arena import Arena, Stance
from rules.events import AttackKind, Harm
from rules.fields import ANY_CASE, ONE_OR_MANY, Amount, Model, refusal
from rules.messages import Catalog

say = Catalog(__file__)

Kind = Literal["stance", "movement", "attack"]
KINDS: tuple[Kind, ...] = get_args(Kind)
ATTACK_KINDS: tuple[AttackKind, ...] = get_args(AttackKind)

AttackKinds = Annotated[tuple[Annotated[AttackKind, ANY_CASE], ...], ONE_OR_MANY]


class Term(Model):
    """A word of the vocabulary, with its parameters. `keyword` is how a game file calls it."""

    keyword: ClassVar[str]


class Harmful(Model):
    """Some damage, some wounds, or both."""

    damage: Amount = 0
    """How much damage."""
    wounds: Amount = 0
    """How many wounds."""

    @property
    def harm(self) -> Harm:
        return Harm(self.damage, self.wounds)

    @model_validator(mode="after")
    def _does_harm(self) -> Self:
        if not self.damage and not self.wounds:
            raise refusal(say("no-harm"))
        return self


class Effect(Term):
    """One thing that a card does."""

    kind: ClassVar[Kind]

    @property
    def aimed(self) -> bool:
        """Whether the player must choose a direction for it."""
        return False


class StanceEffect(Effect):
    kind = "stance"

    @abstractmethod
    def add_to(self, stance: Stance) -> Stance:
        """The stance with this protection added."""


class Movement(Effect):
    kind = "movement"

    @abstractmethod
    def move(self, arena: Arena, seat: int, aim: int) -> None:
        """Move whichever pawns this effect moves."""


class Attack(Effect, Harmful):
    kind = "attack"
    keyword: ClassVar[AttackKind]

    @abstractmethod
    def reach(self, arena: Arena, seat: int, aim: int) -> Collection[int]:
        """The cells on which enemies are attacked."""
