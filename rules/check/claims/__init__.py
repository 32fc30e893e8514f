"""Does a card's or a trait's text say what the engine does? The text is read, and its claims are played."""

from __future__ import annotations

from collections.abc import Hashable

from rules.check.claims.checker import WordingCheck, subjects
from rules.findings import Finding
from rules.source.cards import Card
from rules.source.game import Game
from rules.text.wording import Wording

__all__ = ["WordingCheck", "check_wording", "wording_key"]


def check_wording(game: Game) -> list[Finding]:
    """The findings on every card's and trait's text, in every language. Ideas are not checked."""
    return list(WordingCheck(game).everything())


def wording_key(game: Game) -> Hashable:
    """Equal for games on which `check_wording` finds the same."""
    mechanics = tuple(
        (str(one), one.source.effects if isinstance(one.source, Card) else one.source.modifiers)
        for one in subjects(game)
    )
    # A made text follows from the mechanics, so only the designer's own need filling.
    reworded = [one for one in subjects(game) if one.source.text]
    wordings = [Wording(game, language) for language in game.game.languages] if reworded else []
    own = tuple(
        (wording.name(one.section, one.id), wording.text(one.section, one.id))
        for wording in wordings
        for one in reworded
    )
    return game.track, game.round.resolution, game.game.languages, mechanics, own, repr(game.vocabulary)
