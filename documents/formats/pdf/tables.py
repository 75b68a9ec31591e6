"""Text that wraps inside the cells of a table row."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise, takewhile
from typing import NamedTuple

from documents.formats.pdf.spans import Row, Span, rows_of

_FEWEST_CELLS = 3


class Table(NamedTuple):
    start: int
    stop: int
    rows: list[Row]
    """In reading order: for each job a row of its names and dates, then its last cell."""


def table_of_jobs(rows: Sequence[Row]) -> Table | None:
    """A table with duties in its last column, which would otherwise pass for a sidebar."""
    for start, (head, first) in enumerate(pairwise(rows)):
        if _heads_a_table(head, first):
            edges = [span.left - 2 for span in head[1:]]
            body = list(takewhile(partial(_is_inside, edges, first[0].size), rows[start + 1 :]))
            jobs = [
                i
                for i, row in enumerate(body)
                if any(s.is_range for s in row if s.left < edges[-1])
            ]
            bounds = pairwise([*jobs, len(body)])
            ordered = [row for top, end in bounds for row in _job(body[top:end], edges)]
            return (
                Table(start, start + 1 + len(body), [head, *ordered]) if jobs[:1] == [0] else None
            )
    return None


def _heads_a_table(head: Row, first: Row) -> bool:
    if len(head) < _FEWEST_CELLS or len(first) != len(head) or first[-1].marker is None:
        return False
    labels = all(s.words[0].bold and len(s.words) <= 4 and not s.is_dated for s in head)
    return labels and all(
        -2 < cell.left - label.left < 20 for label, cell in zip(head, first, strict=True)
    )


def _is_inside(edges: Sequence[float], size: float, row: Row) -> bool:
    """The table ends at a heading, or at a line that runs across its columns."""
    crosses = any(span.left < edge < span.right for span in row for edge in edges)
    is_heading = (
        len(row) == 1
        and row[0].left < edges[0]
        and (row[0].words[0].bold or row[0].size > size + 1)
    )
    return not crosses and not is_heading


def _job(rows: Sequence[Row], edges: Sequence[float]) -> list[Row]:
    columns: list[list[Span]] = [[] for _ in range(len(edges) + 1)]
    for span in chain.from_iterable(rows):
        columns[bisect(edges, span.left)].append(span)
    *names, duties = columns
    header = [
        replace(cell[0], words=[w for span in cell for w in span.words]) for cell in names if cell
    ]
    return [header, *rows_of(duties)]


def with_cells_unwrapped(rows: Sequence[Row]) -> list[Row]:
    unwrapped: list[Row] = []
    above: Row = []
    for row in rows:
        cells = unwrapped[-1] if unwrapped else []
        if _continues(cells, above, row):
            unwrapped[-1] = [_extended(cell, row) for cell in cells]
        else:
            unwrapped.append(row)
        above = row
    return unwrapped


def _is_under(cell: Span, span: Span) -> bool:
    return abs(cell.left - span.left) < 2 and cell.words[0].style == span.words[0].style


def _extended(cell: Span, row: Row) -> Span:
    more = [word for span in row if _is_under(cell, span) for word in span.words]
    return replace(cell, words=cell.words + more)


def _continues(cells: Row, above: Row, row: Row) -> bool:
    """Each span stands under a cell that had no room for its first word."""
    if not _FEWEST_CELLS <= len(cells) <= 8 or any(s.marker is not None for s in (*cells, *row)):
        return False
    if row[0].baseline - above[0].baseline > 1.5 * row[0].size or any(s.is_range for s in row):
        return False

    def overflowed(span: Span) -> bool:
        word = span.words[0]
        room = next((cell.left for cell in cells if cell.left > span.left + 2), 0)
        needed = word.right - word.left + 2 * word.size
        return any(_is_under(line, span) and line.right + needed > room for line in above)

    return any(cell.is_dated for cell in (*cells, *row)) and all(map(overflowed, row))
