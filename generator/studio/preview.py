"""The game as the page shows it: one version of the files, under the page's switches."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.components.edition import Edition, open_edition
from generator.studio.gallery import Gallery
from generator.studio.listing import Listing
from rules.findings import InputError
from rules.source.file import Source
from rules.source.game import Game
from rules.source.printing import Layout, Paper
from rules.text import marks
from rules.text.wording import Wording


@dataclass(frozen=True)
class Switches:
    """What is chosen on the page. What is left out, or gone from the game, is as the file has it."""

    language: str
    rulings: Mapping[str, str] = field(default_factory=dict)
    paper: Paper | None = None
    layout: Layout | None = None
    players: int | None = None

    def settings(self, source: Source) -> dict[str, str]:
        return {
            name: option
            for name, option in self.rulings.items()
            if name in source.rulings and option in source.rulings[name].options
        }

    def edition(self, game: Game) -> Edition:
        language = self.language if self.language in game.game.languages else game.game.languages[0]
        players = self.players if self.players in game.setup.start_cells else None
        return open_edition(game, language, paper=self.paper, layout=self.layout, players=players)


@dataclass(frozen=True)
class Question:
    """A ruling in words. `options` has the meaning of each option, by id."""

    id: str
    text: str
    default: str
    options: dict[str, str]

    @property
    def short(self) -> str:
        """Without the remarks that follow the question mark."""
        return "".join(self.text.partition("?")[:2])


@dataclass(frozen=True, eq=False)
class Preview:
    """`fingerprint` is that of the game file's bytes."""

    source: Source
    fingerprint: str
    listing: Listing
    switches: Switches
    gallery: Gallery

    @property
    def edition(self) -> Edition:
        return self.gallery.edition

    @property
    def game(self) -> Game:
        return self.edition.game

    @property
    def version(self) -> str:
        """Differs if the file does, or the rulings, which decide where a card's values come from."""
        return " ".join([self.fingerprint, *self.game.in_force.values()])

    @cached_property
    def questions(self) -> dict[str, Question]:
        questions = {}
        for id, ruling in self.game.rulings.items():
            text = marks.plain(self.edition.wording.fill(ruling.question)) if ruling.question else id
            options = {option: self._meaning(id, option) for option in ruling.options}
            questions[id] = Question(id, text, ruling.default, options)
        return questions

    def _meaning(self, ruling: str, option: str) -> str:
        text = self.game.rulings[ruling].options[option].text
        if text is None:
            return option
        try:
            return marks.plain(Wording(self.game.under({ruling: option}), self.edition.language).fill(text))
        except InputError:
            return option
