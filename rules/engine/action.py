"""Actions: programmed cards with their aim and their player's trait worked in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rules.effects import Attack, Effect, Modifier, Movement, StanceEffect
from rules.effects.arena import NO_STANCE, Stance
from rules.events import LEFT, RIGHT, AttackKind, Harm, Play
from rules.source.game import Game


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """What one card of a program will do."""

    play: Play
    effects: tuple[Effect, ...]
    stance: Stance
    movements: tuple[Movement, ...]
    attacks: tuple[tuple[Attack, AttackKind, Harm], ...]
    """Each with its kind and its harm, which are slow to ask it for."""

    @classmethod
    def of(cls, play: Play, effects: Sequence[Effect]) -> Action:
        stance = NO_STANCE
        for effect in effects:
            if isinstance(effect, StanceEffect):
                stance = effect.add_to(stance)
        movements = tuple(effect for effect in effects if isinstance(effect, Movement))
        attacks = tuple((one, one.keyword, one.harm) for one in effects if isinstance(one, Attack))
        return cls(play, tuple(effects), stance, movements, attacks)


IDLE = Action.of(Play(""), ())
"""A card that does nothing, for asking what would have happened without one."""


class Repertoire:
    """Every way to play a game's cards. Equal plays under equal bonuses give the very same Action."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.plays = {
            name: (Play(name, LEFT), Play(name, RIGHT)) if card.aimed else (Play(name),)
            for name, card in game.cards.items()
            if not card.is_idea
        }
        """Card id -> its plays. Idea cards have none."""
        self.cards = {play: name for name, plays in self.plays.items() for play in plays}
        """Every legal play -> its card id."""
        self._plain = {play: Action.of(play, game.cards[name].effects) for play, name in self.cards.items()}
        self._modified: dict[tuple[Play, str, frozenset[str]], tuple[Action, frozenset[str]]] = {}
        self._distinct = {(action.play, action.effects): action for action in self._plain.values()}

    def actions(self, program: Sequence[Play], trait: str | None = None) -> list[Action]:
        """What a player with this trait does by playing this program."""
        if trait is None:
            return [self._plain[play] for play in program]
        actions = []
        earlier: frozenset[str] = frozenset()
        for play in program:
            key = (play, trait, earlier)
            if key not in self._modified:
                self._modified[key] = self._modify(play, self._game.traits[trait].modifiers, earlier)
            action, earlier = self._modified[key]
            actions.append(action)
        return actions

    def _modify(
        self, play: Play, modifiers: Sequence[Modifier], earlier: frozenset[str]
    ) -> tuple[Action, frozenset[str]]:
        effects = []
        for effect in self._plain[play].effects:
            for modifier in modifiers:
                effect = modifier.apply(effect, first=effect.keyword not in earlier)
            effects.append(effect)
            earlier |= {effect.keyword}
        return self._distinct.setdefault((play, tuple(effects)), Action.of(play, effects)), earlier
