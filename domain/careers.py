"""What a resume's dates say about where the person stands."""

import re
from datetime import date

from domain.dates import month_index
from domain.resume import Entry, Resume

# A graduate applies as a student for this long.
NEW_GRADUATE_MONTHS = 12
_UNFINISHED = re.compile(r"\b(?:expected|anticipated|in progress|pursuing)\b", re.IGNORECASE)


def is_unfinished(course: Entry, today: date) -> bool:
    if end := course.period.end:
        return end.month_index >= month_index(today)
    return course.period.current or any(map(_UNFINISHED.search, course.texts))


def current_study(resume: Resume, today: date) -> Entry | None:
    """The course that the person is on, or has only just finished."""
    for course in (e for s in resume.sections if s.kind == "education" for e in s.entries):
        end = course.period.end
        is_recent = end and month_index(today) - end.month_index <= NEW_GRADUATE_MONTHS
        if is_recent or is_unfinished(course, today):
            return course
    return None
