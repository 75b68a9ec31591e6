"""Ordinary lines are read rightly, and cost no call to the second reader."""

import pytest

from tests.reading.test_as_typed import JOB, TOP, experience, read
from tests.reading.test_privacy import masks


@pytest.mark.parametrize(
    "section",
    [
        "## Affiliations\nGuild of Bakers, branch treasurer, 2020 - 2022\nJudge at the county fair",
        "## Outside work\nI keep bees and sing in a choir.",
    ],
)
def test_a_section_that_holds_no_job_raises_no_doubt(section):
    resume = read(f"{TOP}{JOB}\n{section}")
    assert (len(resume.positions), resume.layout_doubts) == (1, ())


@pytest.mark.parametrize(
    ("title", "doubted"), [("Mowing lawns", False), ("Dog walking", False), ("Nursing aide", True)]
)
def test_an_odd_job_needs_no_company(title, doubted):
    resume = experience(f"{title}, 2017 to 2019\n- Kept five regular customers")
    assert bool(resume.layout_doubts) == doubted


def test_a_deployment_is_no_job_of_its_own():
    resume = read(
        f"{TOP}## Assignments\nSupply Sergeant    2014 - 2019\n"
        "Signal Battalion, Fort Hood, TX (Iraq, 2016 - 2017)\n- Led six clerks\n\n"
        "## Education\nBA History, Elm College, 2012"
    )
    (job,) = resume.positions
    assert (job.company, job.location) == ("Signal Battalion", "Fort Hood, TX")
    assert (job.context, resume.layout_doubts) == (("(Iraq, 2016 - 2017)",), ())


def test_a_diploma_does_not_take_the_year_of_a_course():
    lines = "High school diploma, Peru\nSewing classes, town library, 2018"
    entries = read(f"{TOP}{JOB}## Education\n{lines}").sections[0].entries
    assert [entry.period.label for entry in entries] == ["", "2018"]


def test_what_follows_the_last_school_is_no_part_of_it():
    resume = read(
        f"{TOP}EXPERIENCE\nCOOK\nAldi, 2019 - 2021\n- Baked\n\n"
        "EDUCATION\nBA, Elm College, 2018\n\nCOMPUTER\nWord, Excel\n\nRefs on request"
    )
    assert [section.kind for section in resume.sections] == ["education", "skills", "other"]


def test_a_label_at_the_top_keeps_its_value():
    resume = read(f"Name:    Ada Lane\nEmail:   ada@example.com\nNMC:     Renewed in May\n\n{JOB}")
    assert (resume.headline, resume.contact.other) == ("", ("NMC: Renewed in May",))


@pytest.mark.parametrize("grade", ["Year 3", "Years 4 and 5", "Band 6"])
def test_a_grade_is_no_house_number(grade):
    header = f"Teacher, {grade}, Fen Road Junior School"
    assert masks("Taught").hide(header) == header


@pytest.mark.parametrize("text", ["Flat 3, Fen Road", "3, Fen Road", "Last Year 3 Fen Road"])
def test_a_house_number_is_still_hidden(text):
    assert "Fen" not in masks("Taught").hide(text)


@pytest.mark.parametrize(
    "text",
    [
        "Birch Roofing, 2017 to 2019\n- Laid slate",
        "Volunteer, Elm Food Bank, 2017 to 2019\n- Packed parcels",
        "Shop Assistant | family business | 2017 to 2019\n- Served customers",
        "Clerk (promoted May 2018) | Ash Mutual | 2017 to 2019\n- Typed letters",
        "Clerk, Ash Mutual, 2017 to 2022\n- Typed letters\n- Office fire warden since 2020",
    ],
)
def test_a_job_that_is_read_rightly_costs_no_call(text):
    resume = experience(text)
    assert (len(resume.positions), resume.layout_doubts) == (1, ())


def test_plain_titles_under_no_heading_are_doubted_without_a_call():
    resume = read(
        f"{TOP}Clerk, Ash Mutual, 2015 - 2019\n- Typed letters\n\n"
        "Cashier, Elm Bank, 2012 - 2015\n- Counted cash"
    )
    assert (len(resume.positions), len(resume.doubts), resume.layout_doubts) == (2, 1, ())


def test_days_of_work_in_place_of_the_company_are_doubted():
    assert experience("Cashier | Saturdays and holidays | 2017 to 2019\n- Served").layout_doubts
