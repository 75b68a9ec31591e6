"""What a user does with a run that has started: list, look at, decide, follow and cancel."""

import asyncio
from dataclasses import replace
from pathlib import Path

from app.batch_following import BatchFollower
from app.delivery import check_delivery, deliver_stored
from app.events import Listener, Notice
from app.following import Follower
from app.state import RunState
from app.wording import program
from documents.output_folder import OutputFolder
from domain.batch import STARTED, Batch
from domain.decision import Choice, Decision
from domain.errors import InputError
from domain.messages.progress import Progress
from domain.messages.step import QUEUE, queue_of
from runtime import runs
from runtime.runs import list_runs
from runtime.session import Session
from runtime.storage.store import RunRecord

__all__ = ["attach", "cancel", "follow", "go_on", "list_runs", "look_at", "send_decision",
           "until_decided"]  # fmt: skip


async def look_at(session: Session, run_id: str) -> RunState:
    """Waits for nothing, and spends nothing. `attach` writes the files of one that has ended."""
    record = await runs.find(session, run_id)
    if record.status:
        return RunState.ended(record)
    await session.start_local_workers()
    progress, batch = await runs.progress_of(session, run_id), None
    if record.is_batch and await session.has_worker(QUEUE):
        batch = await runs.query(session.client.get_workflow_handle(run_id), "batch", Batch)
    return RunState(record, progress, batch=batch)


async def follow(session: Session, record: RunRecord, tell: Listener) -> RunState:
    """Until the run ends, pauses or needs the user. Cancelling this leaves the run as it is."""
    return await (BatchFollower if record.is_batch else Follower)(session, record, tell).follow()


async def go_on(
    session: Session, run_id: str, tell: Listener, choice: Choice | None = None
) -> RunState:
    """Send the decision, if there is one, or end a pause. Does not wait for the run.

    A `Decision` is refused if the plan has changed since the revision that it names.
    """
    record = await runs.find(session, run_id)
    await session.follow(run_id)
    await session.start_local_workers(record.provider)
    state = RunState(record, await runs.progress_of(session, run_id))
    if state.queued:
        return state
    if choice and state.status != "awaiting_decision":
        cause = f"{run_id} is not waiting for a decision: it is {state.status}."
        raise InputError(cause, f"`{program()} attach {run_id}` follows it.", "not_waiting")
    if choice and not await session.has_worker(QUEUE):
        await _signal(session, run_id, choice, state.progress)
        return replace(state, decision_kept=True)
    if state.status in STARTED:
        await session.require(queue_of(record.provider))
        tell(Notice(await session.destination(record.provider), "writer"))
    if choice:
        return RunState(record, await send_decision(session, run_id, choice, state.progress))
    if state.status in ("paused", "running") or state.progress.replies_go_to:
        await runs.wake(session, run_id)
    return state


async def attach(
    session: Session,
    run_id: str,
    tell: Listener,
    out: Path | None = None,
    choice: Choice | None = None,
) -> RunState:
    """`go_on` and then `follow`, for a run in any state. `out` moves its files."""
    settings, stored = session.settings, await runs.find(session, run_id)
    if not choice and (state := await asyncio.to_thread(deliver_stored, settings, run_id, out)):
        return state
    check_delivery(settings, stored, out)
    record = _moved(session, stored, out) if out else stored
    follower = Follower(session, record, tell)
    if record.is_batch:
        follower = BatchFollower(session, record, tell, moved=out is not None)
    if record.status and not choice:
        if record.result is not None:
            return await follower.ended(runs.RunEnd(record.status, record.result))
        if await runs.describe(session, run_id) is None:
            return RunState.ended(record)
    if (state := await go_on(session, run_id, tell, choice)).queued or state.decision_kept:
        return state
    if out:
        session.store.update(run_id, lambda _: record)
    return await follower.follow()


def _moved(session: Session, record: RunRecord, out: Path) -> RunRecord:
    if record.is_batch and out.resolve() != record.out.resolve():
        index = OutputFolder(out, session.settings.home).reserve("index.csv")
        record = record.replace(request=record.request | {"index": index})
    return record.replace(out=out.absolute())


async def send_decision(session: Session, run_id: str, choice: Choice, seen: Progress) -> Progress:
    """The progress once it is taken. Temporal tells a signal's sender nothing, so we query."""
    handle = session.client.get_workflow_handle(run_id)
    handled = (await runs.query_progress(handle) or seen).signals_handled
    await _signal(session, run_id, choice, seen)
    while (progress := await runs.query_progress(handle)) and not _moved_on(progress, seen):
        if progress.signals_handled > handled:
            remedy = "The run is still waiting; `status` shows its plan."
            raise InputError(progress.ignored[-1], remedy, "decision_refused")
        await asyncio.sleep(0.05)
    return progress or seen


async def _signal(session: Session, run_id: str, choice: Choice, seen: Progress) -> None:
    decision = Decision.model_validate({"revision": seen.revision, **dict(choice)})
    handle = session.client.get_workflow_handle(run_id)
    await handle.signal("decide", decision.model_dump(exclude_defaults=True))


async def until_decided(session: Session, run_id: str, seen: Progress) -> None:
    """Returns when the question has been answered, from anywhere."""
    handle = session.client.get_workflow_handle(run_id)
    while not _moved_on(await runs.query_progress(handle) or seen, seen):
        await asyncio.sleep(0.5)


def _moved_on(now: Progress, seen: Progress) -> bool:
    return (now.status, now.revision) != (seen.status, seen.revision)


async def cancel(session: Session, run_id: str, tell: Listener) -> RunState:
    record = await runs.find(session, run_id)
    if (execution := await runs.describe(session, run_id)) is None or execution.close_time:
        remedy = "`forget` removes a finished run."
        raise InputError(f"{run_id} has already ended.", remedy, "already_ended")
    await runs.terminate(session, run_id)
    await runs.tell_batch(session, record)
    if record.is_batch:
        return await BatchFollower(session, record, tell).stop_runs()
    return await Follower(session, record, tell).ended(runs.RunEnd("cancelled"))
