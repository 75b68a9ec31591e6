"""Careers as they are: a break is no job, a season is no year, and a student's projects count."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from documents.resumes.breaks import is_break, tells_of_a_break
from documents.resumes.experience import with_entries_as_positions
from documents.resumes.volunteering import with_volunteering_apart
from domain.careers import current_study
from domain.dates import years_of_experience
from domain.resume import Entry, Fact, Position, Resume, Section

# Someone who studies after this many years of work is no longer judged by their projects.
_STUDENT_YEARS = 5
_SEASONAL = re.compile(r"(?:^|[(,|–-]\s*)(?:seasonal|summers?)\b", re.I)
_SEASONS = re.compile(r"(?:seasons|holidays)\b", re.I)


def as_lived(resume: Resume, today: date) -> Resume:
    """The resume that tailoring, fit and analysis work from."""
    resume = with_volunteering_apart(_breaks_set_apart(resume))
    resume = resume.replace(positions=tuple(map(_with_seasons, resume.positions)))
    resume = resume.replace(positions=tuple(_with_side_jobs_marked(resume.positions)))
    years = years_of_experience((position.period for position in resume.positions), today)
    if current_study(resume, today) and years < _STUDENT_YEARS:
        resume = with_entries_as_positions(resume, ("projects",), dated_only=True)
        positions = tuple(_as_a_students(position, resume) for position in resume.positions)
        return resume.replace(positions=positions)
    return resume


def _breaks_set_apart(resume: Resume) -> Resume:
    breaks = list(filter(tells_of_a_break, resume.positions))
    positions = tuple(position for position in resume.positions if position not in breaks)
    sections = []
    for section in resume.sections:
        own = [
            entry
            for entry in section.entries
            if section.kind == "other" and (is_break(section.title) or is_break(entry.title))
        ]
        breaks += (_as_break(entry, section) for entry in own)
        if rest := tuple(entry for entry in section.entries if entry not in own):
            sections.append(section.replace(entries=rest))
    if not breaks:
        return resume
    return resume.replace(
        positions=positions,
        breaks=(*resume.breaks, *breaks),
        sections=tuple(sections),
        order=resume.headings,
    )


def _as_break(entry: Entry, section: Section) -> Position:
    facts = (Fact(text=ln.text, kind="bullet" if ln.bullet else "prose") for ln in entry.lines)
    return Position(
        title=entry.title,
        company=entry.subtitle,
        period=entry.period,
        heading=section.title,
        facts=tuple(facts),
        links=entry.links,
    )


def _with_side_jobs_marked(positions: Sequence[Position]) -> Iterator[Position]:
    """The current job that is put first is the main one, although another began later."""
    for position in positions:
        main, period = positions[0], position.period
        is_later = main.period.current and period.recency > main.period.recency
        is_aside = is_later and position.company != main.company
        yield position.replace(period=period.replace(on_the_side=True)) if is_aside else position


def _with_seasons(position: Position) -> Position:
    """`Lifeguard (seasonal), 2019 – 2023` does not say so in its dates."""
    notes = (note for note in position.context if len(note.split()) <= 3)
    is_seasonal = any(map(_SEASONAL.search, (position.title, *notes))) or re.search(
        r"\((?:seasonal|summers)\b", f"{position.company} {position.location}", re.IGNORECASE
    )
    seasonal = bool(is_seasonal or _SEASONS.match(position.period.written))
    return position.replace(period=position.period.replace(seasonal=seasonal))


def _as_a_students(position: Position, resume: Resume) -> Position:
    """A job is on the side when the student has put one that has ended above it."""
    above = resume.positions[: resume.positions.index(position)]
    is_outranked = any(p.heading == position.heading and not p.period.current for p in above)
    period = position.period.replace(
        on_the_side=position.period.on_the_side or (position.period.current and is_outranked),
        is_work=position.period.is_work and "project" not in position.heading.lower(),
    )
    return position.replace(period=period)
