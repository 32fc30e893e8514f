"""One member of the network, in PyTorch. `rules/check/reading/learned/network.py` is the same in numpy."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

_EMBEDDING, _UNITS, _HIDDEN = 64, 96, 160
_DROPOUT = 0.2
_PART_DROPOUT = (0.0, 0.0, 0.25, 0.5)
"""For each part of a token. The words are often hidden, so that the senses alone are enough."""


class Member(nn.Module):
    """A gloss scores for itself and for each of its features, so rare glosses learn from common ones."""

    def __init__(self, is_sense: Tensor, features: Tensor) -> None:
        super().__init__()
        self.features = features
        self.embedding = nn.Embedding(len(is_sense), _EMBEDDING, padding_idx=0)
        self.lstm = nn.LSTM(_EMBEDDING, _UNITS, batch_first=True, bidirectional=True)
        self.hidden = nn.Linear(2 * _UNITS, _HIDDEN)
        self.by_feature = nn.Linear(_HIDDEN, features.shape[1])
        self.by_gloss = nn.Linear(_HIDDEN, features.shape[0])
        with torch.no_grad():  # What is seldom seen starts small, and so counts for little.
            self.embedding.weight *= torch.where(is_sense, 0.5, 0.05)[:, None]
            self.by_feature.weight *= 0.3
            self.by_gloss.weight *= 0.1

    def forward(self, rows: Tensor) -> Tensor:
        """Texts of one length -> the log chance of each gloss."""
        if self.training:
            rows = rows * (torch.rand(rows.shape) >= torch.tensor(_PART_DROPOUT))
        states, _ = self.lstm(self._dropped(self.embedding(rows).sum(2), _DROPOUT / 2))
        gist = self._dropped(states.max(1).values, _DROPOUT)
        hidden = self._dropped(self.hidden(gist).relu(), _DROPOUT / 2)
        return (self.by_feature(hidden) @ self.features.T + self.by_gloss(hidden)).log_softmax(1)

    def weights(self) -> dict[str, Tensor]:
        """By the names and in the shapes that the numpy network takes."""

        def both_ways(name: str) -> Tensor:
            return torch.stack([getattr(self.lstm, f"{name}_l0{way}") for way in ("", "_reverse")])

        return {
            "embedding": self.embedding.weight,
            "input": both_ways("weight_ih").mT,
            "input_bias": (both_ways("bias_ih") + both_ways("bias_hh"))[:, None],
            "recurrent": both_ways("weight_hh").mT,
            "hidden": self.hidden.weight.T,
            "hidden_bias": self.hidden.bias[None],
            "scores": (self.features @ self.by_feature.weight + self.by_gloss.weight).T,
            "scores_bias": (self.features @ self.by_feature.bias + self.by_gloss.bias)[None],
        }

    def _dropped(self, values: Tensor, share: float) -> Tensor:
        return functional.dropout(values, share, self.training)
