"""A trainable low-rank change to a frozen layer, and the loop that trains a model of them."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

import torch
from torch import Tensor, nn

Case = TypeVar("Case")

_WARM_UP = 0.06
_ALIKE = 20
"""Batches are cut from this many batches' worth of cases, sorted by length, to spare padding."""


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(base.in_features, rank) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(rank, base.out_features))

    def forward(self, given: Tensor) -> Tensor:
        frozen: Tensor = self.base(given)
        return frozen + given @ self.down @ self.up


def adapt(layers: nn.Module, rank: int) -> None:
    for name, module in list(layers.named_modules()):
        if isinstance(module, nn.Linear):
            layers.set_submodule(name, LowRank(module, rank))


def batches(
    cases: Sequence[Case], size: int, length: Callable[[Case], int], random: Random
) -> list[list[Case]]:
    mixed = random.sample(cases, len(cases))
    pools = (mixed[n : n + size * _ALIKE] for n in range(0, len(mixed), size * _ALIKE))
    ordered = [case for pool in pools for case in sorted(pool, key=length)]
    cut = [ordered[n : n + size] for n in range(0, len(ordered), size)]
    return random.sample(cut, len(cut))


def train(
    model: nn.Module,
    steps: Sequence[list[Case]],
    loss_of: Callable[[list[Case]], Tensor],
    rate: float,
) -> Iterator[float]:
    """Yields each step's loss."""
    trained = [each for each in model.parameters() if each.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=rate, weight_decay=0.02, fused=True)
    for n, batch in enumerate(steps, 1):
        done = n / len(steps)
        optimizer.param_groups[0]["lr"] = rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        loss = loss_of(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 1)
        optimizer.step()
        optimizer.zero_grad()
        yield loss.item()
