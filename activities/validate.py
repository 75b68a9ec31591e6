"""Judge a reply from its text. Every draft, from any writer, comes through here."""

from temporalio import activity

from domain.messages.step import Submission, Verdict
from tasks.prompts import example_of
from tasks.registry import kind_of
from validators.replies.json_reply import (
    Unreadable,
    draft_in,
    draft_of_written_call,
    json_values,
    reply_format,
)
from writers.writer import TOOL


@activity.defn
def validate(submission: Submission) -> Verdict:
    task = submission.task
    earlier = task.result.model_validate(submission.accepted)
    try:
        return kind_of(task).judge(_unmasked(submission), earlier)
    except Unreadable as fault:
        return Verdict.rejecting(submission.text, reply_format(fault), earlier)


def _unmasked(submission: Submission) -> str:
    """The draft with its private details put back, so that the rules measure the real text."""
    kind = kind_of(submission.task)
    draft, masks = kind.as_json(_draft(submission)), kind.masks()
    if masks and (left := masks.left_in(draft := masks.restore_json(draft))):
        raise Unreadable(f"{left[0]} stands for nothing. Copy a mask exactly, or leave it out.")
    return draft


def _draft(submission: Submission) -> str:
    if submission.cut_off:
        if finished := kind_of(submission.task).finished_part(submission.text):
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
