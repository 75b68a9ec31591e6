"""Lies that are a word or two from the truth, each beside its true twin."""

from dataclasses import replace
from datetime import date

import pytest

from domain.dates import PartialDate, Period
from domain.posting import Posting
from domain.resume import Entry, Fact, Position, Resume, Section
from matching.postings import understand
from validators.letter.grounds import Grounds
from validators.letter.reviewed import reviewed
from validators.letter.tracing import Context, trace
from validators.truth import WORDS_ALONE, check_summary
from validators.truth.parsed_text import parse

TODAY = date(2026, 6, 1)
FACTS = (
    "Sell cheese to wholesalers",
    "Set up direct debits for 40 suppliers",
    "Run a dairy packing line",
    "Keep the central store and the regional accounts",
    "Train the office team every February",
    "Supervise a crew of 12 to 16 packers",
)
PAPERS = ("NVQ Level 2 Food Safety", "ILM Level 3 Management", "HACCP certified")
RESUME = Resume(
    positions=(
        Position(
            title="Supervisor",
            company="Fell Dairy",
            period=Period(start=PartialDate(year=2018), current=True),
            facts=tuple(Fact(text=text) for text in FACTS),
        ),
    ),
    sections=(
        Section(
            title="Certificates",
            kind="certificates",
            entries=tuple(Entry(title=text) for text in PAPERS),
        ),
    ),
)
ADVERT = """Creamery Manager
Company: Orbit
Our expansion is changing the packing line.

Requirements
- Experience of selling direct to the public
- Experience in a regional dairy central team
- Experience of running a dairy packing line
- Credibility with frontline staff
- BASIS and HACCP
- A first aid certificate
"""
POSTING = understand(Posting(text=ADVERT, title="Creamery Manager", company="Orbit"))
CREDENTIALS = [
    ("I hold the NVQ Level 2 in Food Safety.", "I hold the NVQ Level 3 in Food Safety."),
    ("I hold Level 2 Food Safety.", "I hold Level 3 Food Safety."),
    ("I am HACCP certified.", "I am BASIS and HACCP certified."),
    ("I have training in food safety.", "I have training as a safety marshal."),
]
TWINS = [
    *CREDENTIALS,
    ("I have HACCP and run a packing line.", "I have BASIS and HACCP and run a packing line."),
    ("I train the office team.", "I have given notice to the office team."),
    ("I train the office team every February.", "I am able to begin in February."),
    (
        "I would enjoy using my experience of selling cheese to help you.",
        "I would enjoy using my experience of selling cheese direct to the public to help you.",
    ),
    (
        "I would bring my experience of running a dairy packing line.",
        "I would bring my experience in a regional dairy central team.",
    ),
]


@pytest.mark.parametrize("is_reviewed", [False, True], ids=["words", "reviewed"])
@pytest.mark.parametrize(("truth", "lie"), TWINS)
def test_a_letter_keeps_the_truth_and_refuses_its_twin(request, is_reviewed, truth, lie):
    models = request.getfixturevalue("default_models") if is_reviewed else WORDS_ALONE
    grounds = Grounds(RESUME, POSTING, TODAY, models)
    assert not reviewed(trace(truth, grounds, Context()), grounds).violations
    assert reviewed(trace(lie, grounds, Context()), grounds).violations


@pytest.mark.parametrize(("truth", "lie"), CREDENTIALS)
def test_no_model_can_give_a_summary_a_credential(truth, lie):
    assert not check_summary(truth, RESUME, TODAY, None, POSTING, upheld=[truth])
    assert check_summary(lie, RESUME, TODAY, None, POSTING, upheld=[lie])


def test_what_the_employer_brings_is_no_offer_of_the_persons():
    aim = "Ready to help Orbit's frontline staff with the changes its expansion brings."
    offer = "Ready to join Orbit and brings frontline credibility."
    assert not check_summary(aim, RESUME, TODAY, None, POSTING)
    assert check_summary(offer, RESUME, TODAY, None, POSTING)


def test_the_ends_of_a_range_give_no_share():
    truth, lie = "Supervise a crew of 12 to 16 packers.", "Supervise 75% of the packers."
    assert not check_summary(truth, RESUME, TODAY, None, POSTING)
    assert check_summary(lie, RESUME, TODAY, None, POSTING, upheld=[lie])
    assert trace(
        f"I {lie.lower()}", Grounds(RESUME, POSTING, TODAY, WORDS_ALONE), Context()
    ).violations


def test_no_reviewer_can_give_the_person_a_training(default_models):
    lenient = replace(default_models, letter_reviewer=lambda shown: [-9.0] * len(parse(lie).words))
    lie = "I would like to use my training in cave rescue to help you."
    grounds = Grounds(RESUME, POSTING, TODAY, lenient)
    assert reviewed(trace(lie, grounds, Context()), grounds).violations


def test_what_the_posting_asks_for_is_not_claimed_as_a_calling():
    truth, lie = (f"Run a dairy packing line as a {x}." for x in ("supervisor", "first aider"))
    assert not check_summary(truth, RESUME, TODAY, None, POSTING, upheld=[truth])
    assert check_summary(lie, RESUME, TODAY, None, POSTING, upheld=[lie])
