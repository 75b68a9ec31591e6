"""Layouts that people type without a template."""

from datetime import date

import pytest

from documents.resumes.careers import as_lived
from tests.reading.test_as_typed import JOB, TOP, experience, printed, read

COOK = "Cook, Elm Cafe Ltd, 2019 - 2022\n- Made 80 lunches a day\n"


def names(resume):
    return [(position.title, position.company) for position in resume.positions]


@pytest.mark.parametrize("frame", ["~ {} ~", "[ {} ]", "* {} *", "<< {} >>", "- {} -", "{}"])
def test_headings_in_ornaments_or_in_ones_own_words_are_headings(frame):
    about, work, school = map(frame.format, ("Who I am", "Where I've worked", "Education"))
    top = "Ada Lane\nada@example.com"
    resume = read(f"{top}\n\n{about}\nI cook.\n\n{work}\n{COOK}\n{school}\nGED 2015")
    assert resume.summary == "I cook."
    assert names(resume) == [("Cook", "Elm Cafe Ltd")]
    assert [section.title for section in resume.sections] == ["Education"]


def test_any_mark_that_opens_several_lines_is_a_bullet():
    resume = experience("Cook, Elm Cafe Ltd, 2019 - 2022\n=> Made lunches\n=> Did the ordering")
    assert [fact.text for fact in resume.positions[0].facts] == ["Made lunches", "Did the ordering"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Elm School, 2015 - present\nTeacher; Department Chair since 2022\n- Teach maths",
            [("Teacher; Department Chair since 2022", "Elm School")],
        ),
        (f"{COOK}- Best Cook of the Year, 2020-21\n- Did the ordering", [("Cook", "Elm Cafe Ltd")]),
        (
            f"{COOK}2020-2021: seconded to head office to write the new menus\n- Did the ordering",
            [("Cook", "Elm Cafe Ltd")],
        ),
        (
            "Ash Fire Department, 2010 - present\n\nCaptain, North District, 2018 - present\n"
            "- Lead a crew\n\nFirefighter, 2010 - 2018\n- Fought fires",
            [
                ("Captain, North District", "Ash Fire Department"),
                ("Firefighter", "Ash Fire Department"),
            ],
        ),
        (
            "### Oak Software\n*HR SaaS, $9M ARR*\n\n**Analyst** (2020 - 2022)\n- Built reports",
            [("Analyst", "Oak Software")],
        ),
        (
            "Ash Ltd, 2010 - 2020\nFitter, 2010 - 2020\n- Fitted pumps\n\n"
            "Technician, Oak Corporation, 2020 - present\n- Service chillers",
            [("Fitter", "Ash Ltd"), ("Technician", "Oak Corporation")],
        ),
        (
            "Elm Salon Ltd\nStylist (2017 - present)\n- Cut hair\n\n"
            "Curls by Ada (2022 - present)\n- Do weddings",
            [("Stylist", "Elm Salon Ltd"), ("Curls by Ada", "")],
        ),
        (
            f"{COOK}\nSame company, Porter, 2017 - 2019\n- Washed pots",
            [("Cook", "Elm Cafe Ltd"), ("Porter", "Elm Cafe Ltd")],
        ),
    ],
)
def test_each_role_has_its_own_employer(text, expected):
    assert names(experience(text)) == expected


def test_a_side_job_stays_below_the_main_one():
    resume = experience(
        "Nurse, Elm Hospital, 2018 - present\n- Run a ward\n\n"
        "Tutor, Oak College, 2023 - present\n- Teach on Mondays"
    )
    history = as_lived(resume, date(2026, 1, 1)).history
    assert [position.title for position in history] == ["Nurse", "Tutor"]


@pytest.mark.parametrize("line", ["References on request", "Outside work I coach netball"])
@pytest.mark.parametrize("above", ["", "## Education\nElm School, 5 GCSEs\n"])
def test_a_closing_line_is_no_part_of_the_last_entry(above, line):
    resume = read(f"{TOP}{JOB}{above}\n{line}\n")
    closing = resume.sections[-1]
    assert (closing.title, closing.entries[0].texts) == ("Additional Information", (line,))
    *_, before, last = printed(resume)
    assert last == line
    assert (before.lower() == "additional information") == ("References" not in line)


def test_an_expiry_date_says_that_it_is_one():
    table = "| Credential | Expires |\n|-|-|\n| CPR | 04/2028 |\n"
    assert printed(read(f"{TOP}{JOB}## Certifications\n{table}"))[-1] == "- CPR, expires 04/2028"


def test_a_list_of_skills_is_parted_from_the_sentences_after_it():
    resume = read(f"{TOP}{JOB}## Additional\nWord, Excel, Sage, Xero. Fluent in Welsh.\n")
    assert printed(resume)[-2:] == ["Word, Excel, Sage, Xero.", "Fluent in Welsh."]


def test_a_blank_to_fill_in_keeps_its_brackets():
    assert (
        "[Company Name]"
        in experience("[Company Name]\nCook, 2019 - 2022\n- Cooked").positions[0].name
    )
