"""Following a redo or a letter at the terminal, through any prompts that it has."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from app.follow_ups import NotWritten
from app.revise import Revisable
from app.session import Session
from app.state import RunState
from cli.session import EXIT_CODES, CommandResult, in_session
from cli.terminal import Terminal
from cli.views.progress import ProgressView
from cli.views.run import conclude

Done = TypeVar("Done")


def followed(
    terminal: Terminal,
    opened: Revisable,
    start: Callable[[Session], Awaitable[Done | RunState]],
    go_on: Callable[[Session, Revisable], Awaitable[Done | RunState]],
) -> Done | CommandResult:
    """The command's result instead, if it waits or came to nothing."""
    view = opened.tell = ProgressView(terminal)

    async def work(session: Session) -> Done | CommandResult:
        with view.live():
            outcome = await start(session)
            while isinstance(outcome, RunState):
                from cli.pasting import ask_for_reply

                view.clear()
                if not (terminal.interactive and await ask_for_reply(session, terminal, outcome)):
                    return conclude(terminal, outcome)
                outcome = await go_on(session, opened)
            return outcome

    try:
        return in_session(terminal, opened.settings, work)
    except NotWritten as error:
        return not_written(terminal, opened, error)


def not_written(terminal: Terminal, opened: Revisable, error: NotWritten) -> CommandResult:
    again = " Then give the command again." * (error.status == "paused")
    terminal.say(f"Nothing was changed. {error.cause}{again}", "yellow")
    value = {"run_id": opened.record.run_id, "status": error.status, "error": error.cause}
    return CommandResult(EXIT_CODES[error.status], value)
