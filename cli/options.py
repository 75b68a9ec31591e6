"""Arguments and options that several commands share."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from domain.look import MOST_PAGES, Paper, ThemeName
from domain.writers import Provider

if TYPE_CHECKING:
    from app.postings import Upload

ResumeFile = Annotated[Path, Argument(metavar="RESUME", help="The resume or job history.")]
Job = Annotated[str, Argument(metavar="JOB", help="A posting: a file, a URL, or - for stdin.")]
Jobs = Annotated[list[str], Argument(metavar="JOB...", help="Postings: files, folders or URLs.")]
RunId = Annotated[str, Argument(metavar="RUN", help="A run's id, as `list` shows it.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value; all else goes to stderr.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="Where the files go. [default: out/RUN]")]
Theme = Annotated[ThemeName | None, Option(help="The look of the PDF and DOCX. [default: modern]")]
PaperSize = Annotated[Paper | None, Option(help="[default: by the resume's phone number]")]
Pages = Annotated[
    int | None,
    Option(min=0, max=MOST_PAGES, metavar="N", help="Fit on N pages at most. 0 is any number."),
]


@dataclass(frozen=True)
class WriterOptions:
    writer: Annotated[
        Provider | None,
        Option(help="Who writes. [default: a model if one is set up, else offline]"),
    ] = None
    offline: Annotated[bool, Option("--offline", help="Short for --writer offline.")] = False
    pattern: Annotated[
        Literal["loop", "agent"] | None,
        Option(help="How the model corrects itself. [default: loop]"),
    ] = None
    out: Out = None
    as_json: Json = False


@dataclass(frozen=True)
class FitOptions(WriterOptions):
    entailment: Annotated[
        bool | None, Option(help="Let a local entailment model confirm related work.")
    ] = None


@dataclass(frozen=True)
class TailorOptions(WriterOptions):
    rules: Annotated[
        Literal["strict", "natural"] | None,
        Option(help="natural keeps your bullets, whatever their length. [default: strict]"),
    ] = None
    words: Annotated[
        str | None, Option(metavar="MIN-MAX", help="Word budget. [default: 350-500]")
    ] = None
    chars: Annotated[
        str | None, Option(metavar="MIN-MAX", help="Length of a bullet. [default: 100-210]")
    ] = None
    drafting: Annotated[
        Literal["together", "per-position"] | None,
        Option(help="One call for all positions, or one each. [default: together, unless local]"),
    ] = None
    pages: Pages = None
    theme: Theme = None
    paper: PaperSize = None
    review_plan: Annotated[bool, Option("--review-plan", help="Wait for approval of any plan.")] = (
        False
    )
    on_deadlock: Annotated[
        Literal["ask", "wait", "recommended"] | None,
        Option(help="When the limits cannot be met. [default: ask on a terminal, else wait]"),
    ] = None
    on_exhausted: Annotated[
        Literal["keep", "fail"] | None,
        Option(help="When corrections run out: keep your own words, or fail. [default: keep]"),
    ] = None
    entailment: Annotated[
        bool | None, Option(help="Also check each draft with a local entailment model.")
    ] = None
    detach: Annotated[bool, Option("--detach", help="Leave the run to a running worker.")] = False


def or_stdin(argument: str) -> "str | Upload":
    """`-` stands for standard input."""
    from app.postings import Upload

    return Upload(sys.stdin.buffer, "-", "Standard input") if argument == "-" else argument


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Offer each field of a command's `options` dataclass as a flag. Typer has no such groups."""
    own = dict(inspect.signature(command).parameters)
    group = own.pop("options").annotation
    flags = inspect.signature(group).parameters

    @wraps(command)
    def spread(**given: Any) -> None:
        command(options=group(**{name: given.pop(name) for name in flags}), **given)

    parameters = [*own.values(), *flags.values()]
    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return spread
