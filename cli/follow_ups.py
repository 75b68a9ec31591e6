"""Following a redo or a letter at the terminal, through any prompts that it has."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from app.follow_ups import NotWritten
from app.revise import Revisable, revisable
from app.session import Session, confirm_writer, settings_with
from app.state import RunState
from cli.results import EXIT_CODES, CommandResult
from cli.session import in_session
from cli.terminal import Terminal
from cli.views.progress import ProgressView
from cli.views.run import conclude
from domain.writers import Provider

Done = TypeVar("Done")
Shown = TypeVar("Shown")


@contextmanager
def opened_run(terminal: Terminal, run: str, writer: Provider | None = None) -> Iterator[Revisable]:
    with revisable(settings_with(), run, ProgressView(terminal)) as opened:
        if writer:
            opened.use_writer(writer)
            confirm_writer(opened.settings)
        yield opened


def followed(
    terminal: Terminal,
    opened: Revisable,
    start: Callable[[Session], Awaitable[Done | RunState]],
    go_on: Callable[[Session, Revisable], Awaitable[Done | RunState]],
    show: Callable[[Terminal, Done], Shown],
) -> Shown | CommandResult:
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
        done = in_session(terminal, opened.settings, work)
    except NotWritten as error:
        return not_written(terminal, opened, error)
    return done if isinstance(done, CommandResult) else show(terminal, done)


def not_written(terminal: Terminal, opened: Revisable, error: NotWritten) -> CommandResult:
    again = " Then give the command again." * (error.status == "paused")
    terminal.say(f"Nothing was changed. {error.cause}{again}", "yellow")
    value = {"run_id": opened.record.run_id, "status": error.status, "error": error.cause}
    return CommandResult(EXIT_CODES[error.status], value)
