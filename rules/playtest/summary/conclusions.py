"""What a simulation says about a game, in sentences."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate

from rules.playtest.measures import Topic
from rules.playtest.simulation import Simulation
from rules.playtest.statistics import FEWEST_GAMES
from rules.playtest.summary.parts import Conclusion
from rules.playtest.summary.voice import Voice

_DOMINANT = 0.5
"""A card dominates if a bot without it loses this much of its fair share of the wins."""
_OFTEN_QUIET, _OFTEN_TIED, _RUNAWAY = 0.5, 0.25, 0.25
_EXTREMES: dict[str, tuple[Topic, float, float]] = {
    "always_taken": ("taken", 0.85, 1.0),
    "seldom_played": ("played", 0.0, 0.05),
    "seldom_effective": ("effective", 0.0, 0.15),
}
_USUAL_LENGTHS = (0.1, 0.9)


def conclusions(simulation: Simulation, voice: Voice) -> list[Conclusion]:
    """Those that ask for attention come first."""
    found = list(cautions(simulation, voice))
    if simulation.tally.lengths.total() >= FEWEST_GAMES:
        for part in (fairness, worth, _length, _ties, _leader, _quiet, _odd_cards, _bots):
            found += part(simulation, voice)
    return sorted(found, key=lambda conclusion: not conclusion.notable)


def cautions(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    """What is amiss with the run itself."""
    tally = simulation.tally
    if simulation.interrupted:
        yield Conclusion(voice.say("found.interrupted", games=tally.games), notable=True)
    if tally.unfinished:
        values = {"games": tally.games, "cap": simulation.terms.round_cap, "first": tally.first_unfinished}
        yield Conclusion(voice.say("found.unfinished", count=tally.unfinished, **values), notable=True)
    if tally.lengths.total() < FEWEST_GAMES:
        stalled = 2 * tally.unfinished > tally.games
        yield Conclusion(voice.say("found.too_few", fewest=FEWEST_GAMES, stalled=stalled), notable=True)


def fairness(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    """Whether seats, places in the turn order and traits win their fair share."""
    topics: tuple[Topic, ...] = ("seat", "turn", "trait")
    for topic in topics:
        rates = simulation.tally.estimates(topic)
        if not rates:
            continue
        ranked = sorted(rates, key=lambda subject: rates[subject].value)
        is_unfair = any(about == topic for about, _ in simulation.unfair)
        text = voice.say(
            f"found.{topic}.{'unfair' if is_unfair else 'fair'}",
            best=ranked[-1] if topic != "trait" else voice.subject(topic, ranked[-1]),
            worst=ranked[0] if topic != "trait" else voice.subject(topic, ranked[0]),
            most=voice.percent(rates[ranked[-1]].value),
            least=voice.percent(rates[ranked[0]].value),
            fair=voice.percent(simulation.fair_share, 0),
        )
        yield Conclusion(text, is_unfair)


def worth(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    """Which cards a bot cannot do without."""
    losses, fair = simulation.worth, simulation.fair_share
    real = sorted(simulation.cards_that_matter, key=lambda card: (-losses[card].value, card))
    dominant = [card for card in real if losses[card].value >= _DOMINANT * fair]
    groups = {
        "dominant": dominant,
        "valuable": [card for card in real if losses[card].value > 0 and card not in dominant],
        "overrated": [card for card in real if losses[card].value < 0],
    }
    for group, cards in groups.items():
        if cards:
            rates = [
                voice.say("card_rate", name=voice.card(card), rate=voice.percent(fair - losses[card].value))
                for card in cards
            ]
            values = {"cards": voice.listed(rates), "count": len(cards), "fair": voice.percent(fair, 0)}
            yield Conclusion(voice.say(f"found.worth.{group}", **values), notable=group == "dominant")
    if rest := [loss for card, loss in losses.items() if card not in real]:
        most = voice.number(100 * max(0.0, *(loss.high for loss in rest)), 0)
        yield Conclusion(voice.say("found.worth.rest", count=len(rest), all=not real, most=most))


def _length(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    counts = simulation.tally.lengths
    lengths = sorted(counts)
    so_far = list(accumulate(counts[length] for length in lengths))
    shortest, longest = (
        next(length for length, games in zip(lengths, so_far, strict=True) if games >= part * so_far[-1])
        for part in _USUAL_LENGTHS
    )
    mean = voice.estimate("rounds", simulation.tally.estimate("rounds"))
    yield Conclusion(voice.say("found.length", mean=mean, shortest=shortest, longest=longest))


def _ties(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    ties, shared = simulation.tally.estimate("tie_breaks"), simulation.tally.estimate("shared_wins")
    if ties and shared:
        often = ties.low > _OFTEN_TIED
        values = {"ties": voice.percent(ties.value, 0), "shared": voice.percent(shared.value)}
        yield Conclusion(voice.say("found.ties", often=often, **values), often)


def _leader(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    loses = simulation.tally.estimate("early_leader_loses")
    if loses is None or loses.games < FEWEST_GAMES:
        return
    runaway = loses.high < _RUNAWAY
    values = {"loses": voice.percent(loses.value, 0), "chance": voice.percent(1 - simulation.fair_share, 0)}
    yield Conclusion(voice.say("found.leader", runaway=runaway, **values), runaway)
    if change := simulation.catch_up:
        verdict = "unclear" if not change.is_real else "works" if change.value > 0 else "backfires"
        text = voice.say(
            f"found.catch_up.{verdict}",
            usual=voice.percent(loses.value),
            without=voice.percent(loses.value - change.value),
            change=voice.change("early_leader_loses", change),
        )
        yield Conclusion(text, verdict == "backfires")


def _quiet(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    quiet, still = simulation.tally.estimate("quiet_rounds"), simulation.tally.estimate("still_rounds")
    if quiet and still:
        often = quiet.low > _OFTEN_QUIET
        values = {"quiet": voice.percent(quiet.value, 0), "still": voice.percent(still.value)}
        yield Conclusion(voice.say("found.quiet", often=often, **values), often)


def _odd_cards(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    """Those whose whole interval lies in an extreme of use."""
    for key, (topic, least, most) in _EXTREMES.items():
        rates = simulation.tally.estimates(topic)
        odd = sorted(
            (rate.value, card) for card, rate in rates.items() if least <= rate.low <= rate.high <= most
        )
        if odd:
            cards = [
                voice.say("card_rate", name=voice.card(card), rate=voice.percent(rate)) for rate, card in odd
            ]
            text = voice.say(f"found.{key}", cards=voice.listed(cards), count=len(cards))
            yield Conclusion(text, notable=True)


def _bots(simulation: Simulation, voice: Voice) -> Iterator[Conclusion]:
    rates = simulation.tally.estimates("bot")
    if len(rates) > 1:
        ranked = sorted(rates, key=lambda bot: -rates[bot].value)
        bots = [f"{bot} {voice.estimate('bot', rates[bot])}" for bot in ranked]
        yield Conclusion(voice.say("found.bots", bots=bots, fair=voice.percent(simulation.fair_share, 0)))
