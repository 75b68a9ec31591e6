"""Reading order on a page: true columns are read one after the other, a date rail across."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, groupby, pairwise

from documents.formats.pdf.rails import alternations, entries_beside, is_rail, with_rail_hoisted
from documents.formats.pdf.spans import Row, Span, rows_of
from documents.formats.pdf.tables import table_of_jobs

_FEWEST_LINES = 3
_MANY_LINES = 12
_MOST_EDGES = 12
_MOST_TRIED = 40
_MOST_DEPTH = 8


@dataclass
class Flow:
    """Rows that are read from top to bottom and share a right margin."""

    rows: list[Row]
    margin: float
    """How far right the text around it reaches."""
    is_column: bool = False
    """It starts one of two unequal columns that run down the page."""
    sidebar: tuple[float, float] | None = None
    """Its left and right bounds, if it is the narrower of the two."""


@dataclass
class _Split:
    """Rows `start` to `stop`, with a gutter between their left and right spans."""

    start: int
    stop: int
    left: list[Span] = field(default_factory=list)
    right: list[Span] = field(default_factory=list)


def page_flows(rows: list[Row], height: float, depth: int = 0, margin: float = 0) -> list[Flow]:
    if not rows:
        return []
    margin = margin or max(row[-1].right for row in rows)
    if depth >= _MOST_DEPTH:
        return [Flow(rows, margin)]

    def around(start: int, stop: int, middle: list[Flow]) -> list[Flow]:
        above = page_flows(rows[:start], height, depth + 1, margin)
        return [*above, *middle, *page_flows(rows[stop:], height, depth + 1, margin)]

    if table := table_of_jobs(rows):
        return around(table.start, table.stop, [Flow(table.rows, margin)])
    for split in _best_first(list(_splits(rows))):
        is_narrower = _width(split.left) < _width(split.right)
        if parts := is_narrower and entries_beside(split.left, split.right):
            return around(split.start, split.stop, [_flow(part) for part in parts if part])
        if _is_narrow(split.left, split.right) and is_rail(split.left, split.right):
            hoisted = with_rail_hoisted(split.left, split.right)
            return around(split.start, split.stop, [Flow(hoisted, margin)])
        if _are_columns(split):
            return around(split.start, split.stop, _columns(split, height, depth))
        if lists := next(filter(_are_two_lists, _bands(split, rows)), None):
            return around(lists.start, lists.stop, [_flow(lists.left), _flow(lists.right)])
    return [Flow(rows, margin)]


def _flow(spans: Sequence[Span]) -> Flow:
    return Flow(rows_of(spans), max(span.right for span in spans))


def later_page_flows(rows: list[Row], height: float, earlier: Sequence[Flow]) -> list[Flow]:
    """A sidebar may run on to the next page with too few lines to be found there by itself."""
    flows = None
    if last := next((flow for flow in reversed(earlier) if flow.sidebar), None):
        left, right = last.sidebar or (0, 0)
        spans = [span for row in rows for span in row]
        side = [span for span in spans if left <= span.left and span.right <= right]
        main = [span for span in spans if span.right < left or span.left > right]
        if side and len(side) + len(main) == len(spans):
            flows = [*page_flows(rows_of(main), height), replace(last, rows=rows_of(side))]
    return [replace(flow, is_column=False) for flow in flows or page_flows(rows, height)]


def _best_first(splits: Sequence[_Split]) -> list[_Split]:
    """Of the long gutters, one that drawing hardly crosses parts columns, and not just cells."""
    ranked = sorted(splits, key=_worth, reverse=True)[:_MOST_TRIED]

    def parts_columns(split: _Split) -> bool:
        rows, fewest = _worth(split)
        is_long = rows > 0.7 * _worth(ranked[0])[0] and fewest >= _MANY_LINES
        return is_long and alternations(split.left, split.right) <= 3

    return sorted(ranked, key=parts_columns, reverse=True)


def _worth(split: _Split) -> tuple[int, int]:
    return split.stop - split.start, min(len(split.left), len(split.right))


def _splits(rows: Sequence[Row]) -> Iterator[_Split]:
    """Each stretch of rows through which a gutter runs, left of where lines often start."""
    edges = Counter(round(span.left) for row in rows for span in row)
    for edge, _ in edges.most_common(_MOST_EDGES):
        x = edge - 2
        clear = [all(span.right < x - 2 or span.left > x for span in row) for row in rows]
        for is_clear, group in groupby(range(len(rows)), key=clear.__getitem__):
            indices = list(group)
            split = _Split(indices[0], indices[-1] + 1)
            for span in (span for index in indices for span in rows[index]):
                (split.right if span.left > x else split.left).append(span)
            at_edge = any(span.left < edge + 2 for span in split.right)
            if is_clear and at_edge and split.left and len(indices) > 1:
                yield split


def _bands(split: _Split, rows: Sequence[Row]) -> Iterator[_Split]:
    """Its stretches that were each drawn in one go, as the rows of a table are."""
    orders = [[span.order for span in row] for row in rows[split.start : split.stop]]
    latest = accumulate(map(max, orders), max)
    earliest = list(accumulate(map(min, reversed(orders)), min))[::-1]
    ends = (
        i for i, pair in enumerate(zip(latest, earliest[1:], strict=False), 1) if pair[0] < pair[1]
    )
    edge = min(span.left for span in split.right)
    for top, end in pairwise([0, *ends, len(orders)]):
        band = _Split(split.start + top, split.start + end)
        for span in chain.from_iterable(rows[band.start : band.stop]):
            (band.left if span.left < edge else band.right).append(span)
        yield band


def _are_two_lists(split: _Split) -> bool:
    """Or two cells of a grid, which open alike."""
    if not (split.left and split.right):
        return False
    sides = split.left, split.right
    listed = all(any(span.marker is not None for span in side) for side in sides)
    alike = all(side[0].words[0].bold for side in sides) and not any(s.is_dated for s in sides[1])
    return (listed or alike) and alternations(*sides) == 1 and _are_columns(split)


def _width(spans: Sequence[Span]) -> float:
    return max(span.right for span in spans) - min(span.left for span in spans)


def _is_narrow(side: Sequence[Span], other: Sequence[Span]) -> bool:
    return _width(side) < 0.7 * _width(other) and len(rows_of(other)) > 1


def _are_columns(split: _Split) -> bool:
    left, right = rows_of(split.left), rows_of(split.right)
    fewest = min(len(left), len(right))
    top = max(left[0][0].baseline, right[0][0].baseline)
    bottom = min(left[-1][0].baseline, right[-1][0].baseline)
    flush = max(Counter(round(row[0].left / 3) for row in right).values())
    if min(fewest, flush) < _FEWEST_LINES or bottom <= top or is_rail(split.right, split.left):
        return False
    if alternations(split.left, split.right) <= 3:
        return True
    # Drawn across the page, line by line: columns only if both are long and neither is dates.
    dated = max(sum(span.is_dated for span in side) for side in (split.left, split.right))
    level = len(left) + len(right) - (split.stop - split.start)
    return (
        fewest >= _MANY_LINES
        and dated < 0.35 * fewest
        and (level < 0.8 * fewest or split.stop - split.start > 2 * _MANY_LINES)
    )


def _side_by_side(split: _Split) -> list[list[Span]]:
    """Entries in a grid have no headings of their own, and end where the next heading comes."""
    bottom = max(span.baseline for span in split.right)
    largest = max(span.size for span in split.right)
    headings = (s.baseline for s in split.left if s.baseline > bottom and s.size > largest + 1)
    end = min(headings, default=float("inf"))
    beside = [span for span in split.left if span.baseline < end]
    return [beside, split.right, [span for span in split.left if span.baseline >= end]]


def _columns(split: _Split, height: float, depth: int) -> list[Flow]:
    sides = [split.left, split.right]
    baselines = [span.baseline for side in sides for span in side]
    narrow, wide = sorted(sides, key=_width)
    own = [span.baseline for span in narrow]
    # A short list beside another, far down a stretch of short lines, is no sidebar.
    is_inset = max(own) - min(own) < 0.15 * height < min(own) - min(baselines)
    tall = max(baselines) - min(baselines) > 0.25 * height and not is_inset
    if not tall or _width(narrow) > 0.8 * _width(wide):
        parts = _side_by_side(split)
        return [flow for part in parts for flow in page_flows(rows_of(part), height, depth + 1)]
    main = page_flows(rows_of(wide), height, depth + 1)
    main[0].is_column = True
    edge = min(span.left for span in split.right) - 3
    bounds = (0, edge) if narrow is split.left else (edge, float("inf"))
    margin = max(span.right for span in narrow)
    return [*main, Flow(rows_of(narrow), margin, is_column=True, sidebar=bounds)]
