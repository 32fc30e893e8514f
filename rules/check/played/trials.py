"""Trials: rounds dealt at random, but crowded with the positions in which a difference can show."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.events import LEFT, RIGHT, Play
from rules.source.game import Game

THOROUGH, GLANCE = 3000, 200
"""How many trials to play where the data gives a reason to expect a difference, and where it gives none."""

# A card meets only the stances and bonuses that the step before left it, and leaves its own to the next.
LONGEST_TRIAL = 3
_STEPS = (1, 1, 2, 2, LONGEST_TRIAL)


class OutOfBreathError(Exception):
    """The search has played as many rounds as it may."""


@dataclass
class Effort:
    """Keeps a search of a huge game from running for ever, and does so alike on every machine."""

    rounds_left: int

    def spend(self, rounds: int = 1) -> None:
        self.rounds_left -= rounds
        if self.rounds_left < 0:
            raise OutOfBreathError


@dataclass(frozen=True)
class Trial:
    """One round, in which seat 0 plays the card under suspicion at `step`.

    Every card has an aim here, since a card that needs none may stand in for one that does.
    """

    position: Position
    programs: list[list[Play]]
    step: int

    def outcome(self, referee: Referee, card: str | None = None, without_trait: bool = False) -> Hashable:
        """All that the round comes to, if seat 0 plays this card instead, or has no trait."""
        position, plays = self.position.copy(), referee.repertoire.plays
        programs = [[_aimed(plays[id], aim) for id, aim in program] for program in self.programs]
        if card is not None:
            programs[0][self.step] = _aimed(plays[card], self.programs[0][self.step].aim)
        if without_trait:
            position.traits = (None, *position.traits[1:])
        verdict = referee.play_round(position, programs)
        length = referee.game.round.program_length(position.round, position.tie_break)
        return *position.cells, *position.damage, *position.wounds, verdict, length


def cards_in_play(game: Game) -> list[str]:
    """The cards that can come into somebody's hand and be played."""
    return [id for id, card in game.cards.items() if card.effects and any(vars(card.copies).values())]


def traits_in_play(game: Game) -> list[str]:
    """Traits count even while they are not dealt: they are printed, and an example may name one."""
    return [id for id, trait in game.traits.items() if not trait.is_idea]


def trial_key(game: Game) -> Hashable:
    """Equal for games in which the same cards are alike and the same traits are dead.

    The ending and the market are left out. They only judge where a round has left the players, and every
    ending goes by the score.
    """
    cards = tuple((id, card.effects) for id, card in game.cards.items() if card.effects)
    traits = tuple((id, trait.modifiers) for id, trait in game.traits.items())
    steps = min(max(game.round.program), LONGEST_TRIAL)
    table = game.track, game.harm, game.round.resolution, game.setup.most_players, steps
    return table, cards, traits, tuple(cards_in_play(game))


class Dealer:
    """Deals trials that could arise in every one of these referees' games."""

    def __init__(self, *referees: Referee) -> None:
        self._referees = referees
        self._random = Random(0)
        games = [referee.game for referee in referees]
        self.cards = _common(cards_in_play(game) for game in games)
        self.traits = _common(traits_in_play(game) for game in games)
        self._families = _by_effect(games[0], self.cards)
        self._end = min(game.track.end for game in games)
        self._most_players = min(game.setup.most_players for game in games)
        self._most_steps = min(max(game.round.program) for game in games)
        self._most_wounds = min(game.harm.wounds_per_damage for game in games) - 1
        self._most_tie_breaks = min(game.ending.tie_break_rounds for game in games)
        limits = [game.ending.damage_limit for game in games if game.ending.damage_limit]
        self._highest_score = min(limits, default=LONGEST_TRIAL) - 1
        longest_schedule = max(len(game.round.program) for game in games)
        last_rounds = [game.ending.last_round for game in games if game.ending.last_round]
        self._last_round = min(last_rounds, default=longest_schedule)

    def deal(self, count: int, suspects: Sequence[str] = (), traits: Sequence[str] = ()) -> Iterator[Trial]:
        """Seat 0 plays one of the suspect cards, and has one of these traits, if any are named."""
        if suspects or self.cards:
            for _ in range(count):
                yield self._trial(suspects or self.cards, traits)

    def _trial(self, suspects: Sequence[str], own_traits: Sequence[str]) -> Trial:
        choice = self._random.choice
        players = choice((2, min(3, self._most_players), self._random.randint(2, self._most_players)))
        steps = min(choice(_STEPS), self._most_steps)
        programs = [[self._play(self._card(suspects)) for _ in range(steps)] for _ in range(players)]
        step = choice((0, steps - 1))
        programs[0][step] = self._play(choice(suspects))
        traits = self._deal_traits(players, own_traits)
        position = Position(
            cells=self._cells([program[0].card for program in programs]),
            damage=[self._damage(trait) for trait in traits],
            wounds=[choice((0, self._most_wounds, self._up_to(self._most_wounds))) for _ in traits],
            traits=traits,
            order=turn_order(players, self._up_to(players - 1)),
            round=choice((self._last_round, 1 + self._up_to(self._last_round - 1))),
            tie_break=choice((0, 0, 0, min(1, self._most_tie_breaks), self._most_tie_breaks)),
        )
        return Trial(position, programs, step)

    def _up_to(self, most: int) -> int:
        return int(self._random.random() * (most + 1))

    def _card(self, suspects: Sequence[str]) -> str:
        """Each effect comes up as often as any other, however few cards have it."""
        random = self._random
        suspect = not self._families or random.random() < 0.15
        return random.choice(suspects if suspect else random.choice(self._families))

    def _play(self, card: str) -> Play:
        return Play(card, LEFT if self._random.random() < 0.5 else RIGHT)

    def _deal_traits(self, players: int, own_traits: Sequence[str]) -> tuple[str | None, ...]:
        dealt: list[str | None] = [self._random.choice(own_traits)] if own_traits else []
        while len(dealt) < players:
            trait = self._random.choice(self.traits) if self.traits and self._random.random() < 0.6 else None
            dealt.append(None if trait in dealt else trait)
        return tuple(dealt)

    def _damage(self, trait: str | None) -> int:
        """Scores are mostly level, or on the brink of the ending."""
        health = 0
        if trait is not None and self._random.random() < 0.5:
            modifiers = (referee.game.traits[trait].modifiers for referee in self._referees)
            health = min(sum(modifier.health for modifier in some) for some in modifiers)
        highest = self._highest_score
        return max(0, health + self._random.choice((0, highest, highest, self._up_to(highest))))

    def _cells(self, cards: Sequence[str]) -> list[int]:
        """Pawns mostly stand together, at an end, or as far apart as one of the cards reaches."""
        choice, end = self._random.choice, self._end
        effects = [effect for card in cards for effect in self._referees[0].game.cards[card].effects]
        gaps = [0, 1, *(vars(effect).get("cells", 0) for effect in effects)]
        cells = [choice((-end, end, 0)) if self._random.random() < 0.25 else self._up_to(2 * end) - end]
        for _ in cards[1:]:
            cell = choice(cells) + choice((LEFT, RIGHT)) * (choice(gaps) + choice((0, 0, 0, 0, -1, 1)))
            anywhere = abs(cell) > end or self._random.random() < 0.3
            cells.append(self._up_to(2 * end) - end if anywhere else cell)
        self._random.shuffle(cells)
        return cells


def _aimed(plays: Sequence[Play], aim: int) -> Play:
    return plays[0] if aim == LEFT else plays[-1]


def _common(lists: Iterable[list[str]]) -> list[str]:
    first, *others = lists
    return sorted(set(first).intersection(*others))


def _by_effect(game: Game, cards: Iterable[str]) -> list[list[str]]:
    families = defaultdict(list)
    for id in cards:
        for effect in game.cards[id].effects:
            families[effect.keyword].append(id)
    return list(families.values())
