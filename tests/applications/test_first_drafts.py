"""A first draft that was refused only for its words is offered under the line that it became."""

import pytest

from app.first_drafts import FirstDraft, first_draft
from domain.result import Bullet, Summary, TailoredPosition, TailorResult
from domain.revision import SUMMARY, places_in
from domain.violations import Rejection, Violation

CARE = "Care for 9 residents in memory care"
VIGIL = "Sit with residents who are passing and prepare them after for the family"
DRAFT = "Provide postmortem care for residents."
UNFOUND = ("term-evidenced", f'"postmortem care" is not in the resume; the source says "{VIGIL}"')
OFFER = FirstDraft(DRAFT, ("postmortem care",))


def refused(*faults, text=DRAFT, place=""):
    violations = tuple(Violation(rule=r, family="truth", message=m) for r, m in faults)
    return Rejection(text=text, violations=violations, place=place)


def offers(*rejected, facts=(CARE, VIGIL), left_out=()):
    bullets = tuple(Bullet(text=fact, evidence=(fact,)) for fact in facts)
    job = TailoredPosition(
        id="P1", title="Aide", bullets=bullets, rejected=rejected, left_out=left_out
    )
    result = TailorResult.model_construct(positions=(job,), summary=None, headline=None)
    return [first_draft(result, place) for place in places_in(result) if place.position]


def test_a_draft_goes_with_its_source_wherever_that_line_now_stands():
    assert offers(refused(UNFOUND)) == [None, OFFER]
    assert offers(refused(UNFOUND), facts=(VIGIL, CARE)) == [OFFER, None]
    assert offers(refused(UNFOUND), facts=(CARE,), left_out=(VIGIL,)) == [None]


@pytest.mark.parametrize(
    "fault",
    [
        ("number-traceable", '"12" is not in the cited facts'),
        ("ownership", '"Led" claims a lead that the source does not'),
        ("claim-supported", '"X%" is a placeholder or an address that the resume lacks'),
    ],
)
def test_a_first_draft_with_any_other_fault_is_not_offered_nor_is_the_next(fault):
    assert offers(refused(UNFOUND, fault), refused(UNFOUND)) == [None, None]


def test_the_summary_is_offered_its_own_draft_and_not_the_headlines():
    rejected = (refused(UNFOUND, text="Aide", place="headline"), refused(UNFOUND, place="summary"))
    result = TailorResult.model_construct(summary=Summary(text=CARE, rejected=rejected))

    assert first_draft(result, SUMMARY) == OFFER
