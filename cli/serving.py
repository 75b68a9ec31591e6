"""A worker that stays up."""

import asyncio

from cli.ending import CommandResult, in_session
from cli.terminal import Terminal
from runtime.logs import LogFormat, event, write_logs
from runtime.session import Session
from runtime.settings import load_settings


def serve(
    terminal: Terminal, log_format: LogFormat | None, metrics_address: str | None
) -> CommandResult:
    settings = load_settings(log_format=log_format, metrics_address=metrics_address)
    write_logs(settings.log_format)

    async def work(session: Session) -> CommandResult:
        from runtime.storage.uncollected_results import KEEP_SECONDS, keep_results

        await session.serve()
        writers = ", ".join((*settings.callable_providers, "offline"))
        address = session.client.service_client.config.target_host
        queues, identity = sorted(session.served), session.client.identity
        event("worker started", server=address, identity=identity, queues=queues)
        terminal.say(f"Worker ready on {address}. Writers: {writers}. Ctrl-C stops it.")
        if session.ui:
            terminal.say(f"Web UI: {session.ui}")
        if settings.metrics_address:
            terminal.say(f"Metrics: http://{settings.metrics_address}/metrics")
        try:
            while True:
                await keep_results(session)
                await asyncio.sleep(KEEP_SECONDS)
        finally:
            event("worker stopping")

    in_session(terminal, settings, work, settings.metrics_address)
    event("worker stopped")
    return CommandResult(0, {"status": "stopped"})
