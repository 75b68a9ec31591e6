"""Judging a summary, and settling on one."""

from collections.abc import Callable

from domain.messages.step import Attempts, Verdict
from domain.messages.tasks import AcceptedSummary, SummaryTask
from domain.replies import SummaryReply
from domain.result import Summary
from domain.resume import Resume
from domain.violations import Rejection, Violation, blocking
from language.safe_edits import mended
from tailoring.summary_template import template_summary
from validators.form.summary import summary_form, summary_truth

MOST_CHARS = 3000


def judge_summary(
    task: SummaryTask,
    reply: SummaryReply,
    doubt: Callable[[str, Resume], list[Violation]] | None = None,
) -> Verdict[AcceptedSummary]:
    text = reply.summary
    if task.brief.rewording:
        own = [p.evidence for p in task.brief.resume.positions]
        text = mended(text[:MOST_CHARS], own)
    violations = blocking([*summary_truth(text, task), *summary_form(text, task)])
    if doubt and not violations:
        violations = tuple(doubt(text, task.brief.resume))
    if violations:
        rejection = Rejection(text=text, violations=violations)
        return Verdict(accepted=AcceptedSummary(), violations=violations, rejected=(rejection,))
    return Verdict(accepted=AcceptedSummary(text=text))


def summary_of(task: SummaryTask, trail: Attempts[AcceptedSummary]) -> Summary | None:
    """The accepted summary, or else the template's. None when nothing true can be said."""
    text = trail.accepted.text or template_summary(task)
    if not text:
        return None
    return Summary(
        text=text,
        origin="model" if trail.accepted.text and task.brief.rewording else "original",
        violations=(*summary_truth(text, task), *summary_form(text, task)),
        previous=task.brief.resume.summary,
        drafts=trail.drafts,
        rejected=trail.rejected if task.brief.rewording else (),
    )
