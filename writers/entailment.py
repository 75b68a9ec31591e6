"""A local model that tells whether one text implies another."""

import os
import threading
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

from domain.errors import InputError

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
MODEL_VARIABLE = "BULLETPROOF_ENTAILMENT_MODEL"
_MOST_TOKENS = 512
_LOCK = threading.Lock()


def require_installed() -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise InputError(
            "--entailment needs PyTorch and Transformers, which are not installed.",
            'In the project\'s folder, run: pip install ".[entailment]"',
        )


@lru_cache(maxsize=4096)
def probability(premise: str, claim: str) -> float:
    """How likely the model finds it that the premise implies the claim."""
    import torch

    # One call at a time: the tokenizer is not thread-safe, and the model uses every core.
    with _LOCK, torch.inference_mode():
        tokenizer, model, label = _load(os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL)
        tokens = tokenizer(
            premise, claim, return_tensors="pt", truncation=True, max_length=_MOST_TOKENS
        )
        return float(model(**tokens).logits.softmax(-1)[0, label])


@cache
def _load(name: str) -> tuple[Any, Any, int]:
    """The tokenizer, the model and its entailment label. Only a first use needs the network."""
    try:
        try:
            tokenizer, model = _pretrained(name, local_files_only=True)
        except (OSError, ValueError):
            tokenizer, model = _pretrained(name, local_files_only=False)
        labels = {label.lower(): index for index, label in model.config.id2label.items()}
        return tokenizer, model, labels["entailment"]
    except (OSError, ValueError, KeyError) as error:
        raise InputError(
            f"{name} could not be loaded as an entailment model ({type(error).__name__}).",
            f"Connect once so that it can be downloaded, or set {MODEL_VARIABLE} to the name or "
            "folder of another.",
        ) from error


def _pretrained(name: str, local_files_only: bool) -> tuple[Any, Any]:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer, logging

    logging.disable_progress_bar()
    model = AutoModelForSequenceClassification.from_pretrained(
        name, local_files_only=local_files_only, dtype=torch.float32
    )
    return AutoTokenizer.from_pretrained(name, local_files_only=local_files_only), model.eval()
