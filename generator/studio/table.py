"""A whole game against bots. The page learns of it only through the player's `View` and the public log."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from generator.studio.preview import Preview
from generator.studio.steps import Step, standing, steps_of, told
from rules import events
from rules.engine.match import IllegalChoiceError, Match
from rules.engine.referee import Referee
from rules.engine.view import View
from rules.events import Event, Play
from rules.messages import Catalog
from rules.playtest.bots import Bots, take_turn
from rules.text.wording import Wording

say = Catalog(__file__)

YOU = 0


@dataclass
class _Showing:
    """A round that has been played, and how many of its steps the player has seen."""

    began: events.RoundBegan
    log: list[Event]
    told_before: int
    """How long the match's log was when the round began."""
    step: int = 1
    length: int = field(init=False)

    def __post_init__(self) -> None:
        self.length = sum(isinstance(event, events.StepBegan) for event in self.log)


class Table:
    """The player has the first seat. A match keeps the version of the game that it began with."""

    def __init__(self, preview: Preview, players: int, bot: str, seed: int | str) -> None:
        self.preview, self.bot = preview, bot
        self.referee = Referee(preview.game)
        self._log: list[Event] = []
        self._match = Match(self.referee, players, seed, self._log)
        bots = Bots(self.referee)
        self._bots = {seat: bots.new(bot, f"{seed}/{seat}") for seat in range(players) if seat != YOU}
        self._showing: _Showing | None = None
        self.laid: list[Play] = []
        """The program so far. It can be taken back until it is revealed."""
        self.turn = 0
        """Counts the player's choices, so that a second click on a spent button does nothing."""

    @property
    def view(self) -> View:
        return self._match.view(YOU)

    @property
    def phase(self) -> str:
        """As the match's, or `watch` while a round is being shown, or `out` between others' rounds."""
        if self._showing:
            return "watch"
        return self.view.phase if self.view.phase == "over" or YOU in self.view.waiting else "out"

    @property
    def hand(self) -> Counter[str]:
        return Counter(self.view.hand) - Counter(play.card for play in self.laid)

    @property
    def round(self) -> events.RoundBegan:
        if self._showing:
            return self._showing.began
        return next(event for event in reversed(self._log) if isinstance(event, events.RoundBegan))

    def steps(self, wording: Wording) -> tuple[Step, int]:
        """What the track shows now, and how many steps the round being shown has."""
        if self._showing is None:
            return standing(self.view.position, self.preview.game.track.end), 0
        return steps_of(self._showing.log, wording)[self._showing.step - 1], self._showing.length

    def history(self, wording: Wording) -> list[list[str]]:
        """What has been told so far, round by round. The round being shown is not given away."""
        rounds: list[list[Event]] = []
        for event in self._log[: self._showing.told_before if self._showing else None]:
            if isinstance(event, events.RoundBegan) or not rounds:
                rounds.append([])
            rounds[-1].append(event)
        return [told(log, wording) for log in rounds]

    def since_last_step(self, wording: Wording) -> list[str]:
        """The verdict, and what has happened at the market."""
        verdicts = [index for index, event in enumerate(self._log) if isinstance(event, events.Verdict)]
        return told(self._log[verdicts[-1] if verdicts else 0 :], wording)

    def lay(self, play: Play) -> None:
        is_legal = self.hand[play.card] and play in self.referee.repertoire.plays[play.card]
        self._expect(self.phase == "program" and is_legal and len(self.laid) < self.view.program_length)
        self.laid.append(play)

    def take_back(self, index: int) -> None:
        self._expect(0 <= index < len(self.laid))
        del self.laid[index]

    def reveal(self) -> None:
        """Lock the program in. The bots lay theirs only now, each from its own view."""
        self._expect(self.phase in ("program", "out"))
        began, told_before = self.round, len(self._log)
        if self.phase == "program":
            self._match.program(YOU, self.laid)
            self.laid = []
        for seat in self._match.waiting:
            take_turn(self._match, seat, self._bots[seat])
        self._showing = _Showing(began, self._log[told_before:], told_before)

    def show(self, step: int) -> None:
        """Go to a step of the round being shown, or past the last one to the market."""
        self._expect(self._showing and step > 0)
        if self._showing and step <= self._showing.length:
            self._showing.step = step
        else:
            self._showing = None
            self._let_bots_draft()

    def pick(self, card: str) -> None:
        """Take a card from the row or discard one, whichever is due."""
        self._expect(self.phase in ("take", "discard"))
        (self._match.take if self.phase == "take" else self._match.discard)(YOU, card)
        self._let_bots_draft()

    def _let_bots_draft(self) -> None:
        match = self._match
        while match.phase in ("take", "discard") and (seat := match.waiting[0]) != YOU:
            take_turn(match, seat, self._bots[seat])

    def _expect(self, is_allowed: object) -> None:
        if not is_allowed:
            raise IllegalChoiceError(say("not-possible-now"))
        self.turn += 1
