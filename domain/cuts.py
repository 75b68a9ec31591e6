"""Lines that are not printed, so that the resume fits its pages."""

from collections.abc import Collection

from domain.frozen import Frozen
from domain.resume import Entry, Position, Resume, Section


class Cut(Frozen):
    place: str
    """A position's id, or a section's title."""
    under: str = ""
    """The header of the entry that it stands under. A header stands under itself."""
    text: str


def cuts_of(section: Section, entry: Entry) -> list[Cut]:
    """One for each of the entry's texts."""
    header = entry.texts[0] if entry.title else ""
    return [Cut(place=section.title, under=header, text=text) for text in entry.texts]


def without(resume: Resume, cuts: Collection[Cut]) -> Resume:
    if not cuts:
        return resume
    sections = (_section(section, cuts) for section in resume.sections)
    return resume.replace(
        positions=tuple(_position(position, cuts) for position in resume.positions),
        sections=tuple(section for section in sections if section.entries),
    )


def _position(position: Position, cuts: Collection[Cut]) -> Position:
    facts = (f for f in position.facts if Cut(place=position.id, text=f.text) not in cuts)
    return position.replace(facts=tuple(facts))


def _section(section: Section, cuts: Collection[Cut]) -> Section:
    entries = []
    for entry in section.entries:
        if kept := {each.text for each in cuts_of(section, entry) if each not in cuts}:
            entries.append(entry.replace(lines=tuple(n for n in entry.lines if n.text in kept)))
    return section.replace(entries=tuple(entries))
