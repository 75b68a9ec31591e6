"""`tailor`: the main job."""

from cli.options import Job, ResumeFile, TailorOptions, with_options


@with_options
def tailor(resume: ResumeFile, job: Job, options: TailorOptions) -> None:
    """Tailor a resume to a posting, and write it out with its audit."""
    from cli.inputs import posting_from
    from cli.tailoring import tailor_resume
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    tailor_resume(terminal, resume, lambda: posting_from(job), options).exit(terminal)
