"""`kit.json`: the record of what was printed, from which a later build knows what to print again."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field, ValidationError

from rules.fields import ANY_CASE, AS_TYPED, Model, Positive
from rules.findings import InputError, Place, fault
from rules.messages import Catalog
from rules.source.parsing import read_tree
from rules.source.printing import Layout, Paper
from rules.source.tree import Block, locate
from rules.source.validation import findings_of

say = Catalog(__file__)

RECORD = "kit.json"
FORMAT = 1

Part = Literal["cards", "board", "extras", "rulebook"]
PARTS: tuple[Part, ...] = get_args(Part)
"""In print order."""


class PrintedCards(Model):
    """Cards that are alike in every way."""

    id: str
    deck: Annotated[Literal["standard", "market", "trait"], ANY_CASE]
    seat: Positive | None = None
    name: str = ""
    copies: Annotated[int, Field(ge=1, le=100_000), AS_TYPED]
    fingerprint: str

    @property
    def identity(self) -> tuple[object, ...]:
        return self.id, self.deck, self.seat, self.fingerprint


class PrintedRule(Model):
    """A numbered paragraph of the rulebook."""

    key: str
    number: str
    title: str = ""
    fingerprint: str


class PrintedPart(Model):
    """One PDF, and what it was built from."""

    version: str = ""
    rulings: dict[str, str] = Field(default_factory=dict)
    pages: tuple[str, ...] = ()
    """A fingerprint of each page; cards have their own instead."""


class PrintedEdition(Model):
    """All that has been printed in one language."""

    players: Positive
    paper: Annotated[Paper, ANY_CASE]
    layout: Annotated[Layout, ANY_CASE]
    parts: dict[Part, PrintedPart] = Field(default_factory=dict)
    cards: tuple[PrintedCards, ...] = ()
    rules: tuple[PrintedRule, ...] = ()


class Record(Model):
    """The whole of `kit.json`."""

    format: Positive = FORMAT
    generator: str = "playkit"
    languages: dict[str, PrintedEdition]

    def as_bytes(self) -> bytes:
        return (json.dumps(self.model_dump(exclude_none=True), ensure_ascii=False, indent=1) + "\n").encode()


def read_record(path: Path) -> Record:
    """Read a record, or the one in a kit's folder, however an editor has saved it."""
    path = path / RECORD if path.is_dir() else path
    if path.suffix.lower() == ".pdf":
        raise fault(say("record-unknown"), Place(path))
    tree = read_tree(path)
    found = tree.get("format") if isinstance(tree, Block) else None
    if isinstance(found, str) and found.replace(".", "", 1).isdecimal() and float(found) > FORMAT:
        raise fault(say("record-newer", found=found[:20], known=FORMAT), tree.places["format"])
    if found is None or "languages" not in tree:
        raise fault(say("record-unknown"), Place(path, 1))
    try:
        return Record.model_validate(tree)
    except ValidationError as error:
        raise InputError(findings_of(error, lambda keys: locate(tree, keys))) from None
