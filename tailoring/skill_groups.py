"""The skills that a model chose, in its groups where `lines-from-source` allows the move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from domain.arrangement import SkillGroup
from domain.posting import Posting
from domain.resume import Entry, Line, Resume, Section
from language.safe_edits import mended
from language.skill_lists import SkillList, skill_list
from language.terms import mentions
from tailoring.line_ids import Heading, Skill, headings_of, skills_of
from validators.truth.own_lines import lines_from_source

MOST_GROUPS, MOST_LABEL_CHARS = 12, 60


def checked_groups(
    proposed: Sequence[SkillGroup], resume: Resume, posting: Posting
) -> tuple[SkillGroup, ...]:
    """Each known skill once. One that the posting names goes back in, beside its neighbours."""
    skills = {skill.id: skill for skill in skills_of(resume)}
    groups: dict[str, list[Skill]] = {}
    chosen: dict[str, Skill] = {}
    for group in proposed[:MOST_GROUPS]:
        label = mended(group.label[:MOST_LABEL_CHARS], []).rstrip(".:")
        for id_ in group.skills:
            skill = skills.get(id_.strip().upper())
            if skill and skill.text.casefold() not in chosen:
                chosen[skill.text.casefold()] = skill
                groups.setdefault(label, []).append(skill)
    asked = (*posting.keywords, *(k for each in posting.requirements for k in each.keywords))
    for keyword in asked if groups else ():
        naming = [skill for skill in skills.values() if mentions(skill.text, keyword)]
        if naming and not any(skill.text.casefold() in chosen for skill in naming):
            chosen[naming[0].text.casefold()] = lost = naming[0]
            nearest = max(groups.values(), key=lambda g: sum(s.label == lost.label for s in g))
            nearest.append(lost)
    return tuple(
        SkillGroup(label=label, skills=tuple(skill.id for skill in own))
        for label, own in groups.items()
    )


def grouped_skills(resume: Resume, groups: Sequence[SkillGroup]) -> list[Section]:
    """A sentence, or a skill under a level such as `Basic`, stays in the user's own line."""
    headings = [heading for heading in headings_of(resume) if heading.is_skills]
    own = resume.replace(sections=tuple(h.section for h in headings if h.section))
    skills = {skill.id: skill for skill in skills_of(resume)}
    lines: list[Line] = []
    staying: list[Skill] = []
    taken: set[str] = set()
    for group in groups:
        members = [skills[id_] for id_ in group.skills]
        moving = [s for s in members if s.is_listed and _line_of(("",), [s], own)]
        # A label that claims too much gives way to one of the user's own.
        labels = (group.label, *(s.label for s in moving if s.label), "")
        line = moving and _line_of([each for each in labels if each not in taken], moving, own)
        taken |= {line.text.partition(": ")[0]} if line else set()
        lines += [line] if line else []
        staying += [skill for skill in members if not line or skill not in moving]
    sections = []
    for heading, section in zip(headings, own.sections, strict=True):
        regrouped = [Entry(lines=tuple(lines))] if lines and heading is headings[0] else []
        if entries := (*regrouped, *_own_entries(heading, section, staying)):
            sections.append(section.replace(entries=entries))
    return sections


def _line_of(labels: Sequence[str], skills: Sequence[Skill], own: Resume) -> Line | None:
    """The skills under the first of the labels that the rule allows."""
    texts = tuple(skill.text for skill in skills)
    for label in labels:
        for separator in (", ", "; "):
            line = Line(text=str(SkillList(label, texts, separator)))
            if not lines_from_source(
                [own.sections[0].replace(entries=(Entry(lines=(line,)),))], own
            ):
                return line
    return None


def _own_entries(heading: Heading, section: Section, staying: Sequence[Skill]) -> Iterator[Entry]:
    """The user's own entries, cut down to these skills, in their order."""
    kept: dict[int, dict[int, list[str]]] = {}
    for skill in (each for each in staying if each.place[0] == heading.id):
        _, entry_index, line_index = skill.place
        kept.setdefault(entry_index, {}).setdefault(line_index, []).append(skill.text)
    for entry_index, entry in enumerate(section.entries):
        # The model saw neither a personal line nor an entry that is only a title.
        if not entry.lines:
            kept[entry_index] = {}
        for line_index, line in enumerate(entry.lines):
            if not heading.shows(line.text):
                kept.setdefault(entry_index, {})[line_index] = []
    for entry_index, lines in kept.items():
        entry = section.entries[entry_index]
        yield entry.replace(lines=tuple(_cut(entry.lines[n], items) for n, items in lines.items()))


def _cut(line: Line, items: Sequence[str]) -> Line:
    if not items or not (listed := skill_list(line.text)):
        return line
    shorter = replace(listed, items=tuple(items))
    reads_back = (again := skill_list(str(shorter))) and again.items == shorter.items
    return line.replace(text=str(shorter)) if reads_back else line
