"""`fit`: should I apply?"""

from typing import Annotated

from typer import Option

from cli.options import FitOptions, Jobs, ResumeFile, or_stdin, with_options


@with_options
def fit(
    resume: ResumeFile,
    jobs: Jobs,
    options: FitOptions,
    ask: Annotated[
        bool, Option("--ask", help="Answer questions about the gaps, then score again.")
    ] = False,
) -> None:
    """Should I apply? Score a posting, or rank several."""
    from app.postings import postings_from
    from app.wording import counted
    from cli.questions import ask_about_gaps
    from cli.starting import assess_fit
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    postings, unreadable = postings_from([or_stdin(job) for job in jobs])
    result, report = assess_fit(terminal, resume, postings, unreadable, options)
    if report and ask and ask_about_gaps(terminal, report.gaps):
        result, _ = assess_fit(terminal, resume, postings, unreadable, options)
    elif report and not ask and report.gaps.questions:
        offer = f"`fit --ask` asks about {counted(len(report.gaps.questions), 'gap')}."
        terminal.say(f"Is your resume silent on something you have done? {offer}", "dim")
    result.exit(terminal)
