"""From runs of styled text to a block."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from documents.formats.blocks import Block, clean


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    size: float = 0


def styled(block: Block, runs: Sequence[Run]) -> Block:
    """The block with the text of these runs, in the style of its first word."""
    text = clean("".join(run.text for run in runs))
    worded = [run for run in runs if any(map(str.isalnum, run.text))]
    if not worded:
        return replace(block, text=text)
    first = worded[0]
    alike = takewhile(
        lambda run: run[1:3] == first[1:3] or not any(map(str.isalnum, run.text)), runs
    )
    lead = clean("".join(run.text for run in alike))
    return replace(
        block,
        text=text,
        bold=first.bold,
        italic=first.italic,
        size=first.size or block.size,
        lead=lead if lead != text else "",
    )
