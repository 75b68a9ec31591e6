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


def with_inner_tables_listed(blocks: Sequence[Block]) -> Iterator[Block]:
    """A table with no dates, below a job's header, lists its projects. Its rows are no jobs."""
    is_in_a_job = False
    for is_table, run in groupby(blocks, _is_row):
        head, *body = rows = list(run)
        is_dated = any(find_period(row.text) for row in rows)
        if is_table and is_in_a_job and not is_dated and len(body) > 1 and _is_ruled(rows):
            for row in body:
                cells = zip(head.text.split("\t"), row.text.split("\t"), strict=True)
                yield Block("; ".join(map(": ".join, cells)), bullet=True, links=row.links)
        else:
            yield from rows
        is_in_a_job |= is_dated


def _is_row(block: Block) -> bool:
    return "\t" in block.text and not block.bullet


def _is_ruled(rows: Sequence[Block]) -> bool:
    """Three or more full columns, below a row of names that is set off from the rest."""
    head, *body = rows
    if not body or re.search(r"[\d,:]", head.text):
        return False
    has_rule = body[0].spaced and not any(row.spaced for row in body[1:])
    is_set_off = has_rule or (head.emphasised and not any(row.bold for row in body))
    is_full = {row.text.count("\t") for row in rows} == {head.text.count("\t")}
    return is_set_off and is_full and head.text.count("\t") > 1


def without_grids(blocks: Sequence[Block], kind: str) -> Iterator[Block]:
    """The row that names the columns goes, and a row of skills becomes `Label: items`."""
    for is_table, run in groupby(blocks, _is_row):
        rows = list(run)
        if is_table and _is_read_by_column(rows, kind):
            yield from _by_column(rows)
            continue
        has_head = is_table and len(rows) > 1 and _can_lose_head(rows, kind)
        rows = [_with_cells_named(row, rows[0]) for row in rows[1:]] if has_head else rows
        if is_table and kind == "skills" and _are_labelled(rows, has_head):
            rows = [replace(row, text=re.sub(r":?\t", ": ", row.text)) for row in rows]
        elif has_head and kind not in _WITH_ENTRIES:
            rows = [replace(row, text=row.text.replace("\t", ", "), bullet=True) for row in rows]
        yield from rows


def with_figures_named(blocks: Sequence[Block]) -> Iterator[Block]:
    """In a table of jobs or placements, the 90 under `Hours` becomes `90 hours`."""
    for is_table, run in groupby(blocks, _is_row):
        head, *body = run
        has_units = is_table and is_table_head(head.text) and "hours" in words(head.text)
        yield head
        yield from (_with_cells_named(row, head) if has_units else row for row in body)


def _is_read_by_column(rows: Sequence[Block], kind: str) -> bool:
    """Each cell of its first row names a group of skills, or the one figure below it."""
    head, *body = rows
    if is_table_head(head.text) or not _is_ruled(rows):
        return False
    if len(body) == 1:
        return all(re.search(r"\d", cell) for cell in body[0].text.split("\t"))
    is_about_one = not {"level", "years", "proficiency", "rating"}.isdisjoint(words(head.text))
    return kind == "skills" and not is_about_one


def _by_column(rows: Sequence[Block]) -> Iterator[Block]:
    for label, *items in zip(*(row.text.split("\t") for row in rows), strict=True):
        comma = "; " if any("," in item for item in items) else ", "
        yield Block(f"{label}: {comma.join(items)}")


def _can_lose_head(rows: Sequence[Block], kind: str) -> bool:
    """A bare figure, such as the 5 under `Years`, means nothing without its column's name."""
    head, *body = rows
    bare = [row for row in body if any(map(_BARE_FIGURE.fullmatch, row.text.split("\t")))]
    are_named = kind != "skills" and all(r.text.count("\t") == head.text.count("\t") for r in bare)
    return is_table_head(head.text) and (not bare or are_named)


def _with_cells_named(row: Block, head: Block) -> Block:
    cells, names = row.text.split("\t"), head.text.split("\t")
    if len(cells) != len(names):
        return row
    return replace(row, text="\t".join(map(_named, cells, names)))


def _named(cell: str, column: str) -> str:
    """A bare date is taken for when a thing was gained, so one under `Expires` has to say so."""
    if _BARE_FIGURE.fullmatch(cell):
        return f"{cell} {column.lower()}" if column.endswith("s") else f"{column} {cell}"
    return f"{column.lower()} {cell}" if _ends_something(column) and find_period(cell) else cell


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
