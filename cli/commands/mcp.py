"""`mcp`: the tools for an AI assistant."""

from pathlib import Path
from typing import Annotated

from typer import Option


def mcp(
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="Each run gets a folder here. [default: Documents/Bulletproof]"),
    ] = None,
    as_json: Annotated[bool, Option("--json", hidden=True)] = False,
) -> None:
    """Serve an AI assistant over MCP, on standard input and output."""
    import asyncio
    import os
    import sys
    from contextlib import redirect_stdout

    with redirect_stdout(sys.stderr):
        from app.session import leave_server, settings_with, write_logs
        from assistant.server import serve
        from cli.session import INTERRUPTED, until_stopped

        settings = settings_with(mcp_out=out)
        write_logs(settings.log_format)

    async def work() -> None:
        try:
            await serve(settings.mcp_out)
        except asyncio.CancelledError:
            # A thread of the SDK waits for a line of input, and Python would wait for that thread.
            leave_server(settings)
            os._exit(INTERRUPTED)

    until_stopped(settings, work())
