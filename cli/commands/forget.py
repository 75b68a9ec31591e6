"""`forget`: delete a run everywhere."""

from cli.options import Json, RunId


def forget(run: RunId, as_json: Json = False) -> None:
    """Delete a run's stored data and its Temporal history. Its output folder stays."""
    from cli.forgetting import forget_run
    from cli.terminal import Terminal

    terminal = Terminal(as_json)
    forget_run(terminal, run).exit(terminal)
