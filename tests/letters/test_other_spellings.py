"""What the resume has in another form passes, and its false twin does not."""

from dataclasses import replace
from datetime import date

import pytest

from domain.dates import PartialDate, Period
from domain.posting import Posting
from domain.resume import Entry, Fact, Position, Resume, Section
from language.counting import sentences
from matching.postings import understand
from validators.letter.grounds import Grounds
from validators.letter.links import need_not_claimed
from validators.letter.reviewed import reviewed
from validators.letter.tracing import Context, trace
from validators.truth import WORDS_ALONE, Models

FACTS = (
    "Fitted kitchens and decks",
    "Posted accruals and prepayments",
    "Drafted the quarterly VAT return",
    "Checked expenses for 16 reps",
    "Pulled together paperwork for the auditors",
)
PAPERS = (
    "Arizona Board of Pharmacy technician license, exp. 10/2027",
    "Forklift card, exp. 03/2027",
    "National Professional Qualification in Leading Teaching",
    "SHRM Certified Professional, 2022",
)
COURSE = "Scioto State University, B.S. Business Administration, expected May 2028"
RESUME = Resume(
    summary="Available immediately. Full driving licence and own car.",
    positions=(
        Position(
            title="self employed (Wojcik Carpentry)",
            company="",
            period=Period(start=PartialDate(year=2018), current=True),
            facts=tuple(Fact(text=text) for text in FACTS),
        ),
    ),
    sections=(
        Section(title="Papers", kind="certificates", entries=tuple(Entry(title=x) for x in PAPERS)),
        Section(title="Education", kind="education", entries=(Entry(title=COURSE),)),
    ),
)
ADVERT = """Analyst
Orbit, Dorrington

Responsibilities
- Develop business cases for product launches
- Build forecasts in Anaplan

Requirements
- An NPQ, SHRM-CP or SHRM-PMQ
"""
POSTING = understand(Posting(text=ADVERT, title="Analyst", company="Orbit"))
GROUNDS = Grounds(RESUME, POSTING, date(2026, 6, 1))
TWINS = [
    ("My Arizona license is active through October 2027.", "October", "March"),
    ("I hold the NPQ in Leading Teaching.", "NPQ", "NPQH"),
    ("I hold the SHRM-CP.", "-CP", "-PMQ"),
    ("I am also working toward a B.S. in Business Administration.", "Business", "Nursing"),
    ("I study Business Administration at Scioto State University.", "study", "graduated in"),
    ("I have my own car for the journey to Dorrington.", "Dorrington", "Yale"),
    ("I have my own car, so I can get to Dorrington.", "Dorrington", "Yale"),
    ("I can start immediately and have a full driving licence.", "driving", "pilot"),
]


def passes(text, models=WORDS_ALONE, resume=RESUME):
    grounds = replace(GROUNDS, resume=resume, models=models)
    return not reviewed(trace(text, grounds, Context()), grounds).violations


def with_letter_reviewer(doubt_of):
    return Models(lambda *_: 0, letter_reviewer=lambda shown: [doubt_of(w) for w, _ in shown.line])


@pytest.mark.parametrize("is_reviewed", [False, True], ids=["words", "reviewed"])
@pytest.mark.parametrize(("truth", "right", "wrong"), TWINS)
def test_another_form_passes_and_another_fact_does_not(request, is_reviewed, truth, right, wrong):
    models = request.getfixturevalue("default_models") if is_reviewed else WORDS_ALONE
    assert passes(truth, models)
    assert not passes(truth.replace(right, wrong), models)


def test_a_compound_is_the_resumes_without_its_hyphen_too():
    text = "While self-employed, I fitted kitchens and decks."
    employed = RESUME.replace(positions=(RESUME.positions[0].replace(title="Carpenter"),))
    assert passes(text)
    assert not passes(text, resume=employed)


def test_the_reviewer_has_no_say_on_an_item_whose_line_it_was_not_shown():
    text = (
        "I posted accruals and prepayments, drafted the quarterly VAT return, "
        "checked expenses for 16 reps and pulled together the audit paperwork."
    )
    doubting = with_letter_reviewer(lambda word: 9 * (word == "audit"))
    assert passes(text, doubting)
    assert not passes(text.replace("paperwork", "expenses"), doubting)


@pytest.mark.parametrize(
    "lie",
    [
        "I understand the job is one I have done.",
        "Product launches would carry directly into your business cases.",
    ],
)
def test_no_reviewer_makes_the_postings_work_the_persons(lie):
    assert not passes(lie, with_letter_reviewer(lambda word: -9))


def test_both_points_at_no_need_when_it_names_its_two():
    need = "You need Anaplan"
    assert not need_not_claimed("I work, both at the bench and with a team", need, GROUNDS)
    assert need_not_claimed("I have done both at the bench and with a team", need, GROUNDS)


def test_a_sentence_may_end_in_a_letter_that_is_no_initial():
    said = ["I get people from A to B.", "I report to J. Smith and J. A. Wu.", "It works."]
    assert sentences(" ".join(said)) == said
