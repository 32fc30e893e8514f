"""One round: playing the programs, checking for the end, and the draft order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rules import events
from rules.effects.arena import NO_STANCE, Arena
from rules.engine.action import Repertoire
from rules.engine.opening import Opening, opening_of
from rules.engine.position import Position
from rules.engine.step import RESOLUTIONS, in_turn_order
from rules.events import Event, Play, Verdict
from rules.source.game import Game

Programs = Sequence[Sequence[Play]] | Mapping[int, Sequence[Play]]
"""By seat."""


class Referee:
    """Plays rounds of one game. Make it once: it keeps what it has worked out about the cards."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.repertoire = Repertoire(game)
        self.play_step = RESOLUTIONS[game.round.resolution]
        self.stances_linger = self.play_step is in_turn_order
        """Whether a stance can matter in the step after its own."""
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
        track = self.game.track
        return Arena(
            position.cells,
            position.damage,
            position.wounds,
            [NO_STANCE] * len(position.cells),
            position.order,
            track.end,
            track.at_end == "bounce",
            self.game.harm.wounds_per_damage,
            log,
        )

    def play_round(self, position: Position, programs: Programs, log: list[Event] | None = None) -> Verdict:
        """Play equally long programs, changing the cells and harm of `position`, and judge the result."""
        arena = self.arena(position, log)
        damage_before = position.damage.copy()
        order = position.order
        actions = [self.repertoire.actions(programs[seat], position.traits[seat]) for seat in order]
        for number, step in enumerate(zip(*actions, strict=True), 1):
            by_seat = dict(zip(order, step, strict=True))
            if log is not None:
                plays = {seat: action.play for seat, action in by_seat.items()}
                log.append(events.StepBegan(number, plays, tuple(arena.cells)))
            self.play_step(arena, by_seat)
            if log is not None:
                log.append(
                    events.StepEnded(number, tuple(arena.cells), tuple(arena.damage), tuple(arena.wounds))
                )
        verdict = self.judge(
            position, tuple(seat for seat in order if arena.damage[seat] > damage_before[seat])
        )
        if log is not None:
            log.append(verdict)
        return verdict

    def score(self, position: Position, seat: int) -> int:
        """The lowest score wins."""
        return position.damage[seat] - self._health[position.traits[seat]]

    def judge(self, position: Position, damaged: tuple[int, ...]) -> Verdict:
        """Whether the game is over after this round, and if not, who drafts and in what order."""
        ending = self.game.ending
        scores = {seat: self.score(position, seat) for seat in position.order}
        best, worst = min(scores.values()), max(scores.values())
        at_limit = ending.damage_limit is not None and worst >= ending.damage_limit
        last_round = ending.last_round is not None and position.round >= ending.last_round
        if not (at_limit or last_round or position.tie_break):
            return Verdict(
                "continue", draft=self._draft_order(position, position.order, damaged), damaged=damaged
            )

        leaders = sorted(seat for seat, score in scores.items() if score == best)
        if len(leaders) == 1 or position.tie_break >= ending.tie_break_rounds:
            fewest = min(position.wounds[seat] for seat in leaders)
            winners = tuple(seat for seat in leaders if position.wounds[seat] == fewest)
            return Verdict("won", winners, damaged=damaged)

        too_high = worst if ending.damage_limit is None else min(worst, ending.damage_limit)
        out = tuple(sorted(seat for seat, score in scores.items() if best < score >= too_high))
        draft = self._draft_order(position, [seat for seat in position.order if seat not in out], damaged)
        return Verdict("tie_break", out=out, draft=draft, damaged=damaged)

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
        return tuple(
            sorted(seats if self.game.market.last_tie == "turn_order" else reversed(seats), key=claim)
        )
