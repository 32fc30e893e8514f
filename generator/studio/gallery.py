"""Each card as it is printed. It is drawn when first shown, and again only if it may look different."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.components.cards import Face, card_face, draw_face, trait_face
from generator.components.edition import Edition
from generator.studio.pictures import Picture, fingerprint
from generator.studio.watching import Stamp
from rules.source.cards import Copies
from rules.text import marks
from rules.text.wording import Section

PAGE_LENGTH = 48


class Subject(NamedTuple):
    """A card or a trait."""

    section: Section
    id: str

    def __str__(self) -> str:
        """As a finding's `subject` spells it."""
        return f"{self.section}.{self.id}"


@dataclass(frozen=True)
class Tile:
    """A card in the gallery. `inputs` is all that its picture was drawn from."""

    subject: Subject
    name: str
    text: str
    copies: Copies | None
    picture: Picture
    inputs: object


class Gallery:
    """The cards of an edition. `templates` and `assets` stand for the files that they are drawn from."""

    def __init__(
        self, edition: Edition, templates: object, assets: Mapping[str, Stamp], before: Gallery | None = None
    ) -> None:
        game = edition.game
        self.edition = edition
        subjects = [Subject("cards", id) for id in game.cards] + [Subject("traits", id) for id in game.traits]
        self.subjects = {str(subject): subject for subject in subjects}
        fonts = [assets.get(name or "") for name in (game.look.font, game.look.bold_font)]
        self._look: object = (
            edition.language,
            game.game.version,
            game.print.card,
            game.look,
            fonts,
            templates,
        )
        self._assets = assets
        self._tiles: dict[Subject, Tile] = {}
        is_comparable = before is not None and before.edition.language == edition.language
        self._earlier: dict[Subject, Tile] = before._tiles if before and is_comparable else {}
        self._earlier_subjects: Mapping[str, Subject] = before.subjects if before else self.subjects

    def tile(self, subject: Subject) -> Tile:
        """Raises InputError if the card's template is broken."""
        if subject not in self._tiles:
            face = self._face(subject)
            inputs = (face, self._look, self._assets.get(face.art or ""))
            earlier = self._earlier.get(subject)
            picture = earlier.picture if earlier and earlier.inputs == inputs else self._draw(face)
            copies = self.edition.game.cards[subject.id].copies if subject.section == "cards" else None
            name, text = marks.plain(face.name), marks.plain(face.text)
            self._tiles[subject] = Tile(subject, name, text, copies, picture, inputs)
        return self._tiles[subject]

    def card(self, id: str) -> Tile:
        return self.tile(Subject("cards", id))

    def page(self, number: int) -> list[Tile]:
        """The tiles of one page, counted from 1."""
        subjects = list(self.subjects.values())[(number - 1) * PAGE_LENGTH : number * PAGE_LENGTH]
        return [self.tile(subject) for subject in subjects]

    @property
    def pages(self) -> int:
        return -(-len(self.subjects) // PAGE_LENGTH)

    def has_changed(self, tile: Tile) -> bool:
        """Whether a card is new, or looks different or has other counts than in the gallery before."""
        earlier = self._earlier.get(tile.subject)
        if earlier is None:
            return str(tile.subject) not in self._earlier_subjects
        return (earlier.picture.name, earlier.copies) != (tile.picture.name, tile.copies)

    def has_changes(self, page: int) -> bool:
        return any(map(self.has_changed, self.page(page)))

    def _face(self, subject: Subject) -> Face:
        if subject.section == "traits":
            return trait_face(self.edition, subject.id)
        copies = self.edition.game.cards[subject.id].copies
        is_dealt = copies.in_hand(0) or copies.in_hand(1)
        return card_face(self.edition, subject.id, "standard" if is_dealt else "market")

    def _draw(self, face: Face) -> Picture:
        size = self.edition.imposition.card
        document = self.edition.press.document(face.id, size)
        draw_face(document, self.edition, face, document.page)
        document.showPage()
        pdf = document.finish()
        return Picture(fingerprint(pdf), size.width, size.height, pdf)
