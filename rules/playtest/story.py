"""One game of a simulation, told in words."""

from __future__ import annotations

from collections.abc import Iterator

from rules import events
from rules.engine.match import Match
from rules.playtest.bots import take_turn
from rules.playtest.table import Table, in_play
from rules.playtest.trial import Terms
from rules.text import marks
from rules.text.narration import Narrator
from rules.text.wording import Wording


def tell_game(wording: Wording, terms: Terms, number: int) -> tuple[list[str], Match]:
    """The lines of the story of the game with this number, and the match as it ended."""
    terms.check(wording.game)
    log: list[events.Event] = []
    match, bots, _ = Table(wording.game).seat(terms, number, log)
    narrator = Narrator(wording)
    seating = list(enumerate(terms.seating(number), 1))
    lines = [wording.language.phrase("report.story.title", number=number, seed=terms.seed, seating=seating)]
    lines += _standings(narrator, match)
    while in_play(match, terms):
        lines += _told(narrator, match, log)
        seat = match.waiting[0]
        take_turn(match, seat, bots[seat])
    is_over = match.phase == "over"
    lines += _told(narrator, match, [event for event in log if not isinstance(event, events.RoundBegan)])
    if not is_over:
        lines += ["", wording.language.phrase("report.story.unfinished", cap=terms.round_cap)]
    return [marks.plain(line) for line in lines], match


def _told(narrator: Narrator, match: Match, log: list[events.Event]) -> Iterator[str]:
    """Tell the events in the log, and empty it."""
    for event in log:
        if isinstance(event, events.RoundBegan):
            yield ""
        if isinstance(event, events.Verdict):
            yield from _standings(narrator, match)
        if line := narrator.tell(event):
            is_heading = isinstance(event, events.RoundBegan | events.StepBegan | events.Verdict)
            yield line if is_heading else f"  {line}"
    log.clear()


def _standings(narrator: Narrator, match: Match) -> list[str]:
    return [narrator.standing(match.position, seat) for seat in sorted(match.position.order)]
