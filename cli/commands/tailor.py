"""`tailor`: the main job."""

from cli.options import Job, ResumeFile, TailorOptions, or_stdin, with_options


@with_options
def tailor(resume: ResumeFile, job: Job, options: TailorOptions) -> None:
    """Tailor a resume to a posting, and write it out with its audit."""
    from cli.starting import tailor_resume
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    tailor_resume(terminal, resume, or_stdin(job), options).exit(terminal)
