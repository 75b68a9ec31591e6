"""`compare`: what enforcement buys, with your model on your resume."""

from typing import Annotated

from typer import Option

from cli.options import Job, ResumeFile, TailorOptions, WriterOptions, with_options

Span = Annotated[str | None, Option(metavar="MIN-MAX", help="As for `tailor`.")]


@with_options
def compare(
    resume: ResumeFile, job: Job, options: WriterOptions, words: Span = None, chars: Span = None
) -> None:
    """Tailor with one unchecked prompt and with the workflow, and measure both. Needs a model."""
    from cli.comparing import compare_ways
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    # Neither side may wait for a person, or end the run, before both are measured.
    unattended = TailorOptions(
        **vars(options), words=words, chars=chars, on_deadlock="recommended", on_exhausted="keep"
    )
    compare_ways(terminal, resume, job, unattended).exit(terminal)
