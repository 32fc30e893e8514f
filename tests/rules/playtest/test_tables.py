"""Every cache and derived table agrees with the plain engine."""

from itertools import product
from random import Random

import numpy as np
import pytest

from rules.engine.match import Match
from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.playtest.bots import Bots
from rules.playtest.bots.duels import DAMAGE, ME, Duels, outgrows_table
from rules.playtest.bots.moves import Moves
from rules.playtest.bots.search import Outlook, Search
from rules.playtest.referees import RememberingReferee
from tests.rules.playtest.support import edited, play_out
from tests.support import shipped_game

RULINGS = [
    {},
    {"resolution": "simultaneous", "track_end": "bounce", "traits": "dealt", "wounds_per_damage": 3},
    {"resolution": "turn_order", "traits": "dealt", "harm_conflict": "traits"},
    {"ending": "three_rounds", "draft_tie": "reverse_turn_order", "traits": "dealt"},
]


def endings(referee, players, games, log=None):
    bots = Bots(referee)
    for seed in range(games):
        match = play_out(Match(referee, players, seed, log), [bots.new("random", seed)] * players)
        yield match.position, match.verdict, match.hands


@pytest.mark.parametrize("settings", RULINGS)
@pytest.mark.parametrize("most_memories", [200, 100_000])
def test_remembered_steps_and_verdicts_give_the_same_games(settings, most_memories):
    game = shipped_game(**settings)
    remembered = endings(RememberingReferee(game, most_memories), 2, 200)
    assert list(remembered) == list(endings(Referee(game), 2, 200))


@pytest.mark.parametrize("settings", RULINGS)
def test_the_shortcuts_taken_without_a_log_give_the_same_games(settings):
    referee = Referee(shipped_game(**settings))
    assert list(endings(referee, 4, 25)) == list(endings(referee, 4, 25, log=[]))


@pytest.mark.parametrize("settings", RULINGS)
def test_the_planners_tables_tell_a_whole_duel_as_the_engine_plays_it(settings):
    game = shipped_game(**settings)
    referee, random = Referee(game), Random(0)
    moves = Moves(referee)
    duels = Duels(referee, moves)
    per_wound = DAMAGE // game.harm.wounds_per_damage
    for _ in range(120):
        cells, first = [random.randint(-2, 2), random.randint(-2, 2)], random.randrange(2)
        traits = tuple(random.choices(list(moves.trait), k=2))
        programs = [random.choices(range(len(moves.plays)), k=4) for _ in range(2)]
        mine, theirs = (actions_of(moves, *pair) for pair in zip(programs, traits, strict=True))

        state, taken = np.array([duels.state(*cells, first)]), 0
        for my_action, their_action in zip(mine, theirs, strict=True):
            row = duels.rows(state, np.array([their_action]))
            taken += duels.points(row)[0, 1, my_action]
            state = duels.after(row, np.array([my_action]))

        position = Position(cells, [0, 0], [0, 0], traits, (first, 1 - first))
        referee.play_round(position, [[moves.plays[move] for move in one] for one in programs])
        assert taken == DAMAGE * position.damage[ME] + per_wound * position.wounds[ME]
        assert state[0] % (2 * game.track.cells**2) == duels.state(*position.cells, first)


def actions_of(moves, program, trait):
    fresh, later = moves.fresh[moves.trait[trait]], moves.later[moves.trait[trait]]
    actions = fresh
    for move in program:
        yield actions[move]
        actions = np.where(later[move] == fresh, actions, later[move])


@pytest.mark.parametrize("trait", [None, "runner", "brawler"])
def test_the_search_finds_the_best_of_all_programs_when_its_beam_holds_them(trait):
    referee, random = Referee(shipped_game(traits="dealt")), Random(0)
    moves = Moves(referee)
    duels = Duels(referee, moves)
    hand = ["move", "move", "melee"]
    plays = [move for move, play in enumerate(moves.plays) if play.card in hand]
    programs = [one for one in product(plays, repeat=3) if sorted(cards_of(moves, one)) == sorted(hand)]
    for _ in range(20):
        start = np.array([duels.state(random.randint(-4, 4), random.randint(-4, 4), ME) for _ in range(6)])
        enemy = np.array([random.choices(range(len(moves.plays)), k=6) for _ in range(3)])

        def points(program, states=start, enemy=enemy):
            total = 0
            for action, theirs in zip(actions_of(moves, program, trait), enemy, strict=True):
                rows = duels.rows(states, theirs)
                total += (duels.points(rows)[:, :, action] * (3, -2)).sum()
                states = duels.after(rows, action)
            return total

        stakes, whims = np.float32([[(3, -2)] * 6]), np.zeros((3, 1, len(moves.plays)))
        outlook = Outlook(start[None], stakes, enemy[:, None], whims)
        hands, traits = np.array([moves.count(hand)]), np.array([moves.trait[trait]])
        [best], [total] = Search(moves, duels).best(hands, traits, outlook)
        assert tuple(best) in programs
        assert total == points(best) == max(map(points, programs))


def cards_of(moves, program):
    return [moves.plays[move].card for move in program]


def test_a_full_table_of_duels_starts_again_and_still_agrees(game):
    referee = Referee(game)
    moves = Moves(referee)
    small, whole = Duels(referee, moves, most_entries=10 * len(moves.actions)), Duels(referee, moves)
    random = np.random.default_rng(0)
    for _ in range(8):
        states, actions = random.integers(20, size=30), random.integers(5, size=30)
        rows = [duels.rows(states, actions) for duels in (small, whole)]
        assert np.array_equal(small.points(rows[0]), whole.points(rows[1]))
        assert np.array_equal(small.after(rows[0], actions), whole.after(rows[1], actions))
    assert rows[0].max() <= 30 < rows[1].max()


def test_only_a_vast_game_outgrows_the_table(game, tmp_path):
    assert not outgrows_table(game.under({"resolution": "turn_order"}))
    assert outgrows_table(
        edited(tmp_path, lambda data: data["track"].update(cells=41), resolution="turn_order")
    )
