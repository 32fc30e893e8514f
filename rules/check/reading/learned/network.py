"""Tokens -> the chance of each gloss in the repertoire. `training/` makes the weights."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rules.check.reading.learned.tokens import Token

Floats = NDArray[np.float32]


class Network:
    """The mean of a few small two-way LSTMs. The first axis of every array tells them apart."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._rows = {str(part): row for row, part in enumerate(stored["parts"], start=1)}
            self._weights: dict[str, Floats] = {
                name: stored[name].astype(np.float32) for name in stored if name != "parts"
            }

    def knows(self, token: Token) -> bool:
        """A new word for an old sense is known, so a game's own vocabulary works."""
        return token.sense in self._rows

    def likeliest(self, tokens: Sequence[Token], most: int) -> list[tuple[int, float]]:
        """Places in the repertoire, with their chances."""
        chances = self.chances(tokens)
        return [(int(at), float(chances[at])) for at in np.argsort(-chances, kind="stable")[:most]]

    def chances(self, tokens: Sequence[Token]) -> Floats:
        rows = [[self._rows.get(part, 0) for part in token] for token in tokens]
        states = self._states(self._weights["embedding"][:, rows].sum(axis=2))
        gist = states.max(axis=2).reshape(len(states), 1, -1)
        scores = self._layer("scores", np.maximum(self._layer("hidden", gist), 0))[:, 0]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances: Floats = (odds / odds.sum(axis=1, keepdims=True)).mean(axis=0)
        return chances

    def _states(self, vectors: Floats) -> Floats:
        """By member, direction, token and unit."""
        inputs = self._layer("input", np.stack([vectors, vectors[:, ::-1]], axis=1))
        recurrent = self._weights["recurrent"]
        members, ways, units, _ = recurrent.shape
        state = np.zeros((members, ways, 1, units), np.float32)
        memory = np.zeros_like(state)
        states = []
        for at in range(inputs.shape[2]):
            gates = inputs[:, :, at : at + 1] + state @ recurrent
            opened = 0.5 + 0.5 * np.tanh(gates / 2)  # The sigmoid, in a form that cannot overflow.
            take, keep, show = (opened[..., gate * units : (gate + 1) * units] for gate in (0, 1, 3))
            memory[:] = keep * memory + take * np.tanh(gates[..., 2 * units : 3 * units])
            state = np.multiply(show, np.tanh(memory), dtype=np.float32)
            states.append(state)
        return np.concatenate(states, axis=2)

    def _layer(self, name: str, values: Floats) -> Floats:
        result: Floats = values @ self._weights[name] + self._weights[f"{name}_bias"]
        return result
