"""Delete a person, one resume or one application, after saying what will go."""

from fastapi import APIRouter, Response

from app.forget import forget, forget_person
from app.people import Person, person_with_id
from app.review import stored_run
from web.visit import ResumeInPath, Visit

router = APIRouter()


@router.get("/people/{person_id}/forget")
def ask_about_person(visit: Visit, person_id: str) -> Response:
    return visit.page("forget", what="person", person=person_with_id(visit.settings, person_id))


@router.post("/people/{person_id}/forget")
async def person(visit: Visit, person_id: str) -> Response:
    return await _forget_all(visit, person_with_id(visit.settings, person_id))


@router.get("/resumes/{resume_id}/forget")
def ask_about_resume(visit: Visit, kept: ResumeInPath) -> Response:
    return visit.page("forget", what="resume", person=Person.of_one(kept))


@router.post("/resumes/{resume_id}/forget")
async def resume(visit: Visit, kept: ResumeInPath) -> Response:
    return await _forget_all(visit, Person.of_one(kept))


@router.get("/runs/{run_id}/forget")
def ask_about_run(visit: Visit, run_id: str) -> Response:
    return visit.page("forget", what="run", record=stored_run(visit.settings, run_id))


@router.post("/runs/{run_id}/forget")
async def run(visit: Visit, run_id: str) -> Response:
    await visit.service.stop_following(run_id)
    done = await forget(await visit.service.session(), run_id)
    visit.service.scrub(done.forgotten)
    return visit.go("/applications", "Deleted.", *(f"Left for you: {path}" for path in done.left))


async def _forget_all(visit: Visit, person: Person) -> Response:
    await visit.service.stop_following(*(run.run_id for run in person.runs))
    done = await forget_person(await visit.service.session(), person)
    visit.service.scrub(done.forgotten)
    return visit.go("/", "Deleted.", *(f"Left for you: {path}" for path in done.left))
