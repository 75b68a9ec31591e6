"""`analyze`: what is wrong with a resume, before any posting."""

from cli.options import ResumeFile, WriterOptions, with_options


@with_options
def analyze(resume: ResumeFile, options: WriterOptions) -> None:
    """Grade a resume, export its job history and write a Master Summary."""
    from cli.starting import analyze_resume
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    analyze_resume(terminal, resume, options).exit(terminal)
