"""A standard name is shown by that work, and by no less."""

import pytest

from language.trade_terms import terms_in
from validators.truth.parsed_text import parse
from validators.truth.source import source


@pytest.mark.parametrize(
    ("name", "work", "less"),
    [
        ("disaster recovery", "Kept a warm standby", "Was on standby at weekends"),
        (
            "three-statement modelling",
            "Projected income statements, balance sheets and cash flows",
            "Projected cash flows",
        ),
        ("discounted cash flow", "Ranked bids by NPV", "Ranked bids by payback"),
        ("EPOS", "Handled till sales", "Served customers till late"),
        ("lean improvement", "Ran kaizen weeks", "Ran improvement weeks"),
        ("SLAs", "Met contracted service levels", "Raised service levels"),
        ("aseptic technique", "Isolated strains on streak plates", "Washed plates"),
        ("modified bitumen", "Laid torch down on shops", "Cut steel with a torch"),
        ("CET", "Empty the toilet tanks", "Clean the toilets"),
        ("RIS", "Booked scans on CRIS", "Booked scans"),
        ("acute stroke", "Scanned thrombolysis calls", "Scanned stroke survivors"),
    ],
)
def test_a_name_needs_its_work(name, work, less):
    terms = [each.term for each in terms_in(name) if each.end - each.start == len(name)]
    assert any(term.is_shown_by(work) for term in terms)
    assert not any(term.is_shown_by(less) for term in terms)


def test_an_acronym_gives_no_letter_to_another():
    assert source("Search engine optimization").spells(parse("SEO"))
    assert not source("SHRM Certified Professional").spells(parse("SCP"))
