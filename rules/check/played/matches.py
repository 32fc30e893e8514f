"""Whether two versions of a game play alike: in single rounds, and in whole games from the set-up on."""

from __future__ import annotations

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
    effort.spend(len(one.cards))
    stand_ins = _stand_ins(one, other, effort)
    ours, theirs = (Referee(_with_stand_ins(game, stand_ins)) for game in (one, other))
    return _matches_alike(ours, theirs, effort) and _rounds_alike(ours, theirs, trials, effort)


def _rounds_alike(ours: Referee, theirs: Referee, trials: int, effort: Effort) -> bool:
    one, other = ours.game, theirs.game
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


def _matches_alike(ours: Referee, theirs: Referee, effort: Effort) -> bool:
    for players in sorted({*ours.game.setup.start_cells, *theirs.game.setup.start_cells}):
        effort.spend(_ROUNDS_IN_A_MATCH)
        records = (islice(_record(referee, players), _MOST_CHOICES) for referee in (ours, theirs))
        if any(seen != seen_there for seen, seen_there in zip_longest(*records)):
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


def _stand_ins(one: Game, other: Game, effort: Effort) -> dict[str, str]:
    """Card id -> the first card that behaves like it in both games. To swap twins changes nothing."""
    ours, theirs = _supply(one), _supply(other)
    if ours == theirs:
        return {}
    changed = {id for id in ours.keys() & theirs if one.cards[id].effects != other.cards[id].effects}
    cards = {id: one.cards[id] for id in ours} | {id: other.cards[id] for id in theirs}
    twins: dict[str, list[str]] = {id: [] for id in cards if id not in changed}
    for game in (one, other):
        first_of = {
            id: group[0]
            for group in alike_groups(Referee(game.model_copy(update={"cards": cards})), effort)
            for id in group
        }
        for id, firsts in twins.items():
            firsts.append(first_of.get(id, id))
    first_with: dict[tuple[str, ...], str] = {}
    return {id: first_with.setdefault(tuple(firsts), id) for id, firsts in twins.items()}


def _supply(game: Game) -> dict[str, Copies]:
    return {id: game.cards[id].copies for id in cards_in_play(game)}


def _with_stand_ins(game: Game, stand_ins: Mapping[str, str]) -> Game:
    """The game with only its cards in play, and each group of twins as a single card."""
    cards: dict[str, Card] = {}
    for id in cards_in_play(game):
        card, name = game.cards[id], stand_ins.get(id, id)
        if name in cards:
            total = {pile: count + getattr(cards[name].copies, pile) for pile, count in card.copies}
            card = card.model_copy(update={"copies": card.copies.model_copy(update=total)})
        cards[name] = card
    return game.model_copy(update={"cards": cards})
