"""The `vocabulary:` key: a game's own words, each explained by words that the reader already knows."""

from __future__ import annotations

from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

Phrase = Annotated[str, StringConstraints(max_length=200)]

Explanation = Annotated[Phrase, BeforeValidator(lambda words: "" if words is None else words)]

Vocabulary = dict[str, dict[Phrase, Explanation]]
"""Language -> new word or phrase -> known words that mean the same, or "" if it means nothing."""
