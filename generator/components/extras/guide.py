"""The first page of the kit: what to print on what, and how to cut and fold it."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from generator.components.extras import pawns
from generator.components.extras.passages import Measure, height_of, stack
from generator.components.extras.pen import FOLD, Pen, band, column
from generator.components.extras.sheets import Sheets
from generator.press.geometry import MM, PAPERS, Box
from generator.press.theme import tint
from generator.press.typeset import Style

_BODY = Style(9.5)
_PICTURE = 48 * MM
_ROW = 10.5 * MM
_PART_ICONS = {"cards": "layers", "board": "map", "extras": "shapes", "rulebook": "book-open"}


def draw_guide(sheets: Sheets, contents: Mapping[str, range]) -> None:
    """`contents` gives each part's page numbers in the whole kit."""
    pen = sheets.pen
    sheets.turn()
    room = _draw_masthead(pen, sheets.room.inset(3 * MM, 0))
    room = _draw_contents(pen, contents, room)
    layout = pen.edition.layout
    steps: list[tuple[str, str | None, Callable[[Pen, Box], None]]] = [
        ("print", None, _draw_actual_size),
        (f"cut.{layout}", "cards", _draw_card_sheet),
        ("board", "board", _draw_joined_board),
        ("fold", "extras", pawns.draw_assembled),
    ]
    check = contents["extras"].start if "extras" in contents else None
    values = {"paper": _paper(pen), "layout": layout, "flip": pen.edition.imposition.flip, "check": check}
    wanted = [(key, picture) for key, part, picture in steps if part is None or part in contents]
    for number, (key, picture) in enumerate(wanted, 1):
        title, text = (pen.words(f"guide.{key}.{part}", **values) for part in ("title", "text"))
        room = _draw_step(pen, f"{number}. {title}", text, picture, room)


def _draw_masthead(pen: Pen, room: Box) -> Box:
    edition, accent = pen.edition, pen.colours.accent
    title = Style(30, bold=True, colour=accent, valign="bottom", leading=1, hyphenate=False)
    pen.doc.text(pen.wording.title, band(room, 0, 15 * MM), title, pen.game.place("game", "title"))
    pen.doc.text(pen.words("guide.title"), band(room, 16.5 * MM, 7 * MM), Style(15))
    facts = pen.words("guide.facts", seats=edition.players, paper=_paper(pen), card=_card(pen))
    pen.doc.text(facts, band(room, 24 * MM, 8 * MM), _BODY.but(colour=pen.colours.muted))
    return room._replace(height=room.height - 33 * MM)


def _draw_contents(pen: Pen, contents: Mapping[str, range], room: Box) -> Box:
    cell = _BODY.but(valign="middle", leading=1.1)
    for index, (part, pages) in enumerate(contents.items()):
        row = band(room, index * _ROW, _ROW)
        pen.line((row.x, row.top), (row.right, row.top), colour=pen.colours.line)
        pen.doc.icon(_PART_ICONS[part], column(row, 0, 5.5 * MM), pen.colours.accent, weight=1.75)
        name = pen.edition.phrase(f"print.parts.{part}")
        pen.doc.text(name, column(row, 8 * MM, 38 * MM), cell.but(size=11, bold=True))
        numbers = "–".join(map(str, sorted({*pages[:1], *pages[-1:]})))
        pen.doc.text(pen.words("guide.pages", numbers=numbers), column(row, 48 * MM, 28 * MM), cell)
        advice = pen.words(f"guide.paper.{part}")
        pen.doc.text(advice, column(row, 78 * MM, row.width - 78 * MM), cell)
    room = room._replace(height=room.height - len(contents) * _ROW)
    pen.line((room.x, room.top), (room.right, room.top), colour=pen.colours.line)
    return room


def _draw_step(pen: Pen, title: str, text: str, picture: Callable[[Pen, Box], None], room: Box) -> Box:
    room = room._replace(height=room.height - 7 * MM)
    words = column(room, _PICTURE + 6 * MM, room.width - _PICTURE - 6 * MM)
    measure = Measure(pen, words.width)
    heading = Style(13, bold=True, colour=pen.colours.accent)
    passages = [
        measure.passage(title, heading),
        measure.passage(text, _BODY.but(size=10, leading=1.27), space=3),
    ]
    stack(pen, passages, words)
    height = max(height_of(passages), 34 * MM)
    picture(pen, band(column(room, 0, _PICTURE), 0, 34 * MM))
    return room._replace(height=room.height - height)


def _draw_actual_size(pen: Pen, box: Box) -> None:
    pen.doc.icon("printer", band(box, 2 * MM, 19 * MM), pen.colours.accent, weight=1)
    pen.centred("100%", band(box, 22 * MM, 9 * MM), 20, bold=True)


def _draw_card_sheet(pen: Pen, box: Box) -> None:
    """The first sheet of cards in small, just as it is laid out."""
    imposition = pen.edition.imposition
    cards = len(imposition.cells()[0])
    with pen.doc.placed(box, imposition.paper) as paper:
        pen.panel(paper, outline=pen.colours.muted, radius=0, weight=4)
        for placement in imposition.pages(cards)[0].placements if cards else ():
            shade = tint(pen.colours.accent, 0.3 if placement.side == "back" else 0.08)
            pen.panel(placement.box, outline=pen.colours.ink, fill=shade, radius=0, weight=4)
        if imposition.layout == "fold":
            middle = paper.centre[0]
            pen.line((middle, 0), (middle, paper.top), weight=5, dash=[10 * length for length in FOLD])
    pen.doc.icon("scissors", column(box, 2 * MM, 7 * MM), pen.colours.accent, weight=1.5)


def _draw_joined_board(pen: Pen, box: Box) -> None:
    board = Box.around(*box.centre, box.width - 2 * MM, 17 * MM)
    x = board.centre[0]
    pen.panel(board, outline=pen.colours.ink, radius=0, weight=0.6)
    pen.line((x, board.y), (x, board.top), colour=pen.colours.ink)
    for y in (board.y, board.top):
        pen.doc.icon("diamond", Box.around(x, y, 4 * MM), fill=pen.colours.ink)
    pen.doc.icon(pen.theme.icons.moon, column(board, 3 * MM, 8 * MM), pen.colours.moon)
    pen.doc.icon(pen.theme.icons.sun, column(board, board.width - 11 * MM, 8 * MM), pen.colours.sun)


def _paper(pen: Pen) -> str:
    paper = pen.edition.imposition.paper
    return next((name.capitalize() for name, size in PAPERS.items() if size == paper), paper.in_millimetres())


def _card(pen: Pen) -> str:
    return pen.edition.imposition.card.in_millimetres()
