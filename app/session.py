"""Settings, and the session with Temporal that any number of runs can share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NoReturn

from app.events import Listener, Notice
from app.meaning import ready_closeness, ready_reviewer
from domain.errors import InputError
from domain.limits import RuleSet
from domain.writers import PROFILES
from runtime.addresses import UnconfirmedAddress, confirm, unconfirmed_hosts
from runtime.logs import event, keep_quiet, write_logs
from runtime.server.binary import needs_fetching
from runtime.server.embedded import EmbeddedServer
from runtime.session import Session, open_session
from runtime.settings import Settings, load_settings, save_setting
from writers.entailment import require_installed

__all__ = [
    "Session", "Settings", "UnconfirmedAddress", "confirm", "confirm_writer", "connect", "event",
    "keep_quiet", "leave_server", "save_rules", "serve", "settings_with", "write_logs",
]  # fmt: skip

COLLECT_SECONDS = 5


def settings_with(**choices: object) -> Settings:
    """The user's settings, with what they chose for one run on top. None is no choice."""
    settings = load_settings(**choices)
    if choices.get("entailment") and not settings.address:
        require_installed()
    return settings


def save_rules(settings: Settings, rules: RuleSet) -> Path:
    """Make these rules the user's default. Returns the file that now says so."""
    return save_setting(settings.home, "rules", rules)


def confirm_writer(settings: Settings) -> None:
    """Trust the writer's address. Only for a writer that the user has named themselves."""
    if settings.writer:
        confirm(unconfirmed_hosts(settings, settings.writer))


@asynccontextmanager
async def connect(
    settings: Settings, tell: Listener, metrics_address: str | None = None
) -> AsyncIterator[Session]:
    if not settings.address and needs_fetching():
        tell(Notice("Fetching the Temporal server (once) ...", "hint"))
    async with open_session(settings, metrics_address) as session:
        from temporalio.service import RPCError

        from runtime.uncollected_results import keep_results

        if session.notice:
            tell(Notice(session.notice, "hint"))
        try:
            yield session
            await keep_results(session)
        except RPCError as error:
            cause = f"The Temporal server did not take the request: {error.message}."
            remedy = "Check the server; `list` shows what has started."
            raise InputError(cause, remedy, "server_refused") from None


async def serve(session: Session, tell: Listener) -> NoReturn:
    """Work on every run, and store the results of those that end, until cancelled."""
    await asyncio.to_thread(ready_closeness, tell)
    await asyncio.to_thread(ready_reviewer, tell)
    await session.serve()
    without_client = (name for name, profile in PROFILES.items() if not profile.client)
    writers = ", ".join((*session.settings.callable_providers, *without_client))
    address = session.client.service_client.config.target_host
    queues, identity = sorted(session.served), session.client.identity
    event("worker started", server=address, identity=identity, queues=queues)
    tell(Notice(f"Worker ready on {address}. Writers: {writers}. Ctrl-C stops it."))
    if session.ui:
        tell(Notice(f"Web UI: {session.ui}"))
    if metrics := session.settings.metrics_address:
        tell(Notice(f"Metrics: http://{metrics}/metrics"))
    try:
        await keep_collecting(session)
    finally:
        event("worker stopping")


async def keep_collecting(session: Session) -> NoReturn:
    from runtime.uncollected_results import keep_results

    while True:
        await keep_results(session)
        await asyncio.sleep(COLLECT_SECONDS)


def leave_server(settings: Settings) -> None:
    """For a process that must end at once, with its session still open."""
    if not settings.address:
        EmbeddedServer(settings).leave()
