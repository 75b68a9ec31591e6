"""An id for every line of a resume, so that a model can choose and order without writing.

`S2` is a section, `S2.1` an item of it and `S2.1.3` a line of that item. `P1` is a position and
`P1.4` one of its facts. `K7` is a skill.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, groupby

from domain.resume import Entry, Resume, Section
from language.skill_lists import skill_list

_PERSONAL_SECTION = re.compile(
    r"personal (?:details|information|info|data|particulars)|\bcontact|declaration", re.I
)
_PERSONAL_LINE = re.compile(
    r"\b(?:nationality|citizenship|marital|civil status|religion|gender|sex|age|birth|born|dob"
    r"|children|dependents|health|caste|ethnicity|father|mother|spouse|address|referees?"
    r"|references?)\b[\w '’]{0,12}:",
    re.I,
)


@dataclass(frozen=True)
class Heading:
    id: str
    title: str
    section: Section | None = None
    """None for a heading of positions."""

    @property
    def items(self) -> dict[str, Entry]:
        """Each titled entry, and each line that stands by itself."""
        entries = self.section.entries if self.section else ()
        items = (item for entry in entries for item in _items_of(entry))
        return {f"{self.id}.{number}": item for number, item in enumerate(items, 1)}

    @property
    def is_skills(self) -> bool:
        return self.section is not None and self.section.kind == "skills"

    @property
    def names_others(self) -> bool:
        return self.section is not None and self.section.kind == "references"

    def shows(self, text: str) -> bool:
        """Whether a model may see this line. Personal details and referees go to none."""
        is_personal = _PERSONAL_SECTION.search(self.title) or _PERSONAL_LINE.search(text)
        return not (is_personal or self.names_others)


@dataclass(frozen=True)
class Skill:
    id: str
    text: str
    label: str
    """The user's own name for its group."""
    place: tuple[str, int, int]
    """The id of its section, and the indexes of its entry and its line."""
    is_listed: bool
    """One item of a list, rather than a sentence."""


@dataclass(frozen=True)
class ShownLine:
    id: str
    text: str
    note: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.id, self.text, self.note)))


def has_header(entry: Entry) -> bool:
    return bool(entry.title or entry.subtitle or entry.period.label)


def _items_of(entry: Entry) -> list[Entry]:
    return [entry] if has_header(entry) else [entry.replace(lines=(ln,)) for ln in entry.lines]


def headings_of(resume: Resume) -> list[Heading]:
    """From top to bottom."""
    parts: list[tuple[str, Section | None]] = [
        *((title, None) for title in dict.fromkeys(p.heading for p in resume.positions)),
        *((section.title, section) for section in resume.sections),
    ]
    order = resume.headings
    parts.sort(key=lambda part: order.index(part[0]))
    return [Heading(f"S{number}", *part) for number, part in enumerate(parts, 1)]


@lru_cache(maxsize=8)
def skills_of(resume: Resume) -> tuple[Skill, ...]:
    numbers = count(1)
    return tuple(
        Skill(f"K{next(numbers)}", text, label or entry.title, (heading.id, e, n), bool(listed))
        for heading in headings_of(resume)
        if heading.section and heading.is_skills
        for e, entry in enumerate(heading.section.entries)
        for n, line in enumerate(entry.lines)
        if heading.shows(line.text)
        for listed in [skill_list(line.text)]
        for label in [listed.label if listed else ""]
        for text in (listed.items if listed else (line.text,))
    )


def shown_lines(resume: Resume, counting_words: bool = False) -> Iterator[ShownLine]:
    """All that a model may see of the resume."""
    if resume.headline:
        yield ShownLine("T1", resume.headline, "(their own headline)")
    if resume.summary:
        yield ShownLine("T2", resume.summary, "(their own summary)")
    for heading in headings_of(resume):
        if heading.shows("") or heading.names_others:
            yield ShownLine(heading.id, heading.title, "(section)")
        if heading.section is None:
            yield from _positions(resume, heading, counting_words)
        elif heading.is_skills:
            yield from _skills(resume, heading)
        else:
            yield from _items(heading)


def texts_by_id(resume: Resume) -> dict[str, str]:
    lines = {line.id: line.text for line in shown_lines(resume) if line.id}
    return lines | {skill.id: skill.text for skill in skills_of(resume)}


def _positions(resume: Resume, heading: Heading, counting_words: bool) -> Iterator[ShownLine]:
    for position in (p for p in resume.history if p.heading == heading.title):
        about = ", ".join(filter(None, (position.company, position.period.label)))
        yield ShownLine(position.id, position.title, about and f"({about})")
        for number, fact in enumerate(position.facts, 1):
            notes = [f"/ {detail}" for detail in fact.details]
            notes += [f"(under: {fact.under})"] * bool(fact.under)
            notes += [f"({len(fact.text.split())} words)"] * counting_words
            yield ShownLine(f"{position.id}.{number}", fact.text, " ".join(notes))
        if position.notes:
            yield ShownLine("", f"Used in this job: {'; '.join(position.notes)}")


def _skills(resume: Resume, heading: Heading) -> Iterator[ShownLine]:
    own = (skill for skill in skills_of(resume) if skill.place[0] == heading.id)
    for label, skills in groupby(own, key=lambda skill: skill.label):
        listing = "; ".join(f"{skill.id} {skill.text}" for skill in skills)
        yield ShownLine("", f"{label}: {listing}" if label else listing)


def _items(heading: Heading) -> Iterator[ShownLine]:
    for id_, item in heading.items.items():
        head, *lines = item.texts or ("",)
        if heading.shows(head):
            yield ShownLine(id_, head)
            numbered = (ShownLine(f"{id_}.{n}", text) for n, text in enumerate(lines, 1))
            yield from (line for line in numbered if heading.shows(line.text))
