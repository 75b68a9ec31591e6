"""A small local model that tells how close two texts are in meaning."""

import os
from functools import lru_cache
from typing import Any

from language.meaning import Closeness
from writers.hub import HubModel

_MOST_TOKENS = 128


def closeness() -> Closeness | None:
    """The model as a plain function, or None where words alone must do."""
    return MODEL.get()


def why_unavailable() -> str | None:
    return MODEL.why_unavailable()


def _embedder(model: str, vocabulary: str) -> Closeness:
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

    return lambda one, other: float(vector(one) @ vector(other))


MODEL = HubModel(
    name="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files=("onnx/model_quantized.onnx", "tokenizer.json"),
    megabytes=23,
    variable="BULLETPROOF_EMBEDDING_MODEL",
    load=_embedder,
    libraries=("onnxruntime",),
    purpose="matching by meaning",
    without="Matching by words alone, so work in other words may be missed",
)
