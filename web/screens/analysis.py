"""A resume's check-up: its grade and what to mend, with no posting."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.events import ignore
from app.library import resume_of
from app.prepare import prepare_analysis
from app.starting import NewRun
from app.state import finished_run
from app.writer_choice import chosen_settings
from domain.analysis import Analysis
from web.visit import ResumeInPath, Visit, run_url

router = APIRouter()


@router.get("/resumes/{resume_id}/analysis")
def offer(visit: Visit, kept: ResumeInPath) -> Response:
    earlier = [run for run in kept.runs() if run.workflow == "AnalyzeResume"]
    name = kept.unused_name("analysis")
    return visit.page("analysis_start", kept=kept, earlier=earlier, name=name)


@router.post("/resumes/{resume_id}/analysis")
async def start(
    visit: Visit,
    kept: ResumeInPath,
    name: Annotated[str, Form()],
    summary: Annotated[bool, Form()] = False,
) -> Response:
    def prepare(out: Path) -> NewRun:
        settings = visit.settings if summary else chosen_settings(writer="offline")
        return prepare_analysis(settings, kept.path, ignore, out)

    return visit.go(run_url(await visit.service.start_once(kept, name, prepare)))


@router.get("/runs/{run_id}/analysis")
def show(visit: Visit, run_id: str) -> Response:
    state = finished_run(visit.settings, run_id)
    if state is None or not isinstance(state.result, Analysis):
        return visit.go(run_url(run_id))
    kept = resume_of(visit.settings, state.record)
    return visit.page("analysis", kept=kept, analysis=state.result)
