"""Reading v2.0 job-history files: tagged, flat, or in their Markdown view."""

import re
from collections.abc import Iterator
from typing import Literal

from documents.formats.blocks import Block, one_line
from documents.formats.plain import text_blocks, without_comments
from documents.resumes.entries import section_kind
from documents.resumes.facts import prose_facts
from documents.resumes.heading_words import kind_of
from documents.resumes.history_markdown import POSITION, as_elements
from documents.resumes.layout import from_blocks
from documents.resumes.periods import parse_period, period_between
from documents.resumes.tags import Element, scan, unescape
from documents.resumes.tree import joined
from domain.dates import Period
from domain.resume import Contact, Entry, Fact, Line, Position, Resume, Section

_TAGGED = re.compile(r"<position[\s>]|<contact>", re.I)
_MARKDOWN_VIEW = re.compile(r"^#{1,3} \W{0,6}position \d+\s?[:.–—-]", re.I | re.M)
_NOTHING = re.compile(
    r"\[?(?:not (?:specified|provided|applicable|available)|n/a|none(?: specified)?|tbd)\.?\]?|={4}.*",
    re.I,
)
_HEADER = (
    "job_title",
    "title",
    "company",
    "location",
    "dates",
    "start",
    "end",
    "duration",
    "heading",
)
_METADATA = ("metadata", "job_metadata")
_CONTACT = ("contact", "contact_info", "contact_information", "personal_info", "header")
_FACT_LISTS = re.compile(r"responsibilit|achievement|accomplishment|bullet|duties|answers")
_SUMMARIES = ("summary", "professional_summary", "master_summary")


def from_history(source: str, name: str) -> Resume | None:
    """The resume, or None if this is not a job-history file."""
    if _TAGGED.search(source):
        return _resume(scan(without_comments(source), name))
    return _from_markdown_view(source) if _MARKDOWN_VIEW.search(source) else None


def _from_markdown_view(source: str) -> Resume:
    inside: list[Block] = []
    outside: list[Block] = []
    level = 0.0
    for block in text_blocks(source, markdown=True):
        if block.heading and POSITION.match(block.text):
            level = block.size
        elif block.heading and block.size >= level:
            level = 0
        about_the_file = re.match(
            r"(?:format|version|schema|total (?:jobs|positions))\b.{0,10}:", block.text, re.I
        ) or (block.heading and re.search(r"job history", block.text, re.I))
        if level or not about_the_file:
            (inside if level else outside).append(block)
    return from_blocks(outside).but(positions=tuple(map(_position, as_elements(inside))))


def _resume(root: Element) -> Resume:
    resume = Resume(positions=tuple(map(_position, root.find("position"))))
    for element in _globals(root):
        if element.name in _CONTACT:
            resume = resume.but(contact=_contact(element))
        elif element.name in ("name", "email", "phone", "location"):
            resume = resume.but(contact=resume.contact.but(**{element.name: _value(element)}))
        elif element.name == "headline":
            resume = resume.but(headline=_value(element))
        elif element.name in _SUMMARIES:
            resume = resume.but(summary=_value(element))
        elif "limitations" in element.name:
            resume = resume.but(limitations=resume.limitations + _texts(element))
        elif element.name not in _METADATA and (section := _section(element)).entries:
            resume = resume.but(sections=(*resume.sections, section))
    return resume


def _globals(parent: Element) -> Iterator[Element]:
    for child in parent.children:
        if child.name == "position":
            continue
        wraps = any(child.find("position")) or (
            child.name.startswith("global") and any(child.find("education", "certifications"))
        )
        yield from _globals(child) if wraps else [child]


def _lines(source: str) -> Iterator[Block]:
    for block in text_blocks(source):
        if not _NOTHING.fullmatch(block.text):
            yield Block(unescape(block.plain), block.bullet, block.indent)


def _texts(element: Element) -> tuple[str, ...]:
    texts: list[str] = []
    for part in element.content:
        texts += [line.text for line in _lines(part)] if isinstance(part, str) else _texts(part)
    return tuple(texts)


def _value(element: Element) -> str:
    text = unescape(one_line(" ".join(element.text.split())))
    return "" if _NOTHING.fullmatch(text) else text


def _field(element: Element, *names: str) -> str:
    return next(filter(None, map(_value, element.find(*names))), "")


def _period(element: Element) -> Period:
    start, end = _field(element, "start", "start_date"), _field(element, "end", "end_date")
    if start or end:
        period = period_between(start, end or start)
    else:
        period = parse_period(
            _field(element, "dates", "date", "year", "graduation_date", "graduation_year")
        )
    written = next(
        (d.attributes["written"] for d in element.find("dates") if "written" in d.attributes), ""
    )
    return period.but(written=written) if written else period


def _contact(element: Element) -> Contact:
    if not element.children:
        return from_blocks(text_blocks(element.text)).contact
    named = ("name", "full_name", "email", "phone", "location")
    links = ("link", "linkedin", "github", "website", "portfolio", "url")
    return Contact(
        name=_field(element, "name", "full_name"),
        email=_field(element, "email"),
        phone=_field(element, "phone"),
        location=_field(element, "location"),
        links=tuple(filter(None, map(_value, element.find(*links)))),
        other=tuple(
            v for c in element.children if c.name not in named + links and (v := _value(c))
        ),
    )


def _position(element: Element) -> Position:
    parts = [p for c in element.children for p in (c.children if c.name in _METADATA else [c])]
    header = Element("", content=[part for part in parts if part.name in _HEADER])
    facts: list[Fact] = []
    context: list[str] = []
    limitations: list[str] = []
    for part in parts:
        if "limitation" in part.name:
            limitations += _texts(part)
        elif part.name in _SUMMARIES:
            facts += [f for text in _texts(part) for f in prose_facts(text)]
        elif _FACT_LISTS.search(part.name) or part.name in (
            "impact_metrics",
            "strategic_decisions",
        ):
            facts += _facts(part, "answer" if "answers" in part.name else "bullet")
        elif part.name not in _HEADER:
            context += _texts(part)
    title, _, company = element.attributes.get("banner", "").rpartition("/")
    return Position(
        title=_field(header, "job_title", "title") or (title or company).strip(),
        company=_field(header, "company") or (title and company.strip()),
        location=_field(header, "location"),
        period=_period(header),
        heading=_field(header, "heading") or "Experience",
        facts=tuple(facts),
        context=tuple(context),
        limitations=tuple(limitations),
    )


def _facts(element: Element, kind: Literal["bullet", "answer"]) -> list[Fact]:
    if any(child.name in ("action", "result") for child in element.children):
        return _achievement(element)
    facts: list[Fact] = []
    for part in element.content:
        if isinstance(part, Element):
            facts += _facts(part, kind)
            continue
        outer = float("inf")
        for line in _lines(part):
            if line.bullet and 0 < outer < line.indent - 1:
                facts[-1] = facts[-1].but(details=(*facts[-1].details, line.text))
            else:
                facts.append(Fact(text=line.text, kind=kind))
                outer = line.indent + 0.5 if line.bullet else 0
    return facts


def _achievement(element: Element) -> list[Fact]:
    """The action and its result are one fact. Context and impact are evidence for it."""
    action, result = _field(element, "action"), _field(element, "result")
    text = joined(action, result, by=" " if action.endswith((".", "!", ";")) else ". ")
    others = (child for child in element.children if child.name not in ("action", "result"))
    return [Fact(text=text, details=tuple(filter(None, map(_value, others))))] if text else []


def _section(element: Element) -> Section:
    name = element.name.replace("_", " ").removeprefix("master ").removesuffix(" inventory")
    title = element.attributes.get("title", name.title())
    entries: list[Entry] = []
    for part in element.content:
        entry = Entry(lines=_as_lines(part)) if isinstance(part, str) else _entry(part)
        entries += [entry] if entry.texts else []
    kind = section_kind(element.attributes.get("kind") or kind_of(title))
    return Section(title=title, kind=kind, entries=tuple(entries))


def _as_lines(source: str) -> tuple[Line, ...]:
    return tuple(Line(text=line.text, bullet=line.bullet) for line in _lines(source))


def _entry(element: Element) -> Entry:
    title, subtitle = ("title", "name", "degree"), ("institution", "issuer", "subtitle", "school")
    lines: list[Line] = []
    for part in element.content:
        if isinstance(part, str):
            lines += _as_lines(part)
        elif part.name in ("line", "bullet"):
            lines.append(Line(text=_value(part), bullet=part.name == "bullet"))
        elif part.name not in (
            *title,
            *subtitle,
            "dates",
            "date",
            "year",
            "graduation_date",
            "graduation_year",
        ) and _value(part):
            label = part.name.replace("_", " ")
            lines.append(
                Line(
                    text=f"{label.upper() if label == 'gpa' else label.capitalize()}: {_value(part)}"
                )
            )
    return Entry(
        title=_field(element, *title),
        subtitle=_field(element, *subtitle),
        period=_period(element),
        lines=tuple(lines),
    )
