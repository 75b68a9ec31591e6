import pytest

from language.quantities import headline, keeps_headline, quantities


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("40% and 40 percent", [40, 40]),
        ("$1.2M, $1.2 million or 1,200,000", [1.2e6] * 3),
        ("three, a dozen and thirty-two", [3, 12, 32]),
        ("two hundred and fifty thousand", [250_000]),
        ("half a million visits", [500_000]),
        ("2x, twice, threefold, tripled", [2, 2, 3, 3]),
        ("halved, then cut by a quarter", [50, 25]),
        ("$5-10k and 10-15%", [5000, 10_000, 10, 15]),
        ("in 2024-25", [2024, 2025]),
        ("three in five, and two in three years", [60, 2, 3]),
        ("₹5,00,000 or 5 lakh", [500_000] * 2),
        ("€1.200.000 and 12,5%", [1.2e6, 12.5]),
        ("p95 on EC2 and k8s for a third-party B2B app", []),
        ("one-on-one Six Sigma coaching twice a quarter", [2]),
    ],
)
def test_quantities_are_read_in_any_spelling(text, values):
    assert [quantity.value for quantity in quantities(text)] == values


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In 2021 trained 12 staff and cut errors 30%", "30%"),
        ("Cut infections from 10 a year to 4", "4"),
        ("Closed $1.2M across 17 contracts", "$1.2M"),
        ("Served 2000 customers", "2000"),
        ("Moved to Python 3.11 and ISO 9001 in 2022", None),
        ("Gave 24/7 support on 401(k) plans", None),
    ],
)
def test_the_headline_is_a_result_and_never_a_year_or_a_version(text, expected):
    found = headline(text)
    assert (found and found.text) == expected


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Cut falls to four", True), ("Cut falls by 60%", True), ("Cut falls by 50%", False)],
)
def test_a_headline_is_kept_by_respelling_or_arithmetic(text, kept):
    assert keeps_headline(text, "Cut falls from 10 to 4") is kept
