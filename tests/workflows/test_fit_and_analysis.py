"""A model proposes; code confirms, scores and measures."""

import pytest

from app.events import ignore
from app.fit import prepare_fit
from domain.analysis import Analysis
from domain.messages.requests import FitRequest, FitResult, Request
from domain.messages.step import WriterPolicy
from domain.resume import Contact, Resume
from tests.fakes.gemini import MASTER_SUMMARY, first
from tests.samples import RESUME, example

GEMINI = WriterPolicy(provider="gemini")


async def fit(temporal, postings=1, writing=GEMINI):
    brief = example(rewording=True)
    request = FitRequest(brief=brief, writing=writing, postings=(brief.posting,) * postings)
    return await temporal.run("AssessFit", request, FitResult)


async def test_each_posting_costs_one_call(temporal, gemini):
    result = await fit(temporal, postings=3)
    assert (len(result.fits), len(gemini.calls), result.usage.model_calls) == (3, 3, 3)


@pytest.mark.parametrize(
    ("proposal", "rule"),
    [
        (
            {"text": "Experience with SAP", "evidence": ["Rolled out SAP at 3 sites"]},
            "match-quoted",
        ),
        (
            {"text": "Must be able to drive forklifts", "evidence": ["Operated forklifts"]},
            "requirement-quoted",
        ),
    ],
    ids=["invented match", "invented requirement"],
)
async def test_an_invention_is_rejected_and_moves_no_score(temporal, gemini, proposal, rule):
    gemini.script = lambda call: {"requirements": [proposal], "score": 100}
    result = await fit(temporal)
    offline = await fit(temporal, writing=WriterPolicy())

    assert len(gemini.calls) == 4
    assert rule in gemini.calls[1].prompt
    assert "failed after 3 retries" in result.notes[0]
    assert result.fits == offline.fits


async def test_scoring_in_process_gives_the_same_report_and_record(temporal):
    settings = temporal.session.settings.model_copy(update={"writer": "offline"})
    new = prepare_fit(settings, RESUME, [example().posting], {}, ignore)
    reports = await new.assess_here(ignore), await new.assess(temporal.session, ignore)

    assert reports[0].as_json() == reports[1].as_json()
    here, there = (new.store.load(report.result.run_id) for report in reports)
    assert here.request == there.request
    assert here.result | {"run_id": there.run_id} == there.result


async def test_tailor_reports_the_same_fit(temporal, gemini):
    """It quotes the delivered bullets, where `fit` quotes the facts."""
    tailored, alone = (await temporal.tailor()).fit, (await fit(temporal)).fits[0]
    assert tailored.replace(requirements=()) == alone.replace(requirements=())
    assert [each.replace(evidence=()) for each in tailored.requirements] == [
        each.replace(evidence=()) for each in alone.requirements
    ]


async def analysis(temporal, **fields):
    request = Request(**{"brief": example(rewording=True), "writing": GEMINI} | fields)
    return await temporal.run("AnalyzeResume", request, Analysis)


async def test_an_analysis_costs_one_call(temporal, gemini):
    result = await analysis(temporal)
    assert (result.status, result.master_summary.text, len(gemini.calls)) == (
        "compliant",
        MASTER_SUMMARY,
        1,
    )


@pytest.mark.parametrize(
    "inflation",
    [
        ("$420K", "$4.2M"),
        ("Manager with a", "Manager with 20 years of experience and a"),
        ("Distribution Operations Manager", "Vice President of Operations"),
    ],
)
async def test_an_inflated_master_summary_is_rejected(temporal, gemini, inflation):
    gemini.script = first("summary", {"summary": MASTER_SUMMARY.replace(*inflation)})
    summary = (await analysis(temporal)).master_summary

    assert (summary.text, summary.drafts) == (MASTER_SUMMARY, 2)
    assert "truth" in {violation.family for violation in summary.rejected[0].violations}


async def test_a_model_may_only_point_at_the_text_of_an_unstructured_resume(temporal, gemini):
    text = "From 2019 to 2023 I was a baker at Millrace Bread. I baked 300 loaves a night."
    job = {"title": "L1:8", "company": "L1:10-11", "dates": "L1:2-4"}
    invented = {"positions": [job | {"facts": ["I ran the whole bakery."]}]}
    quoted = {"positions": [job | {"facts": ["L2"]}]}
    gemini.script = first("markup", invented, quoted)
    brief = example(rewording=True).replace(
        resume=Resume(contact=Contact(name="Ida Moss"), summary=text)
    )
    result = await analysis(temporal, brief=brief, unstructured=text)

    assert len(gemini.calls_of("markup")) == 2
    assert [bullet.text for bullet in result.bullets] == ["I baked 300 loaves a night."]
