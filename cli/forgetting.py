"""`forget`, for a run or for a person."""

from app.forget import (
    Forgotten,
    ForgottenPerson,
    forget,
    forget_person,
    scrub_database,
)
from app.people import person_named
from app.session import Session, settings_with
from app.wording import counted, program
from cli.results import CommandResult
from cli.session import in_session
from cli.terminal import Terminal
from cli.views.files import shown_path
from domain.errors import InputError


def forget_now(run_id: str | None, name: str | None, as_json: bool) -> None:
    if (run_id is None) == (name is None):
        raise InputError("`forget` takes a run or a person.", "Give RUN, or --person NAME.")
    terminal, settings = Terminal(as_json), settings_with()
    person = None if name is None else person_named(settings, name)

    async def work(session: Session) -> Forgotten | ForgottenPerson:
        with terminal.console.status("Deleting"):
            return await (
                forget_person(session, person) if person else forget(session, run_id or "")
            )

    if isinstance(done := in_session(terminal, settings, work), CommandResult):
        done.exit(terminal)
    terminal.say(f"Forgot {_what(done)}, and {counted(done.executions, 'Temporal execution')}.")
    for path in done.left:
        shown = f"{shown_path(path)}{'/' * path.is_dir()}"
        terminal.say(f"Your files in {shown} are left for you to delete.")
    if isinstance(done, Forgotten) and done.batch:
        command = f"{program()} forget {done.batch}"
        terminal.say(f"Its batch still holds your resume and this posting: {command}")
    if not scrub_database(settings, done.forgotten):
        terminal.say(
            "The embedded server's database is in use, so deleted text may linger in unused parts "
            "of its file until a `forget` runs with no other command or worker.",
            "yellow",
        )
    terminal.emit(done)


def _what(done: Forgotten | ForgottenPerson) -> str:
    if isinstance(done, ForgottenPerson):
        runs, resumes = counted(len(done.forgotten), "run"), counted(done.resumes, "kept resume")
        return f"{done.person}: {runs}, {resumes}"
    members = f" and its {counted(len(done.forgotten) - 1, 'run')}" if done.forgotten[1:] else ""
    return f"{done.run_id}{members}: the stored data"
