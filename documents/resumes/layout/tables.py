"""A table, as lines that read well without its grid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from documents.formats.blocks import Block
from documents.resumes.layout.lines import is_table_head
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.vocabulary import words

_LONGEST_LABEL = 4
_WITH_ENTRIES = ("education", "projects", "volunteer")
_BARE_FIGURE = re.compile(r"\d{1,3}(?:\.\d+)?\+?")


def with_cells_apart(blocks: Sequence[Block]) -> list[Block]:
    """Below a row that names the columns, a typed `|` parts cells as a tab does."""
    rows, bars = [], 0
    for block in blocks:
        count = block.text.count(" | ")
        bars = count if count == bars or is_table_head(block.text) else 0
        rows.append(replace(block, text=block.text.replace(" | ", "\t")) if bars else block)
    return rows


def without_grids(blocks: Sequence[Block], kind: str) -> Iterator[Block]:
    """The row that names the columns goes, and a row of skills becomes `Label: items`."""
    for is_table, run in groupby(blocks, lambda block: "\t" in block.text and not block.bullet):
        rows = list(run)
        if is_table and kind == "skills" and _are_columns_of_items(rows):
            yield from _by_column(rows)
            continue
        has_head = is_table and _has_needless_head(rows)
        rows = [_with_dates_named(row, rows[0]) for row in rows[1:]] if has_head else rows
        if is_table and kind == "skills" and _are_labelled(rows, has_head):
            rows = [replace(row, text=re.sub(r":?\t", ": ", row.text)) for row in rows]
        elif has_head and kind not in _WITH_ENTRIES:
            rows = [replace(row, text=row.text.replace("\t", ", "), bullet=True) for row in rows]
        yield from rows


def _are_columns_of_items(rows: Sequence[Block]) -> bool:
    """Its first row is set off, and names a group of skills in each cell."""
    head, *body = rows
    if len(body) < 2 or is_table_head(head.text) or re.search(r"[\d,:]", head.text):
        return False
    is_ruled = body[0].spaced and not any(row.spaced for row in body[1:])
    is_set_off = is_ruled or (head.emphasised and not any(row.bold for row in body))
    is_full = {row.text.count("\t") for row in rows} == {head.text.count("\t")}
    is_about_one = not {"level", "years", "proficiency", "rating"}.isdisjoint(words(head.text))
    return is_set_off and is_full and head.text.count("\t") > 1 and not is_about_one


def _by_column(rows: Sequence[Block]) -> Iterator[Block]:
    for label, *items in zip(*(row.text.split("\t") for row in rows), strict=True):
        comma = "; " if any("," in item for item in items) else ", "
        yield Block(f"{label}: {comma.join(items)}")


def _has_needless_head(rows: Sequence[Block]) -> bool:
    """A bare figure, such as the 5 under `Years`, means nothing without its column's name."""
    cells = (cell for row in rows[1:] for cell in row.text.split("\t"))
    has_figures = any(map(_BARE_FIGURE.fullmatch, cells))
    return len(rows) > 1 and is_table_head(rows[0].text) and not has_figures


def _with_dates_named(row: Block, head: Block) -> Block:
    """A bare date is taken for when a thing was gained, so one under `Expires` has to say so."""
    cells, names = row.text.split("\t"), head.text.split("\t")
    if len(cells) != len(names):
        return row
    named = (
        f"{name.lower()} {cell}" if _ends_something(name) and find_period(cell) else cell
        for name, cell in zip(names, cells, strict=True)
    )
    return replace(row, text="\t".join(named))


def _ends_something(column: str) -> bool:
    return bool(re.search(r"(?i)expir|valid|renew|due|until|expected", column))


def _are_labelled(rows: Sequence[Block], has_head: bool) -> bool:
    """Two columns of skills side by side are not labels and their items."""
    cells = [row.text.split("\t") for row in rows]
    if any(len(row) != 2 or len(row[0].split()) > _LONGEST_LABEL or "," in row[0] for row in cells):
        return False
    if not has_head and any(": " in row.text for row in rows):
        return False
    return has_head or 2 * sum(", " in items for _, items in cells) > len(cells)
