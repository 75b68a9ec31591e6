"""From runs of styled text to a block."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from documents.formats.blocks import Block, boundaries_at, clean, doubled_spaces


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    size: float = 0
    colour: str = ""


def styled(block: Block, runs: Sequence[Run]) -> Block:
    """The block with the text of these runs, in the style of its first word."""
    raw = "".join(run.text for run in runs)
    text = clean(raw)
    starts = accumulate((len(run.text) for run in runs), initial=0)
    worded = [pair for pair in zip(runs, starts, strict=False) if _has_words(pair[0])]
    if not worded:
        return replace(block, text=text)
    first = worded[0][0]
    alike = takewhile(lambda run: run[1:3] == first[1:3] or not _has_words(run), runs)
    changes = (start for (above, _), (run, start) in pairwise(worded) if _differ(above, run))
    lead = clean("".join(run.text for run in alike))
    return replace(
        block,
        text=text,
        bold=first.bold,
        italic=first.italic,
        size=first.size or block.size,
        lead=lead if lead != text else "",
        restyled=boundaries_at(raw, changes),
        doubled=block.doubled | doubled_spaces(raw),
    )


def _differ(above: Run, run: Run) -> bool:
    """Small capitals are often only capitals in two sizes."""
    if above.text.isupper() and run.text.isupper():
        run = run._replace(size=above.size)
    return above[1:] != run[1:]


def _has_words(run: Run) -> bool:
    return any(map(str.isalnum, run.text))
