"""The commands that see, follow and decide runs."""

from typing import Annotated

from typer import Argument, Option

from cli.options import Json, Out, RunId


def list_(as_json: Json = False) -> None:
    """List the runs, newest first."""
    from cli.managing import command, show_runs

    command(as_json, show_runs)


def status(run: RunId, as_json: Json = False) -> None:
    """Show where a run stands."""
    from cli.managing import command, show_status

    command(as_json, show_status, run)


def attach(run: RunId, out: Out = None, as_json: Json = False) -> None:
    """Follow a run to its end and write its files. Wakes a paused run."""
    from cli.managing import command, resume_run

    command(as_json, resume_run, run, out, None)


def approve(
    run: RunId,
    option: Annotated[int | None, Option(metavar="N", help="Take this alternative.")] = None,
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Approve a waiting run's plan, then follow the run."""
    from cli.managing import command, resume_run
    from domain.decision import Choice

    choice = Choice(action="approve" if option is None else "option", option=option)
    command(as_json, resume_run, run, out, choice)


def reallocate(
    run: RunId,
    counts: Annotated[list[str], Argument(metavar="P1=4...", help="Bullets for each position.")],
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Change a waiting plan's bullets, and show the new plan for approval."""
    from cli.inputs import reallocation_from
    from cli.managing import command, resume_run

    command(as_json, resume_run, run, out, reallocation_from(counts))


def cancel(run: RunId, as_json: Json = False) -> None:
    """Stop a run."""
    from cli.managing import cancel_run, command

    command(as_json, cancel_run, run)
