"""Putting each header on lines of its own, whole, before the entries are looked for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from documents.formats.blocks import Block
from documents.resumes.layout.font_changes import split_at_boundaries
from documents.resumes.layout.header import has_title, read_header
from documents.resumes.layout.lines import (
    header_dates,
    is_field,
    is_label,
    is_table_head,
    labelled,
    names_something,
)
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.run_in import with_header_apart
from documents.resumes.layout.stacked_titles import with_titles_stacked
from documents.resumes.layout.title_and_company import EDGES, TENURE
from documents.resumes.layout.vocabulary import known
from domain.dates import MONTHS

_LEADER = re.compile(r"(?<=[^\s._…-])\s?(?:(?:[._…] ?){4,200}|-{4,200}|(?<=\s)\.{3} )\s?(?=\w)")
_TOUCHING_DATE = re.compile(rf"(?<=[a-z]{{2}})(?=(?:{'|'.join(MONTHS)})[a-z]{{0,6}}\.? \d{{4}})")
_OPEN_RANGE = re.compile(r"^([^\t]{0,12}\d{4} ?(?:[-–—]|to)) (?=[^\d\t]+$)")
_OPENING_YEAR = re.compile(r"(?P<start>\d{4})[-–](?P<end>\d{4})? ")
_WORKED = r"(?:I )?(?:am |was |have )?(?:currently |presently )?(?:work(?:ed|ing)?|employed|served)"
_HEADER_SENTENCES = (
    re.compile(rf"{_WORKED} as (?:an? )?(?P<title>.+?) (?:at|in|with|for) (?P<company>.+)", re.I),
    re.compile(rf"{_WORKED} (?:at|in|with|for) (?P<company>.+?) as (?:an? )?(?P<title>.+)", re.I),
)


def with_dates_rejoined(blocks: Sequence[Block]) -> list[Block]:
    """In a narrow column, a range of dates wraps like any other text."""
    joined: list[Block] = []
    for block in map(_without_leader, _with_open_end_shown(blocks)):
        could_wrap = bool(joined) and not block.bullet and not joined[-1].bullet
        mended = _rejoined(joined[-1], block) if could_wrap else None
        if mended:
            joined[-1:] = mended
        else:
            joined.append(block)
    return joined


def _with_open_end_shown(blocks: Sequence[Block]) -> list[Block]:
    """`2021– Analyst`, above `2019–2021 Clerk`, has not ended. Elsewhere its dash only parts."""
    dated = [(i, found) for i, b in enumerate(blocks) if (found := _OPENING_YEAR.match(b.text))]
    gaps = {
        index: int(own["start"]) - int(below["end"])
        for (index, own), (_, below) in pairwise(dated)
        if below["end"] and not own["end"]
    }
    if len(gaps) < sum(not found["end"] for _, found in dated) or {0, 1}.isdisjoint(gaps.values()):
        return list(blocks)
    return [
        replace(block, text=block.text.replace(" ", "\t", 1)) if index in gaps else block
        for index, block in enumerate(blocks)
    ]


def with_headers_apart(blocks: Sequence[Block]) -> list[Block]:
    """Headers that were typed as list items, or run into their description, become plain lines."""
    is_list = all(block.bullet for block in blocks)
    lines = (_sentence_as_header(block) for block in blocks if not is_table_head(block.text))
    lines = (part for line in lines for part in with_titles_stacked(line))
    blocks = list(_with_run_in_headers_apart(list(map(_with_label_marked, lines)), is_list))
    blocks = _with_tenures_attached(_with_earlier_jobs_apart(_with_employers_bare(blocks)))
    outer = min((block.indent for block in blocks if block.bullet), default=0)
    return [
        replace(block, bullet=False)
        if block.bullet and _is_listed_header(blocks, index, block.indent <= outer + 1, is_list)
        else block
        for index, block in enumerate(blocks)
    ]


def _with_run_in_headers_apart(lines: Sequence[Block], is_list: bool) -> Iterator[Block]:
    for index, line in enumerate(lines):
        parts = with_header_apart(line)
        is_duty = parts != [line] and line.bullet and not is_list
        yield from [line] if is_duty and _goes_on_a_list(line, lines[:index]) else parts


def _with_employers_bare(blocks: Sequence[Block]) -> Iterator[Block]:
    """`**Acme** — software for shops`, above a dated title, is an employer and a line about it."""
    for block, below in pairwise([*blocks, Block("")]):
        name, about = block.lead.rstrip(EDGES), block.text.removeprefix(block.lead)
        is_parted = about.strip() and (name != block.lead or about != f" {about.lstrip(EDGES)}")
        is_named = block.bold and block.lead and not (block.bullet or names_something(block))
        heads_role = is_named and header_dates(below) and has_title(read_header([below]))
        if is_parted and heads_role and below.spaced and not find_period(block.text):
            yield replace(block, text=name, lead="")
            yield Block(about.lstrip(EDGES), italic=True)
        else:
            yield block


def _with_earlier_jobs_apart(blocks: Iterable[Block]) -> list[Block]:
    """`A year on a farm (2013 to 2014).` is no part of a job above it that began in 2014."""
    apart: list[Block] = []
    began = None
    for block in blocks:
        told = find_period(block.text) if block.spaced and not block.bullet else None
        if dated := header_dates(block):
            began = dated.period.start
        elif told and told.is_range and told.before.endswith(" (") and told.after in (")", ")."):
            start, end = told.period.start, told.period.end
            if began and start and end and start.year < began.year >= end.year:
                dates = block.text[len(told.before) : -len(told.after)]
                apart.append(replace(block, text=f"{told.before[:-2]}\t{dates}"))
                continue
        apart.append(block)
    return apart


def _with_label_marked(block: Block) -> Block:
    """In `Business or sector Retail`, only its type sets the label off."""
    label, *rest = split_at_boundaries(block.text, block.restyled)
    if rest and ":" not in block.text and " " in label and is_label(label):
        return replace(block, text=f"{label}:{block.text[len(label) :]}")
    return block


def _with_tenures_attached(blocks: Sequence[Block]) -> list[Block]:
    """`9 years 2 months` under a name makes it the employer of the roles that follow."""
    attached: list[Block] = []
    is_first_role = False
    for index, block in enumerate(blocks):
        above = blocks[index - 1]
        is_name = index > 0 and names_something(above) and not header_dates(above)
        if is_name and re.fullmatch(TENURE, block.text):
            attached[-1] = replace(above, text=f"{above.text}\t{block.text}", spaced=True)
            is_first_role = True
        else:
            attached.append(replace(block, spaced=False) if is_first_role else block)
            is_first_role = False
    return attached


def _without_leader(block: Block) -> Block:
    """Puts a tab for a row of dots before the dates, and where the dates touch the last word."""
    text = _LEADER.sub("\t", block.text)
    return replace(block, text=text if block.bullet else _TOUCHING_DATE.sub("\t", text))


def _rejoined(above: Block, below: Block) -> list[Block] | None:
    lower = below.text.split("\t")
    upper = (_OPEN_RANGE.sub("\\1\t", above.text) if lower[1:] else above.text).split("\t")
    for side in (-1, 0):
        head, tail = upper[side], lower[side]
        whole = head + ("" if re.search(r"\d[-/]$", head[-2:]) else " ") + tail
        is_next_row = len(lower) == len(upper) > 1 and tail.islower() and head[-1:].isdigit()
        if (is_next_row and tail.isalpha()) or not _dates_span(whole, head, tail):
            continue
        upper[side] = whole
        del lower[side]
        if lower and len(upper) > 1 and above.bold and below.bold:
            above = replace(above, lead="")
            upper[-1 - side] += f" {' '.join(lower)}"
            lower = []
        rest = [replace(below, text="\t".join(lower), spaced=False)] if lower else []
        return [replace(above, text="\t".join(upper)), *rest]
    return None


def _dates_span(whole: str, head: str, tail: str) -> bool:
    # A month alone on its line has its year on the next one.
    is_month = tail[:3].title() in MONTHS and tail.rstrip(".").isalpha()
    dated = find_period(f"{whole} 2000" if is_month else whole)
    if dated is None or re.search(r"\d\.$", head[-2:]) or re.match(r" ?[-–—] ?\d", dated.after):
        return False
    if tail[0].isupper() and re.match(r" [a-z]", dated.after):  # `Currently taking a course`
        return False
    if re.fullmatch(r"\d\d?", head[len(dated.before) :]):  # The end of `Tier 1` is no day.
        return False
    return len(dated.before) < len(head) and len(dated.after) < len(tail)


def _sentence_as_header(block: Block) -> Block:
    """`Worked as a cook at Aldi from 2019 to 2021.` is a header."""
    dated = find_period(block.text)
    if dated is None or not dated.is_range or dated.after.strip(" .)"):
        return block
    dates = block.text[len(dated.before) :].rstrip(" .)")
    for pattern in _HEADER_SENTENCES:
        if told := pattern.fullmatch(dated.before.rstrip(" \t,(")):
            text = f"{told['title']}\t{told['company']}\t{dates}"
            return replace(block, text=text, bullet=False, lead="", spaced=True)
    return block


def _goes_on_a_list(item: Block, above: Sequence[Block]) -> bool:
    """`Teacher of the Year, 2023-24` is one more bullet, among those of a job that has a header."""
    siblings = list(takewhile(lambda line: line.bullet, reversed(above)))
    if item.spaced or not siblings or siblings[0].indent != item.indent:
        return False
    if item.bold and not siblings[-1].bold:
        return False
    return not header_dates(with_header_apart(siblings[-1])[0])


def _is_listed_header(blocks: Sequence[Block], index: int, outermost: bool, is_list: bool) -> bool:
    """`is_list` says that the section has only items, so that no other line can head them."""
    block, below = blocks[index], blocks[index + 1 : index + 3]
    nested = bool(below) and below[0].indent > block.indent + 1
    if is_field(block.text) and labelled(block.text)[0] not in known("term-labels"):
        return True
    listed = find_period(block.text)
    if outermost and listed and listed.is_range and not listed.before and is_list:
        return True
    if dated := header_dates(block):
        header = read_header([block])
        is_first_of_a_list = is_list and not (dated.is_range or nested or block.bold)
        if index == 0 and has_title(header) and not is_first_of_a_list:
            return True
        if dated.is_range and not dated.before and dated.after[:1] == "\t":
            return True  # The mark before it is a calendar icon.
        if header.names and not (is_list or nested) and _goes_on_a_list(block, blocks[:index]):
            return False
        leads = index == 0 or not header.names or (nested and below[0].bullet)
        return dated.is_range and (leads or (outermost and (block.bold or has_title(header))))
    if not below or not names_something(replace(block, bullet=False)):
        return False
    if below[0].bullet:
        return nested and bool(header_dates(below[0]))
    prominent = (
        index == 0 or (block.bold and not below[0].bold) or (block.spaced and not below[0].spaced)
    )
    return prominent and any(map(header_dates, takewhile(lambda line: not line.bullet, below)))
