"""A second opinion from a local entailment model. It can only reject."""

import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

from domain.errors import InputError
from domain.resume import Fact, Position, Resume
from domain.text import sentences
from domain.violations import Violation

MODEL = "facebook/bart-large-mnli"
_LOCK = threading.Lock()


def require_installed() -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise InputError(
            "--entailment needs PyTorch and Transformers, which are not installed.",
            'In the project\'s folder, run: pip install ".[entailment]"',
        )


def unsupported(text: str, cited: Sequence[Fact], position: Position) -> list[Violation]:
    return _judge(" ".join([position.name, *(fact.evidence for fact in cited)]), text)


def unsupported_in_summary(text: str, resume: Resume) -> list[Violation]:
    history = " ".join(position.evidence for position in resume.history)
    return [violation for each in sentences(text) for violation in _judge(history, each)]


def _judge(premise: str, claim: str) -> list[Violation]:
    if _entailment(premise, claim) >= 0.1:
        return []
    message = f'the source does not imply "{claim}"'
    return [Violation(rule="claim-entailed", family="truth", message=message)]


@cache
def _model() -> Any:
    from transformers import pipeline

    return pipeline("text-classification", model=MODEL, top_k=None)


@lru_cache(maxsize=4096)
def _entailment(premise: str, claim: str) -> float:
    with _LOCK:
        scores = _model()({"text": premise, "text_pair": claim}, truncation=True)
    return float(next(each["score"] for each in scores if each["label"] == "entailment"))
