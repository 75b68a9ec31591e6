from domain.messages.activity_io import DraftedPositions
from domain.messages.step import Attempts
from domain.messages.tasks import AcceptedBullets
from tailoring.drafts import own_bullets
from tailoring.planning.feasibility import feasible_plan
from tailoring.reconciliation import reconcile
from tailoring.selection import tasks_of
from tests.samples import brief_of, nonsense, position


def one_led_bullet_among_21(spare):
    """Each position passes by itself; only the totals show that Led is under 5%."""
    verbs = [("Led", "Built", "Managed", "Improved"), *[("Built", "Managed", "Improved")] * 6]
    jobs = [
        position(p, *(nonsense(p * 10 + f, 110, verb) for f, verb in enumerate(own)))
        for p, own in enumerate(verbs, 1)
    ]
    brief = brief_of(*jobs, min_words=0, max_bullets=3)
    plan, trails = feasible_plan(brief), {}
    for task in tasks_of(brief, plan):
        singles = sorted(own_bullets(task), key=lambda bullet: not bullet.text.startswith("Led"))
        accepted = AcceptedBullets(bullets=tuple(singles[:3]), pool=tuple(singles[: 3 + spare]))
        trails[task.row.id] = Attempts(drafts=1, accepted=accepted)
    return DraftedPositions(brief=brief, plan=plan, trails=trails, may_redraft=tuple(trails))


def test_a_rare_verb_category_is_mended_with_a_spare():
    merge = reconcile(one_led_bullet_among_21(spare=True))

    assert (merge.repairs, merge.tally.verb_counts["Led"]) == ((), 0)
    assert "verb-share" in merge.notes[0]


def test_with_no_spare_its_position_is_asked_for_another_verb():
    [repair] = reconcile(one_led_bullet_among_21(spare=False)).repairs

    assert (repair.task.row.id, repair.task.avoid_categories) == ("P1", ("Led",))
    assert len(repair.trail.accepted.bullets) == 2


def test_the_merge_does_not_depend_on_which_reply_came_first():
    drafted = one_led_bullet_among_21(spare=True)
    backwards = drafted.replace(trails=dict(reversed(drafted.trails.items())))

    assert reconcile(backwards) == reconcile(drafted)
