"""Drawing the board, so that it reads from both sides of the table."""

from __future__ import annotations

from generator.components.board.plan import Plan
from generator.components.edition import Edition
from generator.press.document import Document
from generator.press.frames import Frame
from generator.press.geometry import MM, Box, Size
from generator.press.typeset import Style

_TAG_HEIGHT, _TAG_GAP = 7.5 * MM, 1.2 * MM
_SEAT_WIDTH = 9 * MM


def plan_of(edition: Edition) -> Plan:
    return Plan.fitted(edition.game.track.end, edition.press.paper.turned)


def board_size(edition: Edition) -> Size:
    """The size of the board once its sheets are joined."""
    return plan_of(edition).size


def cell_box(edition: Edition, cell: int) -> Box:
    """Where a cell lies on the joined board."""
    return plan_of(edition).cell(cell)


def draw_board(document: Document, edition: Edition, box: Box) -> None:
    """The whole board in one piece, scaled to a box."""
    plan = plan_of(edition)
    with document.placed(box, plan.size):
        draw_stretch(document, edition, plan, range(-plan.end, plan.end + 1))


def draw_stretch(document: Document, edition: Edition, plan: Plan, cells: range) -> None:
    """Some of the board, where the plan puts it."""
    if art := edition.game.look.board:
        with document.saved():
            document.clip(plan.stretch(cells))
            document.artwork(art, Box(0, 0, *plan.size), edition.game.place("look", "board"))
    if -plan.end in cells:
        _framed(document, edition, "board/end.svg", "moon", plan.moon)
    if plan.end in cells:
        _framed(document, edition, "board/end.svg", "sun", plan.sun)
    for cell in cells:
        box = plan.cell(cell)
        side = "moon" if cell < 0 else "sun" if cell > 0 else "centre"
        frame = _framed(document, edition, "board/cell.svg", side, box)
        with document.placed(box):
            document.fill(frame, "number", str(abs(cell)))
        for verge, turn in (
            (box._replace(y=0, height=box.y), 0),
            (box._replace(y=box.top, height=box.y), 180),
        ):
            with document.placed(verge, turn=turn) as upright:
                _start_tags(document, edition, cell, upright)


def _framed(document: Document, edition: Edition, template: str, side: str, box: Box) -> Frame:
    """A frame with its side's name and icons, drawn once however many cells share it."""

    def draw() -> None:
        document.frame(frame)
        document.fill(frame, "name", edition.phrase(f"board.{side}"))
        if icon := getattr(edition.press.theme.icons, side, None):
            for name, weight in (("icon", 1.75), ("emblem", 0.7)):
                for slot in frame.slots.get(name, ()):
                    document.icon(icon, slot.box, slot.style.colour, weight=weight, turn=slot.turn)

    frame = edition.press.frame(template, box.size, side=side, art=bool(edition.game.look.board))
    document.stamp((template, side), frame.area, draw, at=box)
    return frame


def _start_tags(document: Document, edition: Edition, cell: int, verge: Box) -> None:
    """A tag for each number of players with which someone starts on this cell, hanging from it."""
    seats_by_players = {
        players: [seat for seat, start in enumerate(cells, 1) if start == cell]
        for players, cells in sorted(edition.game.setup.start_cells.items())
        if cell in cells
    }
    pitch = min(_TAG_HEIGHT + _TAG_GAP, (verge.height - _TAG_GAP) / max(len(seats_by_players), 1))
    for row, (players, seats) in enumerate(seats_by_players.items(), 1):
        tag = Box(verge.x, verge.top - row * pitch, verge.width, pitch - _TAG_GAP).inset(1.2 * MM, 0)
        _start_tag(document, edition, players, seats, tag)


def _start_tag(document: Document, edition: Edition, players: int, seats: list[int], tag: Box) -> None:
    colours = edition.press.theme.colours
    document.setFillColor(colours.paper)
    document.setStrokeColor(colours.line)
    document.setLineWidth(0.6)
    document.roundRect(*tag, tag.height / 2, fill=1)
    inner = tag.inset(2.4 * MM, 0)
    seat_width = min(_SEAT_WIDTH, 0.38 * inner.width / len(seats))
    words = inner._replace(width=inner.width - seat_width * len(seats))
    style = Style(9.5, valign="middle", leading=1, hyphenate=False)
    document.text(edition.phrase("board.start", players=players), words, style)
    for index, seat in enumerate(seats):
        spot = Box(words.right + index * seat_width, tag.y, seat_width, tag.height)
        if seat_width < _SEAT_WIDTH:
            document.player_mark(seat, spot.inset(0, 0.15 * tag.height))
        else:
            document.player_mark(seat, spot._replace(width=0.7 * seat_width).inset(0, 0.17 * tag.height))
            document.text(str(seat), spot, style.but(size=11, bold=True, align="right"))
