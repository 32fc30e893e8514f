"""Figures, names and phrases in one language."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from babel import Locale
from babel.numbers import format_decimal

from rules.playtest.measures import Measure, Topic
from rules.playtest.statistics import Estimate
from rules.playtest.summary.parts import Bar
from rules.source.game import Game
from rules.text import marks
from rules.text.wording import Wording

NO_FIGURE = "–"
_MOST_LISTED = 8


class Voice:
    """Speaks with the phrases of `report.yaml`."""

    def __init__(self, game: Game, language: str) -> None:
        self.wording = Wording(game, language)
        self._locale = Locale.parse(language.replace("-", "_").partition("_")[0])

    def say(self, key: str, /, **values: object) -> str:
        return marks.plain(self.wording.language.phrase(f"report.{key}", **values))

    def number(self, value: float, digits: int = 1, signed: bool = False) -> str:
        rounded = round(value, digits)
        sign = "−" if rounded < 0 else "+" if signed and rounded else ""
        return sign + format_decimal(
            abs(rounded), "#,##0." + "0" * digits if digits else "#,##0", self._locale
        )

    def percent(self, share: float, digits: int = 1) -> str:
        return self.say("percent", number=self.number(100 * share, digits))

    def figure(self, topic: Topic, value: float) -> str:
        return self.number(value) if topic == "rounds" else self.percent(value)

    def estimate(self, topic: Topic, estimate: Estimate | None, digits: int = 1) -> str:
        """A value with its interval."""
        if estimate is None:
            return NO_FIGURE
        scale = 1 if topic == "rounds" else 100
        value = self.number(estimate.value) if topic == "rounds" else self.percent(estimate.value, digits)
        low, high = (self.number(scale * end, digits) for end in (estimate.low, estimate.high))
        return f"{value} ({low}–{high})"

    def change(self, topic: Topic, change: Estimate, signed: bool = True) -> str:
        """A difference with its margin, in rounds or in percentage points."""
        scale = 1 if topic == "rounds" else 100
        margin = max(change.high - change.value, change.value - change.low)
        return f"{self.number(scale * change.value, signed=signed)} ± {self.number(scale * margin)}"

    def bar(self, label: str, topic: Topic, estimate: Estimate, notable: bool = False) -> Bar:
        return Bar(
            label, estimate.value, estimate.low, estimate.high, self.estimate(topic, estimate), notable
        )

    def card(self, card: str) -> str:
        return marks.plain(self.wording.name("cards", card))

    def subject(self, topic: Topic, subject: str) -> str:
        """The name of what a measure is about."""
        if topic in ("seat", "turn"):
            return self.say(f"subject.{topic}", number=subject)
        if topic == "trait":
            return marks.plain(self.wording.name("traits", subject))
        return self.card(subject) if subject and topic != "bot" else subject

    def measure(self, measure: Measure) -> str:
        topic, subject = measure
        return self.say(
            f"measure.{topic}", name=subject if topic in ("seat", "turn") else self.subject(*measure)
        )

    def quoted(self, names: Iterable[str]) -> list[str]:
        return [self.say("quoted", name=name) for name in names]

    def listed(self, items: Sequence[str]) -> str:
        """`a, b and c`, cut short if it is long."""
        if len(items) > _MOST_LISTED + 1:
            items = [*items[:_MOST_LISTED], self.say("more", count=len(items) - _MOST_LISTED)]
        return self.wording.language.listed(items)
