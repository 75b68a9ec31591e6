"""Reading order in a Word table, which may be a grid of data or the layout of the whole page."""

import re
from collections.abc import Sequence
from dataclasses import replace

from documents.formats.blocks import Block
from documents.formats.criteria import criteria_blocks

Cell = list[Block]

_YEARS = re.compile(r"\b(?:19|20)\d\d ?(?:[-–—]|to)")
_COLUMN_LINES = 6
_SENTENCE_WORDS = 12


def table_blocks(rows: Sequence[list[Cell]], opens_page: bool) -> list[Block]:
    if lists := criteria_blocks([[[b.plain for b in cell] for cell in row] for row in rows]):
        return lists
    blocks: list[Block] = []
    for cells in _with_headings_attached(rows):
        row = _row(list(filter(None, cells)), opens_page and len(blocks) < _COLUMN_LINES)
        blocks += [replace(row[0], spaced=len(row) > 1), *row[1:]] if row else []
    return blocks


def _with_headings_attached(rows: Sequence[list[Cell]]) -> list[list[Cell]]:
    """Headings side by side in a row of their own each belong to the cell below them."""
    merged: list[list[Cell]] = []
    for cells in rows:
        above = merged[-1] if merged else []
        headed = len(above) == len(cells) == 2 and all(map(_is_heading, above))
        if headed and max(map(len, cells)) > 2 and above[0][0].size == above[1][0].size:
            merged[-1] = [heading + cell for heading, cell in zip(above, cells, strict=True)]
        else:
            merged.append(cells)
    return merged


def _is_heading(cell: Cell) -> bool:
    if len(cell) != 1 or len(cell[0].text.split()) > 3 or any(map(str.isdigit, cell[0].text)):
        return False
    return cell[0].heading or cell[0].text.isupper()


def _is_brief(block: Block) -> bool:
    return not block.bullet and len(block.text.split()) <= _SENTENCE_WORDS


def _holds_dates(cell: Cell) -> bool:
    has_digits = any(letter.isdigit() for block in cell for letter in block.text)
    return has_digits and len(cell) <= 3 and all(map(_is_brief, cell))


def _is_an_entry(cell: Cell) -> bool:
    return not _is_heading(cell[:1]) and any(_YEARS.search(block.text) for block in cell[:3])


def _row(cells: list[Cell], opens_page: bool) -> list[Block]:
    if len(cells) < 2:
        return [block for cell in cells for block in cell]
    if all(len(cell) == 1 and not cell[0].bullet for cell in cells):
        last = cells[-1][0]
        if len(cells) > 2 and (not _is_brief(last) or last.text.endswith(".")):
            return [_across([cell[0] for cell in cells[:-1]]), last]
        return [_across([cell[0] for cell in cells])]
    if (
        opens_page
        and not all(map(_is_an_entry, cells))
        and sum(len(cell) >= _COLUMN_LINES for cell in cells) > 1
    ):
        return [b for cell in cells for b in (replace(cell[0], opens_column=True), *cell[1:])]
    first, *others = cells
    if len(others) == 1 and _holds_dates(others[0]):
        # Dates in a cell on the right belong with the header, not after the bullets.
        header = next((i for i, block in enumerate(first) if not _is_brief(block)), len(first))
        return [*first[:header], *others[0], *first[header:]]
    return [block for cell in cells for block in cell]


def _across(blocks: Sequence[Block]) -> Block:
    restyled = frozenset(boundary for block in blocks for boundary in block.restyled)
    largest = max(blocks, key=lambda block: block.size)
    stands_out = all(1.2 * block.size <= largest.size for block in blocks if block is not largest)
    return replace(
        blocks[0],
        text="\t".join(block.text for block in blocks),
        restyled=restyled,
        largest_cell=(largest.text, largest.size) if stands_out else None,
        links=tuple(link for block in blocks for link in block.links),
        placeholder=all(block.placeholder for block in blocks),
    )
