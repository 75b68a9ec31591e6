"""Reading a resume by itself, or against a posting."""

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
from tailoring.summaries import summary_of
from writers import embedding


@activity.defn
def add_markup(marked: MarkupOutcome) -> RunContext:
    brief = marked.brief
    return brief.replace(resume=as_lived(with_markup(brief.resume, marked.markup), brief.today))


@activity.defn
def score_fit(given: FitInput) -> Fit:
    brief, reading = given.brief, given.reading
    closeness = embedding.closeness()
    return assess(brief.resume, brief.posting, brief.today, given.preferences, reading, closeness)


@activity.defn
def analyze_resume(brief: RunContext) -> Analysis:
    return analyze(brief.resume, brief.today, brief.limits)


@activity.defn
def settle_summary(outcome: SummaryOutcome) -> Summary:
    return summary_of(outcome.task, outcome.trail)


ACTIVITIES = (add_markup, score_fit, analyze_resume, settle_summary)
