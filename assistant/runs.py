"""What an assistant does with a run that has started: look, decide and reply."""

import asyncio
from collections.abc import Iterator
from itertools import islice

from app import runs
from app.delivery import deliver_stored
from app.masking import Masking
from app.paste import send_reply
from app.review import Tailored, stored_run, stored_runs
from app.session import Settings, settings_with
from app.state import RunRecord, RunState
from assistant import letters, views
from assistant.desk import Desk
from assistant.outcome import Call, Outcome, Verbatim, public_id
from domain.decision import Choice
from domain.errors import InputError
from domain.messages.requests import FitResult
from domain.result import TailorResult
from domain.writers import PROFILES

MOST_LISTED = 15


def named_run(call: Call, run_id: str) -> RunRecord:
    settings, run_id = settings_with(), run_id.strip()
    try:
        record: RunRecord | None = stored_run(settings, run_id)
    except InputError:
        known = _our_runs(settings)
        record = next((r for r in known if public_id(r.run_id, Masking.of(r)) == run_id), None)
    if record is None or not _is_ours(record):
        raise InputError("No run that you can work on has that run_id.", code="no_such_run")
    call.run_id, call.masking = record.run_id, Masking.of(record)
    return record


def _is_ours(record: RunRecord) -> bool:
    """Going on with another writer's run would spend the user's key."""
    is_known = record.workflow in ("TailorResume", "AssessFit")
    is_pasted = PROFILES[record.provider].pasted
    return is_known and bool(record.status or (is_pasted and not record.batch))


def _our_runs(settings: Settings) -> Iterator[RunRecord]:
    return filter(_is_ours, stored_runs(settings))


async def recent(_: Call) -> Outcome:
    def row(record: RunRecord) -> dict[str, object]:
        masking = Masking.of(record)
        return {
            "run_id": Verbatim(public_id(record.run_id, masking)),
            "job": masking.text(", ".join(filter(None, (record.title, record.company)))),
            "started": Verbatim(f"{record.started.astimezone():%Y-%m-%d %H:%M}"),
            "status": record.status or "open",
        }

    newest = map(row, islice(_our_runs(settings_with()), MOST_LISTED))
    if not (rows := await asyncio.to_thread(list, newest)):
        return Outcome("done", "There are no runs yet. `tailor` starts one.")
    return Outcome("done", "Give `status` a run_id for its next step.", {"runs": rows})


async def status(call: Call, desk: Desk, run_id: str) -> Outcome:
    record = named_run(call, run_id)
    if record.open_letter:
        return await letters.go_on(call, desk)
    return await _followed(call, desk, record)


async def decide(call: Call, desk: Desk, run_id: str, choice: Choice) -> Outcome:
    record = named_run(call, run_id)
    if record.open_letter and choice.action == "cancel":
        return await letters.cancel(call, desk)
    if record.status:
        raise InputError("This run has ended.", code="already_ended")
    session = await desk.session()
    if choice.action == "cancel":
        return await shown(call, await runs.cancel(session, record.run_id, call.tell))
    return await shown(call, await runs.attach(session, record.run_id, call.tell, choice=choice))


async def reply(call: Call, desk: Desk, run_id: str, answer: str) -> Outcome:
    record = named_run(call, run_id)
    if record.open_letter:
        return await letters.go_on(call, desk, answer)
    if record.status:
        raise InputError("This run has ended, and no prompt is open.", code="not_waiting")
    async with desk.changing:
        await send_reply(await desk.session(), record.run_id, answer)
    return await _followed(call, desk, record)


async def _followed(call: Call, desk: Desk, record: RunRecord) -> Outcome:
    """A finished run needs no server."""
    if record.status and record.result is None:
        return views.unfinished(RunState.ended(record))
    state = await asyncio.to_thread(deliver_stored, settings_with(), record.run_id)
    return await shown(
        call, state or await runs.attach(await desk.session(), record.run_id, call.tell)
    )


async def shown(call: Call, state: RunState) -> Outcome:
    call.run_id, call.masking = state.record.run_id, Masking.of(state.record)
    if isinstance(state.result, FitResult) and state.result.fits:
        return views.fit(state.result.fits[0])
    if isinstance(state.result, TailorResult) and state.status in ("compliant", "needs_review"):
        call.warnings += state.record.warnings
        return await asyncio.to_thread(views.finished, Tailored(settings_with(), state.record))
    return views.unfinished(state)
