"""Forgetting a run, and saying what is left of it."""

from pathlib import Path

from cli.delivery import shown_path
from cli.ending import CommandResult, in_session
from cli.plan_view import program
from cli.terminal import Terminal
from domain.batch import BatchRequest
from domain.errors import InputError
from domain.frozen import Frozen
from language.counting import counted
from runtime.deletion import erase, scrub
from runtime.runs import find, tell_batch
from runtime.server.embedded import EmbeddedServer
from runtime.session import Session
from runtime.settings import load_settings
from runtime.storage.store import BATCH, RunRecord


class Forgotten(Frozen):
    run_id: str
    forgotten: tuple[str, ...]
    """The run and, for a batch, its postings' runs."""
    executions: int
    left: tuple[Path, ...]


def forget_run(terminal: Terminal, run_id: str) -> CommandResult:
    settings = load_settings()
    ending = in_session(terminal, settings, lambda session: _forget(session, terminal, run_id))
    if settings.address or not isinstance(done := ending.value, Forgotten):
        return ending
    if not scrub(EmbeddedServer(settings), done.forgotten):
        terminal.say(
            "The embedded server's database is in use, so deleted text may linger in unused parts "
            "of its file until a `forget` runs with no other command or worker.",
            "yellow",
        )
    return ending


async def _forget(session: Session, terminal: Terminal, run_id: str) -> CommandResult:
    store = session.store
    record: RunRecord | None = None
    try:
        record = await find(session, run_id)
    except InputError:
        if not store.folder(run_id).is_dir():  # else its record is damaged, and goes all the same
            raise
    runs = [run_id, *_members(session, run_id, record)]
    if record:
        await tell_batch(session, record)
    with terminal.console.status("Deleting"):
        executions = await erase(session, runs)
    for each in reversed(runs):
        store.remove(each)

    members = f" and its {counted(len(runs) - 1, 'run')}" if runs[1:] else ""
    terminal.say(
        f"Forgot {run_id}{members}: the stored data, and "
        f"{counted(executions, 'Temporal execution')}."
    )
    left = (record.out,) if record and record.out.exists() else ()
    if record and left:
        terminal.say(f"Your files in {shown_path(record.out)}/ are left for you to delete.")
    if record and record.batch and store.folder(record.batch).is_dir():
        terminal.say(
            f"Its batch still holds your resume and this posting: {program()} forget {record.batch}"
        )
    value = Forgotten(run_id=run_id, forgotten=tuple(runs), executions=executions, left=left)
    return CommandResult(0, value)


def _members(session: Session, run_id: str, record: RunRecord | None) -> list[str]:
    if record is None:
        return [each.run_id for each in session.store.latest("tailor") if each.batch == run_id]
    if record.workflow != BATCH:
        return []
    applications = BatchRequest.model_validate(record.request).applications
    return [each.run_id for each in applications if each.run_id]
