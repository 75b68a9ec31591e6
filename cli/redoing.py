"""Having a line written again, from the terminal."""

from functools import partial

from app.follow_ups import NotWritten
from app.redo import go_on_with_redo, redo, redo_offline
from app.revise import Revisable
from cli.follow_ups import followed, not_written, opened_run
from cli.results import EXIT_CODES, CommandResult
from cli.terminal import Terminal
from cli.views.revision import show_change
from cli.views.tailoring import show_verdict
from domain.revision import Place


def redo_line(
    terminal: Terminal, opened: Revisable, place: Place, hint: str
) -> CommandResult | None:
    """The command's result, if the redo waits or came to nothing."""
    if opened.has_model:
        start = partial(redo, run=opened, place=place, hint=hint)
        return followed(terminal, opened, start, go_on_with_redo, show_change)
    remedy = "To have it reworded, add --writer paste or --writer gemini."
    terminal.say(f"The offline writer cannot reword, and takes no hint. {remedy}", "cyan")
    try:
        show_change(terminal, redo_offline(opened, place))
    except NotWritten as error:
        return not_written(terminal, opened, error)
    return None


def resume_redo(terminal: Terminal, run_id: str, reply: str | None = None) -> CommandResult:
    """For `attach` and `reply` of a finished run whose redo waits."""
    with opened_run(terminal, run_id) as opened:
        start = partial(go_on_with_redo, run=opened, reply=reply)
        stopped = followed(terminal, opened, start, go_on_with_redo, show_change)
        return stopped or verdict_on(terminal, opened)


def verdict_on(terminal: Terminal, opened: Revisable) -> CommandResult:
    show_verdict(terminal, result := opened.version.result)
    return CommandResult(EXIT_CODES[result.status], result)
