"""How a command ends: an exit code, and a value for `--json`."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import NoReturn

from cli.terminal import Terminal
from domain.errors import InputError
from domain.result import Status
from runtime.addresses import UnconfirmedAddress, confirm
from runtime.logs import keep_quiet
from runtime.server.binary import needs_fetching
from runtime.server.embedded import EmbeddedServer
from runtime.session import Session, open_session
from runtime.settings import Settings

EXIT_CODES: dict[Status, int] = {
    "compliant": 0,
    "running": 0,
    "failed": 1,
    "cancelled": 1,
    "needs_review": 3,
    "awaiting_decision": 4,
    "paused": 4,
}
INTERRUPTED = 130
SLOW_STOP_SECONDS = 3
SLOW_STOP = "Finishing the calls in flight. Ctrl-C stops at once, and they are made again later."


@dataclass(frozen=True)
class CommandResult:
    code: int
    value: object

    def exit(self, terminal: Terminal) -> NoReturn:
        terminal.emit(self.value)
        sys.exit(self.code)


def in_session(
    terminal: Terminal,
    settings: Settings,
    work: Callable[[Session], Awaitable[CommandResult]],
    metrics_address: str | None = None,
) -> CommandResult:
    """Run a command's work with Temporal. Ctrl-C and SIGTERM cancel it, and both clean up."""
    keep_quiet()
    if not settings.address and needs_fetching():
        terminal.say("Fetching the Temporal server (once) ...", "dim")
    while True:
        try:
            return _in_session(terminal, settings, work, metrics_address)
        except UnconfirmedAddress as refusal:  # raised before any run starts or goes on
            question = f"{refusal.cause} Allow that, now and from now on? [y/N]"
            answer = terminal.ask(question) if terminal.interactive else None
            if (answer or "").lower() not in ("y", "yes"):
                raise
            confirm(refusal.hosts)


def _in_session(
    terminal: Terminal,
    settings: Settings,
    work: Callable[[Session], Awaitable[CommandResult]],
    metrics_address: str | None,
) -> CommandResult:
    signals = _Signals(settings)

    async def main() -> CommandResult:
        signals.task = asyncio.current_task()
        async with open_session(settings, metrics_address) as session:
            from temporalio.service import RPCError

            from runtime.storage.uncollected_results import keep_results

            if session.notice:
                terminal.say(session.notice, "dim")
            try:
                ending = await work(session)
                await keep_results(session)
                return ending
            except RPCError as error:
                cause = f"The Temporal server did not take the request: {error.message}."
                raise InputError(
                    cause, "Check the server; `list` shows what has started."
                ) from None
            finally:
                signals.task = None
                asyncio.get_running_loop().call_later(SLOW_STOP_SECONDS, terminal.say, SLOW_STOP)

    try:
        with signals.handled():
            return asyncio.run(main())
    except asyncio.CancelledError:
        return CommandResult(INTERRUPTED, {"status": "interrupted"})


@dataclass
class _Signals:
    """The first signal cancels the work. One that comes during the clean-up ends the process."""

    settings: Settings
    task: "asyncio.Task[object] | None" = None

    @contextmanager
    def handled(self) -> Iterator[None]:
        numbers = [signal.SIGINT, signal.SIGTERM]
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
            numbers.append(signal.SIGHUP)
        with ExitStack() as restore:
            for number in numbers:
                restore.callback(signal.signal, number, signal.signal(number, self._stop))
            yield

    def _stop(self, number: int, _: object) -> None:
        task, self.task = self.task, None
        if task:
            task.get_loop().call_soon_threadsafe(task.cancel)
            return
        signal.signal(number, signal.SIG_DFL)  # leaving can wait on another command's lock
        # Temporal holds all that matters, so this loses only the calls in flight.
        if not self.settings.address:
            EmbeddedServer(self.settings).leave()
        os._exit(INTERRUPTED)
