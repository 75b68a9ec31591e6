"""A posting's table of essential and desirable criteria, found by where its words stand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from documents.formats.blocks import Block
from documents.formats.criteria import criteria_blocks, heads_criteria
from documents.formats.pdf.spans import Row, Span
from documents.formats.wrapping import ends_open, starts_midway

T = TypeVar("T")

_TICKS = "✓✔☑✅"
_PAGE = 10_000
"""Added to a baseline for each page before its own."""
_TIGHT = 1.6
"""In font sizes: the lines of one paragraph are no farther apart."""
_CELL_GAP = 0.7
_LOOK_AHEAD = 3


@dataclass
class _Item:
    column: int
    lines: list[Span]
    top: float
    bottom: float


def spell_ticks(pages: Sequence[Sequence[Row]]) -> None:
    """A tick under such a heading would otherwise be dropped as a bullet with no text."""
    rows = [row for page in pages for row in page]
    labels = [span for row in rows if _is_head(row) for span in row]
    for span in (span for row in rows for span in row[1:] if span.text in _TICKS):
        if len(span.text) == 1 and any(_overlap(span, label) for label in labels):
            span.words[0].text = "Yes"


def without_criteria(pages: Sequence[Sequence[Row]]) -> tuple[list[list[Row]], list[Block]]:
    """The pages less those tables, and the tables as lists."""
    placed = [(number, row) for number, page in enumerate(pages) for row in page]
    kept: list[list[Row]] = [[] for _ in pages]
    blocks: list[Block] = []
    start = 0
    while start < len(placed):
        number, row = placed[start]
        table = _table(placed[start:]) if _is_head(row) else []
        if table and (lists := criteria_blocks(_cells(table))):
            blocks += lists
            start += len(table)
        else:
            kept[number].append(row)
            start += 1
    return kept, blocks


def _is_head(row: Row) -> bool:
    """Lone letters are no heading: a resume may space out `E D U C A T I O N`."""
    return len(row) > 1 and heads_criteria([span.text for span in row if len(span.text) > 1])


def _overlap(one: Span, other: Span) -> bool:
    return one.left < other.right and other.left < one.right


def _table(placed: Sequence[tuple[int, Row]]) -> list[tuple[int, Row]]:
    """It ends at a line across its columns, or where only the first column goes on."""
    head = placed[0][1]
    rows: list[tuple[int, Row]] = []
    for number, row in placed:
        cells = [part for span in row for part in _parted(span)]
        columns = _columns([*(span for _, above in rows for span in above), *cells])
        if any(sum(label in column for label in head) > 1 for column in columns):
            break
        rows.append((number, cells) if rows else (number, head))
    for index, ((_, above), (_, row)) in enumerate(pairwise(rows), 1):
        is_wrapped = 0 < row[0].baseline - above[0].baseline < _TIGHT * row[0].size
        ahead = (each for _, each in rows[index : index + _LOOK_AHEAD])
        is_alone = all(len(each) == 1 and each[0].left < head[-1].left / 2 for each in ahead)
        is_heading = row[0].words[0].bold or row[0].size > above[0].size + 1
        if is_alone and is_heading and not is_wrapped:
            return rows[:index]
    return rows


def _parted(span: Span) -> list[Span]:
    """A line that fills its cell comes so near the next cell that the two were taken for one."""
    gaps = [after.left - before.right for before, after in pairwise(span.words)]
    least = max(_CELL_GAP * span.size, 2 * min(gaps, default=0))
    cuts = [0, *(place for place, gap in enumerate(gaps, 1) if gap > least), len(span.words)]
    return [
        replace(span, words=span.words[start:stop], marker=None if start else span.marker)
        for start, stop in pairwise(cuts)
    ]


def _columns(spans: Iterable[Span]) -> list[list[Span]]:
    return _overlapping(spans, lambda span: (span.left, span.right))


def _overlapping(things: Iterable[T], extent: Callable[[T], tuple[float, float]]) -> list[list[T]]:
    groups: list[list[T]] = []
    end = float("-inf")
    for thing in sorted(things, key=extent):
        start, stop = extent(thing)
        if start > end:
            groups.append([])
        groups[-1].append(thing)
        end = max(end, stop)
    return groups


def _cells(table: Sequence[tuple[int, Row]]) -> list[list[list[str]]]:
    """Rows of cells of paragraphs. Paragraphs that stand side by side make a row."""
    columns = _columns(span for _, row in table for span in row)
    depth = {id(span): number * _PAGE + span.baseline for number, row in table for span in row}
    items: list[_Item] = []
    for place, column in enumerate(columns):
        margin = max(span.right for span in column)
        for span in sorted(column, key=lambda span: depth[id(span)]):
            last = items[-1] if items and items[-1].column == place else None
            if last and _goes_on(last, span, depth[id(span)] - last.bottom, margin):
                last.lines.append(span)
                last.bottom = depth[id(span)]
            else:
                items.append(_Item(place, [span], depth[id(span)] - span.size / 2, depth[id(span)]))
    return [
        [[_text(item) for item in row if item.column == place] for place in range(len(columns))]
        for row in _overlapping(items, lambda item: (item.top, item.bottom))
    ]


def _goes_on(item: _Item, line: Span, drop: float, margin: float) -> bool:
    above, word = item.lines[-1], line.words[0]
    if line.marker is not None or word.style != above.words[0].style:
        return False
    is_on_next_page = drop > _PAGE / 2
    if drop > _TIGHT * line.size and not is_on_next_page:
        return False
    is_full = above.right + word.size / 4 + word.right - word.left > margin
    is_one_word = len(line.words) == 1 and len(line.text) > len("Yes")
    ends_name = is_full and is_one_word and above.words[-1].text[0].isupper() and not word.bold
    is_bulleted = item.lines[0].marker is not None and not is_on_next_page
    return is_bulleted or starts_midway(line.text) or ends_open(above.text) or ends_name


def _text(item: _Item) -> str:
    return " ".join(line.text for line in item.lines)
