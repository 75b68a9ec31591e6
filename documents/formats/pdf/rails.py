"""A rail is a narrow strip of dates or headings, each belonging to the text beside it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise

from documents.formats.pdf.dates import date_order, is_one_date
from documents.formats.pdf.spans import Row, Span, rows_of
from documents.formats.wrapping import ends_open

Cluster = list[Row]


def alternations(side: Sequence[Span], other: Sequence[Span]) -> int:
    """How often drawing crosses the gutter. Nearly every program draws a column in one go."""
    drawn = sorted([*((span.order, 0) for span in side), *((span.order, 1) for span in other)])
    return sum(before[1] != after[1] for before, after in pairwise(drawn))


def is_rail(side: Sequence[Span], other: Sequence[Span]) -> bool:
    if any(span.marker is not None for span in side):
        return False
    baselines = {round(span.baseline) + shift for span in other for shift in range(-3, 4)}
    # What stands wholly above or below the other side says nothing about how the two are tied.
    top, bottom = min(baselines) - other[0].size, max(baselines)
    clusters = [c for c in _clusters(side) if top < c[-1][0].baseline and c[0][0].baseline < bottom]
    if not clusters:
        return False
    level = [round(cluster[0][0].baseline) in baselines for cluster in clusters]
    dated = [is_level for c, is_level in zip(clusters, level, strict=True) if _is_dated(c)]
    if len(dated) >= 0.5 * len(clusters) and sum(dated) >= 0.75 * len(dated):
        return True
    if len(other) > 1 and max(s.right for s in other) - min(s.right for s in other) < 2:
        return False  # Dates and a place at the right margin are no text for a rail to head.
    brief = all(len(cluster) <= 3 or _is_dated(cluster) for cluster in clusters)
    beside = [span for span in other if span.baseline > clusters[0][0][0].baseline - span.size]
    return (
        brief
        and _longest(beside) > _longest([row[0] for cluster in clusters for row in cluster])
        and alternations(side, other) >= len(clusters)
        and (len(clusters) > 1 or _is_heading(clusters[0], other[0]))
    )


def entries_beside(side: Sequence[Span], body: Sequence[Span]) -> list[list[Span]]:
    """Whole headers on one side, each level with the start of its text: header, text, header..."""
    if any(s.marker is not None for s in side) or any(s.is_range for s in body):
        return []
    headers = [h for h in _paragraphs(side) if any(s.is_range for row in h for s in row)]
    starts = [row[0] for row in rows_of(body)]
    cuts = []
    for header in headers:
        rows = [row[0] for row in header]
        level = [(a, b) for a in rows[:2] for b in starts if abs(a.baseline - b.baseline) < a.size]
        cuts += [min(span.baseline for span in level[0]) - 1] if level else []
    parts = [cluster for header in headers for cluster in _clusters(list(chain(*header)))]
    is_whole = 2 * sum(not _is_dated(cluster) for cluster in parts) >= len(headers)
    if not is_whole or len(cuts) < max(1, 0.75 * len(headers)):
        return []
    texts = [(part[0][0].baseline, part[-1][0].baseline) for part in _paragraphs(body)]
    for first in (part[0][0] for part in _paragraphs(side) if part not in headers):
        cut = first.baseline - first.size / 2
        cuts += [] if any(top < cut < end for top, end in texts) else [cut]
    return [
        [span for span in spans if top <= span.baseline < end]
        for top, end in pairwise([float("-inf"), *sorted(cuts), float("inf")])
        for spans in (side, body)
    ]


def _paragraphs(spans: Sequence[Span]) -> list[Cluster]:
    parts: list[Cluster] = []
    for row in rows_of(spans):
        above = parts[-1][-1][0] if parts else None
        if above and row[0].baseline - above.last_baseline < 1.75 * max(above.size, row[0].size):
            parts[-1].append(row)
        else:
            parts.append([row])
    return parts


def with_rail_hoisted(rail: Sequence[Span], body: Sequence[Span]) -> list[Row]:
    """Dates and headings go above the row that they stand beside. Labels stay in their row."""
    placed: list[tuple[float, Row]] = []
    beside = list(body)
    margin = max(span.right for span in rail)
    for cluster in _clusters(rail):
        spans = [span for row in cluster for span in row]
        if _dates_a_list(cluster, body):
            beside += spans
            continue
        if _is_dated(cluster):
            rows = _with_ends_joined(cluster)
        elif _is_heading(cluster, body[-1]):
            rows = [[Span([word for span in spans for word in span.words], spans[0].order)]]
        else:
            beside += spans
            continue
        for row in rows:
            row[0].rail_margin = margin
            placed.append((spans[0].baseline - 0.9 * spans[0].size, row))
    placed += [(row[0].baseline, row) for row in rows_of(beside)]
    return [row for _, row in sorted(placed, key=lambda pair: pair[0])]


def _dates_a_list(cluster: Cluster, body: Sequence[Span]) -> bool:
    """Each of its dates stands beside a line that is set like the others, as awards are listed."""
    if len(cluster) < 2 or not all(row[0].is_dated for row in cluster):
        return False
    lines = [
        next((row[0] for row in rows_of(body) if abs(row[0].baseline - date.baseline) < 3), None)
        for date, *_ in cluster
    ]
    looks = {(line.words[0].style, line.size, line.marker) if line else None for line in lines}
    return len(looks) == 1 and None not in looks and (len(cluster) > 2 or _are_bold(lines))


def _are_bold(lines: Sequence[Span | None]) -> bool:
    return all(line and line.words[0].bold for line in lines)


def _with_ends_joined(cluster: Cluster) -> Cluster:
    """Some templates stack the two ends of a period with no dash, and the later one on top."""
    ends = [row[0] for row in cluster[:2] if len(row) == 1 and is_one_date(row[0].text)]
    if len(ends) < 2:
        return cluster
    start, end = sorted(ends, key=lambda span: date_order(span.text))
    texts = [*start.text.split(), "–", *end.text.split()]
    words = [replace(ends[0].words[0], text=text, right=ends[0].right) for text in texts]
    return [[replace(ends[0], words=words)], *cluster[2:]]


def with_right_rail_lifted(rows: Sequence[Row]) -> list[Row]:
    """Dates stacked under a place at the right margin hang down beside the first bullet."""
    lifted: list[Row] = []
    header: Row = []
    in_list = False
    for row in rows:
        in_list |= row[0].marker is not None
        is_bold = all(word.bold for word in row[0].words[: None if row[0].marker else 1])
        has_dates = row[-1].is_range and any(span.is_range for span in header)
        opens_entry = len(row) > 1 and (is_bold or has_dates)
        if in_list and header and not opens_entry and _is_stacked(header[-1], row[-1]):
            header[-1:] = _stacked(header[-1], row[-1])
            row = row[:-1]
        elif len(row) > 1 and (row[0].marker is None or is_bold):
            header = row = list(row)
            in_list = False
        lifted += [row] if row else []
    return lifted


def _stacked(above: Span, span: Span) -> list[Span]:
    if not ends_open(above.text):
        return [above, span]
    return [replace(above, words=above.words + span.words, depth=span.baseline - above.baseline)]


def _longest(spans: Sequence[Span]) -> float:
    return max((span.right - span.left for span in spans), default=0)


def _is_stacked(above: Span, span: Span) -> bool:
    aligned = abs(above.left - span.left) < 2 or abs(above.right - span.right) < 2
    brief = span.marker is None and len(span.words) <= 8 and span.left > above.left - 150
    return aligned and brief and 0 < span.baseline - above.last_baseline < 2.2 * span.size


def _clusters(side: Sequence[Span]) -> list[Cluster]:
    """Runs of like rows with no blank line between them."""
    clusters: list[Cluster] = []
    for row in rows_of(side):
        if clusters and _belongs(clusters[-1], row[0]):
            clusters[-1].append(row)
        else:
            clusters.append([row])
    return clusters


def _belongs(cluster: Cluster, span: Span) -> bool:
    above = cluster[-1][0]
    alike = -1.5 < above.size - span.size < (3 if above.is_dated else 1.5)
    close = alike and span.baseline - above.last_baseline < 1.75 * span.size
    return close and not (span.is_range and any(row[0].is_range for row in cluster[-4:]))


def _is_dated(cluster: Cluster) -> bool:
    return len(cluster) <= 6 and any(span.is_dated for row in cluster for span in row)


def _is_heading(cluster: Cluster, body: Span) -> bool:
    spans = [span for row in cluster for span in row]
    prominent = all(s.text.isupper() or s.size > body.size + 0.5 or s.words[0].bold for s in spans)
    return prominent and sum(len(s.words) for s in spans) <= 4 and not spans[0].text.endswith(":")
