"""`worker`: do the work of every run until stopped."""

from cli.options import Json


def worker(as_json: Json = False) -> None:
    """Run a worker, and the embedded server with its Web UI, until stopped."""
    from cli.serving import serve
    from cli.terminal import Terminal

    terminal = Terminal(as_json)
    serve(terminal).exit(terminal)
