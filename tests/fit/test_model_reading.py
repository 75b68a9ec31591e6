import pytest

from domain.posting_reading import Proposal, Reading
from matching.fit import assess
from matching.postings import with_reading
from tests.fit.samples import TODAY, fit_of, job, resume, status
from tests.postings.samples import NURSE, asking, understood
from tests.samples import example
from validators.replies.posting_reading import check_reading

BARISTA = resume(job("Trained 4 new baristas", "Reordered milk to cut inventory waste"))


def proposing(text, *evidence, **fields):
    return Reading(requirements=(Proposal(text=text, evidence=evidence),), **fields)


def broken(reading, posting, candidate=BARISTA):
    return [violation.rule for violation in check_reading(reading, posting, candidate)]


def test_an_empty_reading_is_valid_and_changes_nothing():
    posting = understood(NURSE)
    reading = Reading.model_validate_json("{}")
    assert (with_reading(posting, reading), broken(reading, posting)) == (posting, [])


def test_an_invented_requirement_is_rejected_and_never_scored():
    posting = understood(NURSE)
    reading = proposing("Experience training baristas", "Trained 4 new baristas")
    assert broken(reading, posting) == ["requirement-quoted"]
    assert assess(BARISTA, posting, TODAY, reading=reading) == assess(BARISTA, posting, TODAY)


def test_an_invented_match_is_rejected_and_never_scored():
    reading = proposing("Experience with Terraform", "Managed Terraform modules")
    assert broken(reading, asking("Experience with Terraform")) == ["match-quoted"]
    assert status(BARISTA, "Experience with Terraform", reading=reading) == "MISSING"


@pytest.mark.parametrize("requirement", ["Experience with Terraform", "Wound care", "RN license"])
def test_a_real_quote_that_is_beside_the_point_is_no_match(requirement):
    reading = proposing(requirement, "Trained 4 new baristas")
    assert status(BARISTA, requirement, reading=reading) == "MISSING"


def test_a_limitation_or_a_skills_list_cannot_be_quoted_into_a_match():
    denied = resume(skills="Looker").replace(limitations=("No experience with Tableau",))
    reading = proposing("Tableau", "experience with Tableau")
    assert broken(reading, asking("Tableau"), denied) == ["match-quoted"]
    assert status(denied, "Tableau", reading=reading) == "MISSING"
    assert status(denied, "Looker", reading=proposing("Looker", "Looker")) == "PARTIAL"


def test_a_real_quote_on_the_subject_raises_the_match():
    asked = "Experience with inventory control"
    assert status(BARISTA, asked) == "PARTIAL"
    [match] = fit_of(BARISTA, asked, reading=proposing(asked, "cut inventory waste")).requirements
    assert (match.status, match.evidence) == ("MATCHED", ("Reordered milk to cut inventory waste",))


def test_only_confirmed_fields_and_keywords_are_taken():
    posting = understood(NURSE)
    keywords = ("Ventilators", "Kubernetes", "Dental insurance", "Harbor Point", "experience", "")
    read = with_reading(
        posting, proposing("Tuition Reimbursement", keywords=keywords, travel="50%")
    )
    assert read.keywords[0] == "ventilators"
    assert sorted(read.keywords) == sorted(posting.keywords)
    assert (read.requirements, read.travel) == (posting.requirements, None)


def test_a_requirement_that_code_missed_is_added_once():
    posting = understood("Clerk\n\nOur books live in Xero, so it should hold no fears for you.")
    reading = proposing("Our books live in Xero")
    read = with_reading(posting, reading)
    assert [each.keywords[-1] for each in read.requirements] == ["Xero"]
    assert with_reading(read, reading) == read


@pytest.mark.parametrize("marker", ["- ", "• ", "2. ", "- [ ] "])
def test_a_line_that_a_model_names_becomes_a_requirement_without_its_list_marker(marker):
    duty, posting = "Review carrier performance with the transportation team", example().posting
    reading = Reading(requirements=(Proposal(text=f"{marker}{duty}"),))

    assert with_reading(posting, reading).requirements[-1].text == duty
