"""`check`: audit a resume, from any tool, against the original that it was made from."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from cli.options import Json

if TYPE_CHECKING:
    from domain.posting import Posting
    from domain.resume import Resume
    from validators.check import SecondOpinion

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
    from validators.check import audit

    second = _second_opinion() if entailment else None
    ours, theirs = _resume(tailored), _resume(against)
    checked = audit(ours, theirs, date.today(), _posting(job) if job else None, second)
    doubts = [f"{tailored.name}: {doubt}" for doubt in ours.doubts]
    doubts += [f"{against.name}: {doubt}" for doubt in theirs.doubts]
    checked = checked.replace(notes=(*checked.notes, *doubts))
    terminal = Terminal(as_json)
    terminal.emit(checked)
    if not as_json:
        show(checked, terminal)
    if checked.untruths():
        raise Exit(1)


def _second_opinion() -> "SecondOpinion":
    from writers import entailment

    entailment.require_installed()
    return entailment


def _resume(path: Path) -> "Resume":
    from documents.resumes import read_resume
    from domain.errors import InputError

    resume = read_resume(path)
    if not resume.positions:
        remedy = "Run `read` on it to see what was understood."
        raise InputError(f"No positions were found in {path}, so it cannot be checked.", remedy)
    return resume


def _posting(job: str) -> "Posting":
    from documents.postings import read_posting
    from domain.errors import InputError
    from matching.postings import understand

    if job.lower().startswith(("http://", "https://")):
        remedy = "Save the posting to a file and pass that, or pass - and paste it."
        raise InputError("`check` uses no network, so --job cannot be a URL.", remedy)
    return understand(read_posting(job))
