"""Taking a page apart and putting it together leaves no scrap, and loses no true line."""

import pytest

from documents.resumes import require_history
from domain.resume import Fact
from tests.tailoring.pages import BRIEF, OWN, PAGE, brief_of, printed, tailored, trail_of
from tests.tailoring.test_page_losses import CASHIER, SKILLS, SOFTWARE, with_cashier
from tests.tailoring.test_page_shape import checked, lines_of

ROWS = """- Pediatrics, Elm Hospital, 120 hours, Fall 2023
- Mental Health, Oak Center, 60 hours, Fall 2022
"""
WORK = "- Cared for up to 3 patients per shift\n- Charted in Epic and gave SBAR report\n"
DEGREE = "## Education\n- BSN, Elm College, expected 2027\n"


@pytest.mark.parametrize(
    ("written", "delivered"),
    [
        ("Excel, USD and bank accounts", "Excel"),
        ("NetSuite and stock control", "Stock control"),
        ("Excel, QuickBooks and NetSuite", "Excel, QuickBooks"),
    ],
)
def test_only_a_name_or_the_users_own_skill_is_left_of_a_pair(written, delivered):
    page = PAGE.replace(SOFTWARE, f"Other: {written}").replace("QuickBooks, Payroll", "Payroll")

    assert f"- Other: {delivered}" in lines_of(page, OWN.replace(SKILLS, "Excel, stock control"))


@pytest.mark.parametrize(
    ("fact", "said", "delivered"),
    [
        ("Sole cashier for 2 shops with 9 tills", "Sole cashier for 2 shops, 9 tills", "said"),
        ("Sole cashier for 2 shops with 9 tills", "Sole cashier for 2 shops, 90 tills", "fact"),
        ("Fire warden (Grade 2) since 2016", "Fire warden (Grade 2) since 2016", "fact"),
    ],
)
def test_a_fact_in_a_header_becomes_a_line_below_it(fact, said, delivered):
    brief = with_cashier(facts=(Fact(text=fact), *BRIEF.resume.positions[1].facts))
    job = tailored(PAGE.replace(CASHIER, f"{CASHIER} | {said}"), brief=brief).positions[1]

    assert [b.text for b in job.bullets if b.is_scope] == [said if delivered == "said" else fact]


@pytest.mark.parametrize(
    "written", [ROWS + WORK, f"### Student Nurse\n{WORK}### Placements\n{ROWS}"]
)
def test_a_students_rotations_stay_and_the_last_does_not_take_the_work_of_all(written):
    brief = brief_of(f"# Ada Nwosu\nada@example.com\n{DEGREE}## Clinical Rotations\n{ROWS}{WORK}")
    brief = brief.replace(resume=require_history(brief.resume, "resume.md"))
    page = f"BP-0A1B2C\n# Name\n{DEGREE}## Clinical Experience\n{written}"

    assert WORK + ROWS.replace("- ", "") in printed(tailored(page, brief=brief), brief) + "\n"


@pytest.mark.parametrize(("ending", "headline"), [("", "Tidy"), (" | Job R-209", "")])
def test_a_page_that_only_names_the_job_gets_no_headline(ending, headline):
    posting = BRIEF.posting.replace(title="Finance Director", text="Finance Director\nJob R-209")
    brief = BRIEF.replace(posting=posting, resume=BRIEF.resume.replace(headline="Tidy"))
    page = PAGE.replace("**Bookkeeper**", f"Finance Director{ending}")

    assert trail_of(page, brief=brief).accepted.headline == headline


@pytest.mark.parametrize(
    ("name", "short", "stands"),
    [
        ("National Professional Qualification in Leading Teaching", "NPQLT", True),
        ("National Professional Qualification in Leading Teaching", "NPQH", False),
        ("Engineering Technician", "EngTech", True),
        ("Engineering Technician", "CEng", False),
        ("Certified Payroll Associate", "CPA", False),
    ],
)
def test_a_name_may_get_its_initials_unless_they_mean_something_else(name, short, stands):
    notary, written = "Notary license (expired 2021)", f"{name} ({short}), 2022"
    own, page = OWN.replace(notary, f"{name}, 2022"), PAGE.replace(notary, written)

    assert (f"- {written}" in lines_of(page, own)) == stands
    assert checked(page, own, brief_of(own)) == ()
