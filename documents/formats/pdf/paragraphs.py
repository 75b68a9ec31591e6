"""Rows of a PDF into paragraphs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from documents.formats.blocks import LONGEST_PARAGRAPH, Block, continued
from documents.formats.pdf.columns import Flow
from documents.formats.pdf.line_breaks import Break, Line, wraps, wraps_beside_dates
from documents.formats.pdf.rails import with_right_rail_lifted
from documents.formats.pdf.spans import Row, Span
from documents.formats.pdf.tables import with_cells_unwrapped
from documents.formats.pdf.words import Word
from documents.formats.styled_runs import Run, styled
from documents.formats.wrapping import Hyphens, is_cut, starts_midway
from domain.resume import Link

_TWO_SPACES = 0.4


def paragraphs(flows: Sequence[Flow], hyphens: Hyphens) -> list[Block]:
    blocks: list[Block] = []
    first: Line | None = None
    above: Line | None = None
    leadings = _wrapped_leadings(flows)
    for line in _lines(flows):
        wrapped = leadings.get(round(line.row[0].size))
        gap = Break(first.row[-1], above, line, wrapped) if first and above else None
        if gap and wraps_beside_dates(gap):
            names, _, dates = blocks[-1].text.rpartition("\t")
            whole = continued(replace(blocks[-1], text=names, lead=""), line.block)
            blocks[-1] = replace(whole, text=f"{whole.text}\t{dates}")
        elif gap and len(blocks[-1].text) < LONGEST_PARAGRAPH and wraps(gap):
            blocks[-1] = _joined(blocks[-1], gap, hyphens)
        else:
            overflows = bool(gap and gap.overflows)
            blocks.append(replace(line.block, spaced=not gap or gap.is_wide, overflows=overflows))
            first = line
        above = line
    return blocks


def _wrapped_leadings(flows: Sequence[Flow]) -> dict[int, float]:
    found: dict[int, list[float]] = {}
    for above, (span, *_) in (pair for flow in flows for pair in pairwise(flow.rows)):
        if span.marker is None and starts_midway(span.text) and len(above[0].words) > 4:
            leading = (span.baseline - above[0].baseline) / span.size
            found.setdefault(round(span.size), []).append(leading)
    return {size: median(leadings) for size, leadings in found.items()}


def _lines(flows: Sequence[Flow]) -> Iterator[Line]:
    for flow in flows:
        markers = {round(row[0].left) for row in flow.rows if row[0].marker is not None}
        for number, row in enumerate(with_right_rail_lifted(with_cells_unwrapped(flow.rows))):
            for index, part in enumerate(_list_items(row, markers)):
                opens = flow.is_column and number == index == 0
                margin = part[0].rail_margin or flow.margin
                yield Line(part, margin, replace(_block(part), opens_column=opens))


def _list_items(row: Row, markers: set[int]) -> list[Row]:
    """A row of several bullets is several items."""
    items: list[Row] = [row[:1]]
    for span in row[1:]:
        separates_cells = (
            row[0].marker is None and len(span.words) < 6 and round(span.left) not in markers
        )
        if span.marker is None or separates_cells:
            items[-1].append(span)
        else:
            items.append([span])
    return items


def _block(row: Row) -> Block:
    runs = [
        _run(gap, word) for span in row for gap, word in zip(_gaps(span), span.words, strict=True)
    ]
    # In steps of 3 points, a nested list stands out by about as much as it does in text.
    block = styled(Block("", bullet=row[0].marker is not None, indent=row[0].left / 3), runs)
    icons = (Link(url=url) for span in row for word in span.words for url in word.icon_links)
    return replace(block, links=(*block.links, *icons))


def _run(gap: str, word: Word) -> Run:
    size = round(word.size, 1)
    return Run(gap + word.text, word.bold, word.italic, size, word.colour, word.family, word.link)


def _gaps(span: Span) -> list[str]:
    """What stands before each word. A doubled space shows only by its width."""
    widths = [(after.left - before.right) / after.size for before, after in pairwise(span.words)]
    doubled = max(_TWO_SPACES, 1.7 * min((width for width in widths if width > 0), default=0))
    return ["\t", *("  " if width > doubled else " " for width in widths)]


def _joined(block: Block, gap: Break, hyphens: Hyphens) -> Block:
    line = gap.below.block
    if gap.before.text.endswith("\xad") or is_cut(gap.before.text, line.text):
        return continued(block, line, closed=True)
    if hyphens.splits_a_word(block.text, line.text):
        return continued(replace(block, text=block.text[:-1]), line, closed=True)
    return continued(block, line)
