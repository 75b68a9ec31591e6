"""The commands, and the one place where an error becomes a message and an exit code."""

import atexit
import gc
import io
import sys
from collections.abc import Callable, Sequence

from typer import Typer

from cli.commands import (
    analyze,
    applications,
    batch,
    chat,
    check,
    compare,
    extract,
    fit,
    letter,
    mcp,
    read,
    revise,
    runs,
    tailor,
    web,
    worker,
)
from domain.errors import InputError

COMMANDS: dict[str, Callable[..., None]] = {
    "web": web.web,
    "mcp": mcp.mcp,
    "tailor": tailor.tailor,
    "fit": fit.fit,
    "analyze": analyze.analyze,
    "chat": chat.chat,
    "batch": batch.batch,
    "revise": revise.revise,
    "letter": letter.letter,
    "check": check.check,
    "read": read.read,
    "extract": extract.extract,
    "compare": compare.compare,
    "track": applications.track,
    "applications": applications.applications,
    "list": runs.list_,
    "status": runs.status,
    "attach": runs.attach,
    "approve": runs.approve,
    "reply": runs.reply,
    "reallocate": runs.reallocate,
    "cancel": runs.cancel,
    "forget": runs.forget,
    "worker": worker.worker,
}
BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> None:
    # Most objects come from imports and last until the end, so looking for garbage is wasted time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app = Typer(
        help="Tailor a resume to a job posting. The model writes; code enforces every rule.",
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name, command in COMMANDS.items():
        app.command(name)(command)
    try:
        app(arguments)
    except InputError as error:
        from cli.terminal import Terminal

        terminal = Terminal(as_json=True)
        terminal.say(f"Error: {error}", "red")
        if "--json" in (arguments or sys.argv):
            terminal.emit({"error": error.cause, "remedy": error.remedy})
        sys.exit(BAD_INPUT)
