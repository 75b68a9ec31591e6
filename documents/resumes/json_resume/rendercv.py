"""RenderCV's `cv` mapping as a resume."""

import re

from documents.resumes.json_resume.loose_json import (
    Record,
    first,
    items,
    joined,
    record,
    text,
    texts,
)
from documents.resumes.layout.entries import section_kind
from documents.resumes.layout.facts import prose_facts
from documents.resumes.layout.heading_words import kind_of
from documents.resumes.layout.periods import parse_period, period_between
from domain.dates import Period
from domain.resume import Contact, Entry, Fact, Line, Position, Resume, Section

_PROFILES = {
    "linkedin": "linkedin.com/in/",
    "github": "github.com/",
    "gitlab": "gitlab.com/",
    "orcid": "orcid.org/",
    "google scholar": "scholar.google.com/citations?user=",
    "stackoverflow": "stackoverflow.com/users/",
    "researchgate": "researchgate.net/profile/",
    "youtube": "youtube.com/@",
    "instagram": "instagram.com/",
    "imdb": "imdb.com/name/",
    "leetcode": "leetcode.com/u/",
    "telegram": "t.me/",
    "bluesky": "bsky.app/profile/",
    "x": "x.com/",
}


def from_rendercv(cv: Record) -> Resume:
    summary: list[str] = []
    positions: list[Position] = []
    sections: list[Section] = []
    headings: list[str] = []
    for name, content in record(cv.get("sections")).items():
        title = _title(name) if name.islower() else text(name)
        headings.append(title)
        kind, entries = kind_of(title), items(content)
        if kind == "summary":
            summary += texts(entries)
        elif _holds_jobs(kind, entries):
            positions += [_position(record(entry), title) for entry in entries]
        elif found := _entries(entries):
            sections.append(Section(title=title, kind=section_kind(kind), entries=found))
    return Resume(
        contact=_contact(cv),
        headline=first(cv, "headline", "label"),
        summary=" ".join(summary),
        positions=tuple(positions),
        sections=tuple(sections),
    ).as_on_the_page(headings)


def _title(name: str) -> str:
    title = name.replace("_", " ").title()
    return re.sub(r" (?:And|Of|The|In|For)\b", lambda word: word[0].lower(), title)


def _holds_jobs(kind: str, entries: list[object]) -> bool:
    fields = ("company", "position", "name") if kind == "experience" else ("company",)
    return kind in ("experience", "other") and all(first(record(e), *fields) for e in entries)


def _contact(cv: Record) -> Contact:
    links = list(texts(cv.get("website")))
    for profile in map(record, items(cv.get("social_networks"))):
        network = first(profile, "network")
        links.append(_PROFILES.get(network.lower(), f"{network}: ") + first(profile, "username"))
    emails = texts(cv.get("email"))
    phones = [phone.removeprefix("tel:") for phone in texts(cv.get("phone"))]
    custom = (first(record(c), "url", "placeholder") for c in items(cv.get("custom_connections")))
    return Contact(
        name=first(cv, "name"),
        email="".join(emails[:1]),
        phone="".join(phones[:1]),
        location=first(cv, "location"),
        links=tuple(links),
        other=(*emails[1:], *phones[1:], *filter(None, custom)),
    )


def _period(entry: Record) -> Period:
    if date := first(entry, "date"):
        return parse_period(date)
    return period_between(first(entry, "start_date"), first(entry, "end_date"))


def _highlights(entry: Record) -> list[Fact]:
    """RenderCV makes a sub-bullet of whatever follows ` - ` in a highlight."""
    facts = []
    for highlight in items(entry.get("highlights")):
        if isinstance(highlight, dict):  # An unquoted `Label: text`.
            highlight = ", ".join(f"{label}: {text(value)}" for label, value in highlight.items())
        parts = re.split(r"\n\s*- | - (?=\D)", highlight if isinstance(highlight, str) else "")
        head, *details = map(text, parts)
        facts += [Fact(text=head, details=tuple(details))] if head else []
    return facts


def _position(entry: Record, heading: str) -> Position:
    return Position(
        title=first(entry, "position", "name"),
        company=first(entry, "company"),
        location=first(entry, "location"),
        period=_period(entry),
        heading=heading,
        facts=(*prose_facts(first(entry, "summary")), *_highlights(entry)),
    )


def _entries(values: list[object]) -> tuple[Entry, ...]:
    entries: list[Entry] = []
    lines: list[Line] = []
    for value in values:
        entry = _entry(value)
        if entry.title:
            entries += [Entry(lines=tuple(lines)), entry]
            lines = []
        else:
            lines += entry.lines
    return tuple(entry for entry in (*entries, Entry(lines=tuple(lines))) if entry.texts)


def _entry(value: object) -> Entry:
    entry = record(value)
    degree = joined(first(entry, "degree"), first(entry, "area"))
    names = (
        degree,
        first(entry, "position", "name", "title"),
        first(entry, "institution", "company", "journal"),
    )
    title, *rest = list(filter(None, names)) or [""]
    if not title:
        listed = first(entry, "bullet", "number", "reversed_number")
        line = (
            listed or joined(first(entry, "label"), first(entry, "details"), by=": ") or text(value)
        )
        return Entry(lines=(Line(text=line, bullet=bool(listed)),) if line else ())
    prose = (first(entry, name) for name in ("authors", "summary", "grade", "doi", "url"))
    bullets = (line for fact in _highlights(entry) for line in (fact.text, *fact.details))
    return Entry(
        title=title,
        subtitle=joined(*rest, first(entry, "location")),
        period=_period(entry),
        lines=(
            *(Line(text=line) for line in prose if line),
            *(Line(text=line, bullet=True) for line in bullets),
        ),
    )
