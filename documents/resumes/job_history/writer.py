"""Writing a v2.0 job-history file."""

from collections.abc import Iterable
from itertools import groupby

from documents.resumes.job_history.tags import escape
from domain.dates import PartialDate, Period
from domain.resume import Entry, Fact, Link, Position, Resume, Section

_FACT_TAGS = {
    "bullet": "core_responsibilities",
    "prose": "professional_summary",
    "answer": "supplied_answers",
}
_SECTION_TAGS = {
    "education": "education",
    "skills": "master_skills_inventory",
    "certificates": "certifications",
}


def write_history(resume: Resume) -> str:
    """A file to keep and add to. `read_resume` reads it back unchanged."""
    contact = resume.contact
    details = _tags(
        name=contact.name, email=contact.email, phone=contact.phone, location=contact.location
    )
    details += [_tag("link", link) for link in contact.links if link]
    details += [_tag("other", other) for other in contact.other if other]
    lines = [
        "Format: v2.0 Schema",
        "",
        *(_block("contact", details) or ["<contact></contact>"]),
        *_tags(headline=resume.headline, master_summary=resume.summary),
        *_links(resume.links),
        *(line for section in resume.sections for line in _section(section)),
        *_block("honest_limitations", _listed(resume.limitations)),
    ]
    for number, position in enumerate(resume.timeline, 1):
        banner = escape(f"POSITION {number}: {position.title}/{position.company}")
        lines += ["", f"========== {banner} ==========", *_position(position, number)]
    return "\n".join(lines) + "\n"


def _quoted(value: str) -> str:
    return escape(value).replace('"', "&quot;").replace("<", "&lt;")


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _tags(**texts: str) -> list[str]:
    return [_tag(name, text) for name, text in texts.items() if text]


def _block(tag: str, lines: list[str], /, **attributes: str) -> list[str]:
    if not lines and not attributes.get("written"):
        return []
    given = "".join(f' {name}="{_quoted(value)}"' for name, value in attributes.items() if value)
    return [f"<{tag}{given}>", *(f"  {line}" for line in lines), f"</{tag}>"]


def _listed(texts: Iterable[str]) -> list[str]:
    return [f"- {escape(text)}" for text in texts]


def _links(links: Iterable[Link]) -> list[str]:
    return [f'<linked url="{_quoted(link.url)}">{escape(link.text)}</linked>' for link in links]


def _date(date: PartialDate | None) -> str:
    return "" if date is None else date.iso if date.day else date.label


def _dates(period: Period) -> list[str]:
    end = "Present" if period.current else _date(period.end)
    return _block("dates", _tags(start=_date(period.start), end=end), written=period.written)


def _fact(fact: Fact) -> list[str]:
    return [*_listed([fact.text]), *(f"  {line}" for line in _listed(fact.details))]


def _position(position: Position, number: int) -> list[str]:
    metadata = _tags(job_title=position.title, company=position.company, location=position.location)
    metadata += _dates(position.period)
    metadata += _tags(heading="" if position.heading == "Experience" else position.heading)
    lines = _block("metadata", metadata)
    for kind, facts in groupby(position.facts, key=lambda fact: fact.kind):
        lines += _block(_FACT_TAGS[kind], [line for fact in facts for line in _fact(fact)])
    lines += _block("tools_technologies", _listed(position.context))
    lines += _block("honest_limitations", _listed(position.limitations))
    return _block("position", lines + _links(position.links), id=str(number))


def _section(section: Section) -> list[str]:
    lines = [
        line for entry in section.entries for line in _entry(entry, section.kind == "education")
    ]
    tag = _SECTION_TAGS.get(section.kind, "section")
    return _block(tag, lines, title=section.title, kind=section.kind)


def _entry(entry: Entry, is_degree: bool) -> list[str]:
    lines = _tags(title=entry.title, **{"institution" if is_degree else "subtitle": entry.subtitle})
    lines += _dates(entry.period)
    lines += [_tag("bullet" if e.bullet else "line", e.text) for e in entry.lines if e.text]
    return _block("degree" if is_degree else "entry", lines + _links(entry.links))
