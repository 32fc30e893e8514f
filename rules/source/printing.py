"""How the kit is printed and how it looks."""

from __future__ import annotations

from rules.fields import Model


class Printing(Model):
    """Paper, card size and the printer's quirks."""


class Look(Model):
    """The game's own font, colours and artwork."""
