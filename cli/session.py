"""A command's time with Temporal, and the signals that cut it short."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TypeVar

from app.session import (
    Session,
    Settings,
    UnconfirmedAddress,
    confirm,
    connect,
    keep_quiet,
    leave_server,
)
from cli.results import CommandResult
from cli.terminal import Terminal
from cli.views.progress import ProgressView

Found = TypeVar("Found")

INTERRUPTED = 130
SLOW_STOP_SECONDS = 3
SLOW_STOP = "Finishing the calls in flight. Ctrl-C stops at once, and they are made again later."


def in_session(
    terminal: Terminal,
    settings: Settings,
    work: Callable[[Session], Awaitable[Found]],
    metrics_address: str | None = None,
) -> Found | CommandResult:
    """Run a command's work with Temporal. Ctrl-C and SIGTERM cancel it, and both clean up."""
    keep_quiet()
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
    work: Callable[[Session], Awaitable[Found]],
    metrics_address: str | None,
) -> Found | CommandResult:
    signals = _Signals(settings)

    async def main() -> Found:
        signals.task = asyncio.current_task()
        async with connect(settings, ProgressView(terminal), metrics_address) as session:
            try:
                return await work(session)
            finally:
                signals.task = None
                asyncio.get_running_loop().call_later(SLOW_STOP_SECONDS, terminal.say, SLOW_STOP)

    return signals.run(main())


def until_stopped(settings: Settings, work: Awaitable[Found]) -> Found | CommandResult:
    """For work that needs no session, or opens its own. Ctrl-C and SIGTERM cancel it."""
    signals = _Signals(settings)

    async def main() -> Found:
        signals.task = asyncio.current_task()
        return await work

    return signals.run(main())


@dataclass
class _Signals:
    """The first signal cancels the work. One that comes during the clean-up ends the process."""

    settings: Settings
    task: "asyncio.Task[object] | None" = None

    def run(self, main: Coroutine[None, None, Found]) -> Found | CommandResult:
        try:
            with self._handled():
                return asyncio.run(main)
        except asyncio.CancelledError:
            return CommandResult(INTERRUPTED, {"status": "interrupted"})

    @contextmanager
    def _handled(self) -> Iterator[None]:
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
        leave_server(self.settings)
        os._exit(INTERRUPTED)
