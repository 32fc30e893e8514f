"""The page of questions: what the designer has settled, what is open, and what was assumed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from generator.components.extras.passages import Measure, Passage
from generator.components.extras.pen import Pen
from generator.components.extras.sheets import COLUMN, Sheets
from generator.press.geometry import Box
from generator.press.typeset import Style
from rules.source.localized import Localized
from rules.source.rulings import Ruling
from rules.text import marks
from rules.text.wording import Wording

Group = list[Passage]

_BODY = Style(9.3, leading=1.17)
_INDENT = 14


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
        + _section(measure, "assumptions", _assumptions(measure, game.assumptions))
        + _section(measure, "settled", _settled(measure, game.settled))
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
    return [heading + groups[0], *groups[1:]]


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


def _assumptions(measure: Measure, texts: Sequence[Localized]) -> list[Group]:
    pen, groups = measure.pen, []
    for index, text in enumerate(texts):
        passage = measure.passage(
            f"{marks.bold(f'{index + 1}.')} {pen.wording.fill(text)}",
            _BODY,
            space=3.5,
            indent=_INDENT,
            bullet=lambda box: pen.tick_box(box.inset(0.5)),
            place=pen.game.place("assumptions", index),
        )
        groups.append([passage])
    return groups


def _settled(measure: Measure, texts: Sequence[Localized]) -> list[Group]:
    pen, groups = measure.pen, []
    for index, text in enumerate(texts):
        passage = measure.passage(
            pen.wording.fill(text),
            _BODY,
            space=3.5,
            indent=_INDENT,
            bullet=lambda box: pen.doc.icon("check", box, pen.colours.stance, weight=3),
            place=pen.game.place("settled", index),
        )
        groups.append([passage])
    return groups
