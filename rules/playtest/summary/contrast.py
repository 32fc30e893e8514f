"""The summary of a comparison."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.playtest.comparison import Comparison, Difference
from rules.playtest.measures import PACE, Measure, Topic
from rules.playtest.simulation import Simulation
from rules.playtest.statistics import FEWEST_GAMES
from rules.playtest.summary import conclusions, portrait
from rules.playtest.summary.parts import Chart, Conclusion, Grid, Summary
from rules.playtest.summary.voice import Voice
from rules.playtest.trial import cards_in_play
from rules.text import marks

_MOST_CARD_CHANGES = 3
_ROWS: tuple[Topic, ...] = ("rounds", *PACE, "seat", "turn", "trait", "bot", "unfinished")
_CHARTED: tuple[Topic, ...] = ("rounds", "tie_breaks", "early_leader_loses", "quiet_rounds")


def summarize_comparison(comparison: Comparison, language: str) -> Summary:
    # A bare number is no name: "3 makes games longer than 2".
    variants = {
        f"{comparison.ruling}={name}" if comparison.ruling and name.isdigit() else name: simulation
        for name, simulation in comparison.variants.items()
    }
    return _Contrast(replace(comparison, variants=variants), language).summary()


class _Contrast:
    def __init__(self, comparison: Comparison, language: str) -> None:
        self._comparison = comparison
        self._variants = comparison.variants
        self._voices = {name: Voice(one.game, language) for name, one in self._variants.items()}
        self._voice = self._voices[comparison.baseline]
        self._baseline = self._variants[comparison.baseline]
        self._differences: Mapping[tuple[str, Measure], Difference] = {
            (one.variant, one.measure): one for one in comparison.differences
        }

    def summary(self) -> Summary:
        voice, ruling = self._voice, self._comparison.ruling
        remarks = [*portrait.notes(self._baseline, voice), voice.say("notes.comparison")]
        for name, simulation in self._variants.items():
            remarks += portrait.left_out(simulation, self._voices[name])
        return Summary(
            title=voice.say("title.comparison", game=marks.plain(voice.wording.title), ruling=ruling or ""),
            setting="\n".join([*self._question(), portrait.setting(self._baseline, voice, ruling)]),
            findings=list(self._findings()),
            charts=[chart for chart in self._charts() if chart.bars],
            tables=[self._table()] if self._baseline.tally.games else [],
            notes=list(dict.fromkeys(remarks)),
            headings=portrait.headings(voice),
        )

    def _question(self) -> Iterator[str]:
        """The ruling and its options in the designer's own words, where there are any."""
        if self._comparison.ruling is None:
            return
        ruling = self._baseline.game.rulings[self._comparison.ruling]
        if ruling.question:
            yield marks.plain(self._voice.wording.fill(ruling.question))
        for name, voice in self._voices.items():
            if text := ruling.options[voice.wording.game.in_force[self._comparison.ruling]].text:
                yield voice.say("option", name=name, text=voice.wording.fill(text).rstrip("."))

    def _findings(self) -> Iterator[Conclusion]:
        enough = all(one.tally.lengths.total() >= FEWEST_GAMES for one in self._variants.values())
        yield from self._of_each({name: conclusions.cautions(*pair) for name, pair in self._pairs().items()})
        if not enough:
            return
        for name in list(self._variants)[1:]:
            yield from self._against_baseline(name)
        faults = {
            name: [one for one in conclusions.fairness(*pair) if one.notable] + list(conclusions.worth(*pair))
            for name, pair in self._pairs().items()
        }
        yield from self._of_each(faults)

    def _pairs(self) -> dict[str, tuple[Simulation, Voice]]:
        return {name: (simulation, self._voices[name]) for name, simulation in self._variants.items()}

    def _of_each(self, found: Mapping[str, Iterable[Conclusion]]) -> Iterator[Conclusion]:
        """Say once what holds for several variants."""
        holders: dict[Conclusion, list[str]] = {}
        for name, some in found.items():
            for conclusion in some:
                holders.setdefault(conclusion, []).append(name)
        for conclusion, names in holders.items():
            text = self._voice.say(
                "under", names=names, text=conclusion.text[:1].lower() + conclusion.text[1:]
            )
            yield conclusion if len(names) == len(found) else replace(conclusion, text=text)

    def _against_baseline(self, name: str) -> Iterator[Conclusion]:
        voice = self._voice
        names = {"variant": name, "baseline": self._comparison.baseline}
        own = [one for one in self._comparison.differences if one.variant == name]
        real = [one for one in own if one.significant]
        length = self._differences[name, ("rounds", "")]
        rounds = {**self._figures(length), "nearly": length.change.is_real}
        margin = max(one.change.high - one.change.value for one in own if one.measure[0] == "seat")
        yield from self._card_lists(name)
        if self._variants[name].tally.sums == self._baseline.tally.sums:
            yield Conclusion(voice.say("differs.identical", **names))
        elif not real:
            yield Conclusion(voice.say("differs.noise", margin=voice.number(100 * margin), **names, **rounds))
        else:
            trend = "same" if not length.significant else "longer" if length.change.value > 0 else "shorter"
            yield Conclusion(voice.say(f"differs.{trend}", **names, **rounds), length.significant)
            yield from self._changes([one for one in real if one is not length], names)

    def _changes(self, real: list[Difference], names: Mapping[str, str]) -> Iterator[Conclusion]:
        of_cards = [one for one in real if one.of_card]
        of_play = [one for one in real if not one.of_card]
        largest = sorted(of_cards, key=lambda one: -abs(one.change.value))[:_MOST_CARD_CHANGES]
        for key, some in (("play", of_play), ("cards", largest)):
            if some:
                items = [self._voice.say("differs.item", **self._figures(one)) for one in some]
                values = {"items": items, "others": len(of_cards) - len(largest), **names}
                yield Conclusion(self._voice.say(f"differs.{key}", **values), notable=key == "play")
        # Seats may be found unequal under one variant alone, though the change itself is within the noise.
        unfair = self._variants[names["variant"]].unfair ^ self._baseline.unfair
        if not any(topic in ("seat", "turn") for topic, _ in (*unfair, *(one.measure for one in real))):
            yield Conclusion(self._voice.say("differs.same_chances", **names))

    def _card_lists(self, name: str) -> Iterator[Conclusion]:
        for one, other in ((name, self._comparison.baseline), (self._comparison.baseline, name)):
            shared = set(cards_in_play(self._variants[other].game))
            voice = self._voices[one]
            cards = [
                voice.card(card) for card in cards_in_play(self._variants[one].game) if card not in shared
            ]
            if cards:
                yield Conclusion(
                    voice.say("differs.only", variant=one, cards=voice.listed(voice.quoted(cards)))
                )

    def _figures(self, difference: Difference) -> dict[str, str]:
        voice, topic = self._voice, difference.measure[0]
        return {
            "measure": voice.measure(difference.measure),
            "before": voice.figure(topic, difference.before),
            "after": voice.figure(topic, difference.after),
            "change": voice.change(topic, difference.change),
        }

    def _is_real(self, name: str, measure: Measure) -> bool:
        return (name, measure) in self._differences and self._differences[name, measure].significant

    def _charts(self) -> Iterator[Chart]:
        voice = self._voice
        for topic in _CHARTED:
            estimates = {name: one.tally.estimate(topic) for name, one in self._variants.items()}
            bars = [
                voice.bar(name, topic, estimate, self._is_real(name, (topic, "")))
                for name, estimate in estimates.items()
                if estimate
            ]
            title = voice.measure((topic, ""))
            yield Chart(topic, title, bars, unit="number" if topic == "rounds" else "share")
        for name, (simulation, own_voice) in self._pairs().items():
            charts = [portrait.wins_chart(simulation, topic, own_voice) for topic in ("seat", "trait")]
            for chart in (*charts, portrait.worth_chart(simulation, own_voice)):
                yield replace(chart, key=f"{chart.key}.{name}", title=f"{chart.title}: {name}")

    def _table(self) -> Grid:
        speakers = {
            measure: self._voices[name]
            for name, simulation in self._variants.items()
            for measure in simulation.tally.sums
            if measure[0] in _ROWS and (measure[0] != "bot" or len(set(simulation.terms.bots)) > 1)
        }
        rows = [
            [speakers[measure].measure(measure), *(self._cell(name, measure) for name in self._variants)]
            for measure in sorted(speakers, key=lambda measure: (_ROWS.index(measure[0]), measure[1]))
        ]
        note = self._voice.say("side_by_side.note", baseline=self._comparison.baseline)
        return Grid(self._voice.say("side_by_side.title"), ["", *self._variants], rows, note)

    def _cell(self, name: str, measure: Measure) -> str:
        figure = self._voice.estimate(measure[0], self._variants[name].tally.estimate(*measure))
        return f"{figure} *" if self._is_real(name, measure) else figure
