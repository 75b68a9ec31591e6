"""A level, a range or a threshold is compared as one, and hard stops read negation."""

import pytest

from domain.fit import Preferences
from matching.fit import assess
from tests.fit.samples import TODAY, fit_of, job, resume, status
from tests.postings.samples import understood


@pytest.mark.parametrize(
    ("requirement", "languages", "expected"),
    [
        ("Fluent German (C1 or above)", "English (native), German (A1, beginner)", "MISSING"),
        ("Fluent German (C1 or above)", "German: B2", "PARTIAL"),
        ("Fluent German", "Native German and basic French", "MATCHED"),
        ("Fluent French", "Native German and basic French", "MISSING"),
        ("Conversational Russian or Polish", "Polish (B1)", "MATCHED"),
        ("Bilingual in English and Spanish", "Spanish", "PARTIAL"),
        ("Excellent written English", "Spanish", "MATCHED"),
    ],
)
def test_a_language_is_compared_by_level(requirement, languages, expected):
    assert status(resume(languages=languages), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "sections", "expected"),
    [
        ("GPA of 3.0 or higher", {"education": "BS Physics, GPA: 3.71/4.00"}, "MATCHED"),
        ("Minimum 3.5 GPA", {"education": "BS Physics, 3.2 GPA"}, "MISSING"),
        ("Typing at 60 WPM", {"skills": "Typing (45 wpm)"}, "MISSING"),
        ("A 2:1 in physics", {"education": "BSc Physics, 2:2"}, "MISSING"),
        ("A 2:1 in physics", {"education": "BSc Physics, first class"}, "MATCHED"),
        ("Currently pursuing a degree", {"education": "BS Physics, expected 2027"}, "MATCHED"),
        ("Degree in a social science", {"education": "BA Anthropology"}, "MATCHED"),
        ("Advanced Excel", {"skills": "Word, Excel (basic)"}, "MISSING"),
        ("Level 3 childcare certificate", {"certificates": "Level 2 Childcare"}, "MISSING"),
        ("Responsible Service of Alcohol certificate", {"certificates": "RSA"}, "MATCHED"),
        ("SHRM certification", {"certificates": "SHRM-CP (not renewed)"}, "PARTIAL"),
        ("PMP certification", {"certificates": "PMP exam booked for March"}, "PARTIAL"),
        ("Current first aid certificate", {"certificates": "First aid, 2019-2022"}, "PARTIAL"),
        ("Advanced Life Support certificate", {"certificates": "Basic Life Support"}, "MISSING"),
        ("Level 3 Diploma in Adult Care", {"education": "Level 2 Diploma, Adult Care"}, "MISSING"),
        ("Bachelor's degree", {"education": "History, State University (no degree)"}, "MISSING"),
        ("0-2 years of professional experience", {}, "MATCHED"),
    ],
)
def test_a_grade_is_compared_as_one(requirement, sections, expected):
    assert status(resume(**sections), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "position", "expected"),
    [
        ("Managed budgets of $5M or more", job("Managed a $6M budget"), "MATCHED"),
        ("Managed budgets of $5M or more", job("Managed a $420K budget"), "MISSING"),
        ("Managed budgets of $5M or more", job("Managed the budget"), "PARTIAL"),
        ("Leadership of teams of 20+", job("Led a team of 4"), "MISSING"),
        ("2 years with SQL within 10 years of overall experience", job("Wrote SQL"), "PARTIAL"),
        ("Three years managing a restaurant", job(title="Restaurant Manager"), "MATCHED"),
        ("3 years of carpentry", job(title="Carpenter"), "MATCHED"),
        ("3 years of accounting", job(title="Account Executive"), "MISSING"),
        ("A software engineering internship", job(title="Software Engineering Intern"), "MATCHED"),
        ("Experience of working in the NHS", job(company="Leeds NHS Trust"), "MATCHED"),
        ("Marketing experience", job(title="Janitor", company="Peak Marketing"), "MISSING"),
        ("Experience supervising electricians", job("Fetched parts for electricians"), "MISSING"),
        ("Knowledge of OSHA safety standards", job("Ran the OSHA safety program"), "MATCHED"),
        ("Advanced SQL", job("Wrote basic SQL queries"), "MISSING"),
        ("Experience with CRM systems", job("Kept Salesforce current"), "MATCHED"),
        ("Experience with HubSpot", job("Kept Salesforce current"), "MISSING"),
        ("Experience with HubSpot or similar", job("Kept Salesforce current"), "MATCHED"),
    ],
)
def test_a_demand_is_met_whole(requirement, position, expected):
    assert status(resume(position), requirement) == expected


def stops(text, candidate=None):
    wants = Preferences(remote_only=True, needs_sponsorship=True)
    posting = understood(f"Analyst\n{text}\n\nRequirements\n- SQL")
    return [
        s.partition(":")[0] for s in assess(candidate or resume(), posting, TODAY, wants).hard_stops
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Location: Boston, MA\nWe are open to remote candidates too.", []),
        ("Location: Remote\nThis job is 100% on-site at our plant.", ["Remote"]),
        ("Remote and hybrid arrangements are not offered.", ["Remote"]),
        ("We are unable to offer remote work.", ["Remote"]),
        ("This is a remote role and does not need travel.", []),
        ("No visa yet? Sponsorship is available.", []),
        ("We cannot pay for relocation, but we do sponsor visas.", []),
        ("We cannot currently sponsor visas.", ["Sponsorship"]),
        ("You must have the right to work in the UK.", ["Sponsorship"]),
        ("We do not sponsor certification exams.", []),
        ("You must already hold active DV (Developed Vetting).", ["Clearance"]),
        ("No security clearance is required.", []),
        ("\nNice to have\n- Active Top Secret clearance", []),
        ("\nEssential\n- Current NMC registration", ["Licence"]),
    ],
)
def test_a_hard_stop_reads_negation_and_priority(text, expected):
    assert stops(text) == expected


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("DV cleared", []),
        ("Top Secret clearance", ["Clearance"]),
        ("SC clearance (lapsed)", ["Clearance"]),
    ],
)
def test_a_clearance_must_be_current_and_of_that_country(held, expected):
    assert stops("SC clearance is required.", resume(certificates=held)) == expected


def test_a_licence_is_not_lost_at_the_end_of_a_very_long_list():
    fit = fit_of(resume(), *(f"Experience with Tool{n}X" for n in range(45)), "CPA license")
    assert len(fit.requirements) == 40
    assert fit.hard_stops[0].startswith('Licence: "CPA license"')


@pytest.mark.parametrize(
    ("requirement", "held", "expected"),
    [
        ("NEBOSH Diploma or a Level 6 qualification", "NEBOSH General Certificate", "MISSING"),
        ("Chartered membership of IOSH", "Technical member of IOSH", "MISSING"),
        ("Chartered membership of IOSH", "Chartered Member of IOSH", "MATCHED"),
        ("Level II NDT certification", "NDT Level I", "MISSING"),
        ("Level II NDT certification", "NDT certificate", "PARTIAL"),
        ("Commercial driver's license", "Driver's license (non-commercial)", "MISSING"),
        ("CDL with a hazmat endorsement", "CDL", "PARTIAL"),
        ("EPA Section 608 Universal certification", "EPA Universal, OSHA 10", "MATCHED"),
        ("An in-date first aid certificate", "First aid, 2026", "MATCHED"),
    ],
)
def test_a_credential_is_held_whole_and_at_its_grade(requirement, held, expected):
    assert status(resume(certificates=held), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "education", "expected"),
    [
        ("Dental hygiene license", "BS in Dental Hygiene", "MISSING"),
        ("Bachelor's degree in statistics", "BA History, minor in Statistics", "MISSING"),
        ("Degree in accounting completed by June 2027", "BS Accounting, expected 2027", "MATCHED"),
        ("Degree in accounting completed by June 2027", "BS Accounting, expected 2028", "PARTIAL"),
    ],
)
def test_study_counts_for_what_it_is(requirement, education, expected):
    assert status(resume(education=education), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "fact", "is_matched"),
    [
        ("Experience with Kubernetes", "Handed releases to the Kubernetes team", False),
        ("Three years as a head chef", "Reported to the head chef", False),
        ("Supervisory experience", "Reported faults to my supervisor", False),
        ("Experience leading a team of 10", "Led a team of 4", False),
        ("Experience with Kubernetes", "Led the Kubernetes team", True),
        ("Experience of budget management", "Gave figures for the manager's budget", False),
        ("Experience with clinical trials", "Ran clinical rounds; gave evidence at trials", False),
        ("An internship at a public accounting firm", "Completed an internship", False),
        ("Experience in crisis communications", "Wrote the staff newsletter", False),
    ],
)
def test_a_word_in_passing_is_no_match(requirement, fact, is_matched):
    assert (status(resume(job(fact)), requirement) == "MATCHED") == is_matched


@pytest.mark.parametrize(
    ("requirement", "sections", "expected"),
    [
        ("Series 7 license", {"certificates": "Series 6 license"}, "MISSING"),
        ("Series 7 license", {"certificates": "FINRA Series 7"}, "MATCHED"),
        ("Valid food handler permit", {"certificates": "Food Handler Card"}, "MATCHED"),
        ("A law degree", {"education": "BA History"}, "MISSING"),
        ("A law degree", {"education": "LLB, Leeds"}, "MATCHED"),
        ("A university degree", {"education": "BA History"}, "MATCHED"),
        ("Master's degree in biology", {"education": "MS Biology"}, "MATCHED"),
        (
            "Graduation from a dental hygiene program",
            {"education": "AAS Dental Hygiene"},
            "MATCHED",
        ),
    ],
)
def test_a_qualification_is_known_in_its_other_forms(requirement, sections, expected):
    assert status(resume(**sections), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "held", "expected"),
    [
        ("Class I Wastewater Operator license", "Class III Wastewater Operator", "PARTIAL"),
        ("Class I Wastewater Operator license", "Class I Wastewater Operator", "MATCHED"),
        ("Level 4 Higher Diploma in Floristry", "Level 2 Diploma in Floristry", "MISSING"),
        ("NEBOSH Diploma", "NEBOSH General Certificate", "MISSING"),
        ("Diploma in veterinary nursing", "Level 3 Diploma in Veterinary Nursing", "MATCHED"),
        ("Valid Class B CDL", "CDL Class A", "MATCHED"),
        ("Valid Class A CDL", "CDL Class B", "MISSING"),
        ("Current CPR certification", "BLS, expires 2028", "MATCHED"),
        ("Full UK driving licence", "Full clean driving licence", "MATCHED"),
        ("Full UK driving licence", "Provisional driving licence", "MISSING"),
        ("Commercial driver's license", "Ohio driver's license", "MISSING"),
        ("Valid driver's license and CPR", "Ohio driver's license", "PARTIAL"),
        ("Valid driver's license", "First aid (expired), driver's license", "MATCHED"),
        ("Managing an apprenticeship programme", "Butcher Apprenticeship", "MISSING"),
        ("A completed butchery apprenticeship", "Butcher Apprenticeship, 2019", "MATCHED"),
        ("A completed plumbing apprenticeship", "Carpentry Apprenticeship, 2019", "MISSING"),
    ],
)
def test_a_paper_is_compared_by_kind_and_grade(requirement, held, expected):
    assert status(resume(certificates=held), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "expected"),
    [("Degree in mortuary science", "PARTIAL"), ("Bachelor's in mortuary science", "MISSING")],
)
def test_an_associates_degree_may_do_where_no_level_is_named(requirement, expected):
    assert status(resume(education="Associate in Mortuary Science"), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "languages", "expected"),
    [
        ("Fluent in a second language", "English, French (fluent)", "MATCHED"),
        ("Fluent in a second language", "English, French (basic)", "MISSING"),
        ("A second European language", "Spanish (native)", "PARTIAL"),
    ],
)
def test_any_language_but_english_is_a_second_one(requirement, languages, expected):
    assert status(resume(languages=languages), requirement) == expected


@pytest.mark.parametrize(
    ("requirement", "fact", "shown"),
    [
        ("Experience of surgery", "Booked patients for surgery", False),
        ("Experience of surgery", "Assisted in surgery and booked patients for surgery", True),
        ("Experience with surgery scheduling", "Scheduled patients for surgery", True),
        ("Marketing experience", "Agreed dates with the design and marketing teams", False),
        ("Experience working with sales teams", "Worked with the sales team on quotes", True),
        ("911 dispatch experience", "Dispatched police to emergency calls", True),
        ("Another language such as Go or Rust", "Built services in Rust", True),
        ("3 years in payroll, ideally as a team leader", "Ran payroll", True),
        ("1,500 flight hours", "Logged 600 flight hours", False),
        ("1,500 flight hours", "Logged 2,600 flight hours", True),
    ],
)
def test_a_word_in_a_line_does_not_always_show_the_work(requirement, fact, shown):
    assert (status(resume(job(fact)), requirement) == "MATCHED") == shown


def test_an_alternative_is_no_gap_once_another_is_shown():
    candidate = resume(job("Picked orders in Manhattan"))
    either = "Experience with Manhattan or Blue Yonder"
    assert fit_of(candidate, either, "Experience with SAP").missing_keywords == ("SAP",)
    assert "Blue Yonder" in fit_of(candidate, either, "3 years of Blue Yonder").missing_keywords


def test_qualities_and_a_degree_raise_the_score_only_in_ones_own_line_of_work():
    asked = ("Bachelor's degree", "Strong communication skills", "Experience with Xero")
    education = {"education": "BA History"}
    outsider = resume(job("Presented the weather", title="Broadcaster"), **education)
    insider = resume(job("Presented the accounts from Xero"), **education)
    assert [fit_of(each, *asked).score for each in (outsider, insider)] == [0, 100]


@pytest.mark.parametrize(
    ("requirement", "title", "is_met"),
    [
        ("Two years' experience in a care setting", "Care Assistant", True),
        ("Three years of custodial work", "Night Janitor", True),
        ("Two or more years in an IT support role", "Service Desk Analyst", True),
        ("Two years of palliative care", "Carer", False),
        ("Two years of electrical work", "Apprentice Electrician", False),
    ],
)
def test_years_in_a_field_are_counted_from_the_titles_of_that_field(requirement, title, is_met):
    assert (status(resume(job("Kept a log", title=title)), requirement) == "MATCHED") is is_met


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Spent the final six months writing a Go service", "MISSING"),
        ("Ran a 3-month pilot in Go", "MISSING"),
        ("Cut costs by a fifth in six months with a Go service", "MATCHED"),
    ],
)
def test_a_line_that_says_how_long_its_work_lasted_counts_for_that_long(line, expected):
    assert status(resume(job(line)), "3+ years writing Go") == expected


@pytest.mark.parametrize("condition", ["Able to lift 50 pounds", "Available to work weekends"])
def test_a_demand_on_time_or_strength_is_listed_but_not_scored_or_asked_about(condition):
    fit = fit_of(resume(job("Built reports in Tableau")), "Tableau", condition)
    assert [(m.status, m.gaps) for m in fit.requirements] == [("MATCHED", ()), ("MISSING", ())]
    assert (fit.score, fit.missing_keywords) == (100, ())


@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ("Experience with a ticketing system", "Logged calls in Zendesk"),
        ("Microsoft 365", "Fixed SharePoint and OneDrive faults"),
    ],
)
def test_a_kind_of_tool_or_a_suite_is_shown_by_its_products(requirement, line):
    assert status(resume(job(line)), requirement) == "MATCHED"


@pytest.mark.parametrize(
    ("requirement", "held", "expected"),
    [
        ("EPA refrigerant handling certification", "EPA 608 Universal", "MATCHED"),
        ("EPA refrigerant handling certification", "EPA Lead-Safe Renovator", "MISSING"),
        ("Registration as a social worker", "Registered with Social Work England", "MATCHED"),
        ("Registration as a social worker", "First aid", "MISSING"),
    ],
)
def test_a_credential_that_is_described_is_held_under_its_own_name(requirement, held, expected):
    candidate = resume(job("Kept a log", title="Senior Social Worker"), certificates=held)
    assert status(candidate, requirement) == expected


def test_a_certificate_whose_name_is_all_everyday_words_is_found():
    holder = resume(certificates="Care Certificate, 2024")
    assert status(holder, "The Care Certificate") == "MATCHED"
    assert status(resume(certificates="Food hygiene"), "The Care Certificate") == "MISSING"
