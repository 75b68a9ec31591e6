"""Judge a reply from its text. Every draft, from any writer, comes through here."""

import threading

from temporalio import activity
from temporalio.exceptions import ApplicationError

from domain.messages.step import Submission, Verdict
from domain.messages.tasks import RunContext, WordingTask
from tasks.prompts import example_of
from tasks.registry import kind_of
from validators.replies.json_reply import (
    Unreadable,
    draft_in,
    draft_of_written_call,
    json_values,
    reply_format,
)
from writers.local_models import models_for
from writers.writer import TOOL

HEARTBEAT_SECONDS = 1.0


@activity.defn
def validate(submission: Submission) -> Verdict:
    task = submission.task
    if isinstance(task, WordingTask) and activity.in_activity():
        _wait_for_models(task.brief)
    earlier = task.result.model_validate(submission.accepted)
    try:
        return kind_of(task).judge(_unmasked(submission), earlier)
    except Unreadable as fault:
        return Verdict.rejecting(submission.text, reply_format(fault), earlier)


def _wait_for_models(brief: RunContext) -> None:
    """The first use in a process loads them, and may download them."""
    loading = threading.Thread(target=models_for, args=[brief], daemon=True)
    loading.start()
    loading.join(HEARTBEAT_SECONDS)
    while loading.is_alive():
        if activity.is_worker_shutdown():
            raise ApplicationError("The worker stopped while a model was being fetched.")
        activity.heartbeat()
        loading.join(HEARTBEAT_SECONDS)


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
