"""The test bench: the real engine, playing one card or trait among plain props."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from rules import events
from rules.check.claims.props import Props
from rules.check.reading.meaning import Harm
from rules.effects import Effect, Modifier
from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.events import Play
from rules.source.cards import Card, Trait
from rules.source.game import Game
from rules.source.table import HarmRules

SUBJECT = "subject"
"""The id of the card, and of the trait, under test."""
IDLE = Play("idle")
YOU = 0

_harm = lru_cache(Harm)
_NEVER_ADD_UP = HarmRules.model_construct(wounds_per_damage=1_000_000)


@dataclass(frozen=True)
class Trial:
    """A round to play. Seat 0 is the player whose text is tested."""

    cells: tuple[int, ...]
    programs: tuple[tuple[Play, ...], ...]
    first: int = YOU
    round: int = 1
    with_trait: bool = True

    @classmethod
    def of(cls, cells: tuple[int, ...], *plays: Play) -> Trial:
        """One step. Those given no card do nothing."""
        padded = (*plays, *[IDLE] * (len(cells) - len(plays)))
        return cls(cells, tuple((play,) for play in padded))

    @property
    def aim(self) -> int:
        return self.programs[YOU][0].aim

    def with_play(self, seat: int, play: Play) -> Trial:
        return replace(self, programs=(*self.programs[:seat], (play,), *self.programs[seat + 1 :]))


@dataclass(frozen=True)
class Outcome:
    """What came of a trial, by seat. Wounds are counted as dealt, and never add up to damage."""

    cells: tuple[int, ...]
    harms: tuple[Harm, ...]
    steps: tuple[tuple[events.Moved, ...], ...]
    """The movements of each step."""

    @property
    def state(self) -> tuple[tuple[int, ...], tuple[Harm, ...]]:
        return self.cells, self.harms


def play_trial(referee: Referee, trial: Trial, trait: str | None) -> Outcome:
    seats = len(trial.cells)
    traits = (trait if trial.with_trait else None, *[None] * (seats - 1))
    order = turn_order(seats, trial.first)
    position = Position(list(trial.cells), [0] * seats, [0] * seats, traits, order, trial.round)
    log: list[events.Event] = []
    referee.play_round(position, trial.programs, log)
    steps: list[list[events.Moved]] = []
    for event in log:
        if isinstance(event, events.StepBegan):
            steps.append([])
        elif isinstance(event, events.Moved):
            steps[-1].append(event)
    harms = tuple(map(_harm, position.damage, position.wounds))
    return Outcome(tuple(position.cells), harms, tuple(map(tuple, steps)))


def referee_of(game: Game, cards: Mapping[str, Card], traits: Mapping[str, Trait]) -> Referee:
    """A referee for these cards under the game's rules, but for the adding up of wounds."""
    return Referee(game.model_copy(update={"cards": cards, "traits": traits, "harm": _NEVER_ADD_UP}))


class Bench:
    """Plays trials of one card or one trait. Those who use it see only what happens."""

    def __init__(
        self, game: Game, props: Props, effects: tuple[Effect, ...] = (), modifiers: tuple[Modifier, ...] = ()
    ) -> None:
        self.end = game.track.end
        self.damage_limit = game.ending.damage_limit
        self.wounds_per_damage = game.harm.wounds_per_damage
        self.props = props
        self.of_trait = not effects
        self.keywords = frozenset(effect.keyword for effect in effects)
        """Which kinds of card this is, so that a text may call it "the Grenade"."""
        self._game = game
        self._modifiers = modifiers
        self._trait = SUBJECT if modifiers else None
        self._cards = {SUBJECT: _card(effects or (_Nothing(),)), IDLE.card: _card((_Nothing(),))}
        self._holding: dict[tuple[str, ...], Bench] = {}
        self._played: dict[Trial, Outcome] = {}

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """The ways to play the card under test. A trait's owner plays a card that does nothing."""
        return self.plays_of(SUBJECT)

    def plays_of(self, prop: str) -> tuple[Play, ...]:
        if prop not in self._cards:
            self._cards[prop] = _card((self.props.effect(prop),))
            vars(self).pop("referee", None)  # It knows only the cards that there were.
        aims = (events.RIGHT, events.LEFT) if self._cards[prop].aimed else (0,)
        return tuple(Play(prop, aim) for aim in aims)

    def holding(self, *props: str) -> Bench:
        """A bench on which the same player, trait and all, plays these props as the card under test."""
        if props not in self._holding:
            effects = tuple(map(self.props.effect, props))
            self._holding[props] = Bench(self._game, self.props, effects, self._modifiers)
        return self._holding[props]

    def without_trait(self) -> Bench:
        return Bench(self._game, self.props, self.effects_of(SUBJECT))

    def play(self, trial: Trial) -> Outcome:
        outcome = self._played.get(trial)
        if outcome is None:
            outcome = self._played[trial] = play_trial(self.referee, trial, self._trait)
        return outcome

    def extra_health(self) -> int:
        """How much more damage than an enemy the player holds when their scores are level."""
        position = Position([0, 0], [0, 0], [0, 0], (self._trait, None), (0, 1))
        return self.referee.score(position, 1) - self.referee.score(position, YOU)

    def heals(self) -> bool:
        """Whether a round with this card or trait leaves the player less harmed than before."""
        position = Position([0, self.end], [1, 0], [1, 0], (self._trait, None), (0, 1))
        program = self.plays[:1]
        self.referee.play_round(position, (program, (IDLE,)))
        return not (position.damage[YOU] and position.wounds[YOU])

    def minds_harm(self) -> bool:
        """Whether the card moves the pawns differently when another enemy is the most damaged."""
        endings = set()
        for damage in ([0, 1, 0], [0, 0, 1]):
            position = Position([0, -1, self.end], damage, [0] * 3, (self._trait, None, None), (0, 1, 2))
            self.referee.play_round(position, (self.plays[:1], (IDLE,), (IDLE,)))
            endings.add(tuple(position.cells))
        return len(endings) > 1

    def changes_draft(self) -> bool:
        """Whether the trait ever changes who drafts first."""

        def draft(trait: str | None, damage: list[int]) -> tuple[int, ...]:
            return endless.judge(Position([0, 0], damage, [0, 0], (trait, None), (0, 1)), ()).draft

        ending = self._game.ending.model_copy(update={"damage_limit": None, "last_round": None})
        endless = Referee(self.referee.game.model_copy(update={"ending": ending}))
        return any(draft(SUBJECT, held) != draft(None, held) for held in ([0, 0], [1, 0], [0, 1]))

    def effects_of(self, card: str) -> tuple[Effect, ...]:
        """What a trial's card is made of, so that a card of the game can stand in for it."""
        return () if card == IDLE.card or (card == SUBJECT and self.of_trait) else self._cards[card].effects

    @cached_property
    def referee(self) -> Referee:
        trait = Trait.model_construct(name=self._game.game.title, modifiers=self._modifiers)
        return referee_of(self._game, dict(self._cards), {SUBJECT: trait})


class _Nothing(Effect):
    """Lets a pawn stand by: a card with no effects at all would be an idea, which cannot be played."""

    keyword = "nothing"
    kind = "stance"


def _card(effects: tuple[Effect, ...]) -> Card:
    return Card.model_construct(name={}, effects=effects)
