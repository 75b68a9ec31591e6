"""The commands that see, follow and decide runs."""

import sys
from typing import Annotated

from typer import Argument, Option

from cli.options import Json, Out, RunId, or_stdin


def list_(as_json: Json = False) -> None:
    """List the runs, newest first."""
    from cli.runs import run_command, show_runs

    run_command(as_json, show_runs)


def status(run: RunId, as_json: Json = False) -> None:
    """Show where a run stands."""
    from cli.runs import show_status

    show_status(run, as_json)


def attach(run: RunId, out: Out = None, as_json: Json = False) -> None:
    """Follow a run to its end and write its files. Wakes a paused run."""
    from cli.runs import attach_run

    attach_run(run, out, None, as_json)


def approve(
    run: RunId,
    option: Annotated[int | None, Option(metavar="N", help="Take this alternative.")] = None,
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Approve a waiting run's plan, then follow the run."""
    from cli.runs import attach_run
    from domain.decision import Choice

    choice = Choice(action="approve" if option is None else "option", option=option)
    attach_run(run, out, choice, as_json)


def reply(
    run: RunId,
    file: Annotated[
        str, Argument(metavar="[FILE]", help="The chat's answer; - is standard input.")
    ] = "-",
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Send a chat model's answer to a run of --writer paste, then follow the run."""
    from cli.runs import attach_run, reply_to_run

    if file == "-" and sys.stdin.isatty() and (sys.stderr if as_json else sys.stdout).isatty():
        attach_run(run, out, None, as_json)
    reply_to_run(run, or_stdin(file), out, as_json)


def reallocate(
    run: RunId,
    counts: Annotated[list[str], Argument(metavar="P1=4...", help="Bullets for each position.")],
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Change a waiting plan's bullets, and show the new plan for approval."""
    from cli.inputs import reallocation_from
    from cli.runs import attach_run

    attach_run(run, out, reallocation_from(counts), as_json)


def cancel(run: RunId, as_json: Json = False) -> None:
    """Stop a run."""
    from cli.runs import cancel_run, run_command

    run_command(as_json, lambda session, terminal: cancel_run(session, terminal, run))


def forget(
    run: Annotated[str | None, Argument(metavar="[RUN]", help="As `list` shows it.")] = None,
    person: Annotated[
        str | None, Option(metavar="NAME", help="Everything stored for this name, e-mail or phone.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Delete a run's stored data and its Temporal history. Its output folder stays."""
    from cli.forgetting import forget_now

    forget_now(run, person, as_json)
