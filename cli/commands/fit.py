"""`fit`: should I apply?"""

from typing import Annotated

from typer import Argument, Option

from cli.options import ResumeFile, WriterOptions, with_options


@with_options
def fit(
    resume: ResumeFile,
    jobs: Annotated[
        list[str], Argument(metavar="JOB...", help="Postings: files, folders or URLs.")
    ],
    options: WriterOptions,
    ask: Annotated[
        bool, Option("--ask", help="Answer questions about the gaps, then score again.")
    ] = False,
) -> None:
    """Should I apply? Score a posting, or rank several."""
    from cli.fitting import assess_fit, close_gaps
    from cli.inputs import postings_from
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    postings, unreadable = postings_from(jobs)
    ending, fits = assess_fit(terminal, resume, postings, unreadable, options)
    if fits and close_gaps(terminal, resume, fits, ask):
        ending, _ = assess_fit(terminal, resume, postings, unreadable, options)
    ending.exit(terminal)
