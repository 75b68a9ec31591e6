"""Another wording of one line. With the user's own chat, that is a prompt and its answer."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.events import ignore
from app.follow_ups import cancel_follow_up, reply_if_asked, waiting_follow_up
from app.meaning import reviewer_news
from app.redo import go_on_with_redo, redo
from app.revise import Change, revisable
from app.state import RunState
from domain.revision import OpenRedo
from web.screens.review import PlaceInPath, after_change
from web.visit import RunInPath, Visit, run_url

router = APIRouter(prefix="/runs/{run_id}")


@router.post("/lines/{place}/redo")
async def start(
    visit: Visit, run: RunInPath, place: PlaceInPath, stamp: Annotated[str, Form()]
) -> Response:
    session = await visit.service.session()
    with run.revising(stamp) as open_run:
        return _next(visit, await redo(session, open_run, place))


@router.get("/redo")
async def show(visit: Visit, run: RunInPath) -> Response:
    state = await waiting_follow_up(await visit.service.session(), run.record.run_id)
    if state is None or not state.record.redo:
        return visit.go(run_url(run.record.run_id, "review"))
    return await asyncio.to_thread(visit.page, "redo", run=run, state=state)


@router.post("/redo")
async def reply(visit: Visit, run: RunInPath, text: Annotated[str, Form()] = "") -> Response:
    session, run_id = await visit.service.session(), run.record.run_id
    await reply_if_asked(session, run_id, OpenRedo, text)
    with revisable(visit.settings, run_id, ignore) as open_run:
        return _next(visit, await go_on_with_redo(session, open_run))


@router.post("/redo/cancel")
async def cancel(visit: Visit, run: RunInPath) -> Response:
    session = await visit.service.session()
    with revisable(visit.settings, run.record.run_id, ignore) as open_run:
        await cancel_follow_up(session, open_run)
    return visit.go(run_url(run.record.run_id, "review"))


def _next(visit: Visit, outcome: Change | RunState) -> Response:
    if isinstance(outcome, RunState):
        return visit.go(run_url(outcome.record.run_id, "redo"))
    note = "Here is another wording. Undo brings the last one back."
    return after_change(visit, outcome, note, *reviewer_news(outcome.after.result.writer))
