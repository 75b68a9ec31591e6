"""A summary's closing wish is free, but for what it takes for granted."""

import pytest

from domain.posting import Posting
from tests.truth.test_summary import TODAY, career
from validators.truth import check_summary
from validators.truth.aims import without_aim

JOINER = career(("Joiner", "Acme", 2016, 2024, "Did repairs for letting agents", "Hung doors"))
POSTING = Posting(
    title="Repairs Joiner",
    company="Forth Homes",
    text="Repairs Joiner\nForth Homes has 4,000 homes. You will use Totalmobile, and do glazing.",
    keywords=("glazing", "Totalmobile"),
)


def faults(text, upheld=()):
    return check_summary(text, JOINER, TODAY, None, POSTING, upheld=upheld)


@pytest.mark.parametrize(
    "wish",
    [
        "help Forth Homes' tenants regain their confidence at home again after hospital",
        "keep Forth Homes' 4,000 homes safe through the night",
        "return to repairs with Forth Homes, getting tenants' jobs right first visit",
        "return to repairs in a permanent post",
        "make that the whole of my job at Forth Homes",
        "bring that to Forth Homes, helping people feel at home again",
        "bring down waiting times at Forth Homes",
        "bring my experience to your Totalmobile rollout",
        "use my eight years of experience to make every visit worthy of the rent",
        "start my career at Forth Homes, where I can learn glazing",
        "help Forth Homes bring glazing in house",
        "bring that to Forth Homes as Repairs Joiner",
        "return to repairs as a part-time Repairs Joiner with Forth Homes",
        "make that my focus as Repairs Joiner at Forth Homes",
    ],
)
def test_the_words_of_a_wish_are_free(wish):
    assert not faults(f"I want to {wish}.")


@pytest.mark.parametrize(
    "wish",
    [
        "keep Forth Homes' 9,000 homes safe",
        "help Tay Housing's tenants",
        "return to Forth Homes",
        "rejoin Forth Homes",
        "join Forth Homes, and offers glazing",
        "join Forth Homes, where I hung doors",
        "return to glazing with Forth Homes",
        "return to glazing as Repairs Joiner with Forth Homes",
        "work as Repairs Joiner at Forth Homes again",
        "do glazing again",
        "keep glazing windows",
        "bring my glazing to Forth Homes",
        "bring to Forth Homes a record of glazing",
        "bring Forth Homes my Totalmobile skills",
        "put my glazing to work at Forth Homes",
        "share glazing expertise with your team",
        "give Forth Homes a proven glazing hand",
        "join Forth Homes, with strong glazing experience",
        "join Forth Homes, having led a team of six",
        "join Forth Homes and have managed twelve joiners",
        "join Forth Homes after supervising 30 joiners",
        "join Forth Homes as an experienced foreman with a van",
        "join Forth Homes as a chartered surveyor",
        "make twenty years on the tools count",
    ],
)
def test_what_a_wish_takes_for_granted_is_refused_whatever_a_model_finds(wish):
    text = f"I want to {wish}."
    assert faults(text)
    assert faults(text, upheld=[text])


@pytest.mark.parametrize(
    "text",
    [
        "Joiner seeking the Repairs Joiner I post at Forth Homes.",
        "Joiner looking to join Forth Homes as Repairs Joiner I.",
        "Joiner, applying to be Repairs Joiner I at Forth Homes.",
    ],
)
def test_naming_the_job_that_is_applied_for_claims_nothing(text):
    assert without_aim(text, POSTING.replace(title="Repairs Joiner I")) == "Joiner"


def test_work_that_was_made_ready_is_no_wish():
    text = "Kept vans clean and ready for the road, cutting delays."
    assert without_aim(text) == text


@pytest.mark.parametrize(
    ("wish", "is_claimed"),
    [
        ("make that my focus", False),
        ("return to repairs", False),
        ("bring my years", True),
        ("build on my success", True),
        ("continue my job", True),
    ],
)
def test_the_postings_title_after_as_is_wished_for_unless_it_is_of_the_past(wish, is_claimed):
    text, posting = f"I want to {wish} as Foreman at Forth Homes.", POSTING.replace(title="Foreman")

    assert bool(check_summary(text, JOINER, TODAY, None, posting, upheld=[text])) == is_claimed


@pytest.mark.parametrize(
    ("wish", "is_claimed"),
    [
        ("bring my years as Repairs Joiner at Forth Homes", True),
        ("bring my years as a joiner with Forth Homes", True),
        ("build on my success as Repairs Joiner at Forth Homes", True),
        ("continue my job as Repairs Joiner at Forth Homes", True),
        ("bring my years as a joiner to Forth Homes", False),
        ("bring my experience as a joiner to a job at Forth Homes", False),
        ("continue my career as Repairs Joiner at Forth Homes", False),
        ("use my skills as Repairs Joiner at Forth Homes", False),
    ],
)
def test_no_past_is_placed_with_the_postings_employer(wish, is_claimed):
    text = f"I want to {wish}."
    assert bool(faults(text, upheld=[text])) == is_claimed
