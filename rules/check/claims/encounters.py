"""Setting enemies on the player, to see what the card protects from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from rules.check.claims.bench import IDLE, YOU, Bench, Outcome, Trial
from rules.check.claims.positions import by_distance, own_cells
from rules.check.reading.meaning import ATTACKS, Harm
from rules.events import Moved, Play

ENEMY, BYSTANDER = 1, 2
_NO_HARM = Harm()


@dataclass(frozen=True)
class Encounter:
    """An enemy's card that would reach an idle player, played against the card under test."""

    trial: Trial
    safe: bool
    usual: Harm = _NO_HARM
    """What the attack does to an idle player."""
    returned: Harm = _NO_HARM
    """What the attacker takes for it."""


_FOUND: WeakKeyDictionary[Bench, dict[str, Encounter | None]] = WeakKeyDictionary()


def encounter(bench: Bench, threat: str) -> Encounter | None:
    """None if the card never leaves the player where this threat could reach."""
    found = _FOUND.setdefault(bench, {})
    if threat not in found:
        found[threat] = _search(bench, threat)
    return found[threat]


def _search(bench: Bench, threat: str) -> Encounter | None:
    for quiet in _layouts(bench):
        # From the centre, the way to the player is also the way that an enemy goes who sees nobody.
        if threat == "homing" and quiet.cells[YOU] == 0:
            continue
        calm = bench.play(quiet)
        for play in bench.plays_of(threat):
            trial = quiet.with_play(ENEMY, play)
            found = _attack(bench, trial, calm) if threat in ATTACKS else _movement(bench, trial, calm)
            if found:
                return found
    return None


def _layouts(bench: Bench) -> Iterator[Trial]:
    """A bystander on the player's cell keeps a card that goes to the nearest enemy from doing so."""
    for crowded in (False, True):
        for own in own_cells(bench.end):
            for other in by_distance(bench.end, own):
                cells = (own, other, own) if crowded else (own, other)
                yield from (Trial.of(cells, play) for play in bench.plays)


def _idle(trial: Trial, cells: tuple[int, ...]) -> Trial:
    return replace(trial.with_play(YOU, IDLE), cells=cells, with_trait=False)


def _attack(bench: Bench, trial: Trial, calm: Outcome) -> Encounter | None:
    usual = bench.play(_idle(trial, calm.cells)).harms[YOU]
    if not usual:
        return None
    harms, anyway = bench.play(trial).harms, calm.harms[ENEMY]
    returned = Harm(harms[ENEMY].damage - anyway.damage, harms[ENEMY].wounds - anyway.wounds)
    return Encounter(trial, not harms[YOU], usual, returned)


def _movement(bench: Bench, trial: Trial, calm: Outcome) -> Encounter | None:
    """The player is safe if the enemy's card does just what it would do with the player off the track."""
    if calm.cells[1:] != trial.cells[1:]:
        return None
    alone = Trial(trial.cells[1:], trial.programs[1:], with_trait=False)
    unopposed = _doings(bench.play(alone), by=0, seats_removed=1)
    if any(
        _doings(bench.play(_idle(trial, cells)), ENEMY) == unopposed for cells in (trial.cells, calm.cells)
    ):
        return None
    return Encounter(trial, _doings(bench.play(trial), ENEMY) == unopposed)


def _doings(outcome: Outcome, by: int, seats_removed: int = 0) -> list[tuple[int, tuple[int, ...]]]:
    return [(move.seat + seats_removed, move.path) for move in outcome.steps[-1] if move.by == by]


def a_step_later(trial: Trial, first: int) -> Trial:
    """The enemy's card comes in the next step, while the player's next card does nothing."""
    own, *others = trial.programs
    return replace(trial, programs=((*own, IDLE), *((IDLE, *program) for program in others)), first=first)


def passings(bench: Bench, manner: str) -> Iterator[Trial]:
    """An enemy who walks, jumps, is pushed or teleports into the player's cell, or approaches it."""
    for quiet in _layouts(bench):
        calm = bench.play(quiet)
        own, other = quiet.cells[:2]
        if calm.cells[1:] != quiet.cells[1:]:
            continue
        for cell in dict.fromkeys((own, calm.cells[YOU])):
            way = cell - other
            if manner == "approach" and abs(way) == 2:
                yield from _sent(bench, quiet, "walk", way // 2)
            elif manner != "approach" and abs(way) == 1 and abs(cell + way) <= bench.end:
                yield from _sent(bench, quiet, manner, way)


def _sent(bench: Bench, quiet: Trial, manner: str, way: int) -> Iterator[Trial]:
    prop = bench.plays_of(manner if manner == "teleport" else f"{manner}:2")[0]
    play = Play(prop.card, way if prop.aim else 0)
    behind = quiet.cells[ENEMY] - way
    if manner != "push":
        yield quiet.with_play(ENEMY, play)
    elif abs(behind) <= bench.end:
        yield Trial.of((*quiet.cells[:2], behind), quiet.programs[YOU][0], IDLE, play)


def fate(bench: Bench, trial: Trial) -> set[str]:
    """What became of the enemy in a trial from `passings`."""
    outcome = bench.play(trial)
    moves: list[Moved] = [move for move in outcome.steps[-1] if move.seat == ENEMY and move.by != YOU]
    path = moves[0].path if moves else ()
    turned = len(path) == 3 and path[0] == path[2]
    stopped = bool(moves) and moves[0].gait != "go" and len(path) < 3
    harmed = outcome.harms[ENEMY] and not _harm_on_arrival(bench, trial, outcome)
    fates = {"turned": turned, "stopped": stopped, "barred": turned or stopped, "harmed": harmed}
    return {name for name, happened in fates.items() if happened}


def _harm_on_arrival(bench: Bench, trial: Trial, outcome: Outcome) -> Harm:
    """What the enemy would take by merely standing where the walk ended."""
    standing = Trial.of((trial.cells[YOU], *outcome.cells[1:]), trial.programs[YOU][0])
    return bench.play(standing).harms[ENEMY]
