"""One language's run through the press: its files, its record and, for a reprint, what has changed."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from generator.components import cards
from generator.components.edition import Edition
from generator.kit import parts
from generator.kit.changes import Changes, surplus
from generator.kit.fingerprints import printed_cards, printed_rules
from generator.kit.record import PARTS, Part, PrintedCards, PrintedEdition, PrintedPart
from generator.press.binding import excerpt
from rules.findings import Finding
from rules.messages import Catalog

say = Catalog(__file__)

Progress = Callable[[str, int, int], object]
"""Hears the name of the file being made, how many of its pages are done, and how many there are."""


class PrintRun:
    """Faults are left in the edition's press. With `earlier`, only what differs from it is printed."""

    def __init__(self, edition: Edition, earlier: PrintedEdition | None, progress: Progress) -> None:
        self.edition, self._earlier, self._progress = edition, earlier, progress
        self.pdfs: dict[Part, bytes] = {}
        self.changes = Changes(edition.language)
        self._parts: dict[Part, PrintedPart] = {}
        self._cards: list[PrintedCards] = []

    def print(self, wanted: Collection[Part], card_ids: Collection[str]) -> None:
        press = self.edition.press
        for part in (part for part in PARTS if part in wanted):
            self._progress(self.file(part), 0, 1)
            with press.collecting():
                if part == "cards":
                    self._print_cards(card_ids)
                else:
                    self._print_pages(part)
        if self._earlier:
            rules = list(printed_rules(self.edition))
            self.changes.compare_rules(self._earlier, rules, self.edition.game.in_force)

    def file(self, name: str) -> str:
        return f"{self.edition.language}/{name}.pdf"

    def record(self, base: PrintedEdition | None, card_ids: Collection[str]) -> PrintedEdition:
        """What is on the table once this run's pages have replaced their like in `base`."""
        edition = self.edition
        record = base or PrintedEdition(players=edition.players, paper=edition.paper, layout=edition.layout)
        update: dict[str, object] = {"parts": record.parts | self._parts}
        if "cards" in self._parts and card_ids:
            kept = [entry for entry in record.cards if entry.id not in card_ids]
            update = {"cards": (*kept, *self._cards)}
        elif "cards" in self._parts:
            update |= {"cards": tuple(self._cards), "players": edition.players}
            update |= {"paper": edition.paper, "layout": edition.layout}
        if "rulebook" in self._parts:
            update["rules"] = tuple(printed_rules(edition))
        return record.model_copy(update=update)

    def _print_cards(self, card_ids: Collection[str]) -> None:
        edition = self.edition
        faces = [face for face in cards.faces(edition) if not card_ids or face.id in card_ids]
        entries = printed_cards(edition, faces)
        self._cards, self._parts["cards"] = list(entries.values()), self._printed(())
        if self._earlier:
            before = [entry for entry in self._earlier.cards if not card_ids or entry.id in card_ids]
            self.changes.add, self.changes.remove = surplus(self._cards, before), surplus(before, self._cards)
            face_of = {entry.identity: face for face, entry in entries.items()}
            faces = [face_of[entry.identity] for entry in self.changes.add for _ in range(entry.copies)]
        elif not faces:
            edition.press.report(Finding(say("no-cards"), edition.game.place("cards"), "warning"))
        if faces:
            self.pdfs["cards"] = cards.render(edition, faces, partial(self._progress, self.file("cards")))

    def _print_pages(self, part: Part) -> None:
        drawn = parts.draw(self.edition, part)
        self._parts[part] = self._printed(drawn.pages)
        if not self._earlier:
            self.pdfs[part] = drawn.pdf
        elif pages := parts.new_pages(self.edition, part, drawn, self._earlier.parts.get(part)):
            self.changes.pages[part] = pages
            self.pdfs[part] = excerpt(drawn.pdf, pages, self.edition.language)

    def _printed(self, pages: tuple[str, ...]) -> PrintedPart:
        game = self.edition.game
        return PrintedPart(version=game.game.version, rulings=game.in_force, pages=pages)
