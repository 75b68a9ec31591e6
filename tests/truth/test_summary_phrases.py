"""Phrases that a good writer uses, each beside the false one that is most like it."""

import pytest

from domain.posting import Posting
from domain.resume import Entry, Section
from tests.truth.test_summary import TODAY, career, complaints, firm_complaints
from validators.truth import check_summary
from validators.truth.aims import without_aim

CLINIC = ("Medical Assistant", "Oak Clinic", 2020, 2024, "Took vitals")
PLATFORM = ("Platform Engineer", "Acme", 2020, 2024, "Moved nine services to k8s")
GARAGE = (
    ("Auto Technician", "Hill Ford", 2020, 2024, "Diagnosed faults under a flat-rate plan"),
    ("Lube Technician", "Quick Auto", 2013, 2020, "Replaced brakes"),
)
OFFICE = career(
    ("Assistant to the Chief Executive", "Acme", 2019, 2024, "Booked travel"),
    ("PA to Managing Partner", "Birch LLP", 2014, 2019, "Took minutes"),
    ("Receptionist", "Birch LLP", 2010, 2014, "Greeted visitors"),
)


def having(kind, *lines):
    section = Section(title=kind, kind=kind, entries=tuple(Entry(title=line) for line in lines))
    return career(CLINIC).replace(sections=(section,))


def test_a_resume_in_english_shows_english():
    resume = having("languages", "Spanish")
    assert not complaints("Speaks English and Spanish.", resume)
    assert '"French"' in complaints("Speaks French and Spanish.", resume)
    assert '"English"' in complaints("Took vitals in English.", resume)


@pytest.mark.parametrize(
    ("listed", "is_true"),
    [
        ("Spanish", True),
        ("Spanish (fluent), French (basic)", True),
        ("English (native) and Spanish (basic)", False),
        ("Spanish: conversational", False),
    ],
)
def test_a_little_of_a_language_makes_nobody_bilingual(listed, is_true):
    text = "Bilingual (English/Spanish) medical assistant."
    assert (not firm_complaints(text, having("languages", listed))) is is_true


@pytest.mark.parametrize("spent", ["under a flat-rate plan", "with Hill Ford", "in a dealership"])
def test_the_last_years_are_those_of_the_latest_job(spent):
    text = "Has eleven years of experience, the last {} {}."
    assert not firm_complaints(text.format("four", spent), career(*GARAGE))
    assert "match the dates" in firm_complaints(text.format("seven", spent), career(*GARAGE))


def test_years_with_either_of_two_names_are_added_up():
    text = "Has {} years supporting a Chief Executive{}."
    assert not firm_complaints(text.format("ten", " or Managing Partner"), OFFICE)
    assert firm_complaints(text.format("fourteen", " or Managing Partner"), OFFICE)
    assert firm_complaints(text.format("ten", ""), OFFICE)


def test_the_title_of_the_person_served_is_not_held():
    assert "no title held" in firm_complaints("Chief Executive who booked travel.", OFFICE)


@pytest.mark.parametrize(
    "listed",
    [
        ["ASE Steering", "ASE Brakes", "ASE Electrical", "ASE Engines (expired)", "EPA 609"],
        ["ASE A4, A5 and A6"],
        ["ASE Certified: Steering, Brakes, Electrical"],
    ],
)
def test_certificates_in_hand_may_be_counted(listed):
    resume = career(*GARAGE, certificates=listed)
    assert not firm_complaints("Holds three ASE certifications.", resume)
    assert firm_complaints("Holds four ASE certifications.", resume)


def test_a_skill_outlives_its_certificate():
    resume = career(PLATFORM, certificates=["Certified Kubernetes Administrator (expired 2023)"])
    assert not complaints("Platform engineer experienced in Kubernetes.", resume)
    assert "stated as held" in firm_complaints("Kubernetes-certified engineer.", resume)


@pytest.mark.parametrize("listed", ["MSc Public Health (incomplete)", "Master's, not completed"])
def test_an_unfinished_degree_is_study_and_no_degree(listed):
    resume = having("education", listed)
    assert not firm_complaints("Has Master's level study in Public Health.", resume)
    assert "stated as held" in firm_complaints("Holds a master's in public health.", resume)


@pytest.mark.parametrize(
    ("listed", "is_true"),
    [("CMA (AAMA)", True), ("CCMA, NHA", True), ("CMA (expired 2022)", False), ("CPR", False)],
)
def test_a_certificate_may_be_called_by_its_plain_name(listed, is_true):
    resume = career(CLINIC, certificates=[listed])
    assert (not complaints("Certified medical assistant who took vitals.", resume)) is is_true


@pytest.mark.parametrize(
    ("fact", "true", "false"),
    [
        ("Set up multi-factor authentication", "Set up MFA.", "Holds an MFA."),
        ("Trained externs as lead MA", "As lead MA, trained externs.", "Has an MA in training."),
        ("Ran clubs for ages 11-17", "Ran clubs for 11 to 17 year olds.", "Has 11 years in clubs."),
        ("Drove 12-hour shifts for 3 years", "Drove for 3 years.", "Has 12 years of driving."),
    ],
)
def test_letters_and_years_keep_the_meaning_that_the_facts_give_them(fact, true, false):
    resume = career(("Assistant", "Acme", 2020, 2024, fact))
    assert not firm_complaints(true, resume)
    assert firm_complaints(false, resume)


@pytest.mark.parametrize(
    ("listed", "true", "false"),
    [
        ("City & Guilds 2391-52", "Holds NVQ and 2391-52.", "Holds NVQ and 2391-51."),
        ("GCSE Maths 5, English 4", "Has GCSEs at grade 4 or above.", "Has GCSEs at grade 7."),
    ],
)
def test_a_code_or_a_grade_is_no_count(listed, true, false):
    assert not firm_complaints(true, having("education", listed))
    assert firm_complaints(false, having("education", listed))


@pytest.mark.parametrize(
    ("title", "may_be_held"),
    [
        ("Security Officer", True),
        ("Retail Security Guard", True),
        ("Security Supervisor", False),
        ("Security Engineer", False),
        ("Licensed Security Guard", False),
        ("Armed Security Officer", False),
        ("Bailiff", False),
    ],
)
def test_a_postings_title_has_an_appeal_only_if_it_is_near_a_held_one(title, may_be_held):
    resume = career(("Security Guard", "Acme", 2020, 2024, "Patrolled a car park"))
    text, posting = f"{title} experienced in patrols.", Posting(text="", title=title)
    assert check_summary(text, resume, TODAY, None, posting)
    assert (not check_summary(text, resume, TODAY, None, posting, upheld=[text])) is may_be_held


def test_years_count_each_employer_named_and_not_one_moved_on_to(closeness):
    resume = career(
        ("Press Officer", "Tyne Housing Association", 2020, 2024, "Wrote to tenants"),
        ("Assistant", "Harbour Hospice", 2016, 2020, "Interviewed families"),
    )

    def is_misdated(spent):
        text = f"Has eight years {spent}."
        found = check_summary(text, resume, TODAY, None, closeness=closeness, upheld=[text])
        return any("does not match the dates" in each.message for each in found)

    assert not is_misdated("at a housing association and a hospice")
    assert is_misdated("at a housing association and a degree")
    assert is_misdated("of hospice work before joining Tyne Housing")


@pytest.mark.parametrize(
    ("text", "is_a_cause"),
    [
        ("Covered the front office, keeping diaries and travel plans.", False),
        ("Covered the front office, keeping travel costs down.", True),
        ("Leads a housing programme through four team leaders, with costs down 9%.", False),
        ("Cut travel costs 9% through four team leaders.", True),
    ],
)
def test_a_chore_is_no_effect_and_staff_are_no_cause(text, is_a_cause):
    facts = (
        "Covered the front office",
        "Kept diaries and travel plans",
        "Cut travel costs 9%",
        "Lead a housing programme",
        "Manage four team leaders",
    )
    resume = career(("Manager", "Acme", 2020, 2024, *facts))
    assert ("as cause and effect" in complaints(text, resume)) is is_a_cause


def test_the_experience_that_an_aim_offers_is_put_to_the_reviewer():
    text = "I am ready to bring that outpatient experience to a new clinic."
    assert without_aim(text) == "Has outpatient experience"
    assert complaints(text, career(CLINIC))
    assert not firm_complaints(text, career(CLINIC))
    assert firm_complaints("I am ready to bring my CPA to a new clinic.", career(CLINIC))


@pytest.mark.parametrize(
    ("spent", "is_true"),
    [
        ("eight years in insurance", True),
        ("four years in the software industry", True),
        ("eight years in the software industry", False),
        ("four years of commercial lines experience", True),
        ("eight years of commercial lines experience", False),
    ],
)
def test_a_field_of_the_latest_job_does_not_take_the_whole_career(spent, is_true):
    resume = career(
        ("Commercial Broker", "Arden Software", 2020, 2024, "Placed fleet insurance"),
        ("Personal Lines Adviser", "Godiva Direct", 2016, 2020, "Quoted home insurance"),
    )
    found = check_summary(f"Broker with {spent}.", resume, TODAY, None, closeness=lambda *_: 0.35)
    assert any("does not match the dates" in each.message for each in found) is not is_true


@pytest.mark.parametrize(
    ("state", "said", "is_true"),
    [
        ("membership lapsed", "with CIPD Level 3", True),
        ("membership lapsed", "and CIPD member", False),
        ("membership lapsed", "with CIPD Level 3 and membership", False),
        ("membership lapsed", "with CIPD Level 5", False),
        ("in progress", "with CIPD Level 3", False),
    ],
)
def test_a_certificate_outlasts_the_membership_that_came_with_it(state, said, is_true):
    resume = having("certificates", f"CIPD Level 3 Certificate in HR Practice, 2017 ({state})")
    assert (not complaints(f"Medical assistant {said}.", resume)) == is_true


@pytest.mark.parametrize(("whom", "is_true"), [("a machine shop", True), ("four clients", False)])
def test_one_client_is_counted_in_the_fact_that_has_the_amount(whom, is_true):
    facts = (f"Found $130,000 in credits for {whom}", "Calculated taxes for three clients")
    resume = career(("Accountant", "Acme", 2020, 2024, *facts))
    text = "Calculated taxes; found $130,000 in credits for one client."
    assert ('"one client"' not in complaints(text, resume)) == is_true


@pytest.mark.parametrize(("field", "is_true"), [("adult care", True), ("critical care", False)])
def test_the_hours_of_one_kind_of_care_add_up(field, is_true):
    resume = having("other", "Adult I, Elm Hospital, 135 hours", "Adult II, Oak Clinic, 120 hours")
    assert ('"255' not in complaints(f"Has 255 hours in {field}.", resume)) == is_true
