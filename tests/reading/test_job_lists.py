"""Lines around a header go to the job that they belong to, or to none."""

import pytest

from documents.exports.layout import lay_out
from tests.reading.test_as_typed import TOP, read

LIST = """## Experience

Jan 2022 - present\tSenior Engineer, Aldwick Consulting
2017 - 2021\tEngineer, Marrable Partnership
2015 - 2016\tTechnician, Borders Roads Services

"""


def told(text):
    return [(p.company, len(p.facts)) for p in read(TOP + text).positions if p.facts]


@pytest.mark.parametrize(
    ("paragraph", "company"),
    [
        ("Currently directs two graduates. Manages the fees.", "Aldwick Consulting"),
        ("At Marrable I designed six sewers. Checked the drawings.", "Marrable Partnership"),
    ],
)
def test_a_paragraph_below_a_list_of_jobs_goes_where_it_points(paragraph, company):
    assert told(LIST + paragraph) == [(company, 2)]


@pytest.mark.parametrize(
    "opening", ["Designed six sewers for the city.", "Currently leads a team, and previously drew."]
)
def test_a_paragraph_that_points_to_no_one_job_is_of_none(opening):
    *jobs, stray = read(f"{TOP}{LIST}{opening} Checked the drawings.").positions
    assert not any(job.facts for job in jobs)
    assert (stray.title, stray.company) == (opening, "")


def test_a_paragraph_straight_below_the_last_header_is_its_own():
    text = LIST[:-1] + "Surveyed the roads of two counties. Checked the drawings."
    assert told(text) == [("Borders Roads Services", 2)]


def test_an_employer_heads_a_title_with_a_comma():
    text = """## Experience

**Elm Airways** | Erie, PA

***Purser, International*** | *2021 – Present*

- Lead crews of nine

***Flight Attendant*** | *2016 – 2021*

- Served the cabin
"""
    assert told(text) == [("Elm Airways", 1)] * 2


def test_hours_are_printed_in_the_header():
    text = "## Experience\n\nYouth Worker at Elm Project, since Feb 2023 (30 hrs)\n\n- Ran a club\n"
    rows = lay_out(read(TOP + text)).rows
    assert [row.text for row in rows if "30 hrs" in row.texts] == ["Youth Worker"]


def test_a_row_of_column_names_is_not_printed():
    text = "\n\n## Training\n\n| Course | Last completed |\n|---|---|\n| First aid | June 2026 |\n"
    assert "Last completed" not in " ".join(lay_out(read(TOP + LIST + text)).texts)
