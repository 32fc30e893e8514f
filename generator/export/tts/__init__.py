"""A saved object for Tabletop Simulator: the whole game, laid out on a table."""

from generator.export.tts.hosting import Hosting
from generator.export.tts.save import saved_object

__all__ = ["Hosting", "saved_object"]
