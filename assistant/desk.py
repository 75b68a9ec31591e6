"""What the tools share: the session, the folder for files, and calls that are still at work."""

import asyncio
import logging
import re
import secrets
from collections.abc import Awaitable, Callable
from datetime import date
from pathlib import Path

from mcp.types import CallToolResult
from platformdirs import user_documents_path

from app.service import Service
from app.session import Session
from assistant.outcome import Call, Outcome
from domain.errors import InputError

PATIENCE_SECONDS = 20
"""Clients commonly give up on a call after 60."""
TICKET = "pending-"
FAULT = "Bulletproof met a fault of its own, which is in the server's log."

Work = Callable[[Call], Awaitable[Outcome]]


class Desk:
    def __init__(self, out: Path | None) -> None:
        # A client starts its servers in any folder, often one that cannot be written to.
        self._out = (out or user_documents_path() / "Bulletproof").expanduser().absolute()
        self._service = Service(every_run=False)
        self._serving: asyncio.Task[object] | None = None
        self._calls: dict[str, asyncio.Task[CallToolResult]] = {}
        self.changing = asyncio.Lock()
        """Assistants send calls together. Those that change a run take turns."""

    async def session(self) -> Session:
        """Temporal starts only now, since a client starts us whether or not it will need us."""
        self._serving = self._serving or asyncio.create_task(self._service.run())
        return await self._service.session()

    def new_folder(self, title: str, within: str = "") -> Path:
        words = re.findall(r"\w{1,16}", title.lower())[:6]
        return self._out / within / "-".join((f"{date.today()}", *words, secrets.token_hex(2)))

    async def do(self, work: Work) -> CallToolResult:
        """Work that is slow, such as a first download, goes on, and a ticket stands for it."""
        ticket = TICKET + secrets.token_hex(3)
        self._calls[ticket] = asyncio.create_task(_answered(work))
        return await self.collect(ticket)

    async def collect(self, ticket: str) -> CallToolResult:
        if (task := self._calls.get(ticket)) is None:
            cause = "That call has been answered, or the server has restarted."
            return Call().error(InputError(cause, code="no_such_run"))
        await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done():
            step = "It is still at work. Do not repeat the call: give this run_id to `status`."
            return Call(run_id=ticket).result(Outcome("running", step))
        self._calls.pop(ticket, None)
        return task.result()

    async def close(self) -> None:
        """Runs that wait are kept, and `status` finds them after a restart."""
        for task in (*self._calls.values(), *filter(None, [self._serving])):
            task.cancel()
            await asyncio.wait([task])


async def _answered(work: Work) -> CallToolResult:
    call = Call()
    try:
        outcome = await work(call)
        return await asyncio.to_thread(call.result, outcome)
    except InputError as error:
        return call.error(error)
    except Exception:  # Its message may quote the resume, and the log leaves that out too.
        logging.getLogger("bulletproof").exception("tool failed")
        return call.error(InputError(FAULT, "Call `status` to see where the run stands."))
