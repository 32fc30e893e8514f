"""The rulebook's chapters and rules."""

from __future__ import annotations

from typing import Annotated

from rules.fields import ANY_CASE, ONE_OR_MANY, Id, Model
from rules.source.localized import Localized

Condition = dict[str, Annotated[tuple[Annotated[str, ANY_CASE], ...], ONE_OR_MANY]]
"""A ruling, or a path such as `round.resolution`, -> the values that satisfy it. `yes` means "is set"."""


class Rule(Model):
    """A numbered paragraph of the rulebook."""

    id: Id | None = None
    """What `{{ rule("…") }}` calls it."""
    when: Condition = {}
    """Print it only while these rulings or settings hold."""
    title: Localized | None = None
    """A few bold words to start it."""
    text: Localized
    """The rule. It may have placeholders."""


class Chapter(Model):
    """A chapter of the rulebook."""

    id: Id
    """What `{{ rule("…") }}` calls it."""
    when: Condition = {}
    """Print it only while these rulings or settings hold."""
    title: Localized
    """The heading."""
    rules: tuple[Rule, ...] = ()
    """Its paragraphs, in order."""
