"""Phrases that a good writer uses, each beside the false one that is most like it."""

import pytest

from domain.resume import Entry, Section
from tests.truth.test_summary import career, complaints, firm_complaints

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
