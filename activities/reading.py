"""Reading a resume by itself, or against a posting."""

from temporalio import activity

from documents.resumes.markup import with_markup
from domain.analysis import Analysis
from domain.fit import Fit
from domain.handoffs import Assessment, Marked, SummaryOutcome
from domain.result import Summary
from domain.tasks import Brief
from planning.analysis import analyze
from planning.fit import assess
from planning.summaries import summary_of


@activity.defn
def add_markup(marked: Marked) -> Brief:
    return marked.brief.but(resume=with_markup(marked.brief.resume, marked.markup))


@activity.defn
def score_fit(given: Assessment) -> Fit:
    brief, reading = given.brief, given.reading
    return assess(brief.resume, brief.posting, brief.today, given.preferences, reading)


@activity.defn
def analyze_resume(brief: Brief) -> Analysis:
    return analyze(brief.resume, brief.today, brief.limits)


@activity.defn
def settle_summary(outcome: SummaryOutcome) -> Summary | None:
    return summary_of(outcome.task, outcome.trail)


ACTIVITIES = (add_markup, score_fit, analyze_resume, settle_summary)
