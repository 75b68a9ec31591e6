"""A resume as the lines of a correction file."""

from collections.abc import Iterator
from itertools import pairwise

from documents.resumes.corrections.lines import escaped
from domain.dates import Period
from domain.resume import Entry, Fact, Link, Position, Resume

INSTRUCTIONS = """\
# This is how your resume was read. Correct it and save it: every command then uses this reading.
# Change, move, add or delete any line. Keep the word before the colon; "-" opens a bullet.
# Add [private] to a line, and it is neither sent to a model nor printed.
# On "job:", "entry:" or "section:", it hides all of that job, entry or section.
# Delete a "check:" line once you have seen to it. Delete this file to start again.
"""


def as_text(resume: Resume) -> str:
    return "".join(f"{escaped(line)}\n" for line in _lines(resume))


def _lines(resume: Resume) -> Iterator[str]:
    contact = resume.contact
    yield from _each("check", resume.doubts)
    yield from _each("# not read", [e.text for e in resume.left_out if e.reason == "unread"])
    yield ""
    yield from _fields(name=contact.name, email=contact.email, phone=contact.phone)
    yield from _fields(location=contact.location)
    yield from _each("website", contact.links)
    yield from _each("contact", contact.other)
    yield from _fields(headline=resume.headline, summary=resume.summary)
    yield from _each("limitation", resume.limitations)
    yield from _links(resume.links)
    if resume.has_context and not resume.prints_context:
        yield "unprinted: the context lines and sub-points of jobs, which are only evidence"
    for heading in resume.headings:
        if positions := [position for position in resume.positions if position.heading == heading]:
            yield from ("", f"section: {heading}")
            yield from (line for position in positions for line in _position(position))
        for section in (section for section in resume.sections if section.title == heading):
            yield from ("", f"section: {section.title}", f"kind: {section.kind}")
            for index, entry in enumerate(section.entries):
                yield from _entry(entry, is_first=index == 0)


def _position(position: Position) -> Iterator[str]:
    yield ""
    yield from _fields(job=position.title, company=position.company, place=position.location)
    yield from _fields(dates=_dates(position.period))
    for above, fact in pairwise((Fact(text=""), *position.facts)):
        if fact.under and fact.under != above.under:
            yield f"under: {fact.under}"
        prose = "paragraph" if fact.paragraph > above.paragraph else "text"
        yield f"{prose}: {fact.text}" if fact.kind == "prose" else f"- {fact.text}"
        yield from (f"  - {detail}" for detail in fact.details)
    yield from _each("context", position.notes)
    yield from _each("limitation", position.limitations)
    yield from _links(position.links)


def _entry(entry: Entry, is_first: bool) -> Iterator[str]:
    if not is_first or entry.replace(lines=()).texts:
        yield ""
        yield from _fields(entry=entry.title, at=entry.subtitle, dates=_dates(entry.period))
    yield from (f"- {line.text}" if line.bullet else f"text: {line.text}" for line in entry.lines)
    yield from _links(entry.links)


def _dates(period: Period) -> str:
    ends = [end.iso if end.day else end.label for end in (period.start, period.end) if end]
    return period.written or " – ".join(dict.fromkeys(ends + ["Present"] * period.current))


def _fields(**values: str) -> Iterator[str]:
    """Empty ones too, so that the user sees where to type."""
    return (f"{name}: {value}".rstrip() for name, value in values.items())


def _each(name: str, values: tuple[str, ...] | list[str]) -> Iterator[str]:
    return (f"{name}: {value}" for value in values)


def _links(links: tuple[Link, ...]) -> Iterator[str]:
    return (f"link: {link.text} -> {link.url}" for link in links)
