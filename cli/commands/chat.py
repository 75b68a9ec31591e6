"""`chat`: the plain-language front door."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cli.options import TailorOptions, with_options


@with_options
def chat(
    options: TailorOptions,
    message: Annotated[str | None, Argument(help="One request. Leave it out to converse.")] = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="The resume to work on.")] = None,
) -> None:
    """Say what you want in plain words."""
    from cli.conversation import Conversation
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    Conversation(terminal, options, resume).hold(message).exit(terminal)
