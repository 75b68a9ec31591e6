"""A `<position>` of a job-history file."""

import re
from typing import Literal

from documents.resumes.job_history.elements import (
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
from documents.resumes.job_history.tags import Element
from documents.resumes.json_resume.loose_json import joined
from documents.resumes.layout.facts import prose_facts
from domain.resume import Fact, Position

Kind = Literal["bullet", "answer"]

_HEADER = (
    "job_title", "title", "company", "location", "heading", "duration",
    "dates", "start", "end", "start_date", "end_date",
)  # fmt: skip
_FACT_LISTS = re.compile(
    r"responsibilit|achievement|accomplishment|bullet|duties|answers|impact_metrics|decisions"
)
_TOLD = ("action", "result")


def read_position(element: Element) -> Position:
    parts = [p for c in element.children for p in (c.children if c.name in METADATA else [c])]
    header = Element("", content=[part for part in parts if part.name in _HEADER])
    loose = Element("", content=[part for part in element.content if isinstance(part, str)])
    facts = _facts(loose, "bullet")
    context: list[str] = []
    limitations: list[str] = []
    for part in parts:
        if "limitation" in part.name:
            limitations += texts_of(part)
        elif part.name in SUMMARIES:
            facts += _prose(part)
        elif _FACT_LISTS.search(part.name):
            facts += _facts(part, "answer" if "answers" in part.name else "bullet")
        elif part.name not in (*_HEADER, LINKED):
            context += texts_of(part)
    title, _, company = element.attributes.get("banner", "").rpartition("/")
    return Position(
        title=field_of(header, "job_title", "title") or (title or company).strip(),
        company=field_of(header, "company") or (title and company.strip()),
        location=field_of(header, "location"),
        period=period_of(header),
        heading=field_of(header, "heading") or "Experience",
        facts=tuple(facts),
        context=tuple(context),
        limitations=tuple(limitations),
        links=links_of(element),
    )


def _prose(element: Element) -> list[Fact]:
    """A paragraph may be wrapped over many lines; a list keeps its items apart."""
    if any(line.bullet for line in lines_of(element.text)):
        return [Fact(text=text, kind="prose") for text in texts_of(element)]
    return prose_facts(value_of(element))


def _facts(element: Element, kind: Kind) -> list[Fact]:
    if any(child.name in _TOLD for child in element.children):
        return _achievement(element)
    if element.name in ("bullet", "achievement") and not element.children:
        text = " ".join(texts_of(element))
        return [Fact(text=text)] if text else []
    parts = (_listed(p, kind) if isinstance(p, str) else _facts(p, kind) for p in element.content)
    return [fact for part in parts for fact in part]


def _listed(source: str, kind: Kind) -> list[Fact]:
    items: list[list[str]] = []
    outer = None
    for line in lines_of(source):
        if line.bullet and outer and line.indent > outer.indent + 1:
            items[-1].append(line.text)
        else:
            items.append([line.text])
            outer = line if line.bullet else None
    return [Fact(text=text, kind=kind, details=tuple(details)) for text, *details in items]


def _achievement(element: Element) -> list[Fact]:
    """The action and its result are one fact. Context and impact are evidence for it."""
    action, result = (field_of(element, name) for name in _TOLD)
    text = joined(action, result, by=" " if action.endswith((".", "!", ";")) else ". ")
    others = (value_of(child) for child in element.children if child.name not in _TOLD)
    return [Fact(text=text, details=tuple(filter(None, others)))] if text else []
