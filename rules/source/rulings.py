"""Rulings: open questions whose options each patch the rest of the game file."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.fields import Id, Model, refusal
from rules.findings import Place, fault
from rules.messages import Catalog
from rules.source.localized import Localized
from rules.source.slips import suggest
from rules.source.tree import Block, Items

say = Catalog(__file__)

_FIXED_KEYS = ("format", "rulings")


class Option(Model):
    """One answer to a ruling."""

    text: Localized | None = None
    """What this answer means, for the page of questions."""
    changes: dict[str, Any] = {}
    """Path -> new value, as in `cards.move.effects.walk.cells: 3`. An empty value removes the key."""


class Ruling(Model):
    """A question that the designer has left open."""

    question: Localized | None = None
    """The question, for the page of questions."""
    default: Id
    """The option in force unless `--set` names another."""
    options: Annotated[
        dict[Id, Annotated[Option, BeforeValidator(lambda block: block or {})]], Field(min_length=1)
    ]
    """The answers, by id."""

    @model_validator(mode="after")
    def _knows_default(self) -> Self:
        if self.default not in self.options:
            hint = suggest(self.default, self.options)
            raise refusal(say("unknown-value", key="default", name=self.default, hint=hint), "default")
        return self


def patched(tree: Block, path: str, value: object, place: Place) -> Block:
    """The tree with one value changed. Whatever the path does not touch is shared, not copied."""

    def change(node: object, steps: list[str]) -> Any:
        step, rest = steps[0], steps[1:]
        if isinstance(node, Items):
            return change_item(node, steps)
        if not isinstance(node, Block | None):
            raise fault(say("bad-change", path=path, name=step, hint=""), place)
        block = Block.at(place) if node is None else node.copy()
        # A path may add a block, but a missing card or trait is far more likely a slip.
        names_card = node is not None and (node is tree.get("cards") or node is tree.get("traits"))
        if rest and names_card and step not in block:
            raise fault(say("bad-change", path=path, name=step, hint=suggest(step, block)), place)
        if rest:
            block.put(step, change(block.get(step), rest), block.places.get(step, place))
        elif value is None:
            block.pop(step, None)
        else:
            block.put(step, value, place)
        return block

    def change_item(items: Items, steps: list[str]) -> Items:
        """A step into a list of effects names one of them by its keyword."""
        keywords = [next(iter(item), "") if isinstance(item, Block) else str(item).lower() for item in items]
        if steps[0] not in keywords:
            raise fault(say("bad-change", path=path, name=steps[0], hint=suggest(steps[0], keywords)), place)
        index = keywords.index(steps[0])
        changed = change(items[index] if isinstance(items[index], Block) else None, steps)
        result = Items([*items[:index], *([changed] if changed else []), *items[index + 1 :]])
        result.place = items.place
        return result

    steps = path.split(".", 12)
    if steps[0] in _FIXED_KEYS:
        raise fault(say("fixed-key", name=steps[0]), place)
    changed: Block = change(tree, steps)
    return changed
