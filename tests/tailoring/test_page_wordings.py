"""A polished wording of a rough line is delivered. Its false twin is not."""

from io import BytesIO

import pytest
from docx import Document

from documents.exports.layout import lay_out
from documents.exports.losses import resume_to_send
from documents.exports.markdown import shown
from documents.exports.text_files import to_markdown
from documents.exports.themes import design_of
from documents.exports.word import to_docx
from domain.posting import Posting
from tailoring.page.notes import is_retold
from tests.samples import TODAY
from tests.tailoring.pages import BRIEF, OWN, PAGE, brief_of, prompt_after, tailored, trail_of
from tests.tailoring.test_page_losses import CASHIER, SKILLS, SOFTWARE
from tests.tailoring.test_page_shape import checked, lines_of
from validators.truth.application_line import is_application

NOTARY = "Notary license (expired 2021)"
TOWER = "PASMA (ran out, needs renewed)"
GUARD = "Ohio unarmed guard card, good thru 7/2097"
STARTED = "Started Level 2 Adult Care in September"
RUNNING = "Level 2 Adult Care, in progress"
TRAINED = "- Trained 3 clerks in payroll"


@pytest.mark.parametrize(
    ("own", "written", "stands"),
    [
        (TOWER, "PASMA mobile tower training (expired, renewal needed)", True),
        (TOWER, "PASMA mobile tower training", False),
        (TOWER, "PASMA mobile tower training (renewal due)", False),
        (TOWER, "PASMA mobile tower instructor (expired)", False),
        (TOWER, "IPAF powered access (expired)", False),
        (GUARD, "Ohio unarmed security guard registration, valid through 7/2097", True),
        (GUARD, "Ohio armed security guard registration, valid through 7/2097", False),
        (GUARD, "Ohio unarmed security guard registration, valid through 7/2098", False),
        ("TN drivers license", "Tennessee driver's license", True),
        ("TN drivers license", "Texas driver's license", False),
        ("TN drivers license", "Tennessee commercial driver's license", False),
        (STARTED, f"{RUNNING} since September", True),
        (STARTED, "Level 2 Adult Care, September", False),
        (STARTED, "Level 3 Adult Care, in progress", False),
        (f"{STARTED} {TODAY.year - 4}", RUNNING, False),
        (f"{STARTED} but gave up", RUNNING, False),
        ("Passed my driving test in June", "Full driving licence", True),
        ("Passed my driving test in June", "Full clean driving licence", False),
        ("Not passed my driving test yet", "Full driving licence", False),
        ("Passed my driving test. Banned since May.", "Full driving licence", False),
        ("Notary Public 2009 to 2019 (expired)", "Former Notary Public, 2009 – 2019", True),
        ("Notary Public 2009 to 2019 (expired)", "Notary Public, since 2009", False),
        ("Typing 78 wpm. Notary 2009 to 2019 (expired).", "Notary, 2009 – 2019 (expired)", True),
        ("Average 66%. Modules: Tax (74)", "Modules: Tax (74%)", True),
        ("Classes taught: Tax (74)", "Classes taught: Tax (74%)", False),
        ("Refs no problem, just ask", "References available on request", True),
    ],
)
def test_a_line_may_have_the_formal_words_for_the_users(own, written, stands):
    own, page = OWN.replace(NOTARY, own), PAGE.replace(NOTARY, written)

    assert (f"- {written}" in lines_of(page, own)) == stands
    assert checked(page, own, brief_of(own)) == ()


@pytest.mark.parametrize(
    ("fact", "written", "delivered"),
    [
        ("Made brackets on the lathe", "Workshop: turning, Excel", "Workshop: turning, Excel"),
        ("Made brackets by hand", "Workshop: turning, Excel", "Workshop: Excel"),
        ("Isolated networks", "Other: Excel, segmentation", "Other: Excel, segmentation"),
        ("Repaired networks", "Other: Excel, segmentation", "Other: Excel"),
        ("Passed PCI audits with no findings", "Audit: Excel, PCI", "Audit: Excel, PCI"),
        ("Met PCI auditors with no training", "Audit: Excel, PCI", "Audit: Excel"),
        ("Ran the payroll", "Kubernetes: payroll, Excel", "Payroll, Excel"),
    ],
)
def test_a_skill_may_have_the_trades_name_for_a_fact(fact, written, delivered):
    own = OWN.replace("Organized the office holiday party", fact)

    assert f"- {delivered}" in lines_of(PAGE.replace(SOFTWARE, written), own)


@pytest.mark.parametrize(("level", "stands"), [("Conversational", True), ("Fluent", False)])
def test_a_level_may_follow_its_language_after_a_colon(level, stands):
    own = OWN.replace(SKILLS, "Excel, conversational Welsh")

    assert (
        f"- Welsh: {level}" in lines_of(PAGE.replace(SOFTWARE, f"Welsh: {level}"), own)
    ) == stands


def test_a_date_in_a_list_goes_with_its_item():
    page = PAGE.replace(SOFTWARE, "Excel, Xero Advisor, 2018 – 2023")

    assert "- Excel" in lines_of(page)


@pytest.mark.parametrize(("tool", "stands"), [("Sage 50", True), ("Sage 200", False)])
def test_a_list_may_gather_a_tool_with_a_number_in_its_name(tool, stands):
    own = OWN.replace("the office holiday party", "the ledgers in Sage 50")
    line = f"- Systems: {tool}, QuickBooks"
    page = PAGE.replace("## Education", f"## Additional\n{line}\n## Education")

    assert (line in lines_of(page, own)) == stands


def test_a_line_outlasts_an_ending_that_was_added_to_it():
    own = OWN.replace("Keeps bees", "I keep bees and grow my own vegetables")
    page = PAGE.replace(
        "## Education", "## Other\n- Keep bees and grow vegetables for 3 shops\n## Education"
    )

    assert "- Keep bees and grow vegetables" in lines_of(page, own)


def test_a_licence_joins_a_correction_and_causes_none():
    page = PAGE.replace(NOTARY, "Texas notary license (expired 2021)")
    with_a_lie = page.replace(TRAINED, "- Trained 30 clerks")

    assert not trail_of(page).violations
    assert "Texas notary" in prompt_after(with_a_lie)


def test_a_degree_that_comes_back_keeps_its_place():
    lines = lines_of(PAGE.replace("Diploma in Bookkeeping, Oak Institute", "Oak Institute"))

    assert "Oak Institute" in lines[lines.index("EDUCATION AND LICENSES") + 1]


@pytest.mark.parametrize(
    ("own", "written", "stands"),
    [
        ("Self employed (CIS)", "Self-Employed Joiner (CIS)", True),
        ("Self employed (CIS)", "Self-Employed Joiner", False),
        ("Self employed (CIS)", "Self-Employed Bookkeeper (CIS)", False),
        ("laundry", "Laundry Attendant", True),
        ("Cleaning houses", "House Cleaner", True),
        ("Managing houses", "House Manager", False),
    ],
)
def test_a_title_may_name_the_person_who_does_the_work(own, written, stands):
    own = OWN.replace("Cashier,", f"{own},").replace("Bookkeeper who", "Joiner who")
    own = own.replace("- Counted", "- Fitted skirtings\n- Counted")

    assert (written in lines_of(PAGE.replace("Cashier,", f"{written},"), own)) == stands


@pytest.mark.parametrize(("year", "stands"), [(2018, True), (2022, False)])
def test_an_apprenticeship_is_in_the_trade_of_the_certificate_that_ended_it(year, stands):
    own = OWN.replace("Cashier,", "Apprentice,").replace("Bookkeeper who", "Joiner who")
    page = PAGE.replace("Cashier,", "Apprentice Joiner,")

    assert (
        "Apprentice Joiner" in lines_of(page, own.replace(NOTARY, f"SVQ 3 Joinery, {year}"))
    ) == stands


@pytest.mark.parametrize(
    ("ending", "passes"),
    [
        (", Elm Mills Group Ltd", True),
        (" (HN-44), Elm Mills Group Ltd, Leeds", True),
        (", Posting 4471", True),
        (" (HN-45)", False),
        (", CIPP", False),
        (" (AZ-700)", False),
    ],
)
def test_an_application_line_may_have_the_employers_whole_name_and_a_reference(ending, passes):
    text = (
        "Payroll Officer\nElm Mills Group Ltd, Leeds\nHave CIPP and AZ-700.\nQuote HN-44 or 4471."
    )
    posting = Posting(title="Payroll Officer", company="Elm Mills", text=text)

    assert is_application(f"Application for Payroll Officer{ending}", posting) == passes


def test_an_application_line_may_stand_where_the_name_would():
    page = PAGE.replace("# Name", "# Application for Bookkeeper")

    assert "Application for Bookkeeper" in lines_of(page)


def test_a_bullet_outlasts_a_false_label():
    page = PAGE.replace(TRAINED, "- **Xero:** trained 3 clerks to do payroll")

    assert "- Trained 3 clerks to do payroll" in lines_of(page)


def test_a_bold_label_is_bold_in_each_format():
    page = PAGE.replace(TRAINED, "- **Payroll:** Trained 3 clerks in payroll")
    layout = lay_out(resume_to_send(BRIEF.resume, tailored(page)))
    markdown = to_markdown(layout)
    word = Document(BytesIO(to_docx(layout, design_of("classic", "a4"))))

    assert "- **Payroll:** Trained 3 clerks in payroll\n" in markdown
    assert "Payroll: Trained 3 clerks in payroll" in shown(markdown)
    assert "Payroll:" in [run.text for each in word.paragraphs for run in each.runs if run.bold]
    assert checked(page, OWN, BRIEF) == ()


@pytest.mark.parametrize(
    ("written", "stands"),
    [("A grocer with 9 shops.", True), ("A grocer with 90 shops.", False)],
)
@pytest.mark.parametrize("place", ["\n", " | "])
def test_a_note_on_the_employer_may_be_polished(written, stands, place):
    own = OWN.replace("- Counted", "grocer, 9 shops\n- Counted")
    page = PAGE.replace(CASHIER, CASHIER + place + written)
    lines = lines_of(page, own)

    assert (written in lines, "Grocer, 9 shops" in lines) == (stands, not stands)
    assert checked(page, own, brief_of(own)) == ()


@pytest.mark.parametrize(
    ("written", "delivered"),
    [
        ("Notary license (expired 2021); keeps bees", "Notary license (expired 2021); keeps bees"),
        ("Keeps bees; chartered accountant", "Keeps bees"),
        ("Keeps bees; trained 30 clerks", "Keeps bees"),
    ],
)
def test_each_statement_of_a_line_stands_or_falls_alone(written, delivered):
    page = PAGE.replace("## Education", f"## Other\n- {written}\n## Education")

    assert f"- {delivered}" in lines_of(page)


def test_one_degree_lends_another_nothing_across_a_semicolon():
    own = OWN.replace("Oak Institute, 2017", "Oak Institute, with distinction, 2017")
    page = PAGE.replace("Elm College, 2015", "Elm College, 2015; with distinction")

    assert not any("2015; with" in line for line in lines_of(page, own))


def test_a_true_line_outlasts_the_stand_in_for_a_false_one_above_it():
    degree = "- Bachelor of Arts in History, Elm College, 2015"
    lines = lines_of(PAGE.replace("## Core", "- Bachelor of Arts in History, Yale\n## Core"))

    assert lines[lines.index("EDUCATION AND LICENSES") + 2] == degree


def test_two_jobs_have_the_same_scope_line_once():
    own = OWN.replace("- Counted", "- Kept the books of a haulier with 60 trucks\n- Counted")
    scope = "Kept books for a haulier with 60 trucks."
    page = PAGE.replace("Kept the books of a haulier with 60 trucks.", scope)

    assert lines_of(page.replace(CASHIER, f"{CASHIER}\n{scope}"), own).count(scope) == 1


def test_the_end_of_a_header_is_no_line_below_it():
    page = PAGE.replace("Cashier, Halden Foods", "Cashier (tills), closing")

    assert not any(line.startswith(",") for line in lines_of(page))


@pytest.mark.parametrize(
    ("written", "delivered"),
    [
        ("Basic knowledge: C, Linux", "Basic knowledge: C, Linux"),
        ("Tools: Excel, Linux", "Tools: Excel, a bit of Linux"),
    ],
)
def test_a_hedge_goes_with_both_of_its_skills(written, delivered):
    own = OWN.replace(SKILLS, "Excel, a bit of C and Linux")

    assert f"- {delivered}" in lines_of(PAGE.replace(SOFTWARE, written), own)


@pytest.mark.parametrize(("school", "stands"), [("Oak Institute", True), ("Elm College", False)])
def test_the_same_school_may_be_named(school, stands):
    own = OWN.replace("Institute, 2017", "Institute, 2017\n- Tax class, same institute, 2020")
    line = f"- Tax class, {school}, 2020"

    assert (line in lines_of(PAGE.replace("- Notary", f"{line}\n- Notary"), own)) == stands


@pytest.mark.parametrize(("title", "stands"), [("First Aid", True), ("First Place", False)])
def test_a_heading_may_have_a_name_that_opens_on_first(title, stands):
    own = OWN.replace("Keeps bees", "Paediatric first aid, 2025")
    page = PAGE.replace("## Education", f"## {title}\n- Paediatric first aid, 2025\n## Education")

    assert (title.upper() in lines_of(page, own)) == stands


def test_a_projects_tools_do_not_part_it_from_its_bullets():
    own = OWN.replace("Keeps bees", "Thesis (in progress) - predicting bus delays using pandas")
    project = "## Projects\n### Thesis (in progress)\npandas\n- Predicting bus delays\n"
    page = PAGE.replace("## Education", f"{project}## Education").replace(SOFTWARE, "Excel, pandas")

    assert {"- Predicting bus delays", "- Excel, pandas"} <= {*lines_of(page, own)}


def test_a_correction_mends_a_licence_and_keeps_a_new_label_bold():
    page = PAGE.replace(NOTARY, "Texas notary").replace(TRAINED, "- **Xero:** Trained 30 clerks")
    answers = "1a. Payroll: Trained 3 clerks in payroll\n2a. Notary license, expired 2021"
    markdown = to_markdown(lay_out(resume_to_send(BRIEF.resume, tailored(page, answers))))

    assert "- **Payroll:** Trained 3" in markdown
    assert "- Notary license, expired 2021" in markdown


def test_titles_that_the_scope_line_tells_are_not_printed_again():
    note = "Titles held: Buyer (2018 – 2021); Clerk (2016 – 2018)"
    assert is_retold(note, "Clerk (2016–2018), then Buyer (2018–2021).")
    assert not is_retold(note, "Buyer (2016–2018), then Clerk (2018–2021).")
    assert not is_retold(note, "Clerk, then Buyer.")


def test_hours_that_the_scope_line_tells_are_not_printed_again():
    assert is_retold("30 hrs", "30 hours a week")
    assert not is_retold("30 hrs, term time", "30 hours a week")
