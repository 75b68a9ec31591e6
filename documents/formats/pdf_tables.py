"""Text that wraps inside the cells of a table row."""

from collections.abc import Sequence
from dataclasses import replace

from documents.formats.pdf_spans import Row, Span

_FEWEST_CELLS = 3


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
