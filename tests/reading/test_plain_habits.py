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
