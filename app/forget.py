"""Deleting a run, or a person, from the home folder and from Temporal.

An output folder stays, unless it is in the library.
"""

from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from app.people import Person
from documents.answers import answers_path
from documents.resumes.corrections.file import correction_path
from domain.batch import BatchRequest
from domain.errors import InputError
from domain.frozen import Frozen
from runtime.deletion import erase, scrub
from runtime.runs import find, tell_batch
from runtime.server.embedded import EmbeddedServer
from runtime.session import Session
from runtime.settings import Settings
from runtime.storage.library import Library
from runtime.storage.store import RunRecord


class Forgotten(Frozen):
    run_id: str
    forgotten: tuple[str, ...]
    """The run and, for a batch, its postings' runs."""
    executions: int
    left: tuple[Path, ...]
    batch: str = Field("", exclude=True)
    """Its batch, if that still holds the resume and the posting."""


class ForgottenPerson(Frozen):
    person: str
    forgotten: tuple[str, ...]
    resumes: int
    """How many were in the library."""
    executions: int
    left: tuple[Path, ...]
    """Output folders and answers files outside the home folder, which are the user's."""


async def forget(session: Session, run_id: str) -> Forgotten:
    store = session.store
    record: RunRecord | None = None
    try:
        record = await find(session, run_id)
    except InputError:
        if not store.folder(run_id).is_dir():  # else its record is damaged, and goes all the same
            raise
    runs = (run_id, *_members(session, run_id, record))
    if record:
        await tell_batch(session, record)
    executions = await erase(session, runs)
    for each in reversed(runs):
        store.remove(each)
    if record:
        Library(session.settings.home).remove_inside(record.out)
    left = (record.out,) if record and record.out.exists() else ()
    batch = record.batch if record and record.batch and store.folder(record.batch).is_dir() else ""
    return Forgotten(run_id=run_id, forgotten=runs, executions=executions, left=left, batch=batch)


async def forget_person(session: Session, person: Person) -> ForgottenPerson:
    library, runs = Library(session.settings.home), [run.run_id for run in person.runs]
    executions = await erase(session, runs)
    for run_id in runs:
        session.store.remove(run_id)
    for run in person.runs:
        library.remove_inside(run.out)
    for resume in person.resumes:
        library.remove(resume.id)
    resumes = [Path(run.resume_path) for run in person.runs if run.resume_path]
    beside = (*map(answers_path, resumes), *map(correction_path, resumes))
    places = dict.fromkeys((*(run.out for run in person.runs), *beside))
    return ForgottenPerson(
        person=person.name,
        forgotten=tuple(runs),
        resumes=len(person.resumes),
        executions=executions,
        left=tuple(path for path in places if path.exists()),
    )


def scrub_database(settings: Settings, run_ids: Sequence[str]) -> bool:
    """For after the session has closed. False if the embedded server's file is still in use."""
    return bool(settings.address) or scrub(EmbeddedServer(settings), run_ids)


def _members(session: Session, run_id: str, record: RunRecord | None) -> list[str]:
    if record is None:
        return [each.run_id for each in session.store.latest("tailor") if each.batch == run_id]
    rows = BatchRequest.model_validate(record.request).applications if record.is_batch else ()
    return [row.run_id for row in rows if row.run_id]
