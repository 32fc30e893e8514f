"""Drawing one side of one card, anywhere and at any size."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from generator.components.cards.faces import Back, Face
from generator.components.diagram import draw_scene
from generator.components.edition import Edition
from generator.press.artwork import is_lopsided
from generator.press.document import Document
from generator.press.frames import Frame
from generator.press.geometry import MM, Box, Size
from rules.findings import Finding, InputError, Place
from rules.messages import Catalog

say = Catalog(__file__)

FACE, BACK = "cards/face.svg", "cards/back.svg"
_COMFORTABLE_TYPE = 8
"""Pictures give up room to a text that would otherwise be set smaller."""
_CORNER = 1.5 * MM


def draw_face(
    document: Document, edition: Edition, face: Face, box: Box, bleed: float = 0, turn: int = 0
) -> None:
    """`box` is the cut line. The frame runs on for `bleed` beyond it."""
    with _card(document, edition, box, bleed, turn) as (size, rim):
        frame = frame_for(edition, face, size, rim)
        document.frame(frame)
        _pictures(document, edition, face, frame)
        _words(document, edition, face, frame)
        _labels(document, edition, face, frame)


def draw_back(
    document: Document, edition: Edition, back: Back, box: Box, bleed: float = 0, turn: int = 0
) -> None:
    """`box` is the cut line. The frame or the artwork runs on for `bleed` beyond it."""
    key = "back" if back == "action" else "trait_back"
    art, place = getattr(edition.game.look, key), edition.game.place("look", key)

    def draw() -> None:
        if art:
            document.artwork(art, area, place)
            if back == "action" and _shows_aim(edition, art, place):
                document.press.report(Finding(say("back-shows-aim", name=art), place, "warning"))
            return
        frame = edition.press.frame(BACK, size, rim, back=back)
        document.frame(frame)
        title = edition.title if back == "action" else edition.phrase("print.kinds.trait")
        _fill_if_room(document, frame, "title", title, edition.game.place("game", "title"))

    with _card(document, edition, box, bleed, turn) as (size, rim):
        area = Box(0, 0, *size).inset(-rim)
        document.stamp(("back", back, area), area, draw)


def _shows_aim(edition: Edition, art: str, place: Place) -> bool:
    try:
        return is_lopsided(edition.press.artwork(art, Size(8 * MM, 11 * MM), True, place))
    except InputError:
        return False  # Drawing the picture has already reported this.


@contextmanager
def _card(
    document: Document, edition: Edition, box: Box, bleed: float, turn: int
) -> Iterator[tuple[Size, float]]:
    """Lay a card out at the game's own size, in the proportions of `box`, and scale it to fill that."""
    room = box.size.turned if turn % 180 else box.size
    scale = min(room.width / edition.imposition.card.width, room.height / edition.imposition.card.height)
    size = Size(round(room.width / scale, 4), round(room.height / scale, 4))
    with document.placed(box, size, turn):
        yield size, round(bleed / scale, 4)


def frame_for(edition: Edition, face: Face, size: Size, bleed: float) -> Frame:
    """The frame in which a face is drawn."""
    values: dict[str, Hashable] = {
        "kinds": face.kinds,
        "aimed": face.aimed,
        "diagram": face.scene is not None,
        "art": face.art is not None,
    }
    frame = edition.press.frame(FACE, size, bleed, **values, crowded=False)
    if frame.slots.keys().isdisjoint(("art", "diagram", "emblem")):
        return frame
    for slot in frame.slots.get("text", ()):
        style = slot.style.but(smallest=_COMFORTABLE_TYPE)
        if not edition.press.galley(face.text, style, _place_of(edition, face, "text")).fit(slot.room):
            return edition.press.frame(FACE, size, bleed, **values, crowded=True)
    return frame


def _pictures(document: Document, edition: Edition, face: Face, frame: Frame) -> None:
    icons = edition.press.theme.icons
    if face.art:
        for box in _boxes(document, frame, "art"):
            document.clip(box, _CORNER)
            document.artwork(face.art, box, edition.game.place(face.section, face.id, "art"))
    if (scene := face.scene) is not None:
        for box in _boxes(document, frame, "diagram"):
            document.stamp((scene, box), box.inset(-2 * MM), partial(draw_scene, document, scene, box))
    place = edition.game.place(face.section, face.id, "icon")
    _icons(document, frame, "icon", face.icon, place, weight=1.75)
    _icons(document, frame, "emblem", face.icon, place, weight=1.1)
    _icons(document, frame, "moon", icons.moon, Place())
    _icons(document, frame, "sun", icons.sun, Place())


def _words(document: Document, edition: Edition, face: Face, frame: Frame) -> None:
    name_place = _place_of(edition, face, "name")
    document.fill(frame, "name", face.name, name_place)
    _fill_if_room(document, frame, "name-again", face.name, name_place)
    document.fill(frame, "text", face.text, _place_of(edition, face, "text"))


def _labels(document: Document, edition: Edition, face: Face, frame: Frame) -> None:
    """All that many cards have in common, drawn once."""

    def draw() -> None:
        kinds = (edition.phrase(f"print.kinds.{kind}") for kind in face.kinds)
        document.fill(frame, "kind", " + ".join(kinds), place)
        document.fill(frame, "moon-label", edition.phrase("print.moon"), place)
        document.fill(frame, "sun-label", edition.phrase("print.sun"), place)
        document.fill(frame, "version", edition.version, edition.game.place("game", "version"))
        deck = "hand" if face.deck == "standard" and face.seat is None else face.deck
        document.fill(frame, "deck", edition.phrase(f"print.decks.{deck}", seat=face.seat or 0), place)
        if face.seat is None:
            _icons(document, frame, "deck-mark", getattr(edition.press.theme.icons, deck), place)
            return
        for box in _boxes(document, frame, "deck-mark"):
            document.player_mark(face.seat, box)

    place = edition.game.place(face.section, face.id)
    document.stamp(("labels", frame.digest, face.kinds, face.deck, face.seat), frame.area, draw)


def _place_of(edition: Edition, face: Face, key: str) -> Place:
    """The line of a card's own name or text in this language; of the card, when the text is made."""
    return edition.game.place(face.section, face.id, key, edition.language)


def _boxes(document: Document, frame: Frame, name: str) -> Iterator[Box]:
    """Each box of that name in turn, with the page turned and saved for drawing in it."""
    for slot in frame.slots.get(name, ()):
        with document.placed(slot.box, turn=slot.turn) as box:
            yield box


def _icons(document: Document, frame: Frame, name: str, icon: str, place: Place, weight: float = 2) -> None:
    for slot in frame.slots.get(name, ()):
        document.icon(icon, slot.box, slot.style.colour, place, weight=weight, turn=slot.turn)


def _fill_if_room(document: Document, frame: Frame, name: str, text: str, place: Place) -> None:
    """For words that only repeat or adorn: better left out than a reason to refuse the card."""
    for slot in frame.slots.get(name, ()):
        if block := document.press.galley(text, slot.style, place).fit(slot.room):
            with document.placed(slot.box, turn=slot.turn) as upright:
                document.block(block, upright, place)
