import pytest

from documents.exports.audit import audit_report
from documents.exports.markdown import shown
from documents.exports.report_html import marked
from documents.exports.report_markdown import report_markdown
from domain.result import Audit, TailorResult
from tests.exports.samples import POSTING, eventful_run, resume_with, run_over


def report(result):
    return report_markdown(audit_report(result, POSTING, 1, ()))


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
        "- PASS bullet-length (G24): 64 characters",
        'ownership (G17): "Led" promotes.',
        "Facts left out:\n\n- Ordered linen.",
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
