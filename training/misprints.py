"""True wordings with one word spoiled. They teach the network that every such word counts."""

from __future__ import annotations

import re
from random import Random

_RIVALS = (
    ("1", "2", "3", "4"),
    ("one", "two", "three"),
    ("damage", "wound"),
    ("melee", "ranged", "grenade", "shots", "attacks"),
    ("nearest", "farthest"),
    ("closest", "furthest"),
    ("towards", "away from"),
    ("toward", "away from"),
    ("chosen", "opposite"),
    ("same", "opposite"),
    ("first", "last", "every"),
    ("more", "less"),
    ("plus", "minus"),
    ("push", "pull"),
    ("pushes", "pulls"),
    ("you", "them"),
    ("одну", "две", "три"),
    ("один", "два"),
    ("урон", "ранение"),
    ("урону", "ранению"),
    ("бл", "дл", "граната"),
    ("ближняя", "дальняя"),
    ("ближние", "дальние"),
    ("ближнюю", "дальнюю"),
    ("ближней", "дальней"),
    ("ближайшего", "самого дальнего"),
    ("ближайшему", "самому дальнему"),
    ("ближайших", "самых дальних"),
    ("выбранную", "противоположную"),
    ("выбранной", "противоположной"),
    ("ближе к", "дальше от"),
    ("первый", "последний", "каждый"),
    ("больше", "меньше"),
    ("плюс", "минус"),
    ("оттолкните", "притяните"),
    ("оттолкни", "притяни"),
    ("толкаешь", "тянешь"),
    ("тебя", "его"),
)
_DROPPED = (
    r"\b(not|no|only|не|только) ",
    r"\b(melee|ranged|grenades?|бл|дл|ближн\w+|дальн\w+|гранат\w+)( attacks| атак\w+)?(,| and| or| и) ",
    r"(,| and| or| и) (melee|ranged|grenades?|бл|дл|ближн\w+|дальн\w+|гранат\w+)( attacks| атак\w+)?\b",
    r" (and|и)( on your)? (right|справа|вправо)\b",
)
_CHANGES = [
    (re.compile(pattern, re.IGNORECASE), other)
    for pattern, other in (
        *((rf"\b{word}\b", other) for group in _RIVALS for word in group for other in group if other != word),
        *((pattern, "") for pattern in _DROPPED),
    )
]


def misprints(text: str, most: int) -> list[str]:
    """Always the same few for one text. Some are still true, so each needs a verdict."""
    spoiled = [
        text[: found.start()] + other + text[found.end() :]
        for pattern, other in _CHANGES
        for found in pattern.finditer(text)
    ]
    return Random(text).sample(spoiled, min(most, len(spoiled)))
