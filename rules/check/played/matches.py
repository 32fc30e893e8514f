"""Whether two versions of a game play alike: in single rounds, and in whole games from the set-up on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, zip_longest
from random import Random

from rules.check.played.cards import alike_groups
from rules.check.played.trials import Dealer, Effort, cards_in_play
from rules.engine.match import Match
from rules.engine.referee import Referee
from rules.findings import InputError
from rules.source.cards import Card, Copies
from rules.source.game import Game

_MOST_CHOICES = 60
_ROUNDS_IN_A_MATCH = 30


def play_alike(one: Game, other: Game, trials: int, effort: Effort) -> bool:
    return _rounds_alike(one, other, trials, effort) and _matches_alike(one, other, effort)


def _rounds_alike(one: Game, other: Game, trials: int, effort: Effort) -> bool:
    effort.spend(len(one.cards))
    ours, theirs = Referee(one), Referee(other)
    dealer = Dealer(ours, theirs)
    cards = [id for id in dealer.cards if one.cards[id].effects != other.cards[id].effects]
    traits = [id for id in dealer.traits if one.traits[id].modifiers != other.traits[id].modifiers]
    searches = [dealer.deal(trials, cards)]
    if traits:
        searches.append(dealer.deal(trials, (), traits))
    for together in zip(*searches, strict=True):
        for trial in together:
            effort.spend(2)
            if trial.outcome(ours) != trial.outcome(theirs):
                return False
    return True


def _matches_alike(one: Game, other: Game, effort: Effort) -> bool:
    stand_ins = _stand_ins(one, other, effort)
    referees = [Referee(_with_stand_ins(game, stand_ins)) for game in (one, other)]
    for players in sorted({*one.setup.start_cells, *other.setup.start_cells}):
        effort.spend(_ROUNDS_IN_A_MATCH)
        records = (islice(_record(referee, players), _MOST_CHOICES) for referee in referees)
        if any(ours != theirs for ours, theirs in zip_longest(*records)):
            return False
    return True


def _record(referee: Referee, players: int) -> Iterator[object]:
    """All that is dealt and seen in a match whose players always make the same random choices."""
    try:
        match = Match(referee, players, seed=players)
    except InputError as error:
        yield [finding.message for finding in error.findings]
        return
    yield match.hands, match.market.deck
    if referee.game.setup.deal_traits:
        yield sorted(id for id, trait in referee.game.traits.items() if not trait.is_idea)
    random = Random(players)
    while match.phase != "over":
        seat = match.waiting[0]
        view = match.view(seat)
        yield view
        if view.phase == "program":
            cards = random.sample(view.hand, view.program_length)
            match.program(seat, [random.choice(referee.repertoire.plays[card]) for card in cards])
        elif view.phase == "take":
            match.take(seat, random.choice(view.row))
        else:
            match.discard(seat, random.choice(view.hand))
    yield match.verdict


def _stand_ins(one: Game, other: Game, effort: Effort) -> dict[str, tuple[str, Card]]:
    """Card id -> the first card that behaves like it. To swap a card for its twin changes nothing."""
    cards = {id: game.cards[id] for game in (other, one) for id in cards_in_play(game)}
    stand_ins = {id: (id, card) for id, card in cards.items()}
    if _supply(one) != _supply(other):
        for group in alike_groups(Referee(one.model_copy(update={"cards": cards})), effort):
            stand_ins |= dict.fromkeys(group, stand_ins[group[0]])
    return stand_ins


def _supply(game: Game) -> dict[str, Copies]:
    return {id: game.cards[id].copies for id in cards_in_play(game)}


def _with_stand_ins(game: Game, stand_ins: Mapping[str, tuple[str, Card]]) -> Game:
    totals: dict[str, Counter[str]] = {}
    for id, copies in _supply(game).items():
        totals.setdefault(stand_ins[id][0], Counter()).update(vars(copies))
    cards = {
        id: stand_ins[id][1].model_copy(update={"copies": Copies().model_copy(update=total)})
        for id, total in totals.items()
    }
    return game.model_copy(update={"cards": cards})
