"""How the kit is printed and how it looks."""

from __future__ import annotations

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from rules.fields import ANY_CASE, Model, refusal
from rules.messages import Catalog

say = Catalog(__file__, "printing.messages.yaml")

Paper = Literal["a4", "letter"]
Layout = Literal["single", "duplex", "fold"]
Flip = Literal["long", "short"]
ColourName = Literal[
    "ink", "muted", "line", "wash", "paper", "accent", "stance", "movement", "attack", "trait", "idea",
    "moon", "sun", "damage", "wound",
]  # fmt: skip


def _millimetres(value: object) -> object:
    """Reads `63,5`, `−1` and `2 мм` as the lengths that they look like."""
    if not isinstance(value, str | bool):
        return value
    return re.sub(r"\s*(mm|мм)$", "", str(value).lower()).replace(",", ".").replace("−", "-")


def _colour(value: str) -> str:
    if not (digits := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", value)):
        raise refusal(say("bad-colour", found=value[:40]))
    return "#" + (digits[1] if len(digits[1]) == 6 else "".join(2 * digit for digit in digits[1]))


_IN_MILLIMETRES = BeforeValidator(_millimetres)
_Side = Annotated[float, Field(ge=30, le=1000), _IN_MILLIMETRES]
_Shift = Annotated[float, Field(ge=-20, le=20), _IN_MILLIMETRES]
_Colour = Annotated[str, ANY_CASE, AfterValidator(_colour)]


class CardSize(Model):
    """A card as it is cut, in millimetres."""

    width: _Side = 63
    """The width of a card."""
    height: _Side = 88
    """The height of a card."""


class Offset(Model):
    """How far to move the backs of two-sided sheets, in millimetres. The calibration page tells you."""

    x: _Shift = 0
    """To the right, as you look at the backs. Less than 0 is to the left."""
    y: _Shift = 0
    """Upwards, as you look at the backs. Less than 0 is downwards."""


class Printing(Model):
    """Paper, card size and the printer's quirks."""

    paper: Annotated[Paper, ANY_CASE] = "a4"
    """The paper in the printer, unless `--paper` names another."""
    layout: Annotated[Layout, ANY_CASE] = "single"
    """Fronts only, backs on the other side of the sheet, or backs beside a fold. `--layout` overrides it."""
    card: CardSize = CardSize.model_construct()
    """The size of a card."""
    margin: Annotated[float, Field(ge=0, le=100), _IN_MILLIMETRES] = 6
    """The least distance from a card to the edge of the sheet, in millimetres."""
    flip: Annotated[Flip, ANY_CASE] = "long"
    """The edge over which the printer turns a two-sided sheet."""
    offset: Offset = Offset.model_construct()
    """How far to move the backs of two-sided sheets."""


class Look(Model):
    """The game's own font, colours and artwork. Files are named from the game's folder."""

    font: str | None = None
    """A TrueType font for all text."""
    bold_font: str | None = None
    """A TrueType font for names and headings. Without it, `font` serves."""
    colours: dict[ColourName, _Colour] = {}
    """Colours that replace the theme's, such as `attack: "#c0392b"`."""
    back: str | None = None
    """A picture for the back of every action card. It should look the same upside down."""
    trait_back: str | None = None
    """A picture for the back of the trait cards."""
    board: str | None = None
    """A picture to lie under the track."""
