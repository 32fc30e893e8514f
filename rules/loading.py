"""Opening a game so that nothing later trips over it: every option applies, and every text fills."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from rules.fields import Model
from rules.findings import Finding, InputError
from rules.messages import Catalog
from rules.source import game as game_module
from rules.source.file import Source
from rules.source.game import Game, parts_of
from rules.source.localized import Localized
from rules.source.slips import suggest
from rules.source.tree import KeyPath
from rules.source.validation import MOST_FAULTS
from rules.text.placeholders import has_placeholders
from rules.text.wording import Section, Wording

say = Catalog(game_module.__file__)

_SECTIONS: tuple[Section, ...] = ("cards", "traits")
_FILLED_ELSEWHERE = (*_SECTIONS, "rulings", "vocabulary")


def load_game(path: Path, settings: Mapping[str, object] | None = None) -> Game:
    """The game in a file, under these rulings. Raises InputError with every fault in it."""
    return load_from(Source(path), settings)


def load_from(source: Source, settings: Mapping[str, object] | None = None) -> Game:
    """As `load_game`, for a file that has been read already."""
    game, findings = source.salvage(settings)
    if game is not None:
        findings = findings + text_faults(game)
        if not findings:
            findings = list(_option_faults(source, game))
        findings = _without_echoes(findings, source, game)
    if findings or game is None:
        raise InputError(findings)
    return game


def text_faults(game: Game) -> list[Finding]:
    """What goes wrong when each text in force is filled, in each language."""
    findings: list[Finding] = []
    texts = list(_texts_in_force(game, game, (), findings))
    for language in game.game.languages:
        for fill in _fillings(game, language, texts, findings):
            findings += _faults_of(fill)
            if len(findings) >= MOST_FAULTS:
                return findings
    return findings


def _fillings(
    game: Game, language: str, texts: list[Localized], findings: list[Finding]
) -> Iterator[Callable[[], str]]:
    try:
        wording = Wording(game, language)
    except InputError as error:
        findings += error.findings
        return
    for section in _SECTIONS:
        for id in getattr(game, section):
            yield partial(wording.name, section, id)
            yield partial(wording.text, section, id)
    for text in texts:
        yield partial(wording.fill, text)


def _faults_of(attempt: Callable[[], object]) -> list[Finding]:
    try:
        attempt()
    except InputError as error:
        return error.findings
    return []


def _texts_in_force(game: Game, part: object, path: KeyPath, findings: list[Finding]) -> Iterator[Localized]:
    if isinstance(part, Localized):
        yield part
    elif isinstance(part, tuple):
        for index, item in enumerate(part):
            yield from _texts_in_force(game, item, (*path, index), findings)
    elif isinstance(part, Model):
        condition = getattr(part, "when", {})
        findings += filter(None, (_unknown_path(game, tested, (*path, "when")) for tested in condition))
        needed = getattr(part, "set", {})
        if game.holds(condition) and needed.items() <= game.in_force.items():
            for key, inner in vars(part).items():
                if path or key not in _FILLED_ELSEWHERE:
                    yield from _texts_in_force(game, inner, (*path, key), findings)


def _unknown_path(game: Game, tested: str, path: KeyPath) -> Finding | None:
    """A `when` may ask whether a card or an effect exists, but a misspelt key is a slip."""
    if tested in game.in_force:
        return None
    part: object = game
    for step in tested.split("."):
        parts = parts_of(part)
        if isinstance(part, Model) and step not in parts:
            known = [*game.in_force, *parts] if part is game else parts
            message = say("bad-condition", path=tested, name=step, hint=suggest(step, known))
            return Finding(message, game.place(*path, tested))
        part = parts.get(step)
    return None


def _option_faults(source: Source, game: Game) -> Iterator[Finding]:
    """A slip in an option that is not in force should not wait for the day that it is."""
    for name, ruling in game.rulings.items():
        for id, option in ruling.options.items():
            is_in_force = game.in_force[name] == id
            variant, findings = (game, []) if is_in_force else source.salvage({**game.in_force, name: id})
            yield from findings
            if variant is None or findings:
                continue
            for language in game.game.languages:
                for text in (ruling.question, option.text):
                    if text and has_placeholders(text.best(language)):
                        yield from _faults_of(partial(Wording(variant, language).fill, text))


def _without_echoes(findings: list[Finding], source: Source, game: Game) -> list[Finding]:
    """A faulty card is left out of a salvaged game, which is no fault of the texts that mention it."""
    left_out: set[str] = set()
    for section in _SECTIONS:
        if isinstance(written := source.tree.get(section), dict):
            left_out |= written.keys() - getattr(game, section).keys()
    lost_rules = bool(source.tree.get("rulebook")) and not game.rulebook

    def is_echo(finding: Finding) -> bool:
        if finding.code in ("unknown-card", "unknown-placeholder"):
            return finding.message.values["name"] in left_out
        return finding.code == "unknown-rule" and lost_rules

    return [finding for finding in findings if not is_echo(finding)] or findings
