"""`board.pdf`: the board on landscape sheets, with the marks by which they are joined."""

from __future__ import annotations

from generator.components.board.drawing import draw_stretch, plan_of
from generator.components.board.plan import GLUE_TAB, HEIGHT, Plan
from generator.components.edition import Edition
from generator.press.document import Document
from generator.press.geometry import MM, UNPRINTABLE, Box
from generator.press.typeset import Style

_DIAMOND = 2.2 * MM
"""From a join mark's middle to its corner."""
_MARGIN_LINE = 5 * MM


def render(edition: Edition) -> bytes:
    plan = plan_of(edition)
    title = f"{edition.title}: {edition.phrase('print.parts.board')}"
    document = edition.press.document(title, edition.press.paper.turned)
    for number, cells in enumerate(plan.sheets, 1):
        _draw_sheet(document, edition, plan, cells)
        _margins(document, edition, number, len(plan.sheets))
        document.showPage()
    return document.finish()


def _draw_sheet(document: Document, edition: Edition, plan: Plan, cells: range) -> None:
    stretch = plan.stretch(cells)
    tab = 0 if plan.end in cells else GLUE_TAB
    x, y = document.page.centre
    with document.saved():
        document.translate(x - stretch.centre[0] - tab / 2, y - HEIGHT / 2)
        draw_stretch(document, edition, plan, cells)
        if -plan.end not in cells:
            _join(document, stretch.x, inwards=1)
        if tab:
            _glue_tab(document, edition, Box(stretch.right, 0, tab, HEIGHT))
            _join(document, stretch.right, inwards=-1)


def _join(document: Document, x: float, inwards: int) -> None:
    """This sheet's halves of two diamonds, and the line that is cut or covered."""
    colours = document.press.theme.colours
    document.setFillColor(colours.ink)
    for y in (-_DIAMOND / 2, HEIGHT + _DIAMOND / 2):
        document.polygon([(x, y - _DIAMOND), (x + inwards * _DIAMOND, y), (x, y + _DIAMOND)])
    with document.saved():
        is_cut = inwards > 0
        document.setStrokeColor(colours.ink if is_cut else colours.line)
        document.setLineWidth(0.4)
        document.setDash([4, 3] if is_cut else [])
        document.line(x, 0, x, HEIGHT)


def _glue_tab(document: Document, edition: Edition, tab: Box) -> None:
    colours = document.press.theme.colours
    document.setFillColor(colours.wash)
    document.rect(*tab, stroke=0, fill=1)
    style = Style(9, colour=colours.muted, align="centre", valign="middle")
    document.text(edition.phrase("board.glue"), tab, style, turn=90)


def _margins(document: Document, edition: Edition, number: int, total: int) -> None:
    """How to join the sheet, above the board; what it was built from, below."""
    page = document.page
    board = Box.around(*page.centre, page.width - 2 * UNPRINTABLE, HEIGHT + 4 * _DIAMOND)
    if total > 1:
        style = Style(9, colour=document.press.theme.colours.muted, align="centre", valign="middle")
        advice = edition.phrase("board.first" if number == 1 else "board.join")
        document.text(advice, board._replace(y=board.top, height=_MARGIN_LINE), style)
    sheet = edition.phrase("print.sheet", number=number, total=total)
    edition.imprint(document, board._replace(y=board.y - _MARGIN_LINE, height=_MARGIN_LINE), sheet)
