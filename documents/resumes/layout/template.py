"""A resume sets every entry the same way, so the plain entries show how to read the others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from documents.formats.blocks import Block
from documents.resumes.layout.header import Header, named_parts, read_header
from documents.resumes.layout.lines import header_dates, is_label

_LONGEST_HEADER_LINE = 16


@dataclass
class Group:
    header: list[Block]
    body: list[Block]


def complete_headers(groups: Sequence[Group]) -> None:
    """A line next to a header belongs to it if it is set as only header lines are."""
    in_headers = Counter(s for group in groups for s in {line.setting for line in group.header})
    in_bodies = {
        line.setting
        for group in groups
        for index, line in enumerate(group.body)
        if line.bullet or 0 < index < len(group.body) - 1
    }

    def belongs(line: Block, group: Group) -> bool:
        is_missing = all(line.setting != other.setting for other in group.header)
        is_usual = 2 * in_headers[line.setting] >= max(1, len(groups) - 1)
        could_be = len(line.text.split()) <= _LONGEST_HEADER_LINE and not is_label(line.text)
        return is_missing and is_usual and could_be and line.setting not in in_bodies

    for above, group in pairwise([Group([], []), *groups]):
        opens = {other.header[0].setting for other in groups}
        last = above.body[-1] if above.body else None
        if last and not last.bullet and last.setting in opens and belongs(last, group):
            group.header.insert(0, above.body.pop())
    for group in groups:
        if group.body and not group.body[0].bullet and belongs(group.body[0], group):
            group.header.append(group.body.pop(0))


def read_headers(groups: Sequence[Group]) -> list[Header]:
    """A line that is set as the places of complete headers are is a place, whatever it says."""
    headers = [read_header(group.header) for group in groups]
    settings = set()
    for group, header in zip(groups, headers, strict=True):
        named = {group.header[name.line].setting for name in header.names}
        if len(named_parts(header)) > 1:
            settings |= {group.header[line].setting for line in header.place_lines} - named

    def place_lines(lines: Sequence[Block]) -> list[int]:
        found = [i for i, line in enumerate(lines) if line.setting in settings]
        return [i for i in found[-1:] if i and not header_dates(lines[i])]

    return [
        header if header.places else read_header(group.header, place_lines(group.header))
        for group, header in zip(groups, headers, strict=True)
    ]
