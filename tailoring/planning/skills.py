"""Code's order for the skills: what the posting asks for comes first, and nothing is left out."""

from dataclasses import replace

from domain.posting import Posting
from domain.resume import Entry, Resume, Section
from language.skill_lists import SkillList, skill_list
from language.terms import mentions


def ordered_sections(resume: Resume, posting: Posting) -> tuple[Section, ...]:
    return tuple(
        section.replace(entries=tuple(_entry(entry, posting) for entry in section.entries))
        if section.kind == "skills"
        else section
        for section in resume.sections
    )


def _entry(entry: Entry, posting: Posting) -> Entry:
    lists = [skill_list(line.text) for line in entry.lines]
    lines = [
        line.replace(text=str(_ordered(skills, posting))) if skills else line
        for line, skills in zip(entry.lines, lists, strict=True)
    ]
    # A line with neither label nor bullet may be the heading of those under it.
    are_labelled = all(skills and skills.label for skills in lists)
    are_bullets = all(line.bullet and not line.text.endswith(":") for line in entry.lines)
    if are_labelled or are_bullets:
        lines.sort(key=lambda line: not _is_asked(line.text, posting))
    return entry.replace(lines=tuple(lines))


def _ordered(skills: SkillList, posting: Posting) -> SkillList:
    # In `Budgeting, payroll, SQL` the capital belongs to the first place, so that item keeps it.
    first, *rest = skills.items
    stays = first[:1].isupper() and any(item.islower() for item in rest)
    items = sorted(skills.items[stays:], key=lambda item: not _is_asked(item, posting))
    return replace(skills, items=(*skills.items[:stays], *items))


def _is_asked(text: str, posting: Posting) -> bool:
    return any(mentions(text, keyword) for keyword in posting.keywords)
