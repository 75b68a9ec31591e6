"""Code moves a bullet only on clear evidence, and a job only to put the newest first."""

import pytest

from tailoring.planning.bullet_sets import NEED, BulletSet
from tailoring.planning.candidates import Candidate
from tailoring.planning.feasibility import feasible_plan
from tests.pipeline import tailored_offline
from tests.tailoring.pages import brief_of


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


MAIN = "### Physiotherapist, Vale Hospital\n2020 - Present\n- Ran a knee clinic\n"
FIRST = "### Therapy Assistant, Vale Hospital\n2016 - 2020\n- Led exercise classes\n"
SIDE = "### Pitch-side Physiotherapist, Elm Rovers\n2018 - 2023\n- Treated match injuries\n"


@pytest.mark.parametrize(
    ("jobs", "last"),
    [
        ((MAIN, FIRST, SIDE), "Pitch-side Physiotherapist"),
        ((FIRST, SIDE, MAIN), "Therapy Assistant"),
    ],
)
def test_jobs_keep_the_users_order_if_it_opens_on_the_newest(jobs, last):
    brief = brief_of("# Ada Nwosu\n\n## Experience\n\n" + "\n".join(jobs)).replace(rewording=False)
    sent = tailored_offline(brief, feasible_plan(brief)).applied_to(brief.resume)
    assert (sent.positions[0].title, sent.positions[-1].title) == ("Physiotherapist", last)
