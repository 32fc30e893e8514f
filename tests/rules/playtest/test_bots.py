"""The bots: how strong they are, what they may know, and doing without a card."""

import copy
from collections import Counter
from itertools import permutations, product

import pytest

from rules.engine.match import Match
from rules.engine.referee import Referee
from rules.events import Play
from rules.playtest.bots import BOT_NAMES, Bots, Restricted, programs_of
from rules.playtest.simulation import simulate
from tests.rules.playtest.support import add_card, choices, edited, only_cards, play_out
from tests.support import shipped_game


@pytest.fixture(scope="module")
def referee(game):
    return Referee(game)


@pytest.fixture(scope="module")
def bots(referee):
    return Bots(referee)


def wins(game, bot, rival, players, games):
    """As a multiple of a fair share."""
    rate = simulate(game, players=players, games=games, bots=[bot, rival]).tally.estimate("bot", bot)
    return rate.low * players


def test_the_planner_wins_19_games_in_20_against_random(game):
    assert wins(game, "planner", "random", players=2, games=400) >= 2 * 0.95


def test_the_planner_clearly_beats_greedy(game):
    assert wins(game, "planner", "greedy", players=2, games=300) > 2 * 0.85


@pytest.mark.parametrize(
    ("bot", "rival", "players"), [("greedy", "random", 2), ("greedy", "random", 4), ("planner", "greedy", 4)]
)
def test_the_bots_rank_as_their_names_say(game, bot, rival, players):
    assert wins(game, bot, rival, players, games=150) > 1.2


def is_uniform(counts, options):
    """By chi-squared, four standard deviations out."""
    expected, freedom = counts.total() / len(options), len(options) - 1
    spread = sum((counts[option] - expected) ** 2 / expected for option in options)
    return set(counts) == set(options) and spread < freedom + 4 * (2 * freedom) ** 0.5


def test_random_lays_every_order_and_aim_equally_often(referee, bots):
    view = Match(referee, 2, 0).view(0)._replace(hand=("move", "melee", "hook", "defence"))
    ways = referee.repertoire.plays
    # An unaimed card is laid either way up too, so its programs are twice as likely.
    both_ways = {card: (ways[card][0], ways[card][-1]) for card in view.hand}
    chances = Counter(
        program for cards in permutations(view.hand, 3) for program in product(*map(both_ways.get, cards))
    )
    bot = bots.new("random", 0)
    laid = Counter(tuple(bot.program(view)) for _ in range(20_000))
    assert is_uniform(Counter(tuple(play.card for play in one) for one in laid.elements()), orders(view.hand))
    for aimed_cards in (1, 2):
        alike = [program for program, ways_up in chances.items() if ways_up == 2 ** (3 - aimed_cards)]
        assert is_uniform(Counter({program: laid[program] for program in alike}), alike)


def orders(hand):
    return list(permutations(hand, 3))


def test_random_takes_and_discards_every_card_equally_often(referee, bots):
    view = Match(referee, 2, 0).view(0)._replace(row=tuple("abcde"), hand=tuple("tuvwxyz"))
    bot = bots.new("random", 0)
    assert is_uniform(Counter(bot.take(view) for _ in range(5000)), view.row)
    assert is_uniform(Counter(bot.discard(view) for _ in range(5000)), view.hand)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_chooses_the_same_whatever_the_others_hide(referee, bots, name):
    match = Match(referee, 3, 1)
    seated, twin = [bots.new(name, seat) for seat in range(3)], bots.new(name, 0)
    spy, made = bots.new(name, 0), Counter()
    for seat in choices(match, seated):
        if seat == 0:
            other = copy.deepcopy(match, {id(referee): referee})
            for hidden in (other.market.deck, other.market.discards, *other.hands[1:]):
                hidden[:] = ["grenade"] * len(hidden)
            other.programs[1:] = [(Play("melee"),) * len(program) for program in other.programs[1:]]
            assert getattr(spy, match.phase)(other.view(0)) == getattr(twin, match.phase)(match.view(0))
            made[match.phase] += 1
    assert len(made) == 3


def test_planners_that_think_together_learn_nothing_from_each_other(referee, bots):
    views = [Match(referee, 5, seed).view(seat) for seed in range(4) for seat in range(5)]
    views = [view._replace(hand=view.hand[index % 4 :]) for index, view in enumerate(views)]
    alone = [bots.new("planner", seed).program(view) for seed, view in enumerate(views)]
    assert programs_of([(bots.new("planner", seed), view) for seed, view in enumerate(views)]) == alone
    assert len(set(map(tuple, alone))) > 5


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_plays_the_same_when_the_cards_have_other_ids(game, name):
    # Shuffling starts from the ids in order, so the new ones keep that order.
    ids = {old: f"card_{number:02}" for number, old in enumerate(sorted(game.cards))}
    renamed = game.model_copy(update={"cards": {ids[old]: card for old, card in game.cards.items()}})
    ends = []
    for rules in (game, renamed):
        referee = Referee(rules)
        bots = Bots(referee)
        ends.append(play_out(Match(referee, 3, 2), [bots.new(name, seat) for seat in range(3)]))
    assert ends[0].position == ends[1].position
    assert [[ids[card] for card in hand] for hand in ends[0].hands] == ends[1].hands


@pytest.mark.parametrize("name", ["greedy", "planner"])
def test_a_bot_takes_and_plays_a_card_invented_a_minute_ago(tmp_path, name):
    game = edited(tmp_path, add_card("lunge", ["teleport", {"melee": {"damage": 2}}], market=3))
    tally = simulate(game, players=2, games=50, bots=[name]).tally
    assert tally.estimate("played", "lunge").value > 0.6
    assert tally.estimate("taken", "lunge").value > 0.6


def test_the_planner_finds_a_blow_that_takes_three_cards(tmp_path):
    hand = only_cards(
        go=(2, [{"walk": {"cells": 2}}]), hit=(1, [{"melee": {"damage": 1}}]), nap=(30, ["redirect"])
    )
    referee = Referee(edited(tmp_path, hand))
    program = Bots(referee).new("planner", 0).program(Match(referee, 2, 0).view(0))
    assert program == [Play("go", 1), Play("go", 1), Play("hit")]


def test_the_planner_plays_twin_cards_equally_often(tmp_path):
    shot = (2, [{"ranged": {"wounds": 1}}])
    game = edited(tmp_path, only_cards(bow=shot, sling=shot))
    played = simulate(game, players=2, games=100).tally.estimates("played")
    assert played["bow"].value == pytest.approx(played["sling"].value, abs=0.08)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_restricted_bot_neither_plays_nor_takes_its_card(referee, bots, name):
    def uses(restrict):
        found = Counter()
        for seed in range(8):
            match = Match(referee, 2, seed)
            for _ in choices(match, [restrict(bots.new(name, seed)), bots.new("random", seed)]):
                found["played"] += any(play.card == "melee" for play in match.revealed[0])
            found["taken"] += match.taken[0].count("melee")
        return +found

    assert uses(lambda bot: bot).keys() == {"played", "taken"}
    assert not uses(lambda bot: Restricted(bot, "melee"))


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_restricted_bot_uses_its_card_when_it_must(referee, bots, name):
    view = Match(referee, 2, 0).view(0)._replace(hand=("melee", "melee", "dash", "defence"), row=("melee",))
    bot = Restricted(bots.new(name, 0), "melee")
    assert sorted(play.card for play in bot.program(view)) == ["dash", "defence", "melee"]
    assert bot.take(view) == "melee"


@pytest.mark.parametrize(
    ("players", "settings"),
    [
        (2, {"resolution": "turn_order", "ending": "three_rounds", "tenth_card": "asymmetric"}),
        (
            3,
            {
                "resolution": "simultaneous",
                "harm_conflict": "traits",
                "traits": "dealt",
                "track_end": "bounce",
            },
        ),
        (5, {"ending": "damage_5", "wounds_per_damage": 3, "tenth_card": "invisibility"}),
    ],
)
def test_the_planner_is_the_best_under_other_rulings(players, settings):
    run = simulate(shipped_game(**settings), players=players, games=45, bots=BOT_NAMES)
    rates = run.tally.estimates("bot")
    assert run.tally.unfinished == 0
    assert rates["planner"].value > max(rates["greedy"].high, rates["random"].high)
