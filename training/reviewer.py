"""Trains `writers/reviewer.safetensors`: `python -m training.reviewer [--resume] [FILE ...]`.

One call is one pass over the careers. It needs the `entailment` extra.
"""

import argparse
from pathlib import Path
from random import Random
from statistics import mean

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save

from training.careers import careers
from training.examples import examples
from training.low_rank import batches, train
from training.reviewer_model import Reviewer
from writers import embedding
from writers.reviewer import ADAPTER, MODEL, tokenizer_from, tokens_of

_BATCH = 16
_FIRST_RATE, _LATER_RATE = 1e-3, 5e-4
_REPORT_EVERY = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="of careers; all, if none is named")
    parser.add_argument("--resume", action="store_true", help="go on from the present adapter")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    options = parser.parse_args()
    if not (closeness := embedding.closeness()):
        raise SystemExit(embedding.why_unavailable() or "The embedding model is turned off.")
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    random = Random(options.resume)

    vocabulary = hf_hub_download(MODEL.name, "tokenizer.json", revision=MODEL.revision)
    tokenizer = tokenizer_from(vocabulary)
    cases = [
        (tokens_of(example.exhibit, tokenizer), example.untrue)
        for career in careers(options.files)
        for example in examples(career, closeness, random)
    ]
    steps = batches(cases, _BATCH, lambda case: len(case[0].ids), random)

    model = Reviewer().eval()
    if options.resume:
        model.take_up(load_file(ADAPTER))
    losses = []
    for loss in train(model, steps, model.loss, _LATER_RATE if options.resume else _FIRST_RATE):
        losses.append(loss)
        if len(losses) % _REPORT_EVERY == 0:
            print(f"{len(losses)} of {len(steps)}: {mean(losses[-_REPORT_EVERY:]):.3f}", flush=True)
    ADAPTER.write_bytes(save(model.adapter()))


if __name__ == "__main__":
    main()
