"""The rulebook: the rules in force, with figures and examples made from the game itself."""

from generator.components.rulebook.book import render

__all__ = ["render"]
