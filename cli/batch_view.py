"""A batch at the terminal: a bar while it runs, and a table of its postings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from cli.delivery import show_usage, shown_path
from cli.plan_view import program
from cli.progress_view import ProgressView
from cli.terminal import Terminal
from domain.batch import OPEN, Application, Batch

STYLES = {"compliant": "green", "failed": "red"}


class BatchView(ProgressView):
    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
        self._bar = Progress(
            *columns,
            TextColumn("{task.description}"),
            console=terminal.console,
            transient=True,
            disable=not terminal.console.is_terminal,
        )
        self._task = self._bar.add_task("starting", total=None)
        self._ended = 0

    @contextmanager
    def live(self) -> Iterator[None]:
        with self._bar:
            yield

    def advance(self, batch: Batch) -> None:
        runs = sum(bool(each.run_id) for each in batch.applications)
        done = runs - len(batch.having(*OPEN))
        self._bar.update(self._task, total=runs, completed=done, description=batch.tally())

    def ended(self, application: Application) -> None:
        if application.status != "cancelled":
            self._ended += 1
            name = ", ".join(filter(None, (application.title, application.company)))
            line = f"  {self._ended}. {name or application.job}: {application.status}"
            self.once(line, STYLES.get(application.status, "yellow"))


def show_applications(terminal: Terminal, batch: Batch) -> None:
    """Lines and not a table, which would break a run's id where it wraps."""
    width = max(len(each.status) for each in batch.applications)
    terminal.say(f"\nFit  {'Status':<{width}}  Run, and its folder", "bold")
    for each in batch.applications:
        fit = "" if each.fit is None else each.fit
        line = f"{fit:>3}  {each.status:<{width}}  {each.run_id or each.job}"
        terminal.say(line, "" if each.run_id else "dim")
    terminal.say()
    for each in batch.applications:
        if each.note and each.status != "skipped":
            named = each.note if each.job in each.note else f"{each.job}: {each.note}"
            terminal.say(named, "yellow")
    for each in batch.having("awaiting_decision"):
        terminal.say(f"{each.job} waits for a decision: {program()} attach {each.run_id}", "yellow")
    terminal.say(f"{batch.run_id}: {batch.tally()}.", "bold")


def show_batch(terminal: Terminal, batch: Batch, index: Path) -> None:
    show_applications(terminal, batch)
    show_usage(terminal, batch.usage)
    terminal.say(f"Index: {shown_path(index)}")
    if flawed := batch.having("needs_review"):
        terminal.say(f"To see and mend what is unmet: {program()} revise {flawed[0].run_id}")
