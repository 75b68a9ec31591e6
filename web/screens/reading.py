"""What was understood of a resume, beside its pages."""

from fastapi import APIRouter, Response

from app.previews import page_image, preview_of
from app.read import read_with_doubts
from web.visit import ResumeInPath, Visit

router = APIRouter(prefix="/resumes/{resume_id}")


@router.get("")
def show(visit: Visit, kept: ResumeInPath) -> Response:
    with kept.named_in_errors():
        resume, doubts = read_with_doubts(kept.path)
    preview = preview_of(kept.path)
    return visit.page("reading", kept=kept, resume=resume, doubts=doubts, preview=preview)


@router.get("/pages/{number}")
def page(kept: ResumeInPath, number: int) -> Response:
    return Response(page_image(kept.path, number), media_type="image/png")
