import pytest

from matching.fit import assess
from tests.fit.samples import TODAY, fit_of, job, resume, status
from tests.postings.samples import asking


@pytest.mark.parametrize(
    ("requirement", "fact", "expected"),
    [
        ("Experience with Terraform", "Pulled espresso for 200 guests", "MISSING"),
        ("Experience with PostgreSQL", "Tuned Postgres queries", "MATCHED"),
        ("Experience with C, R or Go", "Ran R&D and go-to-market for a C++ tool", "MISSING"),
        ("Experience with Tableau or Looker", "Built Looker dashboards", "MATCHED"),
        ("Experience with Tableau and Looker", "Built Looker dashboards", "PARTIAL"),
        ("Know SQL and Tableau or Looker", "Built Tableau and Looker views", "PARTIAL"),
        ("Use a CRM such as Salesforce or HubSpot", "Kept HubSpot current", "MATCHED"),
        ("Account reconciliations", "Reconciled 40 accounts a month", "MATCHED"),
        ("Comfortable with POS systems", "Ran the POS at lunch", "MATCHED"),
        ("Experience with pricing strategy", "Updated pricing for 300 items", "PARTIAL"),
        ("Experience with Google Ads", "Kept files in Google Drive", "MISSING"),
        ("Experience with SAP", "Joined with no experience of SAP", "MISSING"),
        ("Excellent communication skills", "Presented results to the board", "MATCHED"),
    ],
)
def test_a_skill_is_judged_by_the_work(requirement, fact, expected):
    assert status(resume(job(fact)), requirement) == expected


def test_a_match_quotes_the_fact():
    [match] = fit_of(resume(job("Filed invoices", "Built Looker views")), "Looker").requirements
    assert match.evidence == ("Built Looker views",)


def test_repeating_a_keyword_in_a_skills_list_or_summary_never_makes_a_match():
    stuffed = resume(skills="Terraform, " * 20).replace(summary="Terraform expert.")
    assert status(stuffed, "Experience with Terraform") == "PARTIAL"
    assert status(stuffed, "3 years of Terraform") == "PARTIAL"


def test_a_limitation_is_no_evidence_and_outweighs_a_skills_list():
    denied = resume(skills="Tableau").replace(limitations=("No experience with Tableau",))
    fit = fit_of(denied, "Experience with Tableau")
    assert (fit.requirements[0].status, fit.matched_keywords) == ("MISSING", ())


def test_a_quality_from_another_line_of_work_is_only_related():
    posting = asking("Strong leadership", "Kubernetes", title="Platform Engineer")
    fit = assess(resume(job("Led a ward of 12", title="Nurse")), posting, TODAY)
    assert fit.requirements[0].status == "PARTIAL"


@pytest.mark.parametrize(
    ("asked", "expected"),
    [("4+", "MATCHED"), ("3-6", "MATCHED"), ("Five (5)", "PARTIAL"), ("6", "MISSING")],
)
def test_years_count_only_jobs_that_show_the_skill_and_overlaps_once(asked, expected):
    history = resume(
        job("Wrote SQL reports", start=2020, end=2024),
        job("Tuned SQL", company="Side Co", start=2021, end=2023),
        job("Filed invoices", company="Old Co", start=2005, end=2020),
    )
    assert status(history, f"{asked} years of SQL") == expected


def test_relevant_years_mean_years_in_that_line_of_work():
    assert status(resume(), "3 years of relevant experience") == "MATCHED"
    assert status(resume(job(title="Barista")), "3 years of relevant experience") == "MISSING"


@pytest.mark.parametrize(
    ("requirement", "education", "expected"),
    [
        ("Bachelor's degree", "M.S. Physics", "MATCHED"),
        ("Master's degree", "BA History", "MISSING"),
        ("Bachelor's degree in Finance", "BS Finance", "MATCHED"),
        ("Bachelor's degree in Finance", "BS Finance (expected 2027)", "PARTIAL"),
        ("Bachelor's degree in Finance or a related field", "BS Accounting", "MATCHED"),
        ("Bachelor's degree in Finance or a related field", "BA Music", "PARTIAL"),
        ("BSN", "BS Accounting", "MISSING"),
        ("BSN", "Bachelor of Science in Nursing", "MATCHED"),
        ("High school diploma or GED", "BA History", "MATCHED"),
        ("Bachelor's degree", "Certified Scrum Master, Boston, MA", "MISSING"),
        ("Bachelor's degree and 9 years of invoices", "BA History", "PARTIAL"),
        ("Master's degree; or 3 years of invoices", "BA History", "MATCHED"),
    ],
)
def test_a_degree_is_judged_by_level_and_subject(requirement, education, expected):
    assert status(resume(education=education), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "certificate", "expected"),
    [
        ("ACLS certification", "Advanced Cardiovascular Life Support, expires 07/2026", "MATCHED"),
        ("ACLS certification", "ACLS, expires May 2026", "PARTIAL"),
        ("ACLS required", "ACLS (expired)", "PARTIAL"),
        ("BLS and ACLS certification", "BLS", "PARTIAL"),
        ("Active CPA license", "CPA eligible", "PARTIAL"),
        ("Texas RN license", "Registered Nurse, TX", "MATCHED"),
        ("Texas RN license", "Registered Nurse, Ohio", "PARTIAL"),
        ("Valid Class A CDL", "CDL Class A", "MATCHED"),
        ("Valid Class A CDL", "CDL Class B", "MISSING"),
        ("Journeyman electrician license", "Forklift license", "MISSING"),
        ("Food handler card", "Food Handler Card, 2025", "MATCHED"),
    ],
)
def test_a_credential_must_be_held_current_and_from_the_right_place(
    requirement, certificate, expected
):
    assert status(resume(certificates=certificate), requirement) == expected


def test_working_beside_the_licensed_is_not_holding_a_licence():
    assert status(resume(job("Scheduled 12 licensed RNs")), "RN license") != "MATCHED"
    assert status(resume(job("Earned an RN license at night")), "RN license") == "MATCHED"
