from datetime import date

import pytest

from documents.resumes import read_resume
from documents.resumes.careers import as_lived

EARLIER = "**Clerk, Ash Mutual** (2008 - 2013)\n- Typed letters for the claims team\n"


def read(tmp_path, experience, rest=""):
    path = tmp_path / "resume.md"
    path.write_text(
        f"**ADA LANE**\nada@example.com\n\n**EXPERIENCE**\n\n{experience}\n\n{EARLIER}\n{rest}"
    )
    return read_resume(path)


@pytest.mark.parametrize(
    "dates", ["June 2023 – Sept 2025 and summer 2026", "May to August, 2018, 2019 and 2022"]
)
def test_dates_that_follow_a_range_stay_with_it(tmp_path, dates):
    resume = read(tmp_path, f"**Cafe Assistant**, Elm Garden Centre, {dates}\n- Served lunches")
    first = resume.positions[0]
    assert (first.company, first.period.label) == ("Elm Garden Centre", dates)


def test_a_place_in_brackets_after_the_dates_is_no_company(tmp_path):
    resume = read(tmp_path, "### Developer @ Oak Software\n_2022 – present (remote)_\n- Wrote code")
    first = resume.positions[0]
    assert (first.title, first.company, first.location) == ("Developer", "Oak Software", "remote")


def test_caring_for_a_relative_is_a_break_even_when_told_as_a_sentence(tmp_path):
    resume = read(tmp_path, "**2021 – 2026: Full time carer for my father**\nArranged his visits.")
    lived = as_lived(resume, date(2026, 12, 1))
    assert [each.title for each in lived.breaks] == ["Full time carer for my father"]
    assert [each.title for each in lived.positions] == ["Clerk"]


def test_school_heads_the_education(tmp_path):
    resume = read(tmp_path, "", "**SCHOOL**\n\nElm Truck Academy, 160 hours, 2021\n")
    assert [each.title for each in resume.positions] == ["Clerk"]
    assert [each.kind for each in resume.sections] == ["education"]


def test_a_closing_about_is_no_summary_and_tech_is_skills(tmp_path):
    path = tmp_path / "resume.md"
    path.write_text(
        f"# Ada Lane\nada@example.com\n\n## Experience\n\n{EARLIER}\n"
        "## Education\nBA History, Elm College, 2007\n\n"
        "## Tech\nRuby, Rails, Redis\n\n## About\nHard worker. Into foraging.\n"
    )
    resume = read_resume(path)
    assert resume.summary == ""
    closing = [(section.title, section.kind) for section in resume.sections[1:]]
    assert closing == [("Tech", "skills"), ("About", "other")]


def items(resume):
    return [entry.texts for entry in resume.entries]


@pytest.mark.parametrize("second", ["High school diploma, Jacmel, Haiti", "5 National 5s"])
def test_the_next_qualification_does_not_take_the_year_above(tmp_path, second):
    resume = read(tmp_path, "", f"**EDUCATION**\n\nAide course, Elm Careers, 2021\n\n{second}\n")
    assert items(resume) == [("Aide course, Elm Careers, 2021",), (second,)]


def test_a_degree_and_its_details_stay_with_their_school(tmp_path):
    rest = "**EDUCATION**\n\nElm College, 2021\n\nBA History\n\nCoursework: Rome, Greece\n"
    assert items(read(tmp_path, "", rest)) == [
        ("Elm College, BA History, 2021", "Coursework: Rome, Greece")
    ]


def test_a_project_on_one_line_is_no_part_of_the_one_above(tmp_path):
    rest = "**PROJECTS**\n\n**Kart** (2024)\n- Welded it\n\n**Jar opener**: printed it, team of 4\n"
    assert items(read(tmp_path, "", rest)) == [
        ("Kart, 2024", "Welded it"),
        ("Jar opener", "printed it, team of 4"),
    ]


def test_a_line_that_runs_on_past_its_dates_is_no_title(tmp_path):
    line = "Elm Sixth Form, Taunton, 2023 – 2025. A levels: English A, History B. 9 GCSEs."
    rest = "**EDUCATION**\n\n" + line.replace("Elm Sixth Form", "**Elm Sixth Form**")
    (entry,) = read(tmp_path, "", rest).entries
    assert (entry.title, entry.texts) == ("", (line,))


def test_expected_after_the_dates_is_part_of_them(tmp_path):
    rest = "**EDUCATION**\n\nElm University, B.S. Physics, Aug 2024 – May 2028 (expected)\n"
    (entry,) = read(tmp_path, "", rest).entries
    assert entry.title == "Elm University, B.S. Physics"
    assert (entry.period.end.iso, entry.period.label) == (
        "2028-05",
        "Aug 2024 – May 2028 (expected)",
    )


@pytest.mark.parametrize(
    ("line", "company", "dates", "seasonal"),
    [
        ("Elm Farm • Seasons 2016 - 2018", "Elm Farm", "Seasons 2016 - 2018", True),
        ("Four Seasons 2016 - 2018", "Four Seasons", "2016 – 2018", False),
    ],
)
def test_seasons_belong_to_the_dates_unless_they_end_a_name(
    tmp_path, line, company, dates, seasonal
):
    resume = read(tmp_path, f"**Gardener**\n{line}\n- Planted beds")
    first = as_lived(resume, date(2026, 12, 1)).positions[0]
    assert (first.company, first.location) == (company, "")
    assert (first.period.label, first.period.seasonal) == (dates, seasonal)


def test_an_unnamed_person_is_no_company(tmp_path):
    resume = read(tmp_path, "**Private caregiver** for an elderly lady — 2019 to 2021\n- Cooked")
    assert resume.positions[0].name == "Private caregiver for an elderly lady"
    assert resume.doubts == ()


def test_plain_jobs_under_an_unusual_heading_raise_no_doubt(tmp_path):
    path = tmp_path / "resume.md"
    path.write_text(
        "# Ada Lane\nada@example.com\n\n## Kitchens\n\n"
        "**Elm Hotel** — Sous Chef — 2020 to 2023\n- Ran the pass\n\n"
        "**Oak Inn** — Commis Chef — 2017 to 2020\n- Made starters\n\n## Education\nBA, 2016\n"
    )
    resume = read_resume(path)
    assert [each.title for each in resume.positions] == ["Sous Chef", "Commis Chef"]
    assert resume.doubts == ()


@pytest.mark.parametrize(
    "text",
    [
        "Commercial laundry with 380 employees on three shifts.",
        "Booking software for gyms. Python shop, about 40 engineers.",
        "Oak makes enrollment software for employers and brokers.",
    ],
)
def test_a_paragraph_about_the_workplace_is_context(tmp_path, text):
    resume = read(tmp_path, f"**Analyst, Oak Ltd** (2019 - 2021)\n\n{text}\n\n- Wrote reports")
    first = resume.positions[0]
    assert (first.context, [fact.text for fact in first.facts]) == ((text,), ["Wrote reports"])
    assert resume.doubts == ()


@pytest.mark.parametrize(
    "text",
    [
        "Ran daily operations for a 120-seat restaurant.",
        "Senior analyst for the claims team in two offices.",
        "Full budget responsibility for three sites in the north.",
        "Answerable for a depot of forty drivers.",
        "Managing a team of five in a busy office.",
        "Small firm with two offices. I kept its books.",
    ],
)
def test_a_paragraph_about_the_person_is_facts(tmp_path, text):
    resume = read(tmp_path, f"**Analyst, Oak Ltd** (2019 - 2021)\n\n{text}\n\n- Wrote reports")
    assert " ".join(fact.text for fact in resume.positions[0].facts) == f"{text} Wrote reports"


def test_square_feet_end_no_sentence(tmp_path):
    told = "Ran a 420,000 sq. ft. Amazon warehouse."
    resume = read(tmp_path, f"**Manager, Oak Ltd** (2019 - 2021)\n\n{told} Hired its staff.")
    assert [fact.text for fact in resume.positions[0].facts] == [told, "Hired its staff."]
