"""Having one line written again. With a model, it is the only change that needs Temporal.

With the paste writer a redo waits, as a run does. `redo` then returns a `RunState` that holds the
prompt, and `go_on_with_redo` takes the answer. The run need not be held open in between.
"""

import asyncio
from dataclasses import replace

from app import follow_ups
from app.follow_ups import NotWritten
from app.revise import Change, Revisable
from app.starting import ready_writer
from app.state import RunState
from domain.errors import InputError
from domain.messages.step import Attempts
from domain.revision import OpenRedo, Place, RedoRequest, places_in
from runtime.session import Session
from tailoring.edits import redo_task, redone, redone_offline


def redo_offline(run: Revisable, place: Place) -> Change:
    if (after := redone_offline(run.version, place)) is None:
        raise NotWritten("failed", "No other wording can be made from your own unused facts.")
    return run.commit(place, after)


async def redo(session: Session, run: Revisable, place: Place, hint: str = "") -> Change | RunState:
    """Written by the model that `run.settings` names. It replaces whatever was waiting."""
    session, version = replace(session, settings=run.settings), run.version
    task, kept = redo_task(version, place, hint)
    writing = run.settings.writing(await ready_writer(session, run.tell))
    started = OpenRedo(
        workflow_id=follow_ups.new_id(run, "redo"),
        place=place,
        text=place.text_in(version.result),
        writing=writing.for_task(task),
    )
    request = RedoRequest(name=str(place), writing=writing, task=task, trail=kept)
    await follow_ups.start(session, run, "RedoText", request, started)
    return await _follow(session, run, started)


async def go_on_with_redo(
    session: Session, run: Revisable, reply: str | None = None
) -> Change | RunState:
    """The change, or the next prompt."""
    if (waiting := run.record.redo) is None:
        raise InputError(f"No line of {run.record.run_id} is being redone.", code="not_waiting")
    await follow_ups.take_up(session, run, reply)
    return await _follow(session, run, waiting)


async def _follow(session: Session, run: Revisable, started: OpenRedo) -> Change | RunState:
    attempts = await follow_ups.follow(session, run, started)
    if isinstance(attempts, RunState):
        return attempts
    return await asyncio.to_thread(_commit, run, started, attempts)


def _commit(run: Revisable, started: OpenRedo, attempts: Attempts) -> Change:
    version, place = run.version, started.place
    if place not in places_in(version.result) or place.text_in(version.result) != started.text:
        raise NotWritten("failed", f"{place} has changed since it was sent to be redone.")
    result = version.result.replace(
        writer=started.writing.provider,
        model=attempts.model or version.result.model,
        usage=version.result.usage + attempts.usage,
    )
    if after := redone(replace(version, result=result), place, attempts.accepted):
        return run.commit(place, after)
    if attempts.done:
        raise NotWritten("failed", f"{place} came back in the same words.")
    raise NotWritten("failed", f"{place} {attempts.why_failed(started.writing)}")
