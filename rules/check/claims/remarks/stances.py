"""Facts about whom a stance protects, and for how long."""

from __future__ import annotations

from dataclasses import replace

from rules.check.claims import telling
from rules.check.claims.bench import IDLE, YOU, Bench, Trial
from rules.check.claims.encounters import BYSTANDER, ENEMY, a_step_later, encounter, fate
from rules.check.claims.positions import sign
from rules.check.claims.remarks.seen import Fact, Seen, outcome_in_words
from rules.check.claims.stances import encounters, passing
from rules.check.claims.telling import say
from rules.check.reading.meaning import ATTACKS


def _changes_harm_taken(bench: Bench) -> Seen | None:
    """Whether some attack does the player other harm than it does an idle one."""
    seen = None
    for attack, met in encounters(bench).items():
        if attack in ATTACKS and not (seen and seen.holds):
            words = say("enemy-plays", name=telling.name(attack), seen=outcome_in_words(bench, met.trial))
            seen = Seen(bench.play(met.trial).harms[YOU] != met.usual, met.trial, words)
    return seen


def _stops_only_one(bench: Bench) -> Seen | None:
    """Whether a second attacker, beside the first, gets through."""
    for attack, met in encounters(bench).items():
        if attack in ATTACKS and met.safe:
            own, other = met.trial.cells[:2]
            yours, theirs = (program[0] for program in met.trial.programs[:2])
            trial = Trial.of((own, other, other), yours, theirs, theirs)
            words = say("enemy-plays", name=telling.name(attack), seen=outcome_in_words(bench, trial))
            return Seen(bool(bench.play(trial).harms[YOU]), trial, words)
    return None


def _needs_centre(bench: Bench) -> Seen | None:
    """Whether an attack that the stance stops on the centre gets through one cell away from it."""
    for attack, met in encounters(bench).items():
        if attack in ATTACKS and met.safe:
            shift = -1 if max(met.trial.cells) > 0 else 1
            trial = replace(met.trial, cells=tuple(cell + shift for cell in met.trial.cells))
            words = say("enemy-plays", name=telling.name(attack), seen=outcome_in_words(bench, trial))
            return Seen(bool(bench.play(trial).harms[YOU]), trial, words)
    return None


def _with_bystander(bench: Bench, attack: str, behind: bool) -> Seen | None:
    """Whether the attack harms a third pawn on the player's cell, or on the cell behind it."""
    met = encounter(bench, attack)
    if met is None:
        return None
    own, other = bench.play(met.trial).cells[:2]
    cell = own + sign(own - other) * behind
    trial = Trial.of((*met.trial.cells[:2], cell), *(program[0] for program in met.trial.programs[:2]))
    if abs(cell) > bench.end or bench.play(trial).cells != (own, other, cell):
        return None
    harmed = bench.play(trial).harms[BYSTANDER] != bench.play(trial.with_play(ENEMY, IDLE)).harms[BYSTANDER]
    return Seen(
        harmed, trial, say("enemy-plays", name=telling.name(attack), seen=outcome_in_words(bench, trial))
    )


def _covers_others(bench: Bench) -> Seen | None:
    stopped = [attack for attack, met in encounters(bench).items() if attack in ATTACKS and met.safe]
    seen = _with_bystander(bench, stopped[0], behind=False) if stopped else None
    return replace(seen, holds=not seen.holds) if seen else None


def _leaves_freely(bench: Bench) -> Seen:
    """Whether an enemy who starts on the player's cell walks off as from an idle player's."""
    trial = Trial.of((0, 0), bench.plays[0], bench.plays_of("walk:2")[0])
    return Seen(bench.play(trial).cells[ENEMY] == bench.play(trial.with_play(YOU, IDLE)).cells[ENEMY], trial)


def _still_holds(bench: Bench, first: int) -> Seen | None:
    """Whether the stance works in the next step, when `first` leads that step. None if there is no stance."""
    for attack, met in encounters(bench).items():
        if attack in ATTACKS and met.safe:
            trial = a_step_later(met.trial, first)
            holds = not bench.play(trial).harms[YOU]
            break
    else:
        walk, turns = passing(bench, "walk", "turned")
        if not (walk and turns):
            return None
        trial = a_step_later(walk, first)
        holds = "turned" in fate(bench, trial)
    return Seen(holds, trial, say("stance-lingers") if holds else say("stance-is-over"))


def _ends_by(first: int) -> Fact:
    def ends(bench: Bench) -> Seen:
        seen = _still_holds(bench, first)
        return replace(seen, holds=not seen.holds) if seen else Seen(True)

    return ends


FACTS: dict[str, Fact] = {
    "changes_harm_taken": _changes_harm_taken,
    "stops_only_one": _stops_only_one,
    "needs_centre": _needs_centre,
    "shot_flies_on": lambda bench: _with_bystander(bench, "ranged", behind=True),
    "leaves_freely": _leaves_freely,
    "covers_others": _covers_others,
    "lasts_step": _ends_by(ENEMY),
    "lasts_card": _ends_by(YOU),
    "lasts_turn": _ends_by(YOU),
    "lasts_round": lambda bench: _still_holds(bench, YOU) or Seen(True),
}
