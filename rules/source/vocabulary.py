"""The `vocabulary:` key: a game's own words, each explained by words that the reader already knows."""

from __future__ import annotations

from typing import Annotated

from pydantic import StringConstraints

Phrase = Annotated[str, StringConstraints(max_length=200)]

Vocabulary = dict[str, dict[Phrase, Phrase]]
"""Language -> new word or phrase -> known words that mean the same, or "" if it means nothing."""
