"""Whole games: set-up, the market, secrets, and choices that are refused."""

import copy
from collections import Counter
from itertools import product
from random import Random

import pytest

from rules import events
from rules.engine.match import IllegalChoiceError, Match
from rules.engine.referee import Referee
from rules.events import LEFT, RIGHT, Play
from rules.findings import InputError
from rules.loading import load_game
from tests.support import shipped_game, shipped_source, write_game

IDLE = [Play("defence"), Play("redirect"), Play("reflection")]


def choose_at_random(match, random):
    seat = match.waiting[0]
    view = match.view(seat)
    if match.phase == "program":
        cards = random.sample(view.hand, view.program_length)
        match.program(seat, [random.choice(match.referee.repertoire.plays[card]) for card in cards])
    elif match.phase == "take":
        match.take(seat, random.choice(view.row))
    else:
        match.discard(seat, random.choice(view.hand))


def cards_of(match, seat):
    return Counter(match.hands[seat]) + Counter(play.card for play in match.programs[seat])


def all_cards(match):
    market = match.market
    in_hands = (cards_of(match, seat) for seat in range(len(match.hands)))
    return sum(in_hands, Counter(market.deck + market.row + market.discards))


def harm(match):
    per_damage = match.referee.game.harm.wounds_per_damage
    return [
        damage * per_damage + wounds
        for damage, wounds in zip(match.position.damage, match.position.wounds, strict=True)
    ]


def some_rulings(count):
    rulings = shipped_source().rulings
    every = [
        dict(zip(rulings, options, strict=True))
        for options in product(*(one.options for one in rulings.values()))
    ]
    assert len(every) == 1296
    return Random(1).sample(every, count)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_cards_are_conserved_pawns_stay_on_the_track_and_harm_never_falls(players):
    for seed, settings in enumerate(some_rulings(30)):
        game = shipped_source().game(settings)
        match, random = Match(Referee(game), players, seed), Random(seed)
        cards, gone = all_cards(match), set()
        while match.phase != "over":
            before, held = harm(match), [cards_of(match, seat) for seat in range(players)]
            choose_at_random(match, random)
            for seat in set(match.verdict.out if match.verdict else ()) - gone:
                cards -= held[seat]
                gone.add(seat)
            assert all_cards(match) == cards
            assert all(abs(cell) <= 4 for cell in match.position.cells)
            assert all(now >= then for now, then in zip(harm(match), before, strict=True))
            assert max(match.position.wounds) < game.harm.wounds_per_damage
            assert gone.isdisjoint(match.waiting)
        assert match.verdict.winners and gone.isdisjoint(match.verdict.winners)
        assert match.position.tie_break <= 3


def story(game, seed, log):
    match, random = Match(Referee(game), 4, seed, log), Random(0)
    while match.phase != "over":
        choose_at_random(match, random)
    return match.position, match.verdict, log


def test_a_seed_decides_the_game_whether_or_not_it_is_logged(game):
    assert story(game, 7, []) == story(game, 7, [])
    assert story(game, 7, None)[:2] == story(game, 7, [])[:2]
    assert story(game, 7, []) != story(game, 8, [])


@pytest.mark.parametrize(
    ("players", "cells"), [(2, [-2, 2]), (3, [-3, 0, 3]), (4, [-3, -1, 1, 3]), (5, [-4, -2, 0, 2, 4])]
)
def test_set_up(game, players, cells):
    view = Match(Referee(game), players, 1).view(0)
    assert view.position.cells == cells
    assert view.hand_sizes == (10,) * players
    assert (len(view.row), view.deck_size) == (players + 1, 26 - players - 1)
    assert view.position.traits == (None,) * players


def test_the_marker_and_the_traits_are_dealt_at_random():
    referee = Referee(shipped_game(traits="dealt"))
    positions = [Match(referee, 5, seed).position for seed in range(40)]
    assert {position.order[0] for position in positions} == {0, 1, 2, 3, 4}
    assert all(len(set(position.traits) - {None}) == 5 for position in positions)
    assert len({position.traits[0] for position in positions}) == 5


def test_odd_seats_reflect_and_even_seats_vanish():
    hands = Match(Referee(shipped_game(tenth_card="asymmetric")), 3, 1).hands
    assert [{"reflection", "invisibility"} & set(hand) for hand in hands] == [
        {"reflection"},
        {"invisibility"},
        {"reflection"},
    ]


def test_three_rounds_have_growing_programs_and_tie_breaks_the_longest():
    match = Match(Referee(shipped_game(ending="three_rounds")), 2, 1)
    lengths = []
    while match.phase != "over":
        seat = match.waiting[0]
        if match.phase == "program":
            lengths += [match.program_length] * (seat == 0)
            away = RIGHT if seat else LEFT
            match.program(seat, [*IDLE, Play("move", away), Play("move", away)][: match.program_length])
        elif match.phase == "take":
            match.take(seat, match.market.row[0])
        else:
            match.discard(seat, match.taken[seat][-1])
    assert lengths == [3, 4, 5, 5, 5, 5]
    assert match.verdict.winners == (0, 1)


def after_a_hit(game):
    """Seat 1 has been walked up to and struck."""
    match = Match(Referee(game), 2, 1)
    match.program(0, [Play("move", RIGHT), Play("move", RIGHT), Play("melee")])
    match.program(1, IDLE)
    return match


def test_the_damaged_draft_first_and_keep_everything(game):
    match = after_a_hit(game)
    first = match.position.order[0]
    match.take(1, match.market.row[0])
    assert (match.phase, match.waiting, len(match.market.row)) == ("take", (0,), 2)
    taken = match.market.row[0]
    match.take(0, taken)
    match.discard(0, taken)
    view = match.view(0)
    assert (view.phase, view.hand_sizes, len(view.row), view.discard_size) == ("program", (10, 11), 3, 1)
    assert (view.position.round, view.position.order[0]) == (2, 1 - first)


def test_a_card_on_the_table_cannot_be_discarded(game):
    match = after_a_hit(game)
    match.market.row[:] = ["hook", "push", "grenade"]
    match.take(1, "hook")
    match.take(0, "push")
    with pytest.raises(IllegalChoiceError, match="no free `move`"):
        match.discard(0, "move")


def small_market(copies):
    def edit(data):
        for card in data["cards"].values():
            card["copies"]["market"] = 0
        data["cards"]["hook"]["copies"]["market"] = copies

    return edit


def test_an_empty_row_gives_nothing_and_the_discards_become_the_deck(tmp_path):
    log = []
    match = Match(Referee(load_game(write_game(tmp_path, small_market(1)))), 2, 1, log)
    match.program(0, IDLE)
    match.program(1, IDLE)
    [seat] = match.waiting
    match.take(seat, "hook")
    match.discard(seat, "melee")
    assert (match.phase, match.market.row, match.view(0).hand_sizes) == ("program", ["melee"], (10, 10))
    assert events.Reshuffled() in log


@pytest.mark.parametrize(
    ("choice", "code"),
    [
        (lambda match: match.program(0, IDLE[:2]), "wrong-length"),
        (lambda match: match.program(0, [Play("melee")] * 3), "not-in-hand"),
        (lambda match: match.program(0, [*IDLE[:2], Play("grenade", LEFT)]), "not-in-hand"),
        (lambda match: match.program(0, [*IDLE[:2], Play("move")]), "missing-aim"),
        (lambda match: match.program(0, [*IDLE[:2], Play("move", 2)]), "needless-aim"),
        (lambda match: match.program(1, IDLE), "not-now"),
        (lambda match: match.program(7, IDLE), "not-now"),
        (lambda match: match.take(0, match.market.row[0]), "not-now"),
        (lambda match: match.discard(0, "melee"), "not-now"),
    ],
)
def test_an_illegal_choice_is_refused_and_changes_nothing(game, choice, code):
    match = Match(Referee(game), 2, 1)
    match.program(1, IDLE)
    before = [match.view(seat) for seat in (0, 1)]
    with pytest.raises(IllegalChoiceError) as refused:
        choice(match)
    assert refused.value.message.key == code
    assert [match.view(seat) for seat in (0, 1)] == before


def test_a_view_does_not_depend_on_the_others_secrets(game):
    match, random = Match(Referee(game), 3, 5), Random(5)
    while match.phase != "over":
        other = copy.deepcopy(match, {id(match.referee): match.referee})
        for hidden in (other.market.deck, other.market.discards, other.hands[1], other.hands[2]):
            hidden[:] = ["grenade"] * len(hidden)
        other.programs[1:] = [(Play("melee"),) * len(program) for program in other.programs[1:]]
        assert other.view(0) == match.view(0)
        choose_at_random(match, random)


def test_a_view_cannot_change_the_match(game):
    match = Match(Referee(game), 2, 1)
    match.view(0).position.damage[1] = 9
    assert match.position.damage == [0, 0]


def test_a_game_that_cannot_start_says_why(tmp_path):
    game = load_game(write_game(tmp_path, lambda data: data["track"].update(cells=3)))
    with pytest.raises(InputError, match="Cell -2 is off the track"):
        Match(Referee(game), 2, 1)
    with pytest.raises(InputError, match="no start cells for 6 players"):
        Match(Referee(game), 6, 1)
