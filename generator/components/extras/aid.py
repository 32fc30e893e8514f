"""The player aid: a round at a glance, under the rulings in force and no others."""

from __future__ import annotations

from generator.components.extras.passages import Measure, Passage, height_of, stack
from generator.components.extras.pen import Pen
from generator.components.extras.sheets import LEAFLET, Piece
from generator.press.geometry import MM, Box
from generator.press.typeset import Style

_PADDING = 4 * MM
_TYPE_SIZES = (9, 8.5, 8, 7.5, 7)
_PHASES = ("program", "reveal", "check", "market", "clean_up")


def aid(pen: Pen) -> Piece:
    """Its size is fixed, so that a change of rule moves nothing else on the sheets."""
    return Piece(LEAFLET, lambda box: _draw(pen, box.inset(_PADDING)))


def _draw(pen: Pen, box: Box) -> None:
    for size in _TYPE_SIZES:
        passages = _passages(pen, Measure(pen, box.width), Style(size, leading=1.15))
        if height_of(passages) <= box.height:
            break
    stack(pen, passages, box)


def _passages(pen: Pen, measure: Measure, body: Style) -> list[Passage]:
    game, icons, colours = pen.game, pen.theme.icons, pen.colours

    def heading(key: str, space: float = 5) -> Passage:
        style = Style(10.5, bold=True, colour=colours.accent, leading=1.1)
        return measure.passage(pen.words(f"aid.{key}"), style, space=space)

    def point(key: str, icon: str, colour: str) -> Passage:
        def bullet(box: Box) -> None:
            pen.doc.icon(icon, box, colour, weight=2.25)

        return measure.passage(
            pen.words(f"aid.{key}"), body, space=1.6, indent=1.6 * body.size, bullet=bullet
        )

    passages = [heading("round", space=0)]
    for number, phase in enumerate(_PHASES, 1):
        passages.append(measure.numbered(number, pen.words(f"aid.phases.{phase}"), body, space=1.6))
    passages.append(heading(f"{game.round.resolution}.title"))
    kinds = {"stance": colours.stance, "movement": colours.movement, "attack": colours.attack}
    for kind, colour in kinds.items():
        passages.append(point(f"{game.round.resolution}.{kind}", getattr(icons, kind), colour))
    passages += [heading("remember"), point(f"at_end.{game.track.at_end}", icons.movement, colours.movement)]
    passages.append(point("wounds", icons.wound, colours.wound))
    if game.setup.deal_traits:
        passages.append(point("traits", icons.trait, colours.trait))
    passages.append(point("winner", "scale", colours.accent))
    return passages
