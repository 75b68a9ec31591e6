"""A worker that stays up."""

import asyncio
from contextlib import suppress

from cli.ending import Ending, in_session
from cli.terminal import Terminal
from runtime.session import Session
from runtime.settings import load_settings


def serve(terminal: Terminal) -> Ending:
    async def work(session: Session) -> Ending:
        await session.work(*session.settings.providers)
        writers = ", ".join((*session.settings.providers, "offline"))
        address = session.client.service_client.config.target_host
        terminal.say(f"Worker ready on {address}. Writers: {writers}. Ctrl-C stops it.")
        if session.ui:
            terminal.say(f"Web UI: {session.ui}")
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        terminal.say("Stopping once the calls in flight have finished.")
        return Ending(0, {"status": "stopped"})

    return in_session(terminal, load_settings(), work)
