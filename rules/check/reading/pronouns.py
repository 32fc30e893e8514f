"""Who "he" and "they" are in a text that speaks of "the player": the player, or an enemy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from rules.check.reading.clause import Clause, is_one_of

_MOST_CHANGES = 2
_OTHERS = "enemy attacker who nearest farthest"
_PICKS_ANOTHER = "other all any close far nearest farthest first push pull several extra"
_OWNED = "cell own side left right chosen guard first hand pawn threat damage score program"
_BEFORE_THE_PLAYER = "from through past under over with chosen adjacent"
_BEFORE_AN_OBJECT = f"{_BEFORE_THE_PLAYER} on to by hit see deal harm find push pull attack shoot"


def is_third_person(sentences: Iterable[Sequence[str]]) -> bool:
    """Whether the text names "the player", or opens with a pronoun that can mean nobody else."""
    senses = [sense for sentence in sentences for sense in sentence]
    text = Clause(senses)
    named = any(at == 0 or not is_one_of(senses[at - 1], _PICKS_ANOTHER) for at in text.places("player"))
    return (named or "they" in senses[:2]) and not text.had("you")


def resolutions(senses: Sequence[str]) -> Iterator[list[str]]:
    """The sentence with each pronoun given to the player or left to the enemies, the likeliest way first."""
    places = [at for at in Clause(senses).places("they") if not _is_an_article(senses, at)]
    likely = {at for at in places if _is_likely_the_player(senses, at)}
    for changes in range(_MOST_CHANGES + 1):
        for changed in combinations(places, changes):
            chosen = likely.symmetric_difference(changed)
            resolved = [_as_the_player(senses, at) if at in chosen else one for at, one in enumerate(senses)]
            yield resolved
            if "player:object" in resolved:  # «Для чужих карт игрока нету» does not mean the player's cards.
                yield ["you:object" if sense == "player:object" else sense for sense in resolved]


def _is(senses: Sequence[str], at: int, names: str) -> bool:
    return 0 <= at < len(senses) and is_one_of(senses[at], names)


def _is_an_article(senses: Sequence[str], at: int) -> bool:
    """«Тот» in «того врага» and in «тот, кто»."""
    return _is(senses, at + 1, "enemy who") or (_is(senses, at + 1, "comma") and _is(senses, at + 2, "who"))


def _is_likely_the_player(senses: Sequence[str], at: int) -> bool:
    before = Clause(senses[:at])
    if not before.had(_OTHERS):
        return True
    if _is(senses, at - 1, "with") and _is(senses, at - 2, "go"):
        return False
    if _is(senses, at + 1, "cell"):
        # The player goes to an enemy's cell; an enemy goes to, or stands on, the player's.
        return not before.precedes("go teleport pulled jump grab", _OTHERS) or before.had("if")
    return _is(senses, at + 1, "chosen aim own pawn") or _is(senses, at - 1, _BEFORE_THE_PLAYER)


def _as_the_player(senses: Sequence[str], at: int) -> str:
    if _is(senses, at - 1, "with") and _is(senses, at - 2, "number:1 same"):  # «На одной с ним клетке».
        return "you:object"
    if _is(senses, at + 1, _OWNED) and not (_is(senses, at + 1, "chosen") and not _is(senses, at - 1, "by")):
        return "your"
    is_object = senses[at].endswith(":object") or _is(senses, at - 1, _BEFORE_AN_OBJECT)
    return "you:object" if is_object or _is(senses, at + 1, "not") else "you"
