"""The rulebook's chapters and rules."""

from __future__ import annotations

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from rules.effects import EFFECTS, MODIFIERS
from rules.effects.movements import Direction
from rules.fields import ANY_CASE, ONE_OR_MANY, Id, Model, refusal
from rules.messages import Catalog
from rules.source.localized import Localized
from rules.source.slips import suggest

say = Catalog(__file__)

Condition = dict[str, Annotated[tuple[Annotated[str, ANY_CASE], ...], ONE_OR_MANY]]
"""A ruling, or a path such as `round.resolution`, -> the values that satisfy it. `yes` means "is set"."""

Figure = Literal["components", "anatomy", "table", "start_cells", "hand", "aiming", "cards", "traits"]

TOPICS = (*(term.keyword for term in (*EFFECTS, *MODIFIERS)), *get_args(Direction))
"""What a rule can be about."""


def _known_topic(word: str) -> str:
    if word not in TOPICS:
        raise refusal(say("unknown-value", key="about", name=word, hint=suggest(word, TOPICS)))
    return word


_Topic = Annotated[str, ANY_CASE, AfterValidator(_known_topic), Field(examples=list(TOPICS))]


class Rule(Model):
    """A numbered paragraph of the rulebook."""

    id: Id | None = None
    """What `{{ rule("…") }}` and an example's `rule` call it."""
    when: Condition = {}
    """Print it only while these rulings or settings hold."""
    about: Annotated[tuple[_Topic, ...], ONE_OR_MANY] = ()
    """Print it only while a card or trait has one of these effects, modifiers or directions."""
    title: Localized | None = None
    """A few bold words to start it. Without them, a rule starts with the names of what it is `about`."""
    text: Localized
    """The rule. It may have placeholders. A line that starts with `- ` is an item of a list."""
    figure: Annotated[Figure, ANY_CASE] | None = None
    """A picture or a list that playkit makes from the game, to stand under the rule."""
    summary: Localized | None = None
    """The rule in a line or two, for the summary on the last page."""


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
