"""Options of a ruling that change nothing."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from rules.check.combinations import nearest_first
from rules.check.played.matches import play_alike
from rules.check.played.trials import GLANCE, THOROUGH, Effort
from rules.check.written.references import rulings_in_prose
from rules.findings import Finding, InputError
from rules.messages import Catalog
from rules.source.game import Game

say = Catalog(__file__)

_MOST_COMBINATIONS = 150
_TRIALS_FOR_A_KNOWN_DIFFERENCE = 30
_ROUNDS_TO_READ_A_GAME = 20

Mechanics = dict[str, object]
"""Each part of a game that the engine reads, by its path."""


def dead_options(game: Game, effort: Effort) -> Iterator[Finding]:
    """Each option that plays like the default or an earlier one, however the other rulings are set."""
    for name, ruling in game.rulings.items():
        dead: set[str] = set()
        if not any(option.changes for option in ruling.options.values()) and name in rulings_in_prose(game):
            continue  # It switches paragraphs of the rulebook, on a matter that the engine does not know.
        for kept, option in combinations(dict.fromkeys([ruling.default, *ruling.options]), 2):
            if dead.isdisjoint((kept, option)) and not _differ(game, name, (kept, option), effort):
                dead.add(option)
                message = say("option-changes-nothing", ruling=name, option=option, like=kept)
                place = game.place("rulings", name, "options", option)
                yield Finding(message, place, "warning", details={"option": option, "like": kept})


def _differ(game: Game, ruling: str, options: tuple[str, str], effort: Effort) -> bool:
    searched: list[tuple[Mechanics, Mechanics]] = []
    for others in nearest_first(game, fixed=[ruling], most=_MOST_COMBINATIONS):
        effort.spend(_ROUNDS_TO_READ_A_GAME + len(game.cards) // 4)
        try:
            one, other = (game.under({**others, ruling: option}) for option in options)
        except InputError:
            continue
        difference = _difference(_mechanics(one), _mechanics(other))
        same_mechanics = not any(difference)
        if same_mechanics and vars(one) != vars(other):
            return True  # It is a choice of words or looks, and is not meant to change the play.
        if difference not in searched:
            searched.append(difference)
            trials = GLANCE if same_mechanics else THOROUGH
        elif same_mechanics:
            continue
        else:
            nearby = sum(game.in_force[name] != option for name, option in others.items()) == 1
            trials = GLANCE if nearby else _TRIALS_FOR_A_KNOWN_DIFFERENCE
        if not play_alike(one, other, trials, effort):
            return True
    return not searched


def _mechanics(game: Game) -> Mechanics:
    sections = ("track", "setup", "round", "harm", "market", "ending")
    return {
        **{section: getattr(game, section) for section in sections},
        **{f"cards.{id}": (card.effects, card.copies) for id, card in game.cards.items() if card.effects},
        **{f"traits.{id}": trait.modifiers for id, trait in game.traits.items() if trait.modifiers},
    }


def _difference(one: Mechanics, other: Mechanics) -> tuple[Mechanics, Mechanics]:
    paths = [path for path in one | other if one.get(path) != other.get(path)]
    return {path: one.get(path) for path in paths}, {path: other.get(path) for path in paths}
