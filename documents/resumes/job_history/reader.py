"""Reading v2.0 job-history files: tagged, flat, or in their Markdown view."""

import re
from collections.abc import Iterator

from documents.formats.blocks import Block
from documents.formats.markdown_page import as_rendered, split_comments
from documents.formats.plain import text_blocks
from documents.resumes.job_history.elements import (
    DATES,
    LINKED,
    METADATA,
    SUMMARIES,
    field_of,
    lines_of,
    links_of,
    period_of,
    texts_of,
    value_of,
)
from documents.resumes.job_history.markdown import POSITION, as_elements
from documents.resumes.job_history.positions import read_position
from documents.resumes.job_history.tags import Element, scan
from documents.resumes.layout.conservation import with_remainder
from documents.resumes.layout.entries import section_kind
from documents.resumes.layout.heading_words import kind_of
from documents.resumes.layout.parser import from_blocks
from domain.resume import Contact, Entry, Line, Resume, Section

_TAGGED = re.compile(r"<position(?:>|\s+\w+=)|<contact>", re.I)
_MARKDOWN_VIEW = re.compile(r"^#{1,3} \W{0,6}position \d+\s?[:.–—-]", re.I | re.M)
_ABOUT_THE_FILE = re.compile(
    r"(?:format|version|schema|total (?:jobs|positions))\b.{0,10}:|.{0,30}job history.{0,30}$", re.I
)
_CONTACT = ("contact", "contact_info", "contact_information", "personal_info", "header")
_DETAILS = ("name", "email", "phone", "location")
_LINKS = ("link", "linkedin", "github", "website", "portfolio", "url")
_TITLES = ("title", "name", "degree")
_SUBTITLES = ("institution", "issuer", "subtitle", "school")


def from_history(source: str, name: str) -> Resume | None:
    """The resume, or None if this is not a job-history file."""
    if _TAGGED.search(source):
        root = scan(split_comments(source)[0], name)
        texts = (text for element in root.children for text in texts_of(element))
        return with_remainder(_from_tags(root), texts)
    return _from_markdown_view(source) if _MARKDOWN_VIEW.search(source) else None


def _from_markdown_view(source: str) -> Resume:
    inside: list[Block] = []
    outside: list[Block] = []
    level = 0.0
    for block in text_blocks(as_rendered(source)[0], markdown=True):
        if block.heading and POSITION.match(block.text):
            level = block.size
        elif block.heading and block.size >= level:
            level = 0
        if level:
            inside.append(block)
        elif not _ABOUT_THE_FILE.match(block.text):
            outside.append(block)
    return from_blocks(outside).replace(positions=tuple(map(read_position, as_elements(inside))))


def _from_tags(root: Element) -> Resume:
    resume = Resume(
        positions=tuple(map(read_position, root.find("position"))), links=links_of(root)
    )
    sections: list[Section] = []
    for element in _globals(root):
        if element.name in _CONTACT:
            resume = resume.replace(contact=_contact(element))
        elif element.name in _DETAILS:
            resume = resume.replace(
                contact=resume.contact.model_copy(update={element.name: value_of(element)})
            )
        elif element.name == "headline":
            resume = resume.replace(headline=value_of(element))
        elif element.name in SUMMARIES:
            resume = resume.replace(summary=value_of(element))
        elif "limitations" in element.name:
            resume = resume.replace(limitations=resume.limitations + texts_of(element))
        elif element.name not in (*METADATA, LINKED):
            sections.append(_section(element))
    return resume.replace(sections=tuple(section for section in sections if section.entries))


def _globals(parent: Element) -> Iterator[Element]:
    """What stands outside the positions, looking through any element that only wraps others."""
    for child in parent.children:
        if child.name != "position":
            wraps = any(child.find("position", "education", "certifications"))
            yield from _globals(child) if wraps else [child]


def _contact(element: Element) -> Contact:
    if not element.children:
        return from_blocks(text_blocks(element.text)).contact
    named = ("full_name", *_DETAILS, *_LINKS)
    others = (value_of(child) for child in element.children if child.name not in named)
    return Contact(
        name=field_of(element, "name", "full_name"),
        email=field_of(element, "email"),
        phone=field_of(element, "phone"),
        location=field_of(element, "location"),
        links=tuple(filter(None, map(value_of, element.find(*_LINKS)))),
        other=tuple(filter(None, others)),
    )


def _section(element: Element) -> Section:
    name = element.name.replace("_", " ").removeprefix("master ").removesuffix(" inventory")
    title = element.attributes.get("title", name.title())
    entries = (Entry(lines=_lines(p)) if isinstance(p, str) else _entry(p) for p in element.content)
    kind = section_kind(element.attributes.get("kind") or kind_of(title))
    return Section(title=title, kind=kind, entries=tuple(entry for entry in entries if entry.texts))


def _lines(part: Element | str) -> tuple[Line, ...]:
    if isinstance(part, str):
        return tuple(Line(text=line.text, bullet=line.bullet) for line in lines_of(part))
    if part.name in (*_TITLES, *_SUBTITLES, *DATES, LINKED) or not (text := value_of(part)):
        return ()
    if part.name in ("line", "bullet", "item", "skill"):
        return (Line(text=text, bullet=part.name == "bullet"),)
    label = "GPA" if part.name == "gpa" else part.name.replace("_", " ").capitalize()
    return (Line(text=f"{label}: {text}"),)


def _entry(element: Element) -> Entry:
    return Entry(
        title=field_of(element, *_TITLES),
        subtitle=field_of(element, *_SUBTITLES),
        period=period_of(element),
        lines=tuple(line for part in element.content for line in _lines(part)),
        links=links_of(element),
    )
