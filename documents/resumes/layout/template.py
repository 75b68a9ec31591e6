"""A resume sets every entry the same way, so the plain entries show how to read the others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from documents.formats.blocks import Block, continued
from documents.resumes.layout.header import Header, named_parts, read_header
from documents.resumes.layout.lines import header_dates, is_label

_LONGEST_HEADER_LINE = 16
_SHORTEST_WRAPPED = 30


@dataclass
class Group:
    header: list[Block]
    body: list[Block]
    is_clear: bool = True
    """If not, its header is only its opening words, and is not to be cut into names."""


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


def unwrap_headers(groups: Sequence[Group]) -> None:
    """Where other headers have one line of a setting, a long one and the next are that line."""
    in_bodies = {line.setting for group in groups for line in group.body}
    for group in groups:
        for index, (upper, lower) in enumerate(pairwise(group.header)):
            counts = [sum(line.setting == upper.setting for line in g.header) for g in groups]
            names, tab, beside = upper.text.partition("\t")
            is_pair = upper.setting == lower.setting and not lower.spaced
            is_long = len(names) >= _SHORTEST_WRAPPED and not (tab and "\t" in lower.text)
            is_unusual = (
                2 * counts.count(1) >= max(1, len(groups)) and upper.setting not in in_bodies
            )
            if is_pair and is_long and is_unusual and not header_dates(replace(upper, text=names)):
                whole = continued(replace(upper, text=names, lead=""), lower)
                group.header[index : index + 2] = [replace(whole, text=whole.text + tab + beside)]
                break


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
        return [i for i in found[-1:] if i or header_dates(lines[i])]

    return [
        header if header.places else read_header(group.header, place_lines(group.header))
        for group, header in zip(groups, headers, strict=True)
    ]
