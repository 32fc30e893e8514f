"""Scenarios: one round from a given position. The rulebook's worked examples have the same form."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, PlainSerializer, PlainValidator, ValidationError, model_validator

from rules.events import LEFT, RIGHT, Play, Status
from rules.fields import ANY_CASE, ONE_OR_MANY, Amount, Id, Model, Positive, Whole, refusal
from rules.findings import InputError, Place, fault
from rules.messages import Catalog
from rules.source.decoding import read_text
from rules.source.localized import Localized
from rules.source.parsing import parse
from rules.source.table import MAX_PLAYERS, MAX_PROGRAM
from rules.source.tree import locate
from rules.source.validation import findings_of

say = Catalog(__file__)

_AIMS = {
    **dict.fromkeys(("left", "moon", "влево", "налево", "луна"), LEFT),
    **dict.fromkeys(("right", "sun", "вправо", "направо", "солнце"), RIGHT),
}


def _read_play(value: object) -> Play:
    if isinstance(value, Play):
        return value
    match value.lower().split() if isinstance(value, str) else None:
        case [card]:
            return Play(card)
        case [card, aim] if aim in _AIMS:
            return Play(card, _AIMS[aim])
    raise refusal(say("bad-play", play=str(value)[:80]))


def write_play(play: Play) -> str:
    """A play as a scenario spells it."""
    return play.card + {LEFT: " left", RIGHT: " right", 0: ""}[play.aim]


_Play = Annotated[Play, PlainValidator(_read_play, json_schema_input_type=str), PlainSerializer(write_play)]
_Numbers = Annotated[tuple[Whole, ...], ONE_OR_MANY]


class Player(Model):
    """One seat in a scenario."""

    cell: Whole
    """Where the pawn stands. The moon's half is negative."""
    program: Annotated[tuple[_Play, ...], Field(min_length=1, max_length=MAX_PROGRAM), ONE_OR_MANY]
    """Card ids, each followed by `left` or `right` if it is aimed."""
    damage: Amount = 0
    """The damage already held."""
    wounds: Amount = 0
    """The wounds already held."""
    trait: Id | None = None
    """The player's trait. Naming one puts it in play."""


class Expectation(Model):
    """What the round should come to. Keys that are left out are not compared."""

    cells: _Numbers | None = None
    """Where each pawn ends, by seat."""
    damage: _Numbers | None = None
    """Each player's damage, by seat."""
    wounds: _Numbers | None = None
    """Each player's wounds, by seat."""
    status: Annotated[Status, ANY_CASE] | None = None
    """Whether the game goes on, needs a tie-break round, or is won."""
    winners: _Numbers | None = None
    """The winning seats, in ascending order."""
    out: _Numbers | None = None
    """The seats that drop out, in ascending order."""
    draft: _Numbers | None = None
    """The seats in draft order."""


class Scenario(Model):
    """One round, up to the draft order. Seats count from 1."""

    name: Localized | None = None
    """What it shows."""
    note: Localized | None = None
    """In a worked example: a sentence on what to notice."""
    rule: Id | None = None
    """In a worked example: the id of the rule or chapter under which the rulebook prints it."""
    set: dict[Id, Id] = {}
    """The rulings that it needs."""
    first: Positive = 1
    """The seat with the first-player marker."""
    round: Positive = 1
    """The number of the round."""
    tie_break: Amount = 0
    """Which tie-break round this is, if it is one."""
    players: Annotated[tuple[Player, ...], Field(min_length=1, max_length=MAX_PLAYERS)]
    """The players, by seat."""
    expect: Expectation = Expectation()
    """What the round should come to."""

    @model_validator(mode="after")
    def _is_one_round(self) -> Self:
        lengths = [len(player.program) for player in self.players]
        if min(lengths) != max(lengths):
            raise refusal(say("uneven-programs", lengths=lengths), "players")
        if self.first > len(self.players):
            raise refusal(say("no-such-seat", seat=self.first, players=len(self.players)), "first")
        return self


class ScenarioFile:
    """The scenarios in a YAML or JSON file, which holds one or a list. Raises InputError for any fault."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = read_text(path)
        self._tree: Any = None
        self.scenarios = self._read_json() or self._read_yaml()

    def place(self, index: int, *path: str | int) -> Place:
        """Where a part of the scenario with this index stands."""
        if self._tree is None:
            self._tree, _ = parse(self._text.replace("\t", " "), self.path)
        return locate(self._tree, (index, *path) if isinstance(self._tree, list) else path)

    def _read_json(self) -> list[Scenario]:
        """Many times faster than YAML, but blind to lines: at any fault, the YAML reader takes over."""
        try:
            found = json.loads(self._text, object_pairs_hook=_without_duplicates)
            return [Scenario.model_validate(one) for one in (found if isinstance(found, list) else [found])]
        except (ValueError, RecursionError):
            return []

    def _read_yaml(self) -> list[Scenario]:
        is_json = self.path.suffix.lower() == ".json"
        self._tree, findings = parse(self._text.replace("\t", " ") if is_json else self._text, self.path)
        is_game = isinstance(self._tree, dict) and "cards" in self._tree
        if is_game or not self._tree or not isinstance(self._tree, list | dict):
            raise fault(say("no-scenarios"), Place(self.path, 1))
        scenarios = []
        for index, block in enumerate(self._tree if isinstance(self._tree, list) else [self._tree]):
            try:
                scenarios.append(Scenario.model_validate(block))
            except ValidationError as error:
                findings += findings_of(error, lambda path, index=index: self.place(index, *path))  # type: ignore[misc]
        if findings:
            raise InputError(findings)
        return scenarios


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    block = dict(pairs)
    if len(block) < len(pairs):
        raise ValueError("duplicate key")
    return block
