"""Facts about how a card moves the pawns."""

from __future__ import annotations

from rules.check.claims.bench import YOU, Bench, Trial
from rules.check.claims.encounters import ENEMY, encounter
from rules.check.claims.positions import trials
from rules.check.claims.remarks.seen import Fact, Seen, every_move
from rules.check.claims.telling import say


def _moving(seats: slice) -> Fact:
    def test(bench: Bench) -> Seen:
        moved = (trial for trial in trials(bench) if bench.play(trial).cells[seats] != trial.cells[seats])
        witness = next(moved, None)
        return Seen(witness is not None, witness or trials(bench)[0])

    return test


def _both_move(bench: Bench) -> Seen:
    """Whether the player ever moves in a step in which an enemy is moved."""
    for trial, move in every_move(bench):
        if move.seat == YOU and bench.play(trial).cells[ENEMY:] != trial.cells[ENEMY:]:
            return Seen(True, trial)
    return Seen(False, trials(bench)[0])


def _passes_pawns(bench: Bench) -> Seen | None:
    moves = [(trial, move) for trial, move in every_move(bench) if move.path[0] != move.path[-1]]
    for trial, move in moves:
        low, high = sorted((move.path[0], move.path[-1]))
        if any(low < cell < high for cell in trial.cells):
            return Seen(True, trial)
    return Seen(False, moves[0][0]) if any(len(move.path) > 2 for _, move in moves) else None


def _bounces(bench: Bench) -> Seen | None:
    """A walk that meets the end has bounced if it leaves the end cell again."""
    for trial, move in every_move(bench):
        if move.met_end:
            return Seen(any(abs(cell) == bench.end for cell in move.path[:-1]), trial)
    return None


def _wraps(bench: Bench) -> Seen | None:
    """Whether a card played outwards from an end of the track ever reaches the other end."""
    facing = [trial for trial in trials(bench) if trial.cells[YOU] == -bench.end and trial.aim <= 0]
    if not facing[0].aim:
        return Seen(False, facing[0])
    for trial in facing:
        outcome = bench.play(trial)
        harms_afar = any(harm and trial.cells[seat] != -bench.end for seat, harm in enumerate(outcome.harms))
        if any(move.path[1:2] == (bench.end,) for move in outcome.steps[0]) or (
            harms_afar and not outcome.steps[0]
        ):
            return Seen(True, trial)
    return Seen(False, facing[0])


def _shares_cell(bench: Bench) -> Seen:
    """Whether the player ever moves onto a cell that holds an enemy."""
    for trial, move in every_move(bench):
        if move.seat == YOU and move.path[0] != move.path[-1] and move.path[-1] in trial.cells[ENEMY:]:
            return Seen(True, trial)
    return Seen(False, trials(bench)[0])


def _keeps_number(bench: Bench) -> Seen | None:
    """Whether the player always ends on a cell with the number of the one left."""
    moved = [(trial, move.path) for trial, move in every_move(bench) if move.seat == YOU]
    witness = next((trial for trial, path in moved if abs(path[0]) != abs(path[-1])), None)
    return Seen(witness is None, witness or moved[-1][0]) if moved else None


def _one_cell(bench: Bench) -> Seen:
    """Whether the player ends on the same cell from everywhere."""
    endings = {bench.play(trial).cells[YOU]: trial for trial in trials(bench)}
    return Seen(len(endings) == 1, endings[max(endings)])


def _turns_you(bench: Bench) -> Seen:
    witness = next((trial for trial, move in every_move(bench) if move.seat == YOU and move.turned_by), None)
    return Seen(witness is not None, witness or trials(bench)[0])


def _any_range(bench: Bench) -> Seen:
    """The enemy stands one cell short of the far end, with room to be pushed."""
    far = [Trial.of((-bench.end, bench.end - 1), play) for play in bench.plays]
    if (shot := encounter(bench, "ranged")) and shot.returned:
        far = [trial.with_play(ENEMY, play) for trial in far for play in bench.plays_of("ranged")]
    for trial in far:
        outcome = bench.play(trial)
        if any(outcome.harms) or outcome.cells != trial.cells:
            return Seen(True, trial)
    return Seen(False, far[0])


def _aimed(bench: Bench) -> Seen:
    is_aimed = len(bench.plays) > 1
    return Seen(is_aimed or bench.of_trait, None, say("is-aimed") if is_aimed else say("not-aimed"))


FACTS: dict[str, Fact] = {
    "you_move": _moving(slice(ENEMY)),
    "enemies_move": _moving(slice(ENEMY, None)),
    "both_move": _both_move,
    "passes_pawns": _passes_pawns,
    "bounces": _bounces,
    "wraps": _wraps,
    "shares_cell": _shares_cell,
    "keeps_number": _keeps_number,
    "one_cell": _one_cell,
    "turns_you": _turns_you,
    "any_range": _any_range,
    "aimed": _aimed,
    "minds_harm": lambda bench: Seen(bench.minds_harm(), None, say("harm-is-ignored")),
    "free_choice": lambda bench: Seen(False, None, say("no-choice-of-cell")),
    "offers_choice": lambda bench: Seen(False, None, say("no-choice-of-effect")),
}
