"""Having one line written again. With a model, it is the only change that needs Temporal.

With the paste writer a redo waits, as a run does. `redo` then returns a `RunState` that holds the
prompt, `app.paste.send_reply` takes the answer under the run's own id, and `go_on_with_redo` makes
the change. The run need not be held open in between.
"""

import asyncio
import secrets
from dataclasses import replace

from app.prompt_file import remove_prompt, write_prompt
from app.revise import Change, Revisable
from app.starting import ready_writer
from app.state import RunState
from domain.errors import InputError
from domain.messages.step import QUEUE, Attempts
from domain.result import Status
from domain.revision import OpenRedo, Place, RedoRequest, places_in
from runtime.session import Session
from tailoring.edits import redo_task, redone, redone_offline


class NotRedone(InputError):
    def __init__(self, status: Status, cause: str) -> None:
        super().__init__(cause, code="not_redone")
        self.status = status


def redo_offline(run: Revisable, place: Place) -> Change:
    if (after := redone_offline(run.version, place)) is None:
        raise NotRedone("failed", "No other wording can be made from your own unused facts.")
    return run.commit(place, after)


async def redo(session: Session, run: Revisable, place: Place, hint: str = "") -> Change | RunState:
    """Written by the model that `run.settings` names. It replaces any redo that was waiting."""
    session, version = replace(session, settings=run.settings), run.version
    task, kept = redo_task(version, place, hint)
    writing = run.settings.writing(await ready_writer(session, run.tell))
    if run.record.redo:
        await _close(session, run, run.record.redo)
    # Under the run's own id, where `forget` finds it.
    started = OpenRedo(
        workflow_id=f"{run.record.run_id}/redo-{secrets.token_hex(3)}",
        place=place,
        text=place.text_in(version.result),
        writing=writing.for_task(task),
    )
    request = RedoRequest(name=str(place), writing=writing, task=task, trail=kept)
    await session.follow(started.workflow_id)
    await session.client.start_workflow(
        "RedoText", request, id=started.workflow_id, task_queue=QUEUE
    )
    if writing.profile.pasted:
        run.keep_redo(started)
    return await _follow(session, run, started)


async def go_on_with_redo(session: Session, run: Revisable) -> Change | RunState:
    """The change, or the next prompt."""
    if (waiting := run.record.redo) is None:
        raise InputError(f"No line of {run.record.run_id} is being redone.", code="not_waiting")
    await session.start_local_workers()
    await session.require(QUEUE)
    return await _follow(session, run, waiting)


async def waiting_redo(session: Session, run_id: str) -> RunState | None:
    """Waits for nothing. Unless it is `awaiting_reply`, `go_on_with_redo` has work to do."""
    from runtime.runs import describe, progress_of

    record = session.store.load(run_id)
    if not (record and record.redo and await describe(session, record.redo.workflow_id)):
        return None
    await session.start_local_workers()
    return RunState(record, await progress_of(session, record.redo.workflow_id))


async def cancel_redo(session: Session, run: Revisable) -> None:
    if run.record.redo:
        await _close(session, run, run.record.redo)


async def _follow(session: Session, run: Revisable, started: OpenRedo) -> Change | RunState:
    """Only a redo that the user is to answer is left waiting."""
    from app.following import Watcher
    from runtime.stuck_runs import Stuck

    watcher = Watcher(session, started.workflow_id, started.writing.provider, run.tell)
    try:
        end = await watcher.until_it_stops()
    except (Stuck, InputError) as error:
        await _close(session, run, started)
        raise NotRedone("failed", str(error)) from None
    except asyncio.CancelledError:
        if run.record.redo != started:
            await _close(session, run, started)
        raise
    if end is None and (prompt := watcher.progress.prompt):
        file = write_prompt(run.record.out, run.store.home, prompt, run.tell)
        return RunState(run.record, watcher.progress, prompt_file=file)
    await _close(session, run, started)
    if end is None:
        raise NotRedone("paused", watcher.progress.pause.reason if watcher.progress.pause else "")
    if end.result is None:
        raise NotRedone(end.status, end.reason)
    return await asyncio.to_thread(_commit, run, started, Attempts.model_validate(end.result))


def _commit(run: Revisable, started: OpenRedo, attempts: Attempts) -> Change:
    version, place = run.version, started.place
    if place not in places_in(version.result) or place.text_in(version.result) != started.text:
        raise NotRedone("failed", f"{place} has changed since it was sent to be redone.")
    result = version.result.replace(
        writer=started.writing.provider,
        model=attempts.model or version.result.model,
        usage=version.result.usage + attempts.usage,
    )
    if after := redone(replace(version, result=result), place, attempts.accepted):
        return run.commit(place, after)
    if attempts.done:
        raise NotRedone("failed", f"{place} came back in the same words.")
    raise NotRedone("failed", f"{place} {attempts.why_failed(started.writing)}")


async def _close(session: Session, run: Revisable, started: OpenRedo) -> None:
    from runtime.runs import terminate

    await terminate(session, started.workflow_id)
    await session.unfollow(started.workflow_id)
    if run.record.redo:
        run.keep_redo(None)
        remove_prompt(run.record.out, run.store.home)
