"""How a command ends: an exit code, and a value for `--json`."""

import asyncio
import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from cli.terminal import Terminal
from domain.errors import InputError
from domain.result import Status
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


@dataclass(frozen=True)
class Ending:
    code: int
    value: object

    def exit(self, terminal: Terminal) -> NoReturn:
        terminal.emit(self.value)
        sys.exit(self.code)


def in_session(
    terminal: Terminal, settings: Settings, work: Callable[[Session], Awaitable[Ending]]
) -> Ending:
    """Run a command's work with Temporal. Ctrl-C and SIGTERM cancel it, and both clean up."""
    # A retried call or a rejected draft is ordinary here, and the progress display reports it.
    logging.getLogger("temporalio").addHandler(logging.NullHandler())

    async def main() -> Ending:
        if task := asyncio.current_task():
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        async with open_session(settings) as session:
            from temporalio.service import RPCError

            if session.notice:
                terminal.say(session.notice, "dim")
            try:
                return await work(session)
            except RPCError as error:
                cause = f"The Temporal server did not take the request: {error.message}."
                raise InputError(
                    cause, "Check the server; `list` shows what has started."
                ) from None

    try:
        return asyncio.run(main())
    except (KeyboardInterrupt, asyncio.CancelledError):
        return Ending(INTERRUPTED, {"status": "interrupted"})
