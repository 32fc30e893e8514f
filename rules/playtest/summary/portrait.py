"""The summary of one simulation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rules.playtest.measures import CARD_USE, PACE, Topic
from rules.playtest.record import EFFECT_GAMES
from rules.playtest.simulation import Simulation
from rules.playtest.summary.conclusions import conclusions
from rules.playtest.summary.parts import Bar, Chart, Grid, Summary
from rules.playtest.summary.voice import Voice
from rules.playtest.trial import cards_in_play
from rules.text import marks

_MOST_COLUMNS = 24
_MOST_BARS = 30
_WINNERS: tuple[Topic, ...] = ("seat", "turn", "trait", "bot")


def summarize_simulation(simulation: Simulation, language: str) -> Summary:
    voice = Voice(simulation.game, language)
    charts = [
        *(wins_chart(simulation, topic, voice) for topic in _WINNERS),
        _length_chart(simulation, voice),
        _pace_chart(simulation, voice),
        worth_chart(simulation, voice),
    ]
    remarks = list(notes(simulation, voice))
    if not simulation.restricted:
        remarks.append(voice.say("notes.no_worth"))
    return Summary(
        title=voice.say("title.simulation", game=marks.plain(voice.wording.title)),
        setting=setting(simulation, voice),
        findings=conclusions(simulation, voice),
        charts=[chart for chart in charts if len(chart.bars) > 1],
        tables=[_card_table(simulation, voice)] if simulation.tally.games else [],
        notes=remarks,
        headings=headings(voice),
    )


def headings(voice: Voice) -> dict[str, str]:
    return {key: voice.say(f"headings.{key}") for key in ("findings", "charts", "notes")}


def setting(simulation: Simulation, voice: Voice, compared: str | None = None) -> str:
    """How the games were played. Rulings are named unless they are at their default, or are compared."""
    game, terms = simulation.game, simulation.terms
    rulings = [
        f"{name}={option}"
        for name, option in game.in_force.items()
        if option != game.rulings[name].default and name != compared
    ]
    return voice.say(
        "setting",
        games=voice.number(simulation.tally.games, 0),
        players=terms.players,
        bots=terms.bots,
        seed=terms.seed,
        version=game.game.version,
        rulings=rulings,
    )


def notes(simulation: Simulation, voice: Voice) -> Iterator[str]:
    yield voice.say("notes.bots")
    yield voice.say("notes.intervals")
    yield from left_out(simulation, voice)


def left_out(simulation: Simulation, voice: Voice) -> Iterator[str]:
    ideas = simulation.left_out
    names = [voice.card(card) for card in ideas["cards"]]
    names += [voice.subject("trait", trait) for trait in ideas["traits"]]
    if names:
        yield voice.say("notes.ideas", names=voice.listed(voice.quoted(names)))


def wins_chart(simulation: Simulation, topic: Topic, voice: Voice) -> Chart:
    bars = [
        voice.bar(voice.subject(topic, subject), topic, rate, (topic, subject) in simulation.unfair)
        for subject, rate in simulation.tally.estimates(topic).items()
    ]
    if topic in ("trait", "bot"):
        bars = _extremes(bars)
    note = voice.say("charts.fair_share", fair=voice.percent(simulation.fair_share, 0))
    return Chart(topic, voice.say(f"charts.{topic}"), bars, note, reference=simulation.fair_share)


def worth_chart(simulation: Simulation, voice: Voice) -> Chart:
    bars = [
        Bar(
            voice.card(card),
            loss.value,
            loss.low,
            loss.high,
            voice.change("without", loss, signed=False),
            card in simulation.cards_that_matter,
        )
        for card, loss in simulation.worth.items()
    ]
    note = voice.say("charts.worth_note", fair=voice.percent(simulation.fair_share, 0))
    return Chart("worth", voice.say("charts.worth"), _extremes(bars), note)


def _extremes(bars: list[Bar]) -> list[Bar]:
    """The highest first, without the middle of a list too long to read."""
    bars = sorted(bars, key=lambda bar: -bar.value)
    return bars if len(bars) <= _MOST_BARS else bars[: _MOST_BARS // 2] + bars[-_MOST_BARS // 2 :]


def _pace_chart(simulation: Simulation, voice: Voice) -> Chart:
    rates = {topic: simulation.tally.estimate(topic) for topic in PACE}
    bars = [voice.bar(voice.measure((topic, "")), topic, rate) for topic, rate in rates.items() if rate]
    return Chart("pace", voice.say("charts.pace"), bars)


def _length_chart(simulation: Simulation, voice: Voice) -> Chart:
    lengths = simulation.tally.lengths
    shortest = min(lengths, default=0)
    width = (max(lengths, default=0) - shortest) // _MOST_COLUMNS + 1
    columns: Counter[int] = Counter()
    for length, games in lengths.items():
        columns[(length - shortest) // width] += games
    bars = []
    for column in range(max(columns, default=-1) + 1):
        part = columns[column] / lengths.total()
        bars.append(Bar(str(shortest + column * width), part, part, part, voice.percent(part, 0)))
    note = voice.say("charts.length_note", width=width)
    return Chart("length", voice.say("charts.length"), bars, note, kind="histogram")


def _card_table(simulation: Simulation, voice: Voice) -> Grid:
    rows = [
        [
            voice.card(card),
            *(voice.estimate(use, simulation.tally.estimate(use, card), 0) for use in CARD_USE),
        ]
        for card in cards_in_play(simulation.game)
    ]
    head = [voice.say(f"cards.{column}") for column in ("card", *CARD_USE)]
    note = voice.say("cards.note", games=voice.number(min(EFFECT_GAMES, simulation.tally.games), 0))
    return Grid(voice.say("cards.title"), head, rows, note)
