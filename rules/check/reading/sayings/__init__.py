"""Sayings: clauses that are known by their senses in any order, and mean something that can be put plainly.

Each file in this folder lists some. The first that fits a clause is taken.

    like:   a text with such a clause; the tests read it
    when:   what the text has told so far, from `_SETTINGS`; `-attack` is "no attack"
    needs:  senses that must all be there; `a/b` is either, and `a+b` is both, side by side
    may:    senses that may be there too
    never:  senses that must not be
    order:  senses that must first appear in this order
    means:  the senses to read instead; `{threat}` copies, as in the grammar. Left out, it is nothing new.

A `not` that `may` lists reverses a fact.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import yaml

from rules.check.reading.clause import Clause, Story
from rules.check.reading.grammar import fill
from rules.check.reading.meaning import (
    ATTACKS,
    ActsAs,
    Claim,
    Further,
    Health,
    Passers,
    Remark,
    SendsBack,
    Shield,
    Strike,
    Travel,
)
from rules.messages import FastLoader

_REVERSED = {"fact": "denied", "denied": "fact"}
_GROUPS = {"YOU": "you self your", "FOE": "enemy they all any", "HARM": "damage wounds harm"}


def _attacks(claim: Claim) -> bool:
    return isinstance(claim, Strike) or (isinstance(claim, ActsAs) and claim.kind in ATTACKS)


def _protects(claim: Claim | None) -> bool:
    return isinstance(claim, Shield | SendsBack) or claim == ActsAs("guard")


def _told(test: Callable[[Claim], object]) -> Callable[[Story], bool]:
    return lambda story: any(test(statement.claim) for statement in story.statements)


_SETTINGS: dict[str, Callable[[Story], bool]] = {
    "trait": lambda story: story.of_trait,
    "movement": _told(lambda claim: isinstance(claim, Travel)),
    "walk": _told(lambda claim: isinstance(claim, Travel) and claim.cells and not claim.movers),
    "approach": _told(lambda claim: isinstance(claim, Travel) and claim.goal),
    "moves_enemies": _told(lambda claim: isinstance(claim, Travel) and claim.movers),
    "mirror": _told(lambda claim: isinstance(claim, Travel) and claim.heading == "mirror"),
    "attack": _told(_attacks),
    "extra_harm": _told(lambda claim: isinstance(claim, Strike) and claim.extra and claim.harm),
    "protection": _told(_protects),
    "just_protection": lambda story: _protects(story.last_of(Shield, SendsBack, ActsAs, Strike, Travel)),
    "answer": _told(lambda claim: isinstance(claim, SendsBack)),
    "turning": _told(lambda claim: isinstance(claim, Passers)),
    "bonus": _told(lambda claim: isinstance(claim, Further)),
    "health": _told(lambda claim: isinstance(claim, Health)),
    "remark": _told(lambda claim: isinstance(claim, Remark)),
    "tie": lambda story: story.waiting and any(case.kind == "tie" for group in story.when for case in group),
    "attacked": lambda story: bool(story.attacked_by),
}
_UNDER_A_CONDITION = ("tie", "attacked")


@dataclass(frozen=True)
class Saying:
    like: str
    needs: str
    when: str = ""
    may: str = ""
    never: str = ""
    order: str = ""
    means: str = ""

    def fits(self, clause: Clause, story: Story) -> bool:
        return (
            all(any(map(clause.has_run, choices)) for choices in _choices(self.needs))
            and not any(clause.has_run(run) for choices in _choices(self.never) for run in choices)
            and all(clause.precedes(" ".join(a), " ".join(b)) for a, b in pairwise(_choices(self.order)))
            and self._suits(story)
        )

    def meaning(self, clause: Clause) -> list[str]:
        senses = fill(self.means.split(), clause.senses)
        if clause.has("not") and "not" in self.may.split():
            parts = (sense.partition(":") for sense in senses)
            return [_REVERSED.get(name, name) + colon + value for name, colon, value in parts]
        return senses

    def _suits(self, story: Story) -> bool:
        def holds(setting: str) -> bool:
            return _SETTINGS[setting.removeprefix("-")](story) != setting.startswith("-")

        wanted = _choices(self.when)
        is_governed = any(name in _UNDER_A_CONDITION and holds(name) for names in wanted for name in names)
        return (is_governed or not story.waiting) and all(any(map(holds, names)) for names in wanted)


def find(senses: Sequence[str], story: Story) -> list[str] | None:
    """What the clause means, if it is a saying."""
    clause = Clause(senses)
    possible = frozenset.intersection(*map(_allowing, senses)) if senses else ()
    found = (sayings()[at] for at in sorted(possible))
    return next((saying.meaning(clause) for saying in found if saying.fits(clause, story)), None)


@cache
def sayings() -> tuple[Saying, ...]:
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return tuple(Saying(**entry) for path in files for entry in yaml.load(path.read_bytes(), FastLoader))


@cache
def _choices(spec: str) -> list[list[str]]:
    """`a/b+c FOE` -> [[a, b c], [enemy, they, ...]]."""
    return [
        [name.replace("+", " ") for choice in part.split("/") for name in _GROUPS.get(choice, choice).split()]
        for part in spec.split()
    ]


@cache
def _allowing(sense: str) -> frozenset[int]:
    """The places of the sayings in which this sense may stand."""
    alone = Clause([sense])
    return frozenset(at for at, one in enumerate(sayings()) if alone.holds_only(_allowed(one.needs, one.may)))


@cache
def _allowed(needs: str, may: str) -> str:
    return " ".join(name for choices in _choices(f"{needs} {may}") for name in choices)
