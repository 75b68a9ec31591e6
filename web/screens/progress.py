"""A run at work: its progress, and whatever it waits for. Then on to its result."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.events import ignore
from app.library import resume_of
from app.meaning import reviewer_news
from app.paste import send_reply
from app.plans import planned_lines
from app.runs import cancel, go_on, look_at
from app.session import save_rules
from app.state import RunState
from domain.batch import Batch
from domain.decision import Decision
from domain.errors import InputError
from web.visit import Visit, run_url
from web.wording import plain

router = APIRouter(prefix="/runs/{run_id}")


@router.get("")
async def show(visit: Visit, run_id: str) -> Response:
    state, trouble = await visit.service.look(run_id)
    if state.record.run_id != run_id:
        return visit.go(run_url(state.record.run_id))
    if screen := _screen_of_result(state):
        return visit.go(run_url(run_id, screen), *reviewer_news(state.record.provider))
    batch = state.result if isinstance(state.result, Batch) else state.batch
    kept = resume_of(visit.settings, state.record)
    whose_turn = state.progress.replies_go_to
    turn = (await visit.service.look(whose_turn))[0] if whose_turn else state
    return visit.page(
        "progress",
        state=state,
        turn=turn,
        batch=batch,
        kept=kept,
        trouble=trouble,
        lines_of=partial(planned_lines, state.record),
    )


def _screen_of_result(state: RunState) -> str | None:
    if state.status not in ("compliant", "needs_review") or not state.record.delivered:
        return None
    return {"TailorResume": "review", "AnalyzeResume": "analysis"}.get(state.record.workflow)


@router.post("/decide")
async def decide(
    visit: Visit,
    run_id: str,
    revision: Annotated[int, Form()],
    option: Annotated[int | None, Form()] = None,
    position: Annotated[list[str] | None, Form()] = None,
    planned: Annotated[list[int] | None, Form()] = None,
    bullets: Annotated[list[int] | None, Form()] = None,
    remember: Annotated[bool, Form()] = False,
) -> Response:
    decision = Decision(action="approve", revision=revision)
    if option is not None:
        decision = decision.replace(action="option", option=option)
    elif position and bullets and bullets != planned:
        counts = dict(zip(position, bullets, strict=False))
        decision = decision.replace(action="reallocate", bullets=counts)
    state = await _send(visit, run_id, decision)
    if remember and state.progress.limits and state.progress.limits.natural:
        save_rules(visit.settings, "natural")
    return visit.go(run_url(run_id))


async def _send(visit: Visit, run_id: str, decision: Decision) -> RunState:
    """A refusal names positions by their ids, which only the plan can put into words."""
    session = await visit.service.session()
    progress = (await look_at(session, run_id)).progress
    if progress.revision != decision.revision:
        raise InputError("The plan has changed.", "Look at the new one.", "changed_elsewhere")
    try:
        return await go_on(session, run_id, ignore, decision)
    except InputError as error:
        cause = plain(error.cause, progress.plan.rows if progress.plan else ())
        raise InputError(cause, code=error.code) from None


@router.post("/reply")
async def reply(visit: Visit, run_id: str, text: Annotated[str, Form()] = "") -> Response:
    await send_reply(await visit.service.session(), run_id, text)
    return visit.go(f"{run_url(run_id)}#content")


@router.post("/wake")
async def wake(visit: Visit, run_id: str) -> Response:
    await go_on(await visit.service.session(), run_id, ignore)
    return visit.go(run_url(run_id))


@router.post("/stop")
async def stop(visit: Visit, run_id: str) -> Response:
    await visit.service.stop_following(run_id)
    await cancel(await visit.service.session(), run_id, ignore)
    return visit.go(run_url(run_id))
