"""Short placements, listed one below another, above one list of what was done in them all."""

from collections.abc import Sequence

from documents.formats.blocks import Block
from documents.resumes.layout.facts import read_body
from documents.resumes.layout.header import read_header
from documents.resumes.layout.links import links_in
from documents.resumes.layout.template import Group
from documents.resumes.layout.vocabulary import mentions
from domain.resume import Position

_LONGEST_MONTHS = 6


def shared_rotations(groups: Sequence[Group], heading: str) -> Position | None:
    """One position with no title, since nothing says that the list is the last row's alone."""
    *above, last = groups
    are_rows = all(len(group.header) == 1 for group in groups) and not any(g.body for g in above)
    if not (above and are_rows and last.body) or any(g.header[0].spaced for g in groups[1:]):
        return None
    rows = [group.header[0] for group in groups]
    is_training = mentions(heading, "placements") or "clinical" in heading.lower()
    if not (is_training and all(map(_is_short, rows))):
        return None
    facts, context = read_body(last.body)
    return Position(
        title="",
        heading=heading,
        facts=facts,
        context=(*(row.text.replace("\t", ", ") for row in rows), *context),
        links=links_in([*rows, *last.body]),
    )


def _is_short(row: Block) -> bool:
    stay = read_header([row]).period
    if stay.start and stay.end:
        return stay.end.month_index - stay.start.month_index <= _LONGEST_MONTHS
    return True
