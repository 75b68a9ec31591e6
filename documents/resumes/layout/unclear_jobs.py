"""Lines among the jobs that have no header to read. They keep their words and their place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from documents.formats.blocks import Block
from documents.resumes.layout.header import read_header
from documents.resumes.layout.lines import is_label, names_a_project
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.template import Group
from domain.dates import Period
from language.counting import sentences

_LONGEST_TITLE = 25


def with_unclear_jobs(before: Sequence[Block], groups: Sequence[Group]) -> list[Group]:
    """The entries, with one more for each stretch above or among them that is none of theirs."""
    found = [unclear_group(lines) for lines in _stretches(before)]
    for group in groups:
        stay = read_header(group.header).period if group.is_clear else Period()
        starts = [at for at in range(len(group.body)) if _is_another_job(group.body, at, stay)]
        own, *others = (group.body[a:b] for a, b in pairwise([0, *starts, len(group.body)]))
        found += [replace(group, body=own), *map(unclear_group, others)]
    return found


def _stretches(lines: Sequence[Block]) -> Iterator[Sequence[Block]]:
    """Each ends with its list."""
    pairs = enumerate(pairwise(lines), 1)
    starts = [at for at, (above, line) in pairs if above.bullet and not line.bullet]
    yield from (lines[a:b] for a, b in pairwise([0, *starts, len(lines)]) if a < b)


def _is_another_job(body: Sequence[Block], at: int, stay: Period) -> bool:
    """A paragraph that opens on a stretch of time wholly before or after the job above it."""
    line = body[at]
    is_apart = line.spaced or (at > 0 and body[at - 1].bullet)
    if line.bullet or not is_apart or names_a_project(line.text):
        return False
    told = find_period("".join(sentences(line.plain)[:1]))
    if not (told and told.is_range and told.period.start and stay.start):
        return False
    start, end = told.period.start.year, told.period.end
    if end and start < stay.start.year >= end.year:
        return True
    return bool(stay.end and stay.start.year < start >= stay.end.year) and (
        end is None or end.year > start
    )


def unclear_group(lines: Sequence[Block]) -> Group:
    """Its first sentence heads it, if that is short enough."""
    first, *rest = lines
    opening, *more = sentences(first.plain) or [""]
    if first.bullet or is_label(first.text) or len(opening.split()) > _LONGEST_TITLE:
        return Group([Block("")], list(lines), is_clear=False)
    told = [Block(" ".join(more))] if more else []
    return Group([replace(first, text=opening)], [*told, *rest], is_clear=False)
