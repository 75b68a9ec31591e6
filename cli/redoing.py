"""Having a line written again, from the terminal."""

from collections.abc import Awaitable, Callable

from app.follow_ups import NotWritten
from app.redo import go_on_with_redo, redo, redo_offline
from app.revise import Change, Revisable, revisable
from app.session import Session, settings_with
from app.state import RunState
from cli.follow_ups import followed, not_written
from cli.session import EXIT_CODES, CommandResult
from cli.terminal import Terminal
from cli.views.progress import ProgressView
from cli.views.revision import show_change
from cli.views.tailoring import show_verdict
from domain.revision import Place
from domain.writers import PROFILES

Start = Callable[[Session], Awaitable[Change | RunState]]


def redo_line(
    terminal: Terminal, opened: Revisable, place: Place, hint: str
) -> CommandResult | None:
    """The command's result, if the redo waits or came to nothing."""
    if PROFILES[opened.settings.writer or "offline"].uses_model:
        return _with_model(terminal, opened, lambda session: redo(session, opened, place, hint))
    remedy = "To have it reworded, add --writer paste or --writer gemini."
    terminal.say(f"The offline writer cannot reword, and takes no hint. {remedy}", "cyan")
    try:
        show_change(terminal, redo_offline(opened, place))
    except NotWritten as error:
        return not_written(terminal, opened, error)
    return None


def resume_redo(terminal: Terminal, run_id: str, reply: str | None = None) -> CommandResult:
    """For `attach` and `reply` of a finished run whose redo waits."""

    async def go_on(session: Session) -> Change | RunState:
        from app.paste import send_reply

        if reply is not None:
            await send_reply(session, run_id, reply)
        return await go_on_with_redo(session, opened)

    with revisable(settings_with(), run_id, ProgressView(terminal)) as opened:
        return _with_model(terminal, opened, go_on) or verdict_on(terminal, opened)


def verdict_on(terminal: Terminal, opened: Revisable) -> CommandResult:
    show_verdict(terminal, result := opened.version.result)
    return CommandResult(EXIT_CODES[result.status], result)


def _with_model(terminal: Terminal, opened: Revisable, start: Start) -> CommandResult | None:
    change = followed(terminal, opened, start, go_on_with_redo)
    if isinstance(change, CommandResult):
        return change
    show_change(terminal, change)
    return None
