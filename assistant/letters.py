"""A finished run's letter. Nothing here attests: only the user can vouch for a claim."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.follow_ups import cancel_follow_up
from app.letters import Written, edit_letter, go_on_with_letter, write_letter
from app.review import tailored
from app.revise import Revisable, revisable
from app.session import settings_with
from app.state import RunState
from assistant import views
from assistant.desk import Desk
from assistant.outcome import Call, Outcome
from domain.errors import InputError
from domain.letter import LetterOrder


async def write(call: Call, desk: Desk, order: LetterOrder) -> Outcome:
    async with _opened(call, desk) as run:
        return _shown(call, await write_letter(await desk.session(), run, order))


async def go_on(call: Call, desk: Desk, answer: str | None = None) -> Outcome:
    async with _opened(call, desk) as run:
        return _shown(call, await go_on_with_letter(await desk.session(), run, answer))


async def edit(call: Call, desk: Desk, text: str) -> Outcome:
    async with _opened(call, desk) as run:
        if not run.record.letters:
            raise InputError("There is no letter to change yet.", "Call `letter` without `text`.")
        return _shown(call, await asyncio.to_thread(edit_letter, run, call.masking.restore(text)))


async def cancel(call: Call, desk: Desk) -> Outcome:
    async with _opened(call, desk) as run:
        await cancel_follow_up(await desk.session(), run)
    return Outcome("cancelled", "The letter was not written. The resume stays as it is.")


@asynccontextmanager
async def _opened(call: Call, desk: Desk) -> AsyncIterator[Revisable]:
    """The assistant writes, whoever wrote the resume."""
    async with desk.changing:
        await asyncio.to_thread(tailored, settings := settings_with(), call.run_id)
        with revisable(settings, call.run_id, call.tell) as run:
            run.use_writer("paste")
            yield run


def _shown(call: Call, found: Written | RunState) -> Outcome:
    if isinstance(found, RunState):
        return views.unfinished(found)
    call.warnings += found.files.warnings
    return views.letter(found.letter, found.files.folder)
