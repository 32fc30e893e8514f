"""Worked examples: played by the engine, then drawn and told from its events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import dropwhile

from reportlab.platypus.flowables import Flowable

from generator.components.diagram import Scene, draw_scene, scene_height, scenes
from generator.components.edition import Edition
from generator.components.rulebook.flowables import Picture, Row, Shaded, kept_together
from generator.components.rulebook.page import SMALL, column_width
from generator.press.document import Document
from generator.press.fonts import NO_BREAK_SPACE
from generator.press.geometry import MM, Box
from generator.press.paragraph import Paragraph
from generator.press.typeset import Style
from rules import events
from rules.engine.referee import Referee
from rules.engine.replay import Replay, replay
from rules.findings import InputError
from rules.source.game import Game
from rules.text import marks
from rules.text.narration import Narrator

_DIAGRAM_CELL, _TALLEST_DIAGRAM = 6.2 * MM, 90 * MM
_MARK = 3.9 * MM
_GAP = 1.1 * MM
_VERDICT_KEYS = {"status", "winners", "out", "draft"}


@dataclass
class Example:
    """An example that has been played. `index` is its place in the file, and `number` in the book."""

    index: int
    played: Replay
    number: int = 0


def worked_examples(game: Game) -> Iterator[Example]:
    """The examples for the rulings in force. One that cannot be played is for `check` to report."""
    referee = Referee(game)
    for index, scenario in enumerate(game.examples):
        if scenario.set.items() <= game.in_force.items():
            with suppress(InputError):
                yield Example(index, replay(referee, scenario))


class Panel:
    """An example's heading, and for each step the cards, a diagram and what happened."""

    def __init__(self, edition: Edition, example: Example) -> None:
        self._edition, self._example, self._played = edition, example, example.played
        self._narrator = Narrator(edition.wording)
        self._place = edition.game.place("examples", example.index)

    def flowables(self) -> list[Flowable]:
        """A panel may break between columns, but only between its steps."""
        log = self._played.events
        beginnings = [event for event in log if isinstance(event, events.StepBegan)]
        steps = list(zip(beginnings, scenes(log, self._edition.game.track.end), strict=True))
        blocks = [list(self._step(began, scene, len(steps) > 1)) for began, scene in steps]
        blocks[0][:0] = self._opening()
        blocks[-1] += self._verdict()
        panel: list[Flowable] = []
        for first, *middle, last in blocks:
            inside = (Shaded(flowable, _GAP) for flowable in middle)
            panel += kept_together(Shaded(first, 1.5 * _GAP), *inside, Shaded(last, _GAP, 1.5 * _GAP))
        panel[0].spaceBefore, panel[-1].spaceAfter = 1.5 * MM, 2.6 * MM
        return panel

    def _opening(self) -> Iterator[Flowable]:
        """When a change to the game has upset an example, its name and note may no longer be true."""
        edition, scenario = self._edition, self._played.scenario
        holds = not self._played.surprises()
        name = edition.wording.fill(scenario.name) if scenario.name and holds else ""
        heading = edition.phrase("rulebook.example", number=self._example.number, name=name)
        accent = edition.press.theme.colours.accent
        yield self._words(heading, SMALL.but(size=9.5, bold=True, colour=accent, hyphenate=False))
        note = edition.wording.fill(scenario.note) if scenario.note and holds else ""
        if opening := " ".join(filter(None, [note, *self._circumstances()])):
            yield self._words(opening)

    def _circumstances(self) -> Iterator[str]:
        """All that differs from a game's first round, and that the diagram does not show."""
        start = self._played.start
        if (start.round, start.tie_break, start.order[0]) != (1, 0, 0):
            yield self._narrator.tell(events.RoundBegan(start.round, start.tie_break, start.order[0]))
        for seat, trait in enumerate(start.traits):
            harm = {"damage": start.damage[seat], "wounds": start.wounds[seat]}
            if trait:
                name = self._edition.wording.name("traits", trait)
                yield self._edition.phrase("rulebook.has_trait", seat=seat + 1, trait=name)
            if held := self._edition.wording.language.harm(harm):
                yield self._edition.phrase("rulebook.has_harm", seat=seat + 1, held=held)

    def _step(self, began: events.StepBegan, scene: Scene, is_numbered: bool) -> Iterator[Flowable]:
        if is_numbered:
            yield self._words(self._edition.phrase("rulebook.step", number=began.step), SMALL.but(bold=True))
        plays = sorted(began.plays.items())
        for pair in (plays[index : index + 2] for index in range(0, len(plays), 2)):
            cells = [cell for seat, play in pair for cell in self._play(seat, play)]
            yield Row(cells, [_MARK, None] * len(pair))
        with_ends = self._edition.game.track.cells + 2
        width = min(with_ends * _DIAGRAM_CELL, column_width(self._edition) - 2 * Shaded.PADDING)
        height = min(scene_height(scene, width), _TALLEST_DIAGRAM)
        yield Picture(height, lambda document, box: draw_scene(document, scene, box))
        yield self._words(self._story(scene.events))

    def _play(self, seat: int, play: events.Play) -> tuple[Flowable, Flowable]:
        words = f"{marks.bold(str(seat + 1))} {self._narrator.play(play)}"
        return Picture(SMALL.size * SMALL.leading, partial(_draw_mark, seat)), self._words(words)

    def _story(self, happened: Sequence[events.Event]) -> str:
        """Stances that open a step go untold if there is more to tell, because the diagram shows them."""
        eventful = list(dropwhile(lambda event: isinstance(event, events.StanceTaken), happened))
        return self._told(eventful) or self._told(happened)

    def _told(self, happened: Sequence[events.Event]) -> str:
        story = " ".join(filter(None, map(self._narrator.tell, happened)))
        for name in _unbreakable_names(self._edition, len(self._played.start.cells)):
            story = story.replace(name, name.replace(" ", NO_BREAK_SPACE))
        return story

    def _verdict(self) -> Iterator[Flowable]:
        """Only an example that is about the end or the draft goes as far as those."""
        if _VERDICT_KEYS & self._played.scenario.expect.model_fields_set:
            yield self._words(self._told([self._played.verdict]), SMALL.but(bold=True))

    def _words(self, text: str, style: Style = SMALL) -> Paragraph:
        return Paragraph(self._edition.press, text, style, self._place)


def _unbreakable_names(edition: Edition, players: int) -> list[str]:
    """Such as "Player 2" and "moon 3", which read badly across two lines."""
    narrator, end = Narrator(edition.wording), edition.game.track.end
    cells = edition.once("cell names", lambda: [narrator.cell(cell) for cell in range(-end, end + 1)])
    return [*cells, *map(narrator.player, range(players))]


def _draw_mark(seat: int, document: Document, box: Box) -> None:
    document.player_mark(seat + 1, box._replace(width=2.9 * MM))
