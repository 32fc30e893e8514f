"""A YAML file as dicts, lists and strings that know where they stand."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rules.findings import Place

KeyPath = tuple[str | int, ...]


class Scalar(str):
    """A value just as it was typed. Only the model that reads it knows whether `010` is a number."""

    __slots__ = ("place",)
    place: Place


class Items(list[Any]):
    __slots__ = ("place",)
    place: Place


class Block(dict[str, Any]):
    """A mapping. Its keys are in lower case, and `places` has the place of each."""

    __slots__ = ("place", "places")
    place: Place
    places: dict[str, Place]

    @classmethod
    def at(cls, place: Place) -> Block:
        block = cls()
        block.place, block.places = place, {}
        return block

    def put(self, key: str, value: object, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def copy(self) -> Block:
        block = Block(self)
        block.place, block.places = self.place, dict(self.places)
        return block


def locate(node: object, path: Iterable[str | int]) -> Place:
    """The place of what `path` leads to, or of the last thing on the way that exists."""
    place: Place = getattr(node, "place", Place())
    for step in path:
        if isinstance(node, Block) and str(step) in node:
            place, node = node.places[str(step)], node[str(step)]
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = getattr(node, "place", place)
        else:
            break
    return place
