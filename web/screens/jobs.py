"""Add postings to a resume, see them ranked, and tailor for several at once."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from app.batch import NewBatch, prepare_batch
from app.events import ignore
from app.jobs import add_jobs, kept_posting, matches
from app.wording import counted
from domain.errors import InputError
from web.visit import ResumeInPath, Visit, as_upload, run_url
from web.wording import said_plainly

router = APIRouter(prefix="/resumes/{resume_id}")


@router.get("/jobs")
def show(visit: Visit, kept: ResumeInPath) -> Response:
    jobs, name = matches(visit.settings, kept), kept.unused_name("batch")
    return visit.page("jobs", kept=kept, jobs=jobs, name=name)


@router.post("/jobs")
def add(
    visit: Visit,
    kept: ResumeInPath,
    text: Annotated[str, Form()] = "",
    files: list[UploadFile] | None = None,
) -> Response:
    uploads = [as_upload(file) for file in files or () if file.filename]
    added, refused = add_jobs(kept, text, uploads)
    if len(added) == 1 and not refused:
        return visit.go(f"/resumes/{kept.id}/jobs/{added[0]}")
    notes = (f"Not added: {' '.join(said_plainly(error))}" for error in refused)
    return visit.go(f"/resumes/{kept.id}/jobs", f"Added {counted(len(added), 'job')}.", *notes)


@router.post("/batch")
async def tailor_several(
    visit: Visit,
    kept: ResumeInPath,
    name: Annotated[str, Form()],
    job: Annotated[list[str] | None, Form()] = None,
) -> Response:
    if not job:
        raise InputError("No job is ticked.", "Tick the ones to tailor your resume for.")

    def prepare(out: Path) -> NewBatch:
        postings = [kept_posting(kept, job_id) for job_id in job]
        return prepare_batch(visit.settings, kept.path, postings, ignore, out)

    return visit.go(run_url(await visit.service.start_once(kept, name, prepare)))
