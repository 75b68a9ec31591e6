import pytest

from documents.exports.layout import lay_out
from documents.resumes.breaks import is_break
from documents.resumes.careers import as_lived
from documents.resumes.resume_file import resume_from
from domain.dates import years_of_experience
from domain.limits import Limits
from domain.messages.tasks import RunContext
from matching.analysis import analyze
from tailoring.planning.feasibility import feasible_plan
from tests.pipeline import tailored_offline
from tests.samples import TODAY

RETURNER = """
## Experience
### Career Break
Sep 2022 - Present
- Cared for my father after his stroke

### Project Officer, Fernhill Hospital
Sep 2020 - Aug 2022
- Monitored a $1.2m budget and identified $85k of savings
"""
STUDENT = """
## Education
Lakeview State University, B.S. in Computer Science, Expected May 2027

## Experience
### Software Engineering Intern, Fernhill Mutual
May 2025 - Aug 2025
- Designed a PostgreSQL schema for policy history

### Barista, Corner Cup
Jun 2024 - Present
- Serve 200 customers per shift

## Projects
### Bus Tracker
Jan 2023 - Apr 2023
- Built a map of campus buses in React
"""


def lived(body):
    return as_lived(resume_from(f"# Ann Lee\nann@example.com\n{body}".encode(), "cv.md"), TODAY)


def page_of(resume):
    brief = RunContext(resume=resume, today=TODAY, limits=Limits(rules="natural"))
    return lay_out(tailored_offline(brief, feasible_plan(brief)).applied_to(resume)).texts


def months(resume):
    return round(12 * years_of_experience((p.period for p in resume.history), TODAY))


@pytest.mark.parametrize(
    ("title", "employer", "expected"),
    [
        ("Career Break", "", True),
        ("Planned career break (parental leave)", "", True),
        ("Career break to care for family", "", True),
        ("Caregiver", "Career Break", True),
        ("Stay-at-home Parent", "", True),
        ("Sabbatical", "Travel", True),
        ("Family Caregiver", "", True),
        ("Family Caregiver", "Fernhill Home Care", False),
        ("Maternity Leave Cover", "Fernhill School", False),
        ("Teacher", "Maternity Leave", False),
        ("Sabbatical Officer", "Students' Union", False),
        ("Travel Nurse", "", False),
        ("At home raising three children", "", True),
        ("At Home Care Assistant", "", False),
    ],
)
def test_a_break_is_told_from_a_job(title, employer, expected):
    assert is_break(title, employer) == expected


def test_a_break_is_printed_as_written_and_counts_for_nothing():
    resume = lived(RETURNER)
    analysis = analyze(resume, TODAY, Limits())
    page = page_of(resume)

    assert ([p.title for p in resume.history], months(resume)) == (["Project Officer"], 24)
    assert page.index("Cared for my father after his stroke") < page.index("Project Officer")
    assert [gap.career_break for gap in analysis.gaps] == [True]
    assert "gap" not in {repair.kind for repair in analysis.repairs}


def test_a_break_under_a_heading_of_its_own_leaves_the_sections():
    resume = lived(RETURNER + "\n## Career Break\nRecovered from surgery in 2019.\n")

    assert "surgery" not in resume.replace(breaks=()).model_dump_json()
    assert "Recovered from surgery in 2019." in page_of(resume)


@pytest.mark.parametrize(
    ("title", "dates", "expected"),
    [
        ("Lifeguard", "Summers 2019 and 2023", 6),
        ("Lifeguard", "Summers 2019 - 2023", 15),
        ("Lifeguard", "Summer 2022", 3),
        ("Lifeguard (Seasonal)", "May 2019 - Aug 2021", 12),
        ("Seasonal Ski Instructor", "Dec 2019 - Mar 2022", 12),
        ("Summer Intern", "May 2019 - Aug 2019", 4),
        ("Lifeguard", "May 2019 - Aug 2021", 28),
        ("Lifeguard", "Fall 2019 - Spring 2021", 25),
    ],
)
def test_years_count_time_worked(title, dates, expected):
    resume = lived(f"## Experience\n### {title} | Pinecrest Lido\n{dates}\n- Watched the pool\n")

    assert months(resume) == expected


def test_a_student_keeps_her_order_and_her_projects_are_tailored_but_add_no_years():
    resume = lived(STUDENT)
    page = page_of(resume)
    titles = ["Software Engineering Intern", "Barista", "Bus Tracker"]

    assert [position.title for position in resume.history] == titles
    assert sorted(names := ["Education", *titles], key=page.index) == names
    assert months(resume) == 25
    assert "Now Barista" not in analyze(resume, TODAY, Limits()).narrative


def test_the_present_tense_costs_a_current_job_no_points():
    present, past = (lived(STUDENT.replace("Serve", verb)) for verb in ("Serve", "Served"))

    assert analyze(present, TODAY, Limits()).grade == analyze(past, TODAY, Limits()).grade


def test_a_positions_tools_and_sub_points_stay_on_the_page():
    page = page_of(lived(RETURNER + "  - Renegotiated the laundry contract\n\nTools: Excel, SAP\n"))

    assert page[-2:] == ["Renegotiated the laundry contract", "Tools: Excel, SAP"]
