"""Small invented resumes."""

from datetime import date

from domain.dates import PartialDate, Period
from domain.resume import Entry, Fact, Line, Position, Resume, Section
from matching.fit import assess
from tests.postings.samples import asking

TODAY = date(2026, 6, 15)


def job(*facts, title="Clerk", company="Tern Freight", start=2020, end=2024):
    period = Period(start=PartialDate(year=start, month=1), end=PartialDate(year=end - 1, month=12))
    return Position(
        title=title, company=company, period=period, facts=tuple(Fact(text=f) for f in facts)
    )


def resume(*positions, **sections):
    return Resume(
        positions=positions or (job("Filed invoices"),),
        sections=tuple(
            Section(title=kind, kind=kind, entries=(Entry(lines=(Line(text=text),)),))
            for kind, text in sections.items()
        ),
    )


def fit_of(candidate, *requirements, **options):
    return assess(candidate, asking(*requirements), TODAY, **options)


def status(candidate, requirement, **options):
    [match] = fit_of(candidate, requirement, **options).requirements
    return match.status
