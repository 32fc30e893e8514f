"""The peer of benchmarks/simulate.py: prints the bids a second of random play in OpenSpiel's goofspiel."""

import random
import sys
import time

import pyspiel  # type: ignore[import-not-found]


def bids_a_second(seconds: float) -> float:
    """The default game: two players and 13 cards. Chance moves are played but not counted."""
    game = pyspiel.load_game("goofspiel")
    players = range(game.num_players())
    choose = random.Random(0).choice
    bids = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(choose(state.legal_actions()))
            else:
                state.apply_actions([choose(state.legal_actions(player)) for player in players])
                bids += len(players)
    return bids / spent


if __name__ == "__main__":
    print(bids_a_second(float(sys.argv[1])))
