"""A true thing outlasts a wording that was refused, and no lie gets in by the same way."""

import pytest

from tests.tailoring.pages import BRIEF, OWN, PAGE, brief_of, printed, tailored, trail_of
from tests.tailoring.test_page_shape import checked, lines_of

SKILLS = "JavaScript, Excel, GAAP, Python (basic)"
SOFTWARE = "**Software:** Excel; Python (basic)"
CASHIER = "### Cashier, Halden Foods | 2015 – 2018"


@pytest.mark.parametrize(
    ("own", "written", "delivered"),
    [
        ("Some: Go, Rust", "Tools: some Go, some Rust", "Tools: some Go, some Rust"),
        ("Some: Go, Rust", "Some experience: Go, Rust", "Some experience: Go, Rust"),
        ("Some: Go, Rust", "Tools: Go, advanced Rust", "Tools: Some Go, some Rust"),
        ("Excel, a little R", "Data: Excel, beginner R", "Data: Excel, beginner R"),
        ("Excel, a little R", "Data: Excel, strong R", "Data: Excel, a little R"),
        ("Excel, a little R", "Basic: Excel, R", "Excel, a little R"),
        ("Excel, a little R", "Data: Excel, basic SAS", "Data: Excel"),
        ("Excel, basic Thai", "Other: Excel, conversational Thai", "Other: Excel, basic Thai"),
        ("Visio, Excel (macros)", "Data: Advanced Excel (macros)", "Data: Excel (macros)"),
        ("Visio, Excel", "Data: Advanced Excel, Excel", "Data: Excel"),
        ("Visio, fluent Welsh", "Other: Fluent Welsh and French", "Other: Fluent Welsh"),
        ("Visio, no Xero", "Tools: Visio, basic Xero", "Tools: Visio"),
    ],
)
def test_a_skill_is_delivered_at_the_users_own_level(own, written, delivered):
    assert f"- {delivered}" in lines_of(PAGE.replace(SOFTWARE, written), OWN.replace(SKILLS, own))


@pytest.mark.parametrize(
    ("written", "stands"),
    [
        ("Systems: Epic, Meditech", True),
        ("Languages: Fluent Urdu, basic medical Spanish", True),
        ("Systems: Epic, Meditech, medical Spanish", False),
    ],
)
def test_a_level_bears_only_on_its_own_part_of_a_paragraph(written, stands):
    own = OWN.replace("Keeps bees", "Epic and Meditech. Fluent in Urdu and basic medical Spanish.")
    page = PAGE.replace("## Education", f"## Additional\n- {written}\n## Education")

    assert (f"- {written}" in lines_of(page, own)) == stands


@pytest.mark.parametrize(("own", "comes_back"), [("Xero", True), ("no Xero", False), ("R", False)])
def test_a_skill_that_the_posting_asks_for_outlasts_the_line_that_named_it(own, comes_back):
    page = PAGE.replace("Filed the sales tax returns", "Filed 90 sales tax returns in Xero")

    assert ("- Xero" in lines_of(page, OWN.replace("JavaScript", own))) == comes_back


@pytest.mark.parametrize(("year", "stands"), [(2098, True), (2019, False)])
def test_a_date_ahead_on_a_certificate_is_when_it_expires(year, stands):
    notary, written = "Notary license (expired 2021)", f"CPR, Red Cross, expires 04/{year}"
    own, page = OWN.replace(notary, f"CPR, Red Cross, 04/{year}"), PAGE.replace(notary, written)
    page = page.replace(" and Licenses", "").replace("- CPR", "## Certifications\n- CPR")

    assert (f"- {written}" in lines_of(page, own)) == stands
    assert checked(page, own, brief_of(own)) == ()


def with_cashier(**changes):
    first, second = BRIEF.resume.positions
    return BRIEF.replace(resume=BRIEF.resume.replace(positions=(first, second.replace(**changes))))


def test_a_title_keeps_its_promotion():
    brief = with_cashier(title="Junior Cashier → Cashier")
    result = tailored(PAGE.replace("Cashier,", "Junior Cashier, then Cashier,"), brief=brief)

    assert result.positions[1].title == "Junior Cashier → Cashier"


def test_the_users_name_in_an_employers_takes_its_case():
    brief = brief_of(OWN.replace("Ada Nwosu", "ADA NWOSU").replace("Halden Foods", "NWOSU FARM"))
    result = tailored(PAGE.replace("Halden Foods", "NWOSU Farm"), brief=brief)

    assert result.positions[1].company == "Nwosu Farm"


def test_a_job_under_a_reworded_header_is_known_by_its_work():
    page = PAGE.replace(CASHIER, "### Till Manager | 2015 – 2018")

    assert lines_of(page) == lines_of(PAGE)


def test_titles_below_one_employer_keep_their_bullets_and_its_description():
    brief = with_cashier(title="Head Cashier / Cashier", context=("A grocer with 9 shops",))
    titles = "**Head Cashier** | 2017 – 2018\n- Counted the tills\n**Cashier** | 2015 – 2017"
    page = PAGE.replace(CASHIER, f"### Halden Foods\nA grocer with 9 shops.\n{titles}")
    result = tailored(page, brief=brief)

    assert result.positions[1].context == ("A grocer with 9 shops",)
    assert result.positions[1].bullets[0].text == "Counted the tills"
    assert "2017 – 2018" not in printed(result, brief)


def test_the_users_note_stands_in_for_a_description_that_says_more():
    brief = with_cashier(context=("A grocer",))
    page = PAGE.replace(CASHIER, f"{CASHIER}\nA national grocer with 900 shops in Europe.")
    job = tailored(page, brief=brief).positions[1]

    assert (job.context, len(job.bullets)) == (("A grocer",), 1)


def test_a_table_gives_its_column_of_expiry_to_each_row():
    own = OWN.replace("Notary license (expired 2021)", "CPR, Red Cross, expires 04/2098")
    table = "## Certifications\n| Name | From | Expires |\n|-|-|-|\n| CPR | Red Cross | 04/2098 |"
    page = PAGE.replace("- Notary license (expired 2021)", table)

    assert "- CPR, Red Cross, expires 04/2098" in lines_of(page, own)


@pytest.mark.parametrize("work", ["Counted the tills at closing", "Trained 3 clerks in payroll"])
def test_a_job_told_in_one_line_keeps_its_own_work_only(work):
    line = f"- **Cashier, Halden Foods** (2015 – 2018): {work}"
    job = tailored(PAGE.replace(f"{CASHIER}\n- Counted the tills at closing", line)).positions[1]

    assert (work in [each.text for each in job.bullets]) == ("tills" in work)


@pytest.mark.parametrize(("aside", "stands"), [("Two evenings a week", True), ("Full time", False)])
def test_what_a_header_says_of_the_hours_stays_if_it_is_true(aside, stands):
    own = OWN.replace("- Counted", "- Worked two evenings a week\n- Counted")

    assert (aside in lines_of(PAGE.replace(CASHIER, f"{CASHIER} | {aside}"), own)) == stands


def test_a_first_section_may_have_any_heading_above_a_list():
    page = "# Name\nBookkeeper\n## Stack\n- Excel, GAAP, Xero\n" + PAGE[PAGE.index("## Acc") :]

    assert lines_of(page.replace("```", ""))[5:7] == ["STACK", "- Excel, GAAP"]


def test_bullets_below_the_summary_are_judged_as_lines_of_their_own():
    lines = lines_of(PAGE.replace("## Core", "- Keeps bees\n- Chartered accountant\n## Core"))

    assert lines[5:8] == ["HIGHLIGHTS", "- Keeps bees", "CORE SKILLS"]


@pytest.mark.parametrize(
    ("line", "application", "is_refused"),
    [
        ("Finance Director", "Application for Finance Director", False),
        ("Finance Director | Job R-209", "Application for Finance Director | Job R-209", False),
        ("Finance Director | Mergers", "", True),
        ("Sales Director", "", True),
    ],
)
def test_the_postings_title_as_the_first_line_names_the_job(line, application, is_refused):
    posting = BRIEF.posting.replace(title="Finance Director", text="Finance Director\nJob R-209")
    brief = BRIEF.replace(posting=posting)
    page = trail_of(PAGE.replace("**Bookkeeper**", line), brief=brief).accepted

    assert (page.shape.application, bool(page.failed)) == (application, is_refused)
    assert "Director" not in page.headline


@pytest.mark.parametrize("mark", [", ", " / ", " ✦ ", " - "])
@pytest.mark.parametrize(
    "written",
    [
        "Tools: Adobe Creative Cloud (Illustrator, InDesign), Excel",
        "Tools: Excel, ten years of national award campaigns made in Illustrator with InDesign",
    ],
)
def test_no_listed_skill_that_the_draft_named_is_lost(mark, written):
    own = OWN.replace(SKILLS, mark.join(("Illustrator", "InDesign", "Visio", "Excel")))
    page = printed(tailored(PAGE.replace(SOFTWARE, written), brief=brief_of(own)), brief_of(own))

    assert [each in page for each in ("Illustrator", "InDesign", "Visio")] == [True, True, False]


@pytest.mark.parametrize(
    ("work", "qualified", "is_titled"),
    [
        ("Airless spraying", 2015, True),
        ("Airless spraying", 2017, False),
        ("Swept up", 2015, False),
    ],
)
def test_a_job_without_a_title_may_take_the_trade_that_it_shows(work, qualified, is_titled):
    own = (
        "Dan Kettle\nPainter & Decorator\ndan@example.com\n\nWORK\n\n"
        f"2015 - 2019   Stathers & Bream Contractors\n{work} on new build sites.\n\n"
        "2012 - 2015   R. Ombler and Son\nApprentice. Prep, burning off, sash window repairs.\n\n"
        f"CERTIFICATES\n\nNVQ Level 2 Painting and Decorating {qualified}\n"
    )
    title = "Painter and Decorator, Stathers & Bream Contractors"
    page = (
        f"## Work\n### {title}\n2015 – 2019\n- {work} on new build sites.\n"
        "### Apprentice, R. Ombler and Son\n2012 – 2015\n- Prep, burning off, sash window repairs."
    )

    assert (tailored(page, brief=brief_of(own)).positions[0].title == title) == is_titled
    assert checked(page, own, brief_of(own)) == ()
