"""An honest page keeps its headers, its order and its top lines. A lie there gets nothing in."""

import pytest

from documents.exports.layout import lay_out
from documents.exports.losses import losses, resume_to_send
from documents.exports.text_files import to_markdown
from documents.resumes.resume_file import resume_from
from domain.posting import Posting
from domain.resume import Fact, Position, Resume
from domain.violations import untruths
from tailoring.audit import audited
from tailoring.revision import Version
from tests.samples import TODAY
from tests.tailoring.pages import BRIEF, OWN, PAGE, brief_of, printed, prompt_after, tailored
from validators.check import audit
from validators.truth.application_line import is_application
from validators.truth.job_names import is_same_title

POSTING = Posting(title="Payroll Officer", company="Elm Mills", text="Ref: HN/44. Xero expert.")
BREAK = "### Career break | 2023 – Present\n- Provided care for my father\n### Bookkeeper, Tern"


def lines_of(page, own=OWN):
    brief = brief_of(own)
    result = tailored(page, brief=brief)
    layout = lay_out(resume_to_send(brief.resume, result))
    assert (result.status, list(losses(brief.resume, result, layout))) == ("compliant", [])
    return [line for line in printed(result, brief).splitlines() if line]


def checked(page, own, brief):
    sent = to_markdown(lay_out(resume_to_send(brief.resume, tailored(page, brief=brief))))
    ours, theirs = (resume_from(text.encode(), "resume.md") for text in (sent, own))
    return audit(ours, theirs, TODAY, brief.posting).untruths()


@pytest.mark.parametrize(
    ("own", "written", "is_same"),
    [
        ("service tech", "Service Technician", True),
        ("KP then Commis", "Kitchen Porter, then Commis Chef", True),
        ("Driver", "Coach Driver", True),
        ("Apprentice", "Apprentice Electrician", True),
        ("Production line", "Production Line Worker", True),
        ("Burger place", "Burger Restaurant", True),
        ("Van driver, 90 odd drops a day", "Van Driver", True),
        ("Barista", "Barista (part time)", True),
        ("Driver", "Bus Driver", False),
        ("Driver", "Senior Driver", False),
        ("Manager", "Coach Manager", False),
        ("Apprentice", "Electrician", False),
        ("Apprentice", "Apprentice Accountant", False),
        ("Self employed", "Self-employed Accountant", False),
        ("Production line", "Production Line Supervisor", False),
        ("Assistant to the Manager", "Assistant Manager", False),
        ("Marketing", "Marketer", False),
        ("C Developer", "C++ Developer", False),
        ("Teacher, maternity cover for two terms", "Teacher", False),
        ("Librarian (30 hours)", "Librarian", False),
        ("Barista", "Barista (Manager)", False),
    ],
)
def test_a_title_may_be_tidied_and_may_claim_nothing_more(own, written, is_same):
    work = (Fact(text="Checked electrical panels"),)
    job = Position(title=own, company="Wear Coaches", heading="Part time work", facts=work)
    resume = Resume(headline="Electrician and accountant", positions=(job,))

    assert is_same_title(written, job, resume) == is_same


def test_a_tidied_title_is_printed_passes_check_and_can_be_put_back():
    own = OWN.replace("Cashier, Halden Foods", "checkout asst, Halden Foods")
    brief, page = brief_of(own), PAGE.replace("Cashier", "Checkout Assistant")
    reverted = Version(tailored(page, brief=brief), brief).with_own_sections().result

    assert "Checkout Assistant" in lines_of(page, own)
    assert checked(page, own, brief) == ()
    assert reverted.positions[1].title == "checkout asst"


@pytest.mark.parametrize(("dates", "moves"), [("2015 – 2020", True), ("2015 – 2018", False)])
def test_an_older_job_leads_only_if_it_was_held_beside_the_newer(dates, moves):
    cashier = f"### Cashier, Halden Foods | {dates}\n- Counted the tills at closing\n"
    page = f"## Experience\n{cashier}### Bookkeeper, Tern Freight | 2018 – 2023\n- Trained 3 clerks"
    lines = lines_of(page, OWN.replace("2015 – 2018", dates))

    assert (lines.index("Cashier") < lines.index("Bookkeeper")) == moves


def test_a_bullet_may_tell_the_remark_of_a_job_that_has_no_facts():
    own = OWN.replace("- Counted the tills at closing\n", "")
    cashier = (
        brief_of(own).resume.positions[1].replace(title="Cashier, counted the tills at closing")
    )
    brief = brief_of(own)
    brief = brief.replace(
        resume=brief.resume.replace(positions=(brief.resume.positions[0], cashier))
    )

    assert "Cashier\nHalden Foods | 2015 – 2018\n- Counted the tills" in printed(
        tailored(PAGE, brief=brief), brief
    )


@pytest.mark.parametrize(
    ("line", "passes"),
    [
        ("Application for Payroll Officer, reference HN/44", True),
        ("Applying for: Payroll Officer at Elm Mills", True),
        ("Payroll Officer, reference HN/44", False),
        ("Application for Payroll Officer, reference HN/45", False),
        ("Application for Payroll Officer, Xero expert", False),
        ("Application for Payroll Officer with 10 years in tax", False),
    ],
)
def test_an_application_line_has_only_the_postings_name_for_the_job(line, passes):
    assert is_application(line, POSTING) == passes


def test_the_top_of_the_page_keeps_its_headline_and_application_and_no_emoji():
    own = OWN.replace("Nwosu", "Nwosu 🌻")
    page = PAGE.replace(
        "**Bookkeeper**", "Bookkeeper | ada@example.com\nApplication for Bookkeeper"
    )

    assert lines_of(page, own)[:4] == [
        "Ada Nwosu",
        "Bookkeeper",
        "ada@example.com",
        "Application for Bookkeeper",
    ]
    assert checked(page, own, brief_of(own)) == ()


def test_underlined_headings_are_headings():
    page = PAGE.replace("## Education and Licenses", "Education and Licenses\n---")

    assert lines_of(page) == lines_of(PAGE)


@pytest.mark.parametrize(
    ("own", "written", "stands"),
    [
        ("Driver CPC to September 2029", "Driver CPC, valid to September 2029", True),
        ("Driver CPC, 2019", "Driver CPC, valid to 2019", False),
        ("Driver CPC 2014 to 2019", "Driver CPC, valid to 2019", False),
        ("Ridge High School, graduated 2010", "High School Diploma, Ridge High School, 2010", True),
        ("Ridge High School, 2010", "High School Diploma, Ridge High School, 2010", False),
        ("Diploma in IT, 10/2016", "Diploma in IT, Oct 2016", True),
        ("Diploma in IT, 10/2016", "Diploma in IT, Dec 2016", False),
        ("BLS, expires 09/2098", "BLS, current through Sep 2098", True),
        ("Started Level 3 in May 2024", "Level 3, started May 2024", True),
        ("Started Level 3 in May 2024", "Level 3, May 2024", False),
        ("Enrolled on AAT Level 2", "AAT Level 2", False),
        ("CPP exam booked for May 2027", "CPP, May 2027", False),
        ("NVQ Level 2 (didn't finish)", "NVQ Level 2", False),
        ("Forklift (ran out 2021)", "Forklift (expired 2021)", True),
        ("Forklift (ran out 2021)", "Forklift, 2021", False),
        ("Basic Life Support (expired 2021)", "Basic Life Support", False),
        ("Basic Life Support (expired 2021)", "Basic Life Support, lapsed 2021", True),
        ("Left school 1993 with 4 GCSEs", "4 GCSEs, 1993", True),
        ("BSc Physics, 2024–2027 (predicted 2:1)", "BSc Physics, 2024–2027", True),
        ("BSc Physics, 2024–2027 (predicted 2:1)", "BSc Physics 2:1, 2024–2027", False),
        ("BSc Physics, 2024–2027 (predicted 2:1)", "BSc Physics", False),
    ],
)
def test_a_paper_may_say_what_is_understood(own, written, stands):
    diploma = "Diploma in Bookkeeping, Oak Institute, 2017"
    lines = lines_of(PAGE.replace(diploma, written), OWN.replace(diploma, own))

    assert (f"- {written}" in lines, f"- {own}" in lines) == (stands, not stands)


def test_one_licence_of_a_list_stands_in_alone():
    own = OWN.replace("Notary license (expired 2021)", "Ohio Pharmacy Technician, PTCB, CPR")
    page = PAGE.replace(
        "Notary license (expired 2021)", "Ohio Senior Pharmacy Technician\n- PTCB\n- CPR"
    )

    assert lines_of(page, own)[-5:-2] == ["- Ohio Pharmacy Technician", "- PTCB", "- CPR"]


@pytest.mark.parametrize(
    "moved",
    [
        "## Consulting\n### Auditor, Acme | 2012\n- Organized the office holiday party",
        "## Volunteering\n- Organized the office holiday party",
    ],
)
def test_a_jobs_work_does_not_move_under_another_heading(moved):
    assert lines_of(PAGE.replace("## Education", f"{moved}\n## Education")) == lines_of(PAGE)


def test_a_job_does_not_stand_under_the_trade_of_another():
    page = PAGE.replace("## Earlier Experience\n", "").replace("Accounting Exp", "Bookkeeping Exp")
    lines = lines_of(page)

    assert lines[lines.index("Cashier") - 1] == "EXPERIENCE"


def test_unpaid_work_does_not_pass_for_a_job():
    own = OWN.replace("## Other", "## Volunteering\n- Treasurer of the Elm Chess Club\n## Other")
    page = PAGE.replace("## Education", "### Treasurer, Elm Chess Club\n## Education")
    lines = lines_of(page, own)

    assert lines[lines.index("Treasurer, Elm Chess Club") - 1] == "VOLUNTEERING"


@pytest.mark.parametrize("cared_for", ["my father", "12 patients"])
def test_a_break_goes_to_no_model_and_what_one_writes_for_it_is_ignored(cared_for):
    page = PAGE.replace("### Bookkeeper, Tern", BREAK.replace("my father", cared_for))

    assert lines_of(page) == lines_of(PAGE)
    assert "- Cared for my father" in lines_of(page)
    assert "father" not in prompt_after()
    assert "father" not in prompt_after(page.replace("GAAP", "Xero").replace("d 3", "d 9"))


@pytest.mark.parametrize(
    "sentence",
    [
        "Managed 11 medications for my father during a career break.",
        "Managed 11 medications.",
        "Bookkeeper with 11 years of experience, including a career break.",
    ],
)
def test_a_summary_does_not_draw_on_a_break(sentence):
    own = OWN.replace("Cared for my father", "Cared for my father and managed his 11 medications")
    page = PAGE.replace("at Tern Freight.", f"at Tern Freight. {sentence}")

    assert sentence not in " ".join(lines_of(page, own))


def test_the_audit_finds_a_forged_title_or_application():
    result = tailored(PAGE)
    first, second = result.positions
    forgeries = [
        result.replace(positions=(first.replace(title="Head Bookkeeper"), second)),
        result.replace(shape=result.shape.replace(application="Chartered Accountant")),
    ]

    assert all(untruths(audited(each, BRIEF).audit.violations) for each in forgeries)


def test_a_note_in_the_header_stays_unless_it_repeats_the_header():
    first, second = BRIEF.resume.positions
    noted = second.replace(context=("family grocer", "Cashier at Halden Foods"))
    brief = BRIEF.replace(resume=BRIEF.resume.replace(positions=(first, noted)))
    page = PAGE.replace("Halden Foods |", "Halden Foods | family grocer |")

    assert tailored(page, brief=brief).positions[1].context == ("Family grocer",)


def test_titles_that_share_their_bullets_may_have_a_header_each():
    first, second = BRIEF.resume.positions
    joint = first.replace(title="Bookkeeper / Clerk")
    brief = BRIEF.replace(resume=BRIEF.resume.replace(positions=(joint, second)))
    page = PAGE.replace("## Earlier", "### Clerk, Tern Freight | 2018 – 2019\n## Earlier")

    assert printed(tailored(page, brief=brief), brief) == printed(
        tailored(PAGE, brief=brief), brief
    )


def test_a_title_typed_in_lower_case_gets_a_capital_where_the_models_is_refused():
    first, second = BRIEF.resume.positions
    brief = BRIEF.replace(
        resume=BRIEF.resume.replace(positions=(first, second.replace(title="tills")))
    )

    assert tailored(PAGE, brief=brief).positions[1].title == "Tills"


@pytest.mark.parametrize(
    ("line", "stands"),
    [("Application for Bookkeeper", True), ("Application for Finance Director", False)],
)
def test_an_application_line_may_stand_above_the_name(line, stands):
    brief = BRIEF.replace(posting=BRIEF.posting.replace(title="Bookkeeper"))
    result = tailored(PAGE.replace("# Name", f"{line}\n# Name"), brief=brief)

    assert result.shape.application == (line if stands else "")
    assert result.headline.text == "Bookkeeper"


def test_a_title_with_a_reference_above_the_name_is_no_headline():
    result = tailored(PAGE.replace("# Name", "Head Bookkeeper | Ref 12\n# Name"))

    assert (result.headline.text, result.headline.rejected) == ("Bookkeeper", ())
