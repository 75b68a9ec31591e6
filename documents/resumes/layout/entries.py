"""The sections that are carried over untouched: education, projects, skills and the rest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import cast, get_args

from documents.formats.blocks import Block
from documents.resumes.layout.header import without_dates
from documents.resumes.layout.lines import header_dates, names_something
from documents.resumes.layout.periods import DatedLine
from documents.resumes.layout.places import is_place
from documents.resumes.layout.vocabulary import mentions
from domain.dates import Period
from domain.resume import Entry, Line, Section, SectionKind

_LISTS = ("skills", "languages", "interests", "references")
_LIKE_JOBS = ("projects", "volunteer")
_SET_OFF = re.compile(r"(?:^|[\t,|•·(]| [-–—]) ?$")
_FEWEST_TAGS = 4


def section_kind(kind: str) -> SectionKind:
    return cast(SectionKind, kind) if kind in get_args(SectionKind) else "other"


def read_section(title: str, kind: str, lines: Sequence[Block]) -> Section:
    blocks = list(_with_tags_joined(lines) if kind == "skills" else lines)
    runs: list[tuple[list[Block], list[Block]]] = [([], [])]
    for index, block in enumerate(blocks):
        head, body = runs[-1]
        if not _could_head(block, kind):
            body.append(block)
        elif head and not body and _extends(head, block, kind):
            head.append(block)
        elif _starts_entry(block, blocks[index + 1 : index + 3], kind, head):
            runs.append(([block], []))
        else:
            body.append(block)
    entries = tuple(_entry(head, body) for head, body in runs if head or body)
    return Section(title=title, kind=section_kind(kind), entries=entries)


def _with_tags_joined(blocks: Sequence[Block]) -> Iterator[Block]:
    """A cloud of skills has no lines of its own, and would fill a page at one skill a line."""

    def are_tags(block: Block) -> bool:
        brief = all(len(cell.split()) <= 4 for cell in block.text.split("\t"))
        return brief and not (block.bullet or block.emphasised or re.search("[:,•|]", block.text))

    for is_cloud, group in groupby(blocks, are_tags):
        run = list(group)
        tags = [cell for block in run for cell in block.text.split("\t")]
        joins = is_cloud and len(tags) >= _FEWEST_TAGS
        yield from [replace(run[0], text=", ".join(tags))] if joins else run


def _own_dates(block: Block) -> DatedLine | None:
    """Dates that can be moved without changing the line: not `Expires 2027` or `(ICML 2022)`."""
    dated = None if block.bullet else header_dates(block)
    if dated is None or not _SET_OFF.search(dated.before[-4:]):
        return None
    in_brackets = dated.before.count("(") > dated.before.count(")")
    if in_brackets and not (dated.before.endswith("(") and dated.after.startswith(")")):
        return None
    rest = dated.after.removeprefix(")")
    return dated if not rest or not dated.before or re.match(r" ?[\t|•·]", rest) else None


def _names(block: Block) -> str:
    dated = _own_dates(block)
    return without_dates(dated.before, dated.after) if dated else block.text


def _could_head(block: Block, kind: str) -> bool:
    if block.bullet or block.heading:
        return not block.bullet
    if kind in _LISTS:
        return block.emphasised
    return bool(_own_dates(block)) or (names_something(block) and ": " not in block.text[:25])


def _extends(head: Sequence[Block], block: Block, kind: str) -> bool:
    """Whether the line goes on with the header above it."""
    if _own_dates(block) and any(map(_own_dates, head)):
        return False
    if not _names(block) or is_place(_names(block)):
        return True
    if kind in _LISTS or block.heading or sum(bool(_names(line)) for line in head) > 1:
        return False
    first = head[0]
    if kind == "education":
        both = (mentions(first.text, n) and mentions(block.text, n) for n in ("degrees", "schools"))
        return not any(both)
    differs = (first.bold, first.heading, first.italic) != (block.bold, block.heading, block.italic)
    return differs or (kind in _LIKE_JOBS and not block.spaced) or not _names(first)


def _starts_entry(block: Block, below: Sequence[Block], kind: str, head: Sequence[Block]) -> bool:
    if block.emphasised or _own_dates(block):
        return True
    if kind == "education":
        return mentions(block.text, "schools") or mentions(block.text, "degrees")
    if kind in _LIKE_JOBS and any(line.bullet or _own_dates(line) for line in below):
        return not head or block.spaced or not head[0].bold
    return bool(below) and below[0].bullet


def _entry(head: Sequence[Block], body: Sequence[Block]) -> Entry:
    period = next((dated.period for dated in map(_own_dates, head) if dated), Period())
    title, *rest = [name.replace("\t", ", ") for name in map(_names, head) if name] or [""]
    lines = tuple(Line(text=_line_text(block), bullet=block.bullet) for block in body)
    return Entry(title=title, subtitle=", ".join(rest), period=period, lines=lines)


def _line_text(block: Block) -> str:
    """Cells are kept apart, so that a grid does not run together."""
    return block.plain if block.bullet else block.text.replace(":\t", ": ").replace("\t", " | ")
