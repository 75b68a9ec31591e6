"""Cutting a section into entries: each is a header, found by its dates, and a body."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from documents.formats.blocks import Block
from documents.formats.wrapping import starts_midway
from documents.resumes.layout.header import has_title, is_address, named_parts, read_header
from documents.resumes.layout.header_lines import with_headers_apart
from documents.resumes.layout.lines import (
    LIKE_A_TRADE,
    STAY,
    header_dates,
    is_description,
    is_sentence,
    names_a_project,
    names_something,
    title_score,
)
from documents.resumes.layout.periods import DatedLine
from documents.resumes.layout.places import is_unknown_place, split_place
from documents.resumes.layout.template import Group, complete_headers, unwrap_headers
from documents.resumes.layout.title_and_company import EDGES
from documents.resumes.layout.vocabulary import key, known
from language.counting import ends_in_abbreviation

_MOST_LINES = 4


def group_entries(section: Sequence[Block]) -> tuple[list[Block], list[Group]]:
    """The lines before the first header, and the entries."""
    blocks = with_headers_apart(section)
    dated = {index for index in range(len(blocks)) if _dates_an_entry(blocks, index)}
    described = {index - 2 for index in dated if _follows_described_employer(blocks, index)}
    undated = {index for index in _undated_anchors(blocks, dated) if index - 1 not in described}
    anchors = [i for i in sorted({*dated, *described, *undated}) if not _is_a_duty(blocks, i)]
    if not anchors:
        return blocks, []
    starts = [_earliest_start(blocks, anchors[0], 0)]
    for before, anchor in pairwise(anchors):
        floor = before + 1 + (before in described)
        start = _header_start(blocks, anchor, floor, anchors[0] - starts[0])
        starts.append(_past_strangers(blocks, start, anchor, blocks[starts[0] : anchors[0] + 1]))
    groups = []
    for start, anchor, stop in zip(starts, anchors, [*starts[1:], len(blocks)], strict=True):
        header, body = blocks[start : anchor + 1], blocks[anchor + 1 : stop]
        tallest = len(header) + _MOST_LINES * (anchor not in described)
        while body and len(header) < tallest and _extends(header, body):
            header.append(body.pop(0))
        groups.append(Group(header, body))
    complete_headers(groups)
    unwrap_headers(groups)
    _move_titles_into_headers(groups)
    _move_towns_into_headers(groups)
    return blocks[: starts[0]], groups


def _move_titles_into_headers(groups: Sequence[Group]) -> None:
    """Where the other headers end in a title, an unfamiliar one is in the same place."""
    heights = {len(g.header) for g in groups if has_title(read_header(g.header[-1:]))}
    for group in groups:
        could_grow = len(group.header) + 1 in heights and len(group.body) > 1
        is_name = could_grow and (names_something(group.body[0]) or _opens_on_title(group.body[0]))
        if is_name and not has_title(read_header(group.header), 2):
            group.header.append(group.body.pop(0))


def _opens_on_title(line: Block) -> bool:
    """`Lube tech, moved up after a year`"""
    title = line.text.partition(", ")[0]
    is_one_phrase = not (line.bullet or line.text.endswith((".", ":")))
    return is_one_phrase and title_score(title) >= 2 and not is_sentence(title)


def _move_towns_into_headers(groups: Sequence[Group]) -> None:
    """A short name between most headers and what they tell is the place, if it is no label."""
    found = [group for group in groups if _opens_with_a_town(group)]
    if not found:
        return
    placed = sum(bool(read_header(group.header).places) for group in groups)
    if len(found) + placed > max(1, len(groups) / 2):
        for group in found:
            group.header.append(group.body.pop(0))


def _opens_with_a_town(group: Group) -> bool:
    if len(group.body) < 2 or any(map(names_something, group.body[1:])):
        return False
    line = group.body[0]
    is_name = names_something(line) and not is_description(line.text) and not line.emphasised
    return is_name and is_unknown_place(line.text, 4) and not read_header(group.header).places


def _dates_an_entry(blocks: Sequence[Block], index: int) -> bool:
    """A range does. A single date must be more than a mention: `Employee of the Year, 2021`."""
    block, above = blocks[index], blocks[index - 1]
    dated = None if block.bullet else header_dates(block)
    if dated is None or names_a_project(block.text):
        return False
    if above.bullet and index and _is_aside(block, dated.after):
        return False
    if index and _ends_on_a_stay(block, above):
        return False
    set_apart = block.emphasised or block.spaced or index == 0 or above.bullet
    if set_apart or "\t" in block.text:
        return True
    header = read_header([block])
    if dated.is_range:
        return has_title(header, 2) or not _is_in_a_sentence(dated, block)
    if (above.spaced or index == 1) and header_dates(above) and not read_header([above]).names:
        return False  # It is the title of the dates above it.
    if not header.names or header.places or has_title(header):
        return True
    prominent = above.spaced or above.emphasised or index == 1 or title_score(above.text) >= 3
    return prominent and names_something(above) and not header_dates(above)


def _is_in_a_sentence(dated: DatedLine, line: Block) -> bool:
    """`On the van since 2024 tracing faults` is one more duty, among lines with no bullets."""
    runs_on = " since " in line.text or re.match(r" [a-z]", dated.after)
    return bool(runs_on and re.search(r"\b[a-z]+ $", dated.before)) and is_description(line.text)


def _ends_on_a_stay(line: Block, above: Block) -> bool:
    """`Fort Hood, TX (Iraq, 2009 - 2010)`, straight below a dated title, is of its header."""
    if line.spaced or above.bullet or not (STAY.search(line.text) and header_dates(above)):
        return False
    is_titled = has_title(read_header([above])) and not STAY.search(above.text)
    return is_titled and not has_title(read_header([line]), 2)


def _is_a_duty(blocks: Sequence[Block], index: int) -> bool:
    """`Head of Year since 2023`, in italics between a job's whole header and its bullets."""
    line = blocks[index]
    if not line.italic or line.bold or " since " not in line.text:
        return False
    opening = takewhile(lambda each: not each.bullet, reversed(blocks[:index]))
    job = next(filter(header_dates, opening), None)
    if job is None or job.italic or _is_complete([line]):
        return False
    return _is_complete([job]) and has_title(read_header([job]))


def _is_aside(line: Block, after_dates: str) -> bool:
    """`2019-20: seconded to head office`, straight below a bullet, tells more of the same job."""
    told = after_dates.lstrip(EDGES)
    is_told = told[:1].islower() and is_sentence(told) and title_score(told) < 3
    return is_told and not (line.spaced or line.emphasised)


def _follows_described_employer(blocks: Sequence[Block], index: int) -> bool:
    """An employer, a line about it, a gap, and then this line with a title and its dates."""
    if index < 2 or not blocks[index].spaced:
        return False
    employer, about, role = blocks[index - 2 : index + 1]
    if (
        not (employer.emphasised or (employer.bold and about.italic))
        or about.emphasised
        or about.bullet
        or about.text.istitle()
    ):
        return False
    if any(header_dates(line) or title_score(line.text) >= 2 for line in (employer, about)):
        return False
    is_told = len(about.text.split()) > 2 and not read_header([about]).places
    return is_told and names_something(employer) and has_title(read_header([role]), LIKE_A_TRADE)


def _undated_anchors(blocks: Sequence[Block], dated: set[int]) -> Iterator[int]:
    """The last line of each run of names that heads something although it has no dates."""
    settings = {blocks[index].setting for index in dated}
    runs = groupby(range(len(blocks)), lambda i: i in dated or names_something(blocks[i]))
    for run in (list(group) for is_names, group in runs if is_names):
        after = run[-1] + 1
        if len(run) > _MOST_LINES or not dated.isdisjoint(run):
            continue
        first, header = blocks[run[0]], read_header(blocks[run[0] : after])
        stands_out = first.emphasised or run[0] == 0
        if after == len(blocks):
            is_set_so = first.bold and first.spaced and first.setting in settings
            heads = is_set_so and has_title(header, LIKE_A_TRADE) and _is_complete(blocks[run[0] :])
        elif first.heading and first.setting in settings:
            heads = True
        elif blocks[after].bullet:
            says_when = "," in first.text and key(first.text.rpartition(",")[2]) in known("times")
            heads = has_title(header) or says_when or (stands_out and not dated)
        elif has_title(header):
            heads = stands_out or first.spaced
        else:  # An employer, then a sentence about it, then the first dated role there.
            named = stands_out or bool(header.places) or title_score(first.text) <= -3
            is_work = is_description(first.text) and not (stands_out or first.spaced)
            heads = named and not is_work and not dated.isdisjoint((after + 1, after + 2))
        if heads:
            yield run[-1]


def _earliest_start(blocks: Sequence[Block], anchor: int, floor: int) -> int:
    start = anchor
    while start > max(floor, anchor - _MOST_LINES) and names_something(blocks[start - 1]):
        if blocks[start].spaced and not _takes_line_above(blocks, start, anchor):
            break
        if _ends_a_description(blocks[start - 1], blocks[anchor]):
            break
        start -= 1
    return start


def _ends_a_description(line: Block, dated: Block) -> bool:
    """`returns and stock counts`, above `Aldi (2019-2021)`, is of the job before."""
    is_told = starts_midway(line.text) and is_description(line.text) and title_score(line.text) < 2
    return is_told and dated.text[:1].isupper() and not (line.spaced or line.emphasised)


def _takes_line_above(blocks: Sequence[Block], start: int, anchor: int) -> bool:
    """Whether a header reaches over a blank line for the line above it."""
    above, lines = blocks[start - 1], blocks[start : anchor + 1]
    earlier = blocks[start - 2] if start > 1 else None
    ends_an_address = not read_header([above]).names and not (earlier and header_dates(earlier))
    if blocks[start].heading and not above.heading:
        return earlier is None or (ends_an_address and earlier.heading)
    if above.emphasised or ((earlier is None or above.spaced) and _brings_employer(above, lines)):
        return True
    stands_alone = earlier is None or above.spaced or earlier.bullet or ends_an_address
    brings_title = title_score(above.text) >= 3 and not has_title(read_header(lines))
    # A line that clings to the list above ends that entry, if this header can do without it.
    below = [] if above.spaced else takewhile(names_something, blocks[anchor + 1 : anchor + 3])
    return stands_alone and (brings_title or not _is_complete([*lines, *below]))


def _brings_employer(above: Block, lines: Sequence[Block]) -> bool:
    """Below `Elm Airways | Erie, PA`, the header `Purser, International` names no employer."""
    upper, lower = read_header([above]), read_header(lines)
    if len(upper.names) != 1 or not upper.places or has_title(upper, 2) or lower.places:
        return False
    has_its_own = any(name.score <= -3 and " " in name.text for name in named_parts(lower))
    return len(lower.names) == 1 and not has_its_own


def _header_start(blocks: Sequence[Block], anchor: int, floor: int, usual: int) -> int:
    """With no bullet or gap to end the entry above, the first header shows the usual height."""
    start = _earliest_start(blocks, anchor, floor)
    if start > floor and (blocks[start - 1].bullet or blocks[start].spaced):
        return start
    marked = [i for i in range(start, anchor + 1) if blocks[i].spaced]
    if marked and (len(marked) == 1 or start > floor):
        return marked[0]
    emphasised = (i for i in range(start, anchor) if blocks[i].emphasised and i > floor)
    return min(next(emphasised, anchor), max(start, anchor - usual))


def _past_strangers(
    blocks: Sequence[Block], start: int, anchor: int, first_header: Sequence[Block]
) -> int:
    """Small lines above the one that is set as the first header opens end the entry before."""
    opening = first_header[0]
    for index in range(start, anchor + 1):
        line = blocks[index]
        if line.setting == opening.setting:
            below = takewhile(names_something, blocks[anchor + 1 : anchor + 3])
            is_smaller = blocks[start].size < opening.size - 1 and "\t" in blocks[start].text
            is_spare = is_smaller or _is_complete([*blocks[index : anchor + 1], *below])
            return index if is_spare else start
        if (line.size, line.bold) >= (opening.size, opening.bold):
            break
    return start


def _is_complete(lines: Sequence[Block]) -> bool:
    header = read_header(lines)
    return len(header.names) > 1 or (len(named_parts(header)) > 1 and has_title(header, 2))


def _only_tells(line: Block) -> bool:
    """`warehouses, bins, some labouring` is no employer, although the header may lack one."""
    text = line.text
    if len(text.split()) < 4 or line.emphasised or line.overflows or "\t" in text:
        return False
    ends_a_sentence = text.endswith(".") and not ends_in_abbreviation(text)
    runs_on = "," in text or len(text.split()) > 5
    return ends_a_sentence or (is_description(text) and runs_on and not split_place(text)[1])


def _extends(lines: Sequence[Block], rest: Sequence[Block]) -> bool:
    """Whether the first of the remaining lines belongs to the header and not to the body."""
    if rest[0].text.endswith(":") and not rest[0].bullet and title_score(rest[0].text) >= 3:
        return len(rest[0].text.split()) <= 6 and not has_title(read_header(lines), 2)
    if not names_something(rest[0]):
        return not rest[0].bullet and is_address(rest[0].text)
    have, more = read_header(lines), read_header(rest[:1])
    if have.names and more.names and _only_tells(rest[0]) and not has_title(more):
        return False
    if not more.names or rest[0].overflows or not _is_complete(lines):
        return True
    if len(have.names) > 1:
        one_is_a_place = "," in have.names[-1].text and is_unknown_place(have.names[-1].text)
        return not has_title(have) if has_title(more) else one_is_a_place and not has_title(have, 2)
    # `Nurse, Oncology East` looks complete until its employer follows.
    if any(name.score <= -3 for name in named_parts(have)):
        return False
    is_employer = more.names[0].score < 0 and not is_description(rest[0].text)
    return is_employer or bool(more.places) or (len(rest) > 1 and rest[1].bullet)
