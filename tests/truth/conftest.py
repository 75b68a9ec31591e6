import pytest

from domain.dates import PartialDate, Period
from domain.resume import Entry, Fact, Line, Position, Resume, Section


def _facts(*texts):
    return tuple(Fact(text=text) for text in texts)


def _section(kind, *lines):
    entries = tuple(Entry(lines=(Line(text=line),)) for line in lines)
    return Section(title=kind.title(), kind=kind, entries=entries)


@pytest.fixture
def resume():
    """Eight years of work by mid-2024."""
    senior = Position(
        title="Senior Accountant",
        company="TechCorp",
        period=Period(start=PartialDate(year=2021, month=6), current=True),
        facts=_facts(
            "Automated reconciliation, reducing manual work by 60%",
            "Wrote SQL queries for variance analysis of 14 cost centers",
        ),
    )
    staff = Position(
        title="Staff Accountant",
        company="Global Finance Partners",
        period=Period(start=PartialDate(year=2016, month=6), end=PartialDate(year=2021, month=8)),
        facts=_facts("Assisted with the annual audit", "Prepared 30 tax returns a year"),
    )
    sections = (
        _section("education", "BS Accounting, Lakeview College, 2016"),
        _section("certificates", "CMA (expired 2022)"),
        _section("skills", "SQL, Tableau, hedging"),
    )
    return Resume(positions=(senior, staff), sections=sections)
