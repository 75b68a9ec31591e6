"""Putting each header on lines of its own, whole, before the entries are looked for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from documents.formats.blocks import Block
from documents.resumes.header import has_title, read_header
from documents.resumes.lines import header_dates, is_field, is_sentence, names_something
from documents.resumes.periods import find_period
from domain.text import sentences


def with_dates_rejoined(blocks: Sequence[Block]) -> list[Block]:
    """In a narrow column, a range of dates wraps like any other text."""
    joined: list[Block] = []
    for block in blocks:
        mended = _rejoined(joined[-1], block) if joined and not block.bullet else None
        if mended:
            joined[-1:] = mended
        else:
            joined.append(block)
    return joined


def with_headers_apart(blocks: Sequence[Block]) -> list[Block]:
    """Headers that were typed as list items, or run into their description, become plain lines."""
    blocks = [part for block in blocks for part in _split_run_in(block)]
    outer = min((block.indent for block in blocks if block.bullet), default=0)
    return [
        replace(block, bullet=False)
        if block.bullet and _is_listed_header(blocks, index, block.indent <= outer + 1)
        else block
        for index, block in enumerate(blocks)
    ]


def _rejoined(above: Block, below: Block) -> list[Block] | None:
    upper, lower = above.text.split("\t"), below.text.split("\t")
    for side in (-1, 0):
        head, tail = upper[side], lower[side]
        whole = head + ("" if re.search(r"\d[-/]$", head[-2:]) else " ") + tail
        dated = find_period(whole)
        if not dated or len(dated.before) >= len(head) or len(dated.after) >= len(tail):
            continue
        upper[side] = whole
        del lower[side]
        if lower and len(upper) > 1 and above.bold and below.bold:
            upper[-1 - side] += f" {' '.join(lower)}"
            lower = []
        rest = [replace(below, text="\t".join(lower), spaced=False)] if lower else []
        return [replace(above, text="\t".join(upper)), *rest]
    return None


def _split_run_in(block: Block) -> Iterator[Block]:
    """`Cashier, Aldi (2019-2021): Ran the till...` is a header and a description."""
    dated = find_period(block.text[:200])
    cut = 0
    if dated and dated.is_range and not dated.before.strip("("):
        cut = len(sentences(block.text)[0])
    elif dated and dated.is_range and re.match(r"\)?[.:]? ?[-–—]? [A-Z]", dated.after):
        cut = len(block.text[:200]) - len(dated.after.removeprefix(")"))
    head = replace(block, text=block.text[:cut].rstrip("."), bullet=False)
    rest = block.text[cut:].lstrip(" \t.:–—-")
    if cut and is_sentence(rest) and header_dates(head) and has_title(read_header([head])):
        yield from (head, Block(rest))
    else:
        yield block


def _is_listed_header(blocks: Sequence[Block], index: int, outermost: bool) -> bool:
    block, below = blocks[index], blocks[index + 1 : index + 3]
    if is_field(block.text):
        return True
    if dated := header_dates(block):
        header = read_header([block])
        if not header.names:
            return dated.is_range
        if index == 0:
            return dated.is_range or has_title(header)
        above_list = bool(below) and below[0].bullet and below[0].indent > block.indent + 1
        return dated.is_range and (above_list or (outermost and (block.bold or has_title(header))))
    dates_follow = (
        bool(below)
        and not below[0].bullet
        and not below[0].spaced
        and any(not b.bullet and header_dates(b) for b in below)
    )
    nested_dates = (
        bool(below) and below[0].indent > block.indent + 1 and bool(header_dates(below[0]))
    )
    prominent = index == 0 or (block.bold and not below[0].bold if below else False)
    return (nested_dates or (dates_follow and prominent)) and names_something(
        replace(block, bullet=False)
    )
