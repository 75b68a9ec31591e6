"""The app, put together and served on the loopback address."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from app.service import Service
from domain.errors import InputError
from web.errors import handle_errors
from web.guard import Guard, Tokens
from web.screens import (
    analysis,
    applications,
    check,
    correct,
    forget,
    home,
    jobs,
    letter,
    match,
    progress,
    reading,
    redo,
    review,
    send,
    settings,
)

HOST, USUAL_PORT = "127.0.0.1", 8642
SCREENS = (
    *(home, reading, correct, jobs, match, progress, review, redo, send, letter),
    *(applications, analysis, check, settings, forget),
)


def make_app(service: Service) -> FastAPI:
    app = FastAPI(
        form_limits={"max_fields": 30_000},  # a long resume that is being corrected
        openapi_url=None,  # its pages load from outside
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.state.service, app.state.notes = service, {}
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for screen in SCREENS:
        app.include_router(screen.router)
    handle_errors(app)
    return app


def listen(port: int | None) -> socket.socket:
    """With no port given, the usual one or else any that is free."""
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        cause = f"Port {port} cannot be used: {error.strerror}."
        raise InputError(cause, "Give another --port, or none.") from None


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The command handles them, by cancelling `serve`."""
        yield


async def serve(listening: socket.socket, ready: Callable[[str, str], None]) -> None:
    """Until cancelled. `ready` gets the link to print, and one for the browser that works once."""
    port, tokens, service = listening.getsockname()[1], Tokens(), Service()
    config = uvicorn.Config(
        Guard(make_app(service), port, tokens),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # a link holds the token
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    server = _Server(config)
    serving = asyncio.create_task(server.serve([listening]))
    working = asyncio.create_task(service.run())
    link = f"http://{HOST}:{port}/?token="
    ready(link + tokens.printed, link + tokens.for_browser)
    try:
        await asyncio.shield(serving)
    finally:
        server.should_exit = True
        await asyncio.wait([serving])
        working.cancel()
        await asyncio.wait([working])
