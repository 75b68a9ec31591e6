"""From runs of styled text to a block."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise, takewhile
from typing import NamedTuple

from documents.formats.blocks import Block, boundaries_at, clean, doubled_spaces, one_line
from domain.resume import Link

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
SMALLEST_LEGIBLE = 3
"""In points."""
_LEAST_CONTRAST = 20
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_ADDRESS = re.compile(r"(?:https?://|www\.|mailto:|tel:)\S", re.I)


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    size: float = 0
    colour: Colour = BLACK
    family: str = ""
    link: str = ""


def raised(text: str) -> str:
    """A superscript, so that 10⁶ does not become 106. The letters of `1st` need nothing."""
    return text.translate(_RAISED) if re.fullmatch(r"[-−+]?\d+ ?", text) else text


def look_alike(one: Colour, other: Colour) -> bool:
    return all(abs(a - b) <= _LEAST_CONTRAST for a, b in zip(one, other, strict=True))


def is_address(url: str) -> bool:
    """A link to the web, to mail or to a phone, and not to a file or a place in the document."""
    return bool(_ADDRESS.match(url))


def styled(block: Block, runs: Sequence[Run]) -> Block:
    """The block with the text of these runs, in the style of its first word."""
    raw = "".join(run.text for run in runs)
    text = clean(raw)
    starts = accumulate((len(run.text) for run in runs), initial=0)
    worded = [pair for pair in zip(runs, starts, strict=False) if _has_words(pair[0])]
    block = replace(block, links=_links(runs))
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
        face=f"{first.family} {_kind_of_colour(first.colour)}".strip(),
        largest_cell=_largest_cell(text, [run for run, _ in worded]),
    )


def _links(runs: Sequence[Run]) -> tuple[Link, ...]:
    return tuple(
        Link(text=one_line("".join(run.text for run in linked)).strip(" |,"), url=url)
        for url, linked in groupby(runs, lambda run: run.link)
        if is_address(url)
    )


def _kind_of_colour(colour: Colour) -> str:
    if max(colour) - min(colour) > 45:
        return "coloured"
    return "grey" if min(colour) > 110 else ""


def _largest_cell(text: str, runs: Sequence[Run]) -> tuple[str, float] | None:
    size = max(run.size for run in runs)
    large = [run for run in runs if 1.2 * run.size > size]
    cell = one_line(" ".join(run.text for run in large))
    return (cell, size) if len(large) < len(runs) and cell in text.split("\t") else None


def _differ(above: Run, run: Run) -> bool:
    """Small capitals are often only capitals in two sizes."""
    if above.text.isupper() and run.text.isupper():
        run = run._replace(size=above.size)
    return above[1:5] != run[1:5]


def _has_words(run: Run) -> bool:
    return any(map(str.isalnum, run.text))
