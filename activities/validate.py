"""Judge a reply from its text. Every draft, from any writer, comes through here."""

from temporalio import activity

from documents.resumes.layout.markup import confirm_markup
from domain.markup import Markup
from domain.messages.step import Accepted, Submission, Verdict
from domain.messages.tasks import (
    BulletsTask,
    ExtractTask,
    MarkupTask,
    PlanTask,
    ReadingTask,
    SinglePromptTask,
    SummaryTask,
    Task,
)
from domain.posting_reading import Reading
from domain.replies import BulletsReply, PlanReply, ResumeReply, SummaryReply
from domain.violations import Rejection, Violation
from tailoring.drafts import judge_bullets
from tailoring.planning.proposals import judge_plan
from tailoring.summaries import judge_summary
from validators.replies.extracted_data import judge_extraction
from validators.replies.json_reply import (
    Unreadable,
    draft_in,
    draft_of_written_call,
    finished_bullets,
    json_values,
    parsed,
    reply_format,
)
from validators.replies.posting_reading import check_reading
from writers import entailment
from writers.prompts import example_of, masks_of
from writers.writer import TOOL

QUOTED_CHARS = 2000


@activity.defn
def validate(submission: Submission) -> Verdict:
    try:
        return _judge(submission.task, _unmasked(submission), submission.accepted)
    except Unreadable as fault:
        return _refused(submission.text, reply_format(fault)).replace(accepted=submission.accepted)


def _unmasked(submission: Submission) -> str:
    """The draft with its private details put back, so that the rules measure the real text."""
    draft, masks = _draft(submission), masks_of(submission.task)
    if masks and (left := masks.left_in(draft := masks.restore_json(draft))):
        raise Unreadable(f"{left[0]} stands for nothing. Copy a mask exactly, or leave it out.")
    return draft


def _draft(submission: Submission) -> str:
    if submission.cut_off:
        # A small model rambles on to the cap. Its finished bullets are judged like any others.
        if submission.task.kind == "bullets" and (finished := finished_bullets(submission.text)):
            return finished
        raise Unreadable(
            "The reply was cut off at max_tokens. Send the JSON alone, and keep it short."
        )
    if (example := example_of(submission.task.kind)) and example[-1] in submission.text:
        raise Unreadable("That is the answer to the example. Answer the request after it.")
    if submission.tool is None:
        return draft_of_written_call(submission.text, TOOL) or submission.text
    if submission.tool != TOOL:
        raise Unreadable(f"The only function is {TOOL}.")
    return draft_in(json_values(submission.text)[0])


def _judge(task: Task, text: str, earlier: Accepted) -> Verdict:
    match task:
        case PlanTask():
            return judge_plan(task, parsed(text, PlanReply), earlier)
        case BulletsTask():
            doubt = entailment.unsupported if task.brief.entailment else None
            return judge_bullets(task, parsed(text, BulletsReply), earlier, doubt)
        case SummaryTask():
            second = entailment.unsupported_in_summary if task.brief.entailment else None
            return judge_summary(task, parsed(text, SummaryReply), second)
        case ExtractTask():
            return judge_extraction(task, text)
        case SinglePromptTask():
            # Only read here. It is measured afterwards, and never delivered.
            return Verdict(accepted=Accepted(text=parsed(text, ResumeReply).model_dump_json()))
        case ReadingTask():
            reading = parsed(text, Reading)
            violations = check_reading(reading, task.brief.posting, task.brief.resume)
            return (
                _refused(text, violations)
                if violations
                else Verdict(accepted=Accepted(reading=reading))
            )
        case MarkupTask():
            markup = parsed(text, Markup)
            violations = confirm_markup(markup, task.text)
            return (
                _refused(text, violations)
                if violations
                else Verdict(accepted=Accepted(markup=markup))
            )


def _refused(text: str, violations: list[Violation]) -> Verdict:
    rejection = Rejection(text=text[:QUOTED_CHARS], violations=tuple(violations))
    return Verdict(violations=rejection.violations, rejected=(rejection,))
