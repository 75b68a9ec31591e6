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
    from app.session import event, serve, settings_with, write_logs
    from cli.session import in_session
    from cli.terminal import Terminal
    from cli.views.progress import ProgressView

    terminal = Terminal(as_json)
    settings = settings_with(log_format=log_format, metrics_address=metrics_address)
    write_logs(settings.log_format)
    tell = ProgressView(terminal)
    in_session(terminal, settings, lambda session: serve(session, tell), settings.metrics_address)
    event("worker stopped")
    terminal.emit({"status": "stopped"})
