"""Facts about whom a card harms."""

from __future__ import annotations

from dataclasses import replace

from rules.check.claims.bench import YOU, Bench, Trial
from rules.check.claims.encounters import BYSTANDER, ENEMY
from rules.check.claims.positions import trials
from rules.check.claims.remarks.seen import Fact, Seen, every_move
from rules.check.claims.stances import encounters
from rules.check.claims.telling import say


def _harms(bench: Bench) -> Seen:
    witness = next((trial for trial in trials(bench) if any(bench.play(trial).harms)), None)
    return Seen(witness is not None, witness or trials(bench)[0])


def _harms_passed(bench: Bench) -> Seen | None:
    for trial, move in every_move(bench):
        if move.seat == YOU and len(trial.cells) == 2 and trial.cells[ENEMY] in move.path[1:-1]:
            return Seen(bool(bench.play(trial).harms[ENEMY]), trial)
    return None


def _pierces(bench: Bench) -> Seen:
    """Whether an attack that harms an enemy goes on to harm the one behind."""
    trial = Trial.of((-bench.end, 1 - bench.end, 2 - bench.end), bench.plays[0])
    return Seen(all(bench.play(trial).harms[ENEMY:]), trial)


def _single_target(bench: Bench) -> Seen | None:
    """Whether, of two enemies on one cell, the card harms or moves only one."""
    for trial in trials(bench):
        outcome = bench.play(trial)
        touched = [
            bool(outcome.harms[seat]) or outcome.cells[seat] != cell for seat, cell in enumerate(trial.cells)
        ]
        if len(trial.cells) == 3 and trial.cells[ENEMY] == trial.cells[BYSTANDER] and any(touched[ENEMY:]):
            return Seen(not all(touched[ENEMY:]), trial)
    return None


def _wears_off(bench: Bench) -> Seen | None:
    """Whether the same step, played twice, harms the enemy less the second time."""
    answered = [met.trial for met in encounters(bench).values() if met.returned]
    for trial in (*answered, *trials(bench)):
        once = bench.play(trial)
        if once.cells == trial.cells and any(once.harms[ENEMY:]):
            twice = replace(trial, programs=tuple(program * 2 for program in trial.programs))
            repeats = bench.play(twice).harms == tuple(harm + harm for harm in once.harms)
            return Seen(not repeats, twice, say("every-time"))
    return None


FACTS: dict[str, Fact] = {
    "harms": _harms,
    "harms_passed": _harms_passed,
    "pierces": _pierces,
    "single_target": _single_target,
    "wears_off": _wears_off,
    "heals": lambda bench: Seen(bench.heals(), None, say("never-heals")),
}
