"""Page numbers, headers and footers, which would otherwise land in the middle of a section."""

import re
from collections import Counter
from collections.abc import Sequence

from documents.formats.blocks import PAGE_NUMBER
from documents.formats.pdf.spans import Row

_MARGIN = 0.09
_MOST_ROWS = 2


def without_margins(
    pages: Sequence[list[Row]], heights: Sequence[float]
) -> tuple[list[list[Row]], list[str]]:
    """The body of each page, and the text of the margins."""
    edges = [_edge_rows(rows, height) for rows, height in zip(pages, heights, strict=True)]
    repeats = Counter(_shape(row) for edge in edges for row in edge)
    title = _title(pages[0])

    def is_header_or_footer(row: Row, page: int) -> bool:
        text = _text(row)
        if page == 0 and (row in pages[0][:_MOST_ROWS] or "@" in text):
            return bool(PAGE_NUMBER.fullmatch(text))
        if PAGE_NUMBER.search(text):
            return True
        running_title = " " in title and title in text.lower() and len(text) < len(title) + 60
        # An author's name in the last line of a page is no running title: that stands apart.
        gaps = (
            abs(other[0].baseline - row[0].baseline) for other in pages[page] if other is not row
        )
        running_title &= min(gaps, default=100) > 1.8 * row[0].size
        is_entry = any(span.is_range for span in row)
        return not is_entry and (running_title or repeats[_shape(row)] > 1)

    margins = [
        row for page, edge in enumerate(edges) for row in edge if is_header_or_footer(row, page)
    ]
    dropped = set(map(id, margins))
    bodies = [[row for row in rows if id(row) not in dropped] for rows in pages]
    return bodies, [_text(row) for row in margins]


def _edge_rows(rows: Sequence[Row], height: float) -> list[Row]:
    top = (row for row in rows[:_MOST_ROWS] if row[0].baseline < _MARGIN * height)
    bottom = (row for row in rows[-_MOST_ROWS:] if row[0].baseline > (1 - _MARGIN) * height)
    return [row for row in (*top, *bottom) if row[0].marker is None]


def _text(row: Row) -> str:
    return " ".join(span.text for span in row)


def _shape(row: Row) -> tuple[str, int]:
    """What stays the same in a footer from page to page."""
    return re.sub(r"\d+", "#", _text(row)), round(row[0].baseline / 4)


def _title(rows: Sequence[Row]) -> str:
    spans = [span for row in rows[:6] for span in row]
    return max(spans, key=lambda span: span.size).text.lower() if spans else ""
