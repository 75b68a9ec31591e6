import pytest

from language.safe_edits import mended
from matching.relevance import topics


@pytest.mark.parametrize(
    ("one", "other"),
    [("Accountant", "accounting"), ("Analyst", "analysis"), ("reconciled", "reconciliation")],
)
def test_a_trade_and_its_work_are_one_topic(one, other):
    assert topics(one) == topics(other) != frozenset()


def test_words_that_only_begin_alike_are_two_topics():
    assert topics("intern") != topics("interviews")


def test_a_reply_with_decomposed_accents_keeps_its_topics():
    assert topics(mended("Ran the cafe\u0301te\u0301ria", [])) == topics("cafeteria")
