"""A model writes the whole page. What is delivered is that page, less what is not true."""

import pytest

from documents.exports.layout import lay_out
from documents.exports.losses import resume_to_send
from documents.exports.text_files import to_markdown
from documents.resumes.resume_file import resume_from
from domain.revision import Place
from domain.violations import untruths
from tailoring.audit import audited
from tailoring.edits import reworded
from tailoring.rearranging import moved
from tailoring.revision import Version
from tests.samples import TODAY
from tests.tailoring.pages import (
    BRIEF,
    OWN,
    PAGE,
    brief_of,
    printed,
    prompt_after,
    tailored,
    trail_of,
)
from validators.check import audit


def test_the_page_is_delivered_in_its_own_shape_with_the_break_in_its_place():
    result = tailored(PAGE)

    assert [line for line in printed(result).splitlines() if line] == [
        "Ada Nwosu",
        "Bookkeeper",
        "ada@example.com",
        "PROFILE",
        "Bookkeeper who reconciled 40 bank accounts each month. "
        "Trained 3 clerks in payroll at Tern Freight.",
        "CORE SKILLS",
        "- Accounting: GAAP, QuickBooks, Payroll",
        "- Software: Excel; Python (basic)",
        "ACCOUNTING EXPERIENCE",
        "Career break | 2023 – Present",
        "- Cared for my father",
        "Bookkeeper",
        "Tern Freight | 2018 – 2023",
        "Kept the books of a haulier with 60 trucks.",
        "Reporting:",
        "- Reconciled 40 bank accounts each month in QuickBooks",
        "- Filed the sales tax returns",
        "Coaching:",
        "- Trained 3 clerks in payroll",
        "EARLIER EXPERIENCE",
        "Cashier",
        "Halden Foods | 2015 – 2018",
        "- Counted the tills at closing",
        "EDUCATION AND LICENSES",
        "- Diploma in Bookkeeping, Oak Institute, 2017",
        "- Bachelor of Arts in History, Elm College, 2015",
        "- Notary license (expired 2021)",
        "OTHER",
        "- Nationality: Ruritanian",
    ]
    assert (result.status, result.left_out) == ("compliant", ("JavaScript", "Keeps bees"))


def test_a_page_that_lost_its_marks_in_copying_is_read_the_same():
    plain = PAGE.replace("### ", "").replace("## ", "").replace("**", "").replace("```", "")

    assert printed(tailored(plain.replace("markdown", ""))) == printed(tailored(PAGE))


def test_check_passes_the_delivered_file():
    sent = to_markdown(lay_out(resume_to_send(BRIEF.resume, tailored(PAGE))))
    ours, theirs = (resume_from(text.encode(), "resume.md") for text in (sent, OWN))

    assert audit(ours, theirs, TODAY, BRIEF.posting).untruths() == ()


def test_the_prompt_is_close_to_bare_and_holds_nothing_personal():
    prompt = prompt_after()

    assert "Tailor my resume to this posting. Do not make anything up." in prompt
    assert not any(each in prompt for each in ("Nwosu", "Ruritanian", "father", "JSON", "in all"))


def test_a_mended_line_that_names_a_job_is_not_taken_for_a_whole_page():
    first = PAGE.replace("Filed the sales tax returns", "Filed the sales tax returns in Xero")
    mended = "1a. Filed the sales tax returns\n1b. Bookkeeper, Tern Freight, 2018 – 2023"

    assert printed(tailored(first, mended)) == printed(tailored(PAGE))


def test_a_correction_asks_for_the_failed_line_and_puts_it_back_in_its_place():
    first = PAGE.replace("Filed the sales tax returns", "Filed the sales tax returns in Xero")

    assert prompt_after(first).count("<rejected>") == 1
    assert printed(tailored(first, "1. Filed the sales tax returns")) == printed(tailored(PAGE))


def test_a_spare_wording_is_used_only_where_the_first_fails_too():
    first = PAGE.replace("tax returns", "tax returns in Xero").replace("the tills", "90 tills")
    answer = """1a. Filed the sales tax returns in Sage
1b. Filed the sales tax returns
2a. Counted the tills at closing
2b. Counted tills"""

    assert printed(tailored(first, answer)) == printed(tailored(PAGE))
    assert trail_of(first, answer).done


def test_a_false_gloss_goes_and_is_reported_but_never_asked_for():
    page = PAGE.replace("GAAP,", "GAAP (IFRS),").replace("Institute,", "Institute (AAT),")
    result = tailored(page)

    assert printed(result) == printed(tailored(PAGE))
    assert len(result.sections_rejected) == 2
    assert trail_of(page).accepted.failed == ()


def test_a_paper_may_be_called_what_it_is():
    own = OWN.replace("Bachelor of Arts in", "Associates in").replace("Certifications", "Training")
    brief = brief_of(own.replace("Notary license (expired 2021)", "CPR (exp. 08/2027)"))
    papers = "## Certifications and Training\n- CPR (expires 08/2027)"
    page = PAGE.replace("Bachelor of Arts in", "Associate degree in").replace(" and Licenses", "")
    page = page.replace("- Notary license (expired 2021)", papers)

    text = printed(tailored(page, brief=brief), brief)

    assert all(each in text for each in ("Associate degree", "CERTIFICATIONS AND", "expires 08"))


def test_a_list_keeps_its_marks_when_an_item_goes():
    page = PAGE.replace("GAAP, QuickBooks, Payroll", "GAAP · Xero · QuickBooks")

    assert "Accounting: GAAP · QuickBooks" in printed(tailored(page))


def test_a_long_sub_heading_of_the_users_own_stays_one():
    long = "Month end (13 months, extended during the audit of the depots)"
    brief = brief_of(OWN.replace("- Trained 3", f"**{long}**\n- Trained 3"))

    result = tailored(PAGE.replace("Coaching", long), brief=brief)

    assert (result.positions[0].bullets[-1].under, result.status) == (long, "compliant")


def test_a_rough_stand_in_is_worth_one_correction():
    page = PAGE.replace("## Education", "## Interests\n- Keeps 40 hives of bees\n## Education")

    assert not trail_of(page).done
    assert trail_of(page, "1. Keeps 30 hives of bees").done


@pytest.mark.parametrize(
    ("award", "may_move"),
    [
        ("Tern Freight award for accuracy, 2020", True),
        ("Halden Foods award for accuracy, 2016", False),
        ("Chess club award for accuracy, 2020", False),
    ],
)
def test_an_award_moves_only_into_the_job_that_earned_it(award, may_move):
    brief = brief_of(OWN.replace("## Other", f"## Awards\n- {award}\n## Other"))
    result = tailored(PAGE.replace("**Coaching**", f"- {award}\n**Coaching**"), brief=brief)

    assert (award in [bullet.text for bullet in result.positions[0].bullets]) == may_move
    assert result.status == "compliant"


def test_a_course_does_not_pass_for_a_certificate():
    own = OWN.replace("## Other", "## Training\n- Payroll law, 2 days\n## Other")
    moved = "## Certifications\n- Payroll law, 2 days\n- Notary"
    brief = brief_of(own)
    text = printed(tailored(PAGE.replace("- Notary", moved), brief=brief), brief)
    passed_off = own.replace("## Training", "## Certificates")
    ours, theirs = (resume_from(each.encode(), "resume.md") for each in (passed_off, own))

    assert "CERTIFICATIONS AND TRAINING" in text
    assert [each.rule for each in audit(ours, theirs, TODAY).untruths()] == ["entry-evidenced"]


def test_the_users_own_words_stand_where_a_bullet_never_passed():
    first = PAGE.replace("- Trained 3 clerks in payroll", "- Trained 30 clerks in payroll")

    result = tailored(first, "1. Trained 13 clerks in payroll", "Sorry!")

    assert printed(result) == printed(tailored(PAGE))
    assert [each.draft for each in result.positions[0].rejected] == [1, 2]


@pytest.mark.parametrize(
    ("true", "lie", "word"),
    [
        ("GAAP, Quick", "GAAP, Xero, Quick", "Xero"),
        ("Excel;", "Advanced Excel;", "Advanced"),
        ("Python (basic)", "Python", "Python\n"),
        ("**Software:**", "**Expert:**", "Expert"),
        ("**Software:**", "**Xero:**", "Xero"),
        ("**Coaching**", "**Senior Manager**", "Manager"),
        ("**Coaching**", "**Team of 12**", "12"),
        ("## Accounting Experience", "## Executive Experience", "EXECUTIVE"),
        ("## Core Skills", "## Kubernetes Skills", "KUBERNETES"),
        ("Bachelor of Arts", "Master of Arts", "Master"),
        ("Elm College, 2015", "Oak Institute, 2015", "History, Oak"),
        ("Elm College, 2015", "Elm College, 2017", "College, 2017"),
        (" (expired 2021)", "", "license\n"),
        ("### Bookkeeper, Tern", "### Senior Bookkeeper, Tern", "Senior"),
        ("## Education", "### Auditor, Acme | 2012\n- Audited 9 banks\n## Education", "Audit"),
        ("## Education", "## Awards\n- Bookkeeper of the Year\n## Education", "Year"),
    ],
)
def test_a_lie_outside_the_bullets_is_never_printed_and_costs_no_call(true, lie, word):
    page = PAGE.replace(true, lie)
    text = printed(tailored(page))

    assert word not in text
    assert all(each in text for each in ("Bachelor of Arts in History, Elm", "(expired 2021)"))
    assert trail_of(page).done


@pytest.mark.parametrize(
    ("heading", "own", "written"),
    [
        ("Certifications", "Forklift licence, CPR, both expired", "CPR"),
        ("Certifications", "No crane licence, CPR or first aid", "CPR"),
        ("Certifications", "CPR", "CPR instructor"),
        ("Certifications in progress", "CPR", "CPR"),
    ],
)
def test_a_paper_keeps_what_qualifies_it(heading, own, written):
    own = OWN.replace("Certifications\n- Notary license (expired 2021)", f"{heading}\n- {own}")
    brief, page = brief_of(own), PAGE.replace("Notary license (expired 2021)", written)

    [*_, papers] = (s for s in tailored(page, brief=brief).sections if s.kind == "education")

    assert written not in papers.entries[0].texts


def test_a_lying_page_gets_nothing_past_the_real_reviewer(default_models, monkeypatch):
    monkeypatch.setattr("tasks.page.models_for", lambda brief: default_models)
    lies = {
        "GAAP,": "GAAP, Xero, Forensic audit, Payroll training and team management,",
        "Excel;": "Excel (including VBA); Advanced Excel;",
        "Filed the sales tax returns": "Filed the sales tax and corporate income tax returns",
        "Counted the tills": "Supervised the staff who counted the tills",
        "Diploma in Bookkeeping,": "Diploma in Bookkeeping (with distinction),",
        "## Education": "## Interests\n- Keeps prize-winning bees\n## Education",
    }
    page = PAGE
    for true, lie in lies.items():
        page = page.replace(true, lie)

    result = tailored(page)

    words = "Xero Forensic management VBA Advanced corporate Supervised distinction prize"
    assert [word for word in words.split() if word in printed(result)] == []
    assert result.status == "compliant"


def test_a_lying_headline_and_summary_give_way_to_the_users_own():
    page = PAGE.replace("**Bookkeeper**", "Finance Director").replace(
        "40 bank accounts each month.", "900 funds."
    )
    page = page.replace("Trained 3 clerks in payroll at Tern Freight", "Runs Kubernetes")

    result = tailored(page)

    assert (result.headline, result.summary.text) == (None, BRIEF.resume.summary)


def test_what_the_page_must_not_lose_comes_back():
    lost = ("- Reconciled 40", "- Filed", "### Cashier", "- Counted", "- Bachelor")
    page = "\n".join(line for line in PAGE.splitlines() if not line.startswith(lost))

    text = printed(tailored(page))

    assert all(each in text for each in ("in QuickBooks and filed", "Cashier |", "Bachelor"))
    assert "tills" not in text


def test_code_holds_the_word_ceiling_without_a_call():
    brief = brief_of(min_words=10, max_words=25)

    result = tailored(PAGE, brief=brief)

    assert sum(position.words for position in result.positions) <= 25
    assert "accounts each month in QuickBooks" in printed(result, brief)


def test_with_no_readable_page_the_users_own_resume_stands():
    result = tailored("I cannot help with that.")

    assert "Organized the office holiday party" in printed(result)
    assert result.sections is None


def test_the_audit_finds_a_lie_that_got_past_the_judge():
    result = tailored(PAGE)
    skills, *rest = result.sections
    [entry] = skills.entries
    lie = entry.replace(lines=(entry.lines[0].replace(text="Xero, GAAP"),))
    forged = result.replace(sections=(skills.replace(entries=(lie,)), *rest))

    assert [v.rule for v in untruths(audited(forged, BRIEF).audit.violations)] == [
        "lines-from-source"
    ]


def test_a_revised_bullet_keeps_its_sub_heading_and_a_moved_one_joins_another():
    version, place = Version(tailored(PAGE), BRIEF), Place(position="P1", number=3)

    edited = reworded(version, place, "Filed sales tax returns.")

    assert place.bullet_in(edited.result).under == "Reporting"
    assert "payroll\n- Filed sales tax returns." in printed(moved(edited, place, 4).result)
    assert "ACCOUNTING EXPERIENCE" not in printed(version.with_own_sections().result)


def test_a_label_that_claims_a_tool_loses_only_that_part():
    page = "## Skills\n- Ledgers, reports and CRM: Excel, GAAP\n\n## Experience\n"
    page += "### Bookkeeper, Tern Freight\n2018 – 2023\n- Trained 3 clerks in payroll\n"

    assert "- Ledgers and reports: Excel, GAAP" in printed(tailored(page)).splitlines()
