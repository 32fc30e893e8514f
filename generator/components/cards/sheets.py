"""`cards.pdf`: cards on sheets, with cut marks in the margins."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.components.cards.drawing import draw_back, draw_face
from generator.components.cards.faces import Face, faces
from generator.components.edition import Edition
from generator.press.document import Document
from generator.press.geometry import MM, UNPRINTABLE, Box
from generator.press.imposition import GUTTER, Page, Placement
from generator.press.typeset import SMALLEST_TYPE, Style
from rules.findings import fault
from rules.messages import Catalog

say = Catalog(__file__)

BACK_BLEED = 4 * MM
"""As far as a home printer may misalign the two sides of a sheet."""
_MARK_GAP, _MARK_LENGTH = 0.4 * MM, 3.5 * MM
_IMPRINT_HEIGHT = 2.7 * MM


def render(
    edition: Edition,
    chosen: Sequence[Face] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> bytes:
    """The sheets of these cards, or of all. `progress` hears the pages done and their total."""
    cards = faces(edition) if chosen is None else chosen
    imposition = edition.imposition
    if not imposition.cells()[0]:
        sizes = {"card": imposition.card.in_millimetres(), "paper": imposition.paper.in_millimetres()}
        message = say(
            "card-too-large", **sizes, margin=f"{edition.game.print.margin:g}", layout=edition.layout
        )
        raise fault(message, edition.game.place("print", "card"))
    title = f"{edition.title}: {edition.phrase('print.parts.cards')}"
    document = edition.press.document(title, duplex=edition.duplex)
    pages = imposition.pages(len(cards))
    for done, page in enumerate(pages, start=1):
        _draw_page(document, edition, cards, page, pages[-1].sheet)
        document.showPage()
        if progress:
            progress(done, len(pages))
    return document.finish()


def _draw_page(document: Document, edition: Edition, cards: Sequence[Face], page: Page, sheets: int) -> None:
    fronts = [placement for placement in page.placements if placement.side == "front"]
    backs = [placement for placement in page.placements if placement.side == "back"]
    for back in backs:
        with document.saved():
            document.clip(_with_bleed(back, backs, GUTTER / 2 if fronts else BACK_BLEED))
            draw_back(document, edition, cards[back.card].back, back.box, BACK_BLEED, back.turn)
    for front in fronts:
        draw_face(document, edition, cards[front.card], front.box, turn=front.turn)
    if not fronts:
        return
    boxes = tuple(placement.box for placement in page.placements)
    document.stamp(("cuts", boxes), document.page, lambda: _cut_marks(document, boxes, len(fronts)))
    if backs:
        _fold_line(document, edition, _around(boxes))
    _imprint(document, edition, edition.phrase("print.sheet", number=page.sheet, total=sheets))


def _with_bleed(back: Placement, backs: Sequence[Placement], bleed: float) -> Box:
    """A back's box, grown on each side where it would not cover a neighbour."""
    box = back.box

    def free(right: int, up: int) -> float:
        x, y = box.moved(right * box.width, up * box.height).centre
        return (
            0
            if any(abs(x - other.box.centre[0]) + abs(y - other.box.centre[1]) < 1 for other in backs)
            else bleed
        )

    left, below = free(-1, 0), free(0, -1)
    return Box(box.x - left, box.y - below, box.width + left + free(1, 0), box.height + below + free(0, 1))


def _cut_marks(document: Document, boxes: Sequence[Box], fronts: int) -> None:
    """Ticks in the margins for a knife, and hairlines for scissors. A trace on a back would mark its card."""
    colours, block = document.press.theme.colours, _around(boxes)
    document.setStrokeColor(colours.line)
    document.setLineWidth(0.2)
    for box in boxes[:fronts]:
        document.rect(*box)
    document.setStrokeColor(colours.ink)
    document.setLineWidth(0.4)
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    for x in sorted({round(edge, 3) for box in boxes for edge in (box.x, box.right)}):
        document.line(x, block.top + near, x, block.top + far)
        document.line(x, block.y - near, x, block.y - far)
    for y in sorted({round(edge, 3) for box in boxes for edge in (box.y, box.top)}):
        document.line(block.x - near, y, block.x - far, y)
        document.line(block.right + near, y, block.right + far, y)


def _fold_line(document: Document, edition: Edition, block: Box) -> None:
    colour, middle = edition.press.theme.colours.muted, document.page.centre[0]
    with document.saved():
        document.setStrokeColor(colour)
        document.setLineWidth(0.4)
        document.setDash([4, 3])
        document.line(middle, block.y - _MARK_LENGTH, middle, block.top + _MARK_LENGTH)
    beside = Box(middle - GUTTER / 2, block.y, GUTTER / 2, block.height)
    style = Style(SMALLEST_TYPE, colour=colour, align="centre", valign="middle")
    document.text(edition.phrase("print.fold"), beside, style, turn=90)


def _imprint(document: Document, edition: Edition, note: str) -> None:
    """Under the cards or beside them, wherever the printer can reach."""
    page, (cells, _) = document.page, edition.imposition.cells()
    block = _around(cells)
    clear = _MARK_GAP + _MARK_LENGTH + 0.3 * MM
    below, beside = block.y - UNPRINTABLE, block.x - UNPRINTABLE
    is_below = below >= beside
    spare = max(below, beside, min(_IMPRINT_HEIGHT, max(block.x, block.y)))
    depth = min(spare - clear, 2.2 * _IMPRINT_HEIGHT)
    if depth < _IMPRINT_HEIGHT:
        clear, depth = max(0, spare - _IMPRINT_HEIGHT), min(spare, _IMPRINT_HEIGHT)
    if is_below:
        box = Box(UNPRINTABLE, block.y - clear - depth, page.width - 2 * UNPRINTABLE, depth)
    else:
        box = Box(block.x - clear - depth, UNPRINTABLE, depth, page.height - 2 * UNPRINTABLE)
    edition.imprint(document, box, note, turn=0 if is_below else 90)


def _around(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.top for box in boxes) - y)
