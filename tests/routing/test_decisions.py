import pytest

from app.routing import parse_decision
from domain.decision import Choice


@pytest.mark.parametrize(
    "text",
    [
        "approve",
        "Approve.",
        " APPROVED ",
        "yes",
        "y",
        "Yes, please!",
        "ok",
        "go ahead",
        "looks good to me",
        "approve the plan",
        "take the recommended one",
        "that's fine, thanks",
    ],
)
def test_agreement_approves(text):
    assert parse_decision(text) == Choice(action="approve")


@pytest.mark.parametrize(
    "text",
    [
        "2",
        "2.",
        "#2",
        "option 2",
        "Option two",
        "option2",
        "alternative 2",
        "approve option 2",
        "the second one",
        "let's go with 2",
        "I'll take number 2 please",
        "I’d like the 2nd",
    ],
)
def test_a_number_picks_that_alternative(text):
    assert parse_decision(text) == Choice(action="option", option=2)


@pytest.mark.parametrize(
    "text",
    [
        "re-allocate P1=4 P2=3",
        "reallocate p1 = 4, p2 = 3",
        "P1=4 P2=3",
        "Re-allocate: P1: 4; P2: 3",
        "give P1 four bullets and P2 three",
        "set P1 to 4 and P2 to 3",
        "ok but P1=4 P2=3",
    ],
)
def test_counts_for_positions_reallocate(text):
    assert parse_decision(text) == Choice(action="reallocate", bullets={"P1": 4, "P2": 3})


@pytest.mark.parametrize(
    "text", ["cancel", "Cancel the run.", "stop", "no, cancel it", "never mind"]
)
def test_giving_up_cancels(text):
    assert parse_decision(text) == Choice(action="cancel")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "  ",
        "no",
        "don't approve",
        "not option 2",
        "do not cancel",
        "1 or 2",
        "1 2",
        "option",
        "what is option 2?",
        "ok?",
        "re-allocate",
        "P1=",
        "P1=-1",
        "P1=2.5",
        "P1=4 P2=x",
        "P1=4 P1=2",
        "-1",
        "1.5",
        "yes but shorter",
        "approve cancel",
        "9" * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_anything_unclear_decides_nothing(text):
    assert parse_decision(text) is None
