"""The commands about runs that have started. A finished run is shown without a server."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from app.delivery import deliver_stored
from app.follow_ups import cancel_follow_up
from app.postings import Upload
from app.session import Session, settings_with
from app.state import finished_run
from cli.answering import with_answers
from cli.follow_ups import opened_run
from cli.letters import resume_letter
from cli.redoing import resume_redo
from cli.results import CommandResult
from cli.session import in_session
from cli.terminal import Terminal
from cli.views.batch import show_batch
from cli.views.progress import ProgressView
from cli.views.run import conclude, show_state
from domain.batch import Batch
from domain.decision import Choice


def run_command(
    as_json: bool, work: Callable[[Session, Terminal], Awaitable[CommandResult]]
) -> None:
    terminal = Terminal(as_json)
    in_session(terminal, settings_with(), lambda session: work(session, terminal)).exit(terminal)


async def show_runs(session: Session, terminal: Terminal) -> CommandResult:
    from app.runs import list_runs

    runs = await list_runs(session)
    rows = [
        (
            *(run.run_id, run.status, f"{run.started.astimezone():%Y-%m-%d %H:%M}", run.owner),
            ", ".join(filter(None, (run.title, run.company))),
        )
        for run in runs
    ]
    if rows:
        terminal.table([("Run", "Status", "Started", "Person", "Job"), *rows], whole=1)
    else:
        terminal.say("There are no runs yet.")
    return CommandResult(0, runs)


def show_status(run_id: str, as_json: bool) -> None:
    async def look(session: Session, terminal: Terminal) -> CommandResult:
        from app.runs import look_at

        return show_state(terminal, await look_at(session, run_id))

    if state := finished_run(settings_with(), run_id):
        show_state(terminal := Terminal(as_json), state).exit(terminal)
    run_command(as_json, look)


def attach_run(run_id: str, out: Path | None, choice: Choice | None, as_json: bool) -> None:
    if not (choice or out) and (resume := _follow_up_of(run_id)):
        resume(terminal := Terminal(as_json), run_id, None).exit(terminal)
    if not choice and (state := deliver_stored(settings_with(), run_id, out)):
        conclude(terminal := Terminal(as_json), state).exit(terminal)
    run_command(as_json, lambda s, terminal: resume_run(s, terminal, run_id, out, choice))


def _follow_up_of(run_id: str) -> Callable[[Terminal, str, str | None], CommandResult] | None:
    """What goes on with the redo or the letter that a finished run has waiting."""
    state = finished_run(settings_with(), run_id)
    if not (state and state.record.waiting):
        return None
    return resume_redo if state.record.redo else resume_letter


async def resume_run(
    session: Session, terminal: Terminal, run_id: str, out: Path | None, choice: Choice | None
) -> CommandResult:
    from app.runs import attach

    with (view := ProgressView(terminal)).live():
        state = await attach(session, run_id, view, out, choice)
        state = await with_answers(session, terminal, view, state, terminal.interactive)
        return conclude(terminal, state)


def reply_to_run(run_id: str, source: str | Upload, out: Path | None, as_json: bool) -> None:
    from app.paste import read_reply, send_reply

    text = read_reply(source)
    if resume := _follow_up_of(run_id):
        resume(terminal := Terminal(as_json), run_id, text).exit(terminal)

    async def work(session: Session, terminal: Terminal) -> CommandResult:
        await send_reply(session, run_id, text)
        return await resume_run(session, terminal, run_id, out, None)

    run_command(as_json, work)


async def cancel_run(session: Session, terminal: Terminal, run_id: str) -> CommandResult:
    from app.runs import cancel

    if _follow_up_of(run_id):
        with opened_run(terminal, run_id) as opened:
            what = "redo" if opened.record.redo else "letter"
            await cancel_follow_up(session, opened)
        terminal.say(f"The {what} was cancelled. {run_id} is as it was.")
        return CommandResult(0, {"run_id": run_id, "status": opened.record.status})
    state = await cancel(session, run_id, ProgressView(terminal))
    if isinstance(state.result, Batch):
        show_batch(terminal, state.result, state.record.index)
    terminal.say(f"{run_id} was cancelled.")
    return CommandResult(0, {"run_id": run_id, "status": "cancelled"})
