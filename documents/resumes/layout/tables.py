"""A table outside the jobs, as lines that read well without its grid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from documents.formats.blocks import Block
from documents.resumes.layout.vocabulary import known, words

_LONGEST_LABEL = 4
_WITH_ENTRIES = ("education", "projects", "volunteer")
_BARE_FIGURE = re.compile(r"\d{1,3}(?:\.\d+)?\+?")


def without_grids(blocks: Sequence[Block], kind: str) -> Iterator[Block]:
    """The row that names the columns goes, and a row of skills becomes `Label: items`."""
    for is_table, run in groupby(blocks, lambda block: "\t" in block.text and not block.bullet):
        rows = list(run)
        has_head = is_table and _has_needless_head(rows)
        rows = rows[has_head:]
        if is_table and kind == "skills" and _are_labelled(rows, has_head):
            rows = [replace(row, text=re.sub(r":?\t", ": ", row.text)) for row in rows]
        elif has_head and kind not in _WITH_ENTRIES:
            rows = [replace(row, text=row.text.replace("\t", ", "), bullet=True) for row in rows]
        yield from rows


def _has_needless_head(rows: Sequence[Block]) -> bool:
    """A bare figure, such as the 5 under `Years`, means nothing without its column's name."""
    head, *body = (row.text.split("\t") for row in rows)
    names = known("column-labels") | {"and", "of"}
    is_head = all(words(cell) and names.issuperset(words(cell)) for cell in head)
    has_figures = any(_BARE_FIGURE.fullmatch(cell) for row in body for cell in row)
    return is_head and bool(body) and not has_figures and not re.search(r"[\d,]", rows[0].text)


def _are_labelled(rows: Sequence[Block], has_head: bool) -> bool:
    """Two columns of skills side by side are not labels and their items."""
    cells = [row.text.split("\t") for row in rows]
    if any(len(row) != 2 or len(row[0].split()) > _LONGEST_LABEL or "," in row[0] for row in cells):
        return False
    if not has_head and any(": " in row.text for row in rows):
        return False
    return has_head or 2 * sum(", " in items for _, items in cells) > len(cells)
