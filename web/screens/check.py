"""Check another tool's version of a resume against the original."""

from fastapi import APIRouter, Response, UploadFile

from app.check import check_kept, keep_for_checking
from web.visit import ResumeInPath, Visit, as_upload

router = APIRouter(prefix="/resumes/{resume_id}/check")


@router.get("")
def offer(visit: Visit, kept: ResumeInPath) -> Response:
    return visit.page("check", kept=kept, checked=None)


@router.post("")
def add(visit: Visit, kept: ResumeInPath, file: UploadFile) -> Response:
    return visit.go(f"/resumes/{kept.id}/check/{keep_for_checking(kept, as_upload(file))}")


@router.get("/{check_id}")
def show(visit: Visit, kept: ResumeInPath, check_id: str) -> Response:
    return visit.page("check", kept=kept, checked=check_kept(kept, check_id))
