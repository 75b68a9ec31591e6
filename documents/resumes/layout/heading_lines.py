"""Joining and parting lines, so that whatever may be a heading is one whole line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from documents.formats.blocks import BODY_SIZE, Block, continued, split_bullet
from documents.resumes.layout.header import read_header
from documents.resumes.layout.heading_looks import is_stock_heading, look_of, usual_look
from documents.resumes.layout.heading_words import is_unmistakable, kind_of
from documents.resumes.layout.lines import header_dates
from documents.resumes.layout.vocabulary import key


def with_a_line_for_each_heading(blocks: Sequence[Block]) -> list[Block]:
    return _with_headings_whole(_with_headings_apart(_with_employer_apart(blocks)))


def _with_headings_whole(blocks: Iterator[Block]) -> list[Block]:
    whole: list[Block] = []
    for block in blocks:
        if whole and _is_one_heading(whole[-1], block):
            whole[-1] = continued(whole[-1], block)
        else:
            whole.append(block)
    return whole


def _is_one_heading(above: Block, below: Block) -> bool:
    """In a narrow column, `PROFESSIONAL EXPERIENCE` takes two lines."""
    look = look_of(below)
    if below.spaced or look != look_of(above) or look.is_plain or not is_stock_heading(below):
        return False
    unfinished = (
        not is_stock_heading(above) or above.text.endswith("&") or key(above.text) == "work"
    )
    return unfinished and is_stock_heading(continued(above, below))


def _with_employer_apart(blocks: Sequence[Block]) -> list[Block]:
    """`SERVICE HISTORY - ROYAL NAVY, 2007 - 2020`, above any jobs, heads them and says whose."""
    for index, block in enumerate(blocks):
        title, *rest = re.split(r"(?: [-–—]|:) ", block.text, maxsplit=1)
        head = replace(block, text=title, lead="")
        if is_stock_heading(head) and kind_of(title) == "experience":
            employer = replace(block, text="".join(rest), lead="", spaced=False)
            is_named = header_dates(employer) and read_header([employer]).names
            if is_named and block.spaced and look_of(head) == usual_look(blocks):
                employer = replace(employer, heading=True, size=block.size + 1)
                return [*blocks[:index], head, employer, *blocks[index + 1 :]]
            break
    return list(blocks)


def _with_headings_apart(blocks: Sequence[Block]) -> Iterator[Block]:
    """Headings in a left rail, or run in as `Education: ...`, get a line of their own."""
    splits = [_run_in_heading(block) for block in blocks]
    heads = [split[0] for split in splits if split and is_unmistakable(split[0].text)]
    # `Experience: 5 years` is only a label, so it does not show that headings run in.
    looks = {look_of(head) for head in heads if not head.text.lower().endswith("experience:")}
    large = (block for block in blocks if block.size > 1.3 * BODY_SIZE)
    looks |= {look_of(block) for block in large if is_unmistakable(block.text)}
    for block, split in zip(blocks, splits, strict=True):
        yield from split if split and look_of(split[0]) in looks else (block,)


def _run_in_heading(block: Block) -> tuple[Block, Block] | None:
    match = re.match(r"([^\t:]{4,40}:?)(?:\t|(?<=:) )(.+)", block.text)
    if block.bullet or not match:
        return None
    head = replace(block, text=match[1], lead="")
    bullet, text = split_bullet(match[2])
    return (head, Block(text, bullet, block.indent)) if is_stock_heading(head) else None
