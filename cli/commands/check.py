"""`check`: audit a resume, from any tool, against the original that it was made from."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from cli.options import Json, or_stdin

Tailored = Annotated[Path, Argument(metavar="TAILORED", help="The resume to audit.")]
Against = Annotated[Path, Option(metavar="ORIGINAL", help="The resume or job history behind it.")]
Job = Annotated[
    str | None,
    Option(metavar="JOB", help="The posting (a file, or - for stdin), to find planted keywords."),
]
Entailment = Annotated[
    bool, Option("--entailment", help="Also ask a local entailment model, which hears appeals too.")
]


def check(
    tailored: Tailored,
    against: Against,
    job: Job = None,
    entailment: Entailment = False,
    as_json: Json = False,
) -> None:
    """Find what a tailored resume claims and the original does not. Exits 1 if there is any."""
    from app.check import check_resume
    from cli.terminal import Terminal
    from cli.views.check import show_audit

    checked = check_resume(tailored, against, or_stdin(job) if job else None, entailment)
    terminal = Terminal(as_json)
    terminal.emit(checked)
    if not as_json:
        show_audit(terminal, checked)
    if checked.untruths():
        raise Exit(1)
