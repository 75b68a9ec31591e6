"""Starting a run from the terminal, and staying with it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.delivery import warm_up
from app.fit import FitReport, prepare_fit
from app.postings import Job
from app.prepare import prepare_analysis, prepare_tailoring
from app.session import Session, keep_quiet
from app.starting import NewRun
from app.state import RunState
from app.wording import program
from cli.answering import with_answers
from cli.inputs import settings_for
from cli.options import TailorOptions, WriterOptions
from cli.results import CommandResult
from cli.session import in_session, until_stopped
from cli.terminal import Terminal
from cli.views.fit import show_changes, show_fits
from cli.views.progress import ProgressView
from cli.views.run import conclude
from domain.errors import InputError
from domain.posting import Posting

if TYPE_CHECKING:
    from app.batch import NewBatch


def run_new(terminal: Terminal, new: "NewRun | NewBatch", detach: bool = False) -> CommandResult:
    on_deadlock, view = new.settings.on_deadlock, ProgressView(terminal)
    ask = on_deadlock == "ask" or (terminal.interactive and on_deadlock != "wait")

    async def work(session: Session) -> CommandResult:
        from app.runs import follow

        record = await new.start(session, view, detach)
        if detach:
            run_id, writer = record.run_id, record.provider
            terminal.say(f"Started {run_id}. For its files: {program()} attach {run_id}")
            return CommandResult(0, {"run_id": run_id, "status": "running", "writer": writer})
        if record.workflow == "TailorResume":
            warm_up()
        with view.live():
            state = await follow(session, record, view)
            return conclude(terminal, await with_answers(session, terminal, view, state, ask))

    return in_session(terminal, new.settings, work)


def tailor_resume(
    terminal: Terminal, resume: Path, job: Job, options: TailorOptions
) -> CommandResult:
    settings, tell = settings_for(options), ProgressView(terminal)
    new = prepare_tailoring(settings, resume, job, tell, options.out, options.review_plan)
    return run_new(terminal, new, options.detach)


def analyze_resume(terminal: Terminal, resume: Path, options: WriterOptions) -> CommandResult:
    new = prepare_analysis(settings_for(options), resume, ProgressView(terminal), options.out)
    return run_new(terminal, new)


def assess_fit(
    terminal: Terminal,
    resume: Path,
    postings: Sequence[Posting],
    unreadable: dict[str, InputError],
    options: WriterOptions,
) -> tuple[CommandResult, FitReport | None]:
    view = ProgressView(terminal)
    new = prepare_fit(settings_for(options), resume, postings, unreadable, view, options.out)

    async def work(session: Session) -> FitReport | CommandResult:
        with view.live():
            found = await new.assess(session, view, partial(with_answers, session, terminal, view))
        return conclude(terminal, found) if isinstance(found, RunState) else found

    if new.needs_session():
        report = in_session(terminal, new.settings, work)
    else:
        keep_quiet()
        with view.live():
            report = until_stopped(new.settings, new.assess_here(view))
    if isinstance(report, CommandResult):
        return report, None
    show_fits(terminal, report.result)
    for changes in report.changes:
        show_changes(terminal, changes)
    for error in unreadable.values():
        terminal.say(f"Not ranked: {error}", "yellow")
    return CommandResult(0, report.as_json()), report
