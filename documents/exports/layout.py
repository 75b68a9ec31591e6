"""The resume as a run of lines. Every format prints these, so no two formats can differ."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from domain.resume import Contact, Entry, Position, Resume

Style = Literal["name", "headline", "contact", "heading", "entry", "paragraph", "bullet"]
SEPARATOR = " | "

# XML forbids these, and in a text file they drive the terminal that shows it.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Row:
    style: Style
    text: str
    dates: str = ""
    detail: str = ""
    """An entry's company or school, and its place."""
    compact: bool = False
    """An entry whose detail shares the title's line: a position with no bullets."""

    @property
    def parts(self) -> tuple[str, ...]:
        """The row's text in the order that a page shows it."""
        rest = (self.detail, self.dates) if self.compact else (self.dates, self.detail)
        return tuple(filter(None, (self.text, *rest)))


@dataclass(frozen=True)
class Layout:
    title: str
    author: str
    paper: Literal["us-letter", "a4"]
    rows: tuple[Row, ...]
    unprintable: tuple[str, ...]
    """Control characters that were taken out."""


def lay_out(resume: Resume, headings: Sequence[str] = ()) -> Layout:
    """`headings` gives the order of the sections that hold positions."""
    rows = list(_rows(resume, headings))
    unprintable = _UNPRINTABLE.findall("".join(part for row in rows for part in row.parts))
    cleaned = (
        Row(row.style, one_line(row.text), one_line(row.dates), one_line(row.detail), row.compact)
        for row in rows
    )
    name = one_line(resume.contact.name)
    return Layout(
        title=f"{name} Resume".strip(),
        author=name,
        paper=_paper(resume.contact),
        rows=tuple(row for row in cleaned if row.parts),
        unprintable=tuple(dict.fromkeys(unprintable)),
    )


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).split())


def joined(*parts: str) -> str:
    return SEPARATOR.join(filter(None, parts))


def _rows(resume: Resume, headings: Sequence[str]) -> Iterator[Row]:
    contact = resume.contact
    yield Row("name", contact.name)
    yield Row("headline", resume.headline)
    yield Row("contact", joined(contact.location, contact.phone, contact.email, *contact.other))
    yield Row("contact", joined(*contact.links))

    sections: dict[str, list[Row]] = {}
    if resume.summary:
        sections["Summary"] = [Row("paragraph", resume.summary)]
    sections |= {heading: [] for heading in headings if heading not in sections}
    for position in resume.positions:
        sections.setdefault(position.heading, []).extend(_position(position))
    for section in resume.sections:
        for entry in section.entries:
            sections.setdefault(section.title, []).extend(_entry(entry))
    for heading, rows in sections.items():
        if rows:
            yield Row("heading", heading)
            yield from rows


def _position(position: Position) -> Iterator[Row]:
    title, *rest = [*filter(None, (position.title, position.company, position.location))] or [""]
    yield Row("entry", title, position.period.label, joined(*rest), compact=not position.facts)
    yield from (Row("bullet", fact.text) for fact in position.facts)


def _entry(entry: Entry) -> Iterator[Row]:
    title, detail = (entry.title, entry.subtitle) if entry.title else (entry.subtitle, "")
    yield Row("entry", title, entry.period.label, detail)
    yield from (Row("bullet" if line.bullet else "paragraph", line.text) for line in entry.lines)


def _paper(contact: Contact) -> Literal["us-letter", "a4"]:
    """A phone number from outside North America is the best sign of where A4 is expected."""
    return "a4" if re.match(r"\W*(\+\s*[2-9]|0(?!01))", contact.phone) else "us-letter"
