"""A small local model that tells how close two texts are in meaning."""

import os
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from language.meaning import Closeness

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_VARIABLE = "BULLETPROOF_EMBEDDING_MODEL"
"""A folder that holds the model's two files, or `off`."""

_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_MOST_TOKENS = 128
_LOCK = threading.Lock()


def closeness() -> Closeness | None:
    """The model as a plain function, or None where words alone must do. Never raises."""
    return _loaded()[0]


def why_unavailable() -> str | None:
    """A sentence for the user, if the model is wanted and could not be had."""
    cause = _loaded()[1]
    return cause and f"Matching by words alone, so work in other words may be missed: {cause}."


def needs_fetching() -> bool:
    """Whether the first use will download the model (23 MB)."""
    return not os.environ.get(MODEL_VARIABLE) and _is_installed() and _cached() is None


def _loaded() -> tuple[Closeness | None, str | None]:
    with _LOCK:
        return _load(os.environ.get(MODEL_VARIABLE, ""))


@cache
def _load(setting: str) -> tuple[Closeness | None, str | None]:
    """A failure is kept too, so that a process tries the network once."""
    if setting.lower() == "off":
        return None, None
    if not _is_installed():
        return None, "ONNX Runtime is not installed, and may have no build for this computer"
    try:
        folder = Path(setting).expanduser() if setting else None
        files = [str(folder / name) for name in _FILES] if folder else _cached() or _fetched()
    except Exception as error:  # the hub's client has many errors, and any means "no model"
        return None, f"{MODEL} could not be downloaded ({type(error).__name__})"
    try:
        vector = _embedder(*files)
    except Exception:  # both libraries raise a bare Exception for a missing or damaged file
        return None, f"the model in {Path(files[-1]).parent} could not be loaded"
    return lambda one, other: float(vector(one) @ vector(other)), None


def _is_installed() -> bool:
    return all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub")))


def _cached() -> list[str] | None:
    """By the cache's documented layout. The hub's own look-up would import 10 MB of client."""
    from huggingface_hub.constants import HF_HUB_CACHE

    folder = Path(HF_HUB_CACHE, f"models--{MODEL.replace('/', '--')}", "snapshots", REVISION)
    paths = [folder / name for name in _FILES]
    return list(map(str, paths)) if all(path.is_file() for path in paths) else None


def _fetched() -> list[str]:
    """The hub's client shows its progress on standard error."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    # With no network a download retries for 23 seconds, and this fails at once.
    get_hf_file_metadata(hf_hub_url(MODEL, _FILES[0], revision=REVISION), token=False, timeout=5)
    return [hf_hub_download(MODEL, name, revision=REVISION, token=False) for name in _FILES]


def _embedder(model: str, vocabulary: str) -> Callable[[str], Any]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # The runtime reads it on import.
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Lines are short, so neither a pool nor a second copy of the weights earns its memory.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.disable_prepacking", "1")
    options.log_severity_level = 4
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(vocabulary)
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)

    @lru_cache(maxsize=8192)
    def vector(text: str) -> Any:
        """One text at a time: in a batch, a quantised model's result depends on the others."""
        tokens = tokenizer.encode(text)
        given = {
            "input_ids": [tokens.ids],
            "attention_mask": [tokens.attention_mask],
            "token_type_ids": [tokens.type_ids],
        }
        mean = session.run(None, given)[0][0].mean(axis=0)
        return mean / (mean @ mean) ** 0.5

    return vector
