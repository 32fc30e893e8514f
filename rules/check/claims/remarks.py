"""Testing the small facts that a text adds: how long, how far, at the end of the track, against a stance."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules.check.claims import telling
from rules.check.claims.bench import IDLE, YOU, Bench, Trial
from rules.check.claims.encounters import BYSTANDER, ENEMY, a_step_later, encounter, fate
from rules.check.claims.faults import Contradiction, Evidence, Fault, Untested, claims_of
from rules.check.claims.positions import sign, trials
from rules.check.claims.stances import encounters, passing
from rules.check.claims.telling import say
from rules.check.reading.meaning import ATTACKS, Meets, Remark, Statement
from rules.events import Moved
from rules.messages import Message


@dataclass(frozen=True)
class _Seen:
    """Whether a fact holds, and the trial that shows it."""

    holds: bool
    trial: Trial | None = None
    words: Message | None = None


def remark_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    for statement, remark in claims_of(statements, Remark):
        yield from _judge(bench, statement, remark.holds, _FACTS[remark.fact](bench))
    for statement, claim in claims_of(statements, Meets):
        yield from _judge(bench, statement, claim.prevails, prevails(bench, claim.stance))


def _judge(bench: Bench, statement: Statement, claimed: bool, seen: _Seen | None) -> Iterator[Fault]:
    if seen is None:
        yield Untested(statement)
    elif seen.holds != claimed:
        yield Contradiction(
            statement, None, Evidence(bench, seen.trial, seen.words or _outcome(bench, seen.trial))
        )


def _outcome(bench: Bench, trial: Trial | None) -> Message:
    assert trial is not None
    outcome = bench.play(trial)
    moves, harms = telling.movements(trial.cells, outcome.cells), telling.harms(trial.cells, outcome.harms)
    return say("and", first=moves, second=harms)


def prevails(bench: Bench, stance: str) -> _Seen:
    """Whether the card does to enemies in this stance all that it does to idle ones."""
    [play] = bench.plays_of(stance)
    example = None
    for trial in trials(bench):
        armed = Trial.of(trial.cells, trial.programs[YOU][0], *[play] * (len(trial.cells) - 1))
        armed = replace(armed, first=len(trial.cells) > 1)
        calm, outcome = bench.play(trial), bench.play(armed)
        words = say("against-stance", name=telling.name(stance), seen=_outcome(bench, armed))
        if (calm.cells, calm.harms[1:]) != (outcome.cells, outcome.harms[1:]):
            return _Seen(False, armed, words)
        if example is None and (any(calm.harms) or calm.cells != trial.cells):
            example = _Seen(True, armed, words)
    return example or _Seen(True, None, say("does-nothing"))


def _moves(bench: Bench) -> Iterator[tuple[Trial, Moved]]:
    return ((trial, move) for trial in trials(bench) for move in bench.play(trial).steps[0])


def _moving(seats: slice) -> Callable[[Bench], _Seen]:
    def moves(bench: Bench) -> _Seen:
        moved = (trial for trial in trials(bench) if bench.play(trial).cells[seats] != trial.cells[seats])
        witness = next(moved, None)
        return _Seen(witness is not None, witness or trials(bench)[0])

    return moves


def _softens(bench: Bench) -> _Seen | None:
    """Whether some attack does the player less harm than it does an idle one."""
    seen = None
    for attack, met in encounters(bench).items():
        if attack in ATTACKS and not (seen and seen.holds):
            words = say("enemy-plays", name=telling.name(attack), seen=_outcome(bench, met.trial))
            seen = _Seen(bench.play(met.trial).harms[YOU] != met.usual, met.trial, words)
    return seen


def _passes_pawns(bench: Bench) -> _Seen | None:
    moves = [(trial, move) for trial, move in _moves(bench) if move.path[0] != move.path[-1]]
    for trial, move in moves:
        low, high = sorted((move.path[0], move.path[-1]))
        if any(low < cell < high for cell in trial.cells):
            return _Seen(True, trial)
    return _Seen(False, moves[0][0]) if any(len(move.path) > 2 for _, move in moves) else None


def _bounces(bench: Bench) -> _Seen | None:
    """A walk that meets the end has bounced if it leaves the end cell again."""
    for trial, move in _moves(bench):
        if move.met_end:
            return _Seen(any(abs(cell) == bench.end for cell in move.path[:-1]), trial)
    return None


def _wraps(bench: Bench) -> _Seen | None:
    """Whether a card played outwards from an end of the track ever reaches the other end."""
    facing = [trial for trial in trials(bench) if trial.cells[YOU] == -bench.end and trial.aim <= 0]
    if not facing[0].aim:
        return _Seen(False, facing[0])
    for trial in facing:
        outcome = bench.play(trial)
        harms_afar = any(harm and trial.cells[seat] != -bench.end for seat, harm in enumerate(outcome.harms))
        if any(move.path[1:2] == (bench.end,) for move in outcome.steps[0]) or (
            harms_afar and not outcome.steps[0]
        ):
            return _Seen(True, trial)
    return _Seen(False, facing[0])


def _any_range(bench: Bench) -> _Seen:
    """The enemy stands one cell short of the far end, with room to be pushed."""
    far = [Trial.of((-bench.end, bench.end - 1), play) for play in bench.plays]
    for trial in far:
        outcome = bench.play(trial)
        if any(outcome.harms) or outcome.cells != trial.cells:
            return _Seen(True, trial)
    return _Seen(False, far[0])


def _pierces(bench: Bench) -> _Seen:
    """Whether an attack that harms an enemy goes on to harm the one behind."""
    trial = Trial.of((-bench.end, 1 - bench.end, 2 - bench.end), bench.plays[0])
    return _Seen(all(bench.play(trial).harms[ENEMY:]), trial)


def _shares_cell(bench: Bench) -> _Seen:
    """Whether the player ever moves onto a cell that holds an enemy."""
    for trial, move in _moves(bench):
        if move.seat == YOU and move.path[0] != move.path[-1] and move.path[-1] in trial.cells[ENEMY:]:
            return _Seen(True, trial)
    return _Seen(False, trials(bench)[0])


def _single_target(bench: Bench) -> _Seen | None:
    """Whether, of two enemies on one cell, the card harms or moves only one."""
    for trial in trials(bench):
        outcome = bench.play(trial)
        touched = [
            bool(outcome.harms[seat]) or outcome.cells[seat] != cell for seat, cell in enumerate(trial.cells)
        ]
        if len(trial.cells) == 3 and trial.cells[ENEMY] == trial.cells[BYSTANDER] and any(touched[ENEMY:]):
            return _Seen(not all(touched[ENEMY:]), trial)
    return None


def _turns_you(bench: Bench) -> _Seen:
    witness = next((trial for trial, move in _moves(bench) if move.seat == YOU and move.turned_by), None)
    return _Seen(witness is not None, witness or trials(bench)[0])


def _harms(bench: Bench) -> _Seen:
    witness = next((trial for trial in trials(bench) if any(bench.play(trial).harms)), None)
    return _Seen(witness is not None, witness or trials(bench)[0])


def _harms_passed(bench: Bench) -> _Seen | None:
    for trial, move in _moves(bench):
        if move.seat == YOU and len(trial.cells) == 2 and trial.cells[ENEMY] in move.path[1:-1]:
            return _Seen(bool(bench.play(trial).harms[ENEMY]), trial)
    return None


def _wears_off(bench: Bench) -> _Seen | None:
    """Whether the same step, played twice, harms the enemy less the second time."""
    answered = [met.trial for met in encounters(bench).values() if met.returned]
    for trial in (*answered, *trials(bench)):
        once = bench.play(trial)
        if once.cells == trial.cells and any(once.harms[ENEMY:]):
            twice = replace(trial, programs=tuple(program * 2 for program in trial.programs))
            repeats = bench.play(twice).harms == tuple(harm + harm for harm in once.harms)
            return _Seen(not repeats, twice, say("every-time"))
    return None


def _aimed(bench: Bench) -> _Seen:
    is_aimed = len(bench.plays) > 1
    return _Seen(is_aimed or bench.of_trait, None, say("is-aimed") if is_aimed else say("not-aimed"))


def _bonus_spent(bench: Bench) -> _Seen | None:
    """Whether a first card that is aimed off the track still leaves the second one without the bonus."""
    if len(bench.plays) == 1:
        return None
    inward, outward = bench.plays
    trial = Trial((-bench.end, bench.end), ((outward, inward), (IDLE, IDLE)))
    lengths = [
        [len(move.path) for move in bench.play(one).steps[-1]]
        for one in (trial, replace(trial, with_trait=False))
    ]
    return _Seen(lengths[0] == lengths[1], trial)


def _with_bystander(bench: Bench, attack: str, behind: bool) -> _Seen | None:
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
    return _Seen(harmed, trial, say("enemy-plays", name=telling.name(attack), seen=_outcome(bench, trial)))


def _covers_others(bench: Bench) -> _Seen | None:
    stopped = [attack for attack, met in encounters(bench).items() if attack in ATTACKS and met.safe]
    seen = _with_bystander(bench, stopped[0], behind=False) if stopped else None
    return replace(seen, holds=not seen.holds) if seen else None


def _still_holds(bench: Bench, first: int) -> _Seen | None:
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
    return _Seen(holds, trial, say("stance-lingers") if holds else say("stance-is-over"))


def _ends_by(first: int) -> Callable[[Bench], _Seen]:
    def ends(bench: Bench) -> _Seen:
        seen = _still_holds(bench, first)
        return replace(seen, holds=not seen.holds) if seen else _Seen(True)

    return ends


_FACTS: dict[str, Callable[[Bench], _Seen | None]] = {
    "you_move": _moving(slice(ENEMY)),
    "enemies_move": _moving(slice(ENEMY, None)),
    "softens": _softens,
    "harms": _harms,
    "single_target": _single_target,
    "minds_harm": lambda bench: _Seen(bench.minds_harm(), None, say("harm-is-ignored")),
    "shares_cell": _shares_cell,
    "turns_you": _turns_you,
    "pierces": _pierces,
    "harms_passed": _harms_passed,
    "wears_off": _wears_off,
    "free_choice": lambda bench: _Seen(False, None, say("no-choice-of-cell")),
    "offers_choice": lambda bench: _Seen(False, None, say("no-choice-of-effect")),
    "heals": lambda bench: _Seen(bench.heals(), None, say("never-heals")),
    "health_counts": lambda bench: _Seen(bench.extra_health() != 0, None, say("health-counts")),
    "passes_pawns": _passes_pawns,
    "bounces": _bounces,
    "wraps": _wraps,
    "any_range": _any_range,
    "aimed": _aimed,
    "shot_flies_on": lambda bench: _with_bystander(bench, "ranged", behind=True),
    "covers_others": _covers_others,
    "lasts_step": _ends_by(ENEMY),
    "lasts_card": _ends_by(YOU),
    "lasts_turn": _ends_by(YOU),
    "lasts_round": lambda bench: _still_holds(bench, YOU) or _Seen(True),
    "changes_draft": lambda bench: _Seen(bench.changes_draft(), None, say("draft-unchanged")),
    "bonus_spent": _bonus_spent,
    "helps_enemies": lambda bench: _Seen(False, None, say("trait-is-yours")),
}
