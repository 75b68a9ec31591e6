"""Rows of a PDF into paragraphs. Geometry says where a line only wrapped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from documents.formats.blocks import Block, continued
from documents.formats.pdf_columns import Flow
from documents.formats.pdf_spans import Row
from documents.formats.runs import Run, styled
from documents.formats.wrapping import Hyphens, ends_open, is_labelled, opens_a_fact, starts_midway

_OPEN_RANGE = re.compile(r"\d ?(?:[-–—]|to)$|(?:[-–—]|to) [A-Z][a-z]{2,8}\.?$")
_RANGE_END = re.compile(r"(?:[-–—]|to )")
_SAME_EDGE = 2.5


@dataclass
class _Line:
    row: Row
    margin: float
    """How far right the text of its column reaches."""
    block: Block


def paragraphs(flows: Sequence[Flow], hyphens: Hyphens) -> list[Block]:
    blocks: list[Block] = []
    first = above = None
    for line in _lines(flows):
        if first and above and _continues_cell(blocks[-1], above, line):
            blocks[-1] = _with_cells_continued(blocks[-1], line)
        elif first and above and len(blocks[-1].text) < 5000 and _wraps(first, above, line):
            blocks[-1] = _joined(blocks[-1], above, line, hyphens)
        else:
            blocks.append(replace(line.block, spaced=above is None or _leading(above, line) > 1.7))
            first = line
        above = line
    return blocks


def _lines(flows: Sequence[Flow]) -> Iterator[_Line]:
    for flow in flows:
        margin = max(row[-1].right for row in flow.rows)
        for number, row in enumerate(flow.rows):
            for index, part in enumerate(_list_items(row)):
                opens = flow.is_column and number == index == 0
                yield _Line(part, margin, replace(_block(part), opens_column=opens))


def _list_items(row: Row) -> list[Row]:
    """A row of several bullets is several items."""
    items: list[Row] = []
    for span in row:
        if items and (span.marker is None or items[0][0].marker is None and len(span.words) < 6):
            items[-1].append(span)
        else:
            items.append([span])
    return items


def _block(row: Row) -> Block:
    runs = [
        Run((" " if index else "\t") + word.text, word.bold, word.italic, round(word.size, 1))
        for span in row
        for index, word in enumerate(span.words)
    ]
    # Steps of 3 points, so that a nested list stands out as it does in text.
    return styled(Block("", bullet=row[0].marker is not None, indent=row[0].left / 3), runs)


def _leading(above: _Line, line: _Line) -> float:
    """The drop from one line to the next, in lines. It is negative at a new page or column."""
    return (line.row[0].baseline - above.row[0].baseline) / line.row[0].size


def _continues_cell(block: Block, above: _Line, line: _Line) -> bool:
    """Dates wrap in a narrow cell, and a long title wraps beside its dates."""
    if line.block.bullet or block.bullet or not 0 < _leading(above, line) < 1.7:
        return False
    if line.row[0].in_rail and above.row[0].in_rail:
        both_headings = (
            block.text.isupper()
            and line.block.text.isupper()
            and not re.search(r"\d", block.text + line.block.text)
        )
        return both_headings or bool(
            _OPEN_RANGE.search(block.text) or _RANGE_END.match(line.block.text)
        )
    if len(above.row) < 2 or not above.row[-1].is_dated:
        return False
    if _OPEN_RANGE.search(block.text):
        return line.row[-1].is_dated
    title, word = above.row[-2], line.row[0].words[0]
    crowded = title.right + (word.right - word.left) + 3 * word.size > above.row[-1].left
    alike = (title.words[-1].bold, title.words[-1].italic) == (word.bold, word.italic) and abs(
        title.size - word.size
    ) < 0.3
    return (
        len(line.row) == 1
        and alike
        and (crowded or ends_open(title.text) or title.text[-1] in "–—|")
    )


def _with_cells_continued(block: Block, line: _Line) -> Block:
    names, tab, dates = block.text.rpartition("\t")
    if not tab:
        return replace(block, text=f"{block.text} {line.block.text}")
    if not _OPEN_RANGE.search(dates):
        return replace(block, text=f"{names} {line.block.text}\t{dates}")
    more, _, end = line.block.text.rpartition("\t")
    return replace(block, text="\t".join(filter(None, (names, more, f"{dates} {end}"))))


def _wraps(first: _Line, above: _Line, line: _Line) -> bool:
    last, span = above.row[-1], line.row[0]
    word, leading = span.words[0], _leading(above, line)
    if (
        line.block.bullet
        or line.block.opens_column
        or len(line.row) > 1
        or span.in_rail
        or last.in_rail
    ):
        return False
    if leading > 2.1 or abs(last.words[-1].size - word.size) > max(
        0.6, 0.25 * word.size * (not line.block.bold and starts_midway(span.text))
    ):
        return False
    start = first.row[-1].words[0].left
    aligned = abs(span.left - start) < _SAME_EDGE
    used = (last.right + word.right - word.left + word.size - start) / max(1, above.margin - start)
    if starts_midway(span.text) or ends_open(last.text) or last.text.endswith("\xad"):
        return used > 0.7 or (aligned and first.block.bullet)
    restyled = (word.bold, word.italic) != (last.words[-1].bold, last.words[-1].italic)
    if leading > 1.75 or (
        span.is_dated and not span.text.endswith(".") and not (aligned and first.block.bullet)
    ):
        return False
    if first.block.bullet and start > first.row[-1].left:
        hangs = (
            aligned
            and used > 0.75
            and not (restyled and last.text.endswith("."))
            and not (word.bold and restyled and not line.block.lead and used < 1)
        )
        return hangs or (
            used > 1 and not restyled and span.text.endswith(".") and not last.text.endswith(".")
        )
    if restyled or used < 0.98 or leading < 0 or len(above.row) > 1 and last.is_dated:
        return False
    is_prose = len(last.words) > 4 and not re.search(r"[|@]|\d{4}$|present$", last.text, re.I)
    return (
        is_prose
        and (aligned or span.left > start)
        and not is_labelled(span.text)
        and not opens_a_fact(span.text)
    )


def _joined(block: Block, above: _Line, line: _Line, hyphens: Hyphens) -> Block:
    more = line.block.text
    if above.row[-1].text.endswith("\xad"):
        return replace(block, text=block.text + more)
    if hyphens.splits_a_word(block.text, more):
        return replace(block, text=block.text[:-1] + more)
    return continued(block, more)
