"""One round: playing the programs, checking for the end, and the draft order."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from rules import events
from rules.effects.arena import NO_STANCE, Arena
from rules.engine.action import IDLE, Action, Repertoire
from rules.engine.opening import Opening, opening_of
from rules.engine.position import Position
from rules.engine.step import RESOLUTIONS, in_turn_order
from rules.events import Event, Play, Verdict
from rules.source.game import Game

Programs = Sequence[Sequence[Play]] | Mapping[int, Sequence[Play]]
"""By seat."""
Step = tuple[Action, ...]
"""By seat. Those who are out of the game are idle."""


class Referee:
    """Plays rounds of one game. Make it once: it keeps what it has worked out about the cards."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.repertoire = Repertoire(game)
        self.play_step = RESOLUTIONS[game.round.resolution]
        self.stances_linger = self.play_step is in_turn_order
        """Whether a stance can matter in the step after its own."""
        # These are asked for in every round, and a game's own fields are slow to read.
        self.spare_cards = game.market.spare_cards
        self.program_length = game.round.program_length
        self._end, self._bounce = game.track.end, game.track.at_end == "bounce"
        self._wounds_per_damage = game.harm.wounds_per_damage
        self._damage_limit, self._last_round = game.ending.damage_limit, game.ending.last_round
        self._draft_direction = 1 if game.market.last_tie == "turn_order" else -1
        self._openings: dict[int, Opening] = {}
        self._health: dict[str | None, int] = {None: 0}
        for name, trait in game.traits.items():
            self._health[name] = sum(modifier.health for modifier in trait.modifiers)

    def opening(self, players: int) -> Opening:
        """Raises InputError if this many players cannot start."""
        if players not in self._openings:
            self._openings[players] = opening_of(self.game, players)
        return self._openings[players]

    def arena(self, position: Position, log: list[Event] | None = None) -> Arena:
        """The track at the start of a round. What happens on it happens to `position`."""
        return Arena(
            position.cells,
            position.damage,
            position.wounds,
            [NO_STANCE] * len(position.cells),
            position.order,
            self._end,
            self._bounce,
            self._wounds_per_damage,
            log,
        )

    def steps(self, position: Position, programs: Programs) -> Iterator[Step]:
        """What equally long programs do, step by step."""
        actions = [[IDLE] * len(programs[position.order[0]])] * len(position.cells)
        for seat in position.order:
            actions[seat] = self.repertoire.actions(programs[seat], position.traits[seat])
        return zip(*actions, strict=True)

    def play_round(self, position: Position, programs: Programs, log: list[Event] | None = None) -> Verdict:
        """Play equally long programs, changing the cells and harm of `position`, and judge the result."""
        arena = self.arena(position, log)
        damage_before = position.damage.copy()
        for number, step in enumerate(self.steps(position, programs), 1):
            if log is not None:
                plays = {seat: step[seat].play for seat in position.order}
                log.append(events.StepBegan(number, plays, tuple(arena.cells)))
            self.play_step(arena, step)
            if log is not None:
                log.append(
                    events.StepEnded(number, tuple(arena.cells), tuple(arena.damage), tuple(arena.wounds))
                )
        verdict = self.judge(position, position.damaged_since(damage_before))
        if log is not None:
            log.append(verdict)
        return verdict

    def score(self, position: Position, seat: int) -> int:
        """The lowest score wins."""
        return position.damage[seat] - self._health[position.traits[seat]]

    def judge(self, position: Position, damaged: tuple[int, ...]) -> Verdict:
        """Whether the game is over after this round, and if not, who drafts and in what order."""
        if not self._is_ending(position):
            return Verdict("continue", (), (), self._draft_order(position, position.order, damaged), damaged)

        scores = {seat: self.score(position, seat) for seat in position.order}
        best, worst = min(scores.values()), max(scores.values())
        leaders = sorted(seat for seat, score in scores.items() if score == best)
        if len(leaders) == 1 or position.tie_break >= self.game.ending.tie_break_rounds:
            fewest = min(position.wounds[seat] for seat in leaders)
            winners = tuple(seat for seat in leaders if position.wounds[seat] == fewest)
            return Verdict("won", winners, damaged=damaged)

        too_high = worst if self._damage_limit is None else min(worst, self._damage_limit)
        out = tuple(sorted(seat for seat, score in scores.items() if best < score >= too_high))
        draft = self._draft_order(position, [seat for seat in position.order if seat not in out], damaged)
        return Verdict("tie_break", out=out, draft=draft, damaged=damaged)

    def _is_ending(self, position: Position) -> bool:
        """Whether the scores are compared after this round."""
        if self._damage_limit is not None:
            for seat in position.order:
                if self.score(position, seat) >= self._damage_limit:
                    return True
        return position.tie_break > 0 or (self._last_round is not None and position.round >= self._last_round)

    def _draft_order(
        self, position: Position, seats: Sequence[int], damaged: tuple[int, ...]
    ) -> tuple[int, ...]:
        def claim(seat: int) -> tuple[bool, int, int, int]:
            return (
                seat not in damaged,
                -position.damage[seat],
                -position.wounds[seat],
                abs(position.cells[seat]),
            )

        # The sort is stable, so the order going in settles the last tie.
        return tuple(sorted(seats[:: self._draft_direction], key=claim))
