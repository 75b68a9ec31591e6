from datetime import date

import pytest

from domain.dates import PartialDate, Period
from domain.posting import Posting
from domain.resume import Entry, Fact, Position, Resume, Section
from validators.truth import check_summary
from validators.truth.headline import headline_held

TODAY = date(2024, 7, 1)
DELIVERED = ["Automated reconciliation, cutting manual work by 60%."]
POSTING = Posting(text="Tax Accountant at Orbit", title="Tax Accountant", company="Orbit")


@pytest.mark.parametrize(
    "text",
    [
        "Senior Accountant with 8 years of work experience, including as Staff Accountant at "
        "Global Finance Partners. Experience covers SQL, variance analysis and audit. At TechCorp, "
        "automated reconciliation, reducing manual work by 60%. Education includes BS Accounting.",
        "Detail-oriented accountant with over seven years of experience in tax and audit support.",
        "Accounting professional with 3 years at TechCorp and a Bachelor of Science in Accounting.",
        "Proven record of automating reconciliation to cut manual work by 60 percent.",
        "Skilled in writing SQL queries, analyzing variances and preparing tax returns.",
        "Accountant with eight years in finance, three of them at TechCorp.",
        "Accountant with eight years of experience, rising from Staff Accountant.",
        "Has three years at TechCorp and five earlier years at Global Finance Partners.",
        "Brings a strong background in reconciliation and financial analysis.",
    ],
)
def test_a_true_summary_passes(resume, text):
    assert check_summary(text, resume, TODAY, DELIVERED, POSTING) == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Senior Accountant with 12 years of experience.", "which give 8.2 years"),
        ("Senior Accountant with a decade of experience.", "which give 8.2 years"),
        ("Senior Accountant with 8 years of SQL experience.", "3.2 years with SQL"),
        ("Accountant with over 12 years of experience in cost centers.", "which give"),
        ("Accountant with eight years in finance, seven of them at TechCorp.", "3.2 years"),
        ("Prepared 30 tax returns a year.", "in no delivered bullet"),
        ("Automated reconciliation, reducing manual work by 75%.", '"75%"'),
        ("Tax Accountant with 8 years of experience.", "the posting's title"),
        ("Senior Accountant, eager to return to Orbit.", "the posting's company"),
        ("I would like to bring my experience at Orbit to a new firm.", "the posting's company"),
        ("I would like to bring my Orbit experience to a new firm.", "the posting's company"),
        ("I would like to bring my Looker skills to Orbit.", "Looker"),
        ("Controller with 8 years of experience.", "no title held"),
        ("Lead Accountant at TechCorp.", "no title held"),
        ("Lead accountant with 8 years of experience.", "no title held"),
        ("Experience covers SQL and Looker.", '"Looker"'),
        ("Holds a master's in accounting.", "higher degree"),
        ("Holds an MBA and a BS in Accounting.", '"MBA"'),
        ("Holds the CMA and a BS in Accounting.", "expired"),
        ("Led the annual audit.", "ownership"),
        ("At Global Finance Partners, automated reconciliation in SQL.", '"SQL"'),
        ("All checks passed.", "does not restate"),
        ("[Name] is a Senior Accountant.", "placeholder"),
    ],
)
def test_a_false_summary_is_told_what_is_wrong(resume, text, complaint):
    found = check_summary(text, resume, TODAY, DELIVERED, POSTING)
    assert complaint in " ".join(map(str, found))


@pytest.mark.parametrize(
    "text",
    [
        "Senior Accountant, eager to join Orbit.",
        "I would like to bring this experience to Orbit as a Tax Accountant.",
        "Seeking a Tax Accountant role at Orbit.",
        "I want to bring that to Orbit's team.",
        "I'd like to look after tax returns at Orbit.",
        "I'd like a career looking after Orbit's tax returns.",
        "I'd like my first tax job to be at Orbit.",
        "I want to be in a team again and prepare tax returns at Orbit.",
        "I am available to prepare tax returns at Orbit.",
        "I want to bring my eight years of experience to Orbit.",
    ],
)
def test_an_aim_may_name_the_role_and_the_employer(resume, text):
    assert check_summary(text, resume, TODAY, DELIVERED, POSTING) == []


@pytest.mark.parametrize(
    "text",
    [
        "I'd like to return to Orbit.",
        "I want to bring my experience at Orbit to this role.",
        "Ready to continue my work with Orbit.",
        "I'd like to work at Orbit again.",
        "I want to bring my ability to code in Rust to Orbit.",
        "I want to bring forensic accounting experience to Orbit.",
        "I want to bring my twelve years of experience to Orbit.",
        "Ready for more after working at Orbit.",
    ],
)
def test_an_aim_claims_no_past_with_the_employer_and_offers_nothing_new(resume, text):
    assert check_summary(text, resume, TODAY, DELIVERED, POSTING)


def test_the_master_summary_may_use_any_number_in_the_history(resume):
    assert check_summary("Prepared 30 tax returns a year.", resume, TODAY, None) == []


def career(*jobs, certificates=()):
    """Each job is a title, an employer, its first and last year, and its facts."""
    positions = tuple(
        Position(
            title=title,
            company=company,
            period=Period(start=PartialDate(year=start), end=PartialDate(year=end)),
            facts=tuple(Fact(text=fact) for fact in facts),
        )
        for title, company, start, end, *facts in jobs
    )
    entries = tuple(Entry(title=each) for each in certificates)
    papers = Section(title="Licences", kind="certificates", entries=entries)
    return Resume(positions=positions, sections=(papers,))


def complaints(text, resume):
    return " ".join(map(str, check_summary(text, resume, TODAY, None)))


SHOP = career(
    ("Assistant Store Manager", "Harbor Foods Ltd", 2020, 2024, "Cut shrink 18% with the cashiers"),
    ("Cashier", "Birch Market", 2016, 2020, "Handled 200 card payments a day"),
)
CHANGER = career(
    ("Software Engineering Intern", "Quill Labs", 2023, 2024, "Wrote 40 unit tests in Python"),
    ("Barista", "Bean Co", 2016, 2023, "Trained 5 new baristas"),
)


@pytest.mark.parametrize(
    ("title", "called", "is_true"),
    [
        ("Apprentice Electrician", "Electrician with 4 years of experience.", False),
        ("Assistant Store Manager", "Experienced store manager skilled in rotas.", False),
        ("Apprentice Plumber", "Reliable, detail-oriented plumber who drew up rotas.", False),
        ("Engineer (Intern)", "Served as an engineer at Acme.", False),
        ("Nursing Assistant", "Nurse with 4 years of experience.", False),
        ("Associate Director", "Director with 4 years of experience.", False),
        ("Junior Developer", "Developer with 4 years of experience.", True),
        ("Nursing Assistant", "Nursing assistant with 4 years of experience.", True),
        ("Nursing Assistant", "Nursing professional with 4 years of experience.", True),
        ("Director of Student Services", "Director with 4 years of experience.", True),
        ("Student Advisor", "Student advisor who drew up rotas.", True),
    ],
)
def test_a_title_keeps_the_word_that_limits_it(title, called, is_true):
    found = complaints(called, career((title, "Acme", 2020, 2024, "Drew up rotas")))
    assert not found if is_true else "more than the title held" in found


def test_a_rank_in_a_title_must_have_been_held_though_the_facts_name_it():
    resume = career(("Nurse", "Acme", 2020, 2024, "Drew up rotas for the charge nurse"))
    assert "no title held" in complaints("Charge Nurse with 4 years of experience.", resume)
    assert "no title held" in complaints("charge nurse with 4 years of experience.", resume)


def test_the_field_in_the_posting_title_is_not_taken_on():
    resume = career(("Nurse", "Acme", 2020, 2024, "Gave care on a surgical ward"))
    posting = Posting(text="", title="Charge Nurse, Intensive Care")
    [found] = check_summary("Nurse with 4 years in intensive care.", resume, TODAY, None, posting)

    assert 'intensive care" comes from the posting' in found.message


def test_a_line_under_certificates_may_be_called_one():
    resume = career(("Cook", "Acme", 2020, 2024, "Drew up rotas"), certificates=["ServSafe"])

    assert not complaints("Holds a ServSafe certification.", resume)
    assert "credential" in complaints("Holds ServSafe and a rota certification.", resume)
    assert "credential" in complaints("Certified cook who drew up rotas.", resume)


@pytest.mark.parametrize(
    "text",
    [
        "Marketing Intern with a year in email marketing.",
        "Served a 240-person plant across the Midwestern states.",
        "Brought the biggest of three projects in three weeks early.",
        "Runs 60 talks, with attendance up from 900 to 1,500, and co-wrote a $20,000 grant.",
    ],
)
def test_one_sentence_may_pack_several_facts(text):
    facts = (
        "Helped the marketing manager with email campaigns",
        "Served 240 employees at one plant in the Midwest states",
        "Ran 3 projects, the biggest of 84 units",
        "Finished the 84-unit job 3 weeks early",
        "Run 60 talks; attendance grew from 900 to 1,500",
        "Co-wrote a $20,000 grant that funded 40 laptops",
    )
    assert not complaints(text, career(("Marketing Intern", "Acme", 2023, 2024, *facts)))


def test_associates_are_no_degree():
    resume = career(("Supervisor", "Acme", 2020, 2024, "Led 14 associates in a warehouse"))

    assert not complaints("Supervisor who led 14 associates in a warehouse.", resume)
    assert "higher degree" in complaints("Holds an Associate of Arts.", resume)


def test_a_licence_earns_the_title_that_no_job_has_yet():
    job = ("Nursing Assistant", "Acme", 2020, 2024, "Drew up rotas")
    text = "Registered Nurse who drew up rotas."

    assert not complaints(text, career(job, certificates=["Registered Nurse, 2024"]))
    assert complaints(text, career(job, certificates=["Registered Nurse (in progress)"]))


@pytest.mark.parametrize(
    "text",
    [
        "Cut shrink 18% at Birch Market.",
        "As a Cashier at Birch Market, cut shrink 18%.",
        "Worked at Birch Market. There, cut shrink 18%.",
        "Was a Cashier at Birch Market, where they cut shrink 18%.",
        "Handled 200 card payments a day at Harbor Foods and cut shrink 18%.",
        "Reached 200 sales at Harbor Foods.",
        "Assistant Store Manager at Birch Market.",
    ],
)
def test_a_deed_or_title_cannot_move_to_another_employer(text):
    assert "summary-traceable" in complaints(text, SHOP)


@pytest.mark.parametrize(
    "text",
    [
        "Cut shrink 18% at Harbor Foods and handled 200 card payments a day at Birch Market.",
        "At Birch Market, handled 200 card payments a day, and at Harbor Foods cut shrink 18%.",
        "Assistant Store Manager at Harbor Foods who earlier handled 200 card payments a day.",
        "Assistant Store Manager with 8 years of retail experience.",
    ],
)
def test_a_summary_may_range_over_employers_in_one_trade(text):
    assert not complaints(text, SHOP)


def test_years_in_another_trade_do_not_count_towards_this_one():
    lead = "Software Engineering Intern with 8 years of"

    assert "1.1 years in that work" in complaints(f"{lead} software experience.", CHANGER)
    assert not complaints(f"{lead} work experience, including as Barista.", CHANGER)


DRIVER = career(
    ("Class 1 Driver", "Marl Freight", 2020, 2024, "Drive fridge artics between depots"),
    ("Class 2 Driver", "Hepton", 2016, 2020, "Made 70 drops a week to building sites"),
)
HOTEL = career(
    (
        "Housekeeping Supervisor",
        "Loch Hotel",
        2020,
        2024,
        "Calibrate the laundry dosing pumps",
        "Linen turnaround went from 5 days to 3",
    ),
    ("Room Attendant", "Bell Lodge", 2016, 2020, "Cleaned guest rooms and stocked carts"),
)


def firm_complaints(text, resume):
    return " ".join(map(str, check_summary(text, resume, TODAY, None, upheld=[text])))


@pytest.mark.parametrize(
    ("resume", "spent"),
    [
        (DRIVER, "of Class 1 experience"),
        (DRIVER, "on Class 1 artics"),
        (DRIVER, "in the role"),
        (HOTEL, "of supervisory experience in hotels"),
        (HOTEL, "as a supervisor"),
        (HOTEL, "at a hotel"),
        (HOTEL, "of laundry work, plus guest rooms and carts"),
    ],
)
def test_years_in_an_earlier_job_are_not_years_in_the_latest(resume, spent):
    assert "does not match the dates" in firm_complaints(f"Has eight years {spent}.", resume)
    assert not firm_complaints(f"Has four years {spent}.", resume)


def test_an_industry_takes_in_its_neighbouring_jobs(closeness):
    resume = career(
        ("Trusts Fundraising Officer", "Kindle Trust", 2020, 2024, "Wrote grant bids to trusts"),
        ("Fundraising Assistant", "Wye Animal Rescue", 2016, 2020, "Thanked donors"),
        ("Welder", "Dalby Works", 2010, 2016, "Welded trailer frames"),
    )

    def is_misdated(years):
        text = f"Fundraiser with {years} years in the charity sector."
        found = check_summary(text, resume, TODAY, None, closeness=closeness, upheld=[text])
        return any("does not match the dates" in each.message for each in found)

    assert not is_misdated("eight")
    assert is_misdated("fourteen")


def test_an_earlier_jobs_fact_is_not_done_in_this_role():
    text = "Driver at {}, making 70 drops a week to building sites in that role."
    assert "is a fact of Class 2 Driver" in firm_complaints(text.format("Marl Freight"), DRIVER)
    assert not firm_complaints(text.format("Hepton"), DRIVER)


@pytest.mark.parametrize(
    ("text", "is_a_cause"),
    [
        ("Supervisor whose calibration of dosing pumps cut turnaround to 3 days.", True),
        ("Works in a hotel where calibrated dosing pumps took turnaround to 3 days.", True),
        ("Calibrates dosing pumps, and as a result turnaround went to 3 days.", True),
        ("Calibrates dosing pumps at a hotel whose linen turnaround fell to 3 days.", False),
    ],
)
def test_a_relative_clause_makes_no_fact_the_cause_of_another(text, is_a_cause):
    assert ("as cause and effect" in complaints(text, HOTEL)) is is_a_cause


@pytest.mark.parametrize(
    ("held", "called", "is_true"),
    [
        ("Junior Sous", "Junior Sous Chef", True),
        ("Junior Sous", "Head Chef", False),
        ("Production line", "Production Line Worker", True),
        ("Production line", "Production Line Engineer", False),
    ],
)
def test_a_title_may_be_given_in_full(held, called, is_true):
    resume = career((held, "Acme", 2020, 2024, "Drew up rotas"))
    assert (not complaints(f"{called} with 4 years of experience.", resume)) is is_true
    assert (not headline_held(called, resume, TODAY)) is is_true


def test_a_change_does_not_end_on_another_lines_number():
    facts = ("Cut the wait from 14 weeks to 9", "Worked on eight wards, the last five in turn")
    resume = career(("Physiotherapist", "Acme", 2016, 2024, *facts))
    assert not complaints("Worked on wards in turn and cut the wait from 14 weeks to nine.", resume)
    assert complaints("Worked on wards in turn and cut the wait from 14 weeks to five.", resume)


def test_a_level_that_the_resume_denies_is_not_claimed():
    resume = career(("Agent", "Acme", 2016, 2024, "Took calls in some Welsh, but not fluent"))
    assert not complaints("Took calls in some Welsh.", resume)
    assert "denies" in complaints("Took calls in fluent Welsh.", resume)


def test_a_projects_numbers_do_not_change_places():
    line = "Flood scheme with 420 m of culvert, protecting 160 homes"
    projects = Section(title="Projects", kind="projects", entries=(Entry(title=line),))
    resume = career(("Engineer", "Acme", 2016, 2024, "Drew plans")).replace(sections=(projects,))
    assert not complaints("Engineer on a flood scheme protecting 160 homes.", resume)
    assert complaints("Engineer on a flood scheme protecting 420 homes.", resume)
