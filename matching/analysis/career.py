"""The shape of a career, from its dates alone."""

from collections.abc import Iterator, Sequence
from datetime import date
from statistics import median

from domain.analysis import Gap, duration
from domain.careers import current_study, is_unfinished
from domain.dates import PartialDate, Period, month_index, years_of_experience
from domain.resume import Position, Resume
from language.counting import counted, listed
from language.safe_edits import as_sentence

GAP_MONTHS = 6
"""Recruiters rarely ask about a shorter break."""


def gaps(resume: Resume, today: date) -> Iterator[Gap]:
    """Oldest first, the time since the last position included."""
    now = month_index(today)
    spans = [(span, p.id) for p in resume.history if (span := _widest(p.period, now))]
    spans.sort(key=lambda each: each[0].start)
    # A current position with no start date could cover any recent break.
    until_today = [] if any(p.period.current for p in resume.positions) else [(range(now, now), "")]
    covered, last = (spans[0][0].start if spans else now), ""
    for span, position in (*spans, *until_today):
        if len(idle := range(covered, min(span.start, now))) >= GAP_MONTHS:
            dates = f"{_month(idle[0])} – {_month(idle[-1]) if position else 'Present'}"
            told = {month for pause in resume.breaks for month in _widest(pause.period, now)}
            yield Gap(
                after=last,
                dates=dates,
                months=len(idle),
                studying=_study(resume, idle, now),
                career_break=len(set(idle) - told) < GAP_MONTHS,
            )
        if span.stop > covered:
            covered, last = span.stop, position


def narrative(resume: Resume, breaks: Sequence[Gap], today: date) -> str:
    history = [position for position in resume.history if position.period.is_work]
    dated = [p for p in history if p.period.months(today)]
    course = current_study(resume, today)
    is_student = course and is_unfinished(course, today)
    studies = [as_sentence(f"Studying: {course.texts[0]}")] if course and is_student else []
    if not dated:
        jobs = f"{counted(len(history), 'position')}, with too few dates to trace a career."
        return " ".join([*studies, jobs if history else "No paid work is listed."])
    months = round(12 * years_of_experience((p.period for p in dated), today))
    employers = {p.company.casefold() for p in history if p.company}
    where = f" at {counted(len(employers), 'organisation')}" if employers else ""
    told = [
        *studies,
        f"{duration(months)} of experience in {counted(len(history), 'position')}{where}.",
    ]
    if is_student:
        # The job that pays for a course is not where a career has got to.
        told.append(as_sentence(f"Has worked as {listed([_role(p) for p in history[:3]])}"))
    else:
        told += _path(history[0], min(dated, key=lambda p: p.period.months(today).start))
    told += _moves_within(history)
    if len(dated) > 2:
        typical = round(median(len(p.period.months_worked(today)) for p in dated))
        told.append(f"The median position lasted {duration(typical)}.")
    found = counted(len(breaks), "gap") if breaks else "no gap"
    studied = ", all spent in study" if breaks and all(gap.studying for gap in breaks) else ""
    if breaks and all(gap.career_break for gap in breaks):
        studied = ", listed as a career break"
    return " ".join([*told, f"The dates show {found} of {GAP_MONTHS} months or more{studied}."])


def _path(latest: Position, first: Position) -> list[str]:
    now = as_sentence(f"{'Now' if latest.period.current else 'Most recently'} {_role(latest)}")
    if first is latest or first.period.start is None:
        return [now]
    return [f"Began as {_role(first)} in {first.period.start.year}.", now]


def _moves_within(history: Sequence[Position]) -> Iterator[str]:
    for company in dict.fromkeys(p.company for p in history if p.company):
        titles = list(dict.fromkeys(p.title for p in reversed(history) if p.company == company))
        if len(titles) > 1:
            yield as_sentence(f"Moved within {company} from {titles[0]} to {titles[-1]}")


def _role(position: Position) -> str:
    return " at ".join(filter(None, (position.title, position.company)))


def _widest(period: Period, now: int) -> range:
    """A bare year counts in full, so that a gap is only reported where the dates prove one."""
    start, end = period.start or period.end, period.end or period.start
    if start is None or end is None:
        return range(0)
    last = now if period.current else end.year * 12 + (end.month or 12) - 1
    return range(start.year * 12 + (start.month or 1) - 1, last + 1)


def _study(resume: Resume, idle: range, now: int) -> str:
    courses = (e for s in resume.sections if s.kind == "education" for e in s.entries)
    for course in courses:
        if len(set(idle) - set(_widest(course.period, now))) < GAP_MONTHS and course.period.start:
            return course.title or course.subtitle
    return ""


def _month(index: int) -> str:
    return PartialDate(year=index // 12, month=index % 12 + 1).label
