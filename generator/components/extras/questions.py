"""The page of questions: what the designer has settled, what is open, and what was assumed."""

from __future__ import annotations

from functools import partial
from itertools import chain

from generator.components.extras.passages import Bullet, Measure, Passage, height_of
from generator.components.extras.pen import Pen
from generator.components.extras.sheets import COLUMN, Sheets
from generator.press.geometry import MM, Box
from generator.press.typeset import Style
from rules.source.rulings import Ruling
from rules.text import marks
from rules.text.wording import Wording

Group = list[Passage]

_BODY = Style(9.3, leading=1.17)
_INDENT = 14
_SHORT_SECTION = 125 * MM
"""A section no taller than this is not parted between columns."""


def draw_questions(sheets: Sheets) -> None:
    """A game with nothing to ask gets no page."""
    pen, game = sheets.pen, sheets.pen.game
    if not (game.rulings or game.assumptions or game.settled):
        return
    measure = Measure(pen, COLUMN)
    rulings = [_ruling(measure, name, ruling) for name, ruling in game.rulings.items()]
    sheets.begin(pen.words("questions.title"), pen.words("questions.introduction"))
    sheets.in_columns(
        _section(measure, "rulings", rulings)
        + _section(measure, "assumptions", _assumptions(measure))
        + _section(measure, "settled", _settled(measure))
    )


def _section(measure: Measure, key: str, groups: list[Group]) -> list[Group]:
    if not groups:
        return []
    pen = measure.pen
    style = Style(12.5, bold=True, colour=pen.colours.accent)
    heading = [
        measure.passage(pen.words(f"questions.{key}.title"), style, space=12),
        measure.passage(pen.words(f"questions.{key}.hint"), pen.caption.but(size=8.5)),
    ]
    whole = list(chain(heading, *groups))
    return [whole] if height_of(whole) <= _SHORT_SECTION else [heading + groups[0], *groups[1:]]


def _ruling(measure: Measure, name: str, ruling: Ruling) -> Group:
    pen = measure.pen
    place = pen.game.place("rulings", name)
    group = [measure.passage(f"{name}:", pen.caption.but(leading=1.17), space=7, place=place)]
    if ruling.question:
        question = pen.wording.fill(ruling.question)
        group.append(measure.passage(question, _BODY.but(bold=True), place=place))
    for choice, option in ruling.options.items():
        in_force = pen.game.in_force[name] == choice
        meaning = _under(pen, name, choice).fill(option.text) if option.text else ""
        text = f"{meaning} [{choice}]"
        if in_force:
            text += f" — {marks.bold(pen.words('questions.in_force'))}"
        bullet = partial(_draw_choice, pen, in_force)
        option_place = pen.game.place("rulings", name, "options", choice)
        group.append(
            measure.passage(text, _BODY, space=1.5, indent=_INDENT, bullet=bullet, place=option_place)
        )
    return group


def _under(pen: Pen, name: str, choice: str) -> Wording:
    """An option's numbers are those of the game under that option."""
    if pen.game.in_force[name] == choice:
        return pen.wording
    return Wording(pen.game.under({name: choice}), pen.wording.code)


def _draw_choice(pen: Pen, in_force: bool, box: Box) -> None:
    pen.disc(box.inset(0.5), outline=pen.colours.ink, weight=0.5)
    if in_force:
        pen.disc(box.inset(2), fill=pen.colours.ink)


def _assumptions(measure: Measure) -> list[Group]:
    pen = measure.pen
    texts = [
        f"{marks.bold(f'{number}.')} {pen.wording.fill(text)}"
        for number, text in enumerate(pen.game.assumptions, 1)
    ]
    return _points(measure, "assumptions", texts, lambda box: pen.tick_box(box.inset(0.5)))


def _settled(measure: Measure) -> list[Group]:
    pen = measure.pen
    texts = [pen.wording.fill(text) for text in pen.game.settled]
    return _points(
        measure, "settled", texts, lambda box: pen.doc.icon("check", box, pen.colours.stance, weight=3)
    )


def _points(measure: Measure, key: str, texts: list[str], bullet: Bullet) -> list[Group]:
    place = partial(measure.pen.game.place, key)
    return [
        [measure.passage(text, _BODY, space=3.5, indent=_INDENT, bullet=bullet, place=place(index))]
        for index, text in enumerate(texts)
    ]
