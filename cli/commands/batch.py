"""`batch`: one resume, many postings."""

from typing import Annotated

from typer import Argument, Option

from cli.options import ResumeFile, TailorOptions, with_options


@with_options
def batch(
    resume: ResumeFile,
    jobs: Annotated[
        list[str], Argument(metavar="JOB...", help="Postings: files, folders or URLs.")
    ],
    options: TailorOptions,
    min_fit: Annotated[
        int, Option(min=0, max=100, metavar="N", help="Skip postings whose fit is under N.")
    ] = 0,
    at_once: Annotated[
        int, Option(min=1, max=50, metavar="N", help="How many postings are worked on together.")
    ] = 4,
) -> None:
    """Tailor a resume to many postings, each in a folder of its own."""
    from cli.batching import tailor_batch
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    tailor_batch(terminal, resume, jobs, options, min_fit, at_once).exit(terminal)
