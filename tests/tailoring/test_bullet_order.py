"""Code moves a bullet only on clear evidence, and never above the job's opening line."""

import pytest

from tailoring.planning.bullet_sets import NEED, BulletSet
from tailoring.planning.candidates import Candidate


def bullet(number, worth=1.0, need=0, words=10):
    none = frozenset()
    return Candidate((number,), "", worth, none, none, words, words, words, need=need)


@pytest.mark.parametrize(
    ("last", "order"),
    [
        (bullet(4, 3, NEED["required"]), [1, 4, 2, 3]),
        (bullet(4, 3, NEED["preferred"]), [1, 2, 3, 4]),
        (bullet(4, 1.1, NEED["required"]), [1, 2, 3, 4]),
        (bullet(4, 3, NEED["required"], words=3), [1, 2, 3, 4]),
        (bullet(3, 3, NEED["required"]), [1, 2, 3]),
    ],
)
def test_only_clear_evidence_moves_and_only_to_second_place(last, order):
    bullets = (*map(bullet, range(1, last.facts[0])), last)
    assert [number for (number,) in BulletSet(bullets).ranked_facts] == order
