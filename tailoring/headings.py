"""Ordinary headings in place of odd ones. A model proposes them, and code checks what is below."""

import re
from collections.abc import Callable, Mapping

from domain.demands import degree_levels, names_credential
from domain.resume import Resume, Section
from tailoring.line_ids import Heading, headings_of
from validators.truth.vocabulary import pattern

_TOOLS = (
    r"(?:computers?|it|tools?|software|tech|technology|technologies|stack|gear|equipment|systems)"
)
_ONLY_TOOLS = re.compile(rf"{_TOOLS}(?:(?: and | ?[&/,] ?| ){_TOOLS})*(?: skills)?", re.I)
_SCHOOL = re.compile(r"\b(?:school|college|university|academy|apprenticeship)\b", re.I)
# A heading that has one of these says something that an ordinary one would hide.
_NOT_A_JOB = re.compile(
    r"volunt|unpaid|project|intern|extern|placement|communit|student|rotation|practic|activit"
    r"|shadow|clinical|academic|course|leadership|train|select|relevant",
    re.I,
)
_NOT_HELD = re.compile(r"train|course|develop|plan|expired|lapsed|former|past|previous", re.I)


def _holds_schooling(section: Section, text: str) -> bool:
    names_school = bool(degree_levels(text) or _SCHOOL.search(text))
    may_hold = section.kind in ("certificates", "other") and not names_credential(section.title)
    return section.kind == "education" or (may_hold and names_school)


def _holds_papers(section: Section, text: str) -> bool:
    may_hold = section.kind in ("certificates", "other") and not _NOT_HELD.search(section.title)
    return may_hold and names_credential(text)


_FITS: dict[str, Callable[[Section, str], bool]] = {
    "Education": _holds_schooling,
    "Licences and Certifications": _holds_papers,
    "Licenses and Certifications": _holds_papers,
    "Projects": lambda section, _: section.kind == "projects",
    "Volunteering": lambda section, _: section.kind == "volunteer",
    "Additional Information": lambda section, _: section.kind in ("interests", "other"),
}
ORDINARY = ("Experience", *_FITS)


def open_headings(resume: Resume) -> list[Heading]:
    """Those that a model may see and rename."""
    return [each for each in headings_of(resume) if each.shows("") and not each.is_skills]


def new_headings(offered: Mapping[str, str], resume: Resume, has_block: bool) -> dict[str, str]:
    """By the user's heading. `has_block` when the skills were written, and are more than tools."""
    ordinary = {title.casefold(): title for title in ORDINARY}
    wishes = {old.casefold(): ordinary.get(new.casefold()) for old, new in offered.items()}
    found = {
        heading.title: new
        for heading in open_headings(resume)
        if (new := wishes.get(heading.title.casefold())) and _fits(new, heading, resume)
    }
    skills = (section.title for section in resume.sections if section.kind == "skills")
    found |= {title: "Skills" for title in skills if has_block and _ONLY_TOOLS.fullmatch(title)}
    titles = [heading.title for heading in headings_of(resume)]
    taken, renamed = {title.casefold() for title in resume.headings}, {}
    for old, new in found.items():
        if new.casefold() not in taken and titles.count(old) == 1:
            taken.add(new.casefold())
            renamed[old] = new.upper() if all(map(str.isupper, titles)) else new
    return renamed


def _fits(new: str, heading: Heading, resume: Resume) -> bool:
    if pattern("unfinished").search(heading.title):
        return False
    if heading.section is None:
        own = (p for p in resume.positions if p.heading == heading.title)
        is_work = all(p.period.is_work for p in own) and not _NOT_A_JOB.search(heading.title)
        return new == "Experience" and is_work
    text = "\n".join(text for item in heading.items.values() for text in item.texts)
    return new in _FITS and _FITS[new](heading.section, text)
