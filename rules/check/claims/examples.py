"""Turning a trial on the bench into a scenario of the game's own cards, which `playkit replay` can play."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from rules.check.claims.bench import SUBJECT, YOU, Bench, Trial, play_trial, referee_of
from rules.events import LEFT, RIGHT, Play
from rules.source.game import Game
from rules.source.scenario import write_play

_CANDIDATES = 24
_MOST_CASTS = 400


def counter_example(game: Game, subject: str, bench: Bench, trial: Trial) -> dict[str, object] | None:
    """None if no cards of the game can stand in for the props without changing the outcome."""
    section, _, id = subject.partition(".")
    trait = id if section == "traits" and trial.with_trait else None
    roles = list(
        dict.fromkeys((seat, play) for seat, program in enumerate(trial.programs) for play in program)
    )
    choices = [
        [Play(id, play.aim)] if play.card == SUBJECT and section == "cards" else _stand_ins(game, bench, play)
        for _, play in roles
    ]
    cards = {play.card: game.cards[play.card] for plays in choices for play in plays}
    referee = referee_of(game, cards, {trait: game.traits[trait]} if trait else {})
    for plays in _casts(choices):
        cast = dict(zip(roles, plays, strict=True))
        programs = tuple(tuple(cast[seat, play] for play in one) for seat, one in enumerate(trial.programs))
        staged = replace(trial, programs=programs)
        if play_trial(referee, staged, trait).state == bench.play(trial).state:
            return _scenario(game, staged, trait)
    return None


def _stand_ins(game: Game, bench: Bench, play: Play) -> list[Play]:
    """Cards with the prop's effect. For an idle pawn, any card may do, and stances are the likeliest."""
    wanted = {effect.keyword for effect in bench.effects_of(play.card)}
    cards = [
        (name, card)
        for name, card in game.cards.items()
        if card.effects and wanted <= {effect.keyword for effect in card.effects}
    ]
    cards.sort(key=lambda item: (len(item[1].effects), item[1].kinds != ("stance",)))
    aims = (play.aim,) if play.aim else (RIGHT, LEFT)
    return [Play(name, aim) for name, card in cards[:_CANDIDATES] for aim in (aims if card.aimed else (0,))]


def _casts(choices: list[list[Play]]) -> Iterator[tuple[Play, ...]]:
    """The likeliest cards for every role first, then ever less likely ones."""
    widening = (product(*(plays[:width] for plays in choices)) for width in (1, 2, 4, 8, 2 * _CANDIDATES))
    return islice((cast for casts in widening for cast in casts), _MOST_CASTS)


def _scenario(game: Game, trial: Trial, trait: str | None) -> dict[str, object]:
    players: list[dict[str, object]] = [
        {"cell": cell, "program": list(map(write_play, program))}
        for cell, program in zip(trial.cells, trial.programs, strict=True)
    ]
    if trait:
        players[YOU]["trait"] = trait
    changed = {name: option for name, option in game.in_force.items() if option != game.rulings[name].default}
    return {"set": changed, "first": trial.first + 1, "round": trial.round, "players": players}
