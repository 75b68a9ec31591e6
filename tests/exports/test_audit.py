import pytest

from documents.exports.audit import audit_report
from documents.exports.markdown import shown
from documents.exports.report_html import marked
from documents.exports.report_markdown import report_markdown
from domain.changes import misses_by_rule
from domain.fit import Match
from domain.result import Audit, Coverage, Headline, TailorResult
from domain.resume import Entry, Line
from tests.exports.samples import POSTING, eventful_run, resume_with, run_over


def report(result, resume=None):
    return report_markdown(audit_report(resume or resume_with(), result, POSTING, 1, ()))


def test_the_offline_writer_is_the_first_thing_said():
    assert (
        report(run_over(resume_with())).splitlines()[2].startswith("Written by the offline writer")
    )
    assert "offline" not in report(eventful_run()[1])


def test_a_model_that_echoes_the_source_is_reported_as_changing_nothing():
    assert "Nothing changed" in report(run_over(resume_with(), writer="gemini"))
    assert "Nothing changed" not in report(eventful_run()[1])


def test_the_one_recommended_line_comes_last():
    text = report(eventful_run()[1])
    assert text.count("[RECOMMENDED]") == 1
    assert text.splitlines()[-1].startswith("[RECOMMENDED] Run a separate spelling and grammar")


@pytest.mark.parametrize(
    "expected",
    [
        "- P1-B2: bullet-length (G24): 33 characters.",
        "- P1 was redrafted.",
        "Deadlock detected (too few facts)",
        "Constraints are logically possible",
        "- Epic: P1",
        "- 4 facts hold 24 words.",
        "| 2 | Floor of 20 words | 4 | 40 | chosen |",
        "> Reduced errors by 30% at handover.\n\n- Source: Cut errors by 30% at handover.",
        "- P1-B1: PASS bullet-length (G24): 64 characters",
        'ownership (G17): "Led" promotes.',
        "Facts left out:\n\n- (1) Ordered linen.",
        "- Your old summary: Nurse who likes busy wards.",
        "Missing: ACLS",
        "Hard stop: Needs a licence",
        "| gemini (test-model) | 5 | 7 | 12,000 | 900 |",
        "| Total | 4 | 3 | 40 | 19 | -21 |",
        "| bullet-length | G24 | 20-210 | 64 characters | PASS |",
    ],
)
def test_the_audit_shows_its_evidence(expected):
    assert expected in report(eventful_run()[1])


def test_tags_and_pipes_stay_text_in_markdown():
    text = shown(report(eventful_run()[1]))
    assert "Led <script>alert(1)</script> | all" in text
    assert "Epic | Cerner" in text


def test_finding_no_keywords_is_not_reported_as_having_no_gaps():
    assert "gaps could not be assessed" in report(run_over(resume_with(), audit=Audit()))


def test_a_missing_keyword_that_a_cut_fact_shows_is_pointed_out():
    result = eventful_run()[1].replace(audit=Audit(keywords_missing=("ACLS", "linen")))
    assert "shown by a fact that was left out: linen\n" in report(result)


def test_a_run_that_never_planned_still_has_a_report():
    limits = run_over(resume_with()).limits
    failed = TailorResult(run_id="r", status="failed", writer="gemini", limits=limits)
    assert "The run did not finish." in report(failed)


def test_words_from_either_of_two_joined_facts_are_not_marked_as_new():
    runs = marked("Cut waste; trained ten new cooks.", ["Trained ten cooks", "Cut waste."])
    assert [words for words, changed in runs if changed] == ["new"]


def tailored():
    resume, result = eventful_run()
    education, skills = resume.sections
    first, *rest = result.positions
    missing = Match(text="ACLS", priority="required", status="MISSING")
    return resume, result.replace(
        headline=Headline(text="Charge Nurse, Epic", previous="Nurse"),
        positions=(first.replace(bullets=first.bullets[::-1]), *rest),
        sections=(education, skills.replace(entries=(Entry(lines=(Line(text="triage, Epic"),)),))),
        order=("Skills", "Clinical Experience", "Education"),
        left_out=("wound care",),
        original_score=80,
        fit=result.fit.replace(
            requirements=(*result.fit.requirements, missing, missing.replace(text="Linen"))
        ),
        coverage=(
            Coverage(text="Epic | Cerner", in_resume=True, delivered=True),
            Coverage(text="ACLS", in_resume=False, delivered=False),
            Coverage(
                text="Linen",
                in_resume=True,
                delivered=False,
                credit=1,
                evidence=("Ordered linen.",),
            ),
        ),
    )


def test_what_matters_comes_first_and_every_change_is_shown():
    resume, result = tailored()
    text = report(result, resume)
    expected = [
        "Hard stop: Needs a licence",
        "The job asks for this, and it was left out: Linen.",
        'Headline: "Charge Nurse, Epic" (was "Nurse").',
        "Bullets are in a new order under Birch Hospital.",
        "1 fact left out: Ordered linen.",
        "Skills: now begins with triage, Epic.",
        "Sections now come in this order: Skills, Clinical Experience, Education.",
        "Also left out: wound care.",
        "(your original scores 80). Of the job's 3 requirements, this resume shows 1, leaves out 1",
        '| Left out | Linen | required | Your original has "Ordered linen." |',
        "| Not shown | ACLS |",
        "| Shown | Epic",
        "Your old headline: Nurse",
        "was number 2",
        "Before: Epic, triage, wound care",
        "PASS bullet-length",
    ]
    places = [text.index(each) for each in expected]
    assert places == sorted(places)


def test_related_work_that_was_left_out_raises_no_alarm():
    resume, result = tailored()
    related = tuple(each.replace(credit=0.5) for each in result.coverage)
    text = report(result.replace(coverage=related), resume)

    assert '| Not shown | Linen | required | related work was left out: "Ordered linen." |' in text
    assert "The job asks for this" not in text


def test_a_rule_that_many_lines_miss_is_listed_once():
    result = eventful_run()[1]
    first, *rest = result.positions
    many = result.replace(positions=(first.replace(bullets=(first.bullets[1],) * 3), *rest))

    assert misses_by_rule(many) == [
        "P1-B1: bullet-length (G24): 33 characters. Also P1-B2 and P1-B3."
    ]
