"""Reading a resume by itself, or against a posting."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from temporalio import activity

from documents.resumes.careers import as_lived
from documents.resumes.second_reader.merging import with_markup
from domain.analysis import Analysis
from domain.fit import Fit
from domain.messages.activity_io import FitInput, MarkupOutcome, SummaryOutcome
from domain.messages.tasks import RunContext
from domain.result import Summary
from matching.analysis import analyze
from matching.fit import assess
from matching.fit.confirming import with_confirmed
from tailoring.summaries import summary_of
from writers import embedding, entailment

_SCORER = ThreadPoolExecutor(1)
"""Side by side, each thread would work out the same resume, and keep its own heap for the model."""


@activity.defn
def add_markup(marked: MarkupOutcome) -> RunContext:
    brief = marked.brief
    return brief.replace(resume=as_lived(with_markup(brief.resume, marked.markup), brief.today))


@activity.defn
def score_fit(given: FitInput) -> Fit:
    brief, reading = given.brief, given.reading
    scoring = partial(assess, brief.resume, brief.posting, brief.today, given.preferences, reading)
    return _SCORER.submit(scoring, embedding.closeness()).result()


@activity.defn
def score_confirmed_fit(given: FitInput) -> Fit:
    """Runs on a worker that has the entailment model."""
    reading = with_confirmed(given.reading, score_fit(given), entailment.probability)
    return score_fit(given.replace(reading=reading))


@activity.defn
def analyze_resume(brief: RunContext) -> Analysis:
    return analyze(brief.resume, brief.today, brief.limits)


@activity.defn
def settle_summary(outcome: SummaryOutcome) -> Summary:
    return summary_of(outcome.task, outcome.trail)


ACTIVITIES = (add_markup, score_fit, analyze_resume, settle_summary)
