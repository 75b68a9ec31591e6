"""Following a run to its end, or to the point where it waits."""

import asyncio
import re
import time
from collections.abc import Sequence
from typing import Self

from pydantic import JsonValue
from temporalio.client import WorkflowFailureError
from temporalio.exceptions import ApplicationError, CancelledError, TerminatedError
from temporalio.service import RPCError, RPCStatusCode

from cli.deciding import ask_for_decision
from cli.delivery import deliver
from cli.ending import EXIT_CODES, CommandResult
from cli.plan_view import program, show_question, show_way_on
from cli.progress_view import ProgressView
from cli.terminal import Terminal
from domain.errors import InputError
from domain.messages.progress import Progress, StepState
from domain.messages.step import Provider, queue_of
from domain.result import Status
from runtime.followers import UNFOLLOWED
from runtime.runs import FORGOTTEN, no_such_run, query_progress, trouble_of, wake
from runtime.session import Session
from runtime.storage.store import RunRecord
from runtime.stuck_runs import Stuck, StuckWatch

LOOK_CLOSER_SECONDS = 2
# The server's reasons for ending a run whose history, or one of whose messages, grew too large.
OUTGROWN = re.compile("exceeds (?:size )?limit|too ?large", re.IGNORECASE)


async def follow(
    session: Session, terminal: Terminal, record: RunRecord, ask: bool, show: bool = True
) -> CommandResult:
    return await Follower(session, terminal, record, show).follow(ask)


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


def why_it_ended(error: WorkflowFailureError) -> tuple[Status, str]:
    cause: BaseException = error
    while cause.__cause__:
        cause = cause.__cause__
    if isinstance(cause, TerminatedError) and OUTGROWN.search(str(cause)):
        return "failed", f"Temporal ended it: {cause} Shorten the resume or the word budget."
    if isinstance(cause, CancelledError | TerminatedError):
        return "cancelled", "It was stopped on request."
    if isinstance(cause, ApplicationError) and cause.details:
        return "failed", str(cause.details[0])
    return "failed", str(cause)


class Watcher:
    """Shows a workflow's progress. Inside `with`, its result is awaited in the background."""

    poll_seconds = 0.3

    def __init__(
        self, session: Session, terminal: Terminal, workflow_id: str, provider: Provider
    ) -> None:
        self.session, self.terminal, self.provider = session, terminal, provider
        self.handle = session.client.get_workflow_handle(workflow_id)
        self.view = ProgressView(terminal)
        self.progress = Progress()
        self.stuck = StuckWatch(session.client)

    def __enter__(self) -> Self:
        self.result = asyncio.create_task(self._result())
        return self

    def __exit__(self, *_: object) -> None:
        self.result.cancel()

    async def until_it_stops(self) -> Progress | None:
        """The progress of a run that waits, or None once it has ended."""
        looked = time.monotonic()
        with self.view.live():
            while True:
                await asyncio.wait([self.result], timeout=self.poll_seconds)
                ended = self.result.done()
                progress = await self.look()
                if ended:
                    return None
                if progress and progress.pause and progress.pause.reason == UNFOLLOWED:
                    await wake(self.session, self.handle.id)  # it paused just as this command came
                elif progress and progress.status in ("awaiting_decision", "paused"):
                    return progress
                if time.monotonic() - looked > LOOK_CLOSER_SECONDS:
                    await self._say_what_holds_it_up()
                    looked = time.monotonic()

    async def look(self) -> Progress | None:
        if progress := await query_progress(self.handle):
            self.progress = progress
            self.view.update(progress)
        return progress

    async def steps(self) -> Sequence[StepState]:
        return self.progress.steps

    def at_work(self) -> Sequence[str]:
        """The ids of the workflows that must go on for this one to end."""
        return [self.handle.id]

    async def _result(self) -> JsonValue:
        while True:
            try:
                result: JsonValue = await self.handle.result()
                return result
            except RPCError as error:
                if error.status == RPCStatusCode.NOT_FOUND:
                    raise no_such_run(self.handle.id) from None
                self.view.once("The Temporal server cannot be reached; trying again.", "yellow")
                await asyncio.sleep(1)

    async def _say_what_holds_it_up(self) -> None:
        try:
            if missing := await self.session.missing_worker(queue_of(self.provider)):
                self.view.once(f"Waiting. {missing}", "yellow")
            for workflow_id in self.at_work():
                await self.stuck.check(workflow_id)
            for step in await self.steps():
                if step.state in ("writing", "correcting") and (
                    why := await trouble_of(self.session, step)
                ):
                    self.view.once(f"  {why} Retrying, at no cost to the corrections.", "yellow")
        except RPCError:
            return  # the wait for the result reports an unreachable server


class Follower(Watcher):
    def __init__(
        self, session: Session, terminal: Terminal, record: RunRecord, show: bool = True
    ) -> None:
        super().__init__(session, terminal, record.run_id, record.provider)
        self.record, self.show = record, show

    async def follow(self, ask: bool) -> CommandResult:
        """`ask` puts a waiting run's question to the user; otherwise the command ends there."""
        terminal, run_id = self.terminal, self.record.run_id
        link = self.session.link(run_id)
        terminal.say(f"Run {run_id}{f'  {link}' if link else ''}", "dim")
        try:
            with self:
                while (waiting := await self.until_it_stops()) is not None:
                    if waiting.status == "awaiting_decision":
                        show_question(terminal, waiting)
                        if ask and await ask_for_decision(self.session, terminal, run_id, waiting):
                            continue
                    return self.waiting(waiting)
                return await self.ended(self.result.result())
        except WorkflowFailureError as error:
            if str(error.cause) == FORGOTTEN:  # recording its end would store it again
                raise InputError(f"{run_id} was forgotten by another command.") from None
            return await self.failed(error)
        except Stuck as error:
            run = f"{program()} %s {run_id}"
            terminal.say(f"{error} The run is kept.", "red")
            terminal.say(f"To try again: {run % 'attach'}\nTo cancel it: {run % 'cancel'}")
            known = self.standing(self.progress)
            return CommandResult(EXIT_CODES["failed"], {**known, "error": str(error)})
        except asyncio.CancelledError:
            run = f"{program()} %s {run_id}"
            terminal.say(
                "\nThe run is kept. It goes on with `attach`, or while `worker` runs.", "yellow"
            )
            terminal.say(f"To finish it: {run % 'attach'}\nTo cancel it: {run % 'cancel'}")
            raise

    def standing(self, progress: Progress) -> dict[str, object]:
        return standing(self.record, progress)

    def waiting(self, progress: Progress) -> CommandResult:
        show_way_on(self.terminal, self.record.run_id, progress)
        return CommandResult(EXIT_CODES[progress.status], self.standing(progress))

    async def ended(self, result: JsonValue) -> CommandResult:
        shown_on = self.terminal if self.show else Terminal(quiet=True)
        return deliver(shown_on, self.session.store, self.record, result)

    async def failed(self, error: WorkflowFailureError) -> CommandResult:
        status, reason = why_it_ended(error)
        self.session.store.save(self.record.replace(status=status))
        self.terminal.say(f"{self.record.run_id} {status}. {reason}", "red")
        known = self.standing(self.progress.replace(status=status))
        return CommandResult(EXIT_CODES[status], {**known, "error": reason})
