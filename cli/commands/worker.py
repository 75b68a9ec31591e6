"""`worker`: do the work of every run until stopped."""

from typing import Annotated, Literal

from typer import Option

from cli.options import Json


def worker(
    log_format: Annotated[
        Literal["text", "json"] | None, Option(help="Of the log on stderr. [default: text]")
    ] = None,
    metrics_address: Annotated[
        str | None, Option(metavar="IP:PORT", help="Serve Prometheus metrics here.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Run a worker, and the embedded server with its Web UI, until stopped."""
    from cli.serving import serve
    from cli.terminal import Terminal

    terminal = Terminal(as_json)
    serve(terminal, log_format, metrics_address).exit(terminal)
