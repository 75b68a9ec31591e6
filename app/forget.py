"""Deleting a run from the home folder and from Temporal. Its output folder stays."""

from pathlib import Path

from pydantic import Field

from domain.batch import BatchRequest
from domain.errors import InputError
from domain.frozen import Frozen
from runtime.deletion import erase, scrub
from runtime.runs import find, tell_batch
from runtime.server.embedded import EmbeddedServer
from runtime.session import Session
from runtime.settings import Settings
from runtime.storage.store import RunRecord


class Forgotten(Frozen):
    run_id: str
    forgotten: tuple[str, ...]
    """The run and, for a batch, its postings' runs."""
    executions: int
    left: tuple[Path, ...]
    batch: str = Field("", exclude=True)
    """Its batch, if that still holds the resume and the posting."""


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
    left = (record.out,) if record and record.out.exists() else ()
    batch = record.batch if record and record.batch and store.folder(record.batch).is_dir() else ""
    return Forgotten(run_id=run_id, forgotten=runs, executions=executions, left=left, batch=batch)


def scrub_database(settings: Settings, done: Forgotten) -> bool:
    """For after the session has closed. False if the embedded server's file is still in use."""
    return bool(settings.address) or scrub(EmbeddedServer(settings), done.forgotten)


def _members(session: Session, run_id: str, record: RunRecord | None) -> list[str]:
    if record is None:
        return [each.run_id for each in session.store.latest("tailor") if each.batch == run_id]
    rows = BatchRequest.model_validate(record.request).applications if record.is_batch else ()
    return [row.run_id for row in rows if row.run_id]
