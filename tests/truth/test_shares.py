"""A share put in words is one that the resume gives for that very thing."""

from datetime import date

import pytest

from domain.resume import Fact, Position, Resume
from validators.truth import check_summary

FACTS = (
    "Repaired 88 of 140 returned pumps",
    "Answered 92% of calls within a minute",
    "Packed orders with few errors",
    "Trained 12 apprentices",
    "Scanned 80% of parcels on the day",
)
JOB = Position(title="Fitter", company="Fell Pumps", facts=tuple(Fact(text=x) for x in FACTS))


def faults(text: str) -> list[str]:
    found = check_summary(text, Resume(positions=(JOB,)), date(2026, 6, 1), None, upheld=[text])
    return [each.message for each in found]


@pytest.mark.parametrize(
    "text",
    [
        "Repaired more than half of returned pumps.",
        "Answered 92 percent of calls within a minute.",
        "Scanned eight in ten parcels on the day.",
        "Scanned four fifths of parcels on the day.",
    ],
)
def test_a_true_share_passes(text):
    assert not faults(text)


@pytest.mark.parametrize(
    "text",
    [
        "Repaired more than three quarters of returned pumps.",
        "Packed orders with errors under one percent.",
        "Answered calls, and repaired nine in ten pumps.",
        "Trained 12 apprentices, and a third were new.",
    ],
)
def test_an_untrue_share_has_no_appeal(text):
    assert faults(text)
