"""Finding a run, and asking how it is doing."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import TypeVar

from temporalio.client import (
    WorkflowExecution,
    WorkflowExecutionStatus,
    WorkflowHandle,
    WorkflowQueryFailedError,
)
from temporalio.exceptions import FailureError
from temporalio.service import RPCError, RPCStatusCode

from domain.batch import OPEN, RunUpdate, Standing
from domain.errors import InputError
from domain.frozen import Frozen
from domain.messages.progress import Progress, StepState
from domain.messages.step import QUEUE
from domain.result import Status
from runtime.session import Session
from runtime.storage.store import RunRecord, new_run_id

QUERY_SECONDS = 5
FORGOTTEN = "forgotten by the user"
# Parts of a run, which are not runs themselves.
PARTS = ("SelfCorrect", "RedoText")
Handle = WorkflowHandle[object, object]
Answer = TypeVar("Answer")


class Listed(Frozen):
    run_id: str
    status: Standing
    workflow: str
    started: datetime


async def reserve_run_id(
    session: Session, kind: str, about: str | None = None, words: int = 4
) -> str:
    """An id that no run has here or on the server, and whose default folder is free."""
    run_id = drawn = new_run_id(kind, about, words)
    number = 1
    while (
        Path("out", run_id).exists()
        or await describe(session, run_id)
        or not session.store.reserve(run_id)
    ):
        run_id = f"{drawn}-{(number := number + 1)}"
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
    return InputError(f'There is no run "{run_id}" on this server.', "`list` shows the runs.")


def expired(run_id: str) -> InputError:
    return InputError(
        f"{run_id} has expired: the Temporal server no longer holds it, and its result was never "
        "collected.",
        "Start it again. If it ran on another server, set TEMPORAL_ADDRESS to that one.",
    )


async def describe(session: Session, run_id: str) -> WorkflowExecution | None:
    try:
        return await session.client.get_workflow_handle(run_id).describe()
    except RPCError as error:
        if error.status in (RPCStatusCode.NOT_FOUND, RPCStatusCode.INVALID_ARGUMENT):
            return None
        raise


async def status_of(run: WorkflowExecution) -> Status:
    """From the memo, which needs no worker."""
    if run.status in (WorkflowExecutionStatus.CANCELED, WorkflowExecutionStatus.TERMINATED):
        return "cancelled"
    if run.status in (WorkflowExecutionStatus.FAILED, WorkflowExecutionStatus.TIMED_OUT):
        return "failed"
    status: Status = await run.memo_value("status", "running")
    return status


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


async def progress_of(session: Session, run_id: str) -> Progress:
    """All that the query gives when a worker runs, and otherwise what the memo holds."""
    if (run := await describe(session, run_id)) is None:
        raise expired(run_id) if session.store.load(run_id) else no_such_run(run_id)
    handle = session.client.get_workflow_handle(run_id)
    progress = await query_progress(handle) if await session.has_worker(QUEUE) else None
    if progress and run.status == WorkflowExecutionStatus.RUNNING:
        return progress
    known = progress or Progress(stage="", revision=await run.memo_value("revision", 0))
    return known.replace(status=await status_of(run))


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
    """Newest first. A stored status wins over the server's, since `revise` may have changed it."""
    stored = {run.run_id: run for run in session.store.summaries()}
    runs = {id_: Listed.model_validate(dict(run)) for id_, run in stored.items() if run.status}
    # The server's index lags behind, so an open run is always asked for by name.
    unsure = [run_id for run_id in stored if run_id not in runs]
    wanted = f"TaskQueue = '{QUEUE}' AND WorkflowType NOT IN {PARTS}"
    async for run in session.client.list_workflows(wanted):
        if run.close_time is None or run.status == WorkflowExecutionStatus.CONTINUED_AS_NEW:
            unsure.append(run.id)
        elif run.id not in runs:
            runs[run.id] = await _listed(run)
    for run_id in dict.fromkeys(unsure):
        if run_id not in runs and (fresh := await describe(session, run_id)):
            runs[run_id] = await _listed(fresh)
    for run_id in stored.keys() - runs.keys():
        batch = runs.get(stored[run_id].batch)
        status = "unsent" if batch and batch.status in OPEN else "expired"
        runs[run_id] = Listed.model_validate(dict(stored[run_id], status=status))
    return sorted(runs.values(), key=lambda run: run.started, reverse=True)


async def _listed(run: WorkflowExecution) -> Listed:
    status: Standing = await status_of(run)
    if status == "running" and await run.memo_value("queued", False):
        status = "queued"
    return Listed(run_id=run.id, status=status, workflow=run.workflow_type, started=run.start_time)
