"""Local models that tell which words of a line its evidence does not support.

Each is a published entailment model, plus a small change in `adapters/` that
`python -m training.reviewer` makes.
"""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from validators.truth.exhibits import Exhibit, Mark
from validators.truth.reviewed import VETO, Reviewer
from writers.hub import HubModel

_ADAPTERS = Path(__file__).with_name("adapters")
ADAPTER = _ADAPTERS / "resumes.safetensors"
LETTER_ADAPTER = _ADAPTERS / "letters.safetensors"
LARGE_ADAPTER = _ADAPTERS / "bullets.safetensors"
_MOST_TOKENS = 448
_WORDS = "deberta.embeddings.word_embeddings.weight"


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    marks: list[list[float]]
    words: list[int | None]
    """Which word of the line each token is part of. None in the evidence."""


def tokenizer_from(vocabulary: str) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(vocabulary)
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return tokenizer


def tokens_of(exhibit: Exhibit, tokenizer: Any) -> Tokens:
    first = len(exhibit.evidence)
    sides = ([word for word, _ in side] for side in (exhibit.evidence, exhibit.line))
    found = tokenizer.encode(*sides, is_pretokenized=True)
    places = [
        None if word is None else word + first * side
        for word, side in zip(found.word_ids, found.sequence_ids, strict=True)
    ]
    marks = [marks for _, marks in (*exhibit.evidence, *exhibit.line)]
    return Tokens(
        found.ids,
        [[float(place is not None and mark in marks[place]) for mark in Mark] for place in places],
        [None if place is None or place < first else place - first for place in places],
    )


def _reviewer(adapter: Path, weights: str, vocabulary: str) -> Reviewer:
    import numpy as np
    from safetensors import safe_open
    from safetensors.numpy import load_file
    from threadpoolctl import threadpool_limits

    from writers.deberta import Encoder

    # On a busy machine the threads of NumPy's arithmetic wait on each other, and take far longer.
    threadpool_limits(1, "blas")
    ours = {name: array.astype(np.float32) for name, array in load_file(adapter).items()}
    published: Any = safe_open(weights, "numpy")
    encoder, tokenizer = Encoder(_adapted(published, ours)), tokenizer_from(vocabulary)
    # The table of words is most of the file, so only the rows that are needed are read.
    table = published.get_slice(_WORDS)

    @lru_cache(maxsize=4096)
    def doubts(exhibit: Exhibit) -> tuple[float, ...]:
        tokens = tokens_of(exhibit, tokenizer)
        embedded = np.concatenate([table[each : each + 1] for each in tokens.ids])
        states = encoder(embedded + np.array(tokens.marks, np.float32) @ ours["marks"])
        odds = states @ ours["head.weight"][0] + ours["head.bias"]
        worst: dict[int | None, float] = {}
        for word, doubt in zip(tokens.words, odds.tolist(), strict=True):
            worst[word] = max(doubt, worst.get(word, doubt))
        # A word past the model's reach wins no appeal, and is left to the rules.
        return tuple(worst.get(word, VETO) for word in range(len(exhibit.line)))

    return doubts


def _adapted(published: Any, ours: dict[str, Any]) -> dict[str, Any]:
    names = set(published.keys()) - {_WORDS}
    weights = {
        name.removeprefix("deberta."): published.get_tensor(name).astype("float32")
        for name in names
    }
    for layer in (name.removesuffix(".up") for name in ours if name.endswith(".up")):
        weights[f"{layer}.weight"] += ours[f"{layer}.up"].T @ ours[f"{layer}.down"].T
    return weights


MODEL = HubModel(
    name="cross-encoder/nli-deberta-v3-xsmall",
    revision="a150876415327c80daeff35ca6f68f5ed8cf5c24",
    files=("model.safetensors", "tokenizer.json"),
    megabytes=292,
    variable="BULLETPROOF_REVIEWER_MODEL",
    load=partial(_reviewer, ADAPTER),
    libraries=("numpy", "safetensors"),
    purpose="checking each line",
    without="Checking truth by rules alone, which err more often",
)
FOR_LETTERS = replace(MODEL, load=partial(_reviewer, LETTER_ADAPTER))
LARGE = replace(
    MODEL,
    name="MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    revision="6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    megabytes=378,
    variable="BULLETPROOF_LARGE_REVIEWER_MODEL",
    load=partial(_reviewer, LARGE_ADAPTER),
    without="Checking bullets without the large reviewer",
)
