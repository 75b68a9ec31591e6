import pytest

from documents.resumes.layout.periods import find_period, parse_period


@pytest.mark.parametrize(
    ("written", "start", "end"),
    [
        ("Sep. 2025 – Sept. 2026", "2025-09", "2026-09"),
        ("03/2021-11/2022", "2021-03", "2022-11"),
        ("3/19 - 11/20", "2019-03", "2020-11"),
        ("Jan '19 to Feb ’21", "2019-01", "2021-02"),
        ("2022-2026", "2022", "2026"),
        ("2015-16", "2015", "2016"),
        ("2023-07", "2023-07", "2023-07"),
        ("JANUARY 2019 TO PRESENT", "2019-01", None),
        ("Sept 2019 to date", "2019-09", None),
        ("since May 2020", "2020-05", None),
        ("2020 –", "2020", None),
        ("2021-03 - 2022-11", "2021-03", "2022-11"),
        ("2021-03-15 – 2022-11-01", "2021-03-15", "2022-11-01"),
        ("25/03/2021 - 04/11/2022", "2021-03-25", "2022-11-04"),
        ("Jun – Aug 2022", "2022-06", "2022-08"),
        ("Nov – Feb 2022", "2021-11", "2022-02"),
        ("Summer 2022", "2022", "2022"),
    ],
)
def test_dates_keep_the_precision_given(written, start, end):
    period = parse_period(written)
    assert (period.start.iso, period.end and period.end.iso) == (start, end)
    assert period.current == (end is None)


@pytest.mark.parametrize(
    "written",
    ["Summer 2022", "Expected May 2027", "03/04/2017 - 05/06/2019", "2008-09", "a while ago"],
)
def test_what_dates_cannot_say_stays_as_written(written):
    assert parse_period(written).label == written


@pytest.mark.parametrize(
    "text", ["$2000 budget", "2000+ calls", "ISO 9001", "GPA 3.7/4.0", "May 12"]
)
def test_figures_are_not_dates(text):
    assert find_period(text) is None
