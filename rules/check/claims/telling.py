"""Putting a trial and its outcome into words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from rules.check.claims.bench import IDLE, YOU, Trial
from rules.check.reading.meaning import Harm
from rules.messages import Catalog, Message

say = Catalog(__file__)


def cell(number: int) -> str:
    return str(number).replace("-", "−")


def scene(trial: Trial) -> Message:
    """ "With you on cell 0 and the enemy on cell 2, aiming right"."""
    own, *others = map(cell, trial.cells)
    if not others:
        pawns = say("scene-alone", cell=own)
    elif others == [own]:
        pawns = say("scene-together", cell=own)
    elif len(others) == 1:
        pawns = say("scene-one-enemy", own=own, other=others[0])
    else:
        pawns = say("scene-enemies", own=own, others=others)
    if not trial.aim or trial.programs[YOU][0] == IDLE:
        return pawns
    return say("scene-aimed-right", pawns=pawns) if trial.aim > 0 else say("scene-aimed-left", pawns=pawns)


def harm(amount: Harm) -> Message:
    parts = [say("amount-damage", count=amount.damage)] if amount.damage else []
    if amount.wounds == 1:
        parts.append(say("amount-one-wound"))
    elif amount.wounds % 10 in (2, 3, 4) and amount.wounds // 10 % 10 != 1:
        parts.append(say("amount-few-wounds", count=amount.wounds))
    elif amount.wounds:
        parts.append(say("amount-many-wounds", count=amount.wounds))
    return _joined(parts, say("amount-none"))


def distance(cells: int) -> Message:
    return say("amount-one-cell") if cells == 1 else say("amount-cells", count=cells)


def movements(before: Sequence[int], after: Sequence[int]) -> Message:
    moves = [
        say("you-go", cell=cell(end))
        if seat == YOU
        else say("enemy-goes", who=_enemy(before, seat), cell=cell(end))
        for seat, (start, end) in enumerate(zip(before, after, strict=True))
        if start != end
    ]
    return _joined(moves, say("nobody-moves"))


def harms(cells: Sequence[int], amounts: Sequence[Harm]) -> Message:
    hits = [
        say("you-take", harm=harm(amount))
        if seat == YOU
        else say("enemy-takes", who=_enemy(cells, seat), harm=harm(amount))
        for seat, amount in enumerate(amounts)
        if amount
    ]
    return _joined(hits, say("nobody-is-harmed"))


def name(kind: str) -> Message:
    """What a kind of prop is called."""
    return {
        "melee": say("name-melee"),
        "ranged": say("name-ranged"),
        "grenade": say("name-grenade"),
        "walk": say("name-walk"),
        "jump": say("name-jump"),
        "push": say("name-push"),
        "hook": say("name-hook"),
        "grapple": say("name-grapple"),
        "teleport": say("name-teleport"),
        "homing": say("name-homing"),
        "guard": say("name-guard"),
        "dodge": say("name-dodge"),
        "reflect": say("name-reflect"),
        "redirect": say("name-redirect"),
        "invisible": say("name-invisible"),
    }[kind]


def _enemy(cells: Sequence[int], seat: int) -> Message:
    return say("the-enemy") if len(cells) == 2 else say("the-enemy-from", cell=cell(cells[seat]))


def _joined(parts: Sequence[Message], otherwise: Message) -> Message:
    return reduce(lambda first, second: say("and", first=first, second=second), parts) if parts else otherwise
