"""Reading order on a page: true columns are read one after the other, a date rail across."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from documents.formats.pdf_spans import Row, Span, rows_of

_FEWEST_LINES = 4
_MOST_EDGES = 12
_MOST_DEPTH = 8


@dataclass
class Flow:
    """Rows that are read from top to bottom and share a right margin."""

    rows: list[Row]
    is_column: bool = False
    """One of two unequal columns that run down most of the page."""
    is_sidebar: bool = False


@dataclass
class _Split:
    """Rows `start` to `stop`, with a gutter between their left and right spans."""

    start: int
    stop: int
    left: list[Span] = field(default_factory=list)
    right: list[Span] = field(default_factory=list)


def page_flows(rows: list[Row], height: float, depth: int = 0) -> list[Flow]:
    splits = sorted(_splits(rows), key=_worth, reverse=True) if depth < _MOST_DEPTH else []
    for split in splits:
        if _is_rail(split.left, split.right) and _is_narrow(split.left, split.right):
            middle = [Flow(_with_rail_hoisted(split))]
        elif _are_columns(split):
            middle = _columns(split, height, depth)
        else:
            continue
        above = page_flows(rows[: split.start], height, depth + 1)
        below = page_flows(rows[split.stop :], height, depth + 1)
        return [*above, *middle, *below]
    return [Flow(rows)] if rows else []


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
            spans = [span for index in indices for span in rows[index]]
            left, right = [s for s in spans if s.left <= x], [s for s in spans if s.left > x]
            if (
                is_clear
                and left
                and sum(abs(span.left - edge) < 2 for span in right) > 0
                and len(indices) > 1
            ):
                yield _Split(indices[0], indices[-1] + 1, left, right)


def _width(spans: Sequence[Span]) -> float:
    return max(span.right for span in spans) - min(span.left for span in spans)


def _is_narrow(side: Sequence[Span], other: Sequence[Span]) -> bool:
    return _width(side) < 0.7 * _width(other) and len(rows_of(other)) > 1


def _clusters(side: Sequence[Span]) -> list[list[Row]]:
    """Runs of rows with no blank line between them. A finished range of dates starts a new one."""
    clusters: list[list[Row]] = []
    for row in rows_of(side):
        above = clusters[-1][-1][0] if clusters else None
        if (
            above
            and row[0].baseline - above.baseline < 1.75 * row[0].size
            and abs(above.size - row[0].size) < 2.5
            and not (_is_range(above) and _is_range(row[0]))
        ):
            clusters[-1].append(row)
        else:
            clusters.append([row])
    return clusters


def _is_range(span: Span) -> bool:
    return (
        span.is_dated
        and sum(word.text[-1].isdigit() for word in span.words) + (len(span.text) == 9) > 1
    )


def _is_dated(cluster: Sequence[Row]) -> bool:
    return len(cluster) <= 5 and any(span.is_dated for row in cluster for span in row)


def _is_rail(side: Sequence[Span], other: Sequence[Span]) -> bool:
    """A rail's dates and headings each stand level with the text that they belong to."""
    clusters = _clusters(side)
    baselines = {round(span.baseline) + shift for span in other for shift in range(-3, 4)}
    level = [c for c in clusters if round(c[0][0].baseline) in baselines]
    dated = [c for c in clusters if _is_dated(c)]
    if len(dated) >= 0.5 * len(clusters) and sum(c in level for c in dated) >= 0.75 * len(dated):
        return all(span.marker is None for span in side)
    brief = all(len(c) <= 2 or _is_dated(c) for c in clusters)
    beside = len(level) >= 0.75 * len(clusters) or (bool(dated) and all(c in level for c in dated))
    return brief and beside and _alternations(side, other) >= min(3, len(level)) > 1


def _alternations(side: Sequence[Span], other: Sequence[Span]) -> int:
    """How often drawing crosses the gutter. Nearly every program draws a column in one go."""
    drawn = sorted([*((span.order, 0) for span in side), *((span.order, 1) for span in other)])
    return sum(before[1] != after[1] for before, after in pairwise(drawn))


def _are_columns(split: _Split) -> bool:
    left, right = rows_of(split.left), rows_of(split.right)
    fewest = min(len(left), len(right))
    if fewest < _FEWEST_LINES - 1 or _is_rail(split.right, split.left):
        return False
    shared = len(left) + len(right) - (split.stop - split.start)
    overlap = min(left[-1][0].baseline, right[-1][0].baseline) - max(
        left[0][0].baseline, right[0][0].baseline
    )
    if overlap <= 0:
        return False
    if _alternations(split.left, split.right) <= 3:
        return True
    return fewest >= 2 * _FEWEST_LINES and (
        shared < 0.8 * fewest
        or max(map(len, _clusters(split.left))) < fewest
        and sum(s.is_dated for s in split.left + split.right) < 0.5 * fewest
        and fewest > 11
    )


def _columns(split: _Split, height: float, depth: int) -> list[Flow]:
    sides = [split.left, split.right]
    baselines = [span.baseline for side in sides for span in side]
    narrow, wide = sorted(sides, key=_width)
    tall = max(baselines) - min(baselines) > 0.3 * height or min(baselines) < 0.15 * height
    if not tall or _width(narrow) > 0.8 * _width(wide):
        return [flow for side in sides for flow in page_flows(rows_of(side), height, depth + 1)]
    main = page_flows(rows_of(wide), height, depth + 1)
    main[0].is_column = True
    return [*main, Flow(rows_of(narrow), is_column=True, is_sidebar=True)]


def _with_rail_hoisted(split: _Split) -> list[Row]:
    """Each group of lines in the rail goes above the row that it stands beside."""
    placed: list[tuple[float, Row]] = []
    beside = list(split.right)
    for cluster in _clusters(split.left):
        spans = [span for row in cluster for span in row]
        is_heading = len(cluster) <= 2 and all(
            s.text.isupper() or s.size > beside[0].size for s in spans
        )
        if not _is_dated(cluster) and not is_heading:
            beside += spans
            continue
        for span in spans:
            span.in_rail = True
        placed += [(spans[0].baseline - 0.6 * spans[0].size, row) for row in cluster]
    placed += [(row[0].baseline, row) for row in rows_of(beside)]
    return [row for _, row in sorted(placed, key=lambda pair: pair[0])]
