"""The finished resume as it will be sent, its downloads, and what became of the application."""

import datetime as dt
from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import FileResponse

from app.applications import application_of, track
from app.previews import download_name, file_of, files_of, page_image, preview_of
from app.review import stored_run
from domain.look import MOST_PAGES, THEME_NAMES, Look, Paper, ThemeName
from domain.tracking import Outcome
from web.visit import RunInPath, Visit, run_url

router = APIRouter(prefix="/runs/{run_id}")


@router.get("/send")
def show(visit: Visit, run: RunInPath) -> Response:
    return visit.page(
        "send",
        run=run,
        preview=preview_of(run.pdf),
        files=files_of(run.record.out),
        application=application_of(visit.settings, run.record),
        name=download_name(run.record, run.pdf),
        themes=THEME_NAMES,
        today=dt.date.today(),
    )


@router.post("/look")
def restyle(
    visit: Visit,
    run: RunInPath,
    theme: Annotated[ThemeName, Form()],
    paper: Annotated[Paper | None, Form()] = None,
    pages: Annotated[int | None, Form(ge=1, le=MOST_PAGES)] = None,
) -> Response:
    with run.revising(run.stamp) as open_run:
        open_run.restyle(Look(theme, paper, pages))
    return visit.go(run_url(run.record.run_id, "send"))


@router.get("/pages/{number}")
def page(visit: Visit, run_id: str, number: int) -> Response:
    pdf = file_of(visit.settings, stored_run(visit.settings, run_id), "resume.pdf")
    return Response(page_image(pdf, number), media_type="image/png")


@router.get("/files/{name}")
def download(visit: Visit, run_id: str, name: str, sent: bool = False) -> Response:
    record = stored_run(visit.settings, run_id)
    path = file_of(visit.settings, record, name, sent)
    return FileResponse(path, filename=download_name(record, path))


@router.post("/track")
def record_status(
    visit: Visit,
    run_id: str,
    status: Annotated[Outcome, Form()],
    date: Annotated[dt.date | None, Form()] = None,
    note: Annotated[str, Form()] = "",
) -> Response:
    track(visit.settings, run_id, status, date, note)
    return visit.go(run_url(run_id, "send"), "Saved to your applications.")
