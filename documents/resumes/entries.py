"""The sections that are carried over untouched: education, projects, skills and the rest."""

from collections.abc import Sequence
from typing import cast, get_args

from documents.formats.blocks import Block
from documents.resumes.header import without_dates
from documents.resumes.lines import header_dates, names_something
from documents.resumes.places import is_place
from documents.resumes.vocabulary import mentions
from domain.dates import Period
from domain.resume import Entry, Line, Section, SectionKind

_LISTS = ("skills", "languages", "interests", "references")


def section_kind(kind: str) -> SectionKind:
    return cast(SectionKind, kind) if kind in get_args(SectionKind) else "other"


def read_section(title: str, kind: str, blocks: Sequence[Block]) -> Section:
    runs: list[tuple[list[Block], list[Block]]] = []
    for index, block in enumerate(blocks):
        head, body = runs[-1] if runs else ([], [])
        if not _could_head(block, kind):
            runs += [] if runs else [(head, body)]
            body.append(block)
        elif head and not body and _extends(head, block, kind):
            head.append(block)
        elif _starts_entry(block, blocks[index + 1 : index + 3], kind, head):
            runs.append(([block], []))
        else:
            runs += [] if runs else [(head, body)]
            body.append(block)
    entries = tuple(_entry(head, body) for head, body in runs)
    return Section(title=title, kind=section_kind(kind), entries=entries)


def _could_head(block: Block, kind: str) -> bool:
    if kind in _LISTS:
        return not block.bullet and (block.heading or (block.bold and not block.lead))
    if not block.bullet and header_dates(block):
        return True
    return (names_something(block) and ": " not in block.text[:25]) or (
        block.heading and not block.bullet
    )


def _extends(head: Sequence[Block], block: Block, kind: str) -> bool:
    """Whether the line goes on with the header above it."""
    dated = header_dates(block)
    if dated and any(map(header_dates, head)):
        return False
    rest = without_dates(dated.before, dated.after) if dated else block.text
    if not rest or is_place(rest):
        return True
    first = head[0]
    if kind in _LISTS or len([b for b in head if _without_period(b)]) > 1 or block.heading:
        return False
    if kind == "education":
        repeats = (
            all(mentions(b.text, name) for b in (first, block)) for name in ("degrees", "schools")
        )
        return not any(repeats)
    differs = (first.bold, first.heading, first.italic) != (block.bold, block.heading, block.italic)
    return differs or (kind in ("projects", "volunteer") and not block.spaced)


def _starts_entry(block: Block, below: Sequence[Block], kind: str, head: Sequence[Block]) -> bool:
    if block.heading or (block.bold and not block.lead) or header_dates(block):
        return True
    if kind == "education":
        return mentions(block.text, "schools") or (
            mentions(block.text, "degrees") and "gpa" not in block.text.lower()
        )
    if kind in ("projects", "volunteer") and any(not b.bullet and header_dates(b) for b in below):
        return not head or block.spaced or not head[0].bold
    return bool(below) and below[0].bullet


def _without_period(block: Block) -> str:
    dated = header_dates(block)
    return without_dates(dated.before, dated.after) if dated else block.text


def _entry(head: Sequence[Block], body: Sequence[Block]) -> Entry:
    period = Period()
    names = []
    for block in head:
        dated = header_dates(block)
        # `Expires: 2027` would say something else as a bare date.
        if dated and not dated.before.rstrip().lower().endswith(_QUALIFIERS):
            period = dated.period
            names.append(_without_period(block))
        else:
            names.append(block.text)
    title, *rest = [name.replace("\t", ", ") for name in names if name] or [""]
    lines = tuple(Line(text=_line_text(block), bullet=block.bullet) for block in body)
    return Entry(title=title, subtitle=", ".join(rest), period=period, lines=lines)


def _line_text(block: Block) -> str:
    """Cells are kept apart, so that a grid of skills does not run together."""
    return block.plain if block.bullet else block.text.replace(":\t", ": ").replace("\t", " | ")


_QUALIFIERS = (
    ":",
    "expires",
    "exp",
    "exp.",
    "expiry",
    "through",
    "until",
    "issued",
    "completed",
    "renewed",
    "valid to",
    "graduating",
)
