"""Having one line written again. With a model, it is the only change that needs Temporal."""

import asyncio
import secrets
from dataclasses import replace

from app.revise import Change, Revisable
from app.starting import ready_writer
from domain.errors import InputError
from domain.messages.step import QUEUE, Attempts
from domain.result import Status
from domain.revision import Place, RedoRequest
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


async def redo(session: Session, run: Revisable, place: Place, hint: str = "") -> Change:
    """Written by the model that `run.settings` names."""
    session, version = replace(session, settings=run.settings), run.version
    task, kept = redo_task(version, place, hint)
    writing = run.settings.writing(await ready_writer(session, run.tell))
    request = RedoRequest(name=str(place), writing=writing, task=task, trail=kept)
    attempts = await _written(session, run, request)
    result = version.result.replace(
        writer=writing.provider,
        model=attempts.model or version.result.model,
        usage=version.result.usage + attempts.usage,
    )
    if after := redone(replace(version, result=result), place, attempts.accepted):
        return await asyncio.to_thread(run.commit, place, after)
    if attempts.done:
        raise NotRedone("failed", f"{place} came back in the same words.")
    raise NotRedone("failed", f"{place} {attempts.why_failed(writing.for_task(task))}")


async def _written(session: Session, run: Revisable, request: RedoRequest) -> Attempts:
    """A redo is never left waiting: by the time it went on, the line might have changed."""
    from app.following import Watcher
    from runtime.runs import terminate
    from runtime.stuck_runs import Stuck

    # Under the run's own id, where `forget` finds it.
    redo_id = f"{run.record.run_id}/redo-{secrets.token_hex(3)}"
    await session.follow(redo_id)
    await session.client.start_workflow("RedoText", request, id=redo_id, task_queue=QUEUE)
    watcher = Watcher(session, redo_id, request.writing.provider, run.tell)
    try:
        end = await watcher.until_it_stops()
    except Stuck as error:
        raise NotRedone("failed", str(error)) from None
    finally:
        await terminate(session, redo_id)
        await session.unfollow(redo_id)
    if end is None:
        raise NotRedone("paused", watcher.progress.pause.reason if watcher.progress.pause else "")
    if end.result is None:
        raise NotRedone(end.status, end.reason)
    return Attempts.model_validate(end.result)
