"""Judging a summary, and settling on one."""

from domain.messages.step import Attempts, Verdict
from domain.messages.tasks import AcceptedSummary, SummaryTask
from domain.replies import SummaryReply
from domain.result import Summary
from domain.violations import Rejection, blocking
from language.safe_edits import mended
from validators.form.summary import is_own, summary_form, summary_length, summary_truth
from validators.truth import WORDS_ALONE, Models, Ruling, hear_summary

MOST_CHARS = 3000


def judge_summary(
    task: SummaryTask,
    reply: SummaryReply,
    models: Models = WORDS_ALONE,
) -> Verdict[AcceptedSummary]:
    resume = task.brief.resume
    if not task.brief.rewording or (resume.summary and is_own(reply.summary, task)):
        return Verdict(accepted=AcceptedSummary(text=resume.summary))
    own = [resume.summary, *(position.evidence for position in resume.positions)]
    text = mended(reply.summary[:MOST_CHARS], own)
    ruling = summary_ruling(text, task, models)
    violations = blocking([*ruling.violations, *summary_form(text, task)])
    if not text:
        violations = (summary_length.violation("The summary is empty."),)
    if violations:
        rejection = Rejection(text=text, violations=violations)
        return Verdict(accepted=AcceptedSummary(), violations=violations, rejected=(rejection,))
    return Verdict(accepted=AcceptedSummary(text=text, appeals=ruling.appeals))


def summary_ruling(text: str, task: SummaryTask, models: Models) -> Ruling:
    brief = task.brief
    return hear_summary(text, brief.resume, brief.today, task.delivered, brief.posting, models)


def own_summary(task: SummaryTask) -> Summary:
    """The summary that the resume came with. Its text is empty when there was none."""
    text = task.brief.resume.summary
    advice = tuple(summary_form(text, task))
    return Summary(text=text, origin="original", violations=advice, previous=text)


def summary_of(task: SummaryTask, trail: Attempts[AcceptedSummary]) -> Summary:
    """A model's accepted summary, or else the user's own. Code composes none."""
    summary = own_summary(task).replace(drafts=trail.drafts, rejected=trail.rejected)
    text, appeals = trail.accepted.text, trail.accepted.appeals
    if not text or not task.brief.rewording or is_own(text, task):
        return summary
    violations = (*summary_truth(text, task, appeals), *summary_form(text, task))
    return summary.replace(text=text, origin="model", violations=violations, appeals=appeals)
