"""Trains a file of `writers/adapters/`: `python -m training.reviewer NAME [--start FILE]`.

One call is one pass over its examples. It needs the `entailment` extra.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save

from language.meaning import Closeness
from training.careers import CAREERS, LETTERS, Career, careers
from training.examples import Example, bullet_examples, examples, letter_examples
from training.low_rank import batches, train
from training.reviewer_model import Reviewer
from writers import embedding, reviewer
from writers.hub import HubModel

_BATCH = 16
_REPORT_EVERY = 50


class Course(NamedTuple):
    published: HubModel[Any]
    adapter: Path
    folder: Path
    examples: Callable[[Career, Closeness, Random], Iterator[Example]]
    rate: float


_COURSES = {
    "resumes": Course(reviewer.MODEL, reviewer.ADAPTER, CAREERS, examples, 1e-3),
    "bullets": Course(reviewer.LARGE, reviewer.LARGE_ADAPTER, CAREERS, bullet_examples, 6e-4),
    "letters": Course(reviewer.MODEL, reviewer.LETTER_ADAPTER, LETTERS, letter_examples, 1e-3),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=_COURSES)
    parser.add_argument("--start", type=Path, help="an adapter to go on from, at half the rate")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    options = parser.parse_args()
    if not (closeness := embedding.closeness()):
        raise SystemExit(embedding.why_unavailable() or "The embedding model is turned off.")
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    course, random = _COURSES[options.name], Random(bool(options.start))

    name, revision = course.published.name, course.published.revision
    tokenizer = reviewer.tokenizer_from(hf_hub_download(name, "tokenizer.json", revision=revision))
    cases = [
        (reviewer.tokens_of(example.exhibit, tokenizer), example.untrue)
        for career in careers(course.folder)
        for example in course.examples(career, closeness, random)
    ]
    steps = batches(cases, _BATCH, lambda case: len(case[0].ids), random)

    model = Reviewer(course.published).eval()
    if options.start:
        model.take_up(load_file(options.start))
    losses = []
    for loss in train(model, steps, model.loss, course.rate / 2 if options.start else course.rate):
        losses.append(loss)
        if len(losses) % _REPORT_EVERY == 0:
            print(f"{len(losses)} of {len(steps)}: {mean(losses[-_REPORT_EVERY:]):.3f}", flush=True)
    course.adapter.write_bytes(save(model.adapter()))


if __name__ == "__main__":
    main()
