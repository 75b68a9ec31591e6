"""Following a run to its end, or to the point where it waits."""

import asyncio
import time

from pydantic import JsonValue
from temporalio.client import WorkflowFailureError
from temporalio.exceptions import ApplicationError, CancelledError, TerminatedError
from temporalio.service import RPCError, RPCStatusCode

from cli.deciding import ask_for_decision
from cli.delivery import deliver
from cli.ending import EXIT_CODES, Ending
from cli.plan_view import program, show_question, show_way_on
from cli.progress_view import ProgressView
from cli.terminal import Terminal
from domain.progress import Progress
from domain.result import Status
from domain.step import queue_of
from runtime.runs import no_such_run, query_progress, trouble_of
from runtime.session import Session
from runtime.store import RunRecord

POLL_SECONDS = 0.3
LOOK_CLOSER_SECONDS = 2


async def follow(
    session: Session, terminal: Terminal, record: RunRecord, ask: bool, show: bool = True
) -> Ending:
    """`ask` puts a waiting run's question to the user; otherwise the command ends there."""
    link = session.link(record.run_id)
    terminal.say(f"Run {record.run_id}{f'  {link}' if link else ''}", "dim")
    follower = _Follower(session, terminal, record)
    try:
        while (waiting := await follower.until_it_stops()) is not None:
            if waiting.status == "awaiting_decision":
                show_question(terminal, waiting)
                if ask and await ask_for_decision(session, terminal, record.run_id, waiting):
                    continue
            show_way_on(terminal, record.run_id, waiting)
            return Ending(EXIT_CODES[waiting.status], standing(record, waiting))
        shown_on = terminal if show else Terminal(quiet=True)
        return deliver(shown_on, session.store, record, follower.result.result())
    except WorkflowFailureError as error:
        return _failed(session, terminal, record, error, follower.progress)
    except asyncio.CancelledError:
        run = f"{program()} %s {record.run_id}"
        terminal.say("\nThe run is kept, and goes on when a worker next runs.", "yellow")
        terminal.say(f"To finish it: {run % 'attach'}\nTo cancel it: {run % 'cancel'}")
        raise
    finally:
        follower.result.cancel()


def standing(record: RunRecord, progress: Progress) -> dict[str, object]:
    """The JSON for a run with no result: the fields of result.json that are known, and progress."""
    return {
        "schema_version": 1,
        "run_id": record.run_id,
        "writer": record.provider,
        "positions": [],
        "summary": None,
        **dict(progress),
    }


class _Follower:
    def __init__(self, session: Session, terminal: Terminal, record: RunRecord) -> None:
        self.session, self.record = session, record
        self.handle = session.client.get_workflow_handle(record.run_id)
        self.view = ProgressView(terminal)
        self.progress = Progress()
        self.result = asyncio.create_task(self._result())

    async def _result(self) -> JsonValue:
        while True:
            try:
                result: JsonValue = await self.handle.result()
                return result
            except RPCError as error:
                if error.status == RPCStatusCode.NOT_FOUND:
                    raise no_such_run(self.record.run_id) from None
                self.view.once("The Temporal server cannot be reached; trying again.", "yellow")
                await asyncio.sleep(1)

    async def until_it_stops(self) -> Progress | None:
        """The progress of a run that waits, or None once it has ended."""
        looked = time.monotonic()
        with self.view.live():
            while True:
                await asyncio.wait([self.result], timeout=POLL_SECONDS)
                ended = self.result.done()
                progress = await query_progress(self.handle)
                if progress:
                    self.progress = progress
                    self.view.update(progress)
                if ended:
                    return None
                if progress and progress.status in ("awaiting_decision", "paused"):
                    return progress
                if time.monotonic() - looked > LOOK_CLOSER_SECONDS:
                    await self._say_what_holds_it_up()
                    looked = time.monotonic()

    async def _say_what_holds_it_up(self) -> None:
        try:
            if missing := await self.session.missing_worker(queue_of(self.record.provider)):
                self.view.once(f"Waiting. {missing}", "yellow")
            for step in self.progress.steps:
                if step.state in ("writing", "correcting") and (
                    why := await trouble_of(self.session, step)
                ):
                    self.view.once(f"  {why} Retrying, at no cost to the corrections.", "yellow")
        except RPCError:
            return  # the wait for the result reports an unreachable server


def _failed(
    session: Session,
    terminal: Terminal,
    record: RunRecord,
    error: WorkflowFailureError,
    progress: Progress,
) -> Ending:
    status: Status = "failed"
    cause: BaseException = error
    while cause.__cause__:
        cause = cause.__cause__
    reason = str(cause)
    if isinstance(cause, CancelledError | TerminatedError):
        status, reason = "cancelled", "It was stopped on request."
    elif isinstance(cause, ApplicationError) and cause.details:
        reason = str(cause.details[0])
    session.store.save(record.but(status=status))
    terminal.say(f"{record.run_id} {status}. {reason}", "red")
    return Ending(
        EXIT_CODES[status], {**standing(record, progress.but(status=status)), "error": reason}
    )
