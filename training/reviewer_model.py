"""The reviewer as PyTorch trains it: an entailment model that reads marks and judges each word."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from training.low_rank import adapt
from validators.truth.exhibits import Mark
from writers.hub import HubModel
from writers.reviewer import Tokens

_RANK = 16
_WORD_WEIGHT = 4
_NO_DOUBT = -1e4

Case = tuple[Tokens, Sequence[bool]]
"""With whether each word of the line is unsupported."""


class Reviewer(nn.Module):
    def __init__(self, published: HubModel[Any]) -> None:
        super().__init__()
        # Half precision is some seventy times slower on a processor that lacks it.
        self.base = AutoModel.from_pretrained(
            published.name, revision=published.revision, dtype=torch.float32
        ).requires_grad_(False)
        adapt(self.base.encoder, _RANK)
        self.distances = self.base.encoder.get_rel_embedding()
        width = self.base.config.hidden_size
        self.marks = nn.Parameter(torch.zeros(len(Mark), width))
        self.head = nn.Linear(width, 1)
        nn.init.constant_(self.head.bias, -3)

    def forward(self, batch: Sequence[Tokens]) -> Tensor:
        """The log odds that each token is unsupported."""
        ids = _padded([each.ids for each in batch])
        marks = _padded([each.marks for each in batch]) @ self.marks
        self._narrow_distances(ids.shape[1])
        embedded = self.base.embeddings.word_embeddings(ids) + marks
        states = self.base(inputs_embeds=embedded, attention_mask=ids != 0).last_hidden_state
        is_judged = _padded([[word is not None for word in each.words] for each in batch])
        return self.head(states)[..., 0].masked_fill(~is_judged, _NO_DOUBT)

    def loss(self, batch: Sequence[Case]) -> Tensor:
        """A line is as doubtful as its worst word. The single words teach where to look."""
        odds = self([tokens for tokens, _ in batch])
        untrue = _padded(
            [[w is not None and wrong[w] for w in tokens.words] for tokens, wrong in batch]
        ).float()
        of_words = surprise(odds, untrue, reduction="none").sum() / (odds > _NO_DOUBT).sum()
        return surprise(odds.amax(1), untrue.amax(1)) + _WORD_WEIGHT * of_words

    def adapter(self) -> dict[str, Tensor]:
        """What training has changed."""
        return {name: each.detach().half() for name, each in self._trained().items()}

    def take_up(self, adapter: dict[str, Tensor]) -> None:
        for name, each in self._trained().items():
            each.data.copy_(adapter[name])

    def _trained(self) -> dict[str, Tensor]:
        named = self.named_parameters()
        return {name.removeprefix("base."): each for name, each in named if each.requires_grad}

    def _narrow_distances(self, length: int) -> None:
        """The model scores all 512 distances between tokens, though a short batch has few."""
        middle = len(self.distances) // 2
        span = min(length, middle)
        self.base.encoder.get_rel_embedding = lambda: self.distances[middle - span : middle + span]
        for layer in self.base.encoder.layer:
            layer.attention.self.pos_ebd_size = span


def _padded(rows: Sequence[Sequence[Any]]) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
