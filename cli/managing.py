"""Seeing, resuming and cancelling runs."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from cli.batch_following import BatchFollower
from cli.batch_view import show_applications
from cli.deciding import send_decision
from cli.delivery import deliver, delivery_of
from cli.ending import EXIT_CODES, CommandResult, in_session
from cli.following import Follower, standing
from cli.inputs import check_folder
from cli.plan_view import program, show_question, show_way_on
from cli.progress_view import ProgressView
from cli.terminal import Terminal
from documents.output_folder import OutputFolder
from domain.batch import WAITING_ITS_TURN, Batch
from domain.decision import Choice, Decision
from domain.errors import InputError
from domain.messages.progress import Progress
from domain.messages.step import QUEUE, queue_of
from runtime.runs import describe, find, list_runs, progress_of, query, tell_batch, terminate, wake
from runtime.session import Session
from runtime.settings import load_settings
from runtime.storage.store import BATCH, RunRecord

OPEN = ("running", "awaiting_decision", "paused")


def command(as_json: bool, work: Callable[..., Awaitable[CommandResult]], *arguments: Any) -> None:
    terminal = Terminal(as_json)
    ending = in_session(
        terminal, load_settings(), lambda session: work(session, terminal, *arguments)
    )
    ending.exit(terminal)


async def show_runs(session: Session, terminal: Terminal) -> CommandResult:
    runs = await list_runs(session)
    rows = [(run.run_id, run.status, f"{run.started.astimezone():%Y-%m-%d %H:%M}") for run in runs]
    if rows:
        terminal.table([("Run", "Status", "Started"), *rows])
    else:
        terminal.say("There are no runs yet.")
    return CommandResult(0, runs)


async def show_status(session: Session, terminal: Terminal, run_id: str) -> CommandResult:
    record = await find(session, run_id)
    if record.status:
        terminal.say(f"{run_id}: {record.status}", "bold")
        if record.result and record.workflow == BATCH:
            show_applications(terminal, Batch.model_validate(record.result))
        if record.awaits_files:
            terminal.say(f"For its files: {program()} attach {run_id}")
        elif record.result and record.out.exists():
            terminal.say(f"The files are in {record.out}.")
        return CommandResult(0, record.result or standing(record, Progress(status=record.status)))
    await session.start_local_workers()
    progress = await progress_of(session, run_id)
    terminal.say(f"{run_id}: {progress.status}", "bold")
    ProgressView(terminal).update(progress)
    known = standing(record, progress)
    if record.workflow == BATCH and await session.has_worker(QUEUE):
        batch = await query(session.client.get_workflow_handle(run_id), "batch", Batch)
        if batch:
            show_applications(terminal, batch)
            known |= dict(batch.replace(status=progress.status))
    if progress.status == "awaiting_decision":
        show_question(terminal, progress)
    for reason in progress.ignored:
        terminal.say(f"Ignored signal: {reason}", "dim")
    if progress.status not in ("failed", "cancelled"):
        _show_way_on(terminal, record, progress)
    return CommandResult(0, known)


def _show_way_on(terminal: Terminal, record: RunRecord, progress: Progress) -> None:
    if progress.stage == WAITING_ITS_TURN:
        terminal.say(f"{WAITING_ITS_TURN}. To go on: {program()} attach {record.batch}")
    else:
        show_way_on(terminal, record.run_id, progress)


async def resume_run(
    session: Session, terminal: Terminal, run_id: str, out: Path | None, choice: Choice | None
) -> CommandResult:
    """Send the decision, if there is one, and follow the run."""
    record = await find(session, run_id)
    will_write = record.workflow != BATCH and (out or not record.delivered)
    names = delivery_of(record).files if will_write else ()
    check_folder(session.settings, out or record.out, names, record.resume_path or "")
    follower = _follower(session, terminal, record, out)
    if record.result is not None and choice is None:
        if record.workflow == BATCH:
            return await follower.ended(record.result)
        return deliver(terminal, session.store, record, record.result, out)
    if record.status and choice is None and await describe(session, run_id) is None:
        terminal.say(f"{run_id} {record.status}.", "red")
        return CommandResult(
            EXIT_CODES[record.status], standing(record, Progress(status=record.status))
        )
    await session.follow(run_id)
    await session.start_local_workers(record.provider)
    progress = await progress_of(session, run_id)
    if progress.status == "running" and progress.stage == WAITING_ITS_TURN:
        _show_way_on(terminal, record, progress)
        return CommandResult(EXIT_CODES["paused"], standing(record, progress))
    if choice and progress.status != "awaiting_decision":
        cause = f"{run_id} is not waiting for a decision: it is {progress.status}."
        raise InputError(cause, f"`{program()} attach {run_id}` follows it.")
    if choice and not await session.has_worker(QUEUE):
        return await _decide_for_later(session, terminal, record, choice, progress)
    if progress.status in OPEN:
        await session.require(queue_of(record.provider))
        terminal.say(await session.destination(record.provider), "cyan")
    if choice and (refusal := await send_decision(session, run_id, choice, progress)):
        raise InputError(refusal, "The run is still waiting; `status` shows its plan.")
    if progress.status in ("paused", "running"):
        await wake(session, run_id)
    session.store.update(run_id, lambda stored: follower.record if out else stored)
    return await follower.follow(terminal.interactive)


def _follower(
    session: Session, terminal: Terminal, record: RunRecord, out: Path | None
) -> Follower:
    if out and record.workflow == BATCH and out.resolve() != record.out.resolve():
        index = OutputFolder(out, session.settings.home).reserve("index.csv")
        record = record.replace(request=record.request | {"index": index})
    record = record.replace(out=out.absolute()) if out else record
    if record.workflow == BATCH:
        return BatchFollower(session, terminal, record, moved=out is not None)
    return Follower(session, terminal, record)


async def _decide_for_later(
    session: Session, terminal: Terminal, record: RunRecord, choice: Choice, progress: Progress
) -> CommandResult:
    decision = Decision(**dict(choice), revision=progress.revision)
    await session.client.get_workflow_handle(record.run_id).signal("decide", decision)
    terminal.say("No worker is running. The decision is kept, and takes effect when one starts.")
    terminal.say(f"Start `python worker.py`, then run: {program()} attach {record.run_id}")
    return CommandResult(EXIT_CODES[progress.status], standing(record, progress))


async def cancel_run(session: Session, terminal: Terminal, run_id: str) -> CommandResult:
    record = await find(session, run_id)
    run = await describe(session, run_id)
    if run is None or run.close_time:
        raise InputError(f"{run_id} has already ended.", "`forget` removes a finished run.")
    await terminate(session, run_id)
    await tell_batch(session, record)
    if record.workflow == BATCH:
        await BatchFollower(session, terminal, record).wind_up()
    else:
        session.store.save(record.replace(status="cancelled"))
    terminal.say(f"{run_id} was cancelled.")
    return CommandResult(0, {"run_id": run_id, "status": "cancelled"})
