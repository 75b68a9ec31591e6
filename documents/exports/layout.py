"""The resume as a run of lines. Every format prints these, so no two formats can differ."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from domain.resume import Contact, Entry, Position, Resume, lines_of

Style = Literal["name", "headline", "contact", "heading", "entry", "paragraph", "bullet"]
SEPARATOR = " | "
_LINE_CHARS = 100
_LISTS_TOOLS = re.compile(r"^[^:]{2,30}: |\t| [|•·] ")

# XML forbids control characters, and a private-use one means something else in every font.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\uf8ff\ufffe\uffff]")


@dataclass(frozen=True)
class Row:
    style: Style
    text: str
    detail: str = ""
    """An entry's company, place and dates. Text extractors misplace dates set at the margin."""
    compact: bool = False
    """An entry whose detail shares the title's line, as a position with no bullets does."""


@dataclass(frozen=True)
class Layout:
    title: str
    author: str
    paper: Literal["us-letter", "a4"]
    rows: tuple[Row, ...]
    unprintable: tuple[str, ...]
    """Control and private-use characters that were taken out."""
    tight: bool = False

    @property
    def texts(self) -> list[str]:
        return [text for row in self.rows for text in (row.text, row.detail) if text]

    def tightened(self) -> "Layout":
        """For saving a page: smaller type, and each entry's header on one line where it fits."""
        rows = (
            replace(row, compact=row.compact or len(row.text + row.detail) <= _LINE_CHARS)
            for row in self.rows
        )
        return replace(self, rows=tuple(rows), tight=True)


def lay_out(resume: Resume, headings: Sequence[str] = ()) -> Layout:
    """`headings` gives the order of the sections that hold positions."""
    rows = list(_rows(resume, headings))
    unprintable = _UNPRINTABLE.findall("".join(row.text + row.detail for row in rows))
    cleaned = (replace(row, text=one_line(row.text), detail=one_line(row.detail)) for row in rows)
    name = one_line(resume.contact.name)
    return Layout(
        title=f"{name} Resume".strip(),
        author=name,
        paper=_paper(resume.contact),
        rows=tuple(row for row in cleaned if row.text or row.detail),
        unprintable=tuple(dict.fromkeys(unprintable)),
    )


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


def joined(*parts: str) -> str:
    return SEPARATOR.join(filter(None, parts))


def _rows(resume: Resume, headings: Sequence[str]) -> Iterator[Row]:
    contact = resume.contact
    yield Row("name", contact.name)
    yield Row("headline", resume.headline)
    reach = joined(contact.location, contact.phone, contact.email)
    links = joined(*contact.links, *contact.other)
    lines = [joined(reach, links)] if len(reach + links) <= _LINE_CHARS else [reach, links]
    yield from (Row("contact", line) for line in lines)

    sections: dict[str, list[Row]] = {}
    if resume.summary:
        capitals = any(position.heading.isupper() for position in resume.positions)
        sections["SUMMARY" if capitals else "Summary"] = [Row("paragraph", resume.summary)]
    order = (*resume.order, *headings)
    sections |= {heading: [] for heading in order if heading not in sections}
    for position in resume.timeline:
        sections.setdefault(position.heading, []).extend(_position(position))
    for section in resume.sections:
        for entry in section.entries:
            sections.setdefault(section.title, []).extend(_entry(entry))
    for heading, rows in sections.items():
        if rows:
            yield Row("heading", heading)
            yield from rows


def _position(position: Position) -> Iterator[Row]:
    header = (position.title, position.company, position.location, position.period.label)
    yield _header(header, compact=not position.facts)
    # A list of tools closes a position. A note on the hours or the employer opens it.
    closing = [line for line in position.context if _LISTS_TOOLS.search(line)]
    yield from (Row("paragraph", line) for line in position.context if line not in closing)
    opening = list(takewhile(lambda fact: fact.kind == "prose", position.facts))
    yield Row("paragraph", " ".join(fact.text for fact in opening))
    yield from (Row("bullet", line) for line in lines_of(position.facts[len(opening) :]))
    yield from (Row("paragraph", line) for line in closing)


def _entry(entry: Entry) -> Iterator[Row]:
    yield _header((entry.title, entry.subtitle, entry.period.label), compact=not entry.subtitle)
    yield from (Row("bullet" if line.bullet else "paragraph", line.text) for line in entry.lines)


def _header(fields: Sequence[str], *, compact: bool) -> Row:
    first, *rest = [*filter(None, fields)] or [""]
    return Row("entry", first, joined(*rest), compact)


def _paper(contact: Contact) -> Literal["us-letter", "a4"]:
    """A phone number from outside North America is the best sign of where A4 is expected."""
    return "a4" if re.match(r"\W*(\+\s*[2-9]|0(?!01))", contact.phone) else "us-letter"
