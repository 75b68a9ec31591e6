"""Reactive Resume's own JSON, versions 4 and 5, as a resume."""

from collections.abc import Iterator
from dataclasses import replace

from documents.formats.blocks import Block
from documents.formats.markdown_page import as_rendered
from documents.formats.plain import text_blocks
from documents.resumes.json_resume.loose_json import Record, first, items, joined, record, text
from documents.resumes.layout.conservation import strings_in, with_remainder
from documents.resumes.layout.entries import section_kind
from documents.resumes.layout.facts import read_body
from documents.resumes.layout.heading_words import kind_of
from documents.resumes.layout.links import links_in
from documents.resumes.layout.periods import parse_period, period_between
from domain.dates import Period
from domain.resume import LIST_KINDS, Contact, Entry, LeftOut, Line, Link, Position, Resume, Section

_NAMES = (
    "studyType", "degree", "area", "position", "name", "title", "language", "institution",
    "school", "organization", "company", "issuer", "awarder", "publisher", "location",
)  # fmt: skip
_TEXTS = ("description", "summary", "content")
_DETAILS = ("score", "grade", "proficiency", "fluency", "phone", "email", "courses", "keywords")
_SETTINGS = ("id", "icon", "iconColor", "type", "date", "period", "url", "website", "network")
_JOBS = ("experience", "work")


def is_reactive(document: Record) -> bool:
    return any("items" in record(part) for part in record(document.get("sections")).values())


def from_reactive(document: Record) -> Resume:
    basics = record(document.get("basics"))
    summary = _blocks(basics)
    positions: list[Position] = []
    sections: list[Section] = []
    profiles: list[Record] = []
    shown: list[Record] = []
    hidden: list[Record] = []
    for kind, part in _parts(document):
        entries = list(map(record, items(part.get("items")))) or [{"content": part.get("content")}]
        visible = [entry for entry in entries if _is_shown(part) and _is_shown(entry)]
        hidden += [entry for entry in entries if entry not in visible]
        shown += [] if kind == "profiles" else visible
        title = first(part, "name", "title") or kind.title()
        if kind == "summary":
            summary += [block for entry in visible for block in _blocks(entry)]
        elif kind == "profiles":
            profiles += visible
        elif kind in _JOBS:
            positions += [role for entry in visible for role in _positions(entry, title)]
        elif found := _entries(visible, kind):
            sections.append(Section(title=title, kind=section_kind(kind_of(kind)), entries=found))
    unseen = filter(None, (joined(*_lines(entry)) for entry in hidden))
    resume = Resume(
        contact=_contact(basics, profiles),
        headline=first(basics, "headline"),
        summary=" ".join(block.plain for block in summary),
        positions=tuple(positions),
        sections=tuple(sections),
        links=links_in(summary),
        left_out=tuple(LeftOut(text=line, reason="hidden") for line in unseen),
    )
    return with_remainder(resume, (line for entry in shown for line in _lines(entry)))


def _parts(document: Record) -> Iterator[tuple[str, Record]]:
    """Each section with its kind. A cover letter is kept among them, and is no part of a resume."""
    named = {"summary": document.get("summary"), **record(document.get("sections"))}
    custom = [*record(named.pop("custom", None)).values(), *items(document.get("customSections"))]
    yield from ((kind, record(part)) for kind, part in named.items())
    for part in map(record, custom):
        if part.get("type") != "cover-letter":
            yield first(part, "type", "name", "title").lower(), part


def _is_shown(part: Record) -> bool:
    return part.get("visible") is not False and part.get("hidden") is not True


def _address(item: Record) -> str:
    link = item.get("website") or item.get("url") or item.get("link")
    return first(link, "href", "url") if isinstance(link, dict) else text(link)


def _contact(basics: Record, profiles: list[Record]) -> Contact:
    fields = list(map(record, items(basics.get("customFields"))))
    said = [joined(first(f, "name"), first(f, "value", "text"), by=": ") for f in fields]
    handles = [
        joined(first(p, "network"), first(p, "username"), by=": ")
        for p in profiles
        if not _address(p)
    ]
    links = map(_address, (basics, *profiles, *fields))
    return Contact(
        name=first(basics, "name"),
        email=first(basics, "email"),
        phone=first(basics, "phone"),
        location=first(basics, "location"),
        links=tuple(dict.fromkeys(filter(None, links))),
        other=tuple(filter(None, (*said, *handles))),
    )


def _blocks(item: Record) -> list[Block]:
    from markdownify import markdownify

    html = "".join(f"<div>{item[name]}</div>" for name in _TEXTS if isinstance(item.get(name), str))
    blocks = text_blocks(as_rendered(markdownify(html))[0], markdown=True)
    return [replace(block, heading=False) for block in blocks]


def _period(item: Record) -> Period:
    if dates := record(item.get("date")):
        return period_between(first(dates, "start"), first(dates, "end"))
    return parse_period(first(item, "date", "period"))


def _links(item: Record, name: str, blocks: list[Block]) -> tuple[Link, ...]:
    own = [Link(text=name, url=address)] if (address := _address(item)) else []
    return (*own, *links_in(blocks))


def _positions(item: Record, heading: str) -> Iterator[Position]:
    """Version 5 lists several roles under one employer."""
    roles = list(map(record, items(item.get("roles"))))
    company = first(item, "company", "name")
    about = [block.plain for block in _blocks(item)] if roles else []
    for role in roles or [item]:
        facts, context = read_body(blocks := _blocks(role))
        yield Position(
            title=first(role, "position"),
            company=company,
            location=first(item, "location"),
            period=_period(role),
            heading=heading,
            facts=facts,
            context=(*about, *context),
            links=_links(item, company, blocks),
        )


def _entries(found: list[Record], kind: str) -> tuple[Entry, ...]:
    entries = [entry for entry in map(_entry, found) if entry.texts]
    if kind not in LIST_KINDS or not entries:
        return tuple(entries)
    lines = (joined(entry.texts[0], joined(*entry.texts[1:]), by=": ") for entry in entries)
    return (Entry(lines=tuple(Line(text=line) for line in lines)),)


def _entry(item: Record) -> Entry:
    title, *rest = list(filter(None, (first(item, name) for name in _NAMES))) or [""]
    blocks = _blocks(item)
    lines = [Line(text=block.plain, bullet=block.bullet) for block in blocks]
    lines += [Line(text=detail) for name in _DETAILS if (detail := first(item, name))]
    return Entry(
        title=title,
        subtitle=joined(*rest),
        period=_period(item),
        lines=tuple(lines),
        links=_links(item, title, blocks),
    )


def _lines(item: Record) -> Iterator[str]:
    yield from strings_in([v for k, v in item.items() if k not in (*_SETTINGS, *_TEXTS, "roles")])
    yield from (block.plain for block in _blocks(item))
    for role in items(item.get("roles")):
        yield from _lines(record(role))
