"""A run's cover letter, answers and statement: writing, editing and downloading them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.delivery import letters_of
from app.events import ignore
from app.follow_ups import cancel_follow_up, reply_if_asked, waiting_follow_up
from app.letters import (
    Untraced,
    Written,
    edit_letter,
    go_back_to,
    go_on_with_letter,
    write_letter,
)
from app.meaning import reviewer_news
from app.previews import file_of, files_of, page_image, preview_of
from app.review import stored_run
from app.revise import revisable
from app.state import RunState
from domain.errors import InputError
from domain.letter import BASES, OUTLINE_NOTICE, LetterForm, LetterOrder
from domain.revision import OpenLetter
from web.visit import RunInPath, Visit, run_url

router = APIRouter(prefix="/runs/{run_id}/letter")


@router.get("")
async def show(visit: Visit, run: RunInPath) -> Response:
    waiting = None
    if run.record.open_letter:
        waiting = await waiting_follow_up(await visit.service.session(), run.record.run_id)

    def page() -> Response:
        return visit.page(
            "letter",
            run=run,
            writer=visit.settings.writer or run.result.writer,
            waiting=waiting,
            letters=letters_of(run.record),
            preview=preview_of(run.record.out / "letter.pdf"),
            files=files_of(run.record.out),
            bases=BASES,
            outline_notice=OUTLINE_NOTICE,
        )

    return await asyncio.to_thread(page)


@router.post("")
async def write(
    visit: Visit,
    run: RunInPath,
    form: Annotated[LetterForm, Form()],
    question: Annotated[str, Form()] = "",
    words: Annotated[int | None, Form()] = None,
) -> Response:
    if form == "answer" and not question.strip():
        raise InputError("Type the question that you want answered.")
    order = LetterOrder.of(words, question if form == "answer" else "", form == "statement")
    session = await visit.service.session()
    with revisable(visit.settings, run.record.run_id, ignore) as open_run:
        open_run.use_writer(visit.settings.writer or open_run.settings.writer)
        return _next(visit, await write_letter(session, open_run, order))


@router.post("/reply")
async def reply(visit: Visit, run: RunInPath, text: Annotated[str, Form()] = "") -> Response:
    session, run_id = await visit.service.session(), run.record.run_id
    await reply_if_asked(session, run_id, OpenLetter, text)
    with revisable(visit.settings, run_id, ignore) as open_run:
        return _next(visit, await go_on_with_letter(session, open_run))


@router.post("/cancel")
async def cancel(visit: Visit, run: RunInPath) -> Response:
    session = await visit.service.session()
    with revisable(visit.settings, run.record.run_id, ignore) as open_run:
        if open_run.record.open_letter:
            await cancel_follow_up(session, open_run)
    return visit.go(run_url(run.record.run_id, "letter"))


@router.post("/edit")
def edit(
    visit: Visit,
    run: RunInPath,
    title: Annotated[str, Form()],
    text: Annotated[str, Form()] = "",
    vouch: Annotated[bool, Form()] = False,
) -> Response:
    with revisable(visit.settings, run.record.run_id, ignore) as open_run:
        if title not in (letter.order.title for letter in open_run.record.letters[-1:]):
            cause = "Something else has been written since this page was loaded."
            raise InputError(cause, "Copy your text, and reload the page.", "changed_elsewhere")
        try:
            return _next(visit, edit_letter(open_run, text, vouch), "Saved.")
        except Untraced as refusal:
            refused = " ".join(f'"{each.text}"' for each in refusal.sentences)
            cause = f"Your resume and the posting do not show this: {refused}"
            raise InputError(cause, "Reword it or, if it is true, vouch for it.") from None


@router.post("/back")
def back(visit: Visit, run: RunInPath, number: Annotated[int, Form()]) -> Response:
    with revisable(visit.settings, run.record.run_id, ignore) as open_run:
        return _next(visit, go_back_to(open_run, number))


@router.get("/pages/{number}")
def page(visit: Visit, run_id: str, number: int) -> Response:
    pdf = file_of(visit.settings, stored_run(visit.settings, run_id), "letter.pdf")
    return Response(page_image(pdf, number), media_type="image/png")


def _next(visit: Visit, outcome: Written | RunState, *notes: str) -> Response:
    if isinstance(outcome, RunState):
        return visit.go(run_url(outcome.record.run_id, "letter"))
    warnings = (*outcome.files.warnings, *reviewer_news(outcome.letter.writer))
    return visit.go(run_url(outcome.run_id, "letter"), *notes, *warnings)
