"""A refused skill loses no tool or language of the user's, and brings in none of anyone else's."""

import pytest

from tests.tailoring.pages import OWN, PAGE, brief_of
from tests.tailoring.test_page_shape import lines_of
from validators.truth.other_lines import OtherLines
from validators.truth.section_lines import SectionLines

HOTEL = (
    OWN.replace("tidy ledgers.", "tidy ledgers. I speak English, Polish and a bit of German.")
    .replace("Counted the tills at closing", "Checked guests in on Guestline at Halden Foods")
    .replace("JavaScript", "stock control, Sage")
)


@pytest.mark.parametrize(
    ("written", "delivered"),
    [
        ("Languages: English, Polish and basic German", "English, Polish and basic German"),
        ("Languages: English, Polish and fluent German", "English, Polish, a bit of German"),
        ("Languages: English, German", "English, a bit of German"),
        ("Languages: English, Polish and basic French", "English, Polish"),
        ("Languages: English, French and basic German", "English, basic German"),
        ("Systems: Guestline property management system, Excel", "Guestline, Excel"),
        ("Systems: Opera property management system, Excel", "Excel"),
        ("Systems: Opera/Sage/Guestline, Excel", "Sage, Guestline, Excel"),
        ("Systems: Halden Foods intranet design, Excel", "Excel"),
    ],
)
def test_a_refused_item_keeps_the_names_that_the_resume_shows(written, delivered):
    label = written.partition(":")[0]
    lines = lines_of(PAGE.replace("**Software:** Excel; Python (basic)", written), HOTEL)

    assert [each for each in lines if label in each] == [f"- {label}: {delivered}"]


@pytest.mark.parametrize(
    ("item", "stands"),
    [
        ("Visio and stock control", False),
        ("Visio stock control", False),
        ("Visio/stock control", False),
        ("Zentrix and sales tax returns", False),
        ("Welding and stock control", False),
        ("Sage and stock control", True),
        ("Inventory control", True),
    ],
)
def test_the_word_that_opens_an_item_needs_evidence_with_no_model(item, stands):
    judge = SectionLines(OtherLines(brief_of(HOTEL).resume))

    assert (not judge.item(item).violations) == stands
