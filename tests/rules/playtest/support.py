"""Unusual games for the lab, as edits for `write_game`, and playing a match out."""

from rules.loading import load_game
from rules.playtest.bots import take_turn
from tests.support import write_game


def edited(folder, *edits, **settings):
    return load_game(write_game(folder, lambda data: [edit(data) for edit in edits]), settings)


def add_card(id, effects, **copies):
    name = {"ru": f"Новая {id}", "en": f"New {id}"}
    return lambda data: data["cards"].update({id: {"name": name, "copies": copies, "effects": effects}})


def add_smoke(data):
    words = {"name": {"ru": "Дым", "en": "Smoke"}, "text": {"ru": "Вас не видно.", "en": "Nobody sees you."}}
    data["cards"]["smoke"] = {**words, "copies": {"standard": 1, "market": 2}}


def only_cards(**hand):
    """A game with no market, whose hand is `id=(copies, effects)`."""

    def edit(data):
        data.update(cards={}, rulebook=[], examples=[], assumptions=[], settled=[])
        del data["rulings"]["tenth_card"], data["rulings"]["harm_conflict"]
        for id, (copies, effects) in hand.items():
            add_card(id, effects, standard=copies)(data)

    return edit


PEACE = only_cards(rest=(3, ["guard"]))
"""Nobody moves and nobody is harmed, so no game ends."""
LUNGE = add_card("lunge", ["teleport", {"melee": {"damage": 3}}, "guard"], market=8)
"""Overpowered."""


def choices(match, bots):
    """Play a match out, stopping before each choice with the seat that is to make it."""
    while match.phase != "over":
        seat = match.waiting[0]
        yield seat
        take_turn(match, seat, bots[seat])


def play_out(match, bots):
    for _ in choices(match, bots):
        pass
    return match
