"""How well a resume fits one posting, with its gaps answered in place."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app import jobs
from app.events import ignore
from app.prepare import prepare_tailoring
from app.starting import NewRun
from web.visit import ResumeInPath, Visit, run_url

router = APIRouter(prefix="/resumes/{resume_id}/jobs/{job_id}")
Text = Annotated[str, Form()]


@router.get("")
def show(visit: Visit, kept: ResumeInPath, job_id: str) -> Response:
    job, gaps = jobs.match(visit.settings, kept, job_id)
    name = kept.unused_name(job_id)
    words_only = jobs.by_words_alone()
    return visit.page("match", kept=kept, job=job, gaps=gaps, name=name, words_only=words_only)


@router.post("/answers")
def answer(
    visit: Visit,
    kept: ResumeInPath,
    job_id: str,
    skill: Text,
    used: Annotated[bool, Form()],
    position: Text = "",
    did: Text = "",
) -> Response:
    before, after = jobs.answer_gap(visit.settings, kept, job_id, skill, used, position, did)
    moved = f"went from {before} to {after}" if after != before else f"stays at {after}"
    note = f"Saved. Your match {moved}." if used else f"Saved. We will never claim “{skill}”."
    return visit.go(f"/resumes/{kept.id}/jobs/{job_id}", note)


@router.post("/answers/remove")
def take_back(visit: Visit, kept: ResumeInPath, job_id: str, skill: Text) -> Response:
    jobs.match(visit.settings, kept, job_id)[1].file.remove(skill)
    return visit.go(f"/resumes/{kept.id}/jobs/{job_id}", "That answer is taken back.")


@router.post("/tailor")
async def tailor(
    visit: Visit,
    kept: ResumeInPath,
    job_id: str,
    name: Text,
    review_plan: Annotated[bool, Form()] = False,
) -> Response:
    def prepare(out: Path) -> NewRun:
        posting = jobs.kept_posting(kept, job_id)
        return prepare_tailoring(visit.settings, kept.path, posting, ignore, out, review_plan)

    return visit.go(run_url(await visit.service.start_once(kept, name, prepare)))


@router.post("/name")
def rename(
    visit: Visit, kept: ResumeInPath, job_id: str, title: Text = "", company: Text = ""
) -> Response:
    jobs.rename_job(kept, job_id, title, company)
    return visit.go(f"/resumes/{kept.id}/jobs/{job_id}", "Saved.")


@router.post("/remove")
def remove(visit: Visit, kept: ResumeInPath, job_id: str) -> Response:
    jobs.remove_job(kept, job_id)
    return visit.go(f"/resumes/{kept.id}/jobs", "The job is removed.")
