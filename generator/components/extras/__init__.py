"""Everything on the table but the cards and the board, and the page on how to print it all."""

from generator.components.extras.pages import render, render_guide

__all__ = ["render", "render_guide"]
