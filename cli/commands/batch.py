"""`batch`: one resume, many postings."""

from typing import Annotated

from typer import Option

from cli.options import Jobs, ResumeFile, TailorOptions, or_stdin, with_options


@with_options
def batch(
    resume: ResumeFile,
    jobs: Jobs,
    options: TailorOptions,
    min_fit: Annotated[
        int, Option(min=0, max=100, metavar="N", help="Skip postings whose fit is under N.")
    ] = 0,
    at_once: Annotated[
        int, Option(min=1, max=50, metavar="N", help="How many postings are worked on together.")
    ] = 4,
) -> None:
    """Tailor a resume to many postings, each in a folder of its own."""
    from app.batch import prepare_batch
    from cli.inputs import settings_for
    from cli.starting import run_new
    from cli.terminal import Terminal
    from cli.views.progress import ProgressView

    terminal, settings = Terminal(options.as_json), settings_for(options)
    given, tell = [or_stdin(job) for job in jobs], ProgressView(terminal)
    with terminal.console.status("Reading the postings"):
        new = prepare_batch(
            settings, resume, given, tell, options.out, options.review_plan, min_fit, at_once
        )
    run_new(terminal, new, options.detach).exit(terminal)
