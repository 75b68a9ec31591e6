"""Code's order for the skills: the user's own, unless it opens on nothing that is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from domain.posting import Posting
from domain.resume import Line, Resume, Section
from language.skill_lists import SkillList, skill_list
from matching.relevance import shown_keywords

T = TypeVar("T")


def ordered_sections(resume: Resume, posting: Posting) -> tuple[Section, ...]:
    return tuple(_section(s, posting) if s.kind == "skills" else s for s in resume.sections)


def _section(section: Section, posting: Posting) -> Section:
    entries = [entry.replace(lines=_lines(entry.lines, posting)) for entry in section.entries]
    if all(entry.title for entry in entries):
        entries = _asked_first(entries, lambda entry: "\n".join(entry.texts), posting)
    return section.replace(entries=tuple(entries))


def _lines(lines: Sequence[Line], posting: Posting) -> tuple[Line, ...]:
    groups = [[_line(line, posting) for line in group] for group in _groups(lines)]
    groups = _asked_first(groups, lambda group: "\n".join(line.text for line in group), posting)
    return tuple(line for group in groups for line in group)


def _groups(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """The runs of lines that can change places. Where that is unclear, all the lines are one."""
    are_labelled = all((skills := skill_list(line.text)) and skills.label for line in lines)
    if are_labelled or all(line.bullet and not line.text.endswith(":") for line in lines):
        return [[line] for line in lines]
    starts = [index for index, line in enumerate(lines) if not line.bullet]
    groups = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    are_headed = starts[:1] == [0] and all(len(group) > 1 for group in groups)
    return groups if are_headed else [lines]


def _line(line: Line, posting: Posting) -> Line:
    skills = skill_list(line.text)
    return line.replace(text=str(_ordered(skills, posting))) if skills else line


def _ordered(skills: SkillList, posting: Posting) -> SkillList:
    # In `Budgeting, payroll, SQL` the capital belongs to the first place, so the list stays.
    first, *rest = skills.items
    if first[:1].isupper() and any(item.islower() for item in rest):
        return skills
    return replace(skills, items=tuple(_asked_first(skills.items, str, posting)))


def _asked_first(items: Sequence[T], text: Callable[[T], str], posting: Posting) -> list[T]:
    """People put like beside like, so a list that already opens well is left as it is."""

    def is_asked(item: T) -> bool:
        return bool(shown_keywords(text(item), posting))

    if any(map(is_asked, items[:1])):
        return list(items)
    return sorted(items, key=is_asked, reverse=True)
