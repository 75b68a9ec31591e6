"""A task for a writer that belongs to a finished run: a line to redo, or a letter.

With the paste writer it waits, as a run does, and is stored with its run. A run has one at a time.
"""

import asyncio
import secrets

from app.prompt_file import remove_prompt, write_prompt
from app.revise import Revisable
from app.state import RunState
from domain.errors import InputError
from domain.frozen import Frozen
from domain.messages.step import QUEUE, Attempts
from domain.result import Status
from domain.revision import FollowUp
from runtime.session import Session


class NotWritten(InputError):
    def __init__(self, status: Status, cause: str) -> None:
        super().__init__(cause, code="not_written")
        self.status = status


def new_id(run: Revisable, what: str) -> str:
    """Under the run's own id, where `forget` finds it."""
    return f"{run.record.run_id}/{what}-{secrets.token_hex(3)}"


async def start(
    session: Session, run: Revisable, workflow: str, request: Frozen, started: FollowUp
) -> None:
    """It replaces any that was waiting."""
    await cancel_follow_up(session, run)
    await session.follow(started.workflow_id)
    await session.client.start_workflow(workflow, request, id=started.workflow_id, task_queue=QUEUE)
    if started.writing.profile.pasted:
        run.keep_waiting(started)


async def take_up(session: Session, run: Revisable, reply: str | None) -> None:
    """Before one that was left waiting is followed. `reply` answers its prompt."""
    from app.paste import send_reply

    await session.start_local_workers()
    await session.require(QUEUE)
    if reply is not None:
        await send_reply(session, run.record.run_id, reply)


async def follow(session: Session, run: Revisable, started: FollowUp) -> Attempts | RunState:
    """What was written, or the next prompt. Only one that the user is to answer is left waiting."""
    from app.following import Watcher
    from runtime.stuck_runs import Stuck

    watcher = Watcher(session, started.workflow_id, started.writing.provider, run.tell)
    try:
        end = await watcher.until_it_stops()
    except (Stuck, InputError) as error:
        await _close(session, run, started)
        raise NotWritten("failed", str(error)) from None
    except asyncio.CancelledError:
        if run.record.waiting != started:
            await _close(session, run, started)
        raise
    if end is None and (prompt := watcher.progress.prompt):
        file = write_prompt(run.record.out, run.store.home, prompt, run.tell)
        return RunState(run.record, watcher.progress, prompt_file=file)
    await _close(session, run, started)
    if end is None:
        raise NotWritten("paused", watcher.progress.pause.reason if watcher.progress.pause else "")
    if end.result is None:
        raise NotWritten(end.status, end.reason)
    return Attempts.model_validate(end.result)


async def waiting_follow_up(session: Session, run_id: str) -> RunState | None:
    """Waits for nothing. Unless it is `awaiting_reply`, following it has work to do."""
    from runtime.runs import describe, progress_of

    record = session.store.load(run_id)
    if not (record and record.waiting and await describe(session, record.waiting.workflow_id)):
        return None
    await session.start_local_workers()
    return RunState(record, await progress_of(session, record.waiting.workflow_id))


async def reply_if_asked(session: Session, run_id: str, kind: type[FollowUp], text: str) -> None:
    """For a form, which may be sent twice, or from a page that is out of date."""
    from app.paste import send_reply

    state = await waiting_follow_up(session, run_id)
    if state and isinstance(state.record.waiting, kind) and state.status == "awaiting_reply":
        await send_reply(session, run_id, text)


async def cancel_follow_up(session: Session, run: Revisable) -> None:
    if run.record.waiting:
        await _close(session, run, run.record.waiting)


async def _close(session: Session, run: Revisable, started: FollowUp) -> None:
    from runtime.runs import terminate

    await terminate(session, started.workflow_id)
    await session.unfollow(started.workflow_id)
    if run.record.waiting:
        run.keep_waiting(None)
        remove_prompt(run.record.out, run.store.home)
