"""`compare`: what enforcement buys, with your model on your resume."""

from typing import Annotated

from typer import Option

from cli.options import Job, ResumeFile, TailorOptions, WriterOptions, or_stdin, with_options

Span = Annotated[str | None, Option(metavar="MIN-MAX", help="As for `tailor`.")]


@with_options
def compare(
    resume: ResumeFile, job: Job, options: WriterOptions, words: Span = None, chars: Span = None
) -> None:
    """Tailor with one unchecked prompt and with the workflow, and measure both. Needs a model."""
    from app.prepare import prepare_comparison
    from cli.inputs import settings_for
    from cli.starting import run_new
    from cli.terminal import Terminal
    from cli.views.progress import ProgressView

    terminal = Terminal(options.as_json)
    settings = settings_for(TailorOptions(**vars(options), words=words, chars=chars))
    new = prepare_comparison(settings, resume, or_stdin(job), ProgressView(terminal), options.out)
    run_new(terminal, new).exit(terminal)
