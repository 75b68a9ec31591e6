"""Dates at the precision a resume gives them, and the arithmetic of careers."""

import re
from collections.abc import Iterable
from datetime import date

from domain.frozen import Frozen

YEAR = re.compile(r"\b(?:19|20)\d\d\b")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
SEASONS = {
    "spring": (3, 4, 5), "summer": (6, 7, 8), "fall": (9, 10, 11), "autumn": (9, 10, 11),
    "winter": (1, 2, 12),
}  # fmt: skip
_SEASON = re.compile(rf"\b({'|'.join(SEASONS)})(s?)\b")
_LIST_OF_YEARS = re.compile(r"\d{4}\s*(?:,|&|and\b).*\d{4}")


class PartialDate(Frozen):
    year: int
    month: int | None = None
    day: int | None = None

    @property
    def iso(self) -> str:
        parts = (f"{part:02d}" for part in (self.month, self.day) if part)
        return "-".join([f"{self.year:04d}", *parts])

    @property
    def label(self) -> str:
        return f"{MONTHS[self.month - 1]} {self.year}" if self.month else str(self.year)

    @property
    def month_index(self) -> int:
        """Months since year 0. A bare year counts as its middle, which favours neither end."""
        return self.year * 12 + (self.month or 6) - 1


class Period(Frozen):
    start: PartialDate | None = None
    end: PartialDate | None = None
    current: bool = False
    written: str = ""
    """The user's own spelling, kept only where the dates cannot say it: `Summer 2022`."""
    seasonal: bool = False
    """Only a part of each year was worked, though the dates do not say so."""
    on_the_side: bool = False
    """A student's running job, which does not move ahead of a later one that has ended."""
    is_work: bool = True
    """A student's project has dates, but adds no years of experience."""

    @property
    def label(self) -> str:
        ends = [end.label for end in (self.start, self.end) if end]
        return self.written or " – ".join(dict.fromkeys(ends + ["Present"] * self.current))

    @property
    def recency(self) -> tuple[bool, int]:
        """Sorts oldest first: current positions are the newest, then the start date decides."""
        began = self.start or self.end
        return self.current and not self.on_the_side, began.month_index if began else 0

    def months(self, today: date) -> range:
        """The month indices that the period covers, up to today."""
        if self.start is None:
            return range(0)
        now = month_index(today)
        last = now if self.current else (self.end or self.start).month_index
        return range(self.start.month_index, min(last, now) + 1)

    def months_worked(self, today: date) -> set[int]:
        """Of `Summers 2019 and 2023`, six months."""
        if self.start is None or not self.is_work:
            return set()
        written, end = self.written.lower(), self.end or self.start
        years = set(range(self.start.year, (today.year if self.current else end.year) + 1))
        if is_list := _LIST_OF_YEARS.search(written) and not re.search("[-–—]| to ", written):
            years &= set(map(int, re.findall(r"\d{4}", written)))
        seasons = _SEASON.findall(written)
        # `Summer 2019 – 2023` and `Fall 2019 – Spring 2021` are unbroken.
        is_one_season = len(seasons) == 1 and (seasons[0][1] or len(years) == 1)
        if seasons and (is_one_season or is_list):
            months = {month for season, _ in seasons for month in SEASONS[season]}
        elif is_list:
            months = {self.start.month or 6}
        elif self.seasonal and len(self.months(today)) > 12:
            first, last = self.start.month, self.end and self.end.month
            months = _from_to(first, last) if first and last else set(SEASONS["summer"])
        else:
            return set(self.months(today))
        worked = {year * 12 + month - 1 for year in years for month in months}
        if self.start.month and not is_list:
            worked &= set(self.months(today))
        return {month for month in worked if month <= month_index(today)}


def _from_to(first: int, last: int) -> set[int]:
    """The months of a season, which may run over New Year."""
    return {(first - 1 + step) % 12 + 1 for step in range((last - first) % 12 + 1)}


def month_index(day: date) -> int:
    return day.year * 12 + day.month - 1


def years_of_experience(periods: Iterable[Period], today: date) -> float:
    """Years worked, counting overlapping months once."""
    return len({month for period in periods for month in period.months_worked(today)}) / 12
