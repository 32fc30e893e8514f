"""Neither a side of the track nor a seat is special."""

from random import Random

import pytest

from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.events import Play
from tests.support import shipped_game

RULINGS = pytest.mark.parametrize(
    "settings",
    [
        {"resolution": resolution, "track_end": end, "harm_conflict": conflict}
        for resolution in ("priority", "simultaneous", "turn_order")
        for end, conflict in (("stop", "cards"), ("bounce", "traits"))
    ],
    ids=lambda settings: "-".join(settings.values()),
)


def random_rounds(referee, count=400):
    random = Random(3)
    plays = [play for both in referee.repertoire.plays.values() for play in both]
    for _ in range(count):
        players = random.randint(2, 5)
        position = Position(
            cells=random.choices(range(-4, 5), k=players),
            damage=random.choices(range(3), k=players),
            wounds=random.choices(range(2), k=players),
            traits=tuple(random.choices([None, *referee.game.traits], k=players)),
            order=turn_order(players, random.randrange(players)),
        )
        yield position, [random.choices(plays, k=3) for _ in range(players)]


@RULINGS
def test_mirroring_the_track_mirrors_the_result(settings):
    referee = Referee(shipped_game(**settings))
    for position, programs in random_rounds(referee):
        mirrored = position.copy()
        mirrored.cells = [-cell for cell in position.cells]
        turned = [[Play(card, -aim) for card, aim in program] for program in programs]
        assert referee.play_round(mirrored, turned) == referee.play_round(position, programs)
        mirrored.cells = [-cell for cell in mirrored.cells]
        assert mirrored == position


def moved_up(position):
    """Everyone moves one seat clockwise, and the marker with them."""
    by_seat = [
        row[-1:] + row[:-1] for row in (position.cells, position.damage, position.wounds, position.traits)
    ]
    return Position(*by_seat, order=tuple((seat + 1) % len(position.cells) for seat in position.order))


@RULINGS
def test_rotating_the_seats_with_the_marker_changes_nothing(settings):
    referee = Referee(shipped_game(**settings))
    for position, programs in random_rounds(referee):
        rotated = moved_up(position)
        verdict = referee.play_round(position, programs)
        other = referee.play_round(rotated, programs[-1:] + programs[:-1])
        assert rotated == moved_up(position)
        assert other.status == verdict.status
        for key, arrange in (("winners", sorted), ("out", sorted), ("draft", list)):
            assert arrange((seat + 1) % len(programs) for seat in getattr(verdict, key)) == list(
                getattr(other, key)
            )
