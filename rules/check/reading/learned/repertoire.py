"""The readings that the network chooses from, stored one to a line."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, get_args

from pydantic import TypeAdapter

from rules.check.reading.meaning import Claim, Reading, Statement, Travel, Unread

_KINDS = {kind.__name__: kind for kind in get_args(Claim)}

Standing = Literal["typical card", "typical trait", "true", "false"]
"""Whether a gloss is true of some card or trait that the network learned from, or even its usual gloss.

A false text is often known only to be false, so a false gloss may be learned in place of another.
"""


@dataclass(frozen=True)
class Gloss:
    """All that a whole text claims. Without claims, it stands for a text that is not all rules."""

    claims: tuple[Claim, ...] = ()
    standing: Standing = field(default="false", compare=False)

    @classmethod
    def of(cls, reading: Reading) -> Gloss:
        """The sure claims. Only the order of movements matters, so the others are sorted."""
        claims = dict.fromkeys(one.claim for one in reading.statements if not one.doubtful)
        travels = [claim for claim in claims if isinstance(claim, Travel)]
        others = sorted(claims.keys() - travels, key=lambda claim: cls((claim,)).as_line())
        return cls((*travels, *others))

    def reading(self) -> Reading:
        """It quotes no sentence, as a gloss stands for the whole text."""
        if not self.claims:
            return Reading(unread=(Unread(""),))
        return Reading(tuple(Statement(claim, "") for claim in self.claims))

    def as_line(self) -> str:
        claims = [[type(claim).__name__, fields_of(claim)] for claim in self.claims]
        return json.dumps([self.standing, *claims])

    @classmethod
    def from_line(cls, line: str) -> Gloss:
        standing, *claims = json.loads(line)
        return cls(tuple(_adapter(kind).validate_python(fields) for kind, fields in claims), standing)


def fields_of(claim: Claim) -> dict[str, Any]:
    """Those that the words have set, with sets in order so that equal claims are written alike."""
    fields = _adapter(type(claim).__name__).dump_python(claim, mode="json", exclude_defaults=True)
    return {
        name: sorted(value) if isinstance(getattr(claim, name), frozenset) else value
        for name, value in fields.items()
    }


@cache
def _adapter(kind: str) -> TypeAdapter[Claim]:
    return TypeAdapter(_KINDS[kind])
