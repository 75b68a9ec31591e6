"""`check`: audit a resume, from any tool, against the original that it was made from."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from cli.options import Json

if TYPE_CHECKING:
    from domain.posting import Posting

Tailored = Annotated[Path, Argument(metavar="TAILORED", help="The resume to audit.")]
Against = Annotated[Path, Option(metavar="ORIGINAL", help="The resume or job history behind it.")]
Job = Annotated[
    str | None,
    Option(metavar="JOB", help="The posting (a file, or - for stdin), to find planted keywords."),
]
Entailment = Annotated[
    bool, Option("--entailment", help="Also ask a local entailment model, which can only reject.")
]


def check(
    tailored: Tailored,
    against: Against,
    job: Job = None,
    entailment: Entailment = False,
    as_json: Json = False,
) -> None:
    """Find what a tailored resume claims and the original does not. Exits 1 if there is any."""
    from datetime import date

    from cli.check_view import show
    from cli.terminal import Terminal
    from documents.resumes import read_resume
    from domain.errors import InputError
    from validators.audit import audit

    second = None
    if entailment:
        from writers import entailment as second

        second.require_installed()
    resumes = [read_resume(path) for path in (tailored, against)]
    for path, resume in zip((tailored, against), resumes, strict=True):
        if not resume.positions:
            remedy = "Run `read` on it to see what was understood."
            raise InputError(f"No positions were found in {path}, so it cannot be checked.", remedy)
    checked = audit(resumes[0], resumes[1], date.today(), _posting(job) if job else None, second)
    doubts = (f"{p.name}: {d}" for p, r in zip((tailored, against), resumes, strict=True) for d in r.doubts)
    checked = checked.but(notes=(*checked.notes, *doubts))
    terminal = Terminal(as_json)
    terminal.emit(checked)
    if not as_json:
        show(checked, terminal)
    if checked.untruths():
        raise Exit(1)


def _posting(job: str) -> "Posting":
    from documents.postings import read_posting
    from domain.errors import InputError
    from planning.postings import understand

    if job.lower().startswith(("http://", "https://")):
        remedy = "Save the posting to a file and pass that, or pass - and paste it."
        raise InputError("`check` uses no network, so --job cannot be a URL.", remedy)
    return understand(read_posting(job))
