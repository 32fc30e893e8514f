"""Ids that name nothing, or name two things."""

from __future__ import annotations

from collections.abc import Iterator

from rules.check.written import typed
from rules.check.written.names import SECTIONS
from rules.check.written.passages import every_prose_text, paragraphs_in_force
from rules.findings import Finding, Place
from rules.messages import Catalog, Message
from rules.source.game import Game
from rules.source.prose import Chapter, Rule
from rules.source.slips import suggest
from rules.source.tree import KeyPath

say = Catalog(__file__)

_ANY_VALUE = ("yes", "no", "true", "false")


def duplicate_rules(game: Game) -> Iterator[Finding]:
    """Rules that are never in force together may share an id; two that are in force may not."""
    first: dict[str, Chapter | Rule] = {}
    for part in paragraphs_in_force(game):
        if part.id and first.setdefault(part.id, part) is not part:
            message = say("duplicate-rule-id", name=part.id, line=_place_of(game, first[part.id]).line)
            yield Finding(message, _place_of(game, part))


def dangling_references(game: Game) -> Iterator[Finding]:
    """A slip in a `when`, a `set` or an example's `rule` would quietly keep something from being printed."""
    parts = list(_rulebook_parts(game))
    for path, part in parts:
        for tested, values in part.when.items():
            if message := _bad_option(game, tested, values) or _bad_subject(game, tested):
                yield Finding(message, game.place(*path, "when", tested))
    ids = [part.id for _, part in parts if part.id]
    for index, example in enumerate(game.examples):
        if example.rule and example.rule not in ids:
            message = say("missing-rule", name=example.rule, hint=suggest(example.rule, ids))
            yield Finding(message, game.place("examples", index, "rule"))
        for name, option in example.set.items():
            unknown = name not in game.rulings and say(
                "missing-ruling", name=name, hint=suggest(name, game.rulings)
            )
            if message := unknown or _bad_option(game, name, (option,)):
                yield Finding(message, game.place("examples", index, "set", name))


def rulings_in_prose(game: Game) -> set[str]:
    """The rulings that a `when` or a placeholder asks about by name."""
    paths = {tested for _, part in _rulebook_parts(game) for tested in part.when}
    for _, text in every_prose_text(game):
        paths.update(*map(typed.placeholders, text.values()))
    return {name for name in game.rulings if name in paths or f"rulings.{name}" in paths}


def _rulebook_parts(game: Game) -> Iterator[tuple[KeyPath, Chapter | Rule]]:
    for number, chapter in enumerate(game.rulebook):
        yield ("rulebook", number), chapter
        for index, rule in enumerate(chapter.rules):
            yield ("rulebook", number, "rules", index), rule


def _place_of(game: Game, wanted: Chapter | Rule) -> Place:
    return next(game.place(*path, "id") for path, part in _rulebook_parts(game) if part is wanted)


def _bad_option(game: Game, ruling: str, values: tuple[str, ...]) -> Message | None:
    if ruling in game.rulings:
        options = game.rulings[ruling].options
        for value in values:
            if value not in options and value not in _ANY_VALUE:
                return say("missing-option", ruling=ruling, name=value, hint=suggest(value, options))
    return None


def _bad_subject(game: Game, tested: str) -> Message | None:
    """A `when` may ask about a card that only some option adds, but not about one that nothing does."""
    section, id, *_ = (*tested.split("."), "")
    if section not in SECTIONS or not id or id in getattr(game, section):
        return None
    options = [option for ruling in game.rulings.values() for option in ruling.options.values()]
    if any(path in (section, f"{section}.{id}") for option in options for path in option.changes):
        return None
    return say("missing-subject", section=section, name=id, hint=suggest(id, getattr(game, section)))
