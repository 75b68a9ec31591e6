"""A page that was accepted is delivered."""

import pytest

from activities import tailoring
from tailoring.page.assembly import page_result
from tests.tailoring.pages import BRIEF, OWN, PAGE, brief_of, printed, tailored
from validators.truth.own_lines import papers_left_out

DEGREE = "- Bachelor of Arts in History, Elm College, 2015\n"


@pytest.mark.parametrize("degree", ["B.B.A.", "B.A.", "Ph.D.", "M.Ed.", "B.Sc.", "BBA"])
@pytest.mark.parametrize("is_written", [True, False])
def test_a_degree_that_is_split_over_two_lines_or_left_out_is_printed_once(degree, is_written):
    own = f"- Elm College, Toledo, OH, {degree} in History, expected May 2028\n"
    split = (
        f"\n### {degree} in History, Elm College\nToledo, OH | Expected May 2028\n\n## Licenses\n"
    )
    brief = brief_of(OWN.replace(DEGREE, own))

    result = tailored(PAGE.replace(DEGREE, split * is_written), brief=brief)

    assert (result.status, result.sections_rejected) == ("compliant", ())
    assert printed(result, brief).count(degree) == 1
    assert (f"{degree} in History, Elm College" in printed(result, brief)) == is_written
    assert not list(papers_left_out(brief.resume, brief.resume.sections))


def without_degrees(result):
    return result.replace(sections=tuple(s for s in result.sections if s.kind == "skills"))


def with_a_false_heading(result):
    return result.replace(job_headings=dict.fromkeys(result.job_headings, "Google Experience"))


def with_a_false_subheading(result):
    job, *rest = result.positions
    bullets = tuple(each.replace(under="Google") for each in job.bullets)
    return result.replace(positions=(job.replace(bullets=bullets), *rest))


@pytest.mark.parametrize(
    ("spoil", "are_own"),
    [(without_degrees, True), (with_a_false_heading, True), (with_a_false_subheading, False)],
)
def test_what_the_audit_objects_to_gives_way_to_the_users_own(monkeypatch, spoil, are_own):
    monkeypatch.setattr(tailoring, "page_result", lambda written: spoil(page_result(written)))

    result = tailored(PAGE)

    text = printed(result, BRIEF)
    assert result.status == "compliant"
    assert {v.rule for v in result.sections_rejected[-1].violations} == {"lines-from-source"}
    assert ("Keeps bees" in text) == are_own
    assert "Bachelor of Arts" in text
    assert "Filed the sales tax returns" in text
    assert "google" not in text.lower()
