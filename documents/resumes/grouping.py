"""Cutting a section into entries: each is a header, found by its dates, and a body."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from documents.formats.blocks import Block
from documents.resumes.header import read_header, split_name
from documents.resumes.lines import header_dates, names_something, title_score

_MOST_LINES = 3


@dataclass
class Group:
    header: list[Block]
    body: list[Block]


def group_entries(blocks: Sequence[Block]) -> tuple[list[Block], list[Group]]:
    """The lines before the first header, and the entries."""
    blocks = _with_listed_headers(blocks)
    anchors = [i for i, block in enumerate(blocks) if not block.bullet and header_dates(block)]
    anchors = sorted({*anchors, *_undated_anchors(blocks, set(anchors))})
    if not anchors:
        return list(blocks), []
    starts: list[int] = []
    for number, anchor in enumerate(anchors):
        floor = anchors[number - 1] + 1 if number else 0
        usual = anchors[0] - starts[0] if number else _MOST_LINES
        starts.append(_header_start(blocks, anchor, floor, usual))
    groups = []
    for start, anchor, stop in zip(starts, anchors, [*starts[1:], len(blocks)], strict=True):
        end = _header_end(blocks, start, anchor, stop)
        groups.append(Group(blocks[start:end], blocks[end:stop]))
    return blocks[: starts[0]], groups


def _with_listed_headers(blocks: Sequence[Block]) -> list[Block]:
    """Some resumes make each job a list item. Such an item is a header, not a fact."""
    outer = min((block.indent for block in blocks if block.bullet), default=0)

    def heads(index: int, block: Block) -> bool:
        dated = header_dates(block) if block.bullet and block.indent <= outer + 1 else None
        if dated is None:
            return False
        rest = f"{dated.before} {dated.after}"
        header = read_header([block])
        titled = any(name.score >= 2 for whole in header.names[:2] for name in split_name(whole))
        return (dated.is_range and (titled or index == 0 or block.bold)) or (
            titled and index == 0 and bool(rest)
        )

    return [replace(b, bullet=False) if heads(i, b) else b for i, b in enumerate(blocks)]


def _undated_anchors(blocks: Sequence[Block], dated: set[int]) -> list[int]:
    """The last line of each run of names that holds a job title, has no dates and heads a list."""
    found = []
    start = 0
    for index, block in enumerate(blocks):
        if index in dated or names_something(block):
            continue
        run = range(start, index)
        if 0 < len(run) <= _MOST_LINES and dated.isdisjoint(run) and (block.bullet or not dated):
            names = read_header(blocks[start:index]).names
            titled = any(n.score >= 3 for whole in names for n in split_name(whole))
            after_list = start == 0 or blocks[start - 1].bullet or blocks[start].spaced
            if (titled and after_list and not _dated_below(blocks, index, dated)) or (
                not dated
                and (blocks[start].heading or blocks[start].bold or start == 0)
                and block.bullet
            ):
                found.append(index - 1)
        start = index + 1
    return found


def _dated_below(blocks: Sequence[Block], index: int, dated: set[int]) -> bool:
    return not blocks[index].bullet and index + 1 in dated


def _header_start(blocks: Sequence[Block], anchor: int, floor: int, usual: int) -> int:
    start = anchor
    while start > floor and anchor - start < _MOST_LINES and names_something(blocks[start - 1]):
        if (
            blocks[start].spaced
            and _is_complete(blocks[start : anchor + 1])
            and not _is_employer_line(blocks, start - 1)
        ):
            break
        start -= 1
        if (
            blocks[start].heading
            and blocks[start].spaced
            and not (start and blocks[start - 1].heading)
        ):
            return start
    if start == anchor or floor == 0:
        return start
    # With no bullet or gap to end the entry above, the first entry shows how headers are laid out.
    if start > floor and blocks[start - 1].bullet:
        return start
    gaps = [i for i in range(start, anchor + 1) if blocks[i].spaced]
    if gaps and (len(gaps) == 1 or start > floor):
        return gaps[0]
    return max(start, anchor - usual)


def _is_employer_line(blocks: Sequence[Block], index: int) -> bool:
    """An emphasised name straight after a list, or at the top, belongs to what follows it."""
    block = blocks[index]
    opens = index == 0 or blocks[index - 1].bullet
    return (opens or block.heading) and title_score(block.text) < 2


def _is_complete(lines: Sequence[Block]) -> bool:
    names = read_header(lines).names
    if len(names) == 1:
        names = split_name(names[0])
        return len(names) == 2 and max(name.score for name in names) >= 2
    return len(names) >= 2


def _header_end(blocks: Sequence[Block], start: int, anchor: int, stop: int) -> int:
    end = anchor + 1
    while end < stop and end - anchor <= _MOST_LINES and names_something(blocks[end]):
        have, more = read_header(blocks[start:end]).names, read_header([blocks[end]]).names
        if more and not _is_wanted(len(have), more[0].score, blocks, start, end, stop):
            break
        end += 1
    return end


def _is_wanted(
    have: int, score: float, blocks: Sequence[Block], start: int, end: int, stop: int
) -> bool:
    """Whether one more line of names belongs to the header and not to the body."""
    if not _is_complete(blocks[start:end]):
        return True
    names = read_header(blocks[start:end]).names
    if have >= 2:
        return score >= 3 and all(name.score < 2 for name in names)
    # `Nurse, Oncology East` looks complete until its employer follows.
    before_list = end + 1 < stop and blocks[end + 1].bullet
    has_employer = any(name.score <= -3 for name in split_name(names[0]))
    return not has_employer and (
        score < 0 or before_list or bool(read_header([blocks[end]]).places)
    )
