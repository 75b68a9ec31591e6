"""DeBERTa v3's encoder in NumPy, since the hub has no ONNX build of it and PyTorch is too big."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

_HEAD_WIDTH = 64
_EXACT_DISTANCES, _FARTHEST = 128, 511
_EPSILON = 1e-7


class Encoder:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        """`weights` has the names that Transformers gives them, less the leading `deberta.`."""
        self._weights = weights
        count = sum(name.endswith("query_proj.bias") for name in weights)
        self._layers = [f"encoder.layer.{number}" for number in range(count)]
        distances = self._norm("encoder.LayerNorm", weights["encoder.rel_embeddings.weight"])
        self._distances = {
            (layer, part): self._heads(layer, part, distances)
            for layer in self._layers
            for part in ("query", "key")
        }

    def __call__(self, embedded: Array) -> Array:
        """From a vector for each token, to one that has taken the others into account."""
        states, buckets = self._norm("embeddings.LayerNorm", embedded), _buckets(len(embedded))
        for layer in self._layers:
            attended = self._attention(layer, states, buckets)
            states = self._added(f"{layer}.attention.output", attended, states)
            inner = _gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._added(f"{layer}.output", inner, states)
        return states

    def _attention(self, layer: str, states: Array, buckets: NDArray[np.intp]) -> Array:
        """A token attends by content, and by each one's content against their distance."""
        query, key, value = (self._heads(layer, part, states) for part in ("query", "key", "value"))
        used, places = slice(buckets.min(), buckets.max() + 1), buckets - buckets.min()
        columns = np.arange(len(states))
        rows = columns[:, None]
        scores = query @ key.mT
        scores += (query @ self._distances[layer, "key"][:, used].mT)[:, rows, places]
        scores += (key @ self._distances[layer, "query"][:, used].mT)[:, columns, places]
        scores = np.exp((scores - scores.max(-1, keepdims=True)) / (3 * _HEAD_WIDTH) ** 0.5)
        mixed: Array = scores @ value / scores.sum(-1, keepdims=True)
        return mixed.swapaxes(0, 1).reshape(states.shape)

    def _heads(self, layer: str, part: str, states: Array) -> Array:
        projected = self._linear(f"{layer}.attention.self.{part}_proj", states)
        return projected.reshape(len(states), -1, _HEAD_WIDTH).swapaxes(0, 1)

    def _added(self, name: str, change: Array, states: Array) -> Array:
        return self._norm(f"{name}.LayerNorm", states + self._linear(f"{name}.dense", change))

    def _linear(self, name: str, states: Array) -> Array:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, states: Array) -> Array:
        spread = np.sqrt(states.var(-1, keepdims=True) + _EPSILON)
        scaled: Array = (states - states.mean(-1, keepdims=True)) / spread
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _buckets(length: int) -> NDArray[np.intp]:
    """The row of the distance table for each two tokens. Far distances share rows."""
    near = _EXACT_DISTANCES
    apart = np.subtract.outer(np.arange(length), np.arange(length))
    ratio = np.log(np.maximum(abs(apart), near) / near) / np.log(_FARTHEST / near)
    steps = np.minimum(abs(apart), near) + np.ceil(ratio * (near - 1)).astype(np.intp)
    buckets: NDArray[np.intp] = 2 * near + np.sign(apart) * steps
    return buckets


def _gelu(x: Array) -> Array:
    """The usual approximation, as NumPy has no error function."""
    result: Array = 0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x)))
    return result
