"""True lines of a capable writer, each beside the false one that is most like it."""

import pytest

from domain.resume import Contact, Entry, Section
from tests.truth.test_reviewer import doubting
from tests.truth.test_summary import TODAY, career, complaints, firm_complaints
from tests.truth.test_summary_phrases import having
from validators.truth import WORDS_ALONE, check_bullet, check_summary, hear_bullet
from validators.truth.headline import headline_held


def worked(*facts, title="Officer", company="Acme", skills="Budgeting, Salesforce"):
    section = Section(title="Skills", kind="skills", entries=(Entry(title=skills),))
    return career((title, company, 2016, 2024, *facts)).replace(sections=(section,))


def is_true(text, resume, models=WORDS_ALONE):
    return hear_bullet(text, (), resume.positions[0], resume, None, models).is_true


@pytest.mark.parametrize(
    ("line", "true", "false"),
    [
        ("Pump project. We came 3rd out of 22 teams.", "Placed 3rd of 22.", "Placed 3rd of 40."),
        ("Modules: Data Structures (74%)", "Got 74% in Data Structures.", "Got 74% in Law."),
        ("CPD, 22 hours, 2023", "Has 22 hours of CPD.", "Has 22 hours of flying."),
        (
            "MEng Civil Engineering, 2027 (expected)",
            "Second-year MEng Civil Engineering student with a clinic job.",
            "MEng Civil Engineering graduate and former student.",
        ),
    ],
)
def test_a_summary_may_tell_what_stands_under_education(line, true, false):
    assert not firm_complaints(true, having("education", line))
    assert firm_complaints(false, having("education", line))


def test_a_figure_among_the_skills_needs_no_bullet():
    resume = worked("Took minutes", skills="Typing 78 wpm")
    assert not check_summary("Types 78 wpm.", resume, TODAY, ["Took minutes."])
    assert check_summary("Types 90 wpm.", resume, TODAY, ["Took minutes."])


@pytest.mark.parametrize(
    ("fact", "text", "true", "false"),
    [
        (
            "Sold $142K of upgrades in 2023",
            "Sold $142K of upgrades in {}.",
            "one year",
            "two years",
        ),
        ("Beat quota in 2022 and 2023", "Beat quota {} years running.", "two", "three"),
        ("Survey score 92% (target is 85)", "Scored 92% against an 85% {}.", "target", "average"),
    ],
)
def test_a_figure_may_be_read_off_its_neighbours(fact, text, true, false):
    assert not firm_complaints(text.format(true), worked(fact))
    assert firm_complaints(text.format(false), worked(fact))


@pytest.mark.parametrize("fact", ["Sold $142K of upgrades", "In 2020 began to sell $142K of them"])
def test_one_year_needs_the_year_of_the_deed(fact):
    assert firm_complaints("Sold $142K of upgrades in one year.", worked(fact))


def test_grades_of_a_profession_add_up_to_it():
    resume = worked("Secretary to two partners and one associate", "Kept the attorneys' calendars")
    assert not firm_complaints("Supported three attorneys.", resume)
    assert firm_complaints("Supported four attorneys.", resume)
    assert firm_complaints("Supported three judges.", resume)


@pytest.mark.parametrize(
    ("fact", "text", "true", "false"),
    [
        ("Wrote high and low level designs", "Wrote {} and LLDs.", "HLDs", "MLDs"),
        ("Coach two engineers, both now CCNA", "Coach two engineers, {} certified.", "CCNA", "AWS"),
        ("Prepared Form 1040 returns", "Prepared {} returns.", "1040", "1,040"),
        ("Drove Class 2 lorries", "Drove {} lorries.", "Class 2", "two"),
    ],
)
def test_a_name_keeps_its_meaning(fact, text, true, false):
    assert is_true(text.format(true), worked(fact))
    assert not is_true(text.format(false), worked(fact))


def test_one_who_studies_for_a_certificate_is_not_certified():
    resume = worked("Coach two engineers, both studying for CCNA")
    assert not is_true("Coach two engineers, both CCNA certified.", resume, doubting())


@pytest.mark.parametrize(("things", "passes"), [("payrolls", True), ("residents", False)])
def test_to_look_after_things_is_to_manage_them(things, passes):
    resume = worked(f"Looked after 55 {things}")
    assert is_true(f"Managed 55 {things}.", resume, doubting("Managed")) is passes


@pytest.mark.parametrize(("company", "passes"), [("Inn (full service)", True), ("Inn", False)])
def test_a_workplace_may_be_described_as_its_header_does(company, passes):
    resume = worked("Greeted guests", company=company)
    assert ("widens" not in complaints("Greeted guests at a full-service hotel.", resume)) is passes


@pytest.mark.parametrize(("kind", "passes"), [("regional", True), ("national", False)])
def test_an_employer_may_be_described_as_the_summary_does(kind, passes):
    resume = worked("Wrote bids", company="Oak Hospice").replace(summary="At a regional hospice.")
    assert is_true(f"Wrote bids at a {kind} hospice.", resume, doubting(kind)) is passes


@pytest.mark.parametrize(("title", "passes"), [("Front Office Manager", True), ("Clerk", False)])
def test_a_manager_heads_their_own_department(title, passes):
    resume = worked("Filled in as head of housekeeping", title=title)
    assert (not firm_complaints("Works at Acme, heading the department.", resume)) is passes
    assert firm_complaints("Works at Acme, heading housekeeping.", resume)


@pytest.mark.parametrize(
    ("state", "passes"), [("on the register", True), ("registration lapsed", False)]
)
def test_a_registration_may_stand_among_the_contact_details(state, passes):
    resume = worked("Took x-rays").replace(contact=Contact(other=(f"GDC: {state}",)))
    assert (not complaints("GDC-registered officer who took x-rays.", resume)) is passes


FUNDRAISER = worked("Responsible for major gifts and trusts", "Secured £350,000 from a family")


@pytest.mark.parametrize(
    ("label", "passes"),
    [
        ("Major gifts", True),
        ("Trusts and major gifts", True),
        ("Budgeting", True),
        ("Legacies", False),
        ("Salesforce", False),
        ("Major gifts leadership", False),
        ("Doubled major gifts", False),
        ("Software development", False),
    ],
)
def test_a_label_passes_if_the_job_or_the_skills_bear_it_out(label, passes):
    text, job = f"{label}: Personally secured £350,000 from a family.", FUNDRAISER.positions[0]
    assert is_true(text, FUNDRAISER, doubting(*f"{label}:".split())) is passes
    assert not passes or not check_bullet(text, job.facts[1:], job, FUNDRAISER)


@pytest.mark.parametrize("label", ["Director", "Certified fundraiser", "CFRE"])
def test_a_label_that_is_a_rank_or_a_credential_has_no_appeal(label):
    assert not is_true(f"{label}: Secured £350,000 from a family.", FUNDRAISER, doubting())


def test_a_true_label_excuses_nothing_after_it():
    assert not is_true("Major gifts: Secured £500,000 from a family.", FUNDRAISER, doubting())


@pytest.mark.parametrize(
    ("course", "headline", "passes"),
    [
        ("Data Scientist bootcamp", "Medical Assistant | Data Scientist", False),
        ("Personal Trainer (online course)", "Medical Assistant and Personal Trainer", False),
        ("Certified Project Manager course", "Project Manager", False),
        ("Certified Project Manager, 2023", "Project Manager", True),
        ("Adobe Illustrator course", "Medical Assistant | Adobe Illustrator", True),
        ("Docker course", "Medical Assistant | Docker", True),
    ],
)
def test_the_name_of_a_course_is_no_title(course, headline, passes):
    assert (not headline_held(headline, having("certificates", course), TODAY)) is passes
