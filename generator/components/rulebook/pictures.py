"""The figures that are pictures: the table, the start cells, aiming, and the parts of a card."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from reportlab.platypus.flowables import Flowable

from generator.components.cards import Face, card_face, draw_face
from generator.components.cards.drawing import frame_for
from generator.components.diagram import Scene, draw_scene, scene_height
from generator.components.edition import Edition
from generator.components.rulebook.flowables import Picture, kept_together
from generator.components.rulebook.page import BODY, INDENT, SMALL, column_width, columns
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.paragraph import Paragraph
from generator.press.theme import tint
from rules.text import marks
from rules.text.narration import Narrator

_SPACE = 2 * MM
_CAPTION = SMALL.but(size=8, align="centre", leading=1.05, hyphenate=False)
_COUNT_WIDTH = 17 * MM
_SPECIMEN = Box(0, 0, 63 * MM, 88 * MM)
_CALLOUTS = ("moon", "name", "diagram", "text", "deck", "sun")
_CALLOUT_HEIGHT = 10.5 * MM
_MOST_IN_ROW = 10
_WIDEST_START = 19


def start_cells(edition: Edition) -> list[Flowable]:
    counts = edition.game.setup.player_counts
    return kept_together(*(_start_row(edition, players) for players in counts))


def _start_row(edition: Edition, players: int) -> Flowable:
    """A little track; or, where its cells would be too small to bear numbers, their names by seat."""
    cells = edition.game.setup.start_cells[players]
    label = marks.bold(edition.phrase("rulebook.players", n=players))
    if max(cells) - min(cells) >= _WIDEST_START:
        names = ", ".join(map(Narrator(edition.wording).cell, cells))
        return Paragraph(edition.press, f"{label}: {names}", BODY, indent=INDENT, space_after=_SPACE)

    def draw(document: Document, box: Box) -> None:
        document.text(label, box._replace(width=_COUNT_WIDTH), SMALL.but(valign="middle"))
        draw_scene(document, scene, box._replace(x=_COUNT_WIDTH, width=box.width - _COUNT_WIDTH))

    scene = _start(edition, players)
    return Picture(scene_height(scene, column_width(edition) - _COUNT_WIDTH), draw, _SPACE)


def _start(edition: Edition, players: int) -> Scene:
    end = edition.game.track.end
    return Scene(
        end, tuple(cell if abs(cell) <= end else None for cell in edition.game.setup.start_cells[players])
    )


def table(edition: Edition) -> Iterator[Flowable]:
    yield Picture(69 * MM, partial(_draw_table, edition), _SPACE)


def _draw_table(edition: Edition, document: Document, box: Box) -> None:
    """The seats run clockwise: along the far side from the left, and back along the near side."""
    colours, players = edition.press.theme.colours, edition.players
    top = box.inset(0, 9 * MM)
    document.setFillColor(colours.wash)
    document.setStrokeColor(colours.line)
    document.roundRect(*top, 7 * MM, fill=1)
    _draw_market(document, edition, Box(top.x, top.top - 22 * MM, top.width, 17 * MM).inset(4 * MM, 0))
    draw_scene(
        document, _start(edition, players), Box(top.x, top.y + 9 * MM, top.width, 18 * MM).inset(4 * MM, 0)
    )
    caption = edition.phrase("rulebook.table.caption", n=players)
    document.text(
        caption, Box(top.x, top.y + 2 * MM, top.width, 5.5 * MM), _CAPTION.but(colour=colours.muted)
    )
    far, near = range(1, (players + 1) // 2 + 1), range(players, (players + 1) // 2, -1)
    for seats, y in ((far, top.top + MM), (near, box.y)):
        for seat, spot in zip(seats, columns(Box(box.x, y, box.width, 8 * MM), len(seats), 0), strict=True):
            _draw_seat(document, seat, *spot.centre)


def _draw_seat(document: Document, seat: int, x: float, y: float) -> None:
    """A player's mark and number, and their hand."""
    document.player_mark(seat, Box.around(x - 6.5 * MM, y, 4.4 * MM))
    document.label(str(seat), x - 3.6 * MM, y - 1.2 * MM, SMALL.but(size=10, bold=True))
    for index in range(3):
        _draw_card(document, Box.around(x + (2.4 + 1.7 * index) * MM, y, 4.6 * MM, 6.4 * MM), face_down=True)


def _draw_market(document: Document, edition: Edition, box: Box) -> None:
    game, theme = edition.game, edition.press.theme
    length = min(edition.players + game.market.spare_cards, _MOST_IN_ROW)
    kinds = (game.cards[id] for id in dict.fromkeys(game.market_deck()))
    shown = [card for card in kinds if card.icon][-length:]
    width = min(8 * MM, (box.width - 32 * MM) / length - MM)
    deck, discards = (
        Box.around(x, box.top - 6 * MM, width, 1.4 * width) for x in (box.x + 7 * MM, box.right - 7 * MM)
    )
    _draw_card(document, deck.moved(-0.7 * MM, -0.5 * MM), face_down=True)
    _draw_card(document, deck, face_down=True)
    for index in range(length):
        spot = Box.around(
            box.centre[0] + (index - (length - 1) / 2) * (width + MM), deck.centre[1], *deck.size
        )
        _draw_card(document, spot)
        if index < len(shown):
            colour = getattr(theme.colours, shown[index].kinds[-1])
            document.icon(shown[index].icon or "", spot.inset(0.16 * width), colour, weight=1.75)
    with document.saved():
        document.setDash([2, 2])
        document.roundRect(*discards, 0.12 * width)
    for name, x, room in (
        ("deck", deck.centre[0], 20),
        ("row", box.centre[0], 40),
        ("discards", discards.centre[0], 20),
    ):
        caption = Box.around(x, box.y + 1.5 * MM, room * MM, 6 * MM)
        document.text(edition.phrase(f"rulebook.table.{name}"), caption, _CAPTION)


def _draw_card(document: Document, box: Box, *, face_down: bool = False) -> None:
    colours = document.press.theme.colours
    document.setFillColor(tint(colours.accent, 0.2) if face_down else colours.paper)
    document.setStrokeColor(colours.accent if face_down else colours.muted)
    document.setLineWidth(0.5)
    document.roundRect(*box, 0.12 * box.width, fill=1)


def aiming(edition: Edition) -> Iterator[Flowable]:
    yield Picture(57 * MM, partial(_draw_aiming, edition), _SPACE)


def _draw_aiming(edition: Edition, document: Document, box: Box) -> None:
    """The track as a player sees it, and in front of them the same card laid each way."""
    colours = edition.press.theme.colours
    track = Scene(edition.game.track.end, (0,), you=0)
    draw_scene(document, track, Box(box.x, box.top - 14 * MM, box.width, 14 * MM))
    for side, way, half in zip(("moon", "sun"), (-1, 1), columns(box, 2, 0), strict=True):
        x, colour = half.centre[0] - way * 3 * MM, getattr(colours, side)
        card = Box.around(x, box.y + 22.5 * MM, 17 * MM, 24 * MM)
        with document.placed(card, turn=0 if side == "moon" else 180) as upright:
            _draw_aimed_card(document, upright)
        _draw_bent_arrow(document, x, card.top + MM, way, colour)
        caption = Box.around(x, box.y + 4.5 * MM, half.width - 7 * MM, 9 * MM)
        document.text(edition.phrase(f"rulebook.aiming.{side}"), caption, _CAPTION)


def _draw_aimed_card(document: Document, card: Box) -> None:
    theme = document.press.theme
    _draw_card(document, card)
    for side, turn in (("moon", 0), ("sun", 180)):
        colour, (x, _) = getattr(theme.colours, side), card.centre
        with document.placed(card, turn=turn):
            document.setFillColor(tint(colour, 0.16))
            document.setStrokeColor(colour)
            base = card.top - 8.6 * MM
            document.polygon([(x - 7 * MM, base), (x, card.top - MM), (x + 7 * MM, base)], stroke=True)
            document.icon(getattr(theme.icons, side), Box.around(x, base + 2.7 * MM, 4.4 * MM), colour)


def _draw_bent_arrow(document: Document, x: float, y: float, way: int, colour: str) -> None:
    top, tip = y + 5 * MM, x + way * 13 * MM
    document.setStrokeColor(colour)
    document.setFillColor(colour)
    document.setLineWidth(1.4)
    document.bezier(x, y, x, top, x, top, tip - way * 2 * MM, top)
    document.polygon([(tip, top), (tip - way * 3 * MM, top + 1.4 * MM), (tip - way * 3 * MM, top - 1.4 * MM)])


def anatomy(edition: Edition) -> Iterator[Flowable]:
    """One of the game's own cards: if it can be, an aimed one from a starting hand."""
    cards = edition.game.cards
    id = max(cards, key=lambda id: (cards[id].aimed, not cards[id].is_idea, cards[id].copies.in_hand(0) > 0))
    face = (
        card_face(edition, id, "standard", 1)
        if cards[id].copies.in_hand(0)
        else card_face(edition, id, "market")
    )
    yield Picture(_SPECIMEN.height, partial(_draw_anatomy, edition, face), _SPACE)


def _draw_anatomy(edition: Edition, face: Face, document: Document, box: Box) -> None:
    colours, size = edition.press.theme.colours, edition.imposition.card
    card = _SPECIMEN.fitted(size)
    draw_face(document, edition, face, card)
    document.setStrokeColor(colours.line)
    document.setLineWidth(0.5)
    document.roundRect(*card, 3 * MM)
    slots, scale = frame_for(edition, face, size, 0).slots, card.height / size.height
    targets = {name: slots[name][0].box for name in _CALLOUTS if name in slots}
    left, ceiling = _SPECIMEN.right + 3 * MM, box.top
    for index, name in enumerate(sorted(targets, key=lambda name: -targets[name].top)):
        target = targets[name]
        y = card.y + scale * max(target.centre[1], target.top - 8 * MM)
        floor = (len(targets) - index - 0.5) * _CALLOUT_HEIGHT
        level = max(min(y, ceiling - _CALLOUT_HEIGHT / 2), floor)
        ceiling = level - _CALLOUT_HEIGHT / 2
        document.setStrokeColor(colours.accent)
        document.setFillColor(colours.accent)
        document.circle(card.right - 1.5 * MM, y, 0.6 * MM, stroke=0, fill=1)
        document.line(card.right - 1.5 * MM, y, left - 0.8 * MM, level)
        words = Box(left, ceiling, box.right - left, _CALLOUT_HEIGHT)
        style = _CAPTION.but(align="left", valign="middle", colour=colours.accent)
        document.text(edition.phrase(f"rulebook.anatomy.{name}"), words, style)
