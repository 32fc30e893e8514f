"""A game file that has been read, from which the game under any rulings can be had."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.fields import Id
from rules.findings import Finding, InputError, Place, fault
from rules.messages import Catalog, Message
from rules.source.cards import Card, SameAs, written_out
from rules.source.decoding import read_text, tidy
from rules.source.game import FORMAT, Game
from rules.source.parsing import parse
from rules.source.rulings import Ruling, patched
from rules.source.slips import suggest
from rules.source.tree import Block, locate
from rules.source.validation import findings_of

say = Catalog(__file__)

MAX_PRINTED_CARDS = 50_000

_RULINGS = TypeAdapter(dict[Id, Ruling])


class UnknownRulingError(ValueError):
    """The caller named a ruling or an option that the game does not have."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Source:
    """A game file. `text` stands in for the file's own, for trying out an edit that is not saved yet."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        self.path = path
        tree, self._slips = parse(read_text(path) if text is None else tidy(text), path)
        self.tree = _game_block(tree, path)
        self.rulings = self._read_rulings()
        self._sections: dict[str, object] = {}
        self._cards: dict[str, Card] = {}

    def choose(self, settings: Mapping[str, object] | None = None) -> dict[str, str]:
        """An option for every ruling: the one in `settings`, or its default."""
        in_force = {name: ruling.default for name, ruling in self.rulings.items()}
        for typed_name, typed_option in (settings or {}).items():
            name, option = typed_name.lower(), str(typed_option).lower()
            if name not in self.rulings:
                raise UnknownRulingError(say("unknown-ruling", name=name, hint=suggest(name, self.rulings)))
            if option not in self.rulings[name].options:
                hint = suggest(option, self.rulings[name].options)
                raise UnknownRulingError(say("unknown-option", ruling=name, name=option, hint=hint))
            in_force[name] = option
        return in_force

    def game(self, settings: Mapping[str, object] | None = None) -> Game:
        """The game under these rulings. Its placeholders are not tried: `rules.loading` does that."""
        game, findings = self.salvage(settings)
        if findings or game is None:
            raise InputError(findings)
        return game

    def salvage(self, settings: Mapping[str, object] | None = None) -> tuple[Game | None, list[Finding]]:
        """Every fault, and the game without its faulty parts, in which to look for further ones."""
        in_force = self.choose(settings)
        tree, findings = self._with_rulings(in_force)
        try:
            game = self._validate(tree)
        except ValidationError as error:
            findings += findings_of(error, lambda path: locate(tree, path))
            try:
                game = Game.model_validate(_without_faults(tree, error))
            except ValidationError:
                return None, self._slips + findings
        game, unresolved = _write_out(game.from_source(tree, in_force, self.game))
        return game, self._slips + findings + unresolved + _too_many_cards(game)

    def _read_rulings(self) -> dict[str, Ruling]:
        try:
            return _RULINGS.validate_python(self.tree.get("rulings") or {})
        except ValidationError:
            raise InputError(self._slips + self._faults_without_rulings()) from None

    def _faults_without_rulings(self) -> list[Finding]:
        """With the rulings broken, keys that only they set look missing. So nothing is called missing."""
        findings: list[Finding] = []
        try:
            Game.model_validate(self.tree)
        except ValidationError as error:
            findings = findings_of(error, lambda path: locate(self.tree, path))
        follows = ("missing-key", "missing-top-key", "no-ending")
        return [one for one in findings if one.code not in follows or one.place.subject.startswith("rulings")]

    def _with_rulings(self, in_force: dict[str, str]) -> tuple[Block, list[Finding]]:
        tree, findings = self.tree, []
        for name, option in in_force.items():
            for path, value in self.rulings[name].options[option].changes.items():
                place = locate(self.tree, ("rulings", name, "options", option, "changes", path))
                try:
                    tree = patched(tree, path, value, place)
                except InputError as error:
                    findings += error.findings
        return tree, findings

    def _validate(self, tree: Block) -> Game:
        """Validate only what no earlier call has: a ruling leaves most of the file as it is."""
        cards, own_cards = tree.get("cards"), self.tree.get("cards")
        if not isinstance(cards, Block) or not isinstance(own_cards, Block):
            return Game.model_validate(tree)
        sections = {key: block for key, block in self._sections.items() if tree.get(key) is self.tree[key]}
        fresh = {id: card for id, card in cards.items() if id not in self._cards or card is not own_cards[id]}
        # A game needs at least one card, even when none is fresh.
        game = Game.model_validate({**tree, **sections, "cards": fresh or dict(islice(cards.items(), 1))})
        self._sections |= {
            key: getattr(game, key) for key, block in self.tree.items() if block and tree.get(key) is block
        }
        self._cards |= {id: game.cards[id] for id, card in fresh.items() if card is own_cards.get(id)}
        return game.model_copy(
            update={"cards": {id: (game.cards if id in fresh else self._cards)[id] for id in cards}}
        )


def _game_block(tree: object, path: Path) -> Block:
    if tree is None:
        raise fault(say("file-empty"), Place(path, 1))
    if not isinstance(tree, Block) or tree.keys().isdisjoint(Game.model_fields):
        raise fault(say("not-a-game"), Place(path, 1))
    found = tree.get("format")
    if isinstance(found, str) and found.replace(".", "", 1).isdecimal() and float(found) > FORMAT:
        raise fault(say("newer-format", found=found, known=FORMAT), tree.places["format"])
    return tree


def _without_faults(tree: Block, error: ValidationError) -> dict[str, Any]:
    """The file without each card, trait or optional section that has a fault."""
    rest: dict[str, Any] = {
        key: dict(block) if isinstance(block, dict) else block for key, block in tree.items()
    }
    for one in error.errors(include_url=False, include_input=False):
        section, *inner = one["loc"]
        if section in ("cards", "traits") and inner and section in rest:
            rest[str(section)].pop(inner[0], None)
        elif one["type"] == "extra_forbidden" and len(inner) == 1:
            rest.get(str(section), {}).pop(inner[0], None)
        else:
            rest.pop(str(section), None)
    return rest


def _write_out(game: Game) -> tuple[Game, list[Finding]]:
    """Replace each `same_as`. A card for which that fails is left out."""
    cards, findings = dict(game.cards), []
    for name, card in game.cards.items():
        if card.effects and any(isinstance(effect, SameAs) for effect in card.effects):
            result = written_out(card, game.cards, game.place("cards", name, "effects"))
            if isinstance(result, Card):
                cards[name] = result
            else:
                findings.append(result)
                del cards[name]
    return game.model_copy(update={"cards": cards}), findings


def _too_many_cards(game: Game) -> list[Finding]:
    players = game.setup.most_players
    printed = {name: card.copies.in_kit(players) for name, card in game.cards.items()}
    if sum(printed.values()) <= MAX_PRINTED_CARDS:
        return []
    place = game.place("cards", max(printed, key=printed.__getitem__), "copies")
    return [Finding(say("too-many-cards", limit=MAX_PRINTED_CARDS), place)]
