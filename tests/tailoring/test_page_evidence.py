"""A line may rest on all that the resume says of its subject, and on nothing else."""

import pytest

from domain.posting import Posting
from domain.resume import Fact, Position, Resume
from tests.samples import TODAY
from tests.tailoring.pages import BRIEF, OWN, PAGE, brief_of, printed, tailored, trail_of
from tests.tailoring.test_page_claims import OPENING, SOFTWARE, TRAINED
from tests.tailoring.test_page_losses import CASHIER, SKILLS, with_cashier
from tests.tailoring.test_page_shape import checked, lines_of
from validators.truth import check_summary
from validators.truth.headline import headline_held
from validators.truth.job_names import is_same_title

TILLS = "- Counted the tills at closing"
DEGREE = "- Bachelor of Arts in History, Elm College, 2015"
DIPLOMA = "- Diploma in Bookkeeping, Oak Institute, 2017"


def with_highlight(line):
    return PAGE.replace("## Core Skills", f"## Highlights\n- {line}\n\n## Core Skills")


@pytest.mark.parametrize(("line", "stands"), [(DEGREE, True), (DIPLOMA, False)])
def test_a_bracket_below_a_degree_is_of_that_degree(line, stands):
    own = OWN.replace(f"{DEGREE}\n{DIPLOMA}", f"{DEGREE[2:]}\n\n(studied nights)\n\n{DIPLOMA[2:]}")
    written = f"{line} (studied nights)"

    assert (written in lines_of(PAGE.replace(line, written), own)) == stands


@pytest.mark.parametrize(
    ("feat", "stands"),
    [
        ("Cut payroll errors by clerks from 9 to 2", True),
        ("Cut payroll errors by clerks from 9 to 2 in 2016", False),
        ("Cut payroll errors by clerks at the tills from 9 to 2", False),
        ("Cut errors from 9 to 2", False),
    ],
)
def test_a_highlight_is_a_fact_of_the_only_job_that_it_can_be_of(feat, stands):
    own = OWN.replace("## Experience", f"## Key Achievements\n- {feat}\n\n## Experience")
    page = PAGE.replace("- Filed the sales tax returns", f"- {feat}")

    assert (
        any(b.text == feat for b in tailored(page, brief=brief_of(own)).positions[0].bullets)
        == stands
    )


@pytest.mark.parametrize(
    ("line", "stands"),
    [
        ("Accounts: five years as a bookkeeper", True),
        ("Accounts: eight years as a bookkeeper", False),
        ("Excel: five years as a bookkeeper", False),
        ("Accounts: five years as a controller", False),
        ("Accounts: 8 years", False),
    ],
)
def test_years_in_a_highlight_are_counted_from_the_dates(line, stands):
    assert (f"- {line}" in lines_of(with_highlight(line))) == stands


@pytest.mark.parametrize(
    ("line", "stands"),
    [("Safety: COSHH, Red Cross CPR", True), ("Safety: COSHH, Red Cross", False)],
)
def test_a_list_gathers_whole_certificates(line, stands):
    own = OWN.replace("- Notary", "- COSHH 2025\n- Red Cross CPR 2024\n- Notary")

    assert (f"- {line}" in lines_of(with_highlight(line), own)) == stands


@pytest.mark.parametrize(
    ("own", "written", "delivered"),
    [
        (
            "Fluent in Igbo with basic Thai",
            "Fluent Igbo and basic Thai",
            "Fluent Igbo and basic Thai",
        ),
        ("Fluent in Igbo with basic Thai", "Fluent Igbo and Thai", "Fluent Igbo, basic Thai"),
        ("GAAP", "GAAP and QuickBooks", "GAAP and QuickBooks"),
        ("GAAP", "GAAP and NetSuite", "GAAP"),
    ],
)
def test_each_half_of_a_skill_has_its_own_line_and_level(own, written, delivered):
    page = PAGE.replace(SOFTWARE, f"Other: {written}").replace("GAAP, QuickBooks, ", "")

    assert f"- Other: {delivered}" in lines_of(page, OWN.replace(SKILLS, own))


@pytest.mark.parametrize(
    ("sentence", "stands"),
    [
        ("Has 315 clinical hours.", True),
        ("Has 255 hours in surgery.", True),
        ("Has 315 hours in surgery.", False),
        ("Has 195 clinical hours.", False),
        ("Has 315 hours in payroll.", False),
        ("Bookkeeper at a $42M haulier.", True),
        ("Bookkeeper at a $2M haulier.", False),
        ("Has 255 days in surgery, at all hours.", False),
        ("Reconciled a $42M budget.", False),
    ],
)
def test_a_summary_may_add_up_hours_and_size_an_employer(sentence, stands):
    hours = "- Surgery I, 135 hours\n- Surgery II, 120 hours\n- Pediatrics, 60 hours"
    resume = brief_of(OWN.replace("## Other", f"## Clinical Hours\n{hours}\n\n## Other")).resume
    job = resume.positions[0].replace(context=("Family haulier; $42M revenue, two depots",))
    found = check_summary(sentence, resume.replace(positions=(job,)), TODAY, [])

    assert all(each.rule != "summary-traceable" for each in found) == stands, found


@pytest.mark.parametrize(
    ("own", "heading", "written", "is_same"),
    [
        ("Saturday girl", "Jobs", "Saturday Assistant", True),
        ("Saturday girl", "Jobs", "Saturday Supervisor", False),
        ("Machinist 2nd shift", "Jobs", "Machinist", True),
        ("Hadley Farms", "Jobs", "Farm Worker, Hadley Farms", True),
        ("Hadley Farms", "Jobs", "Farm Manager, Hadley Farms", False),
        ("Stream Watch", "Volunteering", "Volunteer, Stream Watch", True),
        ("Stream Watch", "Volunteering", "Water Sampling Volunteer, Stream Watch", True),
        ("Stream Watch", "Volunteering", "Lead Volunteer, Stream Watch", False),
        ("Stream Watch", "Volunteering", "Diving Volunteer, Stream Watch", False),
        ("Stream Watch", "Jobs", "Volunteer, Stream Watch", False),
    ],
)
def test_a_rough_title_may_be_made_plain(own, heading, written, is_same):
    job = Position(title=own, heading=heading, facts=(Fact(text="Take water samples to the lead"),))

    assert is_same_title(written, job, Resume(positions=(job,))) == is_same


@pytest.mark.parametrize(
    ("title", "heading"), [("Volunteer Cashier", "EARLIER EXPERIENCE"), ("Cashier", "VOLUNTEERING")]
)
def test_unpaid_work_keeps_its_place_and_says_what_it_is(title, heading):
    brief = with_cashier(heading="Volunteering")
    lines = printed(
        tailored(PAGE.replace("### Cashier", f"### {title}"), brief=brief), brief
    ).split("\n")
    place = lines.index(heading)

    assert title in lines[place : place + 3]
    assert place < lines.index("EDUCATION AND LICENSES")


@pytest.mark.parametrize(
    "written",
    [
        f"### Cashier (2015 – 2018), Halden Foods\n2015 – 2018\n{TILLS}",
        "**Before that:** Cashier, Halden Foods, 2015 – 2018. Counted the tills at closing",
        f"**Halden Foods, a local chain of corner shops, 2015 – 2018**\n{CASHIER}\n{TILLS}",
    ],
)
def test_a_job_keeps_its_bullets_however_its_header_is_set(written):
    assert lines_of(PAGE.replace(f"{CASHIER}\n{TILLS}", written)) == lines_of(PAGE)


def test_a_remark_after_the_dates_stays():
    own = OWN.replace(TILLS, f"- Weekends and holidays\n{TILLS}")
    page = PAGE.replace(CASHIER, f"{CASHIER}, weekends and holidays")

    assert "Weekends and holidays" in lines_of(page, own)


@pytest.mark.parametrize("added", [" (ASC 740)", " to delight regulators"])
def test_a_bullet_loses_only_what_was_added(added):
    page = PAGE.replace("sales tax returns", f"sales tax returns{added}")

    assert lines_of(page) == lines_of(PAGE)
    assert trail_of(page).violations


def test_a_sentence_loses_only_its_false_clause():
    page = PAGE.replace(OPENING, f"{OPENING[:-1]}, including 900 funds.")

    assert tailored(page).summary.text == f"{OPENING} {TRAINED}"


def test_a_corrected_exclamation_still_ends():
    page = PAGE.replace(OPENING, "Ran 900 funds!")

    assert tailored(page, f"1a. {OPENING}").summary.text == f"{OPENING} {TRAINED}"


def test_a_sentence_with_no_room_is_reported_without_a_correction():
    trail = trail_of(PAGE, brief=brief_of(natural_summary_chars=60))

    assert ([each.text for each in trail.rejected], trail.violations) == ([TRAINED], ())


@pytest.mark.parametrize(
    ("written", "delivered"),
    [("Bookkeeper | Xero | Payroll", "Bookkeeper | Payroll"), ("Controller | Payroll", None)],
)
def test_a_headline_loses_only_its_false_field(written, delivered):
    page = PAGE.replace("**Bookkeeper**", written)
    headline = tailored(page).headline

    assert (headline and headline.text) == delivered
    assert checked(page, OWN, BRIEF) == ()


@pytest.mark.parametrize(
    ("field", "stands"),
    [
        ("Army Veteran", True),
        ("Navy Veteran", False),
        ("2021 Bookkeeper of the Year", True),
        ("2022 Bookkeeper of the Year", False),
        ("Bilingual English/Igbo", True),
        ("Bilingual English/French", False),
    ],
)
def test_a_headline_may_draw_on_the_whole_resume(field, stands):
    own = OWN.replace("ledgers.", "ledgers. Army veteran. Bilingual, with Igbo.")
    resume = brief_of(
        own.replace("Keeps bees", "Bookkeeper of the Year, 2021. Choir, 2022.")
    ).resume

    assert (headline_held(f"Bookkeeper | {field}", resume, TODAY) == []) == stands


def test_an_application_line_loses_only_a_wrong_place():
    brief = BRIEF.replace(posting=Posting(title="Clerk", company="Elm Mills", text="Clerk"))
    page = PAGE.replace("**Bookkeeper**", "Applying for Clerk at Elm Mills, central Leeds")

    assert tailored(page, brief=brief).shape.application == "Applying for Clerk at Elm Mills"
