"""Fits the weights in `matching/fit/weights.json`: `python -m training.fit_weights`.

Each career meets a posting made of its own requirements. A requirement is as likely as its
likeliest line, so that is the line that is learnt from.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from documents.postings import posting_from_text
from domain.demands import degree_levels, names_credential, years_asked
from language.meaning import Closeness
from matching.fit.line_of_work import trade_of
from matching.fit.passages import Evidence
from matching.fit.related_work import RELATED
from matching.fit.signals import WEIGHTS, Signals, signals_of
from matching.postings import understand
from training.careers import careers
from writers import embedding

_FOLDS = 5
_ROUNDS = 4
_SHRINKAGE = 0.1

Array = np.ndarray[Any, Any]


class Case(NamedTuple):
    fold: int
    is_met: bool
    lines: Array
    """A row for each line of the resume: 1, then its signals."""


def cases(closeness: Closeness) -> Iterator[Case]:
    for number, career in enumerate(careers()):
        met = {text: text == each.met for each in career.demands for text in (each.met, each.unmet)}
        text = "\n- ".join((f"{career.name.title()}\n\nRequirements:", *met))
        posting = understand(posting_from_text(text, "job.txt"))
        evidence = Evidence(career.resume, closeness)
        trade = trade_of(posting, evidence)
        for asked in posting.requirements:
            is_formal = any(f(asked.text) for f in (years_asked, degree_levels, names_credential))
            if asked.text in met and not is_formal:
                found = signals_of(asked.text, asked.keywords, evidence, trade, closeness)
                lines = np.array([(1, *signals) for signals in found.values()])
                yield Case(number % _FOLDS, met[asked.text], lines)


def fitted(given: list[Case]) -> Array:
    """Logistic regression by Newton's method, on the lines that the last round found likeliest."""
    met = np.array([case.is_met for case in given])
    weights = np.array([0, *(name == "explained" for name in Signals._fields)], dtype=float)
    for _ in range(_ROUNDS):
        best = np.array([case.lines[np.argmax(case.lines @ weights)] for case in given])
        weights = np.zeros_like(weights)
        for _ in range(10):
            likely = _likelihood(best, weights)
            curve = (best.T * likely * (1 - likely)) @ best + _SHRINKAGE * np.eye(len(weights))
            weights -= np.linalg.solve(curve, best.T @ (likely - met) + _SHRINKAGE * weights)
    return weights


def _likelihood(lines: Array, weights: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-lines @ weights)))


def main() -> None:
    closeness = embedding.closeness()
    if closeness is None:
        raise SystemExit(embedding.why_unavailable() or "The embedding model is turned off.")
    given = list(cases(closeness))
    without = [fitted([case for case in given if case.fold != n]) for n in range(_FOLDS)]
    likely = np.array([_likelihood(case.lines, without[case.fold]).max() for case in given])
    met = np.array([case.is_met for case in given])
    print(f"Cross-validated on {met.sum()} met and {(~met).sum()} unmet requirements:")
    for least in sorted({RELATED, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}):
        found = likely >= least
        print(
            f"  at {least:.2f}: {found[met].mean():.0%} of met, {found[~met].mean():.0%} of unmet"
        )
    weights = dict(zip(("base", *Signals._fields), fitted(given).round(2).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
