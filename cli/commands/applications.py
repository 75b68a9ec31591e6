"""`track` and `applications`: what was sent where, and what came of it. They need no server."""

import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from typer import Option

from cli.options import Json, RunId
from domain.errors import InputError
from domain.tracking import Outcome

if TYPE_CHECKING:
    from app.applications import JobApplication


def track(
    run: RunId,
    status: Annotated[Outcome, Option(help="What happened.")],
    date: Annotated[
        datetime | None,
        Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="When. [default: today]"),
    ] = None,
    note: Annotated[str, Option(metavar="TEXT", help="Added to its notes.")] = "",
    as_json: Json = False,
) -> None:
    """Record what happened to an application, and keep a copy of the files that were sent."""
    from app import applications as stored
    from app.session import settings_with
    from cli.terminal import Terminal

    terminal = Terminal(as_json)
    tracked = stored.track(settings_with(), run, status, date.date() if date else None, note)
    terminal.say(f"{_job(tracked) or run}: {tracked.status}, {tracked.date}.")
    terminal.emit(tracked)


def applications(
    as_csv: Annotated[bool, Option("--csv", help="Print them for a spreadsheet.")] = False,
    as_json: Json = False,
) -> None:
    """List what was sent where, and for whom, newest first."""
    from app import applications as stored
    from app.session import settings_with
    from cli.terminal import Terminal

    if as_csv and as_json:
        raise InputError("--csv and --json both print to standard output.", "Give one of them.")
    terminal, found = Terminal(as_json), stored.applications(settings_with())
    if as_csv:
        sys.stdout.buffer.write(stored.as_csv(found))
    elif as_json:
        terminal.emit(found)
    elif found:
        headings = ("Run", "Person", "Job", "Fit", "Status", "Date", "Notes")
        terminal.table([headings, *map(_row, found)], whole=1)
    else:
        terminal.say("There are no applications yet. `tailor` makes one.")


def _row(each: "JobApplication") -> tuple[str, ...]:
    notes = (*each.notes, *["The resume has changed since."] * each.resume_changed)
    fit = "" if each.fit is None else str(each.fit)
    return each.run_id, each.owner, _job(each), fit, each.status, str(each.date), "\n".join(notes)


def _job(each: "JobApplication") -> str:
    return ", ".join(filter(None, (each.title, each.company)))
