"""The first page: add a resume, or choose one, person by person."""

from fastapi import APIRouter, Response, UploadFile

from app.library import add_resume
from app.meaning import reviewer_download
from app.people import people
from web.visit import Visit, as_upload

router = APIRouter()


@router.get("/")
def show(visit: Visit) -> Response:
    return visit.page("home", people=people(visit.settings))


@router.get("/delay")
def delay() -> dict[str, str]:
    """Why a form that is at work takes so long, if that is known."""
    return {"notice": reviewer_download()}


@router.post("/resumes")
def add(visit: Visit, file: UploadFile) -> Response:
    return visit.go(f"/resumes/{add_resume(visit.settings, as_upload(file)).id}")
