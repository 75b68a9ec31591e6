"""JSON Resume's lists of education, skills and the rest, to sections and back."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from documents.resumes.json_resume.loose_json import (
    Record,
    filled,
    first,
    items,
    joined,
    record,
    text,
    texts,
)
from documents.resumes.layout.lines import title_score
from documents.resumes.layout.periods import parse_period, period_between
from documents.resumes.layout.vocabulary import mentions
from domain.dates import Period
from domain.resume import LIST_KINDS, Entry, Line, Link, Section, SectionKind


class _Fields(NamedTuple):
    title: str
    subtitle: str = ""
    date: str = ""
    prose: str = ""
    has_highlights: bool = False


FIELDS: dict[SectionKind, _Fields] = {
    "education": _Fields("studyType", "institution", "", "summary"),
    "skills": _Fields("name", "level"),
    "certificates": _Fields("name", "issuer", "date", "summary"),
    "projects": _Fields("name", "entity", "", "description", True),
    "volunteer": _Fields("position", "organization", "", "summary", True),
    "awards": _Fields("title", "awarder", "date", "summary"),
    "publications": _Fields("name", "publisher", "releaseDate", "summary"),
    "languages": _Fields("language", "fluency"),
    "interests": _Fields("name"),
    "references": _Fields("name", prose="reference"),
}
_LINKED_BY_PLACE = ("education", "volunteer")
_TITLES = {"certificates": "Certifications", "volunteer": "Volunteering"}


def read_list(kind: SectionKind, value: object) -> tuple[Section, ...]:
    if kind in LIST_KINDS:
        lines = tuple(Line(text=t) for item in items(value) if (t := _one_liner(kind, item)))
        entries = [Entry(lines=lines)]
    else:
        entries = [_entry(kind, item) for item in items(value)]
    kept = tuple(entry for entry in entries if entry.texts)
    return (
        (Section(title=_TITLES.get(kind, kind.title()), kind=kind, entries=kept),) if kept else ()
    )


def write_list(kind: SectionKind, sections: Sequence[Section]) -> list[Record]:
    written: list[Record] = []
    for entry in (e for section in sections if section.kind == kind for e in section.entries):
        if kind in LIST_KINDS:
            written += [_keyword_item(kind, line) for line in entry.texts]
        elif entry.title:
            written.append(_item(kind, entry))
        else:
            written += [{FIELDS[kind].title: line} for line in entry.texts]
    return written


def read_dates(item: Record) -> Period:
    return period_between(first(item, "startDate", "start"), first(item, "endDate", "end"))


def read_link(item: Record, name: str) -> tuple[Link, ...]:
    """The item's address, behind its name."""
    url = first(item, "url", "website")
    return (Link(text=name, url=url),) if url else ()


def write_dates(period: Period) -> Record:
    end = None if period.current else period.end or period.start
    dates = {"startDate": period.start, "endDate": end}
    return {name: date.iso for name, date in dates.items() if date}


def _one_liner(kind: SectionKind, item: object) -> str:
    if not isinstance(item, dict):
        return text(item)
    name, level = first(item, FIELDS[kind].title, "name"), first(item, FIELDS[kind].subtitle)
    return joined(joined(name, level and f"({level})", by=" "), text(item.get("keywords")), by=": ")


def _entry(kind: SectionKind, value: object) -> Entry:
    item, fields = record(value), FIELDS[kind]
    if not item:
        return Entry(lines=tuple(Line(text=line) for line in texts(value)))
    title = joined(first(item, fields.title), first(item, "area"))
    subtitle = joined(
        text(item.get("roles")), first(item, fields.subtitle), first(item, "location")
    )
    labelled = {
        "Score": first(item, "score", "gpa"),
        "Courses": first(item, "courses"),
        "Keywords": first(item, "keywords"),
    }
    prose = [first(item, fields.prose), *(f"{k}: {v}" for k, v in labelled.items() if v)]
    lines = [Line(text=line) for line in prose if line]
    lines += [Line(text=line, bullet=True) for line in texts(item.get("highlights"))]
    period = parse_period(first(item, fields.date)) if fields.date else read_dates(item)
    return Entry(
        title=title or subtitle,
        subtitle=subtitle if title else "",
        period=period,
        lines=tuple(lines),
        links=read_link(
            item, subtitle if kind in _LINKED_BY_PLACE and subtitle else title or subtitle
        ),
    )


def _keyword_item(kind: SectionKind, line: str) -> Record:
    name, colon, listed = line.partition(": ")
    if kind == "languages" or not (colon or "," in line):
        return {FIELDS[kind].title: line}
    keywords = re.split(r", (?![^()]{0,200}\))", listed or name)
    return filled(name=colon and name, keywords=keywords)


def _names_the_place_first(kind: SectionKind, title: str, subtitle: str) -> bool:
    if kind == "volunteer":
        return title_score(subtitle) > max(0, title_score(title))
    if kind != "education" or not mentions(title, "schools") or mentions(subtitle, "schools"):
        return False
    return bool(subtitle) or not mentions(title, "degrees")


def _item(kind: SectionKind, entry: Entry) -> Record:
    fields = FIELDS[kind]
    title, subtitle = entry.title, entry.subtitle
    if _names_the_place_first(kind, title, subtitle):
        title, subtitle = subtitle, title
    item: Record = {fields.title: title}
    listed = [line.text for line in entry.lines if line.bullet and fields.has_highlights]
    prose = [line.text for line in entry.lines if line.text not in listed]
    if fields.subtitle:
        item[fields.subtitle] = subtitle
    dates = write_dates(entry.period)
    if fields.date:
        dates = {fields.date: dates.get("endDate") or dates.get("startDate")}
    elif kind == "education" and entry.period.start == entry.period.end:
        dates.pop("startDate", None)
    named = (link.url for link in entry.links if link.text in (title, subtitle))
    item["url"] = next((url for url in named if re.fullmatch(r"https?://[!-~]+", url)), "")
    return filled(**item, **dates, **{fields.prose: "\n".join(prose)}, highlights=listed)
