"""Dates at the precision a resume gives them, and the arithmetic of careers."""

from collections.abc import Iterable
from datetime import date

from domain.frozen import Frozen

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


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

    @property
    def label(self) -> str:
        ends = [end.label for end in (self.start, self.end) if end]
        return self.written or " – ".join(dict.fromkeys(ends + ["Present"] * self.current))

    @property
    def recency(self) -> tuple[bool, int]:
        """Sorts oldest first: current positions are the newest, then the start date decides."""
        began = self.start or self.end
        return self.current, began.month_index if began else 0

    def months(self, today: date) -> range:
        """The month indices that the period covers, up to today."""
        if self.start is None:
            return range(0)
        now = month_index(today)
        last = now if self.current else (self.end or self.start).month_index
        return range(self.start.month_index, min(last, now) + 1)


def month_index(day: date) -> int:
    return day.year * 12 + day.month - 1


def years_of_experience(periods: Iterable[Period], today: date) -> float:
    """Years worked, counting overlapping months once."""
    return len({month for period in periods for month in period.months(today)}) / 12
