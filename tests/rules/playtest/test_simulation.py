"""What a simulation measures, and that it is the same wherever it is played."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from rules import events
from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.events import LEFT, RIGHT, Play
from rules.findings import InputError
from rules.playtest.influence import effective_cards
from rules.playtest.simulation import simulate
from rules.playtest.summary import summarize
from rules.playtest.table import Table
from rules.playtest.trial import Terms
from tests.rules.playtest.support import LUNGE, PEACE, add_smoke, choices, edited, only_cards, play_out
from tests.support import shipped_game


def findings(result, language="en"):
    return " ".join(finding.text for finding in summarize(result, language).findings)


@pytest.mark.parametrize(("players", "rounds"), [(2, 14.8), (3, 9.5), (4, 7.4), (5, 6.3)])
def test_random_games_last_as_long_as_the_rules_make_them(game, players, rounds):
    # Effects are watched only in the first games, and these are quicker.
    notebook = Table(game).play(Terms(players, ("random",)), range(5001, 8001), lambda: False)
    mean = notebook.tally().estimate("rounds")
    assert mean.value == pytest.approx(rounds, rel=0.025)


def test_the_result_is_the_same_for_any_jobs_or_executor(game):
    def run(seed=3, **where):
        return simulate(game, players=2, games=55, bots=["planner", "random"], seed=seed, **where).as_json()

    here = run()
    assert run(jobs=2) == here
    with ThreadPoolExecutor(2) as executor:
        assert run(executor=executor) == here
        assert executor.submit(int, "7").result() == 7, "someone else's executor is left running"
    assert run(seed=4)["rounds"] != here["rounds"]


def count_by_hand(table, terms, games):
    """Every measure but the cards' effects, from games played one choice at a time, and from their logs."""
    x, y = Counter(), Counter()

    def note(topic, subject, value, out_of=1):
        x[topic, str(subject)] += value
        y[topic, str(subject)] += out_of

    for number in range(1, games + 1):
        log = []
        match, bots, _ = table.seat(terms, number, log)
        order = match.position.order
        note_cards(match, bots, log, note)
        winners = match.verdict.winners
        wins = [Fraction(seat in winners, len(winners)) for seat in range(terms.players)]
        for place, seat in enumerate(order, 1):
            about = {"seat": seat + 1, "turn": place, "trait": match.position.traits[seat]}
            for topic, subject in (*about.items(), ("bot", terms.seating(number)[seat])):
                note(topic, subject, wins[seat])
        note("unfinished", "", 0)
        note("rounds", "", match.position.round)
        note("tie_breaks", "", any(isinstance(one, events.RoundBegan) and one.tie_break for one in log))
        note("shared_wins", "", len(winners) > 1)
        if leaders := note_rounds(match, log, note):
            note("early_leader_loses", "", 1 - wins[leaders[0]])
    return {measure: Fraction(x[measure]) / y[measure] for measure in y if y[measure]}


def note_cards(match, bots, log, note):
    phase_use = {"program": "played", "take": "taken", "discard": "discarded"}
    pending = None
    for seat in choices(match, bots):
        if pending:
            # A discard is secret, so it shows only as the card that the hand has lost.
            gone = pending[1] - Counter(
                match.hands[pending[0]] + [one.card for one in match.programs[pending[0]]]
            )
            note("discarded", next(iter(gone)), 1, 0)
        owned = Counter(match.hands[seat] + [play.card for play in match.programs[seat]])
        pending = (seat, owned) if match.phase == "discard" else None
        for card in match.market.row if match.phase == "take" else match.hands[seat]:
            note(phase_use[match.phase], card, 0)
    for event in log:
        if isinstance(event, events.Took):
            note("taken", event.card, 1, 0)
        for play in event.plays.values() if isinstance(event, events.StepBegan) else ():
            note("played", play.card, 1, 0)


def note_rounds(match, log, note):
    """Returns those who led alone after a round with harm, in order."""
    leaders, traits = [], match.position.traits
    for event in log:
        if isinstance(event, events.RoundBegan):
            is_quiet = True
        elif isinstance(event, events.StepBegan) and event.step == 1:
            start = event.cells
        elif isinstance(event, events.Harmed):
            is_quiet = False
        elif isinstance(event, events.StepEnded):
            end = event
        elif isinstance(event, events.Verdict):
            note("quiet_rounds", "", is_quiet)
            note("still_rounds", "", is_quiet and start == end.cells)
            ranks = [
                (end.damage[seat] - (trait == "tough"), end.wounds[seat]) for seat, trait in enumerate(traits)
            ]
            if event.status == "continue" and not is_quiet and ranks.count(min(ranks)) == 1:
                leaders.append(ranks.index(min(ranks)))
    return leaders


@pytest.mark.parametrize(
    ("players", "bots"), [(2, ("random",)), (5, ("random",)), (3, ("planner", "greedy", "random", "planner"))]
)
def test_every_figure_agrees_with_the_games_replayed_one_by_one(players, bots):
    game = shipped_game(traits="dealt")
    table, terms = Table(game), Terms(players, bots, seed=5)
    tally = table.play(terms, range(1, 41), lambda: False).tally()
    figures = {key: Fraction(sums.x, sums.y) for key, sums in tally.sums.items() if key[0] != "effective"}
    assert figures == count_by_hand(table, terms, 40)


def test_several_bots_go_round_the_seats():
    terms = Terms(3, ("planner", "random"))
    assert [terms.seating(number) for number in (1, 2, 3)] == [
        ["planner", "random", "planner"],
        ["random", "planner", "random"],
        ["planner", "random", "planner"],
    ]


@pytest.mark.parametrize(
    ("resolution", "cells", "programs", "effective"),
    [
        ("priority", [0, 0], ["melee", "defence"], ["defence"]),
        ("priority", [0, 0], ["melee", "reflection"], ["melee"]),
        ("priority", [0, 3], ["melee", "defence"], []),
        ("priority", [0, 3], ["ranged", "reflection"], ["ranged", "reflection"]),
        ("priority", [-4, 4], [Play("move", LEFT), Play("move", LEFT)], ["move"]),
        ("priority", [-1, 0], [Play("move", RIGHT), "redirect"], ["redirect"]),
        ("turn_order", [0, 0], ["reflection melee", "defence redirect"], ["defence"]),
    ],
)
def test_a_card_has_an_effect_if_a_blank_would_have_done_otherwise(resolution, cells, programs, effective):
    plays = [[one] if isinstance(one, Play) else list(map(Play, one.split())) for one in programs]
    position = Position(cells, [0, 0], [0, 0], (None, None), (0, 1))
    assert list(effective_cards(Referee(shipped_game(resolution=resolution)), position, plays)) == effective


def test_effects_are_counted_out_of_plays(tmp_path):
    game = edited(tmp_path, only_cards(bow=(2, [{"ranged": {"wounds": 1}}]), nap=(2, ["redirect"])))
    rates = simulate(game, players=2, games=40, bots=["random"]).tally.estimates("effective")
    assert {card: rate.value for card, rate in rates.items()} == {"bow": 1, "nap": 0}


@pytest.mark.parametrize("bot", ["random", "planner"])
def test_a_game_that_never_ends_is_unfinished(tmp_path, bot):
    run = simulate(edited(tmp_path, PEACE), games=35, bots=[bot], round_cap=6, worth_games=5)
    result = run.as_json()
    assert (result["games"], result["unfinished"], result["first_unfinished"]) == (35, 35, 1)
    assert (
        result["rounds"]["mean"] is result["seats"][0]["win_rate"] is result["cards"]["rest"]["worth"] is None
    )
    assert result["cards"]["rest"]["played"]["times"] == 35 * 6 * 4 * 3
    assert result["still_rounds"]["rate"] == 1
    assert "35 of 35 games had not ended after 6 rounds" in findings(run)
    assert "Make sure that the game can end" in findings(run)


def test_the_round_cap_cuts_off_only_the_longer_games(game):
    lengths = simulate(game, players=2, games=60, bots=["random"]).tally.lengths
    capped = simulate(game, players=2, games=60, bots=["random"], round_cap=12).tally
    assert capped.lengths == {rounds: games for rounds, games in lengths.items() if rounds <= 12}
    assert 12 in capped.lengths
    assert capped.unfinished == 60 - capped.lengths.total() > 0
    assert sum(rate.value for rate in capped.estimates("seat").values()) == pytest.approx(1)


def test_an_idea_is_left_out_and_the_summary_says_so(game, tmp_path):
    with_idea, without = (
        simulate(one, games=30, bots=["random"]) for one in (edited(tmp_path, add_smoke), game)
    )
    assert with_idea.tally == without.tally
    assert with_idea.as_json()["left_out"] == {"cards": ["smoke"], "traits": []}
    assert any("left out: Smoke" in note for note in summarize(with_idea, "en").notes)
    assert not any("left out" in note for note in summarize(without, "en").notes)


def test_restricted_play_finds_a_planted_overpowered_card(tmp_path):
    run = simulate(edited(tmp_path, LUNGE), players=2, games=50, worth_games=100, round_cap=15)
    assert max(run.worth, key=lambda card: run.worth[card].value) == "lunge"
    assert "lunge" in run.cards_that_matter
    assert "redirect" not in run.cards_that_matter
    assert "The game turns on New lunge" in findings(run)
    assert "Игра держится на карте «Новая lunge»" in findings(run, "ru")


@pytest.mark.parametrize(("for_sale", "verdict"), [(60, "works"), (0, "makes no difference")])
def test_the_catch_up_rule_works_where_discarding_hurts(tmp_path, for_sale, verdict):
    def stock(data):
        data["cards"]["nap"]["copies"]["market"] = for_sale

    # Whoever must discard may lose a bow for good.
    hand = only_cards(bow=(2, [{"ranged": {"damage": 1}}]), nap=(2, ["redirect"]))
    game = edited(tmp_path, hand, stock, ending="damage_5")
    run = simulate(game, players=2, games=1500, bots=["random"], worth_games=1)
    assert f"The market's catch-up rule {verdict}" in findings(run)


def test_without_catch_up_all_draft_in_turn_order_and_all_discard(game):
    log = []
    match, bots, _ = Table(game).seat(Terms(4, ("random",), catch_up=False), 1, log)
    play_out(match, bots)
    kinds = Counter(type(event) for event in log)
    assert kinds[events.Took] == kinds[events.Discarded] > 0 < kinds[events.Harmed]
    firsts = [event.first for event in log if isinstance(event, events.RoundBegan)]
    verdicts = [event for event in log if isinstance(event, events.Verdict)]
    for first, verdict in zip(firsts, verdicts, strict=True):
        assert list(verdict.draft) == sorted(verdict.draft, key=lambda seat: (seat - first) % 4)


def test_an_unfair_seat_is_named(tmp_path):
    def crowd_three(data):
        data["setup"]["start_cells"][4] = [-4, 4, 4, 4]

    game = edited(tmp_path, only_cards(hit=(2, [{"melee": {"damage": 1}}]), nap=(2, ["guard"])), crowd_three)
    run = simulate(game, games=60, bots=["random"])
    assert ("seat", "1") in run.unfair
    assert "The seats are not equal. Seat 1 wins" in findings(run)
    assert "Who goes first makes no difference" in findings(run)


def test_a_cancelled_run_keeps_the_batches_finished(game):
    told = []
    run = simulate(
        game,
        games=5000,
        bots=["greedy"],
        progress=lambda *news: told.append(news),
        cancelled=lambda: bool(told),
    )
    assert told == [(run.tally.games, 5000)]
    assert run.interrupted
    assert run.tally == simulate(game, games=run.tally.games, bots=["greedy"]).tally


@pytest.mark.parametrize(
    ("arguments", "code"),
    [({"games": 0}, "no-games"), ({"bots": ["planer"]}, "unknown-bot"), ({"players": 9}, "player-count")],
)
def test_terms_that_cannot_be_played_are_refused(game, arguments, code):
    with pytest.raises(InputError) as refused:
        simulate(game, **arguments)
    assert [finding.code for finding in refused.value.findings] == [code]
