"""Finding a run, and asking how it is doing. `status_of` owns the answer."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import TypeVar

from pydantic import JsonValue
from temporalio.client import (
    WorkflowExecution,
    WorkflowExecutionStatus,
    WorkflowFailureError,
    WorkflowHandle,
    WorkflowQueryFailedError,
)
from temporalio.exceptions import ApplicationError, CancelledError, FailureError, TerminatedError
from temporalio.service import RPCError, RPCStatusCode

from domain.batch import OPEN, RunUpdate, Standing
from domain.errors import InputError
from domain.frozen import Frozen
from domain.messages.progress import Progress, StepState
from domain.messages.step import QUEUE
from domain.result import Status
from runtime.session import Session
from runtime.storage.run_ids import ids_to_try
from runtime.storage.store import RunRecord, RunSummary

QUERY_SECONDS = 5
FORGOTTEN = "forgotten by the user"
# Parts of a run, which are not runs themselves.
PARTS = ("SelfCorrect", "RedoText", "WriteLetter")
# The server's reasons for ending a run whose history, or one of whose messages, grew too large.
OUTGROWN = re.compile("exceeds (?:size )?limit|too ?large", re.IGNORECASE)
Handle = WorkflowHandle[object, object]
Answer = TypeVar("Answer")


class Listed(Frozen):
    run_id: str
    status: Standing
    workflow: str
    started: datetime
    owner: str = ""
    company: str = ""
    title: str = ""
    """These three are empty for a run that was started from another home folder."""


@dataclass(frozen=True)
class RunEnd:
    status: Status
    result: dict[str, JsonValue] | None = None
    reason: str = ""
    """Why there is no result."""
    forgotten: bool = False


async def reserve_run_id(
    session: Session, kind: str, about: str | None = None, words: int = 4
) -> str:
    """An id that no run has here or on the server, and whose default folder is free."""
    ids = ids_to_try(kind, about, words)
    while await describe(session, run_id := next(ids)) or not session.store.reserve(run_id):
        continue
    return run_id


async def find(session: Session, run_id: str) -> RunRecord:
    """From this machine's store, or else, for a run started elsewhere, from its history."""
    if record := session.store.load(run_id):
        return record
    if (found := await describe(session, run_id)) is None or found.workflow_type in PARTS:
        raise no_such_run(run_id)
    events = session.client.get_workflow_handle(run_id).fetch_history_events(page_size=1)
    payloads = (await anext(events)).workflow_execution_started_event_attributes.input.payloads
    [request] = await session.client.data_converter.decode(payloads)
    return RunRecord(
        run_id=run_id,
        workflow=found.workflow_type,
        started=found.start_time,
        request=request,
        out=Path.cwd() / "out" / session.store.folder(run_id).name,
    )


def no_such_run(run_id: str) -> InputError:
    cause = f'There is no run "{run_id}" on this server.'
    return InputError(cause, "`list` shows the runs.", "no_such_run")


def expired(run_id: str) -> InputError:
    return InputError(
        f"{run_id} has expired: the Temporal server no longer holds it, and its result was never "
        "collected.",
        "Start it again. If it ran on another server, set TEMPORAL_ADDRESS to that one.",
        "expired",
    )


async def describe(session: Session, run_id: str) -> WorkflowExecution | None:
    try:
        return await session.client.get_workflow_handle(run_id).describe()
    except RPCError as error:
        if error.status in (RPCStatusCode.NOT_FOUND, RPCStatusCode.INVALID_ARGUMENT):
            return None
        raise


async def status_of(
    run: WorkflowExecution | None,
    stored: RunSummary | RunRecord | None = None,
    answer: Progress | None = None,
) -> Status | None:
    """A run's status, from the first of these that knows it. None if the run has expired.

    1. The home folder, once the run's end is stored: `revise` may have changed it since.
    2. The server, if the run was stopped or failed: the workflow could not record that.
    3. The `progress` query's answer while the run is open, since it is the most recent.
    4. The memo, which needs no worker.
    """
    if stored and stored.status:
        return stored.status
    if run is None:
        return None
    if run.status in (WorkflowExecutionStatus.CANCELED, WorkflowExecutionStatus.TERMINATED):
        return "cancelled"
    if run.status in (WorkflowExecutionStatus.FAILED, WorkflowExecutionStatus.TIMED_OUT):
        return "failed"
    if answer and run.status == WorkflowExecutionStatus.RUNNING:
        return answer.status
    status: Status = await run.memo_value("status", "running")
    return status


async def end_of(session: Session, run_id: str, stored: RunRecord | None = None) -> RunEnd | None:
    """The end that is to be stored for a run. Waits for it. None if the server has no such run."""
    if stored and stored.status and stored.result:
        return RunEnd(stored.status, stored.result)
    try:
        with unless_gone():
            result = await session.client.get_workflow_handle(run_id).result()
            return RunEnd(result.get("status", "compliant"), result)  # a redo's has no status
    except WorkflowFailureError as error:
        return _failure(error)
    return None


def _failure(cause: BaseException) -> RunEnd:
    while cause.__cause__:
        cause = cause.__cause__
    if isinstance(cause, TerminatedError) and OUTGROWN.search(str(cause)):
        reason = f"Temporal ended it: {cause} Shorten the resume or the word budget."
        return RunEnd("failed", reason=reason)
    if isinstance(cause, CancelledError | TerminatedError):
        return RunEnd("cancelled", None, "It was stopped on request.", str(cause) == FORGOTTEN)
    details = cause.details if isinstance(cause, ApplicationError) else ()
    return RunEnd("failed", reason=str(details[0] if details else cause))


async def query(handle: Handle, name: str, answer_type: type[Answer]) -> Answer | None:
    """None when no answer comes: a query blocks for as long as no worker runs."""
    try:
        async with asyncio.timeout(QUERY_SECONDS):
            answer: Answer = await handle.query(
                name, result_type=answer_type, rpc_timeout=timedelta(seconds=QUERY_SECONDS)
            )
            return answer
    except (RPCError, TimeoutError, WorkflowQueryFailedError):
        return None


async def query_progress(handle: Handle) -> Progress | None:
    return await query(handle, "progress", Progress)


async def progress_with_prompt(session: Session, run_id: str) -> Progress | None:
    """The query's answer. A batch gets the prompt of the posting whose turn it is."""
    progress = await query_progress(session.client.get_workflow_handle(run_id))
    if progress is None or not progress.replies_go_to:
        return progress
    member = await query_progress(session.client.get_workflow_handle(progress.replies_go_to))
    if member is None or member.prompt is None:  # answered, and the batch has yet to hear of it
        return progress.replace(status="running")
    asking = f"{member.asking}, for {progress.replies_go_to}"
    return progress.replace(prompt=member.prompt, prompt_id=member.prompt_id, asking=asking)


async def progress_of(session: Session, run_id: str) -> Progress:
    """All that the query gives when a worker runs, and otherwise what the memo holds."""
    run, stored = await describe(session, run_id), session.store.load(run_id)
    can_answer = run and await session.has_worker(QUEUE)
    answer = await progress_with_prompt(session, run_id) if can_answer else None
    if run is None or (status := await status_of(run, stored, answer)) is None:
        raise expired(run_id) if stored else no_such_run(run_id)
    known = answer or Progress(stage="", revision=await run.memo_value("revision", 0))
    return known.with_status(status)


@contextmanager
def unless_gone() -> Iterator[None]:
    """For a request about a run that may have ended, or been deleted, in the meantime."""
    try:
        yield
    except RPCError as error:
        if error.status != RPCStatusCode.NOT_FOUND:
            raise


async def wake(session: Session, run_id: str) -> None:
    with unless_gone():
        await session.client.get_workflow_handle(run_id).signal("wake")


async def terminate(session: Session, run_id: str, reason: str = "cancelled by the user") -> None:
    """Termination needs no worker, a run has nothing to undo, and its steps end with it."""
    with unless_gone():
        await session.client.get_workflow_handle(run_id).terminate(reason=reason)


async def tell_batch(session: Session, record: RunRecord) -> None:
    """A run that is terminated cannot give up its place in a batch by itself."""
    if record.batch:
        news = RunUpdate(run_id=record.run_id, status="cancelled")
        with unless_gone():
            await session.client.get_workflow_handle(record.batch).signal("news", news)


async def trouble_of(session: Session, step: StepState) -> str:
    """Why a step's model call is being retried, if it is."""
    try:
        found = await session.client.get_workflow_handle(step.workflow_id).describe()
    except RPCError:
        return ""
    for pending in found.raw_description.pending_activities:
        if pending.last_failure.application_failure_info.type in ("Transient", "Held"):
            # With encryption on, the message is sealed.
            failure = await session.client.data_converter.decode_failure(pending.last_failure)
            return failure.message if isinstance(failure, FailureError) else ""
    return ""


async def list_runs(session: Session) -> list[Listed]:
    """Those in the home folder and those on the server, newest first."""
    stored = {run.run_id: run for run in session.store.summaries()}
    found: dict[str, WorkflowExecution | None] = dict.fromkeys(stored)
    wanted = f"TaskQueue = '{QUEUE}' AND WorkflowType NOT IN {PARTS}"
    async for each in session.client.list_workflows(wanted):
        ended = each.close_time and each.status != WorkflowExecutionStatus.CONTINUED_AS_NEW
        found[each.id] = found.get(each.id) or (each if ended else None)
    runs: dict[str, Listed] = {}
    for run_id, run in found.items():
        own = stored.get(run_id)
        if run is None and not (own and own.status):
            run = await describe(session, run_id)  # the server's index lags behind
        status: Standing = await status_of(run, own) or "expired"
        if run and status == "running" and await run.memo_value("queued", False):
            status = "queued"
        if own:
            runs[run_id] = Listed.model_validate(dict(own, status=status))
        elif run:
            kind, started = run.workflow_type, run.start_time
            runs[run_id] = Listed(run_id=run_id, status=status, workflow=kind, started=started)
    for run_id, own in stored.items():
        batch = runs.get(own.batch)
        if runs[run_id].status == "expired" and batch and batch.status in OPEN:
            runs[run_id] = runs[run_id].replace(status="unsent")
    return sorted(runs.values(), key=lambda run: run.started, reverse=True)
