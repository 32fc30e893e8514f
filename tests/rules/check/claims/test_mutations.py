"""The check can fail: change the mechanics, the text or the engine, and it must notice."""

import re
from functools import cache
from itertools import islice

import pytest

from rules.check.claims import WordingCheck
from rules.check.claims.checker import subjects
from rules.effects import Attack, Effect, Modifier, Movement, StanceEffect
from rules.effects.arena import Arena
from rules.effects.base import Harmful
from rules.effects.modifiers import Health
from rules.engine import step
from rules.source.localized import Localized
from rules.text import marks
from rules.text.wording import Wording
from tests.support import LEARNED_WORDINGS, corpus, shipped_game

LANGUAGES = ("ru", "en")
VARIANTS = {"default": {}, "harm_conflict=traits": {"harm_conflict": "traits"}}
ATTACKS = ("melee", "ranged", "grenade")
KEYWORDS = {
    "direction": ("aimed", "nearest_enemy", "away_from_enemy", "centre"),
    "sides": ("both", "aimed"),
    "movement": ("walk", "jump", "push"),
    "which": ("first", "every"),
    "attack": ATTACKS,
}


@cache
def variant(name):
    return shipped_game(**VARIANTS[name])


def terms_of(subject):
    return subject.source.effects if subject.section == "cards" else subject.source.modifiers


def distinct_subjects():
    """Each card and trait, and again under a ruling that changes it."""
    found = {}
    for name in VARIANTS:
        for subject in subjects(variant(name)):
            found.setdefault((str(subject), terms_of(subject)), (name, subject))
    return [pytest.param(variant(name), subject, id=f"{subject} {name}") for name, subject in found.values()]


def text_of(game, subject, language):
    return marks.plain(Wording(game, language).text(subject.section, subject.id))


def errors(check, subject, language, text):
    return [one for one in check.text(str(subject), language, text) if one.severity == "error"]


def other_values(name, value):
    if isinstance(value, int):
        return [other for other in (value + 1, value - 1) if other > 0 or (other == 0 and name != "cells")]
    if isinstance(value, str):
        return [other for other in KEYWORDS[name] if other != value]
    if isinstance(value, tuple):
        return [tuple(one for one in ATTACKS if (one in value) != (one == flipped)) for flipped in ATTACKS]
    if value is None:
        return [Harmful(wounds=1)] if name == "strike_back" else []
    return [None, *changed(value)]


def changed(model):
    """The model with one parameter changed, in every way that a game file allows."""
    for name, value in model:
        for other in other_values(name, value):
            mutant = model.model_copy(update={name: other})
            harmless = isinstance(mutant, Harmful) and not any(mutant.harm)
            if not harmless and getattr(mutant, "against", True):
                yield mutant


def mutants(terms):
    for at, term in enumerate(terms):
        yield from ((*terms[:at], mutant, *terms[at + 1 :]) for mutant in changed(term))
        # A card with nothing left would be an idea, which is not checked, so its place is taken.
        yield (*terms[:at], *terms[at + 1 :]) or (stand_in_for(term),)


def stand_in_for(term):
    if isinstance(term, Modifier):
        return Health(extra=0)
    card = "redirect" if term.keyword == "mirror" else "mirror_teleport"
    return variant("default").cards[card].effects[0]


def with_terms(game, subject, terms):
    key = "effects" if subject.section == "cards" else "modifiers"
    source = subject.source.model_copy(update={key: terms, "name": Localized({"en": "Mutant"})})
    return game.model_copy(update={subject.section: getattr(game, subject.section) | {subject.id: source}})


@pytest.mark.parametrize(("game", "subject"), distinct_subjects())
def test_every_change_to_the_mechanics_under_a_frozen_text(game, subject):
    missed = []
    for terms in mutants(terms_of(subject)):
        check = WordingCheck(with_terms(game, subject, terms))
        for language in LANGUAGES:
            if not errors(check, subject, language, text_of(game, subject, language)):
                missed.append((language, terms))
    assert missed == []


def beyond_the_grammar(check, subject):
    """True wordings that only the second reader passes."""
    for one in corpus(LEARNED_WORDINGS):
        if (one["subject"], one["verdict"]) == (str(subject), "agrees"):
            case = str(subject), one["lang"], one["text"]
            if not check.text(*case) and check.text(*case, grammar_only=True):
                yield case


@pytest.mark.parametrize("subject", list(subjects(variant("default"))), ids=str)
def test_the_second_reader_follows_the_mechanics_and_not_the_game_it_learned_from(subject):
    game = variant("default")
    old_texts = list(islice(beyond_the_grammar(WordingCheck(game), subject), 2))
    assert old_texts
    for terms in mutants(terms_of(subject)):
        mutant = with_terms(game, subject, terms)
        check = WordingCheck(mutant)
        assert [case for case in old_texts if not check.text(*case)] == [], terms
        for language in LANGUAGES:
            new = str(subject), language, text_of(mutant, subject, language)
            assert check.text(*new) == check.text(*new, grammar_only=True), terms


SWAPS = {
    "ru": [
        ("в выбранном направлении", "в сторону центра"),
        ("в выбранном направлении", "в направлении, противоположном выбранному"),
        ("с выбранной стороны", "с противоположной стороны"),
        ("в эту сторону", "в обратную сторону"),
        ("в сторону ближайшего", "прочь от ближайшего"),
        ("в сторону центра", "прочь от центра"),
        ("ближе к центру", "дальше от центра"),
        ("слева и справа", "слева"),
        ("ближайших", "самых дальних"),
        ("ближайшего", "самого дальнего"),
        ("на вашей клетке.", "на соседней клетке."),
        ("Оттолкните", "Притяните"),
        ("1 урон", "1 ранение"),
        ("1 ранение", "1 урон"),
        ("Дальние", "Ближние"),
        ("ближняя", "дальняя"),
        ("ближнюю", "дальнюю"),
        ("ближней", "дальней"),
        ("гранаты", "ближние атаки"),
        ("больше", "меньше"),
        ("минус", "плюс"),
    ],
    "en": [
        ("in the chosen direction", "towards the centre"),
        ("in the chosen direction", "in the opposite direction"),
        ("on the chosen side", "on the opposite side"),
        ("that way", "the other way"),
        ("towards the nearest", "away from the nearest"),
        ("towards the centre", "away from the centre"),
        ("nearer the centre", "further from the centre"),
        ("on your left and on your right", "on your left"),
        ("nearest", "farthest"),
        ("on your cell.", "on an adjacent cell."),
        ("away from you", "towards you"),
        ("1 damage", "1 wound"),
        ("1 wound", "1 damage"),
        ("Ranged", "Melee"),
        ("melee", "ranged"),
        ("grenades", "melee attacks"),
        ("more", "less"),
        ("minus", "plus"),
    ],
}
OWN_SWAPS = {
    "cards.defence": [("не причиняют вам вреда", "причиняют вам вред"), ("you no harm", "you harm")],
    "cards.redirect": [("не действует", "тоже действует"), ("are not turned", "are turned too")],
    "cards.mirror_teleport": [
        ("с тем же номером на другой половине", "в центре"),
        ("the cell with the same number on the other half", "the centre"),
    ],
}


def misprints(text, swaps):
    """The text with one number, direction or kind of harm changed."""
    for number in re.finditer(r"\d+", text):
        for other in {int(number[0]) + 1, int(number[0]) - 1} - {0}:
            yield text[: number.start()] + str(other) + text[number.end() :]
    for old, new in swaps:
        for found in re.finditer(re.escape(old), text.replace("\xa0", " ")):
            yield text[: found.start()] + new + text[found.end() :]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "subject"), distinct_subjects())
def test_every_change_to_the_text_over_frozen_mechanics(game, subject, language):
    check, text = WordingCheck(game), text_of(game, subject, language)
    assert check.text(str(subject), language, text) == []
    wrong = list(misprints(text, SWAPS[language] + OWN_SWAPS.get(str(subject), [])))
    assert wrong
    assert [one for one in wrong if not errors(check, subject, language, one)] == []


def broken(term):
    """The method that is the term's mechanics, and one that does nothing in its place."""
    if isinstance(term, StanceEffect):
        return "add_to", lambda self, stance: stance
    if isinstance(term, Movement):
        return "move", lambda self, arena, seat, aim: None
    if isinstance(term, Attack):
        return "reach", lambda self, arena, seat, aim: ()
    assert not isinstance(term, Effect)
    return ("health", 0) if isinstance(term, Health) else ("apply", lambda self, effect, first: effect)


@pytest.mark.parametrize(("game", "subject"), distinct_subjects())
def test_each_effect_broken_in_the_engine(game, subject, monkeypatch):
    for term in terms_of(subject):
        with monkeypatch.context() as patch:
            patch.setattr(type(term), *broken(term))
            check = WordingCheck(game)
            for language in LANGUAGES:
                assert errors(check, subject, language, text_of(game, subject, language)), (term, language)


def one_cell_short(walk):
    return lambda arena, walkers, way, cells, *rest: walk(arena, walkers, way, cells - 1, *rest)


def wrong_side(nearest):
    return lambda arena, seat, side, *rest: nearest(arena, seat, -side, *rest)


def harms_swapped(attack):
    return lambda arena, seat, kind, harm, cells: attack(arena, seat, kind, type(harm)(*harm[::-1]), cells)


def aim_reversed(move):
    def reversed_move(arena, seat, action):
        for movement in action.movements:
            movement.move(arena, seat, -action.play.aim)

    return reversed_move


@pytest.mark.parametrize(
    ("owner", "name", "spoil", "blamed"),
    [
        (Arena, "walk", one_cell_short, {"move", "dash", "jump", "push"}),
        (Arena, "nearest_on_side", wrong_side, {"push", "hook", "grapple"}),
        (Arena, "attack", harms_swapped, {"melee", "ranged", "grenade", "melee_defence"}),
        (step, "move", aim_reversed, {"move", "jump", "push", "hook", "grapple"}),
    ],
)
def test_a_subtle_fault_in_the_engine(game, monkeypatch, owner, name, spoil, blamed):
    monkeypatch.setattr(owner, name, spoil(getattr(owner, name)))
    found = {
        (one.place.subject, one.language)
        for one in WordingCheck(game).everything()
        if one.severity == "error"
    }
    assert {(f"cards.{id}", language) for id in blamed for language in LANGUAGES} <= found
